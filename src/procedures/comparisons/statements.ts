// Two statements compared by their solutions, once the operators in them are worked out.
import { hasImaginaryUnit } from "../../expr/traverse.ts";
import { type Expr, FALSE } from "../../expr/tree.ts";
import { trust } from "../../kernel/trust.ts";
import type { Setting } from "../equality/index.ts";
import type { Worked } from "../operators/index.ts";
import { type Finder, workOut } from "../operators/index.ts";
import { compareSolutions, type Implication, implication } from "../solutions/index.ts";
import { following, type Judgement, type Question, undecided } from "./claims.ts";
import { dropsFactor, isFormula, needsIn } from "./formulas.ts";
import { differingInstance } from "./instances.ts";

const { proved } = trust("comparisons");

export function judgeStatements(question: Question, find: Finder): Judgement {
  const { left, right, assume = [] } = question;
  const domain = question.domain ?? ([left, right].some(hasImaginaryUnit) ? "complex" : "real");
  const setting = { assume, domain, values: domain };
  const [a, b] = [workOut(left, setting, find), workOut(right, setting, find)];
  const [first, second] = [closedIn(a), closedIn(b)];
  if (!first || !second) {
    return undecided(
      "An integral in it has an arbitrary constant or no closed form: compare the sides as expressions.",
    );
  }

  const given = [...new Set([...a.provided, ...b.provided])];
  const comparison = compareSolutions(first, second, { assume: given, domain });
  const same =
    comparison.kind === "equal"
      ? comparison.theorem
      : asRearranged(first, second, { assume: given, domain });
  if (same) {
    const from = following(setting, [same, a, b]);
    const theorem = proved({ kind: "equivalent", question }, from);
    return differingInstance(question, find, theorem, [first, second]) ?? theorem;
  }
  if (comparison.kind === "unknown") {
    const { lines } = comparison;
    const tested = ` They have the same solutions along ${lines} lines on which all variables but one were fixed.`;
    return undecided(`Neither proved nor refuted.${lines > 0 ? tested : ""}`);
  }

  const { forwards, backwards } = comparison as Exclude<typeof comparison, { kind: "equal" }>;
  const ways = [forwards, backwards].filter((way) => way !== undefined);
  const witnesses = ways.filter(({ kind }) => kind === "counterexample");
  return proved(
    { kind: "inequivalent", question, lost: surplusIn(forwards), gained: surplusIn(backwards) },
    following(setting, [...witnesses, ...ways, a, b]),
  );
}

/** That two formulas have the same solutions wherever their quotients and logarithms have values, and have some there. */
function asRearranged(first: Expr, second: Expr, { assume = [], domain }: Setting) {
  const both = [first, second];
  const needs = both.every(isFormula) ? needsIn(both, "!=", ">") : [];
  if (needs.length === 0 || needs.some((need) => both.some((one) => dropsFactor(need, one))))
    return undefined;
  const setting = { assume: [...assume, ...needs], domain };
  const comparison = compareSolutions(first, second, setting);
  const isMet = () => implication(first, FALSE, setting)?.kind === "counterexample";
  return comparison.kind === "equal" && isMet() ? comparison.theorem : undefined;
}

function closedIn(worked: Worked) {
  if (worked.kind === "valueless") return undefined;
  const { to, integratedBy, enclosures } = worked.claim;
  return integratedBy.length + enclosures.size === 0 ? to : undefined;
}

function surplusIn(way: Implication | undefined) {
  if (!way) return "unknown";
  return way.kind === "implies" ? "none" : way.claim;
}
