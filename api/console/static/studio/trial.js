// A form that tries a case on the draft. Nothing is logged.

import { send } from "../api.js";
import { blocks } from "../desk/blocks.js";
import { fill, h } from "../dom.js";
import { acting, factField, labelled, me, problem, table, toast, valuesOf } from "../widgets.js";

/** Each factor of a premium, with its cell and the premium so far. */
function worksheet(rows) {
  const cells = rows.map((row, index) => [
    row.line === rows[index - 1]?.line ? "" : row.line,
    `${row.operation === "round" ? "" : row.operation.replace("*", "×")} ${row.factor}`,
    row.value ?? "",
    row.running ?? "",
    row.cell ?? "",
  ]);
  return h(
    "details",
    h("summary", "Worksheet"),
    table(["Line", "Factor", "Value", "So far", "From"], cells, "Worksheet"),
  );
}

export function trial(name, fields, { quote = false, onRuled }) {
  const result = h("div.result", { role: "status" });
  const day = h("input", { type: "date" });
  const run = async () => {
    const body = { name, quote, facts: valuesOf(form), as_of: day.value || null };
    try {
      const ruled = await send("console/trial", body);
      const facts = Object.entries(body.facts).map((pair) =>
        pair.join(" ").replace(/[\[\]{}"]/g, "").replace(/[_:]/g, " ")
      );
      const title = `With ${facts.join(", ") || "No facts"}`;
      const keep = acting(async () => {
        const { path } = await send("console/scenarios", { ...body, title });
        toast(`Saved to the draft, in ${path}.`);
      });
      fill(
        result,
        ruled.needs.length > 0 && h("b", "It needs more facts:"),
        blocks(ruled.blocks),
        ruled.worksheet.length > 0 && worksheet(ruled.worksheet),
        !quote && me.may("analyst") && h("p", h("button", { onclick: keep }, "Save as a scenario")),
      );
      onRuled(ruled);
    } catch (error) {
      fill(result, problem(error));
    }
  };
  const form = h(
    "form",
    { onsubmit: acting(run) },
    h("div.fields", fields.map((fact) => factField(fact)), labelled("Date (today if empty)", day)),
    h("button.primary", { type: "submit" }, quote ? "Quote" : "Try it"),
  );
  return h("div.trial", form, result);
}
