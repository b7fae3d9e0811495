// Finds what a name stands for, in the steps of narrative/Lookup.java and with its patterns. A test holds the two together.
function lookUp({ nodes, ports, jobs, hostNames, faceplates, spellings }, typed) {
  // An IPv6 address that is made from a GUID has this bit turned over.
  const UNIVERSAL_BIT = 1n << 57n;
  if (!spellings) return { things: [] };

  const groups = (spelling, text) => new RegExp(`^(?:${spellings[spelling]})$`).exec(text)?.slice(1) ?? [];
  const is = (own, text) => own?.toLowerCase() === text;
  const suffix = new RegExp(spellings.suffix);
  const shortName = (name) => name.replace(/(?<=.)\..*/, "").replace(suffix, "").toLowerCase();
  const hostCalled = (name) => hostNames.get(/^[\d.]+$|:/.test(name) ? name : shortName(name));
  const answersTo = (node, name) => [node.device, node.netdev, node.pci].some((own) => is(own, name)) || is(node.pci, `0000:${name}`);

  function first(...readings) {
    for (const reading of readings) {
      const found = [...new Set(reading())].filter(Boolean);
      if (found.length) return found;
    }
    return [];
  }

  // An adapter's port where one fits, and otherwise the node.
  function holders(key, value) {
    return nodes.flatMap((node) => {
      const own = node.kind === "switch" ? [] : node.ports.filter((port) => port[key] === value);
      return own.length ? own : node.facts[key] === value ? [node] : [];
    });
  }

  const withGuid = (value) => holders("guid", `0x${value.toString(16).padStart(16, "0")}`);
  const fromHex = (digits) => BigInt(`0x0${digits.replace(/^0x|:/g, "")}`);

  function atGid(lowHalf) {
    const parts = lowHalf.split(":");
    const guid = fromHex(parts.map((part) => part.padStart(16 / parts.length, "0")).join(""));
    return first(() => withGuid(guid), () => withGuid(guid ^ UNIVERSAL_BIT));
  }

  function named(name) {
    if (!groups("name", name).length) return [];
    const short = shortName(name);
    return first(() => nodes.filter((node) => node.kind === "switch" && node.name && shortName(node.name) === short), () => [hostCalled(name)]);
  }

  function adapter(text) {
    const [host, name] = groups("adapter", text);
    return host && hostCalled(host)?.nodes.filter((node) => answersTo(node, name));
  }

  const whole = (text) => first(
    () => groups("lid", text).flatMap((number) => holders("lid", Number(number))),
    () => named(groups("ipv4", text)[0] ?? text),
    () => nodes.filter((node) => is(node.facts.description, text) || (node.kind === "switch" && is(node.name, text))),
    () => groups("guid", text).map(fromHex).flatMap(withGuid),
    () => groups("gid", text).flatMap(atGid),
    () => ports.filter((port) => is(port.serial, text)),
    () => nodes.filter((node) => answersTo(node, text)),
    () => adapter(text));

  // For a spelling of two groups: an owner, and a port of it.
  function within(spelling, text, portNumber) {
    const [name, inner] = groups(spelling, text);
    return name && whole(name).flatMap((owner) => {
      const number = portNumber(owner.node ?? owner, inner);
      return (owner.ports ?? [owner]).filter((port) => port.number === number);
    });
  }

  function onFaceplate(node, label) {
    const { stated, port } = faceplates.find((row) => row.faceplate === node.faceplate && row.label === label) ?? {};
    return (stated && node.ports.find((own) => own.number && own.stated === stated)?.number) ?? port;
  }

  const plain = typed.replace(/^[\s"']+|[\s"']+$/g, "").toLowerCase();
  const text = groups("titled", plain)[0] ?? plain;
  const [id] = groups("job", plain);
  const parts = first(
    () => whole(text),
    () => within("faceplate", text, onFaceplate),
    () => within("port", text, (_, number) => Number(number)));
  const isLog = (log) => `/${log.file.toLowerCase()}`.endsWith(`/${plain}`);
  const asked = jobs.filter((job) => is(job.id, id ?? "") || is(job.id, plain) || job.logs?.some(isLog));
  return { things: [...parts, ...asked], lid: groups("lid", text).map(Number)[0] };
}

