// Two statements compared by their solutions, once the operators in them are worked out.
import { hasImaginaryUnit } from "../../expr/traverse.ts";
import { trust } from "../../kernel/trust.ts";
import type { Worked } from "../operators/index.ts";
import { type Finder, workOut } from "../operators/index.ts";
import { compareSolutions, type Implication } from "../solutions/index.ts";
import { following, type Judgement, type Question, undecided } from "./claims.ts";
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
  if (comparison.kind === "equal") {
    const from = following(setting, [comparison.theorem, a, b]);
    const theorem = proved({ kind: "equivalent", question }, from);
    return differingInstance(question, find, theorem, [first, second]) ?? theorem;
  }
  if (comparison.kind === "unknown") {
    const { lines } = comparison;
    const tested = ` They have the same solutions along ${lines} lines on which all variables but one were fixed.`;
    return undecided(`Neither proved nor refuted.${lines > 0 ? tested : ""}`);
  }

  const { forwards, backwards } = comparison;
  const ways = [forwards, backwards].filter((way) => way !== undefined);
  const witnesses = ways.filter(({ kind }) => kind === "counterexample");
  return proved(
    { kind: "inequivalent", question, lost: surplusIn(forwards), gained: surplusIn(backwards) },
    following(setting, [...witnesses, ...ways, a, b]),
  );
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
