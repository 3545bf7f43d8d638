// The forms for a fact, a decision, a pattern and a product. Keys that a form does not show stay as they are.

import { get, send } from "../api.js";
import { route } from "../dom.js";
import { toast } from "../widgets.js";
import { choice, converted, formDialog, line, lines, paragraphs, rows, withoutNulls, words } from "./forms.js";

const TYPES = ["choice", "boolean", "integer", "number", "money", "date", "datetime", "text"];
const HITS = ["unique", "first", "priority", "any", "collect", "collect sum", "collect min", "collect max"];
const CONCLUSIONS = ["count", "sum", "max", "min"];
const BLANK = { value: "", label: "" };
const YES_OR_NO = [{ value: "", label: "no" }, "yes"];
const oneOrMany = (list) => list?.length === 1 ? list[0] : list;
const isOf = (...types) => ({ type }) => types.includes(type);

function valuesTable(values = []) {
  const pairs = Array.isArray(values) ? values.map((name) => [name, []]) : Object.entries(values);
  const items = pairs.map(([name, one]) => one?.constructor === Object ? { name, ...one } : { name, words: one });
  const rowOf = (one) => ({ name: line(one.name), means: lines(one.means), words: words(one.words) });
  return converted(rows(["Value", "What it means", "Callers' words"], items, rowOf, "value"), (all) => {
    const named = all.filter((one) => one.name);
    const described = ({ means, words }) => means ? withoutNulls({ means: oneOrMany(means), words }) : words ?? [];
    if (named.some((one) => one.means || one.words)) {
      return Object.fromEntries(named.map((one) => [one.name, described(one)]));
    }
    return named.length ? named.map((one) => one.name) : null;
  });
}

function factFields(fact) {
  const isOrdered = isOf("integer", "number", "money", "date", "datetime");
  const typed = fact.fields ? {} : {
    type: ["Type", choice(fact.type ?? "choice", TYPES)],
    values: ["Values", valuesTable(fact.values), isOf("choice", "boolean")],
    unit: ["Unit", line(fact.unit), isOf("integer", "number")],
    min: ["Lowest", line(fact.min), isOrdered],
    max: ["Highest", line(fact.max), isOrdered],
    means: ["What it means, with {value} for the value", line(fact.means)],
    derive: ["Worked out as", line(fact.derive, { placeholder: "= an expression" })],
  };
  return {
    ...typed,
    ask: ["Question to ask", line(fact.ask)],
    assume: ["Assumed, if nobody gives it", line(fact.assume)],
    label: ["Label", line(fact.label)],
    also: ["Other names", words(fact.also)],
    many: ["It is a list", choice(fact.many, YES_OR_NO)],
    origin: [
      "Who may give it",
      choice(fact.origin, [{ value: "", label: "anybody" }, { value: "record", label: "only records" }]),
    ],
  };
}

function decisionFields(decision, firstRule) {
  return {
    title: ["The question that it answers", line(decision.title)],
    product: ["Product", converted(words(decision.product), oneOrMany)],
    examples: ["How callers ask it, one on each line", lines(decision.examples)],
    hit: ["When several rules match", choice(decision.hit, [BLANK, ...HITS]), (values) => !values.steps],
    ...firstRule,
  };
}

/** The fields for a new decision's first rule, or its first step. */
function firstRuleFields(facts) {
  const names = facts.map((one) => one.name);
  const pairs = (headers, noun) =>
    converted(
      rows(headers, [{}], () => ({ name: choice("", [BLANK, ...names]), text: line() }), noun),
      (all) => Object.fromEntries(all.filter((one) => one.name).map((one) => [one.name, one.text ?? "-"])),
    );
  const isTable = (values) => !values.steps;
  return {
    steps: ["Kind", choice("", [{ value: "", label: "A table of rules" }, { value: "yes", label: "A calculation" }])],
    when: ["The first rule applies when", pairs(["Fact", "Test"], "test"), isTable],
    then: ["It gives", pairs(["Output", "Value"], "result"), isTable],
    value: ["The first step's value", line("", { placeholder: "= an expression" }), (values) => values.steps],
    because: ["The reason, or the step's label", line()],
  };
}

function withFirstRule({ steps, when, then, value, because, ...heading }) {
  if (steps) return { ...heading, steps: [withoutNulls({ id: "amount", label: because, value })] };
  return { ...heading, rules: [withoutNulls({ id: "rule-1", when, then, because })] };
}

