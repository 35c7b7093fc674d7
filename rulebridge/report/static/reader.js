// The text of one document: a sentence a row, with its links beside it, and arcs between their phrases.

const ARCS = `<svg class="arcs" aria-hidden="true"><marker id="tip" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="5"
  markerHeight="5" orient="auto"><path d="M0 0L8 4L0 8z"/></marker><g></g><g></g></svg>`;

let reader = null; // of the document that is in view

/** How a link is shown: the verdict that colours its phrases, the colour of its note, and a remark. */
function stateOf(link) {
  if (link.isGold) return link.isFound ? [null, "right", "✓ found"] : [null, "missed", "missed"];
  if (link.isAdded) return ["right", "right", "✓ added"];
  if (isRight(link) !== null)
    return isRight(link) ? ["right", "right", "✓ accepted"] : ["anaphor", "rejected", "✗ rejected"];
  if (link.doc.hasOwnGold) return [link.verdict, link.verdict === "right" ? "right" : "wrong", verdictText(link)];
  return isFinished(link.doc) ? ["anaphor", "rejected", "✗ not in the finished annotation"] : [null, "open", ""];
}

const relationOf = (link) => (link.isGold ? link.relation.replace(/^unknown$/, "") : asChange(link).relation);

class Reader {
  shows = () => true; // which links
  hits = []; // spans that the search matches
  isFiltered = false; // to the sentences with a hit
  picker = null;
  current = null; // the link that keys and buttons act on
  opened = null;

  constructor(doc, onChange) {
    Object.assign(this, { doc, onChange });
    const heads = h(
      "div.row.heads",
      h("p", "Text"),
      h("div", doc.hasOwnGold ? "Found by the rules" : "Links"),
      doc.hasOwnGold && h("div", "Gold"),
    );
    this.rows = doc.sentences.map((_, at) => this.emptyRow(at));
    this.element = h(doc.hasOwnGold ? "div.reader.with-gold" : "div.reader", heads, this.rows);
    this.element.insertAdjacentHTML("beforeend", ARCS);
    [this.margin, this.direct] = all(".arcs g", this.element);
    new ResizeObserver(() => this.drawMargin()).observe(this.element);
  }

  /** A row knows what separates it from the one before: a space, a line break, or an empty line. */
  emptyRow(at) {
    const { doc } = this;
    const gap = at ? doc.slice(doc.sentence(at - 1)).match(/(?<!\s)\s*$/)[0] : "";
    const breaks = gap.match(/\r\n|[\r\n\u2028]/g)?.length ?? 0;
    const text = h("p", { lang: doc.language });
    const under = (event) => {
      const position = Number(event.target.dataset.at);
      return this.picker ? [] : row.links.filter(({ anaphor }) => anaphor.start <= position && position < anaphor.end);
    };
    text.onpointerover = (event) => this.light(under(event).length ? under(event) : undefined);
    text.onpointerleave = () => this.light();
    text.onclick = (event) => getSelection().isCollapsed && under(event).length && this.open(under(event));
    const row = h(
      `div.row${["", ".new-line", ".new-paragraph"][Math.min(breaks, 2)]}`,
      text,
      h("div"),
      doc.hasOwnGold && h("div"),
    );
    return row;
  }

  /** Draw again the rows whose phrases or links have changed. */
  update() {
    const { doc } = this;
    const found = [...doc.links, ...addedLinks(doc)].sort(byAnaphor);
    const before = this.links ?? [];
    this.links = [...found, ...(doc.hasOwnGold ? doc.gold : [])].filter(this.shows);
    const sentences = doc.sentences.map(() => ({ marks: [], links: [] }));
    const mark = (span, name) => span && this.sentencesOf(span).forEach((at) => sentences[at].marks.push([span, name]));
    const accepted = new Set(found.filter(isRight).map(({ anaphor }) => `${anaphor.start} ${anaphor.end}`));
    for (const link of this.links) {
      const [verdict, kind] = stateOf(link);
      const [anaphor, antecedent] = link.isGold ? ["gold-anaphor", "answer"] : phraseClasses(verdict);
      sentences[doc.sentenceAt(link.anaphor.start)].links.push(link);
      if (kind !== "rejected" || !accepted.has(`${link.anaphor.start} ${link.anaphor.end}`))
        mark(link.anaphor, anaphor);
      if (kind !== "rejected") mark(link.antecedent, antecedent);
    }
    for (const hit of this.hits) mark(hit, "hit");
    for (const [span, name] of this.picker?.marks() ?? []) mark(span, name);
    const hadFocus = this.element.contains(document.activeElement);
    sentences.forEach((sentence, at) => this.fillRow(at, sentence));
    if (this.current && !this.links.includes(this.current)) {
      const rest = before.slice(0, before.indexOf(this.current)).findLast((link) => this.links.includes(link));
      this.current = rest ?? null;
    }
    if (this.opened?.some((link) => !this.links.includes(link))) this.close();
    if (hadFocus && !this.element.contains(document.activeElement))
      this.noteOf(this.current)?.focus({ preventScroll: true });
    this.setCurrent(this.current);
    if (!this.picker) this.drawMargin();
  }

