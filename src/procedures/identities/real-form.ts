// Trees in real variables, with no branch cut left in them. A value is size·exp(iπ·turn): products add
// their turns, a sum gets a variable for its own, and the principal argument takes whole turns off.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { apply, ln } from "../../expr/apply.ts";
import {
  add,
  addAll,
  div,
  exp,
  mul,
  mulAll,
  neg,
  pow,
  scale,
  sqrt,
  sub,
} from "../../expr/arithmetic.ts";
import { canonical, rebuild } from "../../expr/canonical.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { integerValue, isCall, isExp, same } from "../../expr/inspect.ts";
import { and, connect, MIRRORED, relate } from "../../expr/logic.ts";
import { leadsWithMinus } from "../../expr/order.ts";
import { type Bindings, hasImaginaryUnit, isConstant, nodeCount } from "../../expr/traverse.ts";
import {
  type CallExpr,
  callNode,
  dummy,
  type Expr,
  HALF,
  I,
  MINUS_ONE,
  num,
  ONE,
  PI,
  type RelationExpr,
  type RelationOp,
  TRUE,
  ZERO,
} from "../../expr/tree.ts";
import {
  definitionOf,
  expand,
  Facts,
  factorExpression,
  isSettled,
  NEGATIVE,
  NON_NEGATIVE,
  NON_POSITIVE,
  NON_ZERO,
  normalForm,
  POSITIVE,
  rectangular,
  VANISHING,
  within,
  type ZeroGoal,
} from "../../kernel/index.ts";
import { MEROMORPHIC } from "./region.ts";
import { asHyperbolic } from "./table.ts";

/** The form depends on which of these holds, and one of them does. */
export class NeedsCases extends Error {
  readonly cases: readonly Expr[];

  constructor(quantity: Expr, ...ops: readonly RelationOp[]) {
    super("the form depends on a sign");
    this.cases = ops.map((op) => relate(quantity, op, ZERO));
  }
}

/** Both are real, and the size is not negative. Where it is 0, the turn may be anything. */
interface Polar {
  readonly size: Expr;
  readonly turn: Expr;
}

/** Past this size, the signs of a point's coordinates cost too much to find. */
const LARGEST_POINT = 80;

/** The inverse undoes its function where a part of the argument is within π/2 of the middle. */
const STRIPS: Partial<Record<FunctionName, { of: FunctionName; part: 0 | 1; middle: Expr }>> = {
  arctan: { of: "tan", part: 0, middle: ZERO },
  arcsin: { of: "sin", part: 0, middle: ZERO },
  arccos: { of: "cos", part: 0, middle: mul(HALF, PI) },
  arctanh: { of: "tanh", part: 1, middle: ZERO },
  arcsinh: { of: "sinh", part: 1, middle: ZERO },
};

const rotation = (turn: Expr): Expr => exp(mul(I, PI, turn));
const between = (low: Expr, op: RelationOp, value: Expr, high: Expr): Expr =>
  and(relate(low, op, value), relate(value, op, high));

export class RealForm {
  readonly #variables: Bindings;
  readonly #given: Expr[];
  readonly #real: Expr[] = [];
  /** Quantities whose signs tell in which quadrant a point lies. */
  readonly #coordinates: Expr[];
  readonly #forms = new Map<string, Expr>();
  #known: Facts | undefined;

  constructor(variables: Bindings, given: readonly Expr[], turns: readonly Expr[]) {
    this.#coordinates = [...turns];
    this.#variables = variables;
    this.#given = [...given];
  }

