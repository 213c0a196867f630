// Ordinary differential equations leave little in doubt: whatever is differentiated is a function
// of the one variable, under any letter, and a bracket after it in a condition holds a point.
import { at } from "../../base/lists.ts";
import { dummy } from "../../expr/tree.ts";
import {
  bare,
  baseOf,
  isBraces,
  namesIn,
  nodesOf,
  primesOf,
  type Surface,
} from "../grammar/surface.ts";
import { subjectOf } from "./dependence.ts";
import type { Kinds } from "./kinds.ts";

/** The variable, where neither the call nor the notation names it. */
export const UNNAMED = dummy("variable").name;

/** `y^(4)(x)`, and `y^{(4)}` in LaTeX. */
function isOrder({ form, text, args: [, raised] }: Surface): boolean {
  if (form !== "power" || !raised || bare(raised).form !== "number") return false;
  const isBraced = isBraces(raised);
  return (isBraced ? at(raised.args, 0) : raised).text === "()" && (isBraced || text === "early");
}

function differentiatedIn(equations: readonly Surface[]): Set<string> {
  const subjects = nodesOf(equations).flatMap((node) => {
    const isOperator = node.form === "derivative";
    if (!isOperator && !isOrder(node))
      return node.form === "name" && primesOf(node) > 0 ? node : [];
    const body = bare(at(node.args, 0));
    return body.form === "apply" || body.form === "name" ? body : (subjectOf(node) ?? []);
  });
  return new Set(subjects.map(({ token }) => baseOf(token)));
}

/** The names that the equations differentiate or define. */
export function ownNames(equations: readonly Surface[]): Set<string> {
  const sides = equations.flatMap(({ form, args }) => (form === "chain" ? at(args, 0) : []));
  const defined = sides.filter(({ form }) => form === "name").map(baseOf);
  return new Set([...differentiatedIn(equations), ...defined]);
}

/** Declares the unknowns, and says of each bracket after one of them whether it is a factor. */
export function settleUnknowns(trees: readonly Surface[], count: number, kinds: Kinds) {
  const nodes = nodesOf(trees.slice(0, count));
  const unknowns = differentiatedIn(trees.slice(0, count));
  const isUse = ({ form, text, token }: Surface) =>
    form === "apply" && text === "(" && unknowns.has(baseOf(token));
  const insideOf = (use: Surface) => use.args.slice(1).flatMap(namesIn).map(baseOf);
  const isLetter = (use: Surface) =>
    at(use.args, 1).form === "name" && /^(?:[a-z]|tau|theta|xi|eta)$/.test(at(use.args, 1).text);

  const spare = (name: string) => !unknowns.has(name) && !kinds.variables.has(name);
  const hasGroups = nodes.some(({ form, text }) => form === "postfix" && text === "'");
  const [variable = UNNAMED] = [
    kinds.options.variable ?? [],
    nodes.flatMap(({ form, args }) => (form === "derivative" ? at(args, 1).text : [])),
    nodes.filter(isUse).filter(isLetter).flatMap(insideOf).filter(spare),
    nodes.some(({ token }) => token.isDotted) ? "t" : [],
    hasGroups
      ? ["t", "x"].filter((name) => spare(name) && nodes.some(({ text }) => text === name))
      : [],
  ].flat();
  kinds.primeVariable = kinds.dotVariable = variable;
  for (const name of unknowns) kinds.functions.set(name, [variable]);

  // `y(1 - y)` and `y(a - b)` are products, but `y(0)` and the delay `y(t - 1)` are not.
  const isProduct = (inside: readonly string[]) =>
    inside.some((name) => unknowns.has(name)) ||
    (inside.length > 0 && !inside.includes("t") && !inside.includes(variable));
  const products = nodes.filter((node) => isUse(node) && isProduct(insideOf(node)));
  return { unknowns, factors: products.map(({ token }) => token) };
}
