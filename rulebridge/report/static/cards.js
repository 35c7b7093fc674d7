// One link in its context: a rule's firing, or a gold link with what stopped it.

const AROUND = 130; // characters of a long sentence that are shown on either side of a phrase

/** A stretch of text, cut wherever one of the `[span, class]` pairs begins or ends, since phrases nest. */
function highlighted(doc, { start, end }, marks) {
  const edges = marks.flatMap(([span]) => [span.start, span.end]).filter((edge) => start < edge && edge < end);
  const cuts = [...new Set([start, ...edges, end])].sort((one, other) => one - other);
  return cuts.slice(1).map((to, at) => {
    const [from, text] = [cuts[at], doc.slice({ start: cuts[at], end: to })];
    const classes = new Set(marks.filter(([span]) => span.start <= from && to <= span.end).map(([, name]) => name));
    return classes.size ? h(["span", ...classes].join("."), { "data-at": from }, text) : text;
  });
}

function surroundings(doc, span) {
  const first = doc.sentence(doc.sentenceAt(span.start)).start;
  const last = doc.sentence(doc.sentenceAt(span.end - 1)).end;
  let [start, end] = [Math.max(first, span.start - AROUND), Math.min(last, span.end + AROUND)];
  while (start > first && start < span.start && /\S/.test(doc.characters[start - 1])) start++;
  while (end < last && end > span.end && /\S/.test(doc.characters[end])) end--;
  return { start, end, opens: start === first, closes: end === last };
}

/** The sentences around some phrases. What `search` matches in these phrases is highlighted. */
function context(doc, pairs, search) {
  const marks = pairs.filter(([span]) => span);
  const hits = search ? marks.flatMap(([span]) => doc.matches(search, span)).map((span) => [span, "hit"]) : [];
  const stretches = [];
  for (const next of marks.map(([span]) => surroundings(doc, span)).sort((one, other) => one.start - other.start)) {
    const last = stretches.at(-1);
    if (!last || next.start > last.end + 20) stretches.push(next);
    else if (next.end > last.end) Object.assign(last, { end: next.end, closes: next.closes });
  }
  const gap = () => h("span.gap", " […] ");
  const parts = stretches.map((stretch, at) => [
    (at > 0 || !stretch.opens) && gap(),
    highlighted(doc, stretch, [...marks, ...hits]),
  ]);
  return h("p.context", { lang: doc.language }, parts, !stretches.at(-1).closes && gap());
}

/** The classes of a link's anaphor and antecedent in a text, by what is known of the link. */
const PHRASE_CLASSES = {
  right: ["anaphor.is-right", "antecedent"],
  antecedent: ["anaphor.is-mislinked", "wrong-antecedent"],
  anaphor: ["anaphor.is-wrong", "wrong-antecedent"],
};
const phraseClasses = (verdict) => PHRASE_CLASSES[verdict] ?? ["anaphor", "antecedent"];

function pairOf({ doc, anaphor, antecedent }, most) {
  const target = antecedent && [h("span.arrow", " → "), shortened(doc.slice(antecedent), most)];
  return [h("b", shortened(doc.slice(anaphor), most)), target];
}

const ruleLink = (rule) => h("a", { href: `#rule-${rule.id}` }, rule.name);
const shownValue = (value) => (value === null ? "–" : value === true ? "yes" : value === false ? "no" : String(value));
const card = (link, ...children) => Object.assign(h("article.card", { tabindex: -1 }, children), { link });

function placeLink({ doc, anaphor }) {
  return h(
    "a",
    { href: documentAddress(doc.id, { at: anaphor.start }) },
    `${doc.id}, sentence ${doc.sentenceAt(anaphor.start) + 1}`,
  );
}

/** The phrase that the gold link names, if a right link chose another mention of that entity. */
function coreferentTarget({ verdict, gold, antecedent }) {
  return verdict === "right" && !gold.targets.some((target) => target.end === antecedent.end) && gold.targets[0];
}

