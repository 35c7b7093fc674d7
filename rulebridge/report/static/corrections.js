// What someone can do to a link or a document, and the bar that shows the marks' precision and whether they are saved.

const undoable = [];

/** Record changes so that they can be undone together. */
function correct(doc, what, changes) {
  const before = changes.map((change) =>
    change.anaphor ? asChange({ doc, ...change }, isRight({ doc, ...change })) : { finished: isFinished(doc) },
  );
  undoable.push({ version: doc.version, what, before });
  record(doc, changes);
}

function asChange(link, right, relation = markOf(link)?.relation ?? link.relation ?? "") {
  return { anaphor: link.anaphor, antecedent: link.antecedent, right, relation };
}

function undo() {
  const last = undoable.pop();
  const doc = documents.find((doc) => doc.version === last?.version);
  if (doc) record(doc, last.before);
  announce(doc ? `Undone: ${last.what}, in ${doc.id}.` : "There is nothing to undo.");
  if (doc && doc === reader?.doc && last.before[0].anaphor) reader.focusOn(last.before[0]);
}

const canMark = (link) => Boolean(link?.antecedent) && !link.isGold;
const quoted = (link) => `“${shortened(link.doc.slice(link.anaphor), 30)}”`;

/** Saying the same twice takes the mark back; but a link that was added is there only by its mark. */
function judge(link, right) {
  if (!canMark(link) || (link.isAdded && right)) return;
  const what = `${right ? "accepting" : "rejecting"} ${quoted(link)}`;
  correct(link.doc, what, [asChange(link, isRight(link) === right ? null : right)]);
}

/** Accept a link that differs from this one in one end. */
function replaceLink(link, ends) {
  const better = { doc: link.doc, anaphor: link.anaphor, antecedent: link.antecedent, ...ends };
  const relation = ends.anaphor ? asChange(link).relation : undefined;
  const rivals = ends.anaphor ? [] : addedLinks(link.doc).filter((other) => sameSpan(other.anaphor, link.anaphor));
  const rejected = [...new Set([link, ...rivals])].filter((other) => linkKey(other) !== linkKey(better));
  correct(link.doc, `correcting ${quoted(link)}`, [
    ...rejected.map((other) => asChange(other, false)),
    asChange(better, true, relation),
  ]);
  if (link.doc === reader?.doc) reader.focusOn(better);
}

const addLink = (link) => correct(link.doc, `adding ${quoted(link)}`, [asChange(link, true)]);
const setRelation = (link, relation) =>
  correct(link.doc, `the relation of ${quoted(link)}`, [asChange(link, true, relation)]);

/** The accepted links that the rules did not make. */
function addedLinks(doc) {
  const found = new Set(doc.links.map(linkKey));
  doc.added ??= new Map();
  return [...doc.marks]
    .filter(([key, line]) => line.right && !found.has(key))
    .map(
      ([key, line]) => doc.added.get(key) ?? doc.added.set(key, { ...linkOfLine(doc, line), isAdded: true }).get(key),
    );
}

/** The rules' links that still await a decision. Accepting another antecedent for the anaphor is one. */
function openLinks(doc) {
  if (isFinished(doc)) return [];
  const added = addedLinks(doc);
  return doc.links.filter(
    (link) => isRight(link) === null && !added.some((other) => sameSpan(other.anaphor, link.anaphor)),
  );
}

const canFinish = (doc) => !doc.hasOwnGold && !doc.cut;

function toggleFinished(doc) {
  if (!canFinish(doc)) return;
  const [finished, open] = [!isFinished(doc), openLinks(doc)];
  correct(doc, finished ? "finishing" : "reopening", [{ finished }, ...open.map((link) => asChange(link, true))]);
  announce(
    finished ? `Finished${open.length ? `, accepting ${counted(open.length, "unmarked link")}` : ""}.` : "Reopened.",
  );
}

function judgeButtons(link, labels = ["✓ Accept", "✗ Reject"]) {
  const button = (right, kind, label, title) =>
    h(`button.${kind}`, { title, "aria-label": title, onclick: () => judge(link, right) }, label);
  const buttons = [button(true, "right", labels[0], "Accept (y)"), button(false, "wrong", labels[1], "Reject (n)")];
  return showPressed(Object.assign(h("span.judge", buttons), { link }));
}

function showPressed(buttons) {
  [true, false].forEach((right, at) =>
    buttons.children[at].setAttribute("aria-pressed", isRight(buttons.link) === right),
  );
  return buttons;
}

/** The run's own counts cover documents that the page may not hold, so only the changes are counted here. */
function markCounts(firings, ofRun) {
  const counts = { marked: ofRun?.marked ?? 0, right: ofRun?.right ?? 0 };
  for (const firing of pending.length ? firings.filter(canMark) : []) {
    const [before, now] = [firing.doc.filed.get(linkKey(firing))?.right ?? null, isRight(firing)];
    counts.marked += (now !== null) - (before !== null);
    counts.right += (now === true) - (before === true);
  }
  return counts;
}

const markedPrecision = ({ marked, right }) => (marked ? ((100 * right) / marked).toFixed(1) : "–");

function savingState() {
  const count = unsaved().length;
  if (!count) return h("span.saved", server.isConnected ? `Saved in ${server.state.judgements}` : "All saved");
  const why = server.isConnected ? server.failure : isStorageFull && "this browser cannot keep them, so save now";
  return h("span.unsaved", `${counted(count, "unsaved change")}${why ? `: ${why}` : ""}`);
}

function showGone() {
  const item = ({ line }) => h("li", h("code", `${line.doc}: '${line.anaphor.text}' → '${line.antecedent.text}'`));
  const heading = `Marks in this browser whose phrases are not in the input: ${goneEntries.length}`;
  fill(byId("gone"), h("summary", h("b", heading)), h("ul", goneEntries.map(item))).hidden = !goneEntries.length;
}

function marksChanged() {
  mergeMarks();
  const bar = byId("marks");
  bar.hidden = !run.lines.length && !pending.length;
  for (const element of all(".if-marks")) element.hidden = bar.hidden;
  for (const rule of rules) {
    const counts = markCounts(rule.firings, rule.judgements);
    for (const cell of all(`[data-marked="${rule.id}"]`)) cell.textContent = number(counts.marked);
    for (const cell of all(`[data-precision="${rule.id}"]`)) cell.textContent = markedPrecision(counts);
  }
  const system = markCounts(links, run.judgements);
  const precision = system.marked ? `, ${number(system.right)} right: ${markedPrecision(system)}%` : "";
  fill(
    bar,
    h("span", { role: "status" }, `${counted(system.marked, "link")} marked${precision}`),
    savingState(),
    !server.isConnected &&
      h("button", { id: "save", title: "For rulebridge run --judgements FILE", onclick: saveMarks }, "Save marks"),
    !server.isConnected && pending.length > 0 && h("button.quiet", { onclick: discardMarks }, "Discard"),
  );
  showGone();
  reader?.update();
  all(".judge").forEach(showPressed);
}
