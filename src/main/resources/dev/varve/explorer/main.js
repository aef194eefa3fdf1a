// Shows the page that the address names.
import { currentRoute } from "varve/address.js";
import { contractsPage } from "varve/contracts.js";
import { part, replace } from "varve/dom.js";
import { historyPage } from "varve/history.js";
import { identitiesPage } from "varve/identities.js";
import { lineagePage } from "varve/lineage.js";
import { ask, isLive } from "varve/live.js";
import { nodePage } from "varve/node.js";
import { nodesPage } from "varve/nodes.js";
import { project } from "varve/project.js";
import { searchPage, setUpSearch } from "varve/search.js";
import { setUpTheme } from "varve/theme.js";
import { notice } from "varve/widgets.js";

/** @type {Map<string, (route: Route) => Page>} */
const PAGES = new Map([
  ["", nodesPage],
  ["search", searchPage],
  ["node", nodePage],
  ["lineage", lineagePage],
  ["contracts", contractsPage],
  ["history", historyPage],
  ["identities", identitiesPage],
]);

let visit = new AbortController();

function draw() {
  visit.abort();
  visit = new AbortController();
  const { title, content } = currentPage(visit.signal);
  document.title = `${title} · ${project.name}`;
  replace(part("main", HTMLElement), content);
  scrollTo(0, 0);
}

/**
 * @param {AbortSignal} signal
 * @returns {Page}
 */
function currentPage(signal) {
  try {
    const route = currentRoute(signal);
    const [name = ""] = route.parts;
    for (const link of document.querySelectorAll("header nav a")) {
      link.ariaCurrent = link.getAttribute("data-sections")?.split(" ").includes(name) ? "page" : null;
    }
    return PAGES.get(name)?.(route) ?? { title: "Not found", content: notice("empty", "No page has this address.") };
  } catch (fault) {
    return { title: "Failed", content: notice("failed", "This page could not be drawn.", String(fault)) };
  }
}

setUpTheme();
setUpSearch();
part("#project", HTMLElement).textContent = project.name;
if (isLive) {
  const result = await ask("runs", [], visit.signal);
  project.runs = "answer" in result ? result.answer : project.runs;
}
addEventListener("hashchange", draw);
draw();
