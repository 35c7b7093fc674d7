// Under `rulebridge serve`: saving corrections, and following the server's runs. In a file, none of this is used.

const POLL = 250; // milliseconds

const server = {
  token: new URLSearchParams(location.search).get("token"),
  isConnected: false,
  state: null,
  shown: null, // the revisions of the rules and of the judgements that the page was made from
  isStale: false, // the page's figures do not include its own latest corrections
  failure: "",

  async call(path, body) {
    const headers = { Authorization: `Bearer ${this.token}`, "Content-Type": "application/json" };
    const request = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers };
    const response = await fetch(path, request).catch(() => Promise.reject(Error("the server does not answer")));
    if (!response.ok) throw Object.assign(Error(await response.text()), { status: response.status });
    return response;
  },

  async ask(path, body) {
    return (await this.call(path, body)).json();
  },

  /** A served page ends with the server's state. */
  connect() {
    if (!byId("server-state")) return;
    this.state = this.shown = JSON.parse(byId("server-state").textContent);
    this.isConnected = true;
    storageScope = `serve ${this.state.scope}`;
  },

  /** One request at a time, so that the lines reach the file in their order. Until then the browser keeps them. */
  async saveMarks() {
    const entries = [...own.entries].filter(([, entry]) => !entry.isSaved && pending.includes(entry));
    if (this.isSaving || !entries.length) return;
    this.isSaving = true;
    try {
      const { before, after } = await this.ask("marks", { lines: withTexts(entries.map(([, entry]) => entry)) });
      if (this.shown.marks === before) this.shown = { ...this.shown, marks: after };
      for (const [key, entry] of entries) {
        entry.isSaved = true;
        if (stored.read(`${storageScope} entries ${key}`)?.line.time === entry.line.time)
          stored.write(`${storageScope} entries ${key}`, null);
      }
      Object.assign(this, { failure: "", isStale: true });
    } catch (error) {
      this.failure = error.message;
    }
    Object.assign(this, { isSaving: false, lastSaved: performance.now() });
    marksChanged();
    if (!this.failure) return this.saveMarks();
  },

  /** Replace the report by the server's latest, and stay in the same place. */
  async reload() {
    const inFile = [...own.entries].filter(([, entry]) => entry.isSaved);
    this.isStale = false;
    const page = new DOMParser().parseFromString(await (await this.call(".")).text(), "text/html");
    rememberPlace();
    for (const id of ["views", "report", "run-data", "document-data"]) byId(id).replaceWith(page.getElementById(id));
    for (const [key, entry] of inFile) if (own.entries.get(key) === entry) own.entries.delete(key);
    this.shown = JSON.parse(page.getElementById("server-state").textContent);
    showReport();
  },

  async follow() {
    try {
      const asked = performance.now();
      const state = await this.ask(`state?${new URLSearchParams({ file: editor.name ?? "" })}`);
      const hasRun = state.revision !== this.state.revision;
      this.state = state;
      showServerState(hasRun);
      await editor.follow(state.file, asked);
      await this.saveMarks();
      const isMarkedElsewhere = state.marks !== this.shown.marks && !this.isSaving && !(this.lastSaved > asked);
      const isOutdated =
        state.revision !== this.shown.revision ||
        isMarkedElsewhere ||
        (this.isStale && !document.activeElement.closest(".card") && !reader);
      const isBusy = reader?.picker || document.activeElement.matches("#report input");
      if (isOutdated && !isBusy && !state.errors.length) await this.reload();
    } catch (error) {
      fill(byId("problems"), `Not up to date: ${error.message}.`).hidden = false;
      byId("problems").drawn = null;
    }
    await new Promise((wake) => setTimeout((this.wake = wake), POLL));
    this.follow();
  },
};
