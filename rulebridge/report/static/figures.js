// Tables and charts: sorting, folding, and copying them out as LaTeX, CSV and SVG.

const NUMBER = /^[-+]?\d+(\.\d+)?$/;
const LATEX = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "[": "{[}",
  "]": "{]}",
  "*": "{*}",
  "–": "--",
  "−": "$-$",
  "’": "'",
  "“": "``",
  "”": "''",
  "…": "\\dots{}",
  "→": "$\\to$",
};

/** A cell's text, its value if that is a number, and the interval beside it. */
function cellContent(cell) {
  const copy = cell.cloneNode(true);
  const interval = copy.querySelector(".interval")?.textContent.trim();
  for (const extra of all(".interval, .no-export", copy)) extra.remove();
  const text = copy.textContent.replace(/\s+/g, " ").trim();
  const plain = cell.dataset.value ?? (cell.matches("td:not(.text)") ? text.replaceAll(",", "").replace("−", "-") : "");
  return { text, interval, number: NUMBER.test(plain) ? plain : null };
}

/** All rows, also the folded ones, with as many cells in each. */
function tableContent(table) {
  const shown = (row) => [...row.cells].filter((cell) => !cell.hidden);
  return [...table.rows].map((row) =>
    shown(row).flatMap((cell) => [cellContent(cell), ...Array(cell.colSpan - 1).fill({ text: "" })]),
  );
}

