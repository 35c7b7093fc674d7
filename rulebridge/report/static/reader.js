// The reading view: a sentence a row, with the rules' links and the gold ones beside it, and arcs between phrases.

const ARCS = `<svg class="arcs" aria-hidden="true"><marker id="tip" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="5"
  markerHeight="5" orient="auto"><path d="M0 0L8 4L0 8z"/></marker><g></g><g></g></svg>`;

class Reader {
  constructor(doc, chosen) {
    this.doc = doc;
    this.entries = [...chosen.links, ...chosen.gold];
    this.sentences = doc.sentences.map(() => ({ marks: [], links: [], gold: [] }));
    for (const link of chosen.links) this.enter(link, "links", "anaphor", "antecedent");
    for (const link of chosen.gold) this.enter(link, "gold", "gold-anaphor", "answer");
    const heads = h("div.row.heads", h("p", "Text"), h("div", "Found by the rules"), doc.scored && h("div", "Gold"));
    this.rows = this.sentences.map((sentence, at) => this.row(sentence, at));
    this.element = h(doc.scored ? "div.reader.with-gold" : "div.reader", heads, this.rows);
    this.element.insertAdjacentHTML("beforeend", ARCS);
    [this.margin, this.direct] = all(".arcs g", this.element);
    new ResizeObserver(() => this.drawMargin()).observe(this.element);
  }

  enter(link, column, anaphorClass, antecedentClass) {
    this.sentences[this.doc.sentenceAt(link.anaphor.start)][column].push(link);
    for (const [span, name] of [
      [link.anaphor, anaphorClass],
      [link.antecedent, antecedentClass],
    ]) {
      for (const at of span ? this.sentencesOf(span) : []) this.sentences[at].marks.push([span, name]);
    }
  }

  sentencesOf({ start, end }) {
    const first = this.doc.sentenceAt(start);
    return Array.from({ length: this.doc.sentenceAt(end - 1) - first + 1 }, (_, at) => first + at);
  }

  row({ marks, links, gold }, at) {
    const span = this.doc.sentence(at);
    const text = h("p", { lang: this.doc.language }, highlighted(this.doc, span, marks));
    const under = (event) => {
      const position = Number(event.target.dataset.at);
      return [...links, ...gold].filter(({ anaphor }) => anaphor.start <= position && position < anaphor.end);
    };
    text.onpointerover = (event) => this.light(under(event));
    text.onpointerleave = () => this.light(this.opened);
    text.onclick = (event) => under(event).length && this.open(under(event));
    const notes = (column) =>
      h(
        "div",
        column.map((link) => this.note(link)),
      );
    return h("div.row", text, notes(links), this.doc.scored && notes(gold));
  }

  keepSentencesWith(query) {
    const words = query.trim().toLowerCase();
    for (const row of this.rows) row.hidden = !row.firstChild.textContent.toLowerCase().includes(words);
  }

  note(link) {
    const [kind, remark] = link.rule
      ? [link.verdict ?? "unscored", VERDICTS[link.verdict]]
      : link.isFound
        ? ["right", "✓ found"]
        : ["missed", "missed"];
    const [light, rest] = [() => this.light([link]), () => this.light(this.opened)];
    const events = {
      onpointerenter: light,
      onfocus: light,
      onpointerleave: rest,
      onblur: rest,
      onclick: () => this.open([link]),
    };
    const mark = link.rule && !link.verdict && { "data-key": markKey(link), "data-mark": String(markOf(link)) };
    const lines = [h("span", pairOf(link, 34)), link.rule && h("small", link.rule.name), h("small.state", remark)];
    return h(`button.note.${kind}`, { ...events, ...mark }, lines);
  }

  /** Show these links' cards below their sentence; a second time, put them away. */
  open(links) {
    this.element.querySelector(".opened")?.remove();
    this.opened = links[0] === this.opened?.[0] ? null : links;
    const cards = this.opened?.map((link) => (link.rule ? firingCard(link) : goldCard(link)));
    if (cards) this.rows[this.doc.sentenceAt(links[0].anaphor.start)].append(h("div.opened", cards));
    this.light(links);
  }

  goTo(position) {
    const links = this.entries.filter((link) => link.anaphor.start === position);
    this.rows[this.doc.sentenceAt(position)]?.scrollIntoView({ block: "center" });
    if (links.length) this.open(links);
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
      const kind = `${link.rule ? "" : "gold"} ${layer === this.direct ? "direct" : ""}`;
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
    this.draw(this.margin, this.ends(this.entries).map(curve));
    this.light(this.opened);
  }

  light(links) {
    for (const piece of all(".lit, .lit-anaphor", this.element)) piece.classList.remove("lit", "lit-anaphor");
    for (const { anaphor, antecedent } of links ?? []) {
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
    this.draw(this.direct, this.ends(links ?? []).map(curve));
  }
}

function showDocument(view, query) {
  const doc = documents[query.get("number")] ?? documents[0];
  const neighbour = (step, label) =>
    documents[doc.index + step] && h("a", { href: `#document?number=${doc.index + step}` }, label);
  const choices = {
    "All links": () => true,
    ...(doc.scored && {
      "Found by the rules": (link) => link.rule,
      "Gold links": (link) => !link.rule,
      Errors: (link) => link.verdict !== "right" && !link.isFound,
    }),
    ...Object.fromEntries(doc.links.map(({ rule }) => [`Rule: ${rule.name}`, (link) => link.rule === rule])),
  };
  const body = h("div");
  let reader;
  const update = () => {
    const chosen = { links: doc.links.filter(choices[choice.value]), gold: doc.gold.filter(choices[choice.value]) };
    reader = new Reader(doc, chosen);
    reader.keepSentencesWith(search.value);
    fill(body, reader.element);
  };
  const hint = "Show only the sentences that hold…";
  const search = h("input", {
    type: "search",
    value: query.get("q"),
    placeholder: hint,
    "aria-label": hint,
    oninput: () => reader.keepSentencesWith(search.value),
  });
  const choice = h(
    "select",
    { "aria-label": "Links to show", onchange: update },
    Object.keys(choices).map((name) => h("option", name)),
  );
  const sizes = [
    doc.genre,
    counted(doc.words, "word"),
    counted(doc.links.length, "link"),
    doc.scored && counted(doc.gold.length, "gold link"),
  ];
  fill(
    view,
    h(
      "p.kicker",
      joined(
        [`Document ${doc.index + 1} of ${documents.length}`, neighbour(-1, "← previous"), neighbour(1, "next →")],
        " · ",
      ),
    ),
    h("h1", doc.id),
    h("p.meta", joined(sizes, " · ")),
    doc.cut && h("p.notice", "This document is long, and only its beginning is shown. The tables count all of it."),
    h("div.controls", { role: "search" }, search, choice),
    h(
      "div.tally.meta",
      "Point at a link to trace it, and select it to see why.",
      legend(doc.scored && h("span.gold-anaphor", "gold anaphor")),
    ),
    body,
  );
  update();
  if (query.has("at")) reader.goTo(Number(query.get("at")));
}
