// Boxes and arrows, laid out from left to right, with pan and zoom.
import { html, svg } from "varve/dom.js";
import { button } from "varve/widgets.js";

const HEIGHT = 52;
const PADDING = 14;
const MARGIN = 20;
const CONTROLS_HEIGHT = 34;
const LETTER_WIDTH = 7.4;
const SMALL_LETTER_WIDTH = 6.4;
const LONGEST_TEXT = 44;
const SMALLEST_OPENING_SCALE = 0.6;

/**
 * @typedef {object} Box
 * @property {string} id
 * @property {string} title
 * @property {string} caption
 * @property {string} tone
 * @property {string} tip
 * @property {string} href
 * @property {boolean} focus
 */

/** @typedef {{from: string, to: string, label?: string}} Arrow */

/**
 * @param {string} meaning what the picture shows, for those who cannot see it
 * @param {Box[]} boxes
 * @param {Arrow[]} arrows
 */
export function diagram(meaning, boxes, arrows) {
  const graph = layOut(boxes, arrows);
  const drawing = svg(
    "g",
    {},
    arrows.map((arrow) => drawArrow(arrow, graph)),
    boxes.map((box) => drawBox(box, graph.node(box.id))),
  );
  const head = svg(
    "marker",
    { id: "head", viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 6, markerHeight: 6, orient: "auto" },
    svg("path", { d: "M0 0 8 4 0 8z" }),
  );
  const canvas = svg("svg", { role: "group", "aria-label": meaning }, head, drawing);
  const selection = d3.select(canvas);
  /** @type {import("d3").ZoomBehavior<SVGSVGElement, unknown>} */
  const zoom = d3.zoom();
  zoom.scaleExtent([0.05, 2.5]).on("zoom", (event) => drawing.setAttribute("transform", String(event.transform)));
  selection.call(zoom);

  /** @param {number} smallest the scale below which only the box in focus is centred */
  function fit(smallest) {
    const { width = 1, height = 1 } = graph.graph();
    const room = canvas.clientHeight - CONTROLS_HEIGHT;
    const whole = Math.min(1.1, canvas.clientWidth / width, room / height);
    const focus = boxes.find((box) => box.focus);
    const centre = whole < smallest && focus ? graph.node(focus.id) : { x: width / 2, y: height / 2 };
    const view = d3.zoomIdentity
      .translate(canvas.clientWidth / 2, room / 2)
      .scale(Math.max(whole, smallest))
      .translate(-centre.x, -centre.y);
    selection.call(zoom.transform, view);
  }

  const controls = html(
    "div",
    { class: "controls" },
    button("+", () => selection.call(zoom.scaleBy, 1.3), "Zoom in"),
    button("−", () => selection.call(zoom.scaleBy, 1 / 1.3), "Zoom out"),
    button("Fit", () => fit(0)),
  );
  const frame = html("div", { class: "diagram" }, canvas, controls);
  frame.style.setProperty("--needed", `${(graph.graph().height ?? 0) * 1.1 + CONTROLS_HEIGHT}px`);
  new ResizeObserver(() => frame.isConnected && fit(SMALLEST_OPENING_SCALE)).observe(frame);
  return frame;
}

/**
 * @param {Box[]} boxes
 * @param {Arrow[]} arrows
 */
function layOut(boxes, arrows) {
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({ rankdir: "LR", nodesep: 16, ranksep: 56, marginx: MARGIN, marginy: MARGIN });
  for (const { id, title, caption } of boxes) {
    const text = Math.max(short(title).length * LETTER_WIDTH, short(caption).length * SMALL_LETTER_WIDTH);
    graph.setNode(id, { width: text + 2 * PADDING, height: HEIGHT });
  }
  for (const { from, to, label } of arrows) {
    const size = label ? { width: short(label).length * SMALL_LETTER_WIDTH, height: 34, labelpos: "c" } : {};
    graph.setEdge(from, to, size);
  }
  dagre.layout(graph);
  return graph;
}

/**
 * @param {Box} box
 * @param {{x: number, y: number, width: number}} place
 */
function drawBox({ title, caption, tone, tip, href, focus }, { x, y, width }) {
  return svg(
    "a",
    { href, class: `box ${tone}`, "aria-current": focus, transform: `translate(${x - width / 2} ${y - HEIGHT / 2})` },
    svg("title", {}, tip),
    svg("rect", { width, height: HEIGHT, rx: 7 }),
    svg("path", { d: `M6 11v${HEIGHT - 22}` }),
    svg("text", { x: PADDING, y: 22, class: "title" }, short(title)),
    svg("text", { x: PADDING, y: 40, class: "caption" }, short(caption)),
  );
}

/**
 * An arrow leaves by a box's right side and arrives at the other's left, wherever the layout let it touch them.
 *
 * @param {Arrow} arrow
 * @param {ReturnType<typeof layOut>} graph
 */
function drawArrow({ from, to, label }, graph) {
  const [start, end, route] = [graph.node(from), graph.node(to), graph.edge(from, to)];
  const [left, right] = [start.x + start.width / 2, end.x - end.width / 2];
  const between = route.points.slice(1, -1);
  const line = d3.line().curve(d3.curveBumpX)([
    [left, start.y],
    ...(between.length > 1 ? between.map(({ x, y }) => /** @type {[number, number]} */ ([x, y])) : []),
    [right, end.y],
  ]);
  return [
    svg("path", { class: "arrow", d: line, "marker-end": "url(#head)" }),
    label && svg("text", { class: "label", x: route.x, y: route.y - 8 }, short(label)),
  ];
}

/** @param {string} text */
function short(text) {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1)}…` : text;
}
