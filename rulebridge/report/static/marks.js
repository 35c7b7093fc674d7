// Marking links right or wrong. The marks of --judgements come with the page; changes stay in the browser's storage.

const fileMarks = new Map(run.marks.map(([mark, isRight]) => [JSON.stringify(mark), isRight]));
const STORE = `marks ${location.pathname}`;
// A change of null takes a mark back. One that has since reached the file is no change any more.
const changes = new Map(stored.read(STORE)?.filter(([key, isRight]) => isRight !== (fileMarks.get(key) ?? null)));
if (fileMarks.size) stored.write(STORE, [...changes]);
let mayLoseMarks = false;

function markKey(firing) {
  const described = (span) => [span.start, span.end, firing.doc.slice(span)];
  return (firing.key ??= JSON.stringify([
    firing.doc.id,
    ...described(firing.anaphor),
    ...described(firing.antecedent),
  ]));
}

const currentMark = (key) => (changes.has(key) ? changes.get(key) : fileMarks.get(key)) ?? null;
const markOf = (firing) => (firing.antecedent ? currentMark(markKey(firing)) : null);
const canMark = (firing) => Boolean(firing.antecedent) && (!firing.doc.scored || markOf(firing) !== null);

function toggleMark(key, isRight) {
  changes.set(key, currentMark(key) === isRight ? null : isRight);
  mayLoseMarks = !stored.write(STORE, [...changes]);
  showMarks();
}

function judgeButtons(firing) {
  const key = markKey(firing);
  const button = (isRight, kind, label, shortcut) => {
    const state = {
      "data-key": key,
      "data-right": String(isRight),
      "aria-pressed": String(currentMark(key) === isRight),
    };
    return h(`button.${kind}`, { ...state, title: `Key: ${shortcut}`, onclick: () => toggleMark(key, isRight) }, label);
  };
  return h("span.judge", button(true, "right", "✓ right", "y"), button(false, "wrong", "✗ wrong", "n"));
}

/** The run's own counts cover documents that the page may not hold, so only the changes are counted here. */
function markCounts(firings, ofRun) {
  const counts = { marked: ofRun?.marked ?? 0, right: ofRun?.right ?? 0 };
  for (const firing of changes.size ? firings.filter((firing) => firing.antecedent) : []) {
    const [before, now] = [fileMarks.get(markKey(firing)) ?? null, markOf(firing)];
    counts.marked += (now !== null) - (before !== null);
    counts.right += (now === true) - (before === true);
  }
  return counts;
}

const markedPrecision = ({ marked, right }) => (marked ? `${((100 * right) / marked).toFixed(1)}%` : "–");

function allMarks() {
  const keys = new Set([...fileMarks.keys(), ...changes.keys()]);
  return [...keys].map((key) => [key, currentMark(key)]).filter(([, isRight]) => isRight !== null);
}

/** The file keeps the marks on links that this run did not make: another version of the rules may. */
function saveMarks() {
  const lines = allMarks().map(([key, right]) => {
    const [doc, ...spans] = JSON.parse(key);
    const phrase = ([start_char, end_char, text]) => ({ start_char, end_char, text });
    return `${JSON.stringify({ doc, anaphor: phrase(spans), antecedent: phrase(spans.slice(3)), right })}\n`;
  });
  const href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
  h("a", { href, download: "judgements.jsonl" }).click();
  mayLoseMarks = false;
}

function discardChanges() {
  if (!confirm("Discard the marks made in this browser? Saved files stay as they are.")) return;
  changes.clear();
  stored.write(STORE, []);
  showMarks();
}

function showMarks() {
  const bar = document.getElementById("marks");
  bar.hidden = !fileMarks.size && !allMarks().length;
  for (const element of all(".if-marks")) element.hidden = bar.hidden;
  for (const button of all(".judge button")) {
    button.setAttribute("aria-pressed", String(currentMark(button.dataset.key)) === button.dataset.right);
  }
  for (const note of all(".note[data-key]")) note.dataset.mark = currentMark(note.dataset.key);
  for (const rule of rules) {
    const counts = markCounts(rule.firings, rule.judgements);
    for (const cell of all(`[data-marked="${rule.id}"]`)) cell.textContent = number(counts.marked);
    for (const cell of all(`[data-precision="${rule.id}"]`)) cell.textContent = markedPrecision(counts);
  }
  const system = markCounts(links, run.judgements);
  fill(
    bar,
    h(
      "span",
      { role: "status" },
      `${counted(system.marked, "link")} marked, ${number(system.right)} right: ${markedPrecision(system)}`,
    ),
    h("button", { id: "save", title: "For rulebridge run --judgements FILE", onclick: saveMarks }, "Save marks"),
    changes.size > 0 && h("button.quiet", { onclick: discardChanges }, "Discard changes"),
  );
}

addEventListener("beforeunload", (event) => mayLoseMarks && event.preventDefault());
