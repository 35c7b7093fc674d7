// The reading view: one document, with its search, and the toolbar for correcting its links.

function action(label, key, act, isOn = true) {
  // A press takes neither the focus from the link nor the selection from the text. So it must also keep a relation
  // that is being typed, which by itself accepts the link.
  const onclick = () => (byId("relation")?.commit() && key === "y") || act();
  return h(
    "button",
    { onclick, disabled: !isOn && "", onmousedown: (event) => event.preventDefault() },
    label,
    h("kbd", key),
  );
}

function pickerTools(picker) {
  const keys = [
    h("kbd", "↑"),
    h("kbd", "↓"),
    " mentions, ",
    h("kbd", "←"),
    h("kbd", "→"),
    " words, with ",
    h("kbd", "Shift"),
    " longer or shorter",
  ];
  return [
    h(
      "span.prompt",
      h("b", `Choose the ${picker.role}: `),
      "click a mention or drag over any words. ",
      h("span.keys", keys),
    ),
    action("Choose", "Enter", () => picker.chooseSelection(picker.span)),
    action("Cancel", "Esc", () => picker.stop()),
  ];
}

function relationField(link) {
  const used = documents.flatMap((doc) => [
    ...doc.marks.values(),
    ...doc.gold.map((gold) => ({ relation: relationOf(gold) })),
  ]);
  const known = new Set([...used, ...links].map((each) => each.relation).filter(Boolean));
  const field = h("input", {
    id: "relation",
    list: "relations",
    value: canMark(link) ? relationOf(link) : "",
    disabled: !canMark(link) && "",
    onblur: () => field.commit(),
    onkeydown: (event) => {
      if (event.key === "Escape") field.value = field.defaultValue;
      if (!["Enter", "Escape"].includes(event.key)) return;
      event.preventDefault();
      field.commit();
      reader.focusOn(link);
    },
  });
  field.commit = () => {
    if (field.value.trim() === field.defaultValue) return false;
    setRelation(link, (field.defaultValue = field.value.trim()));
    return true;
  };
  return [
    h("label", "Relation", field, h("kbd", "r")),
    h(
      "datalist",
      { id: "relations" },
      [...known].sort().map((value) => h("option", { value })),
    ),
  ];
}

function showToolbar() {
  const { doc, current: link, picker } = reader;
  const toolbar = byId("toolbar");
  const open = openLinks(doc).length;
  const state = JSON.stringify([
    picker?.role,
    canMark(link) && [linkKey(link), relationOf(link)],
    open,
    isFinished(doc),
    undoable.length,
  ]);
  if (toolbar.drawn === state) return;
  toolbar.drawn = state;
  if (picker) return void fill(toolbar, pickerTools(picker));
  const finish = isFinished(doc) ? "✓ Finished. Reopen" : open ? `Accept ${number(open)} and finish` : "Finish";
  fill(
    toolbar,
    action("Accept", "y", () => judge(link, true), canMark(link)),
    action("Reject", "n", () => judge(link, false), canMark(link)),
    action("Antecedent…", "c", () => pickEnd(link, "antecedent"), canMark(link)),
    action("Anaphor…", "e", () => pickEnd(link, "anaphor"), canMark(link)),
    relationField(link),
    action("Add link…", "a", pickNewLink),
    action("Undo", "u", undo, undoable.length > 0),
    canFinish(doc) &&
      h(
        "span.last",
        action(finish, "f", () => toggleFinished(doc)),
      ),
  );
}

/** The choices of the menu "Links to show": for each, its label and its test. */
function linkChoices(doc) {
  const ofGold = {
    found: ["Found by the rules", (link) => !link.isGold],
    gold: ["Gold links", (link) => link.isGold],
    errors: ["Errors", (link) => link.verdict !== "right" && !link.isFound],
  };
  const ofRules = doc.links.map(({ rule }) => [
    rule.id,
    [`Rule: ${rule.name}`, (link) => link.rule === rule || link.isAdded],
  ]);
  const kept = ["Without the rejected", (link) => stateOf(link)[1] !== "rejected"];
  return new Map([["", ["All links", () => true]], ...Object.entries(doc.hasOwnGold ? ofGold : { kept }), ...ofRules]);
}

