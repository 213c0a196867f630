import { InputError } from "../../base/errors.ts";
import { neg } from "../../expr/arithmetic.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { isStatement } from "../../expr/inspect.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, sym, ZERO } from "../../expr/tree.ts";
import { residualOf } from "../../procedures/ode/index.ts";
import { isolate } from "../../solvers/ode/isolate.ts";
import type { Inputs } from "./inputs.ts";

export type Side = "left" | "right" | "bottom" | "top";

/** What a boundary fixes: the field, or its slope outwards, which may depend on the field. */
export interface Edge {
  readonly fixes: "value" | "slope";
  readonly to: Expr;
}

const OUTWARD = sym("u_n");

export async function readEdge(
  inputs: Inputs,
  side: Side,
  text: string | undefined,
  variables: readonly string[],
): Promise<Edge> {
  const name = `boundary.${side}`;
  const across = side === "left" || side === "right" ? "u_x" : "u_y";
  const forms = `a value, insulated, or an equation in u and ${across}`;
  if (text === undefined) throw new InputError(`${name} is missing: give ${forms}`);
  if (/^\s*(insulated|free)\s*$/i.test(text)) {
    inputs.note(name, `${across} = 0`);
    return { fixes: "slope", to: ZERO };
  }

  const written = await inputs.fieldValue(name, text, [...variables, "u", across, OUTWARD.name]);
  const slope = side === "left" || side === "bottom" ? neg(OUTWARD) : OUTWARD;
  const residual = substitute(residualOf(written), across, slope);
  const fixes = dependsOn(residual, OUTWARD.name) ? "slope" : "value";
  if (!isStatement(written) && fixes === "value" && !dependsOn(residual, "u")) {
    return { fixes, to: canonical(written) };
  }

  const unknown = fixes === "slope" ? OUTWARD.name : "u";
  const to = isStatement(written) ? isolate([residual], [unknown])?.get(unknown) : undefined;
  if (!to) throw new InputError(`${name} must be ${forms} that is linear in ${across}, or in u`);
  return { fixes, to };
}

/**
 * A sine along one direction, at a share of the way across, that vanishes at each end where the
 * field is fixed. Weighing the equation by it leaves only what the boundaries give.
 */
export function testWave(first: Edge, last: Edge, length: number) {
  const phase = first.fixes === "value" ? 0 : 1;
  const turn = (last.fixes === "value" ? Math.PI : 2.5) - phase;
  return {
    valueAt: (share: number) => Math.sin(phase + turn * share),
    slopeAt: (share: number) => (turn / length) * Math.cos(phase + turn * share),
    /** Its second derivative is minus this times itself. */
    curvature: (turn / length) ** 2,
  };
}
