// Proof by cases on the signs of some quantities. Each is positive, zero, negative or not real, so
// the regimes leave out no point, whichever quantities are chosen.
import { Unsupported } from "../../base/errors.ts";
import { and, connect, not } from "../../expr/logic.ts";
import { type Bindings, dependsOn } from "../../expr/traverse.ts";
import { type Expr, relationNode, truth, ZERO } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { Facts, realConditions } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import type { Problem } from "./problem.ts";
import { givenBy } from "./roots.ts";
import { compareSolutions, type SameSolutions } from "./statements/compare.ts";
import { Satisfier } from "./statements/satisfy.ts";

const { proved } = trust("solutions");

export interface Regime {
  readonly signs: readonly Expr[];
  /** Values that have those signs. A parameter that is missing may have any. */
  readonly instance: Bindings;
}

const MOST_REGIMES = 30;
const METHOD =
  "in each case of the parameters, exact solving leaves no point that satisfies one statement and not the other";

/** That a statement guessed from the regimes has the same real solutions as the problem's. */
export function provedByRegimes(
  problem: Problem,
  quantities: readonly Expr[],
  guess: (regimes: readonly Regime[]) => Expr,
): Theorem<SameSolutions> {
  const { statement, variable } = problem;
  const given = givenBy(problem);
  const regimes = regimesOf(quantities, given);
  if (regimes.length === 0)
    throw new Unsupported("no values of the parameters meet the constraints");
  const answer = guess(regimes);

  const using = regimes.map(({ signs }) => {
    const assume = [...given, ...signs];
    const facts = new Facts({ given: assume });
    const known = new Set(assume.map(({ key }) => key));
    const here = (part: Expr): Expr => {
      if (known.has(part.key)) return truth(true);
      if (part.kind === "logic") return connect(part.op, part.args.map(here));
      const holds = dependsOn(part, variable) ? undefined : facts.decide(part);
      return holds === undefined ? part : truth(holds);
    };
    const comparison = compareSolutions(here(statement), here(answer), { assume, domain: "real" });
    if (comparison.kind === "equal") return comparison.theorem;
    throw new Unsupported("the solutions depend on the parameters in a way that was not found");
  });
  return proved(
    { kind: "same solutions", left: statement, right: answer, values: "real" },
    { over: "real", method: METHOD, provided: given, using },
  );
}

/** Every choice of signs that is possible. */
function regimesOf(quantities: readonly Expr[], given: readonly Expr[]): Regime[] {
  const regimeWith = (signs: readonly Expr[]): Regime[] => {
    const instance = new Satisfier("real").find([...given, ...signs]);
    if (instance === "unknown")
      throw new Unsupported("a case of the parameters could not be decided");
    return instance === "none" ? [] : [{ signs, instance }];
  };

  return quantities.reduce((regimes, quantity) => {
    if (regimes.length > MOST_REGIMES)
      throw new Unsupported("the parameters give too many cases: constrain their signs");
    const options = [
      ...([">", "=", "<"] as const).map((op) => relationNode(quantity, op, ZERO)),
      not(and(...realConditions(quantity))),
    ];
    return regimes.flatMap(({ signs }) => options.flatMap((sign) => regimeWith([...signs, sign])));
  }, regimeWith([]));
}