function verdictText(firing) {
  const sign = firing.verdict === "right" ? "✓" : "✗";
  return `${sign} ${run.verdicts[firing.verdict]}${coreferentTarget(firing) ? " through coreference" : ""}`;
}

function goldNote(firing) {
  const { doc, gold, verdict, rightRank, ranked, status } = firing;
  const target = coreferentTarget(firing);
  if (target) return `gold: “${shortened(doc.slice(target), 50)}”, another mention of the same entity`;
  if (verdict === "anaphor") return status && `gold status: ${status}`;
  if (verdict !== "antecedent") return null;
  if (!gold.antecedent) return "the gold link has no usable antecedent";
  const place = rightRank < 0 ? "not among the ranked candidates" : `ranked ${rightRank + 1} of ${ranked}`;
  return `gold: “${shortened(doc.slice(gold.antecedent), 50)}”, ${place}`;
}

function firingCard(firing, search) {
  const { doc, rule, winner, gold, verdict, candidates, rightRank } = firing;
  const answer =
    coreferentTarget(firing) || (candidates.find((candidate) => candidate.rank === rightRank) ?? gold?.antecedent);
  const others = firing.together
    .filter((other) => other !== firing && other.rule !== winner)
    .map((other) => ruleLink(other.rule));
  const facts = [
    ruleLink(rule),
    firing.score !== null && `score ${firing.score}`,
    winner !== rule && ["lost to ", ruleLink(winner)],
    others.length > 0 && ["also fired: ", joined(others, ", ")],
    goldNote(firing),
    placeLink(firing),
  ];
  const [anaphorClass, antecedentClass] = phraseClasses(verdict);
  return card(
    firing,
    h(
      "header",
      h("h3", pairOf(firing)),
      verdict && h(`span.verdict.${verdict === "right" ? "right" : "wrong"}`, verdictText(firing)),
      canMark(firing) && (!doc.hasOwnGold || markOf(firing)) && judgeButtons(firing),
    ),
    context(
      doc,
      [
        [firing.anaphor, anaphorClass],
        [firing.antecedent, antecedentClass],
        [answer, "answer"],
      ],
      search,
    ),
    verdict === "antecedent" && gold.antecedent && h("p.cause", "In this rule, ", stoppedBy(gold, rule)),
    h("p.meta", joined(facts, " · ")),
    candidates.length > 0 && lazyDetails(counted(firing.ranked, "ranked candidate"), () => ranking(firing)),
  );
}

function addedCard(link) {
  const phrases = [
    [link.anaphor, "anaphor.is-right"],
    [link.antecedent, "antecedent"],
  ];
  return card(
    link,
    h("header", h("h3", pairOf(link)), judgeButtons(link)),
    context(link.doc, phrases),
    h("p.meta", "Added by you."),
  );
}

function ranking(firing) {
  const { doc, rule, candidates, ranked, rightRank, values } = firing;
  const { anaphor, candidate: headings, preferences } = rule.columns;
  const row = (candidate) => {
    const isAnswer = candidate.rank === rightRank;
    const decides = candidate.values.findIndex((value, at) => at < preferences && value !== candidates[0].values[at]);
    const choose = () => chooseCandidate(firing, candidate.rank);
    return h(
      isAnswer ? "tr.is-answer" : "tr",
      h("th", String(candidate.rank + 1), h("button.choose.no-export", { onclick: choose }, "Choose")),
      h("td.text", shortened(doc.slice(candidate)), isAnswer && h("span.verdict.missed", " gold")),
      candidate.values.map((value, at) => h(at === decides ? "td.decides" : "td", shownValue(value))),
    );
  };
  const ofAnaphor = anaphor.map(([name, title], at) => h("code", { title }, `${name} = ${shownValue(values[at])}`));
  const notes = [
    candidates.length > 1 && ["A ", h("span.decides", "red"), " value puts a candidate behind the first."],
    ranked > candidates.length && `${number(ranked - candidates.length)} more are not shown.`,
    anaphor.length > 0 && ["The anaphor: ", joined(ofAnaphor, ", ")],
  ];
  const head = h(
    "tr",
    h("th", "Rank"),
    h("th.text", "Candidate"),
    headings.map(([name, title]) => h("th", { title }, name)),
  );
  const table = h("table", h("thead", head), h("tbody", candidates.map(row)));
  return [h("div.scroll", table), h("p.meta", joined(notes, " "), " ", tableButtons(table))];
}

