// The rows that documents.py wrote, as objects. A span is {start, end}, in code points of its document's text.

let run, rules, documents, links, goldLinks;
const DIVISIONS = ["distance", "determiner", "relation", "genre", "siblings"];
const NO_SCORE = 0.5; // how certain a link is taken to be if its rule gives no score between 0 and 1

/** Under `serve` this runs again after each edit. */
function loadData() {
  const embedded = (id) => JSON.parse(byId(id).textContent);
  run = embedded("run-data");
  rules = run.rules.map((rule) => ({ ...rule, firings: [] }));
  documents = embedded("document-data").map((content, index) => new Document(content, index));
  links = documents.flatMap((doc) => doc.links);
  goldLinks = documents.flatMap((doc) => doc.gold);
}

const ruleById = (id) => rules.find((rule) => rule.id === id);
const sameSpan = (one, other) => one.start === other.start && one.end === other.end;
const inTextOrder = (one, other) => one.start - other.start || other.end - one.end;
const byAnaphor = (one, other) => inTextOrder(one.anaphor, other.anaphor);
const documentAddress = (name, more = {}) => `#document?${new URLSearchParams({ name, ...more })}`;

/** Spans from a flat list of starts and ends. */
const spansOf = (edges) =>
  Array.from({ length: edges.length / 2 }, (_, at) => ({ start: edges[2 * at], end: edges[2 * at + 1] }));

class Document {
  constructor(content, index) {
    Object.assign(this, content, { index, scored: run.hasGold && content.scored });
    this.hasOwnGold = this.scored && !content.fileFinish?.finished;
    // JavaScript counts an emoji as two characters, Python as one.
    this.characters = /[\ud800-\udfff]/.test(this.text) ? Array.from(this.text) : this.text;
    this.rules = rules.filter((rule) => rule.language === this.language);
    this.gold = content.gold.map((row, at) => this.goldLink(row, content.fates[at], at));
    this.firings = content.firings.flatMap((rows, at) => rows.map((row) => this.firing(this.rules[at], row)));
    const onMention = Map.groupBy(this.firings, (firing) => firing.mention);
    this.firings.sort(byAnaphor);
    for (const firing of this.firings) {
      firing.together = onMention.get(firing.mention);
      firing.winner = firing.together[0].rule;
      firing.rule.firings.push(firing);
      if (firing.gold && firing.rule === firing.winner) firing.gold.won ??= firing;
    }
    this.links = this.firings.filter((firing) => firing.rule === firing.winner && firing.antecedent);
  }

  goldLink([start, end, from, to, targets, ...kinds], [stage, closest, step, ...passed], index) {
    return {
      doc: this,
      index,
      isGold: true,
      anaphor: { start, end },
      antecedent: from < 0 ? null : { start: from, end: to },
      targets: spansOf(targets),
      closest: this.rules[closest],
      isFound: stage === run.stages.length,
      stage: run.stages[stage]?.[0],
      step,
      passed,
      ...Object.fromEntries(DIVISIONS.map((division, at) => [division, kinds[at]])),
    };
  }

  firing(rule, [mention, start, end, goldAt, rightRank, status, ranked, rows, score, relation, ...values]) {
    const candidates = rows.map(([start, end, rank, ...values]) => ({ start, end, rank, values }));
    const gold = this.gold[goldAt];
    const ofLink = rightRank === 0 ? "right" : gold ? "antecedent" : "anaphor";
    const verdict = rule.blocks ? gold && "blocked" : this.scored ? ofLink : null;
    const found = { anaphor: { start, end }, antecedent: candidates[0], candidates, ranked, score, relation, values };
    return { doc: this, rule, mention, ...found, gold, rightRank, status, verdict };
  }

  slice({ start, end }) {
    const part = this.characters.slice(start, end);
    return typeof part === "string" ? part : part.join("");
  }

  /** The matches of a pattern with the flag g, in the whole text or in a span of it. */
  matches(pattern, within = { start: 0, end: this.characters.length }) {
    const text = this.slice(within);
    let [index, position] = [0, within.start];
    const advance = (to) => ([index, position] = [to, position + Array.from(text.slice(index, to)).length])[1];
    return Array.from(text.matchAll(pattern), (found) => ({
      start: advance(found.index),
      end: advance(found.index + found[0].length),
    }));
  }

  /** The number of the sentence that holds a position. */
  sentenceAt(position) {
    let [low, high] = [0, this.sentences.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      [low, high] = this.sentences[middle] <= position ? [middle, high] : [low, middle - 1];
    }
    return low;
  }

  /** A sentence with the white space that follows it. */
  sentence(at) {
    return { start: this.sentences[at], end: this.sentences[at + 1] ?? this.characters.length };
  }
}

/** A pattern for what someone typed into a search box, or null. */
function searchPattern(typed) {
  const words = (typed ?? "").trim().split(/\s+/).filter(Boolean);
  return words.length
    ? new RegExp(words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("\\s+"), "giu")
    : null;
}

/** From 0 to 1: a link's score, halved if another rule chose another antecedent. */
function certainty({ score, together, antecedent }) {
  const isDisputed = together.some((other) => other.antecedent && !sameSpan(other.antecedent, antecedent));
  return (score !== null && score >= 0 && score <= 1 ? score : NO_SCORE) / (isDisputed ? 2 : 1);
}
