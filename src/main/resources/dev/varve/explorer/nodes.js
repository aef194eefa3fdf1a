// The first page, which lists the project's nodes.
import { address } from "varve/address.js";
import { html } from "varve/dom.js";
import { isTest, lastRunLabel, moment, nodeLink, ownFirst, project } from "varve/project.js";
import { markdown } from "varve/text.js";
import { heading, muted, notice, table, tabs } from "varve/widgets.js";

/**
 * @param {Route} route
 * @returns {Page}
 */
export function nodesPage({ query }) {
  const chosen = query.get("type");
  const listed = project.nodes.filter((node) => !node.hidden);
  /** @param {string | null} type */
  const ofType = (type) => listed.filter((node) => (type === null ? !isTest(node) : node.type === type));
  const types = [null, ...[...new Set(listed.map((node) => node.type))].sort()];
  const nodes = ofType(chosen).sort(ownFirst);
  return {
    title: "Nodes",
    content: [
      heading(project.name, muted(`as of ${moment(project.generatedAt)}`)),
      project.overview !== "" && markdown(project.overview),
      tabs(
        types.map((type) => ({
          label: [type ?? "all but tests", " ", muted(ofType(type).length)],
          href: address([], type === null ? [] : [["type", type]]),
          current: type === chosen,
        })),
      ),
      nodes.length === 0
        ? notice("empty", "There is nothing to list.", "Add a model, and run `varve docs generate` again.")
        : table(["Name", "Type", "Last run", html("span", { class: "summary" }, "Description")], nodes, (node) => [
            nodeLink(node),
            node.type,
            lastRunLabel(node),
            html("div", { class: "summary" }, markdown(node.description.trim().split("\n\n", 1)[0] ?? "")),
          ]),
    ],
  };
}
