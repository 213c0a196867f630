// Floors, remainders, minima and cases as polynomial inequalities. Each floor becomes an integer
// that lies between its two bounds; the claim is denied; and every case must be contradictory.
import { Unsupported } from "../../base/errors.ts";
import { at, uniqueBy } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { isCall, piecesOf } from "../../expr/inspect.ts";
import { and, not, OPPOSITE, or } from "../../expr/logic.ts";
import {
  addNode,
  callNode,
  dummy,
  type Expr,
  HALF,
  logicNode,
  MINUS_ONE,
  mulNode,
  ONE,
  type Piece,
  type RelationExpr,
  type RelationOp,
  relationNode,
  TRUE,
  ZERO,
} from "../../expr/tree.ts";
import {
  Facts,
  Fraction,
  type Inequality,
  isInfeasible,
  NEGATIVE,
  POSITIVE,
  Poly,
  Ring,
  rawDifference,
  realConditions,
  tightened,
  VANISHING,
} from "../../kernel/index.ts";
import { divided, firstPart, type Goal, replaced } from "./goal.ts";

type Formula =
  Inequality | { readonly all: readonly Formula[] } | { readonly any: readonly Formula[] };

const MOST_RELATIONS = 600;
const MOST_CASES = 1200;
const MOST_MULTIPLIERS = 4;

const minus = (expr: Expr) => mulNode([MINUS_ONE, expr]);
const above = (poly: Poly): Inequality => ({ poly, isStrict: true });
const atLeast = (poly: Poly): Inequality => ({ poly, isStrict: false });
const product = (a: Inequality, b: Inequality): Inequality => ({
  poly: a.poly.mul(b.poly),
  isStrict: a.isStrict && b.isStrict,
});

export function followsByArithmetic({ claim, given }: Goal): boolean {
  return new Arithmetic(given).refutes([...given, not(claim)]);
}

class Arithmetic {
  readonly #ring = new Ring();
  readonly #facts: Facts;
  readonly #whole = new Map<number, boolean>();
  #relations = 0;
  #cases = 0;

  constructor(given: readonly Expr[]) {
    this.#facts = new Facts({ given });
  }

  refutes(statements: readonly Expr[]): boolean {
    return this.#closes(
      statements.map((statement) => this.#formula(statement, true)),
      [],
    );
  }

  readonly #isWhole = (variable: number): boolean => this.#whole.get(variable) === true;

