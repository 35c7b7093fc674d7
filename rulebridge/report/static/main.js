// The address names the view: #overview, #rule-en-3?winner=en-1, #document?number=0&at=120.

function route() {
  const [name, rest] = location.hash.slice(1).split("?");
  const query = new URLSearchParams(rest);
  const views = all(".view");
  const view = views.find((each) => each.id === name) ?? views[0];
  for (const each of views) each.hidden = each !== view;
  const current = `#${view.id === "document" ? "documents" : view.id}`;
  for (const link of all("nav a")) link.ariaCurrent = link.hash === current ? "page" : null;
  const entry = document.querySelector("nav [aria-current]");
  entry.closest("ul, ol").scrollLeft = entry.offsetLeft - 60; // on a narrow screen the rules stand in a row
  const holder = view.querySelector("[data-list]");
  // Coming back to a list finds it as it was left.
  if (holder && holder.shownFor !== String(query)) showList(holder, query);
  const left = history.state?.scroll;
  if (left === undefined && holder && query.size) holder.scrollIntoView();
  else scrollTo(0, left ?? 0);
  if (view.id === "document") showDocument(view, query);
}

function colourYaml(line) {
  const [, indent, key = "", rest, comment = ""] = line.textContent.match(
    /^([\s-]*)(\w[\w. -]*:(?=\s|$))?(.*?)((?<!\S)#.*)?$/s,
  );
  fill(line, indent, h("span.yaml-key", key), rest, h("span.yaml-comment", comment));
}

/** A long table or listing shows its first lines, and a button for the rest. */
function fold(element) {
  const lines = [...(element.tBodies?.[0]?.rows ?? element.children)];
  const rest = lines.slice(Number(element.dataset.fold));
  if (rest.length < 3) return;
  const hide = (isHidden) => rest.forEach((line) => (line.hidden = isHidden));
  const onclick = () => {
    hide(!rest[0].hidden);
    button.textContent = rest[0].hidden ? `Show all ${lines.length} lines` : "Show fewer";
  };
  const button = h("button.quiet.unfold", { onclick });
  element.after(button);
  onclick();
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
  if (event.target.matches("input, select") || event.ctrlKey || event.metaKey || event.altKey || !KEYS[event.key])
    return;
  event.preventDefault();
  KEYS[event.key]();
});

const root = document.documentElement;
const main = document.querySelector("main");
document.getElementById("skip").onclick = () => main.focus();
document.getElementById("theme").onclick = () => {
  const isDark = root.style.colorScheme
    ? root.style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  stored.write("theme", (root.style.colorScheme = isDark ? "light" : "dark"));
};
addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link) return;
  // Note the place, for the way back. A link to the present address starts its view afresh.
  history.replaceState(link.hash === location.hash ? null : { scroll: scrollY }, "");
  if (link.hash === location.hash) route();
});
addEventListener("hashchange", () => {
  route();
  main.focus({ preventScroll: true });
});

history.scrollRestoration = "manual";
root.style.colorScheme = stored.read("theme") ?? "";
root.classList.add("scripted");
all("pre > span").forEach(colourYaml);
all("[data-fold]").forEach(fold);
route();
showMarks();