function neighbours(doc, query) {
  const more = query.has("order") ? { order: query.get("order") } : {};
  const link = (other, label) => other && h("a", { href: documentAddress(other.id, more) }, label);
  if (query.has("order"))
    return [
      link(
        leastCertainFirst(documents).find((other) => other !== doc && !isFinished(other)),
        "next least certain →",
      ),
    ];
  return [link(documents[doc.index - 1], "← previous"), link(documents[doc.index + 1], "next →")];
}

/** Shows the document that the query names, and gives its id. */
function showDocument(view, query, place) {
  const doc = query.has("name")
    ? documents.find((doc) => doc.id === query.get("name"))
    : documents[query.get("number") ?? 0];
  if (!doc)
    return void fill(
      view,
      h("p.notice", "This report does not hold that document. ", h("a", { href: "#documents" }, "List the documents")),
    );
  const choices = linkChoices(doc);
  const found = h("span", { role: "status" });
  const apply = () => {
    const pattern = searchPattern(query.get("q"));
    reader.hits = pattern ? doc.matches(pattern) : [];
    reader.isFiltered = Boolean(pattern) && query.has("only");
    reader.shows = (choices.get(query.get("show")) ?? choices.get(""))[1];
    found.textContent = pattern
      ? `${counted(reader.hits.length, "match")}.`
      : "Select a link to see why it was made, and to correct it.";
    only.parentNode.hidden = !pattern;
    reader.update();
  };
  const change = (name, value) => {
    if (value) query.set(name, value);
    else query.delete(name);
    setQuery(query);
    apply();
  };
  const hint = "Find in this text";
  const search = h("input", {
    type: "search",
    value: query.get("q"),
    placeholder: hint,
    "aria-label": hint,
    oninput: () => change("q", search.value),
  });
  const only = h("input", {
    type: "checkbox",
    checked: query.has("only") && "",
    onchange: () => change("only", only.checked && "1"),
  });
  const menu = select(
    "show",
    query.get("show"),
    [...choices].map(([value, [label]]) => [value, label]),
    change,
  );
  const sizes = [
    doc.genre,
    counted(doc.words, "word"),
    counted(doc.links.length, "link"),
    doc.hasOwnGold && counted(doc.gold.length, "gold link"),
  ];
  const keys = doc.hasOwnGold
    ? h("span.gold-anaphor", "gold anaphor")
    : [h("span.anaphor.is-right", "accepted"), h("span.anaphor.is-wrong", "rejected")];
  reader = new Reader(doc, showToolbar);
  fill(
    view,
    h("p.kicker", joined([`Document ${doc.index + 1} of ${documents.length}`, ...neighbours(doc, query)], " · ")),
    h("h1", doc.id),
    h("p.meta", joined(sizes, " · ")),
    doc.cut &&
      h(
        "p.notice",
        "This document is long. Only its beginning is shown, so it cannot be finished here. The tables count all of it.",
      ),
    h("div.controls", { role: "search" }, search, h("label", only, " only these sentences"), menu),
    h("div.tally.meta", found, legend(doc.hasOwnGold, keys)),
    h("div", { id: "toolbar", role: "toolbar", "aria-label": "Correct the links" }),
    reader.element,
  );
  apply();
  if (place) {
    if (place.link) reader.focusOn(place.link, { preventScroll: true });
    if (place.isOpen && reader.current) reader.open([reader.current]);
  } else if (query.has("at")) reader.goTo(Number(query.get("at")));
  else if (reader.hits.length) reader.scrollTo(reader.hits[0].start, "nearest");
  return doc.id;
}
