// Which known forms a formula is, or holds. Many laws share a simple shape, such as a product of two,
// so a match counts for more the rarer its shape and the more of the usual letters it uses.

import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { at, groupBy, unique, uniqueBy } from "../../base/lists.ts";
import { div, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { asPower, factorsOf, integerValue, isDerivative } from "../../expr/inspect.ts";
import { collect, mapArgs, nodeCount } from "../../expr/traverse.ts";
import { type Expr, ONE, sym } from "../../expr/tree.ts";
import { isUnknownCall, ordersOf } from "../../expr/unknowns.ts";
import { parseText } from "../../syntax/parse.ts";
import { equationOf } from "../physics/parsed-laws.ts";
import { LAWS } from "../physics/table.ts";
import { relativeDifference } from "../report.ts";
import { type Fingerprint, fingerprints, shapeOf } from "./fingerprint.ts";
import { FORMS, type Form } from "./forms.ts";

export interface Match {
  readonly form: Form;
  /** From 0 to 1. */
  readonly score: number;
  /** Whether it is the whole formula, and with no constant factor. */
  readonly isExact: boolean;
  /** The form's letters that the formula spells otherwise. */
  readonly renaming: ReadonlyMap<string, string>;
}

interface Entry {
  readonly form: Form;
  readonly print: Fingerprint;
  /** From 0 for a plain product to 1 for a shape that is unlikely to arise by chance. */
  readonly intricacy: number;
}

const LEAST_SCORE = 0.4;
const MOST_PARTS = 24;
const LARGEST_PART = 300;

/** An equation's sides, and its ratio both ways up, which survives moving factors across. */
function wholesOf(expr: Expr): Expr[] {
  if (expr.kind !== "relation") return [expr];
  const [left, right] = expr.args;
  const combined = [() => div(left, right), () => div(right, left), () => sub(left, right)];
  return [left, right, ...combined.flatMap((make) => ifSupported(make) ?? [])];
}

/** `n*R*T/V` from `p*V = n*R*T`: the equation solved for each variable that is a plain factor. */
function solvedForms(expr: Expr): Expr[] {
  if (expr.kind !== "relation") return [];
  const ratios = [div(expr.args[0], expr.args[1]), div(expr.args[1], expr.args[0])];
  return ratios.flatMap((ratio) =>
    factorsOf(ratio)
      .filter(({ kind }) => kind === "symbol")
      .map((factor) => div(factor, ratio)),
  );
}

function intricacyOf(expr: Expr): number {
  const isProduct = factorsOf(expr).every((factor) =>
    asPower(factor).every(({ args }) => args.length === 0),
  );
  return Math.min(1, nodeCount(expr) / (isProduct ? 30 : 11));
}

function buildIndex(): Map<string, Entry[]> {
  const known = [
    ...LAWS.map((law) => ({
      form: { name: law.titles[0], field: law.field, text: law.equation },
      tree: equationOf(law),
    })),
    ...FORMS.map((form) => ({ form, tree: parseText(form.text) })),
  ];

  const entries = known.flatMap(({ form, tree }) => {
    const tidy = mapArgs(tree, canonical);
    return unique([...wholesOf(tidy), ...solvedForms(tidy)]).flatMap((expr) => {
      const [print] = nodeCount(expr) < 3 ? [] : fingerprints(expr);
      return print ? { form, print, intricacy: intricacyOf(canonical(expr)) } : [];
    });
  });
  return groupBy(entries, ({ print }) => shapeOf(print));
}

let index: Map<string, Entry[]> | undefined;

function likeness(a: string, b: string): number {
  const [first, second] = [a.replace("_", ""), b.replace("_", "")];
  if (first === second) return 1;
  if (/^d\d/.test(a) && a.slice(0, 2) === b.slice(0, 2)) return 1;
  const stem = (name: string) => name.replace(/_.*|\d+$/, "").toLowerCase();
  return stem(a) === stem(b) ? 0.7 : 0;
}

function matchesOf(part: Expr, isWhole: boolean): Match[] {
  index ??= buildIndex();
  const hits = [];
  for (const print of fingerprints(part)) {
    for (const entry of index.get(shapeOf(print)) ?? []) hits.push({ print, entry });
  }
  const rivals = new Set(hits.map(({ entry }) => entry.form.field)).size;

  return hits.map(({ print, entry }) => {
    const pairs = entry.print.names.map((name, k) => [name, at(print.names, k)] as const);
    const letters = pairs.reduce((sum, [a, b]) => sum + likeness(a, b), 0) / pairs.length;
    const isExact =
      isWhole && relativeDifference(at(print.values, 0), at(entry.print.values, 0)) < 1e-9;

    const byShape = (0.75 * entry.intricacy) / Math.sqrt(rivals);
    const byLetters = 0.75 * letters ** 2 * Math.min(1, 0.4 + pairs.length / 5);
    const score = (1 - (1 - byShape) * (1 - byLetters)) * (isExact ? 1 : 0.62);
    return {
      form: entry.form,
      score,
      isExact,
      renaming: new Map(pairs.filter(([a, b]) => a !== b)),
    };
  });
}

/** Derivatives become variables, so that a differential equation has a shape too. */
export function withoutDerivatives(expr: Expr): Expr {
  if (isUnknownCall(expr)) {
    const order = ordersOf(expr).reduce((a, b) => a + b);
    return sym(order > 0 ? `d${order}${expr.head.name}` : expr.head.name);
  }
  if (isDerivative(expr) && expr.args[0].kind === "symbol") {
    return sym(`d${integerValue(expr.args[1] ?? ONE) ?? ""}${expr.args[0].name}`);
  }
  return mapArgs(expr, withoutDerivatives);
}

/** The best first, each form once. */
export function recognise(formula: Expr): Match[] {
  if (nodeCount(formula) > LARGEST_PART) return [];

  const expr = withoutDerivatives(formula);
  const wholes = wholesOf(expr);
  const parts = collect(expr, (part) => nodeCount(part) > 7 && part.kind !== "relation");

  const matches = unique([...wholes, ...parts])
    .slice(0, MOST_PARTS)
    .flatMap((part) => {
      checkDeadline();
      return matchesOf(part, wholes.includes(part));
    })
    .sort((a, b) => b.score - a.score);

  const least = Math.max(LEAST_SCORE, 0.8 * (matches[0]?.score ?? 0));
  return uniqueBy(
    matches.filter(({ score }) => score >= least),
    ({ form }) => form,
  );
}
