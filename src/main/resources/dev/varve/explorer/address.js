// A page's address follows the #, so that it also works in a file opened from disk.

/**
 * @param {string[]} parts
 * @param {[string, string][]} query
 */
export function address(parts, query = []) {
  const search = new URLSearchParams(query).toString();
  return `#/${parts.map(encodeURIComponent).join("/")}${search ? `?${search}` : ""}`;
}

/**
 * @param {AbortSignal} signal
 * @returns {Route}
 */
export function currentRoute(signal) {
  // Descriptions and bookmarks may hold dbt's addresses, such as #!/model/ID#columns.
  const own = location.hash.replace(/^#!\/\w+\/([^?#]+).*/, "#/node/$1").replace(/^#!.*/, "");
  const [path = "", ...search] = own.replace(/^#\/?/, "").split("?");
  return { parts: path.split("/").map(decodeURIComponent), query: new URLSearchParams(search.join("?")), signal };
}

/** @param {string} target */
export function go(target) {
  if (location.hash === target) {
    redraw();
  } else {
    location.hash = target;
  }
}

export function redraw() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}
