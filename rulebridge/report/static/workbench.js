// The views that only `rulebridge serve` has: editing rules and word lists, trying a sentence, and `find`.

const editor = {
  name: null, // of the file that is open
  digest: null, // of the file as it was when it was read or saved
  savedText: "",
  area: byId("source"),
  isChanged: () => editor.area.value !== editor.savedText,

  async open(name) {
    if (name === this.name) return;
    if (this.isChanged() && !confirm(`Discard your changes to ${this.name}?`)) return this.show();
    try {
      this.take(name, await server.ask(`file?${new URLSearchParams({ name })}`));
    } catch (error) {
      announce(error.message);
      this.show();
    }
  },

  take(name, { text, digest, target }) {
    const { selectionStart, selectionEnd } = name === this.name ? this.area : { selectionStart: 0, selectionEnd: 0 };
    this.area.value = text;
    this.area.setSelectionRange(selectionStart, selectionEnd);
    Object.assign(this, {
      name,
      digest,
      target,
      savedText: this.area.value,
      hasConflict: false,
      since: performance.now(),
    });
    if (!byId("edit").hidden) setQuery(new URLSearchParams({ file: name }));
    this.show();
  },

  /** Show what another editor has saved, unless that would undo typing here. */
  async follow(digest, asked) {
    if (!this.name || this.isSaving || asked < this.since || digest === this.digest) return;
    const [name, file] = [this.name, await server.ask(`file?${new URLSearchParams({ name: this.name })}`)];
    if (name !== this.name || this.isSaving) return;
    if (!this.isChanged()) return this.take(name, file);
    this.hasConflict = true;
    this.show();
  },

  async save(replaces = this.digest) {
    const text = this.area.value;
    this.isSaving = true;
    try {
      const { digest, target } = await server.ask("file", { name: this.name, text, replaces });
      Object.assign(this, {
        name: target,
        target,
        digest,
        savedText: text,
        hasConflict: false,
        since: performance.now(),
      });
      setQuery(new URLSearchParams({ file: target }));
      server.wake?.();
    } catch (error) {
      if (error.status === 409) this.hasConflict = true;
      else announce(`Not saved: ${error.message}`);
    }
    this.isSaving = false;
    this.show();
  },

  async settleConflict(keepsMine) {
    const file = await server.ask(`file?${new URLSearchParams({ name: this.name })}`);
    if (keepsMine) await this.save(file.digest);
    else this.take(this.name, file);
  },

  /** The line numbers, with the errors at their lines; the list of files; and whether the text is saved. */
  show() {
    const { files, errors } = server.state;
    const atLine = Map.groupBy(
      errors.filter((error) => error.file === this.name),
      (error) => error.line,
    );
    const line = (text, at) => {
      const messages = atLine
        .get(at + 1)
        ?.map((error) => error.message)
        .join("; ");
      return h(
        messages ? "div.has-error" : "div",
        { "data-line": at + 1 },
        h("span", text || " "),
        messages && !this.isChanged() && h("em", { title: messages }, messages),
      );
    };
    fill(byId("lines"), this.area.value.split("\n").map(line));
    const listed = JSON.stringify([files, this.name]);
    if (this.listed !== listed) {
      const group = ([label, names]) =>
        h(
          "optgroup",
          { label },
          names.map((name) => h("option", { value: name }, shortName(name))),
        );
      const isListed = !this.name || Object.values(files).flat().includes(this.name);
      fill(byId("files"), Object.entries(isListed ? files : { "Not in use": [this.name], ...files }).map(group));
    }
    [this.listed, byId("files").value] = [listed, this.name];
    const settle = (label, keepsMine) => h("button", { onclick: () => this.settleConflict(keepsMine) }, label);
    const state = JSON.stringify([this.hasConflict, this.isChanged(), this.name, this.target]);
    if (this.state === state) return;
    this.state = state;
    fill(
      byId("edit-state"),
      this.hasConflict
        ? [
            h("span.unsaved", "Another editor has changed this file. "),
            settle("Load its version", false),
            " ",
            settle("Save mine over it", true),
          ]
        : [
            this.isChanged() && h("span.unsaved", "Unsaved. "),
            this.target === this.name
              ? this.name
              : `This file comes with rulebridge. Saving makes your own copy, ${this.target}.`,
          ],
    );
  },

  goToLine(line) {
    const start = this.area.value
      .split("\n")
      .slice(0, line - 1)
      .reduce((sum, text) => sum + text.length + 1, 0);
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(start, start);
    byId("lines").children[line - 1]?.scrollIntoView({ block: "center" });
  },
};

const shortName = (name) => name.split(/[\\/]/).slice(-2).join("/");

