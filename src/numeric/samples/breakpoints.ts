// Where a difference could hide: at and between the zeros of whatever decides a piece, a branch or
// a pole, and at the turning points of arguments. This only picks points; it certifies nothing.
import { ifSupported } from "../../base/errors.ts";
import { unique } from "../../base/lists.ts";
import { add, neg, sub } from "../../expr/arithmetic.ts";
import { canonical, replacePart } from "../../expr/canonical.ts";
import { isCall, isRadical, same } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { collect, contains, dependsOn, isConstant, nodeCount } from "../../expr/traverse.ts";
import { type Expr, HALF, num, sym } from "../../expr/tree.ts";
import type { Poly } from "../../kernel/index.ts";
import {
  differenceOf,
  Fraction,
  factor,
  type IntervalCell,
  ownBreaksOf,
  Ring,
  signTable,
  throughInverse,
} from "../../kernel/index.ts";

export interface Breakpoints {
  readonly at: readonly Expr[];
  /** The simplest value in each gap. */
  readonly between: readonly Expr[];
  /** A value in each gap that is special in no way. */
  readonly inside: readonly Expr[];
}

const LARGEST_GUARD = 200;
const HIGHEST_DEGREE = 40;
const DEEPEST = 4;
const JUMPS = [-1, 0, 1, 2].map((level) => num(level));
const OFFSETS = [1, 1000, 10 ** 12].flatMap((parts) => [num(1, parts), num(-1, parts)]);
const GOLDEN = Rational.of(89, 233);

/** The tidy quantities whose zeros matter to these expressions and statements. */
export function guardsOf(trees: readonly Expr[]): Expr[] {
  const parts = trees.flatMap((tree) => collect(tree, (part) => !isConstant(part)));
  const guards = parts.flatMap((part) => ifSupported(() => guardsOfNode(part)) ?? []);
  return unique(guards).filter((guard) => !isConstant(guard) && nodeCount(guard) <= LARGEST_GUARD);
}

function guardsOfNode(node: Expr): Expr[] {
  if (node.kind === "relation") return [differenceOf(node) ?? []].flat();
  if (node.kind === "pow") {
    const [, exponent] = node.args;
    const harmless =
      exponent.kind === "number" && exponent.value.isInteger && exponent.value.sign >= 0;
    return harmless ? [] : node.args.map(canonical);
  }
  if (node.kind !== "call") return [];

  const switches = ownBreaksOf(node).filter((own) => own.kind !== "cut");
  if (switches.length === 0) return node.args.map(canonical);
  return switches.flatMap(({ quantity, at, unless }) => {
    const tidy = canonical(quantity);
    if (at === "integers") return JUMPS.map((level) => sub(tidy, level));
    return unless ? node.args.map(canonical) : tidy;
  });
}

/** For guards in this variable alone. */
export function breakpointsOf(guards: readonly Expr[], variable: string): Breakpoints {
  const polys: Poly[] = [];
  const others: Expr[] = [];

  const visit = (guard: Expr, depth: number): void => {
    const ring = new Ring([sym(variable)]);
    const value = depth > DEEPEST ? undefined : ifSupported(() => ring.toFraction(guard));
    if (
      !value ||
      value.isZero ||
      Math.max(value.num.totalDegree, value.den.totalDegree) > HIGHEST_DEGREE
    )
      return;
    if (ring.atoms.length === 1) {
      polys.push(value.num, value.den, value.derivative(0).num);
      return;
    }
    for (const { factor: part } of factor(value.num).factors) {
      const varying = part.variables.filter((k) => dependsOn(ring.atom(k), variable));
      if (`${part.variables}` === "0") polys.push(part);
      else if (`${varying}` === "0" && part.degree(0) === 1) {
        others.push(neg(ring.toExpr(Fraction.of(part.coefficient(0, 0), part.coefficient(0)))));
      } else {
        for (const simpler of ifSupported(() => simplerGuards(part, ring)) ?? [])
          visit(simpler, depth + 1);
      }
    }
  };
  for (const guard of guards) visit(guard, 0);

  const cells = signTable(unique(polys));
  const gaps = cells.filter((cell) => cell.kind === "interval");
  const beside = others.flatMap((point) => OFFSETS.map((offset) => add(point, offset)));
  return {
    at: [...cells.flatMap((cell) => (cell.kind === "point" ? cell.at.toExpr() : [])), ...others],
    between: [...gaps.map(({ sample }) => num(sample)), ...beside],
    inside: [...gaps.map((gap) => num(genericIn(gap))), ...beside],
  };
}

/** Guards that between them have all of a polynomial's zeros, with one atom fewer. */
function simplerGuards(poly: Poly, ring: Ring): Expr[] {
  const inverse = throughInverse(poly, ring);
  if (inverse) return [inverse];

  const tree = ring.toExpr(poly);
  for (const variable of poly.variables) {
    const atom = ring.atom(variable);
    if (isCall(atom, "abs"))
      return [atom.args[0], neg(atom.args[0])].map((u) => replacePart(tree, atom, u));
    if (
      isRadical(atom) &&
      same(atom.args[1], HALF) &&
      contains(atom, ({ kind }) => kind === "symbol")
    ) {
      return [ring.toExpr(poly.mul(poly.coefficient(variable, 0).scale(2n).sub(poly)))];
    }
  }
  return [];
}

function genericIn({ from, to, sample }: IntervalCell): Rational {
  if (!to) return sample.add(GOLDEN);
  if (!from) return sample.sub(GOLDEN);
  let step = GOLDEN;
  while (to.compare(sample.add(step)) <= 0) step = step.mul(GOLDEN);
  return sample.add(step);
}
