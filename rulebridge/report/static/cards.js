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
  while (start > first && start < span.start && doc.characters[start - 1] !== " ") start++;
  while (end < last && end > span.end && doc.characters[end] !== " ") end--;
  return { start, end, opens: start === first, closes: end === last };
}

function context(doc, pairs) {
  const marks = pairs.filter(([span]) => span);
  const stretches = [];
  for (const next of marks.map(([span]) => surroundings(doc, span)).sort((one, other) => one.start - other.start)) {
    const last = stretches.at(-1);
    if (!last || next.start > last.end + 20) stretches.push(next);
    else if (next.end > last.end) Object.assign(last, { end: next.end, closes: next.closes });
  }
  const gap = () => h("span.gap", " […] ");
  const parts = stretches.map((stretch, at) => [(at > 0 || !stretch.opens) && gap(), highlighted(doc, stretch, marks)]);
  return h("p.context", { lang: doc.language }, parts, !stretches.at(-1).closes && gap());
}

function pairOf({ doc, anaphor, antecedent }, most) {
  const target = antecedent && [h("span.arrow", " → "), shortened(doc.slice(antecedent), most)];
  return [h("b", shortened(doc.slice(anaphor), most)), target];
}

const ruleLink = (rule) => h("a", { href: `#rule-${rule.id}` }, rule.name);
const stepText = ([, text, isWritten]) => h(isWritten ? "code" : "i", text);
const shownValue = (value) => (value === null ? "–" : value === true ? "yes" : value === false ? "no" : String(value));

function placeLink({ doc, anaphor }) {
  const href = `#document?number=${doc.index}&at=${anaphor.start}`;
  return h("a", { href }, `${doc.id}, sentence ${doc.sentenceAt(anaphor.start) + 1}`);
}

function goldNote({ doc, gold, verdict, rightRank, ranked, status }) {
  if (verdict === "spurious") return status && `gold status: ${status}`;
  if (verdict !== "wrong") return null;
  if (!gold.antecedent) return "the gold link has no usable antecedent";
  const place = rightRank < 0 ? "not among the candidates" : `ranked ${rightRank + 1} of ${ranked}`;
  return `gold: “${shortened(doc.slice(gold.antecedent), 50)}”, ${place}`;
}

function firingCard(firing) {
  const { doc, rule, winner, gold, verdict, candidates, rightRank } = firing;
  const answer = candidates.find((candidate) => candidate.rank === rightRank) ?? gold?.antecedent;
  const others = firing.together.filter((other) => other !== firing && other.rule !== winner);
  const facts = [
    ruleLink(rule),
    winner !== rule && ["lost to ", ruleLink(winner)],
    others.length > 0 && [
      "also fired: ",
      joined(
        others.map((other) => ruleLink(other.rule)),
        ", ",
      ),
    ],
    goldNote(firing),
    placeLink(firing),
  ];
  return h(
    "article.card",
    { tabindex: -1 },
    h(
      "header",
      h("h3", pairOf(firing)),
      verdict && h(`span.verdict.${verdict}`, VERDICTS[verdict]),
      canMark(firing) && judgeButtons(firing),
    ),
    context(doc, [
      [firing.anaphor, "anaphor"],
      [firing.antecedent, "antecedent"],
      [answer, "answer"],
    ]),
    verdict === "wrong" && h("p.cause", "The rule ", stoppedBy(gold, rule)),
    h("p.meta", joined(facts, " · ")),
    candidates.length > 0 && lazyDetails(counted(firing.ranked, "ranked candidate"), () => ranking(firing)),
  );
}

