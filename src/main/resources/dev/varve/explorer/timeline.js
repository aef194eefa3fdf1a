// Finding a record, and its versions with the changed values marked.
import { address, go } from "varve/address.js";
import { html } from "varve/dom.js";
import { answered } from "varve/live.js";
import { badge, cell, count, facts, form, notice, section, table, tone } from "varve/widgets.js";

/**
 * @param {ProjectNode} snapshot
 * @param {[string, string][]} subject
 * @param {Route} route
 */
export function records(snapshot, subject, { query, signal }) {
  const key = query.getAll("key");
  if (key.length > 0) {
    return answered("history/timeline", [...subject, ...asQuery(key)], signal, (answer) => [
      keyForm(snapshot, answer.key, key),
      timeline(answer, key),
    ]);
  }
  return answered("history/records", subject, signal, (answer) => [
    keyForm(snapshot, answer.key, []),
    answer.records.length === 0
      ? notice("empty", "The table has no versions yet.")
      : section(
          "Changed last",
          table([answer.key.join(", "), "Versions", "Last change"], answer.records, (record) => [
            html("a", { href: recordAddress(snapshot, record.key) }, record.key.join(", ") || "(empty)"),
            record.versions,
            cell(record.at),
          ]),
        ),
  ]);
}

/**
 * @param {string[]} key
 * @returns {[string, string][]}
 */
function asQuery(key) {
  return key.map((value) => ["key", value]);
}

/**
 * @param {ProjectNode} snapshot
 * @param {string[]} key
 */
function recordAddress(snapshot, key) {
  return address(["history", snapshot.id, "records"], asQuery(key));
}

/**
 * @param {ProjectNode} snapshot
 * @param {string[]} names
 * @param {string[]} values
 */
function keyForm(snapshot, names, values) {
  /** @type {[string, HTMLInputElement][]} */
  const fields = names.map((name, place) => [name, html("input", { name: "key", value: values[place] })]);
  return form(fields, "Show timeline", () => {
    const key = fields.map(([, input]) => input.value);
    go(recordAddress(snapshot, key));
  });
}

/**
 * @param {Answers["history/timeline"]} answer
 * @param {string[]} key
 */
function timeline({ columns, versions, more }, key) {
  if (versions.length === 0) {
    return notice("empty", `No record has the key ${key.join(", ")}.`);
  }
  const events = versions.map((version) => [
    event(
      version.change,
      [version.from, " ", html("span", { class: "muted together" }, `until ${version.to ?? "now"}`)],
      [facts(columns.map((column, place) => [column, value(version, column, place)]))],
    ),
    version.deletedAt !== null && event("deleted", version.deletedAt, null),
  ]);
  return [
    html("ol", { class: "timeline" }, events),
    more && html("p", { class: "muted" }, `These are the first ${count(versions.length, "version")}.`),
  ];
}

/**
 * @param {string} change
 * @param {Child} when
 * @param {Child} content
 */
function event(change, when, content) {
  return html("li", { class: tone(change) }, html("div", {}, badge(change), " ", when), content);
}

/**
 * @param {RecordVersion} version
 * @param {string} column
 * @param {number} place
 */
function value({ values, differences }, column, place) {
  const now = cell(values[place] ?? null);
  const difference = differences.find((each) => each.column === column);
  return difference ? [html("mark", {}, now), html("del", {}, cell(difference.before))] : now;
}
