// What feeds a node and what it feeds. Tests count toward their node's box, and have none of their own.
import { address } from "varve/address.js";
import { diagram } from "varve/diagram.js";
import { html } from "varve/dom.js";
import { childrenOf, isTest, lastRun, nodeWithId, ownFirst, parentsOf, project, unknownNode } from "varve/project.js";
import { count, heading, linkButton, muted, notice, tabs, tone } from "varve/widgets.js";

const MOST_BOXES = 80;
const DEPTHS = ["1", "2", "3", "all"];

/** @param {ProjectNode} node */
const isDrawn = (node) => !isTest(node) && !node.hidden && node.type !== "operation";

/**
 * @param {Route} route
 * @returns {Page}
 */
export function lineagePage({ parts: [, id], query }) {
  const all = project.nodes.filter(isDrawn);
  if (id) {
    const focus = nodeWithId(id);
    return focus ? around(focus, query.get("depth") ?? "2", all.length <= MOST_BOXES) : unknownNode(id);
  }
  const [first] = all.sort(ownFirst);
  if (!first) {
    return { title: "Lineage", content: notice("empty", "The project has no models, seeds or sources yet.") };
  }
  if (all.length > MOST_BOXES) {
    return around(first, "2", false);
  }
  return {
    title: "Lineage",
    content: [heading("Lineage", muted("Choose a node to focus on it.")), picture(new Set(all), null)],
  };
}

/**
 * @param {ProjectNode} focus
 * @param {string} depth
 * @param {boolean} wholeFits
 * @returns {Page}
 */
function around(focus, depth, wholeFits) {
  const { shown, isCut } = neighbourhood(focus, Number(depth) || Number.POSITIVE_INFINITY);
  const choices = DEPTHS.map((each) => ({
    label: each === "all" ? "All steps" : count(Number(each), "step"),
    href: address(["lineage", focus.id], [["depth", each]]),
    current: each === depth,
  }));
  return {
    title: `Lineage of ${focus.name}`,
    content: [
      heading(
        `Lineage of ${focus.name}`,
        linkButton(address(["node", focus.id]), "Open the node"),
        wholeFits && linkButton(address(["lineage"]), "Whole project"),
      ),
      tabs(choices),
      picture(shown, focus),
      isCut && html("p", { class: "muted" }, `Only the nearest ${MOST_BOXES} are drawn. Choose one to go on from it.`),
    ],
  };
}

/**
 * The nearest ancestors and descendants.
 *
 * @param {ProjectNode} focus
 * @param {number} depth
 */
function neighbourhood(focus, depth) {
  const shown = new Set([focus]);
  const queue = [parentsOf, childrenOf].map((next) => ({ node: focus, next, steps: 0 }));
  for (const { node, next, steps } of queue) {
    for (const other of steps < depth ? next(node) : []) {
      if (isDrawn(other) && !shown.has(other)) {
        if (shown.size === MOST_BOXES) {
          return { shown, isCut: true };
        }
        shown.add(other);
        queue.push({ node: other, next, steps: steps + 1 });
      }
    }
  }
  return { shown, isCut: false };
}

/**
 * @param {Set<ProjectNode>} shown
 * @param {ProjectNode | null} focus
 */
function picture(shown, focus) {
  const arrows = [...shown].flatMap((node) =>
    parentsOf(node)
      .filter((parent) => shown.has(parent))
      .map((parent) => ({ from: parent.id, to: node.id })),
  );
  const boxes = [...shown].map((node) => box(node, node === focus));
  return html("div", { class: "tall" }, diagram("Lineage", boxes, arrows));
}

/**
 * @param {ProjectNode} node
 * @param {boolean} focus
 */
function box(node, focus) {
  const run = lastRun(node);
  const failing = childrenOf(node).filter((child) => isTest(child) && tone(lastRun(child)?.status ?? "") === "bad");
  const caption = [node.type, run?.status, run?.took, failing.length > 0 && `${count(failing.length, "test")} failed`];
  return {
    id: node.id,
    title: node.name,
    caption: caption.filter(Boolean).join(" · "),
    tone: failing.length > 0 ? "bad" : tone(run?.status ?? ""),
    tip: run ? `${node.id}\nLast run ${run.at}` : node.id,
    href: address([focus ? "node" : "lineage", node.id]),
    focus,
  };
}
