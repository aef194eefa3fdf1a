// Models with a contract or versions, and each one's versions side by side.
import { address } from "varve/address.js";
import { html } from "varve/dom.js";
import { nodeLink, nodeWithId, ownFirst, project, unknownNode } from "varve/project.js";
import { badge, count, facts, heading, muted, notice, section, table, withCommands } from "varve/widgets.js";

const DAY_MILLIS = 86_400_000;

/**
 * @param {Route} route
 * @returns {Page}
 */
export function contractsPage({ parts: [, id] }) {
  if (!id) {
    return { title: "Contracts", content: [heading("Contracts"), families()] };
  }
  const family = project.contracts.find((each) => each.id === id);
  if (!family) {
    return unknownNode(id);
  }
  const { name, versions } = family;
  return {
    title: `Contract of ${name}`,
    content: [
      heading(`Contract of ${name}`),
      html("div", { class: "beside" }, versions.map(card)),
      section("Columns", columns(versions)),
      versions.slice(1).map((version, place) => differences(versions[place], version)),
    ],
  };
}

function families() {
  if (project.contracts.length === 0) {
    return notice(
      "empty",
      "No model has a contract or versions.",
      "`varve contract generate MODEL` drafts a contract.",
    );
  }
  const sorted = [...project.contracts].sort(
    (one, other) => other.versions.length - one.versions.length || ownFirst(one, other),
  );
  return table(["Model", "Versions", "Readers", "Deprecations"], sorted, ({ id, name, versions }) => [
    html("a", { href: address(["contracts", id]) }, name),
    versions.map(label).join(", "),
    versions.reduce((sum, { readers }) => sum + readers.length, 0),
    versions.map((version) => version.deprecation && html("div", {}, `${label(version)}: `, deprecation(version))),
  ]);
}

/** @param {Version} version */
function label({ version }) {
  return version === null ? "Unversioned" : `v${version}`;
}

/** @param {Version} version */
function deprecation(version) {
  if (version.deprecation === null) {
    return muted("None");
  }
  const days = Math.ceil((Date.parse(version.deprecation) - Date.now()) / DAY_MILLIS);
  const distance = days > 0 ? muted(`in ${count(days, "day")}`) : html("span", { class: "badge bad" }, "passed");
  return [version.deprecation.slice(0, 10), " ", distance];
}

/** @param {Version} version */
function card(version) {
  const readers = version.readers.map(({ id, pinned }) => {
    const reader = nodeWithId(id);
    const how = version.version !== null && muted(pinned ? " pinned" : " follows the latest");
    return html("div", {}, reader ? nodeLink(reader) : id, how);
  });
  const constraints = version.constraints.map((text) => html("div", { class: "value" }, text));
  return html(
    "article",
    { class: "card" },
    html(
      "h2",
      {},
      html("a", { href: address(["node", version.id]) }, label(version)),
      version.version !== null && [" ", badge(version.status)],
    ),
    facts([
      ["Contract", `${version.enforced ? "Enforced" : "Not enforced"}, ${version.access}`],
      ["Deprecation", deprecation(version)],
      ["Remaining readers", readers.length > 0 ? readers : muted("None")],
      ["Constraints", constraints.length > 0 ? constraints : muted("None")],
    ]),
  );
}

/** @param {Version[]} versions */
function columns(versions) {
  const names = new Map(versions.flatMap((version) => version.columns.map(({ key, name }) => [key, name])));
  return table(["Column", ...versions.map(label)], [...names], ([key, name]) => [
    html("span", { class: "value" }, name),
    ...versions.map((version, place) => {
      const [before, now] = [versions[place - 1], version].map((each) => each?.columns.find((own) => own.key === key));
      if (!now) {
        return before ? html("span", { class: "badge bad" }, "removed") : muted("–");
      }
      const type = now.type ?? "any type";
      if (place > 0 && !before) {
        return [type, " ", badge("added")];
      }
      const differs = version.differences.some((each) => each.columns.includes(now.name));
      return differs ? html("mark", {}, type) : type;
    }),
  ]);
}

/**
 * @param {Version | undefined} previous
 * @param {Version} version
 */
function differences(previous, version) {
  return (
    previous &&
    section(
      `From ${label(previous)} to ${label(version)}`,
      version.differences.length === 0
        ? notice("empty", "Their contracts are the same.")
        : table(["For a reader that moves", "Difference"], version.differences, ({ verdict, message }) => [
            badge(verdict),
            withCommands(message),
          ]),
    )
  );
}
