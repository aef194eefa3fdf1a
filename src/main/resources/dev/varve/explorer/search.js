// Search over names, columns and descriptions, from the keyboard.
import { address, redraw } from "varve/address.js";
import { html, part } from "varve/dom.js";
import { isTest, ownFirst, project } from "varve/project.js";
import { badge, count, heading, muted, notice } from "varve/widgets.js";

const SHOWN = 50;
const CONTEXT = 50;
const field = part("#search", HTMLInputElement);

export function setUpSearch() {
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if ((event.key === "/" && !isTyping) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
      event.preventDefault();
      field.focus();
      field.select();
    }
  });
  field.addEventListener("input", () => {
    // A whole search is one step of the browser's history.
    const step = location.hash.startsWith("#/search") ? "replaceState" : "pushState";
    history[step](null, "", address(["search"], [["q", field.value]]));
    redraw();
  });
  field.addEventListener("keydown", moveAmongResults);
}

/** @param {KeyboardEvent} event */
function moveAmongResults(event) {
  const links = [...document.querySelectorAll(".results a")];
  const place = links.findIndex((link) => link.hasAttribute("aria-current"));
  const current = links[place];
  if (event.key === "Escape") {
    event.preventDefault();
    field.blur();
  } else if (event.key === "Enter" && current instanceof HTMLElement) {
    field.blur();
    current.click();
  } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    const next = links.at((place + (event.key === "ArrowDown" ? 1 : -1)) % links.length);
    current?.removeAttribute("aria-current");
    next?.setAttribute("aria-current", "true");
    next?.scrollIntoView({ block: "nearest" });
  }
}

/**
 * @param {Route} route
 * @returns {Page}
 */
export function searchPage({ query }) {
  const asked = query.get("q") ?? "";
  field.value = asked;
  const words = asked.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) {
    return {
      title: "Search",
      content: notice("empty", "Type to search names, columns and descriptions.", "`↑` and `↓` choose, `Enter` opens."),
    };
  }
  const found = project.nodes
    .flatMap((node) => (node.hidden ? [] : (match(node, words) ?? [])))
    .sort((one, other) => one.rank - other.rank || ownFirst(one.node, other.node));
  const results = found
    .slice(0, SHOWN)
    .map(({ node, excerpt }, place) =>
      html(
        "a",
        { href: address(["node", node.id]), "aria-current": place === 0 },
        html("strong", {}, marking(node.name, words)),
        badge(node.type),
        muted(marking(excerpt, words)),
      ),
    );
  const size = count(found.length, "result") + (found.length > SHOWN ? `, of which the best ${SHOWN} are shown` : "");
  return {
    title: "Search",
    content: [
      heading("Search", muted(size)),
      found.length === 0 ? notice("empty", `Nothing matches “${asked}”.`) : html("div", { class: "results" }, results),
    ],
  };
}

/**
 * A lower rank is a better match.
 *
 * @param {ProjectNode} node
 * @param {string[]} words
 */
function match(node, words) {
  const texts = [
    node.name,
    ...node.columns.map((column) => `column ${column.name}`),
    node.description,
    ...node.columns.map((column) => `${column.name}: ${column.description}`),
  ];
  const lower = [node.name, ...node.columns.map((column) => column.name), ...texts.slice(node.columns.length + 1)].map(
    (text) => text.toLowerCase(),
  );
  const places = words.map((word) => lower.findIndex((text) => text.includes(word)));
  if (places.includes(-1)) {
    return null;
  }
  const worst = Math.max(...places);
  const inName = lower[0] === words.join(" ") ? 0 : 1;
  const rank = worst === 0 ? inName : worst <= node.columns.length ? 2 : 3;
  const text = (worst === 0 ? node.description : texts[worst]) ?? "";
  const start = Math.max(0, text.toLowerCase().indexOf(words[places.indexOf(worst)] ?? "") - CONTEXT);
  return {
    node,
    rank: rank + (isTest(node) ? 4 : 0),
    excerpt: (start > 0 ? "…" : "") + text.slice(start, start + 300),
  };
}

/**
 * @param {string} text
 * @param {string[]} words
 */
function marking(text, words) {
  const pattern = new RegExp(`(${words.map((word) => word.replace(/[^\p{L}\p{N}_]/gu, "\\$&")).join("|")})`, "i");
  return text.split(pattern).map((piece, index) => (index % 2 === 1 ? html("mark", {}, piece) : piece));
}
