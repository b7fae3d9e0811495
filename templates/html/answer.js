// Lays out what `ibtriage show` prints of one thing: what it is, its diagnoses, its links with counters, and its events.
const answerFor = (() => {
  const OPEN_LINKS = 2;
  const FACT_NAMES = { guid: "GUID", lid: "LID", partNumber: "part number" };
  const LEFT_OUT = ["", "Traffic counters are", "Traffic counters and PortXmitWait are"];

  const grouped = (digits) => BigInt(digits).toLocaleString("en");
  const counted = (count, one) => `${grouped(count)} ${one}${count === 1 ? "" : "s"}`;
  const place = ({ file, line, endLine }) => file && element("span.cites", `${file}:${line}${endLine ? `-${endLine}` : ""}`);
  const pairs = (facts) => Object.entries(facts).filter(([, value]) => value !== undefined)
    .flatMap(([name, value]) => [element("span.pair", element("span.label", FACT_NAMES[name] ?? name), ` ${value}`), " "]);

  function labelOf(thing) {
    if (thing.kind !== "port") return thing.label;
    const owner = thing.node.label;
    return owner.startsWith("the ") ? `${mentions.portName(thing)} of ${owner}` : `${owner} ${mentions.portName(thing)}`;
  }

  function factsOf(thing) {
    if (thing.kind === "port") return { ...thing.node.facts, lid: thing.lid };
    if (thing.kind === "host") return { ...thing.onlyNode?.facts, address: thing.address };
    if (thing.kind !== "job") return thing.facts;
    const values = {};
    for (const { name, value } of thing.jobFacts) (values[name] ??= []).push(value);
    return Object.fromEntries(Object.entries(values).map(([name, all]) => [name, all.join(", ")]));
  }

  // Only the first diagnoses of a long report have a chapter.
  function diagnosisName(number, text) {
    const id = number ? `diagnosis-${number}` : "dismissed";
    return document.getElementById(id) ? Object.assign(element("a", text), { href: `#${id}` }) : text;
  }

  const diagnosisItem = ({ number, title, bearing }) =>
    element("li.mention", diagnosisName(number, number ? `Diagnosis ${number}` : "Dismissed"), `: ${title} (${bearing})`);

  function endName(port) {
    const { name, facts, device, label } = port.node;
    return [name ?? facts.description ?? label, device, mentions.portName(port)].filter(Boolean).join(" ");
  }

  function counterItem(counter) {
    const rise = counter.rise === undefined ? "" : counter.rise === "0" ? ", no rise" : `, rose by ${grouped(counter.rise)}`;
    const reading = `${counter.name} ${counter.full ? "at least " : ""}${grouped(counter.value)}`;
    return element("li.counter", counter.error ? element("b", reading) : reading, `${rise} `, place(counter));
  }

  function end(port) {
    const { rack, facts, netdev, host, pci } = port.node;
    const known = {
      faceplate: port.marked, rack, guid: facts.guid, "port GUID": port.guid === facts.guid ? undefined : port.guid, lid: port.lid,
      interface: netdev, address: host?.address, PCI: pci, "cable serial": port.serial ?? port.far?.serial,
    };
    const zeros = port.zeros === undefined ? element("li.open", "Error counters not read")
      : port.zeros && element("li", `${counted(port.zeros, "error counter")} at zero`);
    return element("div.end", element("p.end-name", endName(port)), element("p", pairs(known)),
      element("ul", (port.counters ?? []).map(counterItem), zeros));
  }

  function link(port, open) {
    const ends = [port, port.far].filter(Boolean);
    const errors = ends.some((each) => each.counters?.some((counter) => counter.error));
    const summary = element("summary", `${ends.map(endName).join(" → ")}: ${port.state}`, errors && element("b", " · has counted errors"),
      (port.against ?? []).map(({ name }) => element("b.suspect", ` · suspect of ${name}`)), " ", place(port));
    const leftOut = port.leftOut && element("p.cut", `${LEFT_OUT[port.leftOut]} left out in a fabric of this size; ibtriage show has them.`);
    return Object.assign(element("details.link", summary, element("div.ends", ends.map(end)), leftOut), { open: open || Boolean(port.against) });
  }

  function eventItem(event) {
    const times = event.count > 1 ? `, ${grouped(event.count)} times` : "";
    return element("li.event", `${event.when ?? "undated"}: ${event.text}${times} `, place(event), event.quote && element("pre.code", event.quote));
  }

  function events({ events: kept = [], eventCount = 0 }) {
    const items = kept.map(eventItem);
    const missing = eventCount - kept.length;
    if (missing) items.splice(kept.length / 2, 0, element("li.cut", `${counted(missing, "event")} between these: not in this file. ibtriage show has them all.`));
    return [items.length ? element("ul", items) : element("p", "None in the logs and the time that were read."),
      kept.some((event) => !event.quote) && element("p.cut", "This file has no room to quote every line; ibtriage show does.")];
  }

  function links(thing) {
    const byDevice = (one, other) => (one.node.device ?? "").localeCompare(other.node.device ?? "", "en", { numeric: true });
    const ports = [...(thing.ports ?? [thing])].sort(byDevice);
    return [element("h4", "Links"), ...(ports.length ? ports.map((port) => link(port, ports.length <= OPEN_LINKS)) : [element("p", "The input shows none.")])];
  }

  return (thing) => element("section.thing",
    element("h3", element("span", labelOf(thing)), !labelOf(thing).split(" ").includes(thing.kind) && element("small", ` ${thing.kind}`)),
    element("p.known", pairs(factsOf(thing))),
    element("h4", "Diagnoses"),
    thing.diagnoses ? element("ul", thing.diagnoses.map(diagnosisItem)) : element("p", "None bears on it."),
    thing.kind !== "job" && links(thing),
    element("h4", "Events"),
    events(thing));
})();

