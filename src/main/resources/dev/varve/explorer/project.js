// The project, as the page carries it.
import { address } from "varve/address.js";
import { html, part } from "varve/dom.js";
import { badge, muted, notice } from "varve/widgets.js";

/** @type {Outline} */
export const project = JSON.parse(part("#outline", HTMLScriptElement).text);

const byId = new Map(project.nodes.map((node) => [node.id, node]));

/** @type {Map<ProjectNode, ProjectNode[]>} */
const childrenByNode = new Map(project.nodes.map((node) => [node, []]));
for (const node of project.nodes) {
  for (const parent of parentsOf(node)) {
    childrenByNode.get(parent)?.push(node);
  }
}

/** @type {Details[] | undefined} */
let details;

/** @param {string | undefined} id */
export function nodeWithId(id) {
  return byId.get(id ?? "");
}

/** @param {ProjectNode} node */
export function parentsOf(node) {
  return node.parents.flatMap((place) => project.nodes[place] ?? []);
}

/** @param {ProjectNode} node */
export function childrenOf(node) {
  return childrenByNode.get(node) ?? [];
}

/**
 * @param {ProjectNode} node
 * @returns {Details}
 */
export function detailsOf(node) {
  details ??= JSON.parse(part("#details", HTMLScriptElement).text);
  return details?.[project.nodes.indexOf(node)] ?? { facts: [], code: "", compiled: "" };
}

/** @param {ProjectNode} node */
export function isTest(node) {
  return node.type === "test" || node.type === "unit test";
}

/**
 * Orders the project's own before those of packages.
 *
 * @param {{package: string, name: string}} one
 * @param {{package: string, name: string}} other
 */
export function ownFirst(one, other) {
  const own = Number(other.package === project.name) - Number(one.package === project.name);
  return own || Number(one.name > other.name) - Number(one.name < other.name);
}

/** @param {ProjectNode} node */
export function nodeLink(node) {
  return html("a", { href: address(["node", node.id]) }, node.name);
}

/** @param {string | undefined} id */
export function unknownNode(id) {
  return {
    title: "Not found",
    content: notice("empty", `The project has no ${id}.`, "It may have been renamed. Press `/` to search."),
  };
}

/** @param {ProjectNode} node */
export function lastRun(node) {
  const run = project.runs[node.id];
  if (!run) {
    return null;
  }
  const [status, millis, finishedAt] = run;
  return { status, took: millis < 1000 ? `${millis} ms` : `${(millis / 1000).toFixed(1)} s`, at: moment(finishedAt) };
}

/** @param {ProjectNode} node */
export function lastRunLabel(node) {
  const run = lastRun(node);
  return run && html("span", { class: "together", title: run.at }, badge(run.status), " ", muted(run.took));
}

/** @param {number} millis since 1970 */
export function moment(millis) {
  return `${new Date(millis).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
