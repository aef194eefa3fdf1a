// A snapshot's live pages.
import { address, go } from "varve/address.js";
import { html } from "varve/dom.js";
import { growth } from "varve/growth.js";
import { answered } from "varve/live.js";
import { lastRunLabel, nodeWithId, ownFirst, project, unknownNode } from "varve/project.js";
import { markdown } from "varve/text.js";
import { records } from "varve/timeline.js";
import { cell, count, facts, form, heading, linkButton, notice, table, tabs, withCommands } from "varve/widgets.js";

const VIEWS = [
  { path: "records", label: "Records", show: records },
  { path: "as-of", label: "As of", show: asOf },
  { path: "growth", label: "Growth", show: growth },
  { path: "check", label: "Check", show: findings },
];

/**
 * @param {Route} route
 * @returns {Page}
 */
export function historyPage(route) {
  const [, id, path = "records"] = route.parts;
  if (!id) {
    return { title: "History", content: [heading("History"), snapshots()] };
  }
  const snapshot = nodeWithId(id);
  const view = VIEWS.find((each) => each.path === path);
  if (snapshot?.type !== "snapshot" || !view) {
    return unknownNode(route.parts.slice(1).join("/"));
  }
  return {
    title: `History of ${snapshot.name}`,
    content: [
      heading(`History of ${snapshot.name}`, linkButton(address(["node", id]), "Open the node")),
      tabs(
        VIEWS.map((each) => ({ label: each.label, href: address(["history", id, each.path]), current: each === view })),
      ),
      view.show(snapshot, [["snapshot", id.replace(/^snapshot\./, "")]], route),
    ],
  };
}

function snapshots() {
  const all = project.nodes.filter((node) => node.type === "snapshot").sort(ownFirst);
  return all.length === 0
    ? notice(
        "empty",
        "The project has no snapshots.",
        "A snapshot keeps every state that a source's rows have been in.",
      )
    : table(["Snapshot", "Last run", "Description"], all, (node) => [
        html("a", { href: address(["history", node.id]) }, node.name),
        lastRunLabel(node),
        markdown(node.description),
      ]);
}

/**
 * @param {ProjectNode} snapshot
 * @param {[string, string][]} subject
 * @param {Route} route
 */
function asOf(snapshot, subject, { query, signal }) {
  const asked = query.get("time");
  const input = html("input", { name: "time", value: asked, placeholder: "2025-03-01 09:30" });
  /** @param {string} time */
  const at = (time) => address(["history", snapshot.id, "as-of"], time ? [["time", time]] : []);
  return [
    form([["Instant", input]], "Show", () => go(at(input.value))),
    answered("history/as-of", asked ? [...subject, ["time", asked]] : subject, signal, (answer) => {
      const time = answer.time ?? "";
      input.value ||= time;
      const earlier = answer.days.findLast((day) => day < time.slice(0, 10));
      const later = answer.days.find((day) => endOf(day) > time);
      const size = `${answer.more ? "The first " : ""}${count(answer.rows.length, "row")} as of ${time}`;
      return [
        html(
          "div",
          { class: "heading" },
          html("h2", {}, time ? size : "No versions yet"),
          earlier && linkButton(at(endOf(earlier)), `← End of ${earlier}`),
          later && linkButton(at(endOf(later)), `End of ${later} →`),
        ),
        answer.rows.length === 0
          ? notice("empty", "No record was current then.")
          : table(answer.columns, answer.rows, (row) => row.map(cell)),
      ];
    }),
  ];
}

/** @param {string} day */
function endOf(day) {
  return `${day} 23:59:59.999999`;
}

/**
 * @param {ProjectNode} snapshot
 * @param {[string, string][]} subject
 * @param {Route} route
 */
function findings(snapshot, subject, { signal }) {
  return answered("history/findings", subject, signal, (answer) => [
    answer.warnings.map((warning) => notice("empty", warning)),
    answer.findings.length === 0 &&
      notice("sound", "This history is sound.", "No versions overlap, no key has two open, and every id is unique."),
    answer.findings.map(({ kind, explanation, keys, sampleKeys, repairable }) =>
      html(
        "article",
        { class: "card finding" },
        html("h2", {}, kind, " ", html("span", { class: "badge bad" }, count(keys, "key"))),
        html("p", {}, withCommands(explanation)),
        facts([
          ["Sample keys", sampleKeys.map((key) => html("div", {}, cell(key)))],
          ["Way out", repairable ? html("code", {}, `varve history repair ${snapshot.name}`) : "Mend it by hand."],
        ]),
      ),
    ),
  ]);
}