function chooseCandidate(link, rank) {
  const firing = link?.isAdded ? link.doc.links.find((other) => sameSpan(other.anaphor, link.anaphor)) : link;
  const candidate = firing?.candidates?.find((candidate) => candidate.rank === rank);
  if (!candidate) return;
  replaceLink(firing, { antecedent: candidate });
  announce(`Linked ${quoted(link)} to “${shortened(link.doc.slice(candidate), 40)}”.`);
}

/** Why one rule did not give the gold link, in the words of engine/reasons.py. */
function stoppedBy(link, rule) {
  const at = link.doc.rules.indexOf(rule);
  return link.doc.absences[at][link.index] ?? rule.steps[link.passed[at]]?.[3] ?? "the link is found";
}

function cause(link, rule) {
  if (link.stage === "mention") return "The anaphor was not found as a mention, so no rule saw it.";
  if (link.stage === "filter") return `Before any rule, ${run.filters[link.doc.language][link.step][3]}`;
  if (!rule) return "No rule of this set makes links.";
  if (link.isFound && rule === link.closest) return ["Found by ", ruleLink(rule)];
  return [rule === link.closest ? "In the closest rule, " : "In ", ruleLink(rule), ", ", stoppedBy(link, rule)];
}

/** `rule` is the one whose view of the link is wanted. */
function goldCard(link, rule = link.closest, search = null) {
  const { doc, won } = link;
  const verdict = link.isFound
    ? h("span.verdict.right", "✓ found")
    : h("span.verdict.missed", won?.antecedent ? "antecedent missed" : "missed");
  const choice = won?.antecedent ? ` chose “${shortened(doc.slice(won.antecedent), 50)}”` : " blocked it";
  const [anaphorClass, antecedentClass] = phraseClasses(won?.verdict);
  const instead = won && !link.isFound && [ruleLink(won.rule), choice];
  const kinds = ["distance", "determiner", "relation"].filter((division) => link[division] !== "unknown");
  const fate = (each) => h("tr", h("th", ruleLink(each)), h("td.text", stoppedBy(link, each)));
  const content = () => [
    h("table", h("tbody", doc.rules.filter((each) => !each.blocks).map(fate))),
    won?.together.filter((firing) => firing.rule === rule && firing.antecedent).map(ranking),
  ];
  return card(
    link,
    h("header", h("h3", pairOf(link)), verdict),
    context(
      doc,
      [
        [link.anaphor, anaphorClass],
        [won?.antecedent, antecedentClass],
        [link.antecedent, "answer"],
      ],
      search,
    ),
    h("p.cause", cause(link, rule)),
    h(
      "p.meta",
      joined([instead, ...kinds.map((division) => `${division}: ${link[division]}`), placeLink(link)], " · "),
    ),
    rule && lazyDetails("What each rule did", content),
  );
}

/** With `hasGold`, the key to the verdicts too. */
function legend(hasGold, more) {
  const verdicts = ["right", "antecedent", "anaphor"].map((verdict) =>
    h(`span.${phraseClasses(verdict)[0]}`, run.verdicts[verdict]),
  );
  const anaphors = hasGold ? ["Anaphor:", verdicts, " Antecedent:"] : h("span.anaphor", "anaphor");
  const antecedents = hasGold
    ? [h("span.antecedent", "right"), h("span.wrong-antecedent", "wrong"), h("span.answer", "gold")]
    : h("span.antecedent", "antecedent");
  return h(
    "span.legend",
    [anaphors, antecedents, more].flat(2).map((key) => (typeof key === "string" ? h("span", key) : key)),
  );
}
