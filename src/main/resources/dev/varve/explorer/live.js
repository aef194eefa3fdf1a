// Questions to `varve docs serve`.
import { redraw } from "varve/address.js";
import { html, replace } from "varve/dom.js";
import { button, notice } from "varve/widgets.js";

export const isLive = document.documentElement.dataset.live === "true";

const NOT_BUILT = /_NOT_BUILT$/;

/** @type {Fault} */
const SERVER_GONE = {
  code: "",
  message: "The server does not answer.",
  hint: "Start it again with `varve docs serve`.",
};

/**
 * @template {keyof Answers} Path
 * @param {Path} path
 * @param {[string, string][]} query
 * @param {AbortSignal} signal
 * @returns {Promise<{answer: Answers[Path]} | {fault: Fault}>}
 */
export async function ask(path, query, signal) {
  try {
    const response = await fetch(`api/${path}?${new URLSearchParams(query)}`, { signal });
    const body = await response.json();
    return response.ok ? { answer: body } : { fault: body };
  } catch {
    return { fault: SERVER_GONE };
  }
}

/**
 * A part of a page that waits for an answer, and then shows it or says why there is none.
 *
 * @template {keyof Answers} Path
 * @param {Path} path
 * @param {[string, string][]} query
 * @param {AbortSignal} signal
 * @param {(answer: Answers[Path]) => Child} show
 */
export function answered(path, query, signal, show) {
  if (!isLive) {
    return notice(
      "empty",
      "This page reads the warehouse.",
      "The file holds no rows. Run `varve docs serve` to see it.",
    );
  }
  const place = html("div", { "aria-busy": "true" }, notice("loading", "Reading the warehouse…"));
  void ask(path, query, signal).then((result) => {
    if (!signal.aborted) {
      replace(place, "answer" in result ? show(result.answer) : failure(result.fault));
      place.removeAttribute("aria-busy");
    }
  });
  return place;
}

/** @param {Fault} fault */
function failure({ code, message, hint }) {
  const element =
    code === "DATABASE_LOCKED"
      ? notice("failed", "The database is busy.", "Another program has its file open, as a build does while it runs.")
      : notice(NOT_BUILT.test(code) ? "empty" : "failed", message, hint);
  element.append(button("Try again", redraw));
  return element;
}
