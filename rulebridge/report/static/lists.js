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

const MARK_NAMES = { marked: "marked", true: "marked right", false: "marked wrong", null: "not marked" };
const VERDICT_GROUPS = {
  scored: "right or wrong",
  wrong: "wrong, for any reason",
  unscored: "in a document without gold",
};

function verdictsOf({ doc, verdict }) {
  if (!doc.scored) return [run.hasGold && "unscored"];
  return ["scored", verdict, verdict && verdict !== "right" && "wrong"];
}

const documentFilter = filter("document", "Any document", (item) => [item.doc.id]);
const firingFilters = [
  filter("verdict", "Any verdict", verdictsOf, (verdict) => VERDICT_GROUPS[verdict] ?? run.verdicts[verdict]),
  filter(
    "mark",
    "Marked or not",
    (link) => (canMark(link) ? [String(isRight(link)), isRight(link) !== null && "marked"] : []),
    (mark) => MARK_NAMES[mark],
  ),
  filter("genre", "Any genre", (firing) => [firing.doc.genre]),
  documentFilter,
];

const kindsOf = (link, division) => (division === "relation" ? link.relation.split(";") : [link[division]]);

function linkList(items, noun, filters, card) {
  return {
    items,
    noun,
    filters,
    hint: "Search the phrases",
    texts: ({ doc, anaphor, antecedent, gold }) =>
      [anaphor, antecedent, gold?.antecedent].filter(Boolean).map((span) => doc.slice(span)),
    show: (shown, search) => shown.map((link) => card(link, search)),
    legend: () => legend(run.hasGold),
  };
}

/** The mean certainty of the links that await a decision; null if there are none. */
function documentCertainty(doc) {
  const open = openLinks(doc);
  return open.length ? open.reduce((sum, link) => sum + certainty(link), 0) / open.length : null;
}

/** A finished document comes last; before it, one in which nothing awaits a decision. */
function leastCertainFirst(docs) {
  const keys = new Map(docs.map((doc) => [doc, documentCertainty(doc) ?? (isFinished(doc) ? 3 : 2)]));
  return docs.toSorted((one, other) => keys.get(one) - keys.get(other));
}

function progressOf(doc) {
  if (isFinished(doc)) return "finished";
  return doc.hasOwnGold
    ? "has gold"
    : [...doc.marks.values()].some((line) => typeof line.right === "boolean")
      ? "begun"
      : "not begun";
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
    const steps = (through ?? ruleById(query.get("closest")))?.steps;
    const lines = steps ?? run.filters[query.get("language")] ?? Object.values(run.filters)[0];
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
      (steps || query.has("step")) &&
        filter(
          "step",
          "Any line",
          (link) => [String(step(link))],
          (at) => lines[at]?.[1] ?? "another step",
        ),
      query.has("because") && filter("because", "Any reason", (link) => [link.doc.causes[link.index]]),
      ...DIVISIONS.map((division) =>
        filter(
          division,
          division === "siblings" ? "Sibling or not" : `Any ${division}`,
          (link) => kindsOf(link, division),
          (kind) => `${division}: ${kind}`,
        ),
      ),
      documentFilter,
    ];
    const items = goldLinks.filter((link) => (through ? through.steps[step(link)] : !link.isFound));
    return linkList(items, through ? "gold link" : "miss", filters.filter(Boolean), (link, search) =>
      goldCard(link, through, search),
    );
  },

  documents: (query) => ({
    items: query.has("order") ? leastCertainFirst(documents) : documents,
    noun: "document",
    filters: [
      filter("genre", "Any genre", (doc) => [doc.genre]),
      filter("progress", "Finished or not", (doc) => [progressOf(doc)]),
    ],
    orders: { "": "In the input’s order", uncertain: "Least certain first" },
    hint: "Search names and texts",
    texts: (doc) => [doc.id, doc.text],
    page: 300,
    show: (shown, search) => documentTable(shown, search, query),
  }),
};

function documentTable(shown, search, query) {
  const ofGold = (count) => (doc) => (doc.scored ? number(count(doc)) : "–");
  const columns = {
    Words: (doc) => number(doc.words),
    Links: (doc) => number(doc.links.length),
    ...(run.hasGold && {
      Gold: ofGold((doc) => doc.gold.length),
      Right: ofGold((doc) => doc.gold.filter((link) => link.isFound).length),
    }),
    Certainty: (doc) => documentCertainty(doc)?.toFixed(2) ?? "–",
    ...(documents.some(canFinish) && { Progress: progressOf }),
  };
  const row = (doc) => {
    const [hit] = search ? doc.matches(search) : [];
    const start = Math.max(0, (hit?.start ?? 0) - 30);
    const excerpt = highlighted(doc, { start, end: (hit?.end ?? 30) + 60 }, hit ? [[hit, "hit"]] : []);
    const more = { ...(hit && { q: query.get("q") }), ...(query.has("order") && { order: query.get("order") }) };
    const name = h("a", { href: documentAddress(doc.id, more) }, doc.id);
    return h(
      "tr",
      h("th", name, h("small.no-export", start > 0 && "…", excerpt, "…")),
      Object.values(columns).map((value) => h("td", value(doc))),
    );
  };
  const head = h(
    "tr",
    h("th", "Document"),
    Object.keys(columns).map((name) => h("th", name)),
  );
  const table = h("table", h("thead", head), h("tbody", shown.map(row)));
  const note = "Certainty is the mean score of a document’s unmarked links. ";
  return [h("div.scroll", table), h("p.meta", note, tableButtons(table))];
}

