// Helpers for building the page. The scripts are joined into one module, in the order that page.py lists them.
// Text enters the page only as text nodes, so nothing in a corpus or a rule can become markup.

/** An element: `h("p.note", {title: "..."}, child, ...)`. Empty children and attributes are left out. */
function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  return fill(element, children);
}

function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (child != null && child !== false) element.append(child);
  return element;
}

/** A disclosure whose content is made when it is first opened. */
function lazyDetails(summary, content) {
  const details = h("details", h("summary", summary));
  details.addEventListener("toggle", () => details.append(h("div", content())), { once: true });
  return details;
}

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const number = (value) => value.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : /(s|ch)$/.test(noun) ? "es" : "s"}`;
const joined = (parts, between) => parts.filter(Boolean).flatMap((part, at) => (at ? [between, part] : [part]));
const shortened = (text, most = 70) => (text.length > most ? `${text.slice(0, most).replace(/\s+\S*$/, "")} …` : text);

/** Say briefly what just happened, also to a screen reader. */
function announce(...message) {
  clearTimeout(announce.timer);
  fill(byId("message"), message);
  announce.timer = setTimeout(() => fill(byId("message")), 6000);
}

function download(name, type, content) {
  h("a", { href: URL.createObjectURL(new Blob([content], { type })), download: name }).click();
}

/** Put a view's filters into the address, without adding a step to the history. */
function setQuery(query) {
  history.replaceState(
    history.state,
    "",
    `${location.hash.split("?")[0] || "#overview"}${query.size ? `?${query}` : ""}`,
  );
}

/** The browser's storage. Where it is switched off or full, `write` returns false. */
const stored = {
  PREFIX: "rulebridge ",
  keys() {
    try {
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(this.PREFIX));
      return ours.map((key) => key.slice(this.PREFIX.length));
    } catch {
      return [];
    }
  },
  read(key) {
    try {
      return JSON.parse(localStorage.getItem(this.PREFIX + key));
    } catch {
      return null;
    }
  },
  write(key, value) {
    try {
      if (value === null) localStorage.removeItem(this.PREFIX + key);
      else localStorage.setItem(this.PREFIX + key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
};
