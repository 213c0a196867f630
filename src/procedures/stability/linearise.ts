// The Jacobian of a system at an equilibrium, where the system can be shown to have one.

import { InputError, UndefinedValue, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { mul, sub } from "../../expr/arithmetic.ts";
import { canonical, rewrite, substitute } from "../../expr/canonical.ts";
import { integerValue, isCall, isExp } from "../../expr/inspect.ts";
import {
  type Bindings,
  contains,
  dependsOn,
  isConstant,
  replaceVariables,
} from "../../expr/traverse.ts";
import { dummy, type Expr, ZERO } from "../../expr/tree.ts";
import { breaksOf, decideConstant, differentiate, examine } from "../../kernel/index.ts";
import { type Grid, isZeroOrGiveUp, mapGrid } from "../matrices/index.ts";

export interface Equilibrium {
  /** Parsed right-hand sides. */
  readonly system: readonly Expr[];
  readonly variables: readonly string[];
  /** Gives each variable, and perhaps parameters. */
  readonly point: Bindings;
  readonly discrete: boolean;
}

/** What the first right-hand side that is not at rest comes to, if there is one. */
export function firstInMotion({
  system,
  variables,
  point,
  discrete,
}: Equilibrium): { index: number; value: Expr } | undefined {
  for (const [index, side] of system.entries()) {
    const raw = replaceVariables(side, point);
    if (isConstant(raw) && examine(raw).real === "nowhere") {
      throw new InputError(`system[${index + 1}] has no real value at this point`);
    }
    const value = canonical(raw);
    const rest = discrete ? (point.get(at(variables, index)) as Expr) : ZERO;
    if (!isZeroOrGiveUp(sub(value, rest))) return { index, value };
  }
  return undefined;
}

/** `isLinear` says that the Jacobian is the same at every point. */
export function linearise({ system, variables, point }: Equilibrium): {
  jacobian: Grid<Expr>;
  isLinear: boolean;
} {
  const varies = (part: Expr): boolean => variables.some((name) => dependsOn(part, name));
  const vanishes = (part: Expr): boolean => {
    const value = substitute(part, point);
    if (isZeroOrGiveUp(value)) return true;
    if (isConstant(value)) return false;
    throw new Unsupported("whether the system is smooth at this point depends on its parameters");
  };

  // |u| is ±u. If the Jacobian does not see which, as that of x·|x| does not, it is the derivative.
  let kinks = 0;
  const smoothed = (part: Expr): Expr | undefined => {
    if (!varies(part)) return undefined;
    if (isCall(part, "abs") && vanishes(part.args[0]))
      return mul(dummy("sign", kinks++), part.args[0]);
    const isRoot = part.kind === "pow" && !isExp(part) && integerValue(part.args[1]) === undefined;
    if (part.kind === "binder" || ((isRoot || isCall(part, "cbrt")) && vanishes(at(part.args, 0))))
      throw notSmooth();
    return undefined;
  };
  const breaksIn = (side: Expr) =>
    variables.flatMap((name) => breaksOf(side, name, ["jump", "kink"]));

  const sides = system.map((side) => rewrite(canonical(side), smoothed));
  if (!sides.flatMap(breaksIn).every(({ off }) => decideConstant(replaceVariables(off, point))))
    throw notSmooth();
  const general = sides.map((side) => variables.map((name) => differentiate(side, name)));
  try {
    const jacobian = mapGrid(general, (entry) => substitute(entry, point));
    const isSign = (part: Expr): boolean => part.kind === "symbol" && part.role === "sign";
    const isDoubtful = (entry: Expr) =>
      contains(entry, isSign) || (isConstant(entry) && examine(entry).real !== "everywhere");
    if (jacobian.flat().some(isDoubtful)) throw notSmooth();
    return {
      jacobian,
      isLinear: !general.flat().some(varies) && system.flatMap(breaksIn).length === 0,
    };
  } catch (error) {
    throw error instanceof UndefinedValue ? notSmooth() : error;
  }
}

function notSmooth(): Unsupported {
  return new Unsupported(
    "the system is not seen to be differentiable at this point, so it has no linearisation",
  );
}
