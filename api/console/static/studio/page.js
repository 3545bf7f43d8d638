// A page of a PDF, which opens larger when it is clicked.

import { url } from "../api.js";
import { h } from "../dom.js";
import { dialog } from "../widgets.js";

/** With a `source`, that clause is highlighted. */
export function pagePicture(name, page, source) {
  const picture = () =>
    h("img.sheet", { src: url("console/drafted-page", { name, page, source }), alt: `Page ${page}` });
  const enlarge = () => dialog(`Page ${page}`, picture(), "full");
  const button = h("button.picture", { onclick: enlarge, title: "Enlarge" }, picture());
  button.firstChild.addEventListener("error", () => button.remove());
  return button;
}
