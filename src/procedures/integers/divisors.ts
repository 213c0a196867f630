// Greatest common divisors and least common multiples: by Euclid's steps, and prime by prime.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { abs } from "../../expr/apply.ts";
import { add, div, mul } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue, isCall, isZero } from "../../expr/inspect.ts";
import { absInt } from "../../expr/integers.ts";
import { contains, freeVariables, mapArgs } from "../../expr/traverse.ts";
import { callNode, dummy, type Expr, ONE, relationNode, sym, ZERO } from "../../expr/tree.ts";
import { Facts, type Fraction, Ring } from "../../kernel/index.ts";
import { followsByArithmetic } from "./arithmetic.ts";
import { asDivisibility, divided, type Goal, type Lines, type Show, withValue } from "./goal.ts";

export function hasDivisors(expr: Expr): boolean {
  return contains(expr, (part) => isCall(part, "gcd", "lcm"));
}

/** With a multiple of one argument of each gcd taken from another, for as long as that shortens it. */
export function afterEuclid(claim: Expr, given: readonly Expr[]): Expr {
  const facts = new Facts({ given });
  const isNonZero = (divisor: Expr): boolean =>
    (isCall(divisor, "gcd") ? divisor.args : [divisor]).some((part) =>
      [canonical(part), abs(canonical(part))].some((form) => facts.isNonZero(form)),
    );
  const visit = (node: Expr): Expr => {
    if (node.kind === "binder" || node.kind === "piecewise") return node;
    const expr = mapArgs(node, visit);
    if (isCall(expr, "lcm") && expr.args.some((arg) => isZero(canonical(arg)))) return ZERO;
    if (isCall(expr, "lcm") && expr.args.length === 2) {
      const divisor = visit(callNode("gcd", expr.args));
      const sizes = expr.args.map((arg) => abs(canonical(arg)));
      return isNonZero(divisor) ? div(mul(...sizes), canonical(divisor)) : expr;
    }
    if (!isCall(expr, "gcd")) return expr;

    const ring = new Ring(freeVariables(expr).map(sym));
    const read = (part: Expr): Fraction =>
      ring.toFraction(part, (atom) => {
        if (!isCall(atom, "mod")) return ring.variable(atom);
        const [a, b] = [atom.args[0], at(atom.args, 1)];
        return read(a).sub(read(b).mul(ring.variable(callNode("floor", [div(a, b)]))));
      });
    const values = expr.args.map((arg) => read(canonical(arg)));
    if (values.some(({ den }) => !den.isOne) || !ring.atoms.every((atom) => facts.isInteger(atom)))
      return expr;

    let polys = values.map((value) => value.num.abs());
    for (let step = 0; step < 60; step++) {
      const [k, by] = [step % polys.length, Math.floor(step / polys.length) % polys.length];
      if (k !== by)
        polys = polys.with(k, divided(at(polys, k), at(polys, by), () => true).rest.abs());
    }
    const left = polys.filter(({ isZero }) => !isZero).sort((a, b) => (a.key < b.key ? -1 : 1));
    if (left.some(({ isOne }) => isOne)) return ONE;
    const args = left.map((poly) => ring.toExpr(poly));
    return args.length > 1 ? callNode("gcd", args) : abs(args[0] ?? ZERO);
  };
  return visit(claim);
}

/** The power of a prime in a product is a sum, in a gcd a minimum, and in an lcm a maximum. */
export function byPrimePowers(goal: Goal, show: Show): Lines | undefined {
  const { claim, given } = goal;
  const facts = new Facts({ given });
  const factors = new Map<string, Expr>();
  const powerIn = (expr: Expr): Expr => {
    if (absInt(integerValue(expr) ?? 0n) === 1n) return ZERO;
    if (isCall(expr, "abs")) return powerIn(expr.args[0]);
    if (expr.kind === "mul") return add(...expr.args.map(powerIn));
    if (isCall(expr, "gcd", "lcm"))
      return callNode(expr.name === "gcd" ? "min" : "max", expr.args.map(powerIn));
    if (expr.kind === "pow" && integerValue(expr.args[1]))
      return mul(expr.args[1], powerIn(expr.args[0]));
    if (!facts.isInteger(expr) || isZero(expr))
      throw new Unsupported("it is no product of integers");
    factors.set(expr.key, expr);
    return dummy("power", expr.key);
  };
  const translated = (statement: Expr): Expr => {
    const divides = asDivisibility(statement);
    const sides =
      divides ?? (statement.kind === "relation" && statement.op === "=" && statement.args);
    if (!sides) throw new Unsupported("it says nothing of primes");
    return relationNode(
      powerIn(canonical(sides[0])),
      divides ? ">=" : "=",
      powerIn(canonical(sides[1])),
    );
  };
  const wanted = translated(claim);
  const known = given.flatMap((statement) => ifSupported(() => translated(statement)) ?? []);
  const powers = [...factors.keys()].map((key) => relationNode(dummy("power", key), ">=", ZERO));
  if (!followsByArithmetic({ claim: wanted, given: [...known, ...powers] })) return undefined;

  const follows = (statement: Expr) => followsByArithmetic({ claim: statement, given });
  const isPositive = (side: Expr): boolean =>
    isCall(side, "gcd", "lcm", "abs") ||
    (side.kind === "mul" && side.args.every(isPositive)) ||
    (side.kind === "pow" && isPositive(side.args[0])) ||
    follows(relationNode(side, ">=", ZERO));
  if (!asDivisibility(claim) && !claim.args.map(canonical).every(isPositive)) return undefined;

  const zeros = [...factors.values()].filter(
    (factor) => !follows(relationNode(factor, "!=", ZERO)),
  );
  if (!zeros.every((zero) => zero.kind === "symbol" && show(withValue(goal, zero.name, ZERO))))
    return undefined;
  return [
    "Take the power of any prime in each side: that of a gcd is a minimum, of an lcm a maximum, and of a product a sum.",
    `The claim holds for these powers, however they are ordered${zeros.length > 0 ? ", and it holds where a factor is 0" : ""}.`,
  ];
}
