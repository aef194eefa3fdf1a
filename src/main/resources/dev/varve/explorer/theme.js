// The theme follows the system until the user chooses one.
import { redraw } from "varve/address.js";
import { html, part } from "varve/dom.js";

const KEY = "varve-theme";
const system = matchMedia("(prefers-color-scheme: dark)");
const settings = document.documentElement.dataset;

export function setUpTheme() {
  remembering(() => {
    settings.theme = localStorage.getItem(KEY) ?? "";
  });
  system.addEventListener("change", redraw);
  part("#theme", HTMLButtonElement).addEventListener("click", () => {
    const isDark = settings.theme ? settings.theme === "dark" : system.matches;
    const chosen = isDark ? "light" : "dark";
    settings.theme = chosen;
    remembering(() => localStorage.setItem(KEY, chosen));
    redraw();
  });
}

/** @param {() => void} useStorage */
function remembering(useStorage) {
  try {
    useStorage();
  } catch {
    // Where a browser forbids storage, the choice lasts as long as the page.
  }
}

/**
 * A colour of the style sheet, for a canvas.
 *
 * @param {string} name
 */
export function colour(name) {
  const probe = document.body.appendChild(html("span"));
  probe.style.color = `var(--${name})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}
