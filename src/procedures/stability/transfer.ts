// Polynomials and transfer functions, read off trees as lists of coefficients from the constant up.
import { InputError, ifSupported, Unsupported } from "../../base/errors.ts";
import { at, partition, unique } from "../../base/lists.ts";
import { addAll, neg, scale } from "../../expr/arithmetic.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { hasMinusSign, integerValue, isExp, isZero, same } from "../../expr/inspect.ts";
import { absInt } from "../../expr/integers.ts";
import { contains, dependsOn } from "../../expr/traverse.ts";
import { type Expr, sym, ZERO } from "../../expr/tree.ts";
import { differentiate, Fraction, gcd, Poly } from "../../kernel/index.ts";
import { Field, Univariate } from "../matrices/index.ts";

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
  const coefficients = value.num.coefficients(variable).map((part) => Fraction.of(part, value.den));
  return new Univariate(coefficients, field).coefficients.map((part) => field.toExpr(part));
}

function factorsAsWritten(parsed: Expr, name: string, power = 1): Factor[] {
  if (parsed.kind === "mul")
    return parsed.args.flatMap((part) => factorsAsWritten(part, name, power));
  const whole =
    parsed.kind === "pow" && !isExp(parsed) ? integerValue(canonical(parsed.args[1])) : undefined;
  if (whole !== undefined && absInt(whole * BigInt(power)) <= HIGHEST_POWER)
    return factorsAsWritten(at(parsed.args, 0), name, power * Number(whole));

  const hidden = parsed.kind === "add" ? cancelledIn(parsed, name) : [];
  const pairs = hidden.flatMap((base) => [1, -1].map((side) => ({ base, power: side })));
  return [{ base: canonical(parsed), power }, ...pairs];
}

/** The factors that the terms of a sum write both above and below the line. */
function cancelledIn(term: Expr, name: string): Expr[] {
  if (term.kind === "add") return unique(term.args.flatMap((part) => cancelledIn(part, name)));
  const divides = contains(
    term,
    (part) => part.kind === "pow" && hasMinusSign(canonical(part.args[1])),
  );
  const shared = divides ? ifSupported(() => loopIn(term, name).cancelled) : undefined;
  return shared ? [shared] : [];
}

/** Give it the parsed tree, since tidying would cancel a pole against a zero. */
export function loopIn(parsed: Expr, name: string): Loop {
  const isDelay = ({ base }: Factor): boolean =>
    isExp(base) &&
    isZero(substitute(base.args[1], name, ZERO)) &&
    !dependsOn(differentiate(base.args[1], name), name);
  const [delays, others] = partition(factorsAsWritten(parsed, name), isDelay);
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
  // What cancels only because a divisor is itself a fraction, as in G/(1 + G), is no mode.
  const raised = Poly.product(
    others.map(({ power }, k) => at(values, k).den.pow(Math.max(0, -power))),
  );
  const accident = gcd(raised, side(-1));
  const clear = (poly: Poly): Poly => (accident.has(variable) && poly.divide(accident)) || poly;
  const [above, below] = [clear(side(1)), clear(side(-1))];

  const trees = (poly: Poly): Expr[] =>
    Univariate.of(poly, variable, field).coefficients.map((value) => field.toExpr(value));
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
