// Claims about complex values, in real variables. Where a branch cannot be told, or the claim does not
// reduce to zero, the region is cut in pieces by a sign.
import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { add, exp, mul, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue, isCall, isExp } from "../../expr/inspect.ts";
import { conjunctsOf, relate } from "../../expr/logic.ts";
import { collect, contains, freeVariables } from "../../expr/traverse.ts";
import { dummy, type Expr, I, MINUS_ONE, ONE, PI, sym, ZERO } from "../../expr/tree.ts";
import { Facts, prove, type ZeroGoal } from "../../kernel/index.ts";
import { byFormulas } from "./formulas.ts";
import { premisesOf } from "./premises.ts";
import { NeedsCases, RealForm } from "./real-form.ts";

const MOST_CASES = 150;

/** A complex variable in real ones, and their ranges. */
type Coordinates = (name: string) => { value: Expr; ranges: Expr[]; turn?: Expr };

const rectangular: Coordinates = (name) => ({
  value: add(dummy("re", name), mul(I, dummy("im", name))),
  ranges: [],
});

const polar: Coordinates = (name) => {
  const [size, turn] = [dummy("abs", name), dummy("arg", name)];
  return {
    value: mul(size, exp(mul(I, PI, turn))),
    turn,
    ranges: [relate(size, ">=", ZERO), relate(turn, ">", MINUS_ONE), relate(turn, "<=", ONE)],
  };
};

const takesAngle = (part: Expr): boolean =>
  isCall(part, "ln", "arg", "sign", "atan2") ||
  (part.kind === "call" && part.name.startsWith("arc")) ||
  (part.kind === "pow" && !isExp(part) && integerValue(part.args[1]) === undefined);

export function byBranches(goal: ZeroGoal): boolean {
  const tidy = canonical(goal.expr);
  const takesParts = contains(tidy, (part) => isCall(part, "re", "im", "conj", "abs"));
  const mayBeComplex = goal.values === "complex" || contains(tidy, (part) => isCall(part, "atan2"));
  if (!mayBeComplex || !(takesParts || contains(tidy, takesAngle))) return false;

  // That a root or a logarithm is not zero costs many cases, and tells little.
  const stated = goal.given.flatMap(conjunctsOf);
  const premises = premisesOf(goal).filter(
    (premise) => stated.includes(premise) || !contains(premise, takesAngle),
  );
  const facts = new Facts({ given: premises, variables: goal.variables, values: "complex" });
  const names = freeVariables(tidy, ...premises).filter((name) => !facts.isReal(sym(name)));
  const isBare = (part: Expr) => !contains(part.args[0] ?? ZERO, (inner) => inner.kind === "add");
  const angles = collect(tidy, takesAngle);
  const isRound = angles.length > 0 && angles.some(isBare) && !hasExponential(angles);
  const systems =
    names.length === 0 ? [rectangular] : isRound ? [polar, rectangular] : [rectangular];

  return systems.some((coordinates) => {
    const variables = new Map(names.map((name) => [name, coordinates(name)]));
    const values = new Map([...variables].map(([name, { value }]) => [name, value]));
    const ranges = [...variables.values()].flatMap((variable) => variable.ranges);
    const turns = [...variables.values()].flatMap(({ turn }) =>
      turn ? [turn, sub(turn, ONE)] : [],
    );
    let count = 0;
    const holds = (cases: readonly Expr[]): boolean => {
      checkDeadline();
      if (++count > MOST_CASES) return false;
      const form = new RealForm(values, [...ranges, ...cases], turns);
      const next = casesLeft(form, tidy, premises);
      return !!next && next.every((statement) => holds([...cases, statement]));
    };
    return ifSupported(() => holds([]));
  });
}

const hasExponential = (angles: readonly Expr[]): boolean =>
  angles.some((angle) => contains(angle, isExp));

/** None if the claim is proved, and undefined if there is nothing more to try. */
function casesLeft(
  form: RealForm,
  tidy: Expr,
  premises: readonly Expr[],
): readonly Expr[] | undefined {
  try {
    for (const premise of premises) form.assume(premise);
    if (form.isEmpty) return [];
    const goal = form.goalFor(tidy);
    return prove(goal) || byFormulas(goal) ? [] : form.finerCases();
  } catch (error) {
    if (error instanceof NeedsCases) return form.isEmpty ? [] : error.cases;
    throw error;
  }
}
