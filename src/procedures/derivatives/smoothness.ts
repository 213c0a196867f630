// Whether a function has a slope at its breaks. On each side of one it follows a smooth formula, so
// it has a slope there exactly if those formulas meet its value, and meet each other's slope.
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, mul, neg, reciprocal, scale, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue, isCall, same } from "../../expr/inspect.ts";
import { and, member, not, or, relate, SIGNS_OF } from "../../expr/logic.ts";
import type { Sign } from "../../expr/rational.ts";
import { collect, contains, dependsOn, mapArgs } from "../../expr/traverse.ts";
import { dummy, type Expr, FALSE, num, ONE, TRUE, truth, ZERO } from "../../expr/tree.ts";
import {
  type Break,
  breaksOf,
  conditionsOf,
  differentiate,
  prove,
  realConditions,
  type Values,
} from "../../kernel/index.ts";

/** A tidy function of a real variable, at the points where its trees are real and `given` holds. */
export interface Graph {
  readonly f: Expr;
  readonly variable: string;
  /** What the rules make of it. */
  readonly slope: Expr;
  readonly real: readonly Expr[];
  readonly given: readonly Expr[];
}

const LEVEL = dummy("level");

/** The kinks and jumps, and the points at which a piece's condition stops being real. */
export function switchesOf(f: Expr, variable: string): Break[] {
  const conditions = collect(f, ({ kind }) => kind === "relation" || kind === "member");
  const found = [
    // Where 0^u jumps, the logarithm in its slope has no value.
    ...breaksOf(f, variable, ["jump", "kink"]).filter(({ part }) => part.kind !== "pow"),
    ...conditions.flatMap((condition) => breaksOf(condition, variable, ["edge"])),
  ];
  if (conditions.length === 0) return found;
  // Inside a piece or its condition, a quantity need not be real where the function is.
  return found.map((own) => ({
    ...own,
    off: or(own.off, not(and(...realConditions(own.quantity)))),
  }));
}

/** True if the rules are right all along one of the switches, and false if no slope exists there. */
export function hasSlopeAt(own: Break, all: readonly Break[], graph: Graph): boolean | undefined {
  const { variable, slope } = graph;
  if (new Place(graph, [not(own.off)]).excludes()) return true;
  const sides = sidesOf(own, all, graph);
  if (!sides) return undefined;
  const { there, below, on, above } = sides;
  const slopes = ifSupported(() => [below, above].map((side) => differentiate(side, variable)));
  if (!slopes?.every((tree) => there.isReal(tree))) return undefined;

  const gaps = [gap(below, on), gap(above, on), gap(at(slopes, 0), at(slopes, 1))];
  if ([...gaps, gap(slope, at(slopes, 1))].every((one) => there.isZero(one)))
    return there.isReal(slope) || undefined;
  const isBroken = there.excludes(...gaps.map((one) => relate(one, "=", ZERO)));
  return isBroken && (own.kind === "kink" || there.crosses(own.quantity)) ? false : undefined;
}

/** True only if the formulas on the two sides of every jump are proved to meet. */
export function jumpsNowhere(graph: Graph): boolean {
  const all = switchesOf(graph.f, graph.variable);
  return all.every((own) => {
    if (own.kind === "kink" || new Place(graph, [not(own.off)]).excludes()) return true;
    const sides = sidesOf(own, all, graph);
    return sides?.there.isZero(gap(sides.below, sides.above));
  });
}

const gap = (a: Expr, b: Expr): Expr => sub(canonical(a), canonical(b));

/** The points of a switch, and the formulas that hold just below it, on it and just above it. */
function sidesOf(own: Break, all: readonly Break[], graph: Graph) {
  const { f } = graph;
  const isWhole = own.at === "integers";
  const place = relate(own.quantity, "=", isWhole ? LEVEL : ZERO);
  const there = new Place(graph, isWhole ? [place, member(LEVEL, "ZZ")] : [place]);

  const turnOf = ({ quantity, at }: Break): number => {
    if (at !== own.at) return 0;
    return same(quantity, own.quantity)
      ? 1
      : -Number(!isWhole && same(neg(quantity), own.quantity));
  };
  const isAlone = all.every((other) => turnOf(other) !== 0 || there.excludes(not(other.off)));
  if (!isAlone || contains(f, ({ kind }) => kind === "binder")) return undefined;

  const together = all.filter((other) => turnOf(other) !== 0);
  const formulaOn = (side: Sign): Expr | undefined => {
    let isKnown = together.every(({ kind }) => kind !== "edge");
    const put = (part: Expr): Expr => {
      const owner = together.find((other) => same(other.part, part));
      const branch = owner && branchOf(part, (side * turnOf(owner)) as Sign);
      isKnown &&= !owner || !!branch;
      return branch ? put(branch) : mapArgs(part, put);
    };
    const formula = put(f);
    return isKnown ? formula : undefined;
  };
  const [below, on, above] = ([-1, 0, 1] as const).map(formulaOn);
  if (!below || !on || !above || !there.isReal(below) || !there.isReal(above)) return undefined;
  return { there, below, on, above };
}

