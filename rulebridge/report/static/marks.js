// Where corrections are kept. Each is a line of the judgements file (formats/judgements.py), with its time.
//
// The lines of --judgements come with the page. Those made here go into the browser's storage, each under a key of
// its own, so that two tabs cannot overwrite each other. They belong to a text, not to the page's address. Of two
// lines on one link the later counts; on a tie, the file's.

const own = { texts: new Map(), entries: new Map() }; // an entry is {line, isSaved}
let storageScope = "report";
let isStorageFull = false;
let pending = []; // the entries that add something to the file's lines
let goneEntries = []; // those whose phrases are no longer in their text

const ownName = (id) => id.split(" (")[0];
const isFinish = (line) => "finished" in line;
const quoteSpan = (quote) => ({ start: quote.start_char, end: quote.end_char });
const linkKey = ({ anaphor, antecedent }) => `${anaphor.start} ${anaphor.end} ${antecedent.start} ${antecedent.end}`;
const linkOfLine = (doc, line) => ({ doc, anaphor: quoteSpan(line.anaphor), antecedent: quoteSpan(line.antecedent) });
const lineKey = (line) => (isFinish(line) ? "finish" : linkKey(linkOfLine(null, line)));
const markOf = (link) => (link.antecedent && !link.isGold ? link.doc.marks.get(linkKey(link)) : undefined);
const isRight = (link) => markOf(link)?.right ?? null;
const isFinished = (doc) => Boolean(doc.marks.get("finish")?.finished);

function keep(kind, key, value) {
  own[kind].set(key, value);
  if (!stored.write(`${storageScope} ${kind} ${key}`, value)) isStorageFull = true;
}

const keepEntry = (entry) =>
  keep("entries", `${entry.line.version || `${entry.page} ${entry.line.doc}`} ${lineKey(entry.line)}`, entry);

function keepText({ id, version, language, text }) {
  keep("texts", version, { judgements: run.judgementsFormat, doc: id, version, lang: language, content: text });
}

/** Take in one item of the storage, which another tab may have changed. */
function readStored(name) {
  for (const kind in own) {
    const prefix = `${storageScope} ${kind} `;
    if (!name.startsWith(prefix)) continue;
    const [key, value] = [name.slice(prefix.length), stored.read(name)];
    if (value) own[kind].set(key, value);
    else if (kind === "entries" && !server.isConnected) own.entries.delete(key);
  }
}

/** Release 0.2 kept a page's marks under its address, without text or time. */
function adoptUndatedMarks() {
  const name = `marks ${location.pathname}`;
  for (const [key, right] of stored.read(name) ?? []) {
    const [id, ...values] = JSON.parse(key);
    const [anaphor, antecedent] = [values, values.slice(3)].map(([start_char, end_char, text]) => ({
      start_char,
      end_char,
      text,
    }));
    const doc = documents.find(
      (doc) => doc.id === id && [anaphor, antecedent].every((quote) => doc.slice(quoteSpan(quote)) === quote.text),
    );
    if (doc) keepText(doc);
    const line = { doc: id, version: doc?.version ?? "", anaphor, antecedent, right, time: new Date(0).toISOString() };
    keepEntry({ line, page: location.pathname });
  }
  if (!isStorageFull) stored.write(name, null);
}

/** For each version of a document's text that has marks in this browser, how it was edited since. */
function editsOf(doc) {
  doc.edits ??= new Map();
  for (const [version, old] of own.texts) {
    const mayBeSame = version === doc.version || ownName(old.doc) === ownName(doc.id);
    if (mayBeSame && !doc.edits.has(version)) doc.edits.set(version, new Edit(old.content, doc.text));
  }
  return [...doc.edits].filter(([, edit]) => edit.isSameDocument);
}

/** An entry's line at the document's present offsets, or null. */
function relocated({ line }, edit, others) {
  if (isFinish(line)) {
    const holds = edit.addsLittle && others.every((other) => !other.line.right || relocated(other, edit));
    return { ...line, finished: line.finished && holds };
  }
  edit.found ??= new WeakMap();
  if (!edit.found.has(line)) {
    const [anaphor, antecedent] = [edit.find(line.anaphor), edit.find(line.antecedent)];
    edit.found.set(line, anaphor && antecedent && { ...line, anaphor, antecedent });
  }
  return edit.found.get(line);
}

