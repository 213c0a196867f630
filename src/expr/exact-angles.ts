// The circular functions at multiples of π/12, and their inverses.
import { UndefinedValue } from "../base/errors.ts";
import { at, range } from "../base/lists.ts";
import { add, div, neg, scale, sqrt, sub } from "./arithmetic.ts";
import { isZero, same, splitCoefficient } from "./inspect.ts";
import { modInt } from "./integers.ts";
import { type Expr, HALF, num, ONE, PI, TWO, ZERO } from "./tree.ts";

export type Circular = "sin" | "cos" | "tan" | "cot" | "sec" | "csc";

const [ROOT_2, ROOT_3, ROOT_6] = [sqrt(TWO), sqrt(num(3)), sqrt(num(6))];

// Each table runs from 0 to π/2 in steps of π/12; null is a pole.
const SINES = [
  ZERO,
  div(sub(ROOT_6, ROOT_2), num(4)),
  HALF,
  div(ROOT_2, TWO),
  div(ROOT_3, TWO),
  div(add(ROOT_6, ROOT_2), num(4)),
  ONE,
];
const TANGENTS = [ZERO, sub(TWO, ROOT_3), div(ONE, ROOT_3), ONE, ROOT_3, add(TWO, ROOT_3), null];
const COSECANTS = [
  null,
  add(ROOT_6, ROOT_2),
  TWO,
  ROOT_2,
  div(TWO, ROOT_3),
  sub(ROOT_6, ROOT_2),
  ONE,
];

interface Quadrants {
  readonly first: readonly (Expr | null)[];
  readonly signs: readonly number[];
}

const QUADRANTS: Record<Circular, Quadrants> = {
  sin: { first: SINES, signs: [1, 1, -1, -1] },
  cos: { first: SINES.toReversed(), signs: [1, -1, -1, 1] },
  tan: { first: TANGENTS, signs: [1, -1, 1, -1] },
  cot: { first: TANGENTS.toReversed(), signs: [1, -1, 1, -1] },
  sec: { first: COSECANTS.toReversed(), signs: [1, -1, -1, 1] },
  csc: { first: COSECANTS, signs: [1, 1, -1, -1] },
};

export function circularValue(name: Circular, angle: Expr): Expr | undefined {
  const [turns, rest] = splitCoefficient(angle);
  if (!isZero(angle) && !(same(rest, PI) && 12n % turns.den === 0n)) return undefined;

  const steps = Number(modInt((turns.num * 12n) / turns.den, 24n));
  const quadrant = Math.floor(steps / 6);
  const { first, signs } = QUADRANTS[name];
  const value = at(first, quadrant % 2 === 0 ? steps % 6 : 6 - (steps % 6));
  if (value === null) throw new UndefinedValue(`${name} has a pole there`);
  return at(signs, quadrant) > 0 ? value : neg(value);
}

/** The principal angle at which the function takes this value, if it is in the table. */
export function angleWithValue(name: Circular, value: Expr): Expr | undefined {
  const { first } = QUADRANTS[name];
  const angleOf = (wanted: Expr): Expr | undefined => {
    const steps = range(7).find((step) => same(at(first, step) ?? PI, wanted));
    return steps === undefined || !first[steps] ? undefined : div(scale(steps, PI), num(12));
  };
  const direct = angleOf(value);
  if (direct) return direct;
  const mirrored = angleOf(neg(value));
  if (!mirrored) return undefined;
  return name === "cos" || name === "sec" ? sub(PI, mirrored) : neg(mirrored);
}
