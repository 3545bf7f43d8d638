// Imports another rule engine's file into the draft, and shows what was taken and what was left out.

import { upload } from "../api.js";
import { h, spoken } from "../dom.js";
import { dialog, filePicker, table } from "../widgets.js";

export function importing() {
  return filePicker("Import rules", ".xlsx,.xlsm,.xls,.ods,.csv,.dmn", async (file) => {
    const box = dialog(`Imported from ${file.name}`, report(await upload("console/imports", { file })));
    box.addEventListener("close", () => dispatchEvent(new HashChangeEvent("hashchange")));
  });
}

function report({ decisions, left_out: leftOut }) {
  const taken = decisions.map((one) => [spoken(one.decision), one.rules, one.facts.map(spoken).join(", "), one.remark]);
  const left = leftOut.map((one) => [one.what, one.why, one.location]);
  return h(
    "div.stack",
    h("p", taken.length ? "These decisions are now in the draft, for you to review." : "No table could be taken."),
    taken.length > 0 && table(["Decision", "Rules", "Facts", "To confirm"], taken, "Taken"),
    left.length > 0 && [h("h3", "Left out"), table(["What", "Why", "Where"], left, "Left out")],
  );
}
