// Draws decisions in columns, each to the right of all that feed it.

import { h, route, spoken } from "../dom.js";

const WIDTH = 164, HEIGHT = 28, ACROSS = 204, DOWN = 36, MOST = 60;

export function diagram({ feeders, decisions, products }, names, current) {
  const fed = Object.keys(feeders).filter((name) => feeders[name].some((one) => names.includes(one)));
  const shown = new Set([...names, ...names.flatMap((name) => feeders[name] ?? []), ...fed]);
  const inputs = (name) => (feeders[name] ?? []).filter((one) => shown.has(one));
  if (shown.size > MOST || ![...shown].some((name) => inputs(name).length)) return null;
  const depths = new Map();
  const depth = (name) =>
    depths.get(name) ?? (depths.set(name, 0), depths.set(name, Math.max(-1, ...inputs(name).map(depth)) + 1).get(name));
  const columns = [...Map.groupBy(shown, depth)].sort(([a], [b]) => a - b).map(([, column]) => column);
  const rows = Math.max(...columns.map((column) => column.length));
  const places = new Map();
  const level = (name) => inputs(name).reduce((sum, one, _, all) => sum + (places.get(one)?.y ?? 0) / all.length, 0);
  const reader = (name) => [...shown].findIndex((other) => inputs(other).includes(name));
  columns.forEach((column, x) =>
    column.sort((a, b) => level(a) - level(b) || reader(a) - reader(b)).forEach((name, y) =>
      places.set(name, { x: x * ACROSS + 1, y: (y + (rows - column.length) / 2) * DOWN + 1 })
    )
  );
  const edge = (from, to) =>
    h("path", {
      d: `M${from.x + WIDTH} ${from.y + HEIGHT / 2}C${from.x + ACROSS - 15} ${from.y + HEIGHT / 2} ${to.x - 25} ${
        to.y + HEIGHT / 2
      } ${to.x} ${to.y + HEIGHT / 2}m-5 -3l5 3l-5 3`,
    });
  const node = ([name, { x, y }]) => {
    const page = decisions.some((one) => one.name === name)
      ? "decision"
      : products.some((one) => one.name === name)
      ? "products"
      : "";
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