function ranking({ doc, rule, candidates, ranked, rightRank, values }) {
  const { anaphor, candidate: headings, preferences } = rule.columns;
  const row = (candidate) => {
    const isAnswer = candidate.rank === rightRank;
    const decides = candidate.values.findIndex((value, at) => at < preferences && value !== candidates[0].values[at]);
    const cell = (at) => `td${at === decides ? ".decides" : ""}`;
    return h(
      isAnswer ? "tr.is-answer" : "tr",
      h("th", String(candidate.rank + 1)),
      h("td.text", shortened(doc.slice(candidate)), isAnswer && h("span.verdict.missed", " gold")),
      candidate.values.map((value, at) => h(cell(at), shownValue(value))),
    );
  };
  const notes = [
    candidates.length > 1 && ["A ", h("span.decides", "red"), " value puts a candidate behind the first."],
    ranked > candidates.length && `${number(ranked - candidates.length)} more are not shown.`,
    anaphor.length > 0 && [
      "The anaphor: ",
      joined(
        anaphor.map(([name, title], at) => h("code", { title }, `${name} = ${shownValue(values[at])}`)),
        ", ",
      ),
    ],
  ];
  const head = h(
    "tr",
    h("th", "Rank"),
    h("th.text", "Candidate"),
    headings.map(([name, title]) => h("th", { title }, name)),
  );
  return [h("table", h("thead", head), h("tbody", candidates.map(row))), h("p.meta", joined(notes, " "))];
}

/** Why one rule did not give the gold link. */
function stoppedBy(link, rule) {
  const step = rule.steps[link.passed[link.doc.rules.indexOf(rule)]];
  if (!step) return "finds it";
  return {
    anaphor: ["stops the anaphor at ", stepText(step)],
    pool: ["does not find the antecedent in ", stepText(step)],
    where: ["drops the antecedent at ", stepText(step)],
    prefer: ["ranks another candidate higher: ", stepText(step)],
    require: ["ranks the antecedent first, but refuses it at ", stepText(step)],
    precedence: [
      "is right, but ",
      link.winner && ruleLink(link.winner),
      link.winner?.blocks ? " blocks it" : " comes first",
    ],
  }[step[0]];
}

function cause(link, rule) {
  if (link.stage === "mention") return "The anaphor is not among the mentions, so no rule saw it.";
  if (link.stage === "filter") {
    return ["The rule set’s filter stops the anaphor at ", h("code", run.filters[link.doc.language][link.step])];
  }
  if (!rule) return "No rule of this set makes links.";
  return [rule === link.closest && !link.isFound && "Closest: ", ruleLink(rule), " ", stoppedBy(link, rule)];
}

/** `rule` is the one whose view of the link is wanted. */
function goldCard(link, rule = link.closest) {
  const { doc, won } = link;
  const verdict = link.isFound
    ? h("span.verdict.right", "✓ found")
    : h("span.verdict.missed", won?.antecedent ? "antecedent missed" : "missed");
  const instead = won &&
    !link.isFound && [
      ruleLink(won.rule),
      won.antecedent ? ` chose “${shortened(doc.slice(won.antecedent), 50)}”` : " blocked it",
    ];
  const kinds = ["distance", "determiner", "relation"].filter((division) => link[division] !== "unknown");
  const fate = (each) => h("tr", h("th", ruleLink(each)), h("td.text", stoppedBy(link, each)));
  const content = () => [
    h("table", h("tbody", doc.rules.filter((each) => !each.blocks).map(fate))),
    won?.together.filter((firing) => firing.rule === rule).map(ranking),
  ];
  return h(
    "article.card",
    { tabindex: -1 },
    h("header", h("h3", pairOf(link)), verdict),
    context(doc, [
      [link.anaphor, "anaphor"],
      [won?.antecedent, "antecedent"],
      [link.antecedent, "answer"],
    ]),
    h("p.cause", cause(link, rule)),
    h(
      "p.meta",
      joined([instead, ...kinds.map((division) => `${division}: ${link[division]}`), placeLink(link)], " · "),
    ),
    rule && lazyDetails("What each rule did", content),
  );
}

function legend(more) {
  const keys = [h("span.anaphor", "anaphor"), h("span.antecedent", "chosen antecedent"), more];
  return h("span.legend", keys, run.hasGold && h("span.answer", "gold antecedent"));
}
