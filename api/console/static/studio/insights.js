// What got no ruling, what agents said, and how the rules are used.

import { get, send } from "../api.js";
import { whyButton } from "../desk/why.js";
import { counted, h, moment, route, spoken } from "../dom.js";
import { acting, bar, empty, loaded, me, panel, pill, select, table, toast } from "../widgets.js";
import { choice, formDialog } from "./forms.js";
import { offers, scores } from "./learning.js";

const PAGE = 25;
const NO_TOPIC = [{ value: "wording", label: "A question for the documents" }, {
  value: "out_of_scope",
  label: "Not for us",
}];

export function insights() {
  return [
    h("h1", "Insights"),
    panel("Questions that got no ruling", unanswered()),
    me.may("analyst") && panel("Examples proposed for the router", examples()),
    panel("Feedback", feedback()),
    scores(),
    offers(),
    usage(),
  ];
}

function unanswered() {
  const list = loaded(async () => {
    const all = await get("console/unanswered");
    const again = (turn_id) =>
      acting(async () => {
        toast((await send("console/unanswered", { turn_id })).answer);
        await list.reload();
      });
    const teach = ({ turn_id, message }) =>
      acting(async () => {
        const fields = { meant: ["It is about", choice("", [...(await get("console/desk")).topics, ...NO_TOPIC])] };
        const save = ({ meant }) => send("console/unanswered", { turn_id, meant }).then(list.reload);
        formDialog("Teach chat this message", fields, save, { note: `“${message}”`, action: "Teach", kind: "" });
      });
    const row = (one) => [
      one.message,
      one.count,
      moment(one.made_at),
      me.may("analyst") &&
      h(
        "span.row",
        h("button", { onclick: again(one.turn_id) }, "Ask again"),
        h("button", { onclick: teach(one) }, "Teach"),
      ),
    ];
    return all.length ? table(["Message", "Times", "Last", ""], all.map(row), "Unruled questions") : empty("None.");
  });
  return list;
}

function examples() {
  const list = loaded(async () => {
    const all = (await get("v1/feedback")).examples;
    const judge = (id, status, label) =>
      h("button", { onclick: acting(() => send(`v1/examples/${id}`, { status }, "PATCH").then(list.reload)) }, label);
    const row = ({ id, text, target, status }) => [
      text,
      spoken(target.split(":").at(-1)),
      h(
        "span.row",
        status === "accepted" ? pill("Accepted", "good") : judge(id, "accepted", "Accept"),
        judge(id, "rejected", "Reject"),
      ),
    ];
    return all.length
      ? table(["Message", "Is about", ""], all.map(row), "Examples")
      : empty("None. One is proposed when an agent says what a message was about.");
  });
  return list;
}

function feedback() {
  let shown = PAGE;
  const kinds = [{ value: "no", label: "Not helpful" }, { value: "yes", label: "Helpful" }];
  const kind = select({ "aria-label": "Opinion", onchange: () => list.reload() }, kinds);
  const list = loaded(async () => {
    const all = await get("console/opinions", { helpful: kind.value });
    const row = (one) => [
      moment(one.given_at),
      one.message,
      h("span.lines", one.answer?.split("\n").slice(0, 2).join("\n")),
      one.comment,
      one.ruling_id && whyButton(one.ruling_id),
    ];
    const more = () => {
      shown += PAGE;
      list.reload();
    };
    if (!all.length) return empty("None so far.");
    return [
      table(["When", "Message", "Answer", "Comment", ""], all.slice(0, shown).map(row), "Feedback"),
      all.length > shown && h("p", h("button", { onclick: more }, "Show more")),
    ];
  });
  return [h("p", kind), list];
}

function usage() {
  return loaded(async () => {
    const { rulings, decisions } = await get("console/usage");
    const firings = ({ name, fired, rules }, index) => {
      const row = ([rule, count]) => [
        h("a", { href: route("decision", { name, at: rule }) }, rule),
        count,
        bar(count, rules[0][1], "new"), // The first rule fired most.
      ];
      return h(
        "details.record",
        { open: index === 0 },
        h("summary", h("b", spoken(name)), h("span.soft", `fired ${counted(fired, "time")}`)),
        table(["Rule", "Fired", ""], rules.map(row), name),
      );
    };
    return panel(
      `How often each rule fired, in the last ${counted(rulings, "ruling")}`,
      rulings ? decisions.map(firings) : empty("No ruling has been made yet."),
    );
  });
}
