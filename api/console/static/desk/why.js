// The chain behind a ruling: rule, clause, scenario, what would change it, and the steps that were taken.

import { get, url } from "../api.js";
import { counted, h, moment, spoken } from "../dom.js";
import { dialog, loaded, pill, table } from "../widgets.js";

export function whyButton(rulings, trace = []) {
  const all = typeof rulings === "string" ? [{ id: rulings }] : rulings.slice(0, 6);
  const steps = trace.map((
    step,
  ) => [
    spoken(step.step),
    step.name ?? step.service ?? step.intent ?? step.note ?? step.tools?.join(", "),
    step.ms ?? 0,
    step.tokens,
  ]);
  const open = () =>
    dialog("Why?", [
      all.map(({ id }) => chain(id)),
      steps.length > 0 && [h("h3", "Steps"), table(["Step", "What", "ms", "Tokens"], steps, "Steps")],
    ], "drawer");
  return h("button.why", { onclick: open }, "Why?");
}

export const chain = (id) =>
  loaded(async () => {
    const why = await get(`console/why/${id}`);
    return why.chain.length + why.changes.length > 0 &&
      h(
        "section.chain",
        h("h3", why.label, why.verdict && `: ${why.verdict}`),
        why.chain.map((one, at) => link(one, at === 0)),
        why.changes.length > 0 && h(
          "div.changes",
          h("b", why.changes[0]),
          why.changes.slice(1).map((text) => h("p.item", text)),
        ),
        why.facts.map((text) => h("p.soft", text)),
        h(
          "p.soft.small",
          `Ruling ${why.id}, ${moment(why.made_at)}${why.by ? `, for ${why.by}` : ""}. Rulebook ${why.rulebook}.`,
        ),
      );
  });

function link(one, isOpen) {
  const summary = h(
    "summary",
    h("span", one.because || one.rule),
    h("span.soft.small", `${one.label} · ${one.rule} · ${one.location}`),
    !one.is_sure && pill("May apply", "warn"),
  );
  const box = h("details.link", { open: isOpen }, summary);
  box.addEventListener("toggle", () => box.append(...one.clauses.map(clause), pins(one)), { once: true });
  return box;
}

function clause({ text, words, place, page, source, published, document: name }) {
  const at = text.indexOf(words);
  const marked = at < 0 ? h("mark", text) : [text.slice(0, at), h("mark", words), text.slice(at + words.length)];
  const address = url("console/page", { name, page, source });
  const picture = page &&
    h(
      "a",
      { href: address, target: "_blank" },
      h("img.sheet", {
        src: address,
        alt: `Page ${page}, with the clause highlighted`,
        onerror: () => picture.remove(),
      }),
    );
  const earlier = published &&
    [
      h("p", pill("Changed", "warn"), " When these rules were published, the clause read:"),
      h("blockquote", h("p", published)),
    ];
  return h("div", h("blockquote", h("p", marked), h("cite", place)), earlier, picture);
}

const pins = ({ decision, rule }) =>
  loaded(async () => {
    const { count, scenarios: [first] } = await get("console/pins", { decision, rule });
    if (!first) return h("p.soft", "No scenario names this rule.");
    return [
      h("p", h("b", `Pinned by ${counted(count, "scenario")}. `), first.name),
      h("pre", first.steps.join("\n")),
      h("p.soft.small", first.location),
    ];
  });
