"use strict";
// Unpacks what SearchIndexer wrote: every host, node, port and job. That waits until the reader first looks for one.
const searchIndex = (() => {
  const source = document.getElementById("index");
  let loading;

  async function readTables() {
    const tables = {};
    if (!source.dataset.tables) return tables;
    const texts = source.textContent.split("\n").slice(1).map((text) => text.replaceAll("\t", "\n"));
    const [digits, hex] = [source.dataset.tables.slice(0, 16), source.dataset.tables.slice(16)];
    const bytes = new Uint8Array(hex.length / 2).map((_, i) => digits.indexOf(hex[2 * i]) * 16 + digits.indexOf(hex[2 * i + 1]));
    const columns = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
    for (const column of columns.trimEnd().split("\n")) {
      const cells = column.split("\t");
      const [table, name, kind] = cells.splice(0, 3);
      const rows = (tables[table] ??= []);
      let number = 0;
      cells.forEach((cell, i) => {
        const row = (rows[i] ??= {});
        if (!cell) return;
        if (kind !== "literal") number += Number(cell);
        row[name] = kind === "literal" ? cell : kind === "text" ? texts[number] : number;
      });
    }
    return tables;
  }

  // Turns row numbers into references, and gives each thing its own rows of the other tables.
  function joined(tables) {
    const rows = (table) => tables[table] ?? [];
    const [hosts, nodes, ports, jobs] = ["host", "node", "port", "job"].map(rows);
    const things = [hosts, nodes, ports, jobs].flat();
    for (const host of hosts) Object.assign(host, { kind: "host", onlyNode: things[host.onlyNode], nodes: [], ports: [] });
    nodes.forEach((node, i) => {
      Object.assign(node, { facts: rows("nodeFacts")[i] ?? {}, host: things[node.host], ports: [] });
      node.host?.nodes.push(node);
    });
    for (const port of ports) {
      port.kind = "port";
      port.node = things[port.node];
      port.far = things[port.far];
      if (port.node.kind === "switch") port.lid = port.node.facts.lid;
      port.node.ports.push(port);
      port.node.host?.ports.push(port);
    }
    for (const job of jobs) job.kind = "job";
    const lists = { counter: "counters", against: "against", mention: "diagnoses", log: "logs", jobFact: "jobFacts" };
    for (const [table, list] of Object.entries(lists)) for (const row of rows(table)) (things[row.of][list] ??= []).push(row);
    for (const { of, event } of rows("happened")) (things[of].events ??= []).push(tables.event[event]);
    for (const { of, all } of rows("eventCount")) things[of].eventCount = all;
    const hostNames = new Map(rows("name").map(({ host, name }) => [(name ?? things[host].label).toLowerCase(), things[host]]));
    return { nodes, ports, jobs, hostNames, faceplates: rows("faceplate"), spellings: rows("spelling")[0] };
  }

  return { load: () => (loading ??= readTables().then(joined)) };
})();

