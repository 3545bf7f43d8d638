// Fits a score into the draft, from a file or from the stored customers, and shows how well it does.

import { saveAs, upload } from "../api.js";
import { h, spoken } from "../dom.js";
import { bar, dialog, table } from "../widgets.js";
import { converted, formDialog, line, words } from "./forms.js";
import { tile } from "./scenarios.js";

const NOTE = "Give a file with a row for each customer, or leave it out to use the stored customers. " +
  "The score goes into the draft, for you to review.";
const headers = () => converted(words(), (listed) => listed?.join("\n"));

export const fitting = () => h("button", { onclick: ask }, "Fit a score");

function ask() {
  const file = h("input", { type: "file", accept: ".csv,.xlsx,.xlsm,.xls,.ods,.jsonl" });
  const fields = {
    file: ["File", Object.assign(file, { read: () => file.files[0] ?? null })],
    target: ["Column that says what happened", line("", { required: true })],
    name: ["Name of the score", line("", { required: true })],
    outcome: ["Value to predict, if it is not yes", line("")],
    exclude: ["Columns to leave out", headers()],
    include: ["Columns to use though they are protected or suspect", headers()],
    by: ["Columns to report by", headers()],
    against: ["Decision to compare it with", line("")],
  };
  const fit = async (values) => {
    const found = await upload("console/scores", values);
    const box = dialog(`The score ${found.name}`, summary(found), "wide");
    box.addEventListener("close", () => dispatchEvent(new HashChangeEvent("hashchange")));
  };
  formDialog("Fit a score", fields, fit, { note: NOTE, action: "Fit", kind: "" });
}

function summary({ name, rankings, columns, left_out: leftOut, rows, report }) {
  const weights = columns.map((one) => [one.column, Math.round(one.weight), bar(one.weight, columns[0].weight, "new")]);
  const left = [...Map.groupBy(leftOut, (one) => one.because)].map(([because, own]) => [
    own.map((one) => one.column).join(", "),
    because,
  ]);
  const save = () => saveAs(`${name}.html`, new Blob([report], { type: "text/html" }));
  return h(
    "div.stack",
    h("p", `${spoken(name)} is now in the draft. This is its AUC on ${rows.held_out} held-out rows.`),
    h("div.tiles", rankings.map((one) => tile(one.name, one.auc?.toFixed(3) ?? "None"))),
    h("p", h("button.primary", { onclick: save }, "Download the full report")),
    table(["Column", "Weight", ""], weights, "Weights"),
    left.length > 0 && table(["Left out", "Why"], left, "Left out"),
  );
}
