// One node: its description, columns, tests and SQL.
import { address } from "varve/address.js";
import { html } from "varve/dom.js";
import {
  childrenOf,
  detailsOf,
  isTest,
  lastRun,
  lastRunLabel,
  nodeLink,
  nodeWithId,
  parentsOf,
  project,
  unknownNode,
} from "varve/project.js";
import { markdown, sql } from "varve/text.js";
import { badge, facts, heading, linkButton, muted, notice, section, table, tone } from "varve/widgets.js";

/**
 * @param {Route} route
 * @returns {Page}
 */
export function nodePage({ parts: [, id] }) {
  const node = nodeWithId(id);
  if (!node) {
    return unknownNode(id);
  }
  const details = detailsOf(node);
  const run = lastRun(node);
  const tests = childrenOf(node).filter(isTest);
  const readers = childrenOf(node).filter((child) => !isTest(child));
  const family = project.contracts.find(({ versions }) => versions.some((version) => version.id === node.id));
  return {
    title: node.name,
    content: [
      heading(
        node.name,
        badge(node.type),
        linkButton(address(["lineage", node.id]), "Lineage"),
        family && linkButton(address(["contracts", family.id]), "Contract"),
        node.type === "snapshot" && linkButton(address(["history", node.id]), "History"),
      ),
      node.description ? markdown(node.description) : html("p", { class: "muted" }, "No description."),
      facts([["Last run", run ? [lastRunLabel(node), " ", muted(run.at)] : muted("None")], ...details.facts]),
      node.columns.length > 0 && section("Columns", columns(node, tests)),
      tests.length > 0 &&
        section(
          "Tests",
          table(["Test", "Last run"], tests, (test) => [nodeLink(test), lastRunLabel(test)]),
        ),
      html("div", { class: "beside" }, relatives("Reads", parentsOf(node)), relatives("Read by", readers)),
      details.code !== "" && [section("Source", sql(details.code)), section("Compiled SQL", compiled(details))],
    ],
  };
}

/**
 * @param {ProjectNode} node
 * @param {ProjectNode[]} tests
 */
function columns(node, tests) {
  const own = tests.filter(({ use }) => use && (use.node ?? node.id) === node.id);
  return table(["Column", "Type", "Description", "Tests"], node.columns, ({ name, type, description }) => [
    html("span", { class: "value" }, name),
    muted(type.toLowerCase()),
    markdown(description),
    own
      .filter(({ use }) => use?.column?.replaceAll('"', "").toLowerCase() === name.toLowerCase())
      .map((test) => {
        const look = `badge ${tone(lastRun(test)?.status ?? "")}`;
        return [html("a", { class: look, href: address(["node", test.id]) }, test.use?.test), " "];
      }),
  ]);
}

/**
 * @param {string} title
 * @param {ProjectNode[]} nodes
 */
function relatives(title, nodes) {
  return (
    nodes.length > 0 &&
    section(
      title,
      table(["Name", "Type"], nodes, (node) => [nodeLink(node), node.type]),
    )
  );
}

/** @param {Details} details */
function compiled(details) {
  return details.compiled
    ? sql(details.compiled)
    : notice("empty", "This node was not compiled.", "`varve docs generate` compiles the nodes that it selects.");
}
