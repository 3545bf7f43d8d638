// A product's rates beside a quote form. The cell that priced the quote lights up.

import { get, upload, url } from "../api.js";
import { fill, h, route } from "../dom.js";
import { empty, filePicker, loaded, me, panel, toast } from "../widgets.js";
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

export function products({ name }) {
  const page = loaded(async () => {
    const all = (await get("console/rules")).products;
    if (!all.length) return empty("There are no products yet. Put a rate workbook below rules/products/.");
    name ??= all[0].name;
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
      const pricing = product.sheets.find((one) => cells[0].startsWith(`${one.name}!`));
      show(pricing ?? product.sheets[0], cells);
    };
    const replace = (file) =>
      upload(`console/upload/${product.file}`, { file, version: product.version }).then(() => {
        toast("Saved to the draft.");
        return page.reload();
      });
    if (product.sheets.length) show(product.sheets[0]);
    return [
      h(
        "nav.row.tabs",
        { "aria-label": "Products" },
        all.map((one) =>
          h(
            "a",
            { href: route("products", { name: one.name }), "aria-current": one.name === name && "page" },
            one.title,
          )
        ),
      ),
      panel("Quote", trial(name, product.fields, { quote: true, onRuled })),
      panel(
        `Rates, in ${product.currency}`,
        product.sheets.length
          ? [
            rates,
            h(
              "div.row",
              h("a.button", { href: url(`console/download/${product.file}`) }, "Download"),
              me.may("analyst") && filePicker("Upload", ".xlsx,.xlsm", replace),
              h("span.soft", product.file),
            ),
          ]
          : empty(`Its price is worked out in ${product.file}.`),
      ),
    ];
  });
  return [h("h1", "Products"), page];
}
