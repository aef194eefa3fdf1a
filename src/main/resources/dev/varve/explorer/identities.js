// Looking a person up, and the merges that made them one.
import { address, go } from "varve/address.js";
import { diagram } from "varve/diagram.js";
import { html } from "varve/dom.js";
import { answered } from "varve/live.js";
import { project } from "varve/project.js";
import { cell, count, form, heading, linkButton, muted, notice, section, table } from "varve/widgets.js";

const ID = "snowplow_id";

/**
 * @param {Route} route
 * @returns {Page}
 */
export function identitiesPage(route) {
  return { title: "Identities", content: [heading("Identities"), content(route)] };
}

/** @param {Route} route */
function content({ query, signal }) {
  if (!project.hasIdentities) {
    const hint = "Add `varve/snowplow_identities` to `packages.yml`, and run `varve build`.";
    return notice("empty", "This project has no identity tables.", hint);
  }
  const type = query.get("type");
  const value = query.get("value");
  if (type === null || value === null) {
    return answered("identities/report", [], signal, report);
  }
  const asked = { type, value };
  return answered("identities/people", asQuery(asked, query.get("time")), signal, (answer) => [
    lookupForm(answer.types, asked),
    answer.moments.length > 0 && timeTravel(asked, answer),
    answer.count === 0 && notice("empty", `No one ${answer.asOf ? "had this value then" : "has this value"}.`),
    answer.count > 1 && notice("empty", `${count(answer.count, "person", "people")} share this value.`),
    answer.people.map((each) => person(each, answer)),
  ]);
}

/**
 * @param {Identifier} identifier
 * @param {Cell} time
 * @returns {[string, string][]}
 */
function asQuery({ type, value }, time) {
  return Object.entries(time ? { type, value, time } : { type, value });
}

/**
 * @param {Identifier} identifier
 * @param {Cell} time
 */
function lookupAddress(identifier, time = null) {
  return address(["identities"], asQuery(identifier, time));
}

/** @param {Identifier} identifier */
function lookupLink(identifier) {
  return html("a", { href: lookupAddress(identifier) }, cell(identifier.value));
}

/**
 * @param {string[]} types
 * @param {Identifier | null} asked
 */
function lookupForm(types, asked) {
  const options = types.map((name) => html("option", { value: name, selected: name === asked?.type }, name));
  const type = html("select", { name: "type" }, options);
  const value = html("input", { name: "value", value: asked?.value, required: true });
  return form(Object.entries({ Identifier: type, Value: value }), "Look up", () =>
    go(lookupAddress({ type: type.value, value: value.value })),
  );
}

/** @param {Answers["identities/report"]} answer */
function report({ types, people, ids, largest, shared }) {
  return [
    lookupForm(types, null),
    html("p", { class: "muted" }, `${count(people, "person", "people")} with ${count(ids, "id")}.`),
    html(
      "div",
      { class: "beside" },
      section(
        "Largest clusters",
        largest.length === 0
          ? notice("empty", "No ids have been seen yet.")
          : table(["Active id", "Ids", "Identifiers"], largest, (each) => [
              lookupLink({ type: ID, value: each.id }),
              each.ids,
              each.identifiers,
            ]),
      ),
      section(
        "Most shared values",
        shared.length === 0
          ? notice("empty", "No value was seen with more than one id.")
          : table(["Identifier", "Value", "Ids", "People"], shared, (each) => [
              each.type,
              lookupLink(each),
              each.ids,
              each.people,
            ]),
      ),
    ),
  ];
}

/**
 * A slider over the moments at which the answer changed. Its right end is now.
 *
 * @param {Identifier} asked
 * @param {Answers["identities/people"]} answer
 */
function timeTravel(asked, { moments, asOf }) {
  const place = asOf === null ? moments.length : moments.findLastIndex((each) => each <= asOf);
  const slider = html("input", { type: "range", min: 0, max: moments.length, value: place, "aria-label": "Time" });
  const shown = html("output", {}, asOf === null ? "Now" : `As of ${asOf}`);
  /** @param {number} step */
  const at = (step) => lookupAddress(asked, moments[step] ?? null);
  slider.addEventListener("input", () => {
    shown.value = moments[slider.valueAsNumber] ?? "Now";
  });
  slider.addEventListener("change", () => go(at(slider.valueAsNumber)));
  return html(
    "div",
    { class: "time card" },
    place > 0 && linkButton(at(place - 1), "← Earlier"),
    slider,
    asOf !== null && linkButton(at(place + 1), "Later →"),
    shown,
  );
}

/**
 * @param {Person} who
 * @param {Answers["identities/people"]} answer
 */
function person({ activeId, idCount, identifierCount, ids, identifiers, merges }, { asOf, hashed }) {
  const boxes = ids.map(({ id, seenWith }) => ({
    id,
    title: id,
    caption: seenWith.map(({ type, value }) => `${type} ${value}`).join(" · "),
    tone: id === activeId ? "good" : "plain",
    tip: id === activeId ? `${id}, the active id` : id,
    href: lookupAddress({ type: ID, value: id }, asOf),
    focus: id === activeId,
  }));
  const arrows = merges.map(({ child, parent, event }) => ({
    from: child,
    to: parent,
    label: `event ${event ?? "?"}`,
  }));
  const size = `${count(idCount, "id")}, ${count(identifierCount, "identifier")}`;
  const isCut = ids.length < idCount || identifiers.length < identifierCount;
  return html(
    "article",
    { class: "person" },
    html("div", { class: "heading" }, html("h2", {}, activeId), muted(size, isCut && ", of which some are left out")),
    diagram("Merge tree", boxes, arrows),
    merges.length > 0 &&
      section(
        "Merges",
        table(["Id", "Merged into", "At", "Triggering event", "App"], merges, ({ child, parent, at, event, app }) =>
          [child, parent, at, event, app].map(cell),
        ),
      ),
    section(
      hashed ? "Identifiers, hashed" : "Identifiers",
      table(["Identifier", "Value", "First seen", "Last seen"], identifiers, ({ type, value, first, last }) =>
        [type, value, first, last].map(cell),
      ),
    ),
  );
}