function recordsTable(items, isNamed) {
  const rowOf = ({ name, record, within, ...tests }) => ({
    ...(isNamed && { name: line(name) }),
    record: choice(record, ["event", "claim", "policy", "customer"]),
    within: line(within, { placeholder: "90 days" }),
    tests: paragraphs(Object.entries(tests).map((pair) => pair.join(": ")).join("\n"), {
      placeholder: "kind: complaint",
    }),
  });
  const recordOf = ({ record, within, tests }) => {
    const pairs = (tests ?? "").split("\n").filter((text) => text.trim()).map((text) => text.split(/:(.*)/, 2));
    return withoutNulls({
      record,
      within,
      ...Object.fromEntries(pairs.map(([key, test = ""]) => [key.trim(), test.trim()])),
    });
  };
  const headers = [...(isNamed ? ["Name"] : []), "Record", "Within", "Tests, one on each line"];
  return converted(rows(headers, items, rowOf, "record"), (all) => {
    if (!all.length) return null;
    return isNamed ? Object.fromEntries(all.map((one) => [one.name ?? one.record, recordOf(one)])) : all.map(recordOf);
  });
}

function patternFields(pattern) {
  const matched = Object.entries(pattern.match ?? { "": {} }).map(([name, one]) => ({ name, ...one }));
  const concluding = CONCLUSIONS.map((key) => [key, [`Gives the ${key} of`, line(pattern[key])]]);
  return {
    title: ["Title", line(pattern.title)],
    match: ["Records that must exist", recordsTable(matched, true)],
    unless: ["Records that must not exist", recordsTable([pattern.unless ?? []].flat(), false)],
    ...Object.fromEntries(concluding),
    scope: ["Only the records of this", choice(pattern.scope, [BLANK, "policy", "member"])],
    within: ["Only within the", choice(pattern.within, [BLANK, "policy year"])],
    except: ["Leaving out", choice(pattern.except, [BLANK, "this claim"])],
  };
}

function productFields(product) {
  const isText = (key) => typeof (product[key] ?? "") === "string" && !product.versions;
  const pricing = {
    base: ["Base premium, as an expression or a decision's output", line(product.base)],
    workbook: ["Or its rate workbook", line(product.workbook)],
    tax: ["Tax, as a rate or a decision", line(product.tax)],
    adjustments: ["The decision on discounts and loadings", line(product.adjustments)],
  };
  return {
    title: ["Title", line(product.title)],
    also: ["Other names", words(product.also)],
    examples: ["How callers ask for a quote, one on each line", lines(product.examples)],
    currency: ["Currency", line(product.currency)],
    ...Object.fromEntries(Object.entries(pricing).filter(([key]) => isText(key))),
  };
}

const FIELDS = { fact: factFields, decision: decisionFields, pattern: patternFields, product: productFields };
const NOTES = {
  fact: "To make a fact one product's own, put the product before its name, as in motor.excess.",
  pattern: "A pattern is yes when its records exist, unless it gives a count, a sum, a highest or a lowest value.",
};

/** Opens the form of a declaration. With no `name`, or one that no YAML file declares, it makes a new one. */
export async function declare(kind, name, onSaved, defaults = {}) {
  const old = name && (await get("console/declarations", { kind })).find((one) => one.name === name);
  const isNewDecision = kind === "decision" && !old;
  const firstRule = isNewDecision && firstRuleFields(await get("console/declarations", { kind: "fact" }));
  const fields = {
    ...(!name && { name: ["Name", line("", { required: true })] }),
    ...FIELDS[kind](old ? old.entries : defaults, firstRule),
  };
  const store = async (own, changes) => {
    await send("console/declarations", { kind, name: own, version: old ? old.version : "none", changes });
    toast(changes ? "Saved to the draft." : "Removed from the draft.");
  };
  const save = async ({ name: typed, ...values }, changed) => {
    const own = name ?? typed.toLowerCase().replace(/[\s-]+/g, "_");
    await store(own, old ? changed : isNewDecision ? withFirstRule(values) : values);
    onSaved(own);
  };
  const remove = async () => {
    await store(name, null);
    if (kind === "decision") location.hash = route("rules");
    else onSaved(null);
  };
  formDialog(name ? `The ${kind} ${name}` : `A new ${kind}`, fields, save, {
    note: NOTES[kind],
    remove: old && remove,
  });
}
