// The two kinds of text that become markup, both through the sanitiser.
import { html } from "varve/dom.js";
import { project } from "varve/project.js";

const TAGS = [
  ...["h1", "h2", "h3", "h4", "h5", "h6", "p", "br", "hr", "blockquote", "pre", "code", "em", "strong", "del"],
  ...["ul", "ol", "li", "table", "thead", "tbody", "tr", "th", "td", "a", "img"],
];

marked.use({
  renderer: {
    // HTML in a description stays text.
    html: ({ text }) => html("span", {}, text).innerHTML,
    text: (token) => (token.type === "text" && token.escaped ? html("span", {}, token.text).innerHTML : false),
    // The page asks the network for nothing, so a picture that it does not carry becomes a link.
    image({ href, text }) {
      const source = project.images[href.replace(/^\.?\//, "")];
      return (source ? html("img", { src: source, alt: text }) : html("a", { href }, text || href)).outerHTML;
    },
  },
});

/** @param {string} text */
export function markdown(text) {
  const content = DOMPurify.sanitize(marked.parse(text, { async: false }), {
    ALLOWED_TAGS: TAGS,
    ALLOWED_ATTR: ["href", "src", "alt", "title", "align", "start"],
    RETURN_DOM_FRAGMENT: true,
  });
  return html("div", { class: "prose" }, content);
}

/** @param {string} code */
export function sql(code) {
  const marks = Prism.highlight(code.trim(), Prism.languages.sql ?? {}, "sql");
  const content = DOMPurify.sanitize(marks, {
    ALLOWED_TAGS: ["span"],
    ALLOWED_ATTR: ["class"],
    RETURN_DOM_FRAGMENT: true,
  });
  return html("pre", { class: "code", tabindex: 0 }, html("code", {}, content));
}
