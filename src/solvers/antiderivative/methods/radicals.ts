// Substitutions that do away with a root wherever it stands, nested or inside another function.
import { uniqueBy } from "../../../base/lists.ts";
import { abs } from "../../../expr/apply.ts";
import { add, div, mul, mulAll, pow, scale, sqrt, sub } from "../../../expr/arithmetic.ts";
import { asPower, factorsOf, isRadical, same } from "../../../expr/inspect.ts";
import { lcmInt } from "../../../expr/integers.ts";
import { degreeIn, isRationalIn, isWholePower } from "../../../expr/shapes.ts";
import { type Expr, ONE, type PowExpr } from "../../../expr/tree.ts";
import { Fraction, squareFreePieces } from "../../../kernel/index.ts";
import { AtomField } from "../field/atom-field.ts";
import { written } from "../field/forms.ts";
import type { IntegralSearch, Method } from "../search.ts";
import { inTermsOfRoot, radicalsIn, swap, varies } from "../shapes.ts";
import { changeVariable, invertMoebius, moebiusInverse } from "./substitution.ts";

/** Takes out from under each root the squares, as absolute values, and the powers of known sign. */
export const bySimplifyingRoots: Method = (f, search) => {
  const { x } = search;
  const simplify = (expr: Expr): Expr =>
    swap(expr, (part) => {
      if (part.kind !== "pow" || isWholePower(part) || !varies(part.args[0], x)) return undefined;
      const [base, exponent] = [simplify(part.args[0]), part.args[1]];
      const power = pow(base, exponent);
      if (power.kind !== "pow" || varies(exponent, x)) return power;
      return isRadical(power) && isRationalIn(base, x)
        ? ofRationalBase(power, Number(power.args[1].value.den), search)
        : ofProductBase(power, search);
    });
  const simpler = simplify(f);
  return same(simpler, f) ? undefined : search.integrate(simpler);
};

function ofRationalBase(radical: PowExpr, index: number, { x, signs }: IntegralSearch): Expr {
  const [base, exponent] = radical.args;
  const field = new AtomField(x, base);
  let inside = field.read(base);
  const pieces = [
    ...squareFreePieces(inside.num).factors,
    ...squareFreePieces(inside.den).factors.map((part) => ({ ...part, power: -part.power })),
  ].filter(({ factor }) => factor.has(0));

  const outside: Expr[] = [];
  for (const { factor, power } of pieces) {
    if (power > 0 && power < index && (pieces.length > 1 || power === 1)) continue;
    const sign = signs.known(field.write(factor));
    const taken = powerToTake(power, index, sign !== 0, pieces.length === 1);
    if (taken === 0) continue;

    const oriented = sign < 0 ? factor.neg() : factor;
    const size = sign === 0 ? abs(field.write(factor)) : field.write(oriented);
    inside = inside.div(Fraction.of(oriented).pow(taken));
    outside.push(pow(size, scale(taken, exponent)));
  }
  return outside.length === 0 ? radical : mul(...outside, pow(written(field, inside), exponent));
}

function powerToTake(power: number, index: number, isSigned: boolean, isAlone: boolean): number {
  if (isSigned) return isAlone || power < 0 ? power : power - (power % index);
  if (index % 2 === 1) return 0;
  return isAlone && power % 2 === 0 ? power : power - (power % index);
}

/** (u^k·v)^r is u^(kr)·v^r for u >= 0, and |u|^(kr)·v^r for an even k. */
function ofProductBase(power: PowExpr, { x, signs }: IntegralSearch): Expr {
  const [base, exponent] = power.args;
  const inside: Expr[] = [];
  const outside = factorsOf(base).flatMap((factor) => {
    const [u, k] = asPower(factor);
    const raised = mul(k, exponent);
    if (factor.kind === "pow" && varies(factor, x)) {
      if (signs.known(u) > 0) return pow(u, raised);
      const isEven = k.kind === "number" && k.value.isInteger && k.value.num % 2n === 0n;
      if (isEven && raised.kind === "number" && raised.value.isInteger) return pow(abs(u), raised);
    }
    inside.push(factor);
    return [];
  });
  return outside.length === 0 ? power : mul(...outside, pow(mulAll(inside), exponent));
}

/** The distinct rational bases of the roots in a tree, each with the lowest index that serves. */
function rootsIn(f: Expr, { x }: IntegralSearch): { base: Expr; index: bigint }[] {
  const radicals = radicalsIn(f, x).filter(({ args }) => isRationalIn(args[0], x));
  return uniqueBy(radicals, ({ args }) => args[0].key).map(({ args: [base] }) => ({
    base,
    index: radicals
      .filter(({ args }) => same(args[0], base))
      .reduce((index, { args }) => lcmInt(index, args[1].value.den), 1n),
  }));
}

/** t = ((ax + b)/(cx + d))^(1/n), where that is the only root of a rational function. */
export const byOnlyRoot: Method = (f, search) => {
  const [root, ...others] = rootsIn(f, search);
  return root && others.length === 0 ? invertMoebius(f, root.base, root.index, search) : undefined;
};

export const byAnyRoot: Method = (f, search) =>
  search.first(
    rootsIn(f, search).filter(({ base }) => moebiusInverse(base, search.t, search)),
    ({ base, index }) => search.guess(() => invertMoebius(f, base, index, search)),
  );

/** Euler's substitutions, which make both `x` and the root of a quadratic rational in `t`. */
export const byEuler: Method = (f, search) =>
  search.first(rootsIn(f, search), ({ base, index }) => {
    const { x, t, signs } = search;
    if (index !== 2n || degreeIn(base, x) !== 2) return undefined;
    const field = new AtomField(x, base);
    const quadratic = field.polynomial(field.read(base));
    const coefficient = (k: number) => field.write(quadratic.coefficient(k));
    const [a, b, c] = [coefficient(2), coefficient(1), coefficient(0)];

    // The base is sign·z² + height.
    const { sign, root } = signs.root(a);
    const centre = div(b, scale(2, a));
    const z = mul(root, add(x, centre));
    const height = sub(c, mul(a, pow(centre, 2)));
    const way =
      sign > 0 ? onHyperbola(z, sqrt(base), height, t) : onCircle(z, sqrt(base), height, search);

    const g = changeVariable(f, sub(div(way.z, root), centre), search, (part) =>
      isRadical(part) && same(part.args[0], base) ? inTermsOfRoot(part, way.y, 2n) : undefined,
    );
    const known = sign > 0 && signs.known(height) > 0 ? [t] : [];
    return search.guess(() => search.substitution(g, way.meaning, known));
  });

/** y² = z² + height. */
function onHyperbola(z: Expr, y: Expr, height: Expr, t: Expr) {
  const over = (top: Expr) => div(top, scale(2, t));
  return { meaning: add(z, y), z: over(sub(pow(t, 2), height)), y: over(add(pow(t, 2), height)) };
}

/** y² = height - z². */
function onCircle(z: Expr, y: Expr, height: Expr, { t, signs }: IntegralSearch) {
  const radius = signs.positiveRoot(height).root;
  const over = (top: Expr) => div(mul(radius, top), add(ONE, pow(t, 2)));
  return { meaning: div(z, add(radius, y)), z: over(scale(2, t)), y: over(sub(ONE, pow(t, 2))) };
}
