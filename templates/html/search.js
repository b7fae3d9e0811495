// Finds a host, GUID or LID in the index of all nodes, and lists the chapters that mention it.
(() => {
  const SHOWN = 8;
  const query = document.getElementById("query");
  const results = document.getElementById("results");
  const index = document.getElementById("nodes");
  const nodes = index.textContent.split("\n").filter(Boolean).map((line) => {
    const [name, guid, lid, peer, portGuid] = line.split("\t");
    return { name, guid, lid, peer, portGuid, lower: name.toLowerCase() };
  });
  const chapters = [...document.querySelectorAll("nav a")].map((link) => ({
    link,
    text: wordsOf(document.getElementById(link.hash.slice(1))),
  }));

  function wordsOf(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const parts = [];
    while (walker.nextNode()) parts.push(walker.currentNode.data);
    return parts.join(" ").replace(/\s+/g, " ").toLowerCase();
  }

  function element(tag, ...content) {
    const made = document.createElement(tag);
    made.append(...content);
    return made;
  }

  // Tools write a GUID with or without 0x and colons, and a LID in decimal or hex.
  function find(text) {
    const lid = /^(?:lid[ -]?)?(\d{1,5}|0x[0-9a-f]{1,4})$/.exec(text);
    const digits = text.replace(/^0x|:/g, "");
    const isGuid = /^[0-9a-f]{6,16}$/.test(digits);
    const exact = (node) =>
      (lid && node.lid === String(Number(lid[1]))) ||
      (isGuid && (node.guid.includes(digits) || node.portGuid.includes(digits))) ||
      node.lower.split(" ")[0] === text;
    const best = nodes.filter(exact);
    return { best, all: best.concat(nodes.filter((node) => !exact(node) && node.lower.includes(text))) };
  }

  function describe(node) {
    const facts = [
      node.guid && `GUID ${node.guid}`,
      node.portGuid && `port GUID ${node.portGuid}`,
      node.lid && `LID ${node.lid}`,
      node.peer && `cabled to ${node.peer}`,
    ];
    return element("li", element("b", node.name), ...facts.filter(Boolean).map((fact) => ` · ${fact}`));
  }

  function mentions(terms) {
    return chapters
      .filter((chapter) => terms.some((term) => chapter.text.includes(term)))
      .map(({ link }) => Object.assign(element("a", link.firstChild.data.trim()), { href: link.hash }));
  }

  function search() {
    const text = query.value.trim().toLowerCase();
    results.hidden = !text;
    if (!text) return;
    const { best, all } = find(text);
    const links = mentions(best.length ? best.slice(0, SHOWN).map((node) => node.lower.split(" ")[0]) : [text]);
    const lines = [element("ul", ...all.slice(0, SHOWN).map(describe))];
    if (all.length > SHOWN) lines.push(element("p", `And ${all.length - SHOWN} more.`));
    if (links.length) lines.push(element("p", "Mentioned in: ", ...links.flatMap((link, i) => (i ? [", ", link] : [link]))));
    if (!all.length && !links.length) lines.push(element("p", "Nothing in this report matches."));
    if (index.dataset.more !== "0") {
      lines.push(element("p", `${index.dataset.more} nodes are not in this file; ports.csv has them all.`));
    }
    results.replaceChildren(...lines);
  }

  query.addEventListener("input", search);
  query.addEventListener("keydown", (event) => {
    if (event.key === "Enter") results.querySelector("a")?.focus();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && !(event.target instanceof HTMLInputElement) && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      query.select();
    } else if (event.key === "Escape") {
      query.value = "";
      search();
    }
  });
  document.getElementById("search").hidden = false;
})();