/** An interval gets two columns of its own. Text that a spreadsheet would run as a formula is kept as text. */
function asCsv(table) {
  const rows = tableContent(table);
  const hasInterval = rows[0].map((_, at) => rows.some((row) => row[at]?.interval));
  const field = (text) => (/[",\n;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const fields = ({ text, number, interval }, at, isHead) => {
    const limits = isHead ? [`${text}, 95% from`, `${text}, 95% to`] : (interval || "–").split("–");
    return [number ?? (text === "–" ? "" : text.replace(/^[-=+@]/, "'$&")), ...(hasInterval[at] ? limits : [])];
  };
  return rows
    .map(
      (row, nth) =>
        `${row
          .flatMap((cell, at) => fields(cell, at, nth === 0))
          .map(field)
          .join(",")}\n`,
    )
    .join("");
}

function asLatex(table) {
  const escaped = (text) => text.replace(/[\\~^<>|[\]*–−’“”…→&%$#_{}]/g, (sign) => LATEX[sign] ?? `\\${sign}`);
  const cell = ({ text, interval }) => escaped(text) + (interval ? ` {\\scriptsize(${escaped(interval)})}` : "");
  const [head, ...body] = tableContent(table).map((row) => `    ${row.map(cell).join(" & ")} \\\\`);
  const columns = [...table.rows[0].cells]
    .filter((cell) => !cell.hidden)
    .map((cell, at) => (at && !cell.matches(".text") ? "r" : "l"));
  const caption = table.closest("figure")?.querySelector("figcaption")?.textContent.replace(/\s+/g, " ").trim();
  const tabular = [
    `  \\begin{tabular}{${columns.join("")}}`,
    "    \\toprule",
    head,
    "    \\midrule",
    ...body,
    "    \\bottomrule",
    "  \\end{tabular}",
  ];
  const lines = [
    "% Needs \\usepackage{booktabs}",
    "\\begin{table}",
    "  \\centering",
    ...tabular,
    caption && `  \\caption{${escaped(caption)}}`,
    "\\end{table}",
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}

/** Where the browser refuses the clipboard, the text comes as a file. */
async function copyTable(text, format, fileName) {
  try {
    await navigator.clipboard.writeText(text);
    announce(`Copied as ${format}.`);
  } catch {
    download(fileName, "text/plain", text);
  }
}

function tableButtons(table) {
  const button = (format, suffix, write) =>
    h(
      "button.quiet",
      { onclick: () => copyTable(write(table), format, `${table.id || "table"}.${suffix}`) },
      `Copy ${format}`,
    );
  return h("span.exports", button("LaTeX", "tex", asLatex), button("CSV", "csv", asCsv));
}

/** A chart that stands alone: in the light colours, with its styles in it, its name above and its key below. */
function asSvg(chart) {
  const [copy, { style }] = [chart.cloneNode(true), document.documentElement];
  const [theme, copies] = [style.colorScheme, all("*", copy)];
  const { width, height } = chart.viewBox.baseVal;
  const series = all("[data-name]", chart);
  const add = (tag, attributes, text = "") => {
    const element = copy.appendChild(document.createElementNS(chart.namespaceURI, tag));
    for (const attribute of Object.entries(attributes)) element.setAttribute(...attribute);
    element.textContent = text;
  };
  const look = (element) =>
    Object.fromEntries(
      ["fill", "stroke", "stroke-width", "stroke-dasharray", "display"].map((name) => [
        name,
        getComputedStyle(element).getPropertyValue(name),
      ]),
    );
  style.colorScheme = "light";
  all("*", chart).forEach((element, at) =>
    Object.entries(look(element)).forEach((attribute) => copies[at].setAttribute(...attribute)),
  );
  add("text", { x: 4, y: -4, "font-weight": "bold" }, chart.ariaLabel);
  series.forEach((each, at) => {
    add("path", { d: `M46 ${height + 14 * at + 6}h22`, ...look(each.querySelector("polyline")) });
    add("text", { x: 74, y: height + 14 * at + 10 }, each.dataset.name);
  });
  style.colorScheme = theme;
  const [across, down] = [Math.max(width, 7 * chart.ariaLabel.length), height + 22 + 14 * series.length];
  const frame = {
    viewBox: `0 -18 ${across} ${down}`,
    width: across,
    height: down,
    "font-family": "sans-serif",
    "font-size": 10.5,
  };
  for (const attribute of Object.entries(frame)) copy.setAttribute(...attribute);
  return new XMLSerializer().serializeToString(copy);
}

function chartButton(chart) {
  const name = `${chart.ariaLabel.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}.svg`;
  return h(
    "span.exports",
    h("button.quiet", { onclick: () => download(name, "image/svg+xml", asSvg(chart)) }, "Save SVG"),
  );
}

/** A long table or listing shows its first lines on the screen, and a button for the rest. */
function fold(element) {
  const lines = [...(element.tBodies?.[0]?.rows ?? element.children)];
  const rest = lines.slice(Number(element.dataset.fold));
  if (rest.length < 3) return;
  const onclick = () => {
    for (const line of rest) line.classList.toggle("folded");
    button.textContent = rest[0].matches(".folded") ? `Show all ${lines.length} lines` : "Show fewer";
  };
  const button = h("button.quiet.unfold", { onclick });
  element.after(button);
  onclick();
}

/** Sort by the column that the address names: the highest figure first, or after a minus the lowest. */
function sortTable(table, query) {
  const heads = [...table.tHead.rows[0].cells];
  const [, minus, name] = (query.get("sort") ?? "-order").match(/^(-?)(.*)/);
  const column = Math.max(
    0,
    heads.findIndex((head) => head.dataset.sort === name),
  );
  const value = (row) => Number(cellContent(row.cells[column]).number ?? NaN);
  const rows = [...table.tBodies[0].rows].sort(
    (one, other) => one.cells[0].dataset.place - other.cells[0].dataset.place,
  );
  if (column)
    rows.sort(
      (one, other) => isNaN(value(one)) - isNaN(value(other)) || (minus ? 1 : -1) * (value(one) - value(other)) || 0,
    );
  else if (!minus) rows.reverse();
  table.tBodies[0].append(...rows);
  heads.forEach((head, at) => {
    head.ariaSort = at !== column ? null : minus ? "ascending" : "descending";
    head.querySelector("button").onclick = () => {
      const isLowestFirst = at === column ? !minus : at === 0;
      query.set("sort", `${isLowestFirst ? "-" : ""}${head.dataset.sort}`);
      setQuery(query);
      sortTable(table, query);
    };
  });
}

function colourYaml(line) {
  const [, indent, key = "", rest, comment = ""] = line.textContent.match(
    /^([\s-]*)(\w[\w. -]*:(?=\s|$))?(.*?)((?<!\S)#.*)?$/s,
  );
  fill(line, indent, h("span.yaml-key", key), rest, h("span.yaml-comment", comment));
}

/** Add what needs a script to the tables and charts of a view, when it is first shown. */
function equip(view) {
  if (view.isEquipped) return;
  view.isEquipped = true;
  all(".source pre > span", view).forEach(colourYaml);
  all("[data-fold]", view).forEach(fold);
  for (const table of all("figure table", view)) table.closest("figure").append(tableButtons(table));
  for (const chart of all(".chart", view)) chart.after(chartButton(chart));
}