async function showEditor(query) {
  await editor.open(query.get("file") ?? editor.name ?? Object.values(server.state.files).flat()[0]);
  if (query.has("line")) editor.goToLine(Number(query.get("line")));
}

function changeList(title, { count, links }) {
  const item = ({ doc, rule, anaphor, antecedent, start_char, verdict }) => {
    const place = h("a", { href: documentAddress(doc, { at: start_char }) }, doc);
    const judged = verdict && h(verdict === run.verdicts.right ? "span.right" : "span.wrong", verdict);
    return h(
      "li",
      h("b", shortened(anaphor, 40)),
      " → ",
      shortened(antecedent, 40),
      h("small", joined([place, rule, judged], " · ")),
    );
  };
  return [
    h("h3", `${title} ${counted(count, "link")}`),
    h("ul", links.map(item), count > links.length && h("li", `… and ${number(count - links.length)} more`)),
  ];
}

/** The errors of the latest run, or what it changed. */
function showServerState(hasRun) {
  const { errors, changes, files } = server.state;
  const problems = byId("problems");
  const drawn = JSON.stringify([errors, files]);
  if (problems.drawn !== drawn) {
    const item = ({ file, line, message }) => {
      const href = `#edit?${new URLSearchParams({ file, line })}`;
      return h("li", file && [h("a", { href }, `${shortName(file)}:${line}`), ": "], message);
    };
    fill(problems, h("b", "The latest edit has errors, so the report is as it was before."), h("ul", errors.map(item)));
    Object.assign(problems, { drawn, hidden: !errors.length });
    editor.show();
  }
  if (!hasRun || !changes) return;
  const cells = ([name, ...figures]) =>
    h(
      "tr",
      h("th", name),
      figures.map((figure) => h("td", figure)),
    );
  const table = h(
    "table",
    h(
      "thead",
      h(
        "tr",
        ["", "Before", "After", "Change"].map((name) => h("th", name)),
      ),
    ),
    h("tbody", changes.scores.map(cells)),
  );
  fill(
    byId("changes"),
    h("p.meta", `After the edit to ${changes.files.join(", ")}`),
    changeList("Gained", changes.gained),
    changeList("Lost", changes.lost),
    table,
    tableButtons(table),
  );
  if (byId("edit").hidden)
    announce(
      h("a", { href: "#edit" }, `Gained ${counted(changes.gained.count, "link")}, lost ${number(changes.lost.count)}.`),
    );
}

/** Send a form's fields to the server, and show the answer or the error below it. */
function submitTo(path, form, show) {
  const output = form.nextElementSibling;
  const field = ({ name, type, value }) => [name, type === "hidden" ? Number(value) : value];
  form.onsubmit = async (event) => {
    event.preventDefault();
    output.ariaBusy = true;
    try {
      fill(output, show(await server.ask(path, Object.fromEntries(all("[name]", form).map(field)))));
    } catch (error) {
      fill(output, h("pre.notice.warning", error.message));
    }
    output.ariaBusy = false;
  };
  form.onkeydown = (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && form.requestSubmit();
}

function startWorkbench() {
  document.documentElement.classList.add("served");
  editor.area.oninput = () => editor.show();
  editor.area.onkeydown = (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    editor.save();
  };
  byId("files").onchange = (event) => editor.open(event.target.value);
  byId("save-file").onclick = () => editor.save();
  byId("new-file").onclick = () => {
    const name = prompt("A name for the new file: NAME.yaml for a rule, NAME.txt for a word list")?.trim();
    if (name) editor.open(`${name.endsWith(".txt") ? "lexicons" : "rules"}/${documents[0].language}/${name}`);
  };
  addEventListener("beforeunload", (event) => editor.isChanged() && event.preventDefault());

  const trial = document.querySelector("#try form");
  submitTo("explain", trial, ({ mentions, account }) => {
    const choice = ({ text, antecedent }, row) => {
      const onclick = () => {
        [trial.phrase.value, trial.nth.value] = [
          text,
          mentions.slice(0, row + 1).filter((other) => other.text.toLowerCase() === text.toLowerCase()).length,
        ];
        trial.requestSubmit();
      };
      return h(antecedent ? "button.linked" : "button", { onclick }, text, antecedent && ` → ${antecedent}`);
    };
    return [
      h("p.meta", "The mentions, and their links. Choose one to see what each rule made of it."),
      h("div.controls", mentions.map(choice)),
      account && h("pre.account", account),
    ];
  });
  trial.oninput = () => (trial.nth.value = 1);
  submitTo("find", document.querySelector("#find form"), ({ account }) => h("pre.account", account));
  showServerState(true);
  server.follow();
}
