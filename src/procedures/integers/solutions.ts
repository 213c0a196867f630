// Statements solved in integers: from trees to a system of polynomials, and from its families back.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, range, uniqueBy, zipMap } from "../../base/lists.ts";
import { add, div, mul, pow, sqrt, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { isCall, isInequation, isStatement } from "../../expr/inspect.ts";
import { floorDiv } from "../../expr/integers.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { hasObjects } from "../../expr/operations.ts";
import {
  collect,
  dependsOn,
  freeVariables,
  freshName,
  hasImaginaryUnit,
} from "../../expr/traverse.ts";
import { type Expr, num, relationNode, sym, TWO, ZERO } from "../../expr/tree.ts";
import { Poly, Ring, rawDifference, realConditions, type Theorem } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { asRows, sizeOf, spansOf, spansUnder } from "./bounds.ts";
import { Descent, type Family, inClass, noMethod, put, type System } from "./descent.ts";
import { integerNames } from "./goal.ts";
import { cyclesOf } from "./periods.ts";
import { Evaluator } from "./values.ts";

export interface Solution {
  readonly row: readonly Expr[];
  /** On the integer parameters in the row. */
  readonly conditions: readonly Expr[];
}

/** These are all the solutions in integers. */
export interface IntegerSolutions {
  readonly kind: "integer solutions";
  readonly of: readonly Expr[];
  readonly unknowns: readonly string[];
  readonly solutions: readonly Solution[];
}

const { proved } = trust("integers");

const MOST_CLASSES = 20_000n;
const MOST_VALUES = 500;
const LETTERS = ["k", "m", "j", "l"];

/** Whether every name is said to be an integer. */
export function isOverIntegers(statements: readonly Expr[]): boolean {
  const names = freeVariables(...statements);
  const integers = integerNames(statements.flatMap(conjunctsOf));
  const isPlain = (part: Expr) => !hasObjects(part) && !hasImaginaryUnit(part);
  return (
    names.length > 0 && statements.every(isPlain) && names.every((name) => integers.includes(name))
  );
}

export function integerSolutions(
  of: readonly Expr[],
  unknowns: readonly string[],
): Theorem<IntegerSolutions> {
  if (!isOverIntegers(of) || freeVariables(...of).join() !== unknowns.toSorted().join())
    throw new Unsupported("in integers, every name must be an unknown");
  const said = of.flatMap((part) =>
    isStatement(part) ? conjunctsOf(part) : relationNode(part, "=", ZERO),
  );
  // In a congruence, a negative power could only mean an inverse.
  const exponents = unboundedExponents(said, unknowns);
  const parts = [...withNeeds(said), ...exponents];
  const evaluator = new Evaluator(0);
  const holdsAt = (statements: readonly Expr[], row: readonly bigint[]) => {
    const truth = evaluator.all(statements, zipMap(unknowns, row));
    if (truth === undefined) throw new Unsupported("a point could not be put back");
    return truth;
  };

  const { system, others } = systemOf(parts, unknowns);
  const descent = new Descent(unknowns.length + parts.length, (row) => holdsAt(parts, row));
  const cycle =
    others.length > 0 && unknowns.length === 1
      ? ifSupported(() => at(cyclesOf(others, unknowns, spansOf(unknowns, parts)), 0))
      : undefined;
  const repeats = cycle !== undefined && cycle.period <= MOST_CLASSES;
  if (repeats) {
    const { period, start } = cycle;
    const low = start === undefined ? 0n : (at(spansOf(unknowns, parts), 0).low ?? start);
    const later = start === undefined ? [] : [Poly.fromCoefficients([-start, 1n], 0)];
    for (let x = low; x < (start ?? 0n) + period; x++) {
      if (x < (start ?? 0n)) descent.solve(put(system, 0, x));
      else if (holdsAt(withNeeds(others), [x]))
        descent.solve(
          inClass({ ...system, nonNegative: [...system.nonNegative, ...later] }, 0, period, x),
        );
    }
  } else for (const one of casesOf(parts, unknowns, others) ?? [system]) descent.solve(one);

  const letters = range(descent.families.length && unknowns.length).map((k) =>
    sym(freshName(LETTERS[k] ?? `k${k}`, ...of)),
  );
  const found = descent.families.map((family) => {
    const { row, conditions } = written(family, letters);
    if (row.every(({ kind }) => kind === "number") || repeats) return { row, conditions };
    const isRestated = system.zero.length + system.multiples.length === 0;
    const values = zipMap(unknowns, row);
    if (isRestated || !others.every(isInequation)) throw noMethod();
    return { row, conditions: [...conditions, ...others.map((part) => substitute(part, values))] };
  });
  const possible = found.filter(
    ({ conditions }) => !conditions.some((part) => part.kind === "truth" && !part.value),
  );
  const solutions = uniqueBy(possible, ({ row, conditions }) =>
    [...row, ...conditions].map(({ key }) => key).join(),
  );
  return proved(
    { kind: "integer solutions", of, unknowns, solutions },
    {
      over: "real",
      method:
        "changes of variable, divisors, residues and bounds leave no other solution in integers; each single point was put back",
      provided: exponents,
    },
  );
}

/** 2^x + 1 = y^2 is a polynomial equation for each of a few values of x. */
function casesOf(parts: readonly Expr[], unknowns: readonly string[], others: readonly Expr[]) {
  const spans = spansOf(unknowns, parts);
  const k = unknowns.findIndex(
    (name, j) =>
      sizeOf(at(spans, j)) <= MOST_VALUES &&
      others.some((part) => part.kind === "relation" && part.op === "=" && dependsOn(part, name)),
  );
  if (k < 0 || spans.every((span) => sizeOf(span) <= MOST_VALUES)) return undefined;
  return range(sizeOf(at(spans, k))).map((step) => {
    const value = (at(spans, k).low ?? 0n) + BigInt(step);
    const fixed = parts.map((part) => substitute(part, at(unknowns, k), num(value)));
    return put(systemOf(fixed, unknowns).system, k, value);
  });
}

/** An alternative needs a value only where it is the one that holds. */
function withNeeds(statements: readonly Expr[]): Expr[] {
  return [
    ...statements.flatMap((part) => (part.kind === "logic" ? [] : realConditions(part))),
    ...statements,
  ];
}

function unboundedExponents(said: readonly Expr[], unknowns: readonly string[]): Expr[] {
  const spans = spansOf(unknowns, said);
  const remainders = said.flatMap((part) => collect(part, (one) => isCall(one, "mod")));
  const powers = remainders.flatMap((part) => collect(part, ({ kind }) => kind === "pow"));
  return unknowns
    .filter(
      (name, k) =>
        at(spans, k).low === undefined && powers.some(({ args }) => dependsOn(at(args, 1), name)),
    )
    .map((name) => relationNode(sym(name), ">=", ZERO));
}

/** The statements hold just where the system and the others do. */
function systemOf(parts: readonly Expr[], unknowns: readonly string[]) {
  const ring = new Ring(unknowns.map(sym));
  const read = (expr: Expr) => {
    const value = ifSupported(() => ring.toFraction(expr));
    return value?.variables.every((k) => k < unknowns.length) ? value : undefined;
  };
  const zero: Poly[] = [];
  const nonNegative: Poly[] = [];
  const multiples: System["multiples"][number][] = [];
  const others: Expr[] = [];
  for (const [place, part] of parts.entries()) {
    if (part.kind === "member" && part.args[0].kind === "symbol") continue;
    const [left = ZERO, right = ZERO] = part.args;
    const isEquation = part.kind === "relation" && part.op === "=";
    const difference = isEquation ? read(rawDifference(left, right)) : undefined;
    const rows = asRows(part, ring, unknowns.length);
    const [value, modulus, rest] =
      isEquation && isCall(left, "mod") ? [...left.args, right].map(read) : [];
    const [of, remainder] = [modulus?.rational, rest?.rational];
    if (difference) zero.push(difference.num);
    else if (rows) nonNegative.push(...rows);
    else if (
      value?.den.isOne &&
      of?.isInteger &&
      remainder?.isInteger &&
      remainder.sign >= 0 &&
      remainder.num < of.num
    )
      multiples.push({ poly: value.num.sub(Poly.constant(remainder.num)), of: of.num });
    else if (value?.den.isOne && modulus?.den.isOne && rest?.isZero)
      zero.push(value.num.sub(modulus.num.mul(Poly.variable(unknowns.length + place))));
    else others.push(part);
  }
  const system: System = {
    row: unknowns.map((_, k) => Poly.variable(k)),
    zero,
    nonNegative,
    multiples,
  };
  return { system, others };
}

function written(family: Family, letters: readonly Expr[]): Solution {
  const open = [...new Set(family.row.flatMap(({ variables }) => variables))];
  if (family.orbit) {
    const { variables, signs, first, unit, d } = family.orbit;
    const [k, root] = [at(letters, 0), sqrt(num(d))];
    const surd = ([x, y]: readonly bigint[], sign: bigint) =>
      add(num(x ?? 0n), mul(num(sign * (y ?? 0n)), root));
    const isPower = String(first) === String(unit);
    const power = (sign: bigint) =>
      isPower ? pow(surd(unit, sign), k) : mul(surd(first, sign), pow(surd(unit, sign), k));
    const [up, down] = [power(1n), power(-1n)];
    const parts = [div(add(up, down), TWO), div(sub(up, down), mul(TWO, root))];
    const valueAt = (variable: number) => {
      const j = variables.indexOf(variable);
      return j < 0 ? ZERO : mul(num(at(signs, j)), at(parts, j));
    };
    return {
      row: family.row.map((poly) => tree(poly, valueAt)),
      conditions: [relationNode(k, ">=", num(isPower ? 1 : 0))],
    };
  }

  const { row, nonNegative } = open.length === 1 ? fromFirstMember(family, at(open, 0)) : family;
  const letter = (variable: number) => {
    const found = letters[open.indexOf(variable)];
    if (!found) throw new Unsupported("its solutions have no plain form");
    return found;
  };
  return {
    row: row.map((poly) => tree(poly, letter)),
    conditions: nonNegative.map((poly) => relationNode(tree(poly, letter), ">=", ZERO)),
  };
}

function tree({ terms }: Poly, atom: (variable: number) => Expr): Expr {
  return add(
    ...terms.map(({ coefficient, exponents }) =>
      mul(
        num(coefficient),
        ...exponents.flatMap((power, k) => (power > 0 ? pow(atom(k), power) : [])),
      ),
    ),
  );
}

/** Counts from the bound if there is one, and otherwise from the least member that is not negative. */
function fromFirstMember(family: Family, k: number): Family {
  const x = Poly.variable(k);
  const moved = (by: Poly) => put({ ...family, zero: [], multiples: [] }, k, by);
  if (
    family.nonNegative.some(
      ({ totalDegree, variables }) => totalDegree > 1 || variables.some((j) => j !== k),
    )
  )
    return family;
  const { low, high } = at(spansUnder(family.nonNegative, k + 1), k);
  if (low !== undefined) return { row: moved(x.add(Poly.constant(low))).row, nonNegative: [x] };
  if (high !== undefined) return { row: moved(Poly.constant(high).sub(x)).row, nonNegative: [x] };
  const [start = 0n, step = 1n] =
    family.row
      .find((poly) => poly.has(k))
      ?.coefficients(k)
      .map((c) => c.leadingCoefficient) ?? [];
  if (step === 0n) return family;
  const sign = step < 0n ? -1n : 1n;
  return moved(x.sub(Poly.constant(floorDiv(start, sign * step))).scale(sign));
}
