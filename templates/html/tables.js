// Sorting and filtering. Text from the report is only ever read and moved, never parsed as markup.
(() => {
  const FILTER_FROM_ROWS = 6;
  const PRINTED_ROWS = 60;
  const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
  const DATE = new RegExp(`^(?:\\w+,? )?(\\d{1,2}) (${MONTHS.join("|")})[a-z]*\\b(?: (\\d{4}))?\\D*(\\d\\d:[\\d:]+)?`);
  const GRADES = ["info", "low", "warning", "medium", "critical", "high"];
  const NEXT_ORDER = { none: "ascending", ascending: "descending", descending: "none" };
  const names = new Intl.Collator("en", { numeric: true });

  // Rewrites a cell so that the order of the text, with digits read as numbers, is that of the values.
  function sortKey(cell) {
    const text = cell.textContent.trim();
    const [date, day, month, year = 0, time = ""] = DATE.exec(text) ?? [];
    if (date) return `${year} ${MONTHS.indexOf(month)} ${day} ${time}`;
    const grade = GRADES.indexOf(text.toLowerCase());
    if (grade >= 0) return String(grade);
    return text.replace(/^at least /, "").replace(/(?<=\d),(?=\d{3})/g, "")
      .replace(/^(\d+)(?:\.(\d+))?/, (_, whole, fraction = "") => `${whole}.${fraction.padEnd(9, "0")}`);
  }

  function makeSortable(table, heading, original) {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.title = "Sort up, then down, then back to the first order";
    button.append(...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      const order = NEXT_ORDER[heading.getAttribute("aria-sort") ?? "none"];
      for (const other of table.tHead.rows[0].cells) other.removeAttribute("aria-sort");
      const keys = heading.dataset.ranks?.split(" ") ?? original.map((row) => sortKey(row.cells[heading.cellIndex]));
      const places = [...original.keys()];
      if (order !== "none") {
        heading.setAttribute("aria-sort", order);
        places.sort((left, right) => (order === "ascending" ? 1 : -1) * names.compare(keys[left], keys[right]));
      }
      table.tBodies[0].append(...places.map((place) => original[place]));
    });
  }

  // A bare number may be a LID, but also a count.
  function matcher(text, things, lid) {
    const named = mentions.of(things);
    const words = text.split(" ");
    const hasWords = (row) => words.every((word) => row.includes(word));
    if (/^\d+$/.test(text)) return (row) => row.replaceAll(",", "").split(/[^\w.:]+/).includes(text) || named?.test(row);
    if (named) return (row) => named.test(row);
    return lid === undefined ? hasWords : () => false;
  }

  function addFilter(frame, original) {
    const rows = original.map((row) => [row, mentions.wordsOf(row)]);
    const input = Object.assign(element("input"), { type: "search", placeholder: "Filter rows" });
    const count = element("span", `${rows.length} rows`);
    const bar = element("div.filter", input, count);
    input.setAttribute("aria-label", "Filter rows: " + frame.getAttribute("aria-label"));
    count.setAttribute("role", "status");
    onQuery(input, ({ text, things, lid }) => {
      const query = input.value.trim();
      const matches = matcher(text, things, lid);
      for (const [row, words] of rows) row.hidden = !matches(words);
      const left = rows.filter(([row]) => !row.hidden).length;
      bar.classList.toggle("in-use", Boolean(query));
      count.textContent = query ? `${left} of ${rows.length} rows, filtered by “${query}”` : `${rows.length} rows`;
      // The table may leave out rows that the search knows.
      bar.querySelector(".ask")?.remove();
      if (things.length) bar.append(askButton("Show all that is known of it", query));
      frame.parentElement.querySelector(".on-paper")?.toggleAttribute("hidden", left <= PRINTED_ROWS);
    });
    frame.before(bar);
  }

  for (const table of document.querySelectorAll("main table")) {
    const rows = [...table.tBodies[0].rows];
    if (rows.length > 1) for (const heading of table.tHead.rows[0].cells) makeSortable(table, heading, rows);
    if (rows.length >= FILTER_FROM_ROWS && !table.closest(".front")) addFilter(table.parentElement, rows);
  }
})();
