// How the rules are used, what got no ruling, and what agents said.

import { get, send } from "../api.js";
import { counted, h, moment, route, spoken } from "../dom.js";
import { acting, bar, empty, loaded, me, panel, pill, table } from "../widgets.js";

export function insights() {
  const usage = loaded(async () => {
    const { rulings, decisions, unruled } = await get("console/usage");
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
    return [
      panel(
        "Questions that got no ruling",
        unruled.length
          ? table(
            ["When", "Message", "Status"],
            unruled.map((turn) => [moment(turn.made_at), turn.message, spoken(turn.status)]),
            "Unruled questions",
          )
          : empty("None so far."),
      ),
      panel(
        `How often each rule fired, in the last ${counted(rulings, "ruling")}`,
        rulings ? decisions.map(firings) : empty("No ruling has been made yet."),
      ),
    ];
  });
  const feedback = me.may("analyst") && loaded(async () => {
    const { opinions, examples } = await get("v1/feedback");
    const judge = (id, status, label) =>
      h(
        "button",
        { onclick: acting(() => send(`v1/examples/${id}`, { status }, "PATCH").then(feedback.reload)) },
        label,
      );
    const example = ({ id, text, target, status }) => [
      text,
      spoken(target.split(":").at(-1)),
      h(
        "span.row",
        status === "accepted" ? pill("Accepted", "good") : judge(id, "accepted", "Accept"),
        judge(id, "rejected", "Reject"),
      ),
    ];
    const opinion = (one) => [
      moment(one.given_at),
      one.helpful ? pill("Helpful", "good") : pill("Not helpful", "bad"),
      one.message,
      one.comment,
    ];
    return [
      panel(
        "Examples proposed for the router",
        examples.length
          ? table(["Message", "Is about", ""], examples.map(example), "Examples")
          : empty("None. One is proposed when an agent says what a message was about."),
      ),
      panel(
        "Feedback",
        opinions.length
          ? table(["When", "Opinion", "Message", "Comment"], opinions.slice(0, 50).map(opinion), "Feedback")
          : empty("None so far."),
      ),
    ];
  });
  return [h("h1", "Insights"), feedback, usage];
}
