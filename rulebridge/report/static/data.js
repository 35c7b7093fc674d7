// The rows that contexts.py wrote, as objects. A span is {start, end}, in code points of its document's text.

const embedded = (id) => JSON.parse(document.getElementById(id).textContent);
const run = embedded("run-data");
const rules = run.rules.map((rule) => ({ ...rule, firings: [] }));
const FOUND = run.stages.length;
const DIVISIONS = ["distance", "determiner", "relation", "genre", "siblings"];
const VERDICTS = {
  right: "✓ right",
  wrong: "✗ wrong antecedent",
  spurious: "✗ no gold anaphor",
  blocked: "✗ blocks a gold anaphor",
};

class Document {
  constructor(content, index) {
    Object.assign(this, content, { index, scored: run.hasGold && content.scored });
    // JavaScript counts an emoji as two characters, Python as one.
    this.characters = /[\ud800-\udfff]/.test(this.text) ? Array.from(this.text) : this.text;
    this.rules = rules.filter((rule) => rule.language === this.language);
    this.gold = content.gold.map((row) => this.goldLink(row));
    this.firings = content.firings.flatMap((rows, at) => rows.map((row) => this.firing(this.rules[at], row)));
    this.firings.sort((one, other) => one.anaphor.start - other.anaphor.start || other.anaphor.end - one.anaphor.end);
    this.links = this.firings.filter((firing) => firing.rule === firing.winner && firing.antecedent);
    const onAnaphor = new Map();
    for (const firing of this.firings) {
      const key = `${firing.anaphor.start} ${firing.anaphor.end}`;
      firing.together = onAnaphor.get(key) ?? onAnaphor.set(key, []).get(key);
      firing.together.push(firing);
      firing.rule.firings.push(firing);
      if (firing.gold && firing.rule === firing.winner) firing.gold.won ??= firing;
    }
  }

  goldLink([start, end, from, to, winner, stage, closest, step, passed, ...kinds]) {
    return {
      doc: this,
      anaphor: { start, end },
      antecedent: from < 0 ? null : { start: from, end: to },
      winner: this.rules[winner],
      closest: this.rules[closest],
      isFound: stage === FOUND,
      stage: run.stages[stage]?.[0],
      step,
      passed,
      ...Object.fromEntries(DIVISIONS.map((division, at) => [division, kinds[at]])),
    };
  }

  firing(rule, [start, end, winner, goldAt, rightRank, status, ranked, rows, ...values]) {
    const candidates = rows.map(([start, end, ...values], at) => {
      const rank = at === rows.length - 1 ? Math.max(at, rightRank) : at; // the right one may lie far down
      return { start, end, values, rank };
    });
    const gold = this.gold[goldAt];
    const ofLink = rightRank === 0 ? "right" : gold ? "wrong" : "spurious";
    const verdict = rule.blocks ? gold && "blocked" : this.scored ? ofLink : null;
    const found = { anaphor: { start, end }, antecedent: candidates[0], candidates, ranked, values };
    return { doc: this, rule, winner: this.rules[winner], ...found, gold, rightRank, status, verdict };
  }

  slice({ start, end }) {
    const part = this.characters.slice(start, end);
    return typeof part === "string" ? part : part.join("");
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

  sentence(at) {
    return { start: this.sentences[at], end: this.sentences[at + 1] ?? this.characters.length };
  }
}

const documents = embedded("document-data").map((content, index) => new Document(content, index));
const links = documents.flatMap((doc) => doc.links);
const goldLinks = documents.flatMap((doc) => doc.gold);
const ruleById = (id) => rules.find((rule) => rule.id === id);
