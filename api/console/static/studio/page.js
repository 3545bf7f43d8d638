// A page of a PDF, which opens larger when it is clicked.

import { url } from "../api.js";
import { h } from "../dom.js";
import { dialog } from "../widgets.js";

/** How far down a picture its first highlight lies, from 0 to 1. */
function highlightAt(image) {
  const [width, height] = [100, 200];
  const drawing = new OffscreenCanvas(width, height).getContext("2d");
  drawing.drawImage(image, 0, 0, width, height);
  const { data } = drawing.getImageData(0, 0, width, height);
  const isYellow = (_, at) => at % 4 === 0 && data[at + 1] - data[at + 2] > 80;
  return Math.max(0, data.findIndex(isYellow)) / data.length;
}

/** With a `source`, that clause is highlighted. */
export function pagePicture(name, page, source) {
  const picture = () =>
    h("img.sheet", { src: url("console/drafted-page", { name, page, source }), alt: `Page ${page}` });
  const enlarge = () => dialog(`Page ${page}`, picture(), "full");
  const button = h("button.picture", { onclick: enlarge, title: "Enlarge" }, picture());
  button.firstChild.addEventListener("error", () => button.remove());
  button.firstChild.addEventListener("load", ({ target }) => {
    if (source) button.closest(".scroll")?.scrollTo(0, highlightAt(target) * target.height - 80);
  });
  return button;
}
