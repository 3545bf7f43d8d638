// A form that tries a case on the draft. Nothing is logged.

import { send } from "../api.js";
import { blocks } from "../desk/blocks.js";
import { fill, h } from "../dom.js";
import { acting, factField, labelled, me, problem, table, toast, valuesOf } from "../widgets.js";

const MOST_ASSUMED = 12;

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

/** The form's controls, with the values that were typed. Where many facts are assumed, those are folded away. */
function controlsFor(fields, values, day) {
  const assumed = fields.filter((fact) => fact.assumed !== null);
  const folded = assumed.length > MOST_ASSUMED ? assumed : [];
  const controls = (facts) => facts.map((fact) => factField(fact, values[fact.name]));
  return [
    h("div.fields", controls(fields.filter((fact) => !folded.includes(fact))), labelled("Date (today if empty)", day)),
    folded.length > 0 &&
    h("details", h("summary", `${folded.length} assumed facts`), h("div.fields", controls(folded))),
  ];
}

export function trial(name, fields, { quote = false, onRuled }) {
  const result = h("div.result", { role: "status" });
  const day = h("input", { type: "date" });
  const controls = h("div");
  const run = async () => {
    const body = { name, quote, facts: valuesOf(form), as_of: day.value || null };
    try {
      const ruled = await send("console/trial", body);
      const facts = Object.entries(body.facts).map((pair) =>
        pair.join(" ").replace(/[\[\]{}"]/g, "").replace(/[_:]/g, " ")
      );
      const title = `With ${facts.join(", ") || "No facts"}`;
      const keep = acting(async ({ target }) => {
        const { paths } = await send("console/scenarios", { ...body, title, rulebook: ruled.rulebook });
        target.replaceWith("It is saved as a scenario.");
        toast(`Saved to the draft, in ${paths[0]}.`);
      });
      fill(
        result,
        ruled.needs.length > 0 && h("b", "It needs more facts:"),
        blocks(ruled.blocks),
        ruled.worksheet.length > 0 && worksheet(ruled.worksheet),
        !quote && me.may("analyst") && h("p", h("button", { onclick: keep }, "Save as a scenario")),
      );
      shown.version = null; // The result is of the rules as they are now, which the page may not have seen yet.
      onRuled(ruled);
    } catch (error) {
      fill(result, problem(error));
    }
  };
  const form = h(
    "form",
    { onsubmit: acting(run) },
    controls,
    h("button.primary", { type: "submit" }, quote ? "Quote" : "Try it"),
  );
  let shown = {};
  /** Follows an edit of the rules: the form gains their new facts, and a result of the old rules goes. */
  const follow = (now, version) => {
    if (shown.version && shown.version !== version) fill(result);
    if (shown.fields !== JSON.stringify(now)) fill(controls, controlsFor(now, valuesOf(form), day));
    shown = { fields: JSON.stringify(now), version };
  };
  follow(fields);
  return Object.assign(h("div.trial", form, result), { follow });
}
