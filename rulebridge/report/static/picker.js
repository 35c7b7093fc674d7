// Choosing a span of the text, by mouse or by keys, to be a link's anaphor or antecedent.

const WORD = /[\p{L}\p{N}\p{M}]+|\S/gu;

class Picker {
  /** `fixed` is the link's other end, if it is known. `done` is given the chosen span. */
  constructor({ role, start, fixed, done }) {
    const { doc } = reader;
    Object.assign(this, {
      role,
      fixed,
      done,
      words: (doc.wordSpans ??= doc.matches(WORD)),
      mentions: spansOf(doc.mentions),
    });
    this.span = this.snapped(start) ?? this.words[0];
    reader.picker = this;
    reader.close();
    getSelection().removeAllRanges();
    reader.element.classList.add("picking");
    reader.element.onclick = () => this.chooseSelection();
    reader.update();
  }

  marks() {
    return [
      [this.fixed, "fixed-end"],
      [this.span, "cursor"],
    ];
  }

  /** Whole words. A mere position stands for the smallest mention there, or else its word. */
  snapped({ start, end }) {
    const touched = this.words.filter((word) => word.end > start && word.start < Math.max(end, start + 1));
    if (start < end) return touched.length ? { start: touched[0].start, end: touched.at(-1).end } : null;
    const word = touched[0] ?? this.words.findLast((word) => word.end <= start);
    return (
      word && (this.mentions.findLast((mention) => mention.start <= word.start && word.end <= mention.end) ?? word)
    );
  }

  moveTo(span) {
    if (!span || span.start >= span.end) return;
    this.span = span;
    reader.update();
    reader.scrollTo(span.start, "nearest");
  }

  toMention(step) {
    const isBeyond = (mention) =>
      inTextOrder(mention, this.span) * step > 0 && !(this.fixed && sameSpan(mention, this.fixed));
    this.moveTo(step > 0 ? this.mentions.find(isBeyond) : this.mentions.findLast(isBeyond));
  }

  /** The word after or before the one that has this edge of the span. */
  beside(edge, step) {
    return step > 0
      ? this.words.find((word) => word[edge] > this.span[edge])
      : this.words.findLast((word) => word[edge] < this.span[edge]);
  }

  /** True if the key meant something. */
  press({ key, shiftKey }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && shiftKey) this.moveTo({ start: this.span.start, end: this.beside("end", step)?.end ?? 0 });
    else if (step) this.moveTo(this.beside("start", step));
    else if (["ArrowUp", "k"].includes(key)) this.toMention(-1);
    else if (["ArrowDown", "j"].includes(key)) this.toMention(1);
    else if (key === "Enter") this.choose(this.span);
    else if (key === "Escape") this.stop();
    else return false;
    return true;
  }

  chooseSelection(otherwise = null) {
    const selected = reader.selection();
    const span = (selected && this.snapped(selected)) ?? otherwise;
    if (span) this.choose(span);
  }

  choose({ start, end }) {
    if (this.fixed && sameSpan(this.fixed, { start, end })) return announce("A phrase cannot be linked to itself.");
    this.stop();
    this.done({ start, end });
  }

  stop() {
    reader.picker = reader.element.onclick = null;
    getSelection().removeAllRanges();
    reader.element.classList.remove("picking");
    reader.update();
    reader.noteOf(reader.current)?.focus({ preventScroll: true });
  }
}

/** Choose another anaphor or antecedent for a link. */
function pickEnd(link, role) {
  if (!canMark(link)) return;
  const fixed = link[role === "anaphor" ? "antecedent" : "anaphor"];
  new Picker({ role, fixed, start: link[role], done: (span) => replaceLink(link, { [role]: span }) });
}

/** Choose both ends. Text that is selected already is the anaphor. */
function pickNewLink() {
  const { doc, rows, current } = reader;
  const pickAntecedent = (anaphor) => {
    const done = (antecedent) => {
      addLink({ doc, anaphor, antecedent });
      reader.focusOn({ anaphor, antecedent });
    };
    new Picker({ role: "antecedent", fixed: anaphor, start: anaphor, done }).toMention(-1);
  };
  const selected = reader.selection();
  const inView = Math.max(
    0,
    rows.findIndex((row) => row.getBoundingClientRect().top > byId("toolbar").getBoundingClientRect().bottom),
  );
  const start = current?.anaphor ?? { start: doc.sentences[inView], end: doc.sentences[inView] };
  const picker = new Picker({ role: "anaphor", start, done: pickAntecedent });
  if (selected?.start < selected?.end) picker.choose(picker.snapped(selected) ?? picker.span);
}