/** What a part is where its break's quantity is just below, at or just above its level. */
function branchOf(part: Expr, side: Sign): Expr | undefined {
  if (part.kind === "relation") return truth(SIGNS_OF[part.op].some((sign) => sign === side));
  if (part.kind !== "call") return undefined;
  const [u, other, third] = part.args;
  const floor = side < 0 ? sub(LEVEL, ONE) : LEVEL;
  if (part.name === "abs") return side < 0 ? scale(-1, u) : u;
  if (part.name === "sign") return num(side);
  if (part.name === "floor") return floor;
  if (part.name === "ceil") return side > 0 ? add(LEVEL, ONE) : LEVEL;
  if (!other || third) return undefined;
  if (part.name === "mod") return sub(u, mul(other, floor));
  if (!isCall(part, "min", "max")) return undefined;
  return side > 0 === (part.name === "max") ? u : other;
}

/**
 * Statements under which the function has no slope wherever the formula for it has no value, because
 * that is unbounded or a real function ends. For x^n, x or n is not 0. They hold `false` if none are found.
 */
export function whereOnlyByRule(graph: Graph, values: Values): Expr[] {
  const { slope, variable } = graph;
  const needs = conditionsOf(slope, values).filter((need) => !dependsOn(need, variable));
  for (const { part, quantity, off } of breaksOf(slope, variable, ["edge"])) {
    const there = new Place(graph, [not(off)]);
    if (there.excludes() || there.isReal(part)) continue;
    if (values === "real" && there.crosses(quantity) && endsWith(part, graph)) {
      if (part.kind === "pow") needs.push(or(off, relate(add(part.args[1], ONE), "!=", ZERO)));
      continue;
    }
    const inverse = ifSupported(() => reciprocal(slope));
    if (!inverse || !there.isReal(inverse) || !there.isZero(inverse)) return [FALSE];
  }
  const anywhere = new Place(graph, []);
  return needs.filter((need) => !same(need, TRUE) && !anywhere.excludes(not(need)));
}

/** Whether a part of the slope comes from a power that is real on no interval past the part's edge. */
function endsWith(part: Expr, graph: Graph): boolean {
  if (part.kind === "pow") return integerValue(part.args[1]) === undefined;
  if (!isCall(part, "ln")) return false;
  const past = new Place(graph, [relate(part.args[0], "<=", ZERO)]);
  return collect(graph.f, (power) => power.kind === "pow").every(
    ({ args: [base, exponent] }) =>
      !same(base, part.args[0]) || exponent.kind === "number" || past.crosses(exponent),
  );
}

/** Some points of a graph. Each answer is true only if it is proved. */
class Place {
  readonly #graph: Graph;
  readonly #given: readonly Expr[];

  constructor(graph: Graph, given: readonly Expr[]) {
    this.#graph = graph;
    this.#given = [...given, ...graph.given];
  }

  isZero(expr: Expr, ...more: readonly Expr[]): boolean {
    const given = [...this.#given, ...more];
    return !!prove({ expr, given, real: this.#graph.real, variables: "real", values: "real" });
  }

  /** No point meets all of these. */
  excludes(...statements: readonly Expr[]): boolean {
    return this.isZero(ONE, ...statements);
  }

  isReal(expr: Expr): boolean {
    return realConditions(expr).every((condition) => this.excludes(not(condition)));
  }

  crosses(quantity: Expr): boolean {
    const rate = ifSupported(() => differentiate(quantity, this.#graph.variable));
    return !!rate && this.isReal(rate) && this.excludes(relate(rate, "=", ZERO));
  }
}