  fillRow(at, { marks, links }) {
    const [row, { doc }] = [this.rows[at], this];
    const [text, found, gold] = row.children;
    row.hidden = this.isFiltered && !marks.some(([, name]) => name === "hit");
    row.links = links;
    const hasChanged = (element, content) => element.drawn !== (element.drawn = JSON.stringify(content));
    if (
      hasChanged(
        text,
        marks.map(([{ start, end }, name]) => [start, end, name]),
      )
    ) {
      const { start } = doc.sentence(at);
      fill(
        text,
        highlighted(doc, { start, end: start + Array.from(doc.slice(doc.sentence(at)).trimEnd()).length }, marks),
      );
    }
    if (
      hasChanged(
        found,
        links.map((link) => [link.isGold ? link.index : linkKey(link), stateOf(link), relationOf(link)]),
      )
    ) {
      fill(
        found,
        links.filter((link) => !link.isGold).map((link) => this.note(link)),
      );
      if (doc.hasOwnGold)
        fill(
          gold,
          links.filter((link) => link.isGold).map((link) => this.note(link)),
        );
    }
  }

  sentencesOf({ start, end }) {
    const first = this.doc.sentenceAt(start);
    return Array.from({ length: this.doc.sentenceAt(end - 1) - first + 1 }, (_, at) => first + at);
  }

  note(link) {
    const [, kind, remark] = stateOf(link);
    const note = h(
      `div.note.${kind}`,
      {
        tabindex: 0,
        onpointerenter: () => this.light([link]),
        onpointerleave: () => this.light(),
        onclick: (event) => event.target.closest("button") || this.open([link]),
      },
      canMark(link) && !this.doc.hasOwnGold && judgeButtons(link, ["✓", "✗"]),
      h("span.pair", pairOf(link, 34)),
      h(
        "small",
        joined([link.rule?.name, relationOf(link) && h("i", relationOf(link))], " · "),
        remark && h("span.state", remark),
      ),
    );
    note.addEventListener("focusin", () => this.setCurrent(link));
    return Object.assign(note, { link });
  }

  noteOf(link) {
    return link && all(".note", this.rows[this.doc.sentenceAt(link.anaphor.start)]).find((note) => note.link === link);
  }

  setCurrent(link) {
    this.current = link;
    this.element.querySelector(".current")?.classList.remove("current");
    this.noteOf(link)?.classList.add("current");
    this.light();
    this.onChange();
  }

  /** Go to the link that has these ends, or else this anaphor. */
  focusOn(ends, options) {
    const same = this.links.filter(
      (link) => sameSpan(link.anaphor, ends.anaphor) && Boolean(link.isGold) === Boolean(ends.isGold),
    );
    const link =
      same.find((link) => link.antecedent && ends.antecedent && sameSpan(link.antecedent, ends.antecedent)) ?? same[0];
    if (link) this.setCurrent(link);
    this.noteOf(link)?.focus(options);
  }

  close() {
    this.element.querySelector(".opened")?.remove();
    this.opened = null;
  }

  /** Show these links' cards below their sentence; a second time, put them away. */
  open(links) {
    const wasOpen = links[0] === this.opened?.[0];
    this.close();
    this.focusOn(links[0], { preventScroll: true });
    if (wasOpen) return;
    this.opened = links;
    const cards = links.map((link) =>
      link.isGold ? goldCard(link) : link.isAdded ? addedCard(link) : firingCard(link),
    );
    for (const each of cards) each.addEventListener("focusin", () => this.setCurrent(each.link));
    if (!this.doc.hasOwnGold) cards[0].querySelector("details")?.setAttribute("open", "");
    this.rows[this.doc.sentenceAt(links[0].anaphor.start)].append(h("div.opened", cards));
  }

