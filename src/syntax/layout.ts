// How a person would lay a tree out, whatever the notation. Both printers work from this.

import { at } from "../base/lists.ts";
import { factorsOf, hasMinusSign, isExp, isOne, same } from "../expr/inspect.ts";
import {
  type Expr,
  type IntervalExpr,
  type LogicExpr,
  type LogicOp,
  num,
  powNode,
  type RelationExpr,
  type RelationOp,
  type SetExpr,
  type TupleExpr,
} from "../expr/tree.ts";

/** How tightly printed text holds together. A part is bracketed where more is needed. */
export const LEVEL = {
  provided: 0,
  iff: 1,
  implies: 2,
  or: 3,
  xor: 4,
  and: 5,
  not: 6,
  relation: 7,
  sum: 8,
  negative: 9,
  product: 10,
  power: 11,
  atom: 12,
} as const;

export interface Printed {
  readonly text: string;
  readonly level: number;
}

export interface Fraction {
  readonly negative: boolean;
  /** Empty where the numerator is 1. */
  readonly above: readonly Expr[];
  readonly below: readonly Expr[];
}

/** Whether a power is written under a fraction bar. `exp(-2)` is not, though `1/e` is. */
export function isDivisor(expr: Expr): boolean {
  if (expr.kind !== "pow" || expr.args[1].kind !== "number") return false;
  const { value } = expr.args[1];
  return value.sign < 0 && (!isExp(expr) || value.neg().isOne);
}

/** A number, a product or a divisor as a sign and two lists of factors, each in the tree's order. */
export function asFraction(expr: Expr): Fraction {
  const above: Expr[] = [];
  const below: Expr[] = [];

  factorsOf(expr).forEach((factor, k) => {
    if (k === 0 && factor.kind === "number") {
      const size = factor.value.abs();
      if (size.num !== 1n) above.push(num(size.num));
      if (size.den !== 1n) below.push(num(size.den));
    } else if (factor.kind === "pow" && factor.args[1].kind === "number" && isDivisor(factor)) {
      const base = factor.args[0];
      const size = num(factor.args[1].value.neg());
      below.push(isOne(size) ? base : powNode(base, size));
    } else {
      above.push(factor);
    }
  });
  return { negative: hasMinusSign(expr), above, below };
}

/** Terms joined by their signs, given each as printed. No `+ -` is left. */
export function joinTerms(terms: readonly Printed[], bracket: (text: string) => string): Printed {
  const parts = terms.map(({ text, level }, k) => {
    const term = level < LEVEL.sum || (level === LEVEL.sum && k > 0) ? bracket(text) : text;
    if (k === 0) return term;
    return term.startsWith("-") ? ` - ${term.slice(1)}` : ` + ${term}`;
  });
  return { text: parts.join(""), level: LEVEL.sum };
}

/** The brackets about the members of a set, an interval or a tuple. */
export function bracketsOf(expr: SetExpr | IntervalExpr | TupleExpr): readonly [string, string] {
  if (expr.kind === "interval") return [expr.closed[0] ? "[" : "(", expr.closed[1] ? "]" : ")"];
  return expr.kind === "set" ? ["{", "}"] : ["(", ")"];
}

/** The links of `a < x <= b`, if the statement is such a chain and runs one way. */
function asChain({ op, args }: LogicExpr): RelationExpr[] | undefined {
  const links = args.filter((arg) => arg.kind === "relation");
  if (op !== "and" || links.length !== args.length) return undefined;

  const direction = at(links, 0).op.charAt(0);
  const continues = (link: RelationExpr, k: number) =>
    link.op.startsWith(direction) && (k === 0 || same(at(links, k - 1).args[1], link.args[0]));
  return "<>".includes(direction) && links.every(continues) ? links : undefined;
}

/** Mixed connectives get brackets for the eye. */
export function connected(
  expr: LogicExpr,
  spell: (op: LogicOp | RelationOp) => string,
  atLeast: (level: number, part: Expr) => string,
): Printed {
  const chain = asChain(expr);
  if (chain) {
    const links = chain.map(({ op, args }) => ` ${spell(op)} ${atLeast(LEVEL.sum, args[1])}`);
    return {
      text: atLeast(LEVEL.sum, at(chain, 0).args[0]) + links.join(""),
      level: LEVEL.relation,
    };
  }
  const { op, args } = expr;
  const needed =
    op === "not" ? LEVEL.atom : op === "implies" || op === "iff" ? LEVEL.or : LEVEL.not;
  const text = args.map((arg) => atLeast(needed, arg)).join(` ${spell(op)} `);
  return { text: op === "not" ? `${spell(op)} ${text}` : text, level: LEVEL[op] };
}
