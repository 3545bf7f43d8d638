// Draws decisions in columns, each to the right of all that feed it.

import { h, route, spoken } from "../dom.js";

const WIDTH = 164;
const HEIGHT = 28;
const ACROSS = 204; // From one column to the next.
const DOWN = 36; // From one row to the next.
const MOST = 60;

/** An arrow from the right side of one box to the left side of another. */
function edge(from, to) {
  const startY = from.y + HEIGHT / 2;
  const endY = to.y + HEIGHT / 2;
  const curve = `M${from.x + WIDTH} ${startY}C${from.x + ACROSS - 15} ${startY} ${to.x - 25} ${endY} ${to.x} ${endY}`;
  return h("path", { d: `${curve}m-5 -3l5 3l-5 3` });
}

/** Draws `names` with what feeds them and what they feed. Gives null if there is no arrow, or too many boxes. */
export function diagram({ feeders, decisions, products }, names, current) {
  const fed = Object.keys(feeders).filter((name) => feeders[name].some((one) => names.includes(one)));
  const shown = new Set([...names, ...names.flatMap((name) => feeders[name] ?? []), ...fed]);
  const inputs = (name) => (feeders[name] ?? []).filter((one) => shown.has(one));
  if (shown.size > MOST || ![...shown].some((name) => inputs(name).length)) return null;
  const depths = new Map();
  const depth = (name) => {
    if (!depths.has(name)) {
      depths.set(name, 0); // So that a circle of decisions ends.
      depths.set(name, Math.max(-1, ...inputs(name).map(depth)) + 1);
    }
    return depths.get(name);
  };
  const columns = [...Map.groupBy(shown, depth)].sort(([a], [b]) => a - b).map(([, column]) => column);
  const rows = Math.max(...columns.map((column) => column.length));
  const places = new Map();
  // A box stands near the mean height of its inputs, so that few arrows cross.
  const level = (name) => inputs(name).reduce((sum, one, _, all) => sum + (places.get(one)?.y ?? 0) / all.length, 0);
  const firstReader = (name) => [...shown].findIndex((other) => inputs(other).includes(name));
  columns.forEach((column, columnNumber) => {
    column.sort((a, b) => level(a) - level(b) || firstReader(a) - firstReader(b));
    const rowsAbove = (rows - column.length) / 2;
    column.forEach((name, row) => places.set(name, { x: columnNumber * ACROSS + 1, y: (row + rowsAbove) * DOWN + 1 }));
  });
  const pageOf = (name) => {
    if (decisions.some((one) => one.name === name)) return "decision";
    return products.some((one) => one.name === name) ? "products" : "";
  };
  const node = ([name, { x, y }]) => {
    const page = pageOf(name);
    const parts = [
      h("title", page ? spoken(name) : `${spoken(name)}: a pattern in the customer's records`),
      h("rect", { x, y, width: WIDTH, height: HEIGHT, rx: page ? 6 : 14 }),
      h("text", { x: x + WIDTH / 2, y: y + 18 }, spoken(name).replace(/(?<=^.{23}).{2,}/, "…")),
    ];
    return page
      ? h(`link.${name === current ? "current" : page}`, { href: route(page, { name }) }, parts)
      : h("g.pattern", parts);
  };
  const edges = [...shown].flatMap((name) => inputs(name).map((one) => edge(places.get(one), places.get(name))));
  return h(
    "div.scroll.diagram",
    { tabindex: 0, role: "group", "aria-label": "What feeds what" },
    h("svg", { width: columns.length * ACROSS - 36, height: rows * DOWN }, edges, [...places].map(node)),
  );
}