function matching(list, query, except) {
  const search = searchPattern(query.get("q"));
  const set = list.filters.filter((each) => each !== except && query.has(each.name));
  return list.items.filter(
    (item) =>
      set.every((each) => each.values(item).includes(query.get(each.name))) &&
      (!search || list.texts(item).some((text) => text.search(search) >= 0)),
  );
}

function select(name, chosen, options, change) {
  const attributes = { name, "aria-label": name, onchange: (event) => change(name, event.target.value) };
  const option = ([value, label]) => h("option", { value, selected: value === chosen }, label);
  return h(chosen ? "select.set" : "select", attributes, options.map(option));
}

/** Each choice says how many items it would leave. A menu with nothing to choose between is left out. */
function menu(list, each, query, change) {
  const chosen = query.get(each.name);
  // Marks change under their menu, so it offers every choice and no counts.
  if (each.name === "mark")
    return list.items.some(canMark) && select("mark", chosen, [["", each.any], ...Object.entries(MARK_NAMES)], change);
  const counts = new Map(chosen === null ? [] : [[chosen, 0]]);
  const items = matching(list, query, each);
  for (const value of items.flatMap(each.values)) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
  if (chosen === null && [...counts.values()].every((count) => count === items.length)) return null;
  const options = [...counts]
    .sort(([one], [other]) => one.localeCompare(other, "en", { numeric: true }))
    .map(([value, count]) => [value, `${each.label(value)} (${number(count)})`]);
  return select(each.name, chosen, [["", each.any], ...options], change);
}

/** `least` is how many items to show at first, on coming back to a list that was unfolded. */
function showList(holder, query, least = 0) {
  const [menus, tally, body] = [h("span", { style: "display: contents" }), h("div.tally.meta"), h("div")];
  const search = h("input", { type: "search", value: query.get("q"), oninput: () => change("q", search.value) });

  function change(name, value) {
    if (value) query.set(name, value);
    else query.delete(name);
    // A step is a line of one rule, or of one language's filter.
    const owner = ["through", "closest"].find((each) => each === name || query.has(each));
    if (owner ? name === owner : ["stage", "language"].includes(name)) query.delete("step");
    setQuery(query);
    update(0);
    (menus.querySelector(`[name="${name}"]`) ?? search).focus({ preventScroll: true });
  }

  function update(least) {
    const list = LISTS[holder.dataset.list](query, holder.dataset);
    const [items, page] = [matching(list, query), list.page ?? PAGE];
    holder.shownFor = String(query);
    search.placeholder = search.ariaLabel = list.hint;
    const order = list.orders && select("order", query.get("order"), Object.entries(list.orders), change);
    fill(
      menus,
      list.filters.map((each) => menu(list, each, query, change)),
      order,
    );
    const part = items.length < list.items.length ? `${number(items.length)} of ` : "";
    const chosen = all("select.set", menus).map((each) => each.selectedOptions[0].text);
    const selection = h("span.print-only", joined([search.value && `“${search.value}”`, ...chosen], ", "));
    fill(
      tally,
      h("span", { role: "status" }, part + counted(list.items.length, list.noun)),
      selection,
      list.legend?.(),
    );
    const from = (first, stop) => {
      const left = items.length - (holder.shown = stop);
      const more = h(
        "div.more",
        h("button", `Show more (${number(left)} left)`),
        h("p.print-only.notice", `${number(left)} more are not printed.`),
      );
      more.firstChild.onclick = () => {
        more.replaceWith(...h("div", from(stop, stop + page)).childNodes);
        all(".card", body)[stop]?.focus({ preventScroll: true });
      };
      return [list.show(items.slice(first, stop), searchPattern(query.get("q"))), left > 0 && more];
    };
    fill(
      body,
      items.length
        ? from(0, Math.max(page, least))
        : h("p", list.items.length ? "Nothing matches." : "There are none."),
    );
  }

  fill(holder, h("div.controls", { role: "search" }, search, menus), tally, body);
  update(least);
}
