// Lists that can be searched and filtered. Their state is the address's query, so tables can link to any selection.

const PAGE = 25;

/** A filter's `values` gives the values that an item has; `label` names one for the menu. */
const filter = (name, any, values, label = (value) => value) => ({ name, any, values, label });
const ruleFilter = (name, any, of, label) =>
  filter(
    name,
    any,
    (item) => [of(item)].flat().map((rule) => rule?.id),
    (id) => `${label}${ruleById(id)?.name ?? id}`,
  );

const MARK_NAMES = { true: "marked right", false: "marked wrong", null: "not marked" };
const firingFilters = [
  filter(
    "verdict",
    "Right and wrong",
    (firing) => [firing.verdict],
    (verdict) => VERDICTS[verdict],
  ),
  filter(
    "mark",
    "Marked or not",
    (firing) => [canMark(firing) ? String(markOf(firing)) : null],
    (mark) => MARK_NAMES[mark],
  ),
  filter("genre", "Any genre", (firing) => [firing.doc.genre]),
];

const kindsOf = (link, division) => (division === "relation" ? link.relation.split(";") : [link[division]]);

function searchText({ doc, anaphor, antecedent, gold }) {
  const phrases = [anaphor, antecedent, gold?.antecedent].filter(Boolean).map((span) => doc.slice(span));
  return [...phrases, doc.id].join("\n");
}

function linkList(items, noun, filters, card) {
  return {
    items,
    noun,
    filters,
    hint: "Search the phrases",
    text: searchText,
    show: (shown) => shown.map(card),
    legend,
  };
}

const LISTS = {
  links: () =>
    linkList(links, "link", [ruleFilter("rule", "Any rule", (link) => link.rule, ""), ...firingFilters], firingCard),

  firings(query, { rule: id }) {
    const others = (firing) => firing.together.map((other) => other.rule).filter((rule) => rule !== firing.rule);
    const winner = ruleFilter("winner", "Won or lost", (firing) => firing.winner, "lost to ");
    const filters = [
      { ...winner, label: (value) => (value === id ? "won" : winner.label(value)) },
      ruleFilter("also", "Any overlap", others, "overlaps "),
    ];
    return linkList(ruleById(id).firings, "firing", [...filters, ...firingFilters], firingCard);
  },

  /** A funnel links here with `through`, a rule, and `step`: all that it loses there, even if another rule finds it. */
  misses(query) {
    const through = ruleById(query.get("through"));
    const step = (link) => (through ? link.passed[link.doc.rules.indexOf(through)] : link.step);
    const stepsOf = through ?? ruleById(query.get("closest"));
    const filterLines = run.filters[query.get("language")] ?? Object.values(run.filters)[0];
    const filters = [
      through && ruleFilter("through", "All misses", () => through, "lost by "),
      filter(
        "stage",
        "Any cause",
        (link) => [link.stage],
        (stage) => new Map(run.stages).get(stage),
      ),
      ruleFilter("closest", "Any closest rule", (link) => link.closest, "closest: "),
      filter("language", "Any language", (link) => [link.doc.language]),
      (stepsOf || query.has("step")) &&
        filter(
          "step",
          "Any line",
          (link) => [String(step(link))],
          (at) => (stepsOf ? stepsOf.steps[at]?.[1] : filterLines[at]) ?? "another step",
        ),
      ...DIVISIONS.map((division) =>
        filter(
          division,
          division === "siblings" ? "Sibling or not" : `Any ${division}`,
          (link) => kindsOf(link, division),
          (kind) => `${division}: ${kind}`,
        ),
      ),
    ];
    const items = goldLinks.filter((link) => (through ? through.steps[step(link)] : !link.isFound));
    return linkList(items, through ? "gold link" : "miss", filters.filter(Boolean), (link) => goldCard(link, through));
  },

  documents: () => ({
    items: documents,
    noun: "document",
    filters: [filter("genre", "Any genre", (doc) => [doc.genre])],
    hint: "Search names and texts",
    text: (doc) => `${doc.id}\n${doc.text}`,
    page: 300,
    show: documentTable,
  }),
};

