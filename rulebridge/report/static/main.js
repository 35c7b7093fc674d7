// The address names the view: #overview, #rule-en-3?winner=en-1, #document?number=0&at=120.

function route() {
  const [name, rest] = location.hash.slice(1).split("?");
  const query = new URLSearchParams(rest);
  const views = all(".view");
  const view = views.find((each) => each.id === name) ?? views[0];
  for (const each of views) each.hidden = each !== view;
  const current = `#${view.id === "document" ? "documents" : view.id}`;
  for (const link of all("nav a")) link.ariaCurrent = link.hash === current ? "page" : null;
  const holder = view.querySelector("[data-list]");
  // Coming back to a list finds it as it was left.
  if (holder && holder.shownFor !== String(query)) showList(holder, query);
  for (const source of all("pre:not(:has(span))", view)) colourYaml(source);
  const left = history.state?.scroll;
  if (left === undefined && holder && query.size) holder.scrollIntoView();
  else scrollTo(0, left ?? 0);
  if (view.id === "document") showDocument(view, query);
}

function colourYaml(source) {
  const line = (text) => {
    const [, indent, key = "", rest, comment = ""] = text.match(/^([\s-]*)([\w. -]+:(?=\s|$))?(.*?)((?:^|(?<=\s))#.*)?$/s);
    return [indent, h("span.yaml-key", key), rest, h("span.yaml-comment", comment), "\n"];
  };
  fill(source, source.textContent.split("\n").map(line));
}

function moveAmongCards(step) {
  const cards = all(".view:not([hidden]) :is(.card, .note, .more)").filter((card) => !card.closest(".opened"));
  const at = cards.findIndex((card) => card.contains(document.activeElement));
  const next = at < 0 ? cards.find((card) => card.getBoundingClientRect().top > 0) : cards[at + step];
  if (next?.matches(".more")) next.click();
  else next?.focus();
}

function pressInCard(selector) {
  const card = document.activeElement.closest(".card") ?? document.activeElement.closest(".row");
  card?.querySelector(selector)?.click();
}

const KEYS = {
  "/": () => document.querySelector(".view:not([hidden]) input")?.focus(),
  j: () => moveAmongCards(1),
  k: () => moveAmongCards(-1),
  o: () => pressInCard("summary"),
  y: () => pressInCard(".judge .right"),
  n: () => pressInCard(".judge .wrong"),
};

addEventListener("keydown", (event) => {
  if (event.target.matches("input, select") || event.ctrlKey || event.metaKey || event.altKey || !KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key]();
});

const root = document.documentElement;
const main = document.querySelector("main");
document.getElementById("skip").onclick = () => main.focus();
document.getElementById("theme").onclick = () => {
  const isDark = root.style.colorScheme ? root.style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  stored.write("theme", (root.style.colorScheme = isDark ? "light" : "dark"));
};
addEventListener("click", (event) => event.target.closest("a[href^='#']") && history.replaceState({ scroll: scrollY }, ""));
addEventListener("hashchange", () => {
  route();
  main.focus({ preventScroll: true });
});

history.scrollRestoration = "manual";
root.style.colorScheme = stored.read("theme") ?? "";
root.classList.add("scripted");
route();
showMarks();