  get #facts(): Facts {
    this.#known ??= new Facts({ given: this.#given, real: this.#real, values: "complex" });
    return this.#known;
  }

  get isEmpty(): boolean {
    return this.#facts.isEmpty;
  }

  /** Of a premise whose parts all have values. One that cannot be put in real terms is left out. */
  assume(premise: Expr): void {
    const statement = ifSupported(() => this.#statement(premise));
    if (statement) this.#learn(statement);
    if (statement && premise.kind === "relation") ifSupported(() => this.#boundParts(premise));
  }

  goalFor(tidy: Expr): ZeroGoal {
    const expr = this.#form(tidy);
    return { expr, given: this.#given, real: this.#real, variables: "real", values: "complex" };
  }

  /** Cases that would tell more of the turns. */
  finerCases(): readonly Expr[] | undefined {
    const open = this.#coordinates.find((part) => !isSettled(this.#facts.signsOf(part)));
    return open && new NeedsCases(open, ">", "<", "=").cases;
  }

  /** The facts are made again after each new one, so they are asked only if need be. */
  #isReal(tree: Expr): boolean {
    return !hasImaginaryUnit(tree) && this.#facts.isReal(tree);
  }

  #learn(statement: Expr): void {
    if (same(statement, TRUE) || this.#given.some((known) => same(known, statement))) return;
    this.#given.push(statement);
    this.#known = undefined;
  }

  #statement(premise: Expr): Expr {
    if (premise.kind === "logic")
      return connect(
        premise.op,
        premise.args.map((part) => this.#statement(part)),
      );
    if (premise.kind !== "relation" && premise.kind !== "member") throw noRealForm();
    const sides = premise.args.map((side) => this.#form(canonical(side)));
    if (sides.every((side) => this.#isReal(side))) return rebuild(premise, sides);

    if (premise.kind === "relation" && (premise.op === "=" || premise.op === "!=")) {
      const difference = sub(at(sides, 0), at(sides, 1));
      return premise.op === "="
        ? and(...this.#parts(difference).map((part) => relate(part, "=", ZERO)))
        : relate(this.#size(difference), ">", ZERO);
    }
    if (premise.kind === "member" && premise.set === "CC") return TRUE;
    const parts = sides.map((side) => this.#parts(side));
    const reals = parts.map(([x]) => x);
    return and(...parts.map(([, y]) => relate(y, "=", ZERO)), rebuild(premise, reals));
  }

  /** A bound on a modulus bounds both parts. */
  #boundParts({ op, args }: RelationExpr): void {
    const isUpper = op.startsWith("<");
    const [low, high] = (isUpper ? args : args.toReversed()).map(canonical);
    if (op.endsWith("!=") || op === "=" || !low || !high || !isCall(low, "abs")) return;
    const [bound] = this.#parts(this.#form(high));
    for (const part of this.#parts(this.#form(low.args[0])))
      this.#learn(between(neg(bound), isUpper ? op : MIRRORED[op], part, bound));
  }

  #form(tidy: Expr): Expr {
    if (tidy.kind === "symbol") return this.#variables.get(tidy.name) ?? tidy;
    const known = this.#forms.get(tidy.key);
    if (known) return known;
    const args = tidy.args.map((arg) => this.#form(arg));
    const form = this.#withoutCut(tidy, args) ?? rebuild(tidy, args);
    this.#forms.set(tidy.key, form);
    return form;
  }

  #withoutCut(node: Expr, args: readonly Expr[]): Expr | undefined {
    const [u = ZERO, second = ZERO] = args;
    if (node.kind === "pow") {
      const isPlain = isExp(node) || integerValue(second) !== undefined;
      return isPlain ? undefined : this.#power(u, second);
    }
    if (node.kind !== "call") return undefined;
    if (node.name === "atan2") return this.#argument(add(second, mul(I, u)));
    if (node.name === "arg") return this.#argument(u);
    if (node.name === "ln") return this.#logarithm(u);
    if (node.name === "conj") return this.#mirror(u);
    if (node.name === "re" || node.name === "im") {
      const [sum, gap] = [add, sub].map((join) => mul(HALF, join(u, this.#mirror(u))));
      const parts = ifSupported(() => this.#parts(u)) ?? [sum, mul(neg(I), gap ?? ZERO)];
      return parts[node.name === "re" ? 0 : 1];
    }
    return this.#isReal(callNode(node.name, args)) ? undefined : this.#ofCall(node, u);
  }

  #ofCall(node: CallExpr, u: Expr): Expr | undefined {
    const strip = STRIPS[node.name];
    if (strip && isCall(u, strip.of)) {
      const offset = sub(this.#parts(u.args[0])[strip.part], strip.middle);
      const isInside = between(neg(PI), "<", scale(2, offset), PI);
      if (this.#facts.decide(isInside)) return u.args[0];
    }
    if (node.name === "abs") return this.#size(u);
    if (node.name === "sign") return this.#direction(u);
    if (node.name === "arctan") this.#boundArctangent(u);
    if (node.name === "arctan" || node.name === "arcsin")
      return this.#form(asHyperbolic(node.name, node.args[0]));
    const definition = node.name.startsWith("arc") ? definitionOf(node) : undefined;
    return definition && this.#form(definition);
  }

  #power(base: Expr, exponent: Expr): Expr {
    const { size, turn } = this.#polar(base);
    const isPlain = isConstant(exponent) || this.#isReal(exponent);
    const signs = isPlain ? undefined : this.#facts.signsOf(size) & NON_NEGATIVE;
    if (isPlain || signs === POSITIVE)
      return mul(pow(size, exponent), rotation(mul(exponent, this.#principal(turn))));
    if (signs !== VANISHING) throw new NeedsCases(size, ">", "=");

    // A power of 0 has a value only if its exponent is 0, or has a positive real part.
    const [x, y] = this.#parts(exponent);
    const across = this.#facts.signsOf(x);
    if (across === POSITIVE) return ZERO;
    if (across & POSITIVE) throw new NeedsCases(x, ">", "<=");
    this.#learn(and(relate(x, "=", ZERO), relate(y, "=", ZERO)));
    return ONE;
  }

  #logarithm(u: Expr): Expr {
    const { size, turn } = this.#polar(u);
    return add(ln(size), mul(I, PI, this.#principal(turn)));
  }

  #argument(u: Expr): Expr {
    return mul(PI, this.#principal(this.#polar(u).turn));
  }

  /** Its real part is at most π/2 in size, and less off the imaginary axis. */
  #boundArctangent(u: Expr): void {
    const [above, below] = [add, sub].map((join) => join(ONE, mul(I, u))) as [Expr, Expr];
    const isOffAxis = within(this.#facts.signsOf(this.#parts(u)[0]), NON_ZERO);
    const gap = expand(div(sub(this.#argument(above), this.#argument(below)), PI));
    this.#learn(between(MINUS_ONE, isOffAxis ? "<" : "<=", gap, ONE));
  }

  #direction(u: Expr): Expr {
    const { size, turn } = this.#polar(u);
    const signs = this.#facts.signsOf(size) & NON_NEGATIVE;
    if (signs === NON_NEGATIVE) throw new NeedsCases(size, ">", "=");
    return signs === VANISHING ? ZERO : rotation(turn);
  }

  #size(u: Expr): Expr {
    return ifSupported(() => this.#polar(u).size) ?? sqrt(mul(u, this.#mirror(u)));
  }

  /** The turn less whole turns, in (−1, 1]. */
  #principal(turn: Expr): Expr {
    const room = expand(mul(HALF, sub(ONE, turn)));
    const floors = this.#facts.floorsOf(room);
    if (floors && floors[0] !== floors[1])
      throw new NeedsCases(sub(room, num(floors[1])), ">=", "<");
    return add(turn, scale(2, floors ? num(floors[0]) : apply("floor", room)));
  }

  #polar(u: Expr): Polar {
    const signs = this.#isReal(u) ? this.#facts.signsOf(u) : undefined;
    if (signs !== undefined && within(signs, NON_NEGATIVE)) return { size: u, turn: ZERO };
    if (signs !== undefined && within(signs, NON_POSITIVE)) return { size: neg(u), turn: ONE };
    if (signs !== undefined) throw new NeedsCases(u, ">=", "<");

    if (u.kind === "mul") {
      const factors = u.args.map((factor) => this.#polar(factor));
      return {
        size: mulAll(factors.map(({ size }) => size)),
        turn: addAll(factors.map(({ turn }) => turn)),
      };
    }
    if (isExp(u)) {
      const [x, y] = this.#parts(u.args[1]);
      return { size: exp(x), turn: expand(div(y, PI)) };
    }
    if (u.kind === "pow") {
      const [base, exponent] = u.args;
      if (integerValue(exponent) !== undefined) {
        const { size, turn } = this.#polar(base);
        return { size: pow(size, exponent), turn: mul(exponent, turn) };
      }
      if (this.#isReal(base) && this.#facts.signsOf(base) === POSITIVE)
        return this.#polar(exp(mul(exponent, ln(base))));
    }
    const factored = u.kind === "add" ? factorExpression(u).result : u;
    return factored.kind === "mul" || (factored.kind === "pow" && !same(factored, u))
      ? this.#polar(factored)
      : this.#polarOfPoint(...this.#parts(u));
  }

  #polarOfPoint(x: Expr, y: Expr): Polar {
    const [across, up] = [this.#facts.signsOf(x), this.#facts.signsOf(y)];
    const turned = ({ size, turn }: Polar, by: (turn: Expr) => Expr) => ({ size, turn: by(turn) });
    if (up === VANISHING) return this.#polar(x);
    if (across === VANISHING) return turned(this.#polar(y), (turn) => add(turn, HALF));
    const size = sqrt(add(pow(x, 2), pow(y, 2)));
    if (nodeCount(size) > LARGEST_POINT) throw noRealForm();
    if (isConstant(size)) return { size, turn: div(apply("atan2", y, x), PI) };

    // Mirror images share a variable: the principal turn of the point, and 0 at the origin.
    const [flipsX, flipsY] = [leadsWithMinus(x), leadsWithMinus(y)];
    const [a, b] = [flipsX ? expand(neg(x)) : x, flipsY ? expand(neg(y)) : y];
    const own = dummy("turn", `${a.key} ${b.key}`);
    this.#coordinates.push(b, a);
    this.#learn(and(...rangeOfTurn(own, this.#facts.signsOf(a), this.#facts.signsOf(b))));
    const turn = flipsX ? sub(ONE, own) : own;
    return { size, turn: flipsY ? neg(turn) : turn };
  }

  /** The real and the imaginary part, each real in every part. */
  #parts(u: Expr): [Expr, Expr] {
    const facts = this.#facts;
    if (facts.isReal(u)) return [u, ZERO];
    const { tower, value } = normalForm(u, facts.knowledge(false));
    const open = tower.takenNonZero.find((part) => !facts.isNonZero(part));
    if (open && facts.isReal(open) && facts.signsOf(open) !== VANISHING)
      throw new NeedsCases(open, "!=", "=");
    const parts = open ? undefined : rectangular(tower, value);
    if (!parts) throw noRealForm();

    const trees = parts.map((part) => tower.toExpr(part)) as [Expr, Expr];
    const unknown = trees.filter((tree) => !facts.isReal(tree));
    this.#real.push(...unknown);
    if (unknown.length > 0) this.#known = undefined;
    return trees;
  }

  /** The conjugate. */
  #mirror(u: Expr): Expr {
    const facts = this.#facts;
    if (facts.isReal(u)) return u;
    if (same(u, I)) return neg(I);
    const [first = ZERO, second = ZERO] = u.args;
    const isOffCut =
      integerValue(second) !== undefined ||
      (facts.isReal(first) && within(facts.signsOf(first), NON_NEGATIVE));
    const commutes =
      u.kind === "add" ||
      u.kind === "mul" ||
      (u.kind === "pow" && isOffCut) ||
      isCall(u, ...MEROMORPHIC, "polygamma", "binomial");
    if (!commutes) return apply("conj", u);
    return rebuild(
      u,
      u.args.map((arg) => this.#mirror(arg)),
    );
  }
}

const noRealForm = () => new Unsupported("it has no form in real and imaginary parts");

function rangeOfTurn(turn: Expr, across: number, up: number): Expr[] {
  const ranges = [relate(turn, ">", MINUS_ONE), relate(turn, "<=", ONE)];
  if (across === POSITIVE) ranges.push(between(neg(HALF), "<", turn, HALF));
  if (up === POSITIVE) ranges.push(between(across === NEGATIVE ? HALF : ZERO, "<", turn, ONE));
  if (up === NEGATIVE) ranges.push(relate(turn, "<", across === NEGATIVE ? neg(HALF) : ZERO));
  return ranges;
}
