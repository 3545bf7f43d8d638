// Knows which parts of the page hold work that is not saved, so that leaving them asks first.

const watched = new Map();

/** Has `isUnsaved` asked, for as long as `element` is in the page. */
export function watch(element, isUnsaved) {
  watched.set(element, isUnsaved);
  return element;
}

export function hasUnsaved() {
  return [...watched].some(([element, isUnsaved]) => element.isConnected && isUnsaved());
}

/** Whether the page may be left. If it may, its parts are no longer watched. */
export function mayLeave() {
  if (hasUnsaved() && !confirm("Your changes here are not saved. Leave them?")) return false;
  watched.clear();
  return true;
}

addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault());