  #closes(formulas: readonly Formula[], known: readonly Inequality[]): boolean {
    if (this.#cases++ > MOST_CASES) return false;
    const [found, choices] = [[...known], [] as (readonly Formula[])[]];
    const take = (formula: Formula): void => {
      if ("all" in formula) formula.all.forEach(take);
      else if ("any" in formula) choices.push(formula.any);
      else found.push(tightened(formula, this.#isWhole));
    };
    formulas.forEach(take);
    const rows = uniqueBy(found, ({ poly, isStrict }) => poly.key + isStrict);
    if (isInfeasible(rows, this.#isWhole)) return true;

    const [first, ...later] = choices;
    if (!first) return this.#closesByProducts(rows);
    return first.every((one) => this.#closes([one, ...later.map((any) => ({ any }))], rows));
  }

  /** Inequalities may be multiplied, by the signs of divisors above all. */
  #closesByProducts(rows: readonly Inequality[]): boolean {
    if (rows.every(({ poly }) => poly.totalDegree < 2)) return false;
    const isSimple = ({ poly }: Inequality) =>
      !poly.isConstant && poly.terms.length < 4 && poly.variables.every((k) => !this.#isFloor(k));
    const simple = rows.filter(isSimple).slice(0, MOST_MULTIPLIERS);
    const squares = [...new Set(rows.flatMap(({ poly }) => poly.variables))].flatMap((k) => {
      const x = Poly.variable(k);
      return (this.#isWhole(k) ? [x, x.neg()] : [Poly.ZERO]).map((by) => atLeast(x.mul(x).add(by)));
    });
    const times = (some: readonly Inequality[], by: Inequality) => [
      ...some,
      ...some.map((row) => product(row, by)),
    ];
    const tries = [
      ...simple.map((by) => () => times(rows, by)),
      ...simple.flatMap((by, k) =>
        simple.slice(k).map((also) => () => times(times(rows, by), also)),
      ),
      () => [
        ...rows,
        ...squares,
        ...rows.flatMap((a, k) => rows.slice(k).map((b) => product(a, b))),
      ],
    ];
    return tries.some((more) => isInfeasible(more(), this.#isWhole));
  }

  #isFloor(variable: number): boolean {
    const atom = this.#ring.atom(variable);
    return atom.kind === "symbol" && atom.role === "floor";
  }

  /** Follows from the statement's having this truth. */
  #formula(statement: Expr, truth: boolean): Formula {
    switch (statement.kind) {
      case "truth":
        return statement.value === truth ? { all: [] } : { any: [] };
      case "member": {
        const [x] = statement.args;
        if (statement.set === "QQ") return { all: [] };
        if (statement.set !== "ZZ" || this.#facts.isInteger(canonical(x)))
          return this.#formula(TRUE, truth);
        return this.#formula(relationNode(x, "=", callNode("floor", [x])), truth);
      }
      case "relation": {
        const { op, args } = statement;
        return this.#relation(relationNode(args[0], truth ? op : OPPOSITE[op], args[1]));
      }
      case "logic": {
        const { op, args } = statement;
        if (op === "not") return this.#formula(args[0], !truth);
        if (op === "xor") return { all: [] };
        if (op === "iff") {
          const ways = [args, args.toReversed()].map((way) => logicNode("implies", way));
          return this.#formula(logicNode("and", ways), truth);
        }
        const parts = args.map((part, k) =>
          this.#formula(part, truth !== (op === "implies" && k === 0)),
        );
        return (op === "and") === truth ? { all: parts } : { any: parts };
      }
    }
    return { all: [] };
  }

  #relation(relation: RelationExpr): Formula {
    if (this.#relations++ > MOST_RELATIONS) throw new Unsupported("it has too many cases");
    const part = firstPart(
      relation,
      (one) => one.kind === "piecewise" || isCall(one, "abs", "sign", "min", "max", "round"),
    );
    if (part) {
      const cases = casesOf(part).map(({ condition, value }) =>
        and(condition, replaced(relation, part, value)),
      );
      return this.#formula(or(...cases), true);
    }
    const bounds: Formula[] = [];
    const { num, den } = this.#read(rawDifference(...relation.args), bounds);
    return { all: [...bounds, bySign(den, (sign) => compared(num.scale(sign), relation.op))] };
  }

  /** Adds what is known of its floors and other atoms to `bounds`. */
  #read(expr: Expr, bounds: Formula[]): Fraction {
    const read = (part: Expr) => this.#read(part, bounds);
    const floor = (value: Fraction) => this.#floor(value, bounds);
    return this.#ring.toFraction(expr, (part) => {
      if (isCall(part, "floor")) return floor(read(part.args[0]));
      if (isCall(part, "ceil")) return floor(read(part.args[0]).neg()).neg();
      if (isCall(part, "mod")) {
        const [value, modulus] = [read(part.args[0]), read(at(part.args, 1))];
        return value.sub(modulus.mul(floor(value.div(modulus))));
      }
      return this.#ring.toFraction(canonical(part), (atom) => this.#atom(atom, bounds));
    });
  }

  #atom(atom: Expr, bounds: Formula[]): Fraction {
    const variable = this.#ring.indexOf(atom);
    if (!this.#whole.has(variable)) this.#whole.set(variable, this.#facts.isInteger(atom));
    const x = Poly.variable(variable);
    if (atom.kind !== "symbol") {
      const signs = this.#facts.signsOf(atom);
      const isStrict = !(signs & VANISHING);
      if (!(signs & NEGATIVE)) bounds.push({ poly: x, isStrict });
      else if (!(signs & POSITIVE)) bounds.push({ poly: x.neg(), isStrict });
    }
    return Fraction.of(x);
  }

  #floor({ num, den }: Fraction, bounds: Formula[]): Fraction {
    const { quotient, rest } = divided(num, den, this.#isWhole);
    const isProper = rest.isConstant && den.isConstant && rest.sign > 0 && den.sub(rest).sign > 0;
    if (rest.isZero || isProper) return Fraction.of(quotient);
    const variable = this.#ring.indexOf(dummy("floor", `${rest.key}/${den.key}`));
    this.#whole.set(variable, true);
    const left = rest.sub(den.mul(Poly.variable(variable)));
    bounds.push(
      bySign(den, (sign) => ({
        all: [atLeast(left.scale(sign)), above(den.sub(left).scale(sign))],
      })),
    );
    return Fraction.of(quotient.add(Poly.variable(variable)));
  }
}

function bySign(divisor: Poly, then: (sign: bigint) => Formula): Formula {
  if (divisor.isConstant) return then(1n);
  return { any: [1n, -1n].map((sign) => ({ all: [above(divisor.scale(sign)), then(sign)] })) };
}

function compared(poly: Poly, op: RelationOp): Formula {
  if (op === "=") return { all: [atLeast(poly), atLeast(poly.neg())] };
  if (op === "!=") return { any: [above(poly), above(poly.neg())] };
  return { poly: op.startsWith(">") ? poly : poly.neg(), isStrict: op.length === 1 };
}

/** Wherever the part has a value, one of the conditions holds and the value beside it is right. */
function casesOf(part: Expr): Piece[] {
  if (part.kind !== "call") {
    const pieces = piecesOf(part);
    if (pieces.some(({ condition }) => realConditions(condition).length > 0))
      throw new Unsupported("a condition may have no value");
    return pieces.map(({ value, condition }, k) => ({
      value,
      condition: and(...pieces.slice(0, k).map((earlier) => not(earlier.condition)), condition),
    }));
  }
  const [x] = part.args;
  const when = (op: RelationOp, value: Expr) => ({ condition: relationNode(x, op, ZERO), value });
  const nearest = (of: Expr) => callNode("floor", [addNode([of, HALF])]);
  if (part.name === "abs") return [when(">=", x), when("<", minus(x))];
  if (part.name === "sign") return [when(">", ONE), when("=", ZERO), when("<", MINUS_ONE)];
  if (part.name === "round") return [when(">=", nearest(x)), when("<", minus(nearest(minus(x))))];
  return part.args.map((value) => ({
    value,
    condition: and(
      ...part.args
        .filter((other) => other !== value)
        .map((other) => relationNode(value, part.name === "min" ? "<=" : ">=", other)),
    ),
  }));
}
