// Signs in, and shows the page that the address names.

import { get, send } from "./api.js";
import { forgetCall, keep } from "./desk/call.js";
import { desk } from "./desk/desk.js";
import { fill, h, route } from "./dom.js";
import { decision } from "./studio/decision.js";
import { documents } from "./studio/documents.js";
import { drafted } from "./studio/drafted.js";
import { facts } from "./studio/facts.js";
import { file } from "./studio/file.js";
import { history } from "./studio/history.js";
import { insights } from "./studio/insights.js";
import { log } from "./studio/log.js";
import { products } from "./studio/products.js";
import { review } from "./studio/review.js";
import { rules } from "./studio/rules.js";
import { scenarios } from "./studio/scenarios.js";
import { hasUnsaved, mayLeave } from "./unsaved.js";
import { acting, empty, labelled, me, problem } from "./widgets.js";

const STUDIO = { rules, facts, products, scenarios, documents, drafted, review, history, log, insights };
const TITLES = { facts: "Facts and patterns", drafted: "Drafted rules", review: "Review and publish", log: "Rulings" };
// Pages that are not in the menu, each with the menu entry that it belongs to.
const SUBPAGES = { decision: [decision, "rules"], file: [file, "rules"] };
let keptDesk;
let shownAt;
// A page with unsaved work whose session ended. It comes back if the same person signs in again.
let interrupted;

function navigate() {
  if (mayLeave()) show();
  else globalThis.history.pushState(null, "", shownAt);
}

function resume() {
  const { name, at, parts } = interrupted ?? {};
  interrupted = null;
  if (!parts || name !== me.name || at !== location.href) return show();
  for (const box of fill(document.body, parts).querySelectorAll("dialog")) {
    box.removeAttribute("open");
    box.showModal();
  }
}

function show() {
  shownAt = location.href;
  const [path, query] = location.hash.slice(2).split("?");
  const hasStudio = me.may("analyst") || me.may("publisher");
  const name = path || (me.may("agent") ? "desk" : "rules");
  const [page, section] = SUBPAGES[name] ?? [STUDIO[name], name];
  const title = (key) => TITLES[key] ?? key[0].toUpperCase() + key.slice(1);
  const link = (key, label, isHere) => h("a", { href: route(key), "aria-current": isHere && "page" }, label);
  let main = h("main.page", h("h1", "Not here"), empty("There is no such page for your roles."));
  if (name === "desk" && me.may("agent")) {
    keptDesk ??= desk();
    main = keptDesk;
  } else if (page && hasStudio) {
    const nav = h(
      "nav",
      { "aria-label": "Studio" },
      Object.keys(STUDIO).map((key) => link(key, title(key), key === section)),
    );
    main = h("div.studio", nav, h("main.page", page(Object.fromEntries(new URLSearchParams(query)))));
  }
  const top = h(
    "header.top",
    brand(),
    h(
      "nav",
      { "aria-label": "Console" },
      me.may("agent") && link("desk", "Desk", name === "desk"),
      hasStudio && link("rules", "Studio", name !== "desk"),
    ),
    me.name && h("span.who", me.name, h("button.quiet", { onclick: signOut }, "Sign out")),
  );
  document.title = `${title(section)} · Rulebound`;
  fill(document.body, top, main, document.querySelector(".toasts") ?? h("div.toasts"));
  main.querySelector("[autofocus]")?.focus();
}

const brand = () => h("span.brand", h("img", { src: "static/icon.svg", alt: "" }), "Rulebound");

const signOut = acting(async () => {
  if (!mayLeave()) return;
  await send("console/sign-out");
  forgetCall();
  location.reload();
});

/** Shows the sign-in form. Nothing of the last customer stays in the page, so Back cannot bring it up. */
function signIn() {
  if (document.querySelector(".door form")) return;
  if (hasUnsaved()) interrupted = { name: me.name, at: location.href, parts: [...document.body.children] };
  if (keptDesk) keep({ unsent: "" });
  keptDesk = null;
  globalThis.onhashchange = null;
  const secret = h("input", { type: "password", required: true, autocomplete: "current-password" });
  const outcome = h("div");
  const submit = acting(() =>
    send("console/sign-in", { secret: secret.value }).then(start, (error) => fill(outcome, problem(error)))
  );
  fill(
    document.body,
    h(
      "main.door",
      h(
        "form.panel",
        { onsubmit: submit },
        brand(),
        h("h1", "Sign in"),
        interrupted && h("p", "Your session has ended. Sign in again, and your unsaved changes will still be there."),
        labelled("Key or access token", secret),
        outcome,
        h("button.primary", { type: "submit" }, "Sign in"),
      ),
    ),
  );
  secret.focus();
}

async function start() {
  try {
    Object.assign(me, await get("console/me"));
    globalThis.onhashchange = navigate;
    resume();
  } catch (error) {
    if (error.status === 401) return;
    const leave = error.status === 403 && h("button", { onclick: signOut }, "Sign out");
    fill(document.body, h("main.door", h("div.panel", h("h1", "Rulebound"), problem(error, start), leave)));
  }
}

addEventListener("signedout", signIn);
// A page that the browser kept in memory would show its customer with no check of the session.
addEventListener("pageshow", (event) => event.persisted && location.reload());
start();
