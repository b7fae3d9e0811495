// Finds where the page's own text speaks of a thing. The search and the tables' filter share it.
const mentions = (() => {
  // What fits more, such as mlx5_0, is looked for as plain text.
  const MOST_THINGS = 100;
  const portName = (port) => `port ${port.number || port.marked}`;

  // The tables call a host's port with or without its device, and where it is the only one, by the host alone.
  function namesOfPort(port) {
    const { name, device, host, facts } = port.node;
    const owners = [device && `${name} ${device}`, (host?.nodes.length ?? 1) === 1 && name, !name && port.node.label];
    return [
      ...owners.filter(Boolean).map((owner) => `${owner} ${portName(port)}`),
      host && port.node.ports.length === 1 && facts.guid,
      host?.ports.length === 1 && host.label,
      port.serial,
    ];
  }

  // What happens on a link belongs to both of its ends.
  function namesOf(thing) {
    if (thing.kind === "job") return [thing.id ?? thing.label];
    if (thing.kind === "port") return [thing, thing.far].filter(Boolean).flatMap(namesOfPort);
    const own = [thing.label, thing.facts?.guid];
    if (thing.kind === "switch") return [...own, thing.name];
    return [...own, ...thing.ports.flatMap(namesOf)];
  }

  // Gives a test for the words of an element, or null if there is nothing to look for.
  function of(things) {
    if (things.length > MOST_THINGS) return null;
    const terms = things.flatMap(namesOf).filter(Boolean).map((term) => term.toLowerCase().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    return terms.length ? new RegExp(`(?<![\\w-])(?:${[...new Set(terms)].join("|")})(?![\\w-])`) : null;
  }

  function wordsOf(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const parts = [];
    while (walker.nextNode()) parts.push(walker.currentNode.data);
    return parts.join(" ").replace(/\s+/g, " ").toLowerCase();
  }

  return { of, wordsOf, portName };
})();

