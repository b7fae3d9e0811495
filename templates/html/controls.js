// What the search and the tables' filter are both built from.

// Text from the report only ever becomes text nodes, never markup. What is false or missing is left out.
function element(tagAndClass, ...content) {
  const [tag, className] = tagAndClass.split(".");
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...content.flat().filter(Boolean));
  return made;
}

// Answers a box as it is typed in. It is busy while the index is unpacked.
function onQuery(input, answer) {
  const run = async () => {
    input.ariaBusy = "true";
    const index = await searchIndex.load();
    const text = input.value.trim().replace(/\s+/g, " ");
    answer({ index, text: text.toLowerCase(), ...(text ? lookUp(index, text) : { things: [] }) });
    input.ariaBusy = "false";
  };
  input.addEventListener("focus", searchIndex.load);
  input.addEventListener("input", run);
  return run;
}

function askButton(label, text) {
  const button = Object.assign(element("button.ask", label), { type: "button" });
  button.addEventListener("click", () => {
    const query = document.getElementById("query");
    query.value = text;
    query.focus();
  });
  return button;
}

