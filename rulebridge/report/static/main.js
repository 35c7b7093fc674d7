// The address names the view: #overview, #rule-en-scene?verdict=wrong, #document?name=house&at=120.

const root = document.documentElement;
const main = document.querySelector("main");
const shownView = () => document.querySelector(".view:not([hidden])");

function route() {
  const [name, rest] = location.hash.slice(1).split("?");
  const query = new URLSearchParams(rest);
  const views = all(server.isConnected ? ".view" : "#report .view");
  const view = views.find((each) => each.id === (name || "overview")) ?? byId("missing");
  const place = history.state; // on coming back, or after a reload
  for (const each of all(".view")) each.hidden = each !== view;
  const current = `#${view.id === "document" ? "documents" : view.id}`;
  for (const link of all("nav a")) link.ariaCurrent = link.hash === current ? "page" : null;
  const entry = document.querySelector("nav [aria-current]");
  if (entry) entry.closest("ul, ol").scrollLeft = entry.offsetLeft - 60; // on a narrow screen the rules stand in a row
  equip(view);
  reader = null;
  const holder = view.querySelector("[data-list]");
  // A list of links is found as it was left. That of the documents shows progress, so it is made afresh.
  if (holder && (holder.shownFor !== String(query) || view.id === "documents" || !place))
    showList(holder, query, place?.shown);
  if (view.id === "overview") sortTable(byId("precedence"), query);
  if (view.id === "edit") showEditor(query);
  if (!place) holder && query.size ? holder.scrollIntoView() : scrollTo(0, 0);
  const title = view.id === "document" ? showDocument(view, query, place) : view.dataset.title;
  if (place) scrollTo(0, place.scroll);
  if (place && holder) all(".card", holder)[place.card]?.focus({ preventScroll: true });
  document.title = joined([title, run.title], " · ").join("");
}

/** Note in the history how far the view is scrolled and unfolded, and which link is in focus. */
function rememberPlace() {
  const { anaphor, antecedent, isGold } = reader?.current ?? {};
  const holder = shownView().querySelector("[data-list]");
  const card = holder ? all(".card", holder).findIndex((card) => card.contains(document.activeElement)) : -1;
  const link = anaphor && { anaphor, antecedent, isGold };
  history.replaceState({ scroll: scrollY, shown: holder?.shown, card, link, isOpen: Boolean(reader?.opened) }, "");
}

const linkInFocus = () => document.activeElement.closest(".card, .note")?.link ?? reader?.current;

function moveAmongLinks(step) {
  const stops = all(reader ? ".row:not([hidden]) .note" : ".card, .more button", shownView());
  const at = stops.findIndex((stop) => (reader ? stop.link === reader.current : stop.contains(document.activeElement)));
  const next = at < 0 ? stops.find((stop) => stop.getBoundingClientRect().top > 0) : stops[at + step];
  if (next && reader) reader.close();
  if (next?.matches("button")) next.click();
  else next?.focus();
}

function openLinkInFocus() {
  if (reader?.current && !document.activeElement.closest(".card")) reader.open([reader.current]);
  else document.activeElement.closest(".card")?.querySelector("summary")?.click();
}

const KEYS = {
  "/": () => shownView().querySelector("input")?.focus(),
  j: () => moveAmongLinks(1),
  k: () => moveAmongLinks(-1),
  o: openLinkInFocus,
  y: () => judge(linkInFocus(), true),
  n: () => judge(linkInFocus(), false),
  u: undo,
  ...Object.fromEntries([..."123456789"].map((key, rank) => [key, () => chooseCandidate(linkInFocus(), rank)])),
};
const READING_KEYS = {
  c: () => pickEnd(linkInFocus(), "antecedent"),
  e: () => pickEnd(linkInFocus(), "anaphor"),
  a: pickNewLink,
  r: () => byId("relation").focus(),
  f: () => toggleFinished(reader.doc),
  Escape: () => reader.close(),
};

function commandFor(event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.ctrlKey || event.metaKey || event.altKey) return key === "z" && !event.altKey && !event.shiftKey && undo;
  if (key === "Enter") return event.target.matches(".note, .card") && openLinkInFocus;
  return KEYS[key] ?? (reader && READING_KEYS[key]);
}

addEventListener("keydown", (event) => {
  if (event.target.matches("input:not([type=checkbox]), select, textarea")) return;
  if (reader?.picker) return void (reader.picker.press(event) && event.preventDefault());
  const command = commandFor(event);
  if (!command) return;
  event.preventDefault();
  command();
});

byId("skip").onclick = () => main.focus();
byId("theme").onclick = () => {
  const isDark = root.style.colorScheme
    ? root.style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  stored.write("theme", (root.style.colorScheme = isDark ? "light" : "dark"));
};
addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link) return;
  if (link.hash !== location.hash) return rememberPlace();
  history.replaceState(null, ""); // a link to the present address starts its view afresh
  route();
});
// Browsers limit how often the history may be written.
for (const type of ["scroll", "focusin"]) {
  addEventListener(type, () => {
    clearTimeout(rememberPlace.timer);
    rememberPlace.timer = setTimeout(rememberPlace, 120);
  });
}
addEventListener("beforeunload", rememberPlace);
addEventListener("hashchange", () => {
  route();
  if (!shownView().contains(document.activeElement)) main.focus({ preventScroll: true });
});

/** At the start, and whenever the server has a newer report. */
function showReport() {
  reader = null;
  loadData();
  if (!server.isConnected) adoptUndatedMarks();
  marksChanged();
  route();
}

history.scrollRestoration = "manual";
root.style.colorScheme = stored.read("theme") ?? "";
root.classList.add("scripted");
server.connect();
stored.keys().forEach(readStored);
showReport();
if (server.isConnected) startWorkbench();
