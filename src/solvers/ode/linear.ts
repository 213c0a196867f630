// Linear equations and systems with constant coefficients. Each unknown is a sum of the modes of the
// matrix and of the forcing, and such a sum is fixed by its first derivatives at one point, which
// the equations themselves supply.
import { at, zipMap } from "../../base/lists.ts";
import { add, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { linearIn } from "../../expr/linear.ts";
import { dependsOn, freshName } from "../../expr/traverse.ts";
import { type Expr, sym, ZERO } from "../../expr/tree.ts";
import { differentiate } from "../../kernel/index.ts";
import { determinantOf, Field } from "../../procedures/matrices/index.ts";
import { antiderivative } from "./integral.ts";
import { combine } from "./isolate.ts";
import {
  basisOf,
  derivativesAtZero,
  fitBasis,
  keyOf,
  type Mode,
  mergeModes,
  modesOfForcing,
  modesOfPolynomial,
} from "./modes.ts";
import type { System } from "./problem.ts";
import { forcedSolution } from "./varying.ts";

const MOST_STATES = 8;

/** Every solution, in the constants; written about `origin`, where conditions are simplest. */
export function generalLinear(
  system: System,
  constants: readonly string[],
  origin: Expr,
): Expr[] | undefined {
  const { variable, states, rates, unknowns } = system;
  const parts = rates.flatMap((rate) => linearIn(rate, states) ?? []);
  const matrix = parts.map(({ coefficients }) => coefficients);
  const isConstant = matrix.flat().every((entry) => !dependsOn(entry, variable));
  if (parts.length < rates.length || !isConstant || states.length > MOST_STATES) return undefined;

  const root = freshName("s", ...rates);
  const shifted = matrix.map((row, j) =>
    row.map((entry, k) => sub(j === k ? sym(root) : ZERO, entry)),
  );
  const [field, entries] = Field.asWritten([shifted]);
  const modes = modesOfPolynomial(field.toExpr(field.tidy(determinantOf(entries))), root);
  const basis = basisOf(modes, sym(variable));

  const forcing = parts.map(({ rest }) => rest);
  const unforced = { ...system, rates: matrix.map((row) => combine(row, states.map(sym))) };
  const multiples = constants.map(sym);
  const free = unknowns.length === 1 ? [multiples] : respond(unforced, basis, multiples);
  const moved = basisOf(modes, sub(sym(variable), origin));
  return particular(system, modes, forcing)?.map((form, k) =>
    add(form, combine(at(free, k), moved)),
  );
}

/** Each unknown's multiples of the basis, for the solution that has the states `start` at 0. */
function respond(system: System, basis: readonly Expr[], start: readonly Expr[]): Expr[][] {
  const { variable, states, rates, unknowns } = system;
  const alongSolution = (expr: Expr) =>
    add(
      differentiate(expr, variable),
      combine(
        states.map((state) => differentiate(expr, state)),
        rates,
      ),
    );

  const values = zipMap(states, start);
  const signals = unknowns.map((name) =>
    derivativesAtZero(sym(name), variable, basis.length, alongSolution).map((d) =>
      substitute(d, values),
    ),
  );
  return fitBasis(basis, variable, signals);
}

function particular(system: System, own: readonly Mode[], forcing: readonly Expr[]) {
  const { variable, states, unknowns } = system;
  const lists = forcing.map((term) => modesOfForcing(term, variable));
  if (!lists.every((list) => list !== undefined)) {
    if (unknowns.length > 1) return undefined;
    return [forcedSolution(variable, basisOf(own, sym(variable)), at(forcing, -1), antiderivative)];
  }
  const forced = mergeModes(lists.flat(), Math.max);
  if (forced.length === 0) return unknowns.map(() => ZERO);

  const t = sym(variable);
  const basis = basisOf(
    mergeModes([...own, ...forced], (a, b) => a + b),
    t,
  );
  // What solves the unforced equations may be dropped. In a system, a resonant mode may not.
  const isResonant = (mode: Mode) => forced.some((other) => keyOf(other) === keyOf(mode));
  const spare = basisOf(unknowns.length === 1 ? own : own.filter((mode) => !isResonant(mode)), t);
  const kept = basis.map((f) => (spare.some(({ key }) => key === f.key) ? ZERO : f));
  return respond(
    system,
    basis,
    states.map(() => ZERO),
  ).map((multiples) => combine(multiples, kept));
}
