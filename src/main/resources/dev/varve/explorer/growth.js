// How much a snapshot changes a day, and how large it will become.
import { html } from "varve/dom.js";
import { answered } from "varve/live.js";
import { colour } from "varve/theme.js";
import { cell, count, notice, section, table, tone } from "varve/widgets.js";

/** @type {(keyof Changes)[]} */
const KINDS = ["added", "changed", "deleted"];

/**
 * @param {ProjectNode} _snapshot
 * @param {[string, string][]} subject
 * @param {Route} route
 */
export function growth(_snapshot, subject, { signal }) {
  return answered("history/growth", subject, signal, (answer) => [
    html(
      "div",
      { class: "beside" },
      section("Changes a day", changes(answer, signal)),
      section("Projected size", projection(answer, signal)),
    ),
    section(
      answer.more ? "Latest runs" : "Runs",
      answer.runs.length === 0
        ? notice("empty", "Varve has logged no run of this snapshot.")
        : table(["Run", "Action", "At", "New", "Changed", "Deleted", "Rows"], answer.runs.toReversed(), (run) => [
            run.run,
            run.action,
            cell(run.at),
            run.added,
            run.changed,
            run.deleted,
            run.rows,
          ]),
    ),
  ]);
}

/**
 * @param {Answers["history/growth"]} answer
 * @param {AbortSignal} signal
 */
function changes({ calendar, days }, signal) {
  if (days.length === 0) {
    return notice("empty", calendar ? "Nothing has changed yet." : "These versions are dated by numbers, not by days.");
  }
  const datasets = KINDS.map((kind) => ({
    label: kind,
    data: days.map((day) => day[kind]),
    backgroundColor: colour(`${tone(kind)}-fill`),
  }));
  const labels = days.map((day) => day.date);
  const summary = `The last ${count(days.length, "day")} on which anything changed.`;
  return chart("bar", summary, { labels, datasets }, signal);
}

/**
 * @param {Answers["history/growth"]} answer
 * @param {AbortSignal} signal
 */
function projection({ rowsPerDay, rowsByYear }, signal) {
  if (rowsPerDay === 0) {
    return notice("empty", "There is too little history to project from.");
  }
  const labels = rowsByYear.map((_, years) => (years === 0 ? "Now" : `In ${count(years, "year")}`));
  const line = colour("accent");
  const datasets = [{ label: "rows", data: rowsByYear, borderColor: line, backgroundColor: line }];
  const end = `${count(rowsByYear.at(-1) ?? 0, "row")} ${labels.at(-1)?.toLowerCase()}`;
  const summary = `At ${count(Number(rowsPerDay.toPrecision(2)), "row")} a day, it has ${end}.`;
  return chart("line", summary, { labels, datasets }, signal);
}

/**
 * @param {"bar" | "line"} type
 * @param {string} meaning
 * @param {import("chart.js").ChartData<"bar" | "line">} data
 * @param {AbortSignal} signal
 */
function chart(type, meaning, data, signal) {
  const canvas = html("canvas", { role: "img", "aria-label": meaning });
  const frame = html("div", { class: "chart card" }, html("div", {}, canvas));
  const color = colour("muted");
  const drawn = new Chart(canvas, {
    type,
    data,
    options: {
      animation: false,
      maintainAspectRatio: false,
      plugins: { legend: { display: data.datasets.length > 1, labels: { color, boxWidth: 12 } } },
      scales: {
        x: { stacked: true, grid: { display: false }, ticks: { color, maxRotation: 0 } },
        y: { stacked: true, beginAtZero: true, grid: { color: colour("line") }, ticks: { color, precision: 0 } },
      },
    },
  });
  signal.addEventListener("abort", () => drawn.destroy());
  return [frame, html("p", { class: "muted" }, meaning)];
}