/** Give each document its `marks`: the file's lines, and the later ones from this browser. */
function mergeMarks() {
  const byVersion = Map.groupBy(own.entries.values(), (entry) => entry.line.version);
  const gone = new Set(byVersion.get("")?.filter((entry) => entry.page === location.pathname));
  const [counting, placed] = [new Set(), new Set()];
  for (const doc of documents) {
    doc.filed ??= new Map([...doc.fileMarks, doc.fileFinish].filter(Boolean).map((line) => [lineKey(line), line]));
    doc.marks = new Map(doc.filed);
    const winners = new Map();
    for (const [version, edit] of editsOf(doc)) {
      for (const entry of byVersion.get(version) ?? []) {
        const line = relocated(entry, edit, byVersion.get(version));
        (line ? placed : gone).add(entry);
        if (!line || line.time <= doc.marks.get(lineKey(line))?.time) continue;
        doc.marks.set(lineKey(line), line);
        winners.set(lineKey(line), entry);
      }
    }
    for (const entry of winners.values()) counting.add(entry);
  }
  const inFile = new Set(run.lines.map((line) => `${line.version} ${line.time} ${"content" in line || lineKey(line)}`));
  const isNew = ({ line }) => !inFile.has(`${line.version} ${line.time} ${lineKey(line)}`);
  goneEntries = [...gone].filter((entry) => !placed.has(entry) && entry.line.right !== null && isNew(entry));
  pending = [...counting, ...goneEntries];
}

/** Record changes to one document. Each is `{finished}`, or `{anaphor, antecedent, right, relation}` with spans. */
function record(doc, changes) {
  const quote = (span) => ({ start_char: span.start, end_char: span.end, text: doc.slice(span) });
  keepText(doc);
  for (const change of changes) {
    const phrases = change.anaphor && { anaphor: quote(change.anaphor), antecedent: quote(change.antecedent) };
    const line = { doc: doc.id, version: doc.version, ...change, ...phrases };
    // The line that it replaces may come from a machine whose clock is ahead.
    const earliest = Date.parse(doc.marks.get(lineKey(line))?.time) + 1 || 0;
    keepEntry({ line: { ...line, time: new Date(Math.max(Date.now(), earliest)).toISOString() } });
  }
  marksChanged();
  if (server.isConnected) server.saveMarks();
}

const unsaved = () => pending.filter((entry) => !entry.isSaved);

/** Some entries' lines, after the texts that they refer to. */
function withTexts(entries, known = []) {
  const versions = new Set(entries.map(({ line }) => line.version));
  for (const line of known) if ("content" in line) versions.delete(line.version);
  return [
    ...known,
    ...[...versions].filter(Boolean).map((version) => own.texts.get(version)),
    ...entries.map(({ line }) => line),
  ];
}

/** The file also keeps the marks that this run did not use: another version of the rules or the input may. */
function saveMarks() {
  const lines = withTexts(pending, run.lines).map((line) => `${JSON.stringify(line)}\n`);
  download("judgements.jsonl", "application/jsonl", lines.join(""));
  for (const entry of unsaved()) keepEntry({ ...entry, isSaved: true });
  marksChanged();
}

function discardMarks() {
  if (!confirm("Discard the marks that were made on these texts in this browser? Saved files stay as they are."))
    return;
  const versions = new Set(documents.flatMap((doc) => editsOf(doc).map(([version]) => version)));
  for (const [key, entry] of own.entries) {
    if (!versions.has(entry.line.version) && !goneEntries.includes(entry)) continue;
    own.entries.delete(key);
    stored.write(`${storageScope} entries ${key}`, null);
  }
  for (const version of versions) stored.write(`${storageScope} texts ${version}`, null);
  marksChanged();
}

addEventListener("storage", ({ key }) => {
  if (!key?.startsWith(`${stored.PREFIX}${storageScope} `)) return;
  readStored(key.slice(stored.PREFIX.length));
  marksChanged();
});
addEventListener("beforeunload", (event) => {
  if ((isStorageFull || server.isConnected) && unsaved().length) event.preventDefault();
});