function documentTable(shown, query) {
  const columns = {
    Words: (doc) => doc.words,
    Links: (doc) => doc.links.length,
    ...(run.hasGold && {
      Gold: (doc) => doc.gold.length,
      Right: (doc) => doc.gold.filter((link) => link.isFound).length,
    }),
  };
  const found = query.get("q") ? `&${new URLSearchParams({ q: query.get("q") })}` : "";
  const row = (doc) =>
    h(
      "tr",
      h(
        "th",
        h("a", { href: `#document?number=${doc.index}${found}` }, doc.id),
        h("br"),
        h("small", shortened(doc.text.slice(0, 200), 90)),
      ),
      Object.values(columns).map((value) => h("td", number(value(doc)))),
    );
  const head = h(
    "tr",
    h("th", "Document"),
    Object.keys(columns).map((name) => h("th", name)),
  );
  return h("div.scroll", h("table", h("thead", head), h("tbody", shown.map(row))));
}

function matching(list, query, except) {
  const words = (query.get("q") ?? "").toLowerCase().trim();
  const set = list.filters.filter((each) => each !== except && query.has(each.name));
  return list.items.filter(
    (item) =>
      set.every((each) => each.values(item).includes(query.get(each.name))) &&
      (!words || (item.searched ??= list.text(item).toLowerCase()).includes(words)),
  );
}

/** Each choice says how many items it would leave. A menu with nothing to choose between is left out. */
function menu(list, each, query, change) {
  const chosen = query.get(each.name);
  const counts = new Map(chosen === null ? [] : [[chosen, 0]]);
  const items = matching(list, query, each);
  for (const value of items.flatMap(each.values)) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
  const divides = [...counts.values()].some((count) => count < items.length);
  if (chosen === null && !divides && !(each.name === "mark" && counts.size)) return null;
  if (each.name === "mark") for (const mark in MARK_NAMES) counts.set(mark, counts.get(mark) ?? 0); // marks change under the menu
  const options = [...counts]
    .sort(([one], [other]) => one.localeCompare(other, "en", { numeric: true }))
    .map(([value, count]) => {
      const label = each.name === "mark" ? each.label(value) : `${each.label(value)} (${number(count)})`;
      return h("option", { value, selected: value === chosen }, label);
    });
  const attributes = {
    name: each.name,
    "aria-label": each.name,
    onchange: (event) => change(each.name, event.target.value),
  };
  return h(chosen === null ? "select" : "select.set", attributes, h("option", { value: "" }, each.any), options);
}

function showList(holder, query) {
  const [menus, tally, body] = [h("span", { style: "display: contents" }), h("div.tally.meta"), h("div")];
  const search = h("input", { type: "search", value: query.get("q"), oninput: () => change("q", search.value) });

  function change(name, value) {
    if (value) query.set(name, value);
    else query.delete(name);
    // A step is a line of one rule, or of one language's filter.
    const owner = ["through", "closest"].find((each) => each === name || query.has(each));
    if (owner ? name === owner : ["stage", "language"].includes(name)) query.delete("step");
    history.replaceState(null, "", `${location.hash.split("?")[0]}${query.size ? `?${query}` : ""}`);
    update();
    (menus.querySelector(`[name="${name}"]`) ?? search).focus({ preventScroll: true });
  }

  function update() {
    const list = LISTS[holder.dataset.list](query, holder.dataset);
    const [items, page] = [matching(list, query), list.page ?? PAGE];
    holder.shownFor = String(query);
    search.placeholder = search.ariaLabel = list.hint;
    fill(
      menus,
      list.filters.map((each) => menu(list, each, query, change)),
    );
    const part = items.length < list.items.length ? `${number(items.length)} of ` : "";
    fill(tally, h("span", { role: "status" }, part + counted(list.items.length, list.noun)), list.legend?.());
    const from = (first) => {
      const left = items.length - first - page;
      const more = h("button.more", `Show more (${number(left)} left)`);
      more.onclick = () => {
        const next = h("div", from(first + page));
        more.replaceWith(...next.childNodes);
        all(".card", body)[first + page]?.focus({ preventScroll: true });
      };
      return [list.show(items.slice(first, first + page), query), left > 0 && more];
    };
    fill(body, items.length ? from(0) : h("p", list.items.length ? "Nothing matches." : "There are none."));
  }

  fill(holder, h("div.controls", { role: "search" }, search, menus), tally, body);
  update();
}
