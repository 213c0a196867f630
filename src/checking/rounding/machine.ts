// Works out a term as a machine would, rounding the result of each operation.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import type { Expr } from "../../expr/tree.ts";
import { Ball, encloseReal } from "../../kernel/index.ts";
import type { Term } from "../../syntax/code/terms.ts";
import { parseText } from "../../syntax/parse.ts";
import { type Format, lastPlace, rounded } from "./formats.ts";

/** Any other function is taken to be correctly rounded. */
const UNARY = new Map<string, (x: number) => number>(
  Object.entries({
    ...{ neg: (x: number) => -x, abs: Math.abs, sqrt: Math.sqrt, exp: Math.exp, expm1: Math.expm1 },
    ...{ ln: Math.log, log1p: Math.log1p, log2: Math.log2, log10: Math.log10 },
    ...{ sin: Math.sin, cos: Math.cos, tan: Math.tan, sinh: Math.sinh, cosh: Math.cosh },
    ...{ tanh: Math.tanh, not: (x: number) => Number(!x), square: (x: number) => x * x },
    ...{ exp2: (x: number) => 2 ** x, rsqrt: (x: number) => 1 / Math.sqrt(x) },
    ...{ reciprocal: (x: number) => 1 / x, sigmoid: (x: number) => 1 / (1 + Math.exp(-x)) },
  }),
);

const BINARY: Readonly<Record<string, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "**": (a, b) => (b === 2 ? a * a : a ** b),
  min: Math.min,
  max: Math.max,
  hypot: Math.hypot,
  and: (a, b) => Number(a && b),
  or: (a, b) => Number(a || b),
  xor: (a, b) => Number(a !== b),
  "#0 < #1": (a, b) => Number(a < b),
  "#0 <= #1": (a, b) => Number(a <= b),
  "#0 > #1": (a, b) => Number(a > b),
  "#0 >= #1": (a, b) => Number(a >= b),
  "#0 = #1": (a, b) => Number(a === b),
  "#0 != #1": (a, b) => Number(a !== b),
};

/** Enough of the true value to count the last places of a format, if it is real. */
export function trueValue(
  expr: Expr,
  point: ReadonlyMap<string, Ball>,
  format: Format,
): Ball | undefined {
  for (const bits of [128, 512, 2560]) {
    const { real, ball } = encloseReal(expr, point, bits);
    if (real === "nowhere") return undefined;
    if (real !== "everywhere" || !ball.isFinite) continue;
    if (ball.accuracy > format.bits + 12 || ball.top < lastPlace(-format.top, format) - 12)
      return ball;
  }
  return undefined;
}

/** A ball's own conversion flushes subnormal numbers to zero. */
function nearestDouble(ball: Ball): number {
  return ball.top < -1000 ? ball.scaled(200).toNumber() * 2 ** -200 : ball.toNumber();
}

export class Machine {
  readonly format: Format;
  readonly #meanings = new Map<string, Expr>();

  constructor(format: Format) {
    this.format = format;
  }

  /** Its one name stands for `x`. */
  value(term: Term, x: number): number {
    if (term.op === "name") return x;
    if (term.op === "series")
      throw new Unsupported("rounding is followed only through short loops");
    if (term.op === "choice") {
      const taken = this.operandsOf(term, x)[0];
      return taken ? this.value(taken, x) : Number.NaN;
    }
    const fit = (value: number) => (term.type === "int" ? value : rounded(value, this.format));
    if (term.op === "number") return fit(Number(term.text));
    const args = term.args.map((arg) => fit(this.value(arg, x)));
    return fit(this.#apply(term, args));
  }

  /** Those whose values go into the result: of a choice, only the branch that is taken. */
  operandsOf(term: Term, x: number): readonly Term[] {
    if (term.op !== "choice") return term.args;
    return this.value(at(term.args, 0), x) ? term.args.slice(1, 2) : term.args.slice(2);
  }

  #apply({ op, meaning }: Term, args: readonly number[]): number {
    const [a = 0, b = 0] = args;
    const unary = args.length === 1 && UNARY.get(op);
    const binary = args.length === 2 && BINARY[op === "compare" ? meaning : op];
    if (unary) return unary(a);
    if (binary) return binary(a, b);
    if (args.some(Number.isNaN)) return Number.NaN;

    const expr = this.#meanings.get(meaning) ?? parseText(meaning.replaceAll("#", "u_"));
    this.#meanings.set(meaning, expr);
    const finite = args.map((arg) => Math.max(-Number.MAX_VALUE, Math.min(arg, Number.MAX_VALUE)));
    const point = new Map(finite.map((arg, k) => [`u_${k}`, Ball.of(arg)]));
    const exact = trueValue(expr, point, this.format);
    const value = exact ? nearestDouble(exact) : Number.NaN;
    // A function that has no limit at infinity stays infinite.
    const grows = !args.every(Number.isFinite) && Math.abs(value) > 100;
    return grows ? value * Number.POSITIVE_INFINITY : value;
  }
}
