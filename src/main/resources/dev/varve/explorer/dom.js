// Builds elements. A string always becomes a text node, so no name or value can turn into markup.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Kind
 * @param {Kind} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, String(value));
    }
  }
  replace(element, children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child} content
 */
export function replace(element, content) {
  element.replaceChildren(...flatten(content));
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function flatten(child) {
  if (Array.isArray(child)) {
    return child.flatMap(flatten);
  }
  if (child === null || child === undefined || child === false) {
    return [];
  }
  return [typeof child === "number" ? child.toLocaleString("en") : child];
}

/**
 * An element that page.html is known to have.
 *
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 */
export function part(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) {
    throw new Error(`The page lacks ${selector}`);
  }
  return element;
}
