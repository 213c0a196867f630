// The four ways to state a system for am_stability.
import { InputError, ifSupported, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { once } from "../../base/once.ts";
import { canonical } from "../../expr/canonical.ts";
import { hasMinusSign, isZero, same } from "../../expr/inspect.ts";
import {
  type Bindings,
  contains,
  dependsOn,
  freeVariables,
  isConstant,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, sym, ZERO } from "../../expr/tree.ts";
import { decideConstant, rawDifference, realConditions } from "../../kernel/index.ts";
import { tidyForm } from "../../present/tidy.ts";
import {
  type Grid,
  mapGrid,
  readEntry,
  readSquareMatrix,
  Spectrum,
} from "../../procedures/matrices/index.ts";
import type { LinearSystem } from "../../procedures/stability/index.ts";
import {
  firstInMotion,
  type Loop,
  linearise,
  loopIn,
  polynomialIn,
} from "../../procedures/stability/index.ts";
import { toText } from "../../syntax/print-text.ts";

export interface Question {
  readonly matrix?: Grid<Expr> | undefined;
  readonly polynomial?: Expr | undefined;
  readonly system?: readonly Expr[] | undefined;
  readonly loop?: Expr | undefined;
  readonly variables?: readonly string[] | undefined;
  readonly at?: Bindings | undefined;
  readonly discrete?: boolean | undefined;
  readonly plot?: boolean | undefined;
}

/** A matrix has no coefficients until `systemOf` is asked for them, since a large one is spared that. */
export interface Model extends Partial<LinearSystem> {
  readonly given: readonly Expr[];
  readonly loop?: Loop;
  readonly assumptions?: readonly string[];
}

const KINDS = ["matrix", "polynomial", "system", "loop"] as const;

export const readModel = once((asked: Question) => {
  const question = {
    ...asked,
    discrete: asked.discrete ?? (hasUnitDelay(asked) || transferIn(asked) === "z" || undefined),
  };
  const model = { ...modelOf(question), discrete: question.discrete ?? false };
  if (model.name !== "t" && freeVariables(...model.given).includes("t")) {
    throw new Unsupported(
      "t is read as time, and poles do not decide the stability of a system that changes with time",
    );
  }
  return model;
});

export const systemOf = once(
  (model: ReturnType<typeof readModel>): Required<Pick<LinearSystem, "name">> & LinearSystem => {
    const { coefficients = [], name = "" } = model.matrix ? new Spectrum(model.matrix) : model;
    return { ...model, coefficients, name };
  },
);

/** z^-1, which is written only in discrete time. */
function hasUnitDelay({ polynomial, loop }: Question): boolean {
  const tree = polynomial ?? loop ?? ZERO;
  const isDelay = (part: Expr) =>
    part.kind === "pow" && same(part.args[0], sym("z")) && hasMinusSign(canonical(part.args[1]));
  return !dependsOn(tree, "s") && contains(tree, isDelay);
}

/** One quotient in s or z, with no state named, is a transfer function and no right-hand side. */
function transferIn({ system = [], variables, at: point }: Question): string | undefined {
  const [only, other] = system;
  const name = ["s", "z"].find((one) => only && dependsOn(only, one) && !point?.has(one));
  if (!only || other || variables || !name) return undefined;
  const isPole = (part: Expr) =>
    part.kind === "pow" && dependsOn(part.args[0], name) && hasMinusSign(canonical(part.args[1]));
  return contains(canonical(only), isPole) ? name : undefined;
}

function ofTransfer(parsed: Expr, name: string): Model {
  const assumptions = [`system is a transfer function; for ${name}' = system, give variables`];
  const { numerator, denominator } = loopIn(parsed, name);
  if (numerator.length > denominator.length || denominator.length < 2)
    throw new InputError("a transfer function needs a pole, and no more zeros than poles");
  return { coefficients: denominator, name, given: [parsed], assumptions };
}

/** A polynomial in 1/z has the roots of its numerator. */
function clearedOfDelays(side: Expr, name: string): readonly Expr[] | undefined {
  const ratio = ifSupported(() => loopIn(side, name));
  const isCleared = ratio && isZero(ratio.delay) && ratio.denominator.length > 1;
  return isCleared && ratio.denominator.slice(0, -1).every(isZero) ? ratio.numerator : undefined;
}

function modelOf(question: Question): Model {
  const { matrix = [], polynomial, system, loop } = question;
  if (KINDS.filter((kind) => question[kind]).length !== 1)
    throw new InputError(`give exactly one of ${KINDS.join(", ")}`);

  const trees = [...matrix.flat(), ...(system ?? []), polynomial ?? loop ?? ZERO];
  const known = [...freeVariables(...trees), ...(question.variables ?? [])];
  const written: Bindings = question.at ?? new Map();
  const values = new Map(
    [...written].map(([name, value]) => [name, readEntry(`at.${name}`, value)]),
  );
  const stray = [...values.keys()].find((name) => !known.includes(name));
  if (stray) throw new InputError(`at gives ${stray}, which does not occur`);
  const put = (tree: Expr): Expr => (values.size === 0 ? tree : replaceVariables(tree, values));

  if (loop) return ofLoop(put(loop), question);
  if (polynomial) return ofPolynomial(put(polynomial), question);
  const name = transferIn(question);
  if (system && name) return ofTransfer(put(at(system, 0)), name);
  if (system) return ofSystem(system, values, question);
  const rows = mapGrid(matrix, put);
  return { matrix: readSquareMatrix("matrix", rows), given: rows.flat() };
}

/** The one named; else s or z; else, for a polynomial, lambda or its only name. */
function variableOf(tree: Expr, { variables, discrete }: Question, mayBeAnyName: boolean): string {
  if (variables && variables.length !== 1)
    throw new InputError("variables must name the one variable, such as s");
  const names = freeVariables(tree);
  const usual = [...(discrete ? ["z", "s"] : ["s", "z"]), ...(mayBeAnyName ? ["lambda", "x"] : [])];
  const name =
    variables?.[0] ??
    usual.find((word) => names.includes(word)) ??
    (mayBeAnyName && names.length === 1 ? names[0] : undefined);
  if (name === undefined)
    throw new InputError(`write it in ${at(usual, 0)}, or name its variable in variables`);
  if (name === "z" && discrete === undefined) {
    throw new InputError(
      "z suggests discrete time: say discrete: true for the unit circle, or false for the imaginary axis",
    );
  }
  return name;
}

function ofPolynomial(parsed: Expr, question: Question): Model {
  const side =
    parsed.kind === "relation" && parsed.op === "=" ? rawDifference(...parsed.args) : parsed;
  const name = variableOf(side, question, true);
  const tidy = readEntry("polynomial", side);
  const coefficients =
    (question.discrete && clearedOfDelays(tidy, name)) || polynomialIn(tidy, name);
  if (coefficients.length < 2)
    throw new InputError(`polynomial must have degree 1 or more in ${name}`);
  return { coefficients, name, given: [side] };
}

function ofLoop(parsed: Expr, question: Question): Model {
  readEntry("loop", parsed);
  const name = variableOf(parsed, question, false);
  const loop = loopIn(parsed, name);
  const { numerator, denominator, closed, delay } = loop;
  if (isZero(delay) && closed.length < Math.max(numerator.length, denominator.length)) {
    throw new InputError(
      "1 + loop tends to 0 at high frequency, so the closed loop is not well posed",
    );
  }
  return {
    coefficients: closed,
    name,
    given: [parsed],
    loop,
    assumptions: ["unity negative feedback"],
  };
}

function ofSystem(system: readonly Expr[], values: Bindings, question: Question): Model {
  const variables = question.variables ?? (system.length === 1 ? freeVariables(...system) : []);
  if (
    system.length === 0 ||
    variables.length !== system.length ||
    new Set(variables).size < system.length
  ) {
    throw new InputError(
      "variables must name one distinct variable for each right-hand side in system, in order",
    );
  }
  for (const [k, side] of system.entries()) readEntry(`system[${k + 1}]`, side);
  const missing = variables.filter((name) => !values.has(name));
  if (missing.length > 0 && missing.length < variables.length)
    throw new InputError(`at must also give ${missing.join(", ")}`);

  const point = new Map([...values, ...missing.map((name) => [name, ZERO] as const)]);
  const equilibrium = { system, variables, point, discrete: question.discrete ?? false };
  const moving = firstInMotion(equilibrium);
  if (moving) {
    throw new InputError(
      `at is not an equilibrium: system[${moving.index + 1}] is ${toText(tidyForm(moving.value))} there; am_solve_system finds the equilibria exactly`,
    );
  }

  const { jacobian, isLinear } = linearise(equilibrium);
  // The equilibrium exists only where it, and the system there, are real.
  const place = [...(question.at?.values() ?? [])];
  if (place.flatMap(realConditions).some((need) => isConstant(need) && !decideConstant(need)))
    throw new InputError("at must be real");
  return {
    matrix: readSquareMatrix("matrix", jacobian),
    given: [...place, ...system.map((side) => replaceVariables(side, point)), ...jacobian.flat()],
    isApproximation: !isLinear,
    assumptions: missing.length > 0 ? ["the equilibrium at the origin, as at gives none"] : [],
  };
}
