// Polynomials and transfer functions, read off trees as lists of coefficients from the constant up.
import { InputError, Unsupported } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { addAll, neg, scale } from "../../expr/arithmetic.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { integerValue, isExp, isZero, same } from "../../expr/inspect.ts";
import { absInt } from "../../expr/integers.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, sym, ZERO } from "../../expr/tree.ts";
import { differentiate } from "../../kernel/derivative.ts";
import { Fraction } from "../../kernel/poly/fraction.ts";
import { gcd } from "../../kernel/poly/gcd.ts";
import { Poly } from "../../kernel/poly/poly.ts";
import { Field } from "../matrices/field.ts";
import { coefficientsOf, trimmed } from "../matrices/univariate.ts";

export interface Loop {
  readonly numerator: readonly Expr[];
  readonly denominator: readonly Expr[];
  /** Their sum: the characteristic polynomial of the closed loop, if there is no delay. */
  readonly closed: readonly Expr[];
  /** T in a factor exp(−T·s). */
  readonly delay: Expr;
  /** A factor written both above and below the line. It stays a mode of the closed loop. */
  readonly cancelled: Expr | undefined;
}

interface Factor {
  readonly base: Expr;
  readonly power: number;
}

const HIGHEST_POWER = 1_000n;

/** Undefined unless the trees are rational functions of the variable. */
function rationalIn(trees: readonly Expr[], name: string) {
  const [field, row] = Field.over([[trees]]);
  const isRational = field.tower.ring.atoms.every(
    (atom) => same(atom, sym(name)) || !dependsOn(atom, name),
  );
  return isRational ? { field, values: at(row, 0), variable: field.variable(name) } : undefined;
}

export function polynomialIn(tidy: Expr, name: string): Expr[] {
  const read = rationalIn([tidy], name);
  const value = read?.values[0];
  if (!read || !value || value.den.has(read.variable))
    throw new InputError(`this is not a polynomial in ${name}; for 1 + L = 0, give L as loop`);

  const { field, variable } = read;
  const coefficients = value.num
    .coefficients(variable)
    .map((part) => field.tidy(Fraction.of(part, value.den)));
  return trimmed(field, coefficients).map((part) => field.toExpr(part));
}

function factorsAsWritten(parsed: Expr, power = 1): Factor[] {
  if (parsed.kind === "mul") return parsed.args.flatMap((part) => factorsAsWritten(part, power));
  const whole =
    parsed.kind === "pow" && !isExp(parsed) ? integerValue(canonical(parsed.args[1])) : undefined;
  if (whole === undefined || absInt(whole * BigInt(power)) > HIGHEST_POWER)
    return [{ base: canonical(parsed), power }];
  return factorsAsWritten(at(parsed.args, 0), power * Number(whole));
}

/** Give it the parsed tree, since tidying would cancel a pole against a zero. */
export function loopIn(parsed: Expr, name: string): Loop {
  const isDelay = ({ base }: Factor): boolean =>
    isExp(base) &&
    isZero(substitute(base.args[1], name, ZERO)) &&
    !dependsOn(differentiate(base.args[1], name), name);
  const [delays, others] = partition(factorsAsWritten(parsed), isDelay);
  const read = rationalIn(
    others.map(({ base }) => base),
    name,
  );
  if (!read)
    throw new Unsupported(
      `a loop must be a rational function of ${name}, times at most a delay exp(-T*${name})`,
    );

  const { field, values, variable } = read;
  const side = (sign: number): Poly =>
    Poly.product(
      others.map(({ power }, k) =>
        at(values, k)[sign * power > 0 ? "num" : "den"].pow(Math.abs(power)),
      ),
    );
  let [above, below] = [side(1), side(-1)];
  // What cancels in a fraction of fractions is an accident of how it is written, and no mode.
  if (others.some(({ power }, k) => power < 0 && at(values, k).den.has(variable))) {
    ({ num: above, den: below } = Fraction.of(above, below));
  }

  const trees = (poly: Poly): Expr[] =>
    coefficientsOf(field, poly, variable).map((value) => field.toExpr(value));
  const shared = gcd(above, below);
  return {
    numerator: trees(above),
    denominator: trees(below),
    closed: trees(above.add(below)),
    delay: neg(
      addAll(delays.map(({ base, power }) => scale(power, differentiate(at(base.args, 1), name)))),
    ),
    cancelled: shared.has(variable) && !above.isZero ? field.toExpr(shared) : undefined,
  };
}
