// The search box: the answer for each thing that the text names, and the chapters that mention it.
(() => {
  const SHOWN = 8;
  const query = document.getElementById("query");
  const results = document.getElementById("results");
  const chapters = [...document.querySelectorAll("nav a")].map((link) => ({
    link,
    text: mentions.wordsOf(document.getElementById(link.hash.slice(1))),
  }));

  const linkTo = ({ link }) => Object.assign(element("a", link.firstChild.data.trim()), { href: link.hash });
  const withCommas = (items) => items.flatMap((item, i) => (i ? [", ", item] : [item]));
  const more = (all) => all.length > SHOWN && ` and ${(all.length - SHOWN).toLocaleString("en")} more`;

  function namesWith(text, { hostNames, nodes }) {
    const names = new Set([...hostNames.keys(), ...nodes.map((node) => node.name?.toLowerCase())]);
    const fitting = [...names].filter((name) => name?.includes(text)).sort();
    return fitting.length && element("p.names", "Names with this text: ", withCommas(fitting.slice(0, SHOWN).map((name) => askButton(name, name))), more(fitting));
  }

  const search = onQuery(query, ({ index, text, things, lid }) => {
    results.hidden = !text;
    if (!text) return;
    const shown = things.slice(0, SHOWN);
    const named = mentions.of(shown);
    // A number that is no LID stands in many a count and time, and those are no matches.
    const links = chapters.filter((chapter) => (named ? named.test(chapter.text) : lid === undefined && chapter.text.includes(text))).map(linkTo);
    const lines = [
      things.length > 1 && element("p", `This fits ${things.length.toLocaleString("en")} things${more(things) ? `; here are the first ${SHOWN}` : ""}.`),
      lid !== undefined && !things.length && element("p", `Nothing in the input has LID ${lid}.`),
      !things.length && namesWith(text, index),
      links.length && element("p.chapters", things.length ? "Mentioned in: " : "This text stands in: ", withCommas(links)),
      ...shown.map(answerFor),
    ].filter(Boolean);
    results.replaceChildren(...(lines.length ? lines : [element("p", "Nothing in this report matches.")]));
    results.scrollTop = 0;
  });

  query.addEventListener("focus", search);
  query.addEventListener("keydown", (event) => {
    if (event.key === "Enter") {
      event.preventDefault();
      results.querySelector("a, button, summary")?.focus();
    }
  });
  // The answer would cover the chapter that the reader goes to.
  document.addEventListener("click", (event) => {
    if (event.target.closest("a")) results.hidden = true;
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && !(event.target instanceof HTMLInputElement) && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      query.focus();
      query.select();
    } else if (event.key === "Escape") {
      if (results.contains(document.activeElement)) query.focus({ preventScroll: true });
      query.value = "";
      results.hidden = true;
    }
  });
  document.getElementById("search").hidden = false;
})();
