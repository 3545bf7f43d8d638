// A product: the coverage of its wording, and its rates beside a quote form. The cell that priced a quote lights up.

import { get, upload } from "../api.js";
import { fill, h, route, spoken } from "../dom.js";
import { acting, empty, filePicker, loaded, me, panel } from "../widgets.js";
import { coverage } from "./coverage.js";
import { declare } from "./declarations.js";
import { exchange } from "./exchange.js";
import { trial } from "./trial.js";

/** A spreadsheet's name for a column: A for 0, and AA for 26. */
function letters(column) {
  if (column < 0) return "";
  return letters(Math.floor(column / 26) - 1) + String.fromCharCode(65 + (column % 26));
}

/** Draws a sheet, with the cells in `lit` highlighted. A text that repeats the cell to its left is left out. */
function sheetTable(sheet, lit) {
  const rowOf = (row, rowIndex) => {
    const cells = row.map((text, column) => {
      const isLit = lit.includes(`${sheet.name}!${letters(column)}${rowIndex + 1}`);
      const isRepeated = column > 0 && text === row[column - 1] && isNaN(text);
      return h(isLit ? "td.fired" : "td", isRepeated ? "" : text);
    });
    return h("tr", cells);
  };
  return h("table", h("tbody", sheet.rows.map(rowOf)));
}

function newFromWorkbook(file, onSaved) {
  const name = file.name.replace(/\.[^.]*$/, "").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "_");
  return upload(`console/upload/rules/products/${name}.xlsx`, { file, version: "none" }).then(() => onSaved(name));
}

/** The quote form of a product that has a price, and its rates. */
async function pricing(name, reload) {
  const product = await get(`console/products/${name}`);
  const rates = h("div");
  const show = (sheet, lit = []) =>
    fill(
      rates,
      h(
        "div.row",
        product.sheets.map((one) =>
          h("button.option", { onclick: () => show(one, lit), "aria-pressed": String(one === sheet) }, one.name)
        ),
      ),
      h("div.scroll.rates", { tabindex: 0, role: "group", "aria-label": sheet.name }, sheetTable(sheet, lit)),
    );
  const onRuled = ({ cells }) => {
    if (!cells.length || !product.sheets.length) return;
    show(product.sheets.find((one) => cells[0].startsWith(`${one.name}!`)) ?? product.sheets[0], cells);
  };
  const { file, version } = product;
  const routes = { from: `console/download/${file}`, to: `console/upload/${file}`, version, accept: ".xlsx,.xlsm" };
  const buttons = exchange(routes, (post) => post().then((saved) => reload().then(() => saved)));
  const settings = acting(() => declare("product", name, reload, { workbook: file.split("/").at(-1) }));
  if (product.sheets.length) show(product.sheets[0]);
  return [
    panel("Quote", trial(name, product.fields, { quote: true, onRuled })),
    panel(
      `Rates, in ${product.currency}`,
      rates,
      h(
        "div.row",
        product.sheets.length > 0 && buttons,
        me.may("analyst") && h("button", { onclick: settings }, "Settings"),
        h("span.soft", `Its price comes from ${file}.`),
      ),
    ),
  ];
}

export function products({ name }) {
  const page = loaded(async () => {
    const [{ products: priced }, covered] = await Promise.all([get("console/rules"), get("console/coverage")]);
    const titles = new Map([
      ...covered.map((one) => [one.product, spoken(one.product)]),
      ...priced.map((one) => [one.name, one.title]),
    ]);
    if (!titles.size) return empty("There are no products yet. Add one here, or add its wording under Documents.");
    if (!titles.has(name)) name = priced[0]?.name ?? covered[0].product;
    const tab = ([own, title]) =>
      h("a", { href: route("products", { name: own }), "aria-current": own === name && "page" }, title);
    const wording = covered.find((one) => one.product === name);
    return [
      h("nav.row.tabs", { "aria-label": "Products" }, [...titles].map(tab)),
      wording && panel("Coverage of the wording", coverage(wording, page.reload)),
      priced.some((one) => one.name === name) && loaded(() => pricing(name, page.reload)),
    ];
  });
  const open = (own) => {
    name = own;
    return page.reload();
  };
  const buttons = [
    filePicker("Add a rate workbook", ".xlsx", (file) => newFromWorkbook(file, open)),
    h("button.primary", { onclick: acting(() => declare("product", null, open)) }, "New product"),
  ];
  return [h("div.row.toolbar", h("h1", "Products"), me.may("analyst") && h("span.row", buttons)), page];
}
