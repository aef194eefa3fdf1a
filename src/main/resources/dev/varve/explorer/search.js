// Search over names, columns and descriptions, from the keyboard.
import { address, redraw } from "varve/address.js";
import { html, part } from "varve/dom.js";
import { isTest, ownFirst, project } from "varve/project.js";
import { badge, count, heading, muted, notice } from "varve/widgets.js";

const SHOWN = 50;
const CONTEXT = 50;
const LONGEST_EXCERPT = 300;
const field = part("#search", HTMLInputElement);

/** @type {ReturnType<typeof searchable>[] | undefined} */
let index;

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
  index ??= project.nodes
    .filter((node) => !node.hidden)
    .sort(ownFirst)
    .map(searchable);
  const found = index.flatMap((entry) => match(entry, words) ?? []).sort((one, other) => one.rank - other.rank);
  const results = found
    .slice(0, SHOWN)
    .map(({ node, found: { shown }, word }, place) =>
      html(
        "a",
        { href: address(["node", node.id]), "aria-current": place === 0 },
        html("strong", {}, marking(node.name, words)),
        badge(node.type),
        muted(marking(excerpt(shown, word), words)),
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
 * What can be searched in a node, from the most telling. `words` is in lower case, and `shown` explains a match.
 *
 * @param {ProjectNode} node
 */
function searchable(node) {
  const fields = [
    { rank: 1, words: node.name, shown: node.description },
    ...node.columns.map(({ name }) => ({ rank: 2, words: name, shown: `column ${name}` })),
    { rank: 3, words: node.description, shown: node.description },
    ...node.columns.map(({ name, description }) => ({ rank: 3, words: description, shown: `${name}: ${description}` })),
  ];
  return { node, fields: fields.map((each) => ({ ...each, words: each.words.toLowerCase() })) };
}

/**
 * A node matches if it has every word, and as well as its worst word does. A lower rank is better.
 *
 * @param {ReturnType<typeof searchable>} entry
 * @param {string[]} words
 */
function match({ node, fields }, words) {
  let worst = null;
  for (const word of words) {
    const found = fields.find((each) => each.words.includes(word));
    if (!found) {
      return null;
    }
    worst = worst && worst.found.rank >= found.rank ? worst : { found, word };
  }
  const isExact = fields[0]?.words === words.join(" ");
  return worst && { ...worst, node, rank: (isExact ? 0 : worst.found.rank) + (isTest(node) ? 4 : 0) };
}

/**
 * @param {string} text
 * @param {string} word
 */
function excerpt(text, word) {
  const start = Math.max(0, text.toLowerCase().indexOf(word) - CONTEXT);
  return (start > 0 ? "…" : "") + text.slice(start, start + LONGEST_EXCERPT);
}

/**
 * @param {string} text
 * @param {string[]} words
 */
function marking(text, words) {
  const pattern = new RegExp(`(${words.map((word) => word.replace(/[^\p{L}\p{N}_]/gu, "\\$&")).join("|")})`, "i");
  return text.split(pattern).map((piece, place) => (place % 2 === 1 ? html("mark", {}, piece) : piece));
}