  scrollTo(position, block = "center") {
    this.rows[this.doc.sentenceAt(position)]?.firstChild.scrollIntoView({ block });
  }

  goTo(position) {
    const links = this.links.filter((link) => link.anaphor.start === position);
    this.scrollTo(position);
    if (links.length) this.open(links);
  }

  /** The characters that the mouse has selected; an empty span after a mere click. */
  selection() {
    const range = getSelection().rangeCount ? getSelection().getRangeAt(0) : null;
    const rows =
      range && this.element.contains(range.commonAncestorContainer)
        ? this.rows.filter((row) => range.intersectsNode(row.firstChild))
        : [];
    if (!rows.length) return null;
    const position = (row, node, offset, otherwise) => {
      const sentence = this.doc.sentence(this.rows.indexOf(row));
      if (!row.firstChild.contains(node)) return sentence[otherwise];
      const before = new Range();
      before.setStart(row.firstChild, 0);
      before.setEnd(node, offset);
      return sentence.start + Array.from(before.toString()).length;
    };
    return {
      start: position(rows[0], range.startContainer, range.startOffset, "start"),
      end: position(rows.at(-1), range.endContainer, range.endOffset, "end"),
    };
  }

  pieces(span) {
    const pieces = this.sentencesOf(span).flatMap((at) => all("[data-at]", this.rows[at].firstChild));
    return pieces.filter((piece) => span.start <= piece.dataset.at && piece.dataset.at < span.end);
  }

  /** For each link that is in view, the boxes of its two ends within the reader. */
  ends(links) {
    const frame = this.element.getBoundingClientRect();
    const box = (span) => {
      const found = span && this.pieces(span)[0]?.getClientRects()[0];
      return (
        found && { x: found.x - frame.x + Math.min(found.width / 2, 30), y: found.y - frame.y, height: found.height }
      );
    };
    return links.map((link) => [link, box(link.anaphor), box(link.antecedent)]).filter(([, from, to]) => from && to);
  }

  draw(layer, curves) {
    const path = ([link, d]) => {
      const element = document.createElementNS(layer.namespaceURI, "path");
      const kind = `${link.isGold ? "gold" : stateOf(link)[1]} ${layer === this.direct ? "direct" : ""}`;
      for (const attribute of Object.entries({ d, class: kind, "marker-end": "url(#tip)" }))
        element.setAttribute(...attribute);
      return element;
    };
    fill(layer, curves.map(path));
  }

  drawMargin() {
    const edge = parseFloat(getComputedStyle(this.element).paddingLeft) - 6;
    const curve = ([link, from, to]) => {
      const [start, end] = [from.y + from.height * 0.7, to.y + to.height * 0.4];
      const bulge = edge - Math.min(1.3 * edge, 8 + 1.7 * Math.sqrt(Math.abs(start - end)) * (edge / 45));
      return [link, `M${edge} ${start}C${bulge} ${start} ${bulge} ${end} ${edge} ${end}`];
    };
    this.draw(this.margin, this.ends(this.links.filter((link) => stateOf(link)[1] !== "rejected")).map(curve));
    this.light();
  }

  /** Trace some links in the text; by default the current one. */
  light(links = this.current && !this.picker ? [this.current] : []) {
    for (const piece of all(".lit, .lit-anaphor", this.element)) piece.classList.remove("lit", "lit-anaphor");
    for (const { anaphor, antecedent } of links) {
      for (const piece of antecedent ? this.pieces(antecedent) : []) piece.classList.add("lit");
      for (const piece of this.pieces(anaphor)) piece.classList.add("lit-anaphor");
    }
    const curve = ([link, from, to]) => {
      const isAbove = to.y + to.height < from.y;
      const [end, lift] = [isAbove ? to.y + to.height : to.y, 22];
      return [
        link,
        `M${from.x} ${from.y}C${from.x} ${from.y - lift} ${to.x} ${end + (isAbove ? lift : -lift)} ${to.x} ${end}`,
      ];
    };
    this.draw(this.direct, this.ends(links).map(curve));
  }
}
