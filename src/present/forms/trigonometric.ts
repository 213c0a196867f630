// Circular and hyperbolic rewrites.

import { apply } from "../../expr/apply.ts";
import { add, addAll, exp, mul, mulAll, neg, pow, scale, sub } from "../../expr/arithmetic.ts";
import { rebuild, rewrite } from "../../expr/canonical.ts";
import {
  asPower,
  factorsOf,
  integerValue,
  isCall,
  isExp,
  splitCoefficient,
} from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import {
  FAMILIES,
  type Family,
  familyOf,
  inSineAndCosine,
  namedMonomial,
  sineAndCosine,
} from "../../expr/ratios.ts";
import { type Expr, HALF, num, ONE, ZERO } from "../../expr/tree.ts";
import { wavesOf, waveToExpr } from "../../expr/waves.ts";
import { expand } from "../../kernel/index.ts";
import { cheapest, factored, together } from "./rational.ts";

const HIGHEST_POWER = 16n;

export function isTrigonometric(expr: Expr): boolean {
  return familyOf(expr) !== undefined;
}

function toSinesAndCosines(expr: Expr): Expr {
  return rewrite(expr, (node) => (node.kind === "call" ? inSineAndCosine(node) : undefined));
}

/** sin(2u) and cos(2u) in u. */
export function toHalfAngles(expr: Expr): Expr {
  return rewrite(toSinesAndCosines(expr), (node) => {
    const family = familyOf(node);
    if (!family || node.kind !== "call" || splitCoefficient(node.args[0])[0].num % 2n !== 0n)
      return undefined;
    const { sine, cosine } = sineAndCosine(family, mul(HALF, node.args[0]));
    return node.name === family.sin
      ? scale(2, mul(sine, cosine))
      : sub(scale(2, pow(cosine, 2)), ONE);
  });
}

/** Writes every square of the sine in the cosine, or the other way round, and then factors. */
export function withoutSquaresOf(which: "sin" | "cos"): (expr: Expr) => Expr {
  const replaceSquare = (node: Expr): Expr | undefined => {
    const [base, exponent] = asPower(node);
    const [family, power] = [familyOf(base), integerValue(exponent)];
    if (!family || base.kind !== "call" || base.name !== family[which]) return undefined;
    if (power === undefined || power < 2n || power > HIGHEST_POWER) return undefined;

    const other = pow(apply(which === "sin" ? family.cos : family.sin, base.args[0]), 2);
    const square =
      which === "sin"
        ? scale(family.epsilon, sub(ONE, other))
        : sub(ONE, scale(family.epsilon, other));
    return mul(pow(square, num(power / 2n)), pow(base, num(power % 2n)));
  };
  return (expr) => {
    const reduced = together(rewrite(together(toSinesAndCosines(expr)), replaceSquare));
    return cheapest(reduced, factored(reduced));
  };
}

/** sin^m·cos^n in tangents, secants and double angles, where that is shorter. */
export function toQuotients(expr: Expr): Expr {
  return joinQuotients(toSinesAndCosines(expr));
}

function joinQuotients(node: Expr): Expr {
  if (node.kind === "add") return addAll(node.args.map(joinQuotients));
  const powers = new Map<string, { family: Family; angle: Expr; sines: number; cosines: number }>();
  const rest = factorsOf(node).filter((part) => {
    const [base, exponent] = asPower(part);
    const [family, power] = [familyOf(base), integerValue(exponent)];
    if (!family || power === undefined || !isCall(base, family.sin, family.cos)) return true;
    const key = family.sin + base.args[0].key;
    const entry = powers.get(key) ?? { family, angle: base.args[0], sines: 0, cosines: 0 };
    entry[base.name === family.sin ? "sines" : "cosines"] += Number(power);
    powers.set(key, entry);
    return false;
  });
  const inner = rest.map((part) => rebuild(part, part.args.map(joinQuotients)));
  const joined = [...powers.values()].map(({ family, angle, sines, cosines }) =>
    monomial(family, angle, sines, cosines),
  );
  return mul(...inner, ...joined);
}

function monomial(family: Family, angle: Expr, sines: number, cosines: number): Expr {
  const withTangents = (count: number) => namedMonomial(family, angle, sines, cosines, count);
  if (sines === cosines) return pow(mul(HALF, apply(family.sin, scale(2, angle))), sines);
  return sines * cosines < 0
    ? cheapest(withTangents(sines), withTangents(-cosines))
    : withTangents(0);
}

/** arcsin(sin(u)) as u, and so on: true only on part of the line. */
export function withoutArcs(expr: Expr): Expr {
  return rewrite(expr, (node) => {
    const [inner] = node.args;
    const undoes =
      node.kind === "call" && inner?.kind === "call" && node.name === `arc${inner.name}`;
    return undoes ? inner.args[0] : undefined;
  });
}

/** Products of sines and cosines as sums of them, in each factor of a product. */
export function toMultipleAngles(expr: Expr): Expr {
  return mulAll(
    factorsOf(expr).map((part) => {
      const [base, exponent] = asPower(part);
      return base.kind === "add" ? pow(linearised(base), exponent) : part;
    }),
  );
}

/** Each sum of exponentials is centred on its mean exponent, and written in sinh and cosh. */
export function toHyperbolic(expr: Expr): Expr {
  const exponentOf = (term: Expr): Expr => factorsOf(term).find(isExp)?.args[1] ?? ZERO;
  return rewrite(expr, (node) => {
    if (node.kind !== "add") return undefined;
    const growing = node.args.map(exponentOf).filter((exponent) => exponent !== ZERO);
    if (growing.length === 0) return undefined;

    const centre = scale(Rational.of(1, node.args.length), addAll(growing));
    const centred = node.args.map((term) => {
      const [own, offset] = [exponentOf(term), sub(exponentOf(term), centre)];
      return mul(term, exp(neg(own)), add(apply("cosh", offset), apply("sinh", offset)));
    });
    return mul(exp(centre), factored(expand(addAll(centred))));
  });
}

function linearised(sum: Expr): Expr {
  return FAMILIES.reduce((tree, family) => {
    const waves = wavesOf(tree, () => true, family);
    return expand(addAll(waves.map((wave) => waveToExpr(wave, family))));
  }, sum);
}
