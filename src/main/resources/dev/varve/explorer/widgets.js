// The pieces that pages share.
import { html } from "varve/dom.js";

const ROWS_AT_A_TIME = 100;

/** @type {Record<string, string>} */
const TONES = {
  success: "good",
  pass: "good",
  added: "good",
  latest: "good",
  compatible: "good",
  error: "bad",
  fail: "bad",
  deleted: "bad",
  breaking: "bad",
  warn: "mind",
  changed: "mind",
  old: "mind",
  "partial success": "mind",
};

/** @param {string} word */
export function tone(word) {
  return TONES[word] ?? "plain";
}

/** @param {string} word */
export function badge(word) {
  return html("span", { class: `badge ${tone(word)}` }, word);
}

/** @param {...Child} content */
export function muted(...content) {
  return html("span", { class: "muted" }, content);
}

/** @param {Cell} value */
export function cell(value) {
  return value === null ? html("i", { class: "muted" }, "null") : html("span", { class: "value" }, value);
}

/**
 * @param {number} amount
 * @param {string} one
 */
export function count(amount, one, many = `${one}s`) {
  return `${amount.toLocaleString("en")} ${amount === 1 ? one : many}`;
}

/**
 * @param {Child} title
 * @param {...Child} beside
 */
export function heading(title, ...beside) {
  return html("div", { class: "heading" }, html("h1", {}, title), beside);
}

/**
 * @param {string} title
 * @param {...Child} content
 */
export function section(title, ...content) {
  return html("section", {}, html("h2", {}, title), content);
}

/**
 * Stands where content would. Text between backticks is a command.
 *
 * @param {"empty" | "loading" | "failed" | "sound"} state
 * @param {string} message
 * @param {string | null} hint
 */
export function notice(state, message, hint = null) {
  return html(
    "div",
    { class: `notice ${state}`, role: state === "failed" ? "alert" : "status" },
    html("strong", {}, message),
    hint !== null && html("p", {}, withCommands(hint)),
  );
}

/** @param {string} text */
export function withCommands(text) {
  return text.split("`").map((piece, index) => (index % 2 === 1 ? html("code", {}, piece) : piece));
}

/**
 * @param {string} href
 * @param {Child} label
 */
export function linkButton(href, label) {
  return html("a", { class: "button", href }, label);
}

/**
 * @param {Child} label
 * @param {() => void} action
 * @param {string | null} meaning what a label of one symbol stands for
 */
export function button(label, action, meaning = null) {
  const element = html("button", { type: "button", "aria-label": meaning, title: meaning }, label);
  element.addEventListener("click", action);
  return element;
}

/** @param {{label: Child, href: string, current: boolean}[]} choices */
export function tabs(choices) {
  return html(
    "nav",
    { class: "tabs" },
    choices.map(({ label, href, current }) => html("a", { href, "aria-current": current && "page" }, label)),
  );
}

/**
 * @param {[label: string, input: HTMLElement][]} fields
 * @param {string} label
 * @param {() => void} submit
 */
export function form(fields, label, submit) {
  const element = html(
    "form",
    {},
    fields.map(([name, input]) => html("label", {}, name, input)),
    html("button", { class: "primary" }, label),
  );
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/** @param {[label: string, value: Child][]} pairs */
export function facts(pairs) {
  return html(
    "dl",
    { class: "facts" },
    pairs.map(([label, value]) => html("div", {}, html("dt", {}, label), html("dd", {}, value))),
  );
}

/**
 * A table that draws its first rows, and the others when asked.
 *
 * @template Item
 * @param {Child[]} headers
 * @param {Item[]} items
 * @param {(item: Item) => Child[]} cells
 */
export function table(headers, items, cells) {
  const body = html("tbody");
  const more = button("", drawMore);
  const head = html(
    "tr",
    {},
    headers.map((header) => html("th", { scope: "col" }, header)),
  );

  function drawMore() {
    for (const item of items.slice(body.rows.length, body.rows.length + ROWS_AT_A_TIME)) {
      const row = cells(item).map((content) => html("td", {}, content));
      body.append(html("tr", {}, row));
    }
    more.textContent = `Show more (${count(items.length - body.rows.length, "other")})`;
    more.hidden = body.rows.length === items.length;
  }

  drawMore();
  return html(
    "div",
    { class: "rows" },
    html("div", { class: "scroller" }, html("table", {}, html("thead", {}, head), body)),
    more,
  );
}
