// Whether a tidy tree is linear in some variables, as it is written: nothing is multiplied out.
import { addAll, div, mulAll, neg } from "./arithmetic.ts";
import { isZero } from "./inspect.ts";
import { dependsOn } from "./traverse.ts";
import { type Expr, ONE, ZERO } from "./tree.ts";

export interface Linear {
  /** One for each name, and free of them all, as the rest is. */
  readonly coefficients: readonly Expr[];
  readonly rest: Expr;
}

export function linearIn(expr: Expr, names: readonly string[]): Linear | undefined {
  const varies = (part: Expr): boolean => names.some((name) => dependsOn(part, name));
  if (!varies(expr)) return { coefficients: names.map(() => ZERO), rest: expr };
  if (expr.kind === "symbol") {
    return { coefficients: names.map((name) => (name === expr.name ? ONE : ZERO)), rest: ZERO };
  }

  const isScaled = expr.kind === "mul" && expr.args.filter(varies).length === 1;
  if (expr.kind !== "add" && !isScaled) return undefined;
  const parts = expr.args.filter(varies).map((part) => linearIn(part, names));
  if (!parts.every((part) => part !== undefined)) return undefined;

  const [fixed, join] = [expr.args.filter((part) => !varies(part)), isScaled ? mulAll : addAll];
  return {
    coefficients: names.map((_, k) =>
      join([...(isScaled ? fixed : []), ...parts.map((part) => part.coefficients[k] ?? ZERO)]),
    ),
    rest: join([...fixed, ...parts.map(({ rest }) => rest)]),
  };
}

export interface Line {
  readonly slope: Expr;
  readonly intercept: Expr;
}

/** slope·name + intercept, with a slope that is not plainly zero. */
export function lineIn(expr: Expr, name: string): Line | undefined {
  const linear = linearIn(expr, [name]);
  const slope = linear?.coefficients[0];
  return linear && slope && !isZero(slope) ? { slope, intercept: linear.rest } : undefined;
}

/** The value of the name at which a line is zero. */
export function zeroOfLine(expr: Expr, name: string): Expr | undefined {
  const line = lineIn(expr, name);
  return line && neg(div(line.intercept, line.slope));
}
