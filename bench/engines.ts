// What each outside engine adds. Every engine gets the same problems, and the kernel judges what it
// proposes. The Rubi rules are left out: they have a process of their own.
import { attempt } from "../src/base/deadline.ts";
import { engineProposers } from "../src/engines/proposers.ts";
import { canonical } from "../src/expr/canonical.ts";
import { replaceVariables } from "../src/expr/traverse.ts";
import { relationNode, ZERO } from "../src/expr/tree.ts";
import { costOf } from "../src/present/forms/cost.ts";
import { simplify } from "../src/present/simplify.ts";
import { compareExpressions } from "../src/procedures/equality/compare.ts";
import { provedRewrite } from "../src/procedures/equality/rewrite.ts";
import { checkAntiderivative } from "../src/procedures/integrals/antiderivative.ts";
import { realSolutions } from "../src/procedures/solutions/solution-set.ts";
import { antiderivativeTheorem } from "../src/solvers/antiderivative/find.ts";
import { parseText } from "../src/syntax/parse.ts";

const MILLISECONDS = 5_000;

const KINDS = {
  integrate: {
    problems: `x^2*exp(3*x); 1/(x^3 - 8); sin(x)^4; sqrt(9 - x^2); x*arctan(x); 1/(2 + cos(x));
      ln(x)^3; exp(x)/(1 + exp(2*x)); 1/(x*sqrt(x^2 + 4)); tan(x)^3; sin(x)/x; exp(-x^2)*x^2;
      1/(x^4 + 1); sqrt(tan(x)); cos(ln(x)); x/sqrt(1 - x^4); 1/(1 + x^(1/3)); sech(x)^3;
      sqrt(1 + x^3); 1/sqrt(1 - x^4)`,
    own: (f) => antiderivativeTheorem(f, "x"),
    holds: (f, proposed) => typeof checkAntiderivative(proposed, f, "x", []) !== "string",
  },
  simplify: {
    problems: `(x^3 - 1)/(x - 1); sin(x)^4 - cos(x)^4; 1/(1 + 1/(1 + 1/x)); exp(x)*exp(-2*x)*exp(x + 1);
      (1 - cos(2*x))/sin(2*x); cosh(x)^2 - sinh(x)^2; ln(x^2*exp(x)) - x; (x + 1)^3 - (x - 1)^3;
      tan(x)*cos(x) + sin(x); gamma(x + 2)/gamma(x); sqrt(x^2 + 2*x + 1); 2*x*sin(x) - x*sin(x) + x - x;
      (x^2 + 3*x + 2)/(x^2 + 4*x + 3); sin(x + 1)*cos(1) - cos(x + 1)*sin(1); 4^x/2^x`,
    own: (f) => simplify(f).result,
    holds: (f, proposed) => !!provedRewrite(f, proposed, [], "real"),
    adds: (own, proposed) => costOf(proposed) < costOf(own),
  },
  solve: {
    problems: `x^2 - 5*x + 6; x^3 - 2; exp(2*x) - 3*exp(x) + 2; sqrt(x + 7) - x - 1; 2*sin(x) - 1;
      ln(x) + ln(x - 3) - ln(4); x*exp(x) - 1; abs(2*x - 1) - 5; x^4 - 10*x^2 + 1; 3^x - 2^(x + 1);
      1/x + 1/(x + 1) - 1; tan(x) - 2*sin(x); x^x - 27; cosh(x) - 2; x^5 - x^4 - x + 1`,
    own: (f) => realSolutions(relationNode(f, "=", ZERO), "x"),
    holds: (f, root) =>
      compareExpressions(replaceVariables(f, new Map([["x", root]])), ZERO, { domain: "complex" })
        .kind === "equal",
  },
};

export async function measureEngines() {
  const rows = new Map();
  for (const [operation, { problems, own, holds, adds = (found) => !found }] of Object.entries(
    KINDS,
  )) {
    for (const text of problems.split(";")) {
      const f = parseText(text);
      const found = attempt(MILLISECONDS, () => own(f));
      for (const engine of engineProposers({
        operation,
        expr: canonical(f),
        ...(operation !== "simplify" && { variable: "x" }),
      })) {
        const key = `${operation}, ${engine.name}`;
        const row = rows.get(key) ?? { asked: 0, confirmed: 0, rejected: 0, added: 0 };
        const candidates = await engine.propose(MILLISECONDS);
        const proposed = (attempt(MILLISECONDS, () => [...candidates]) ?? []).filter(
          ({ key }) => operation !== "simplify" || key !== canonical(f).key,
        );
        const right = proposed.filter((one) => attempt(MILLISECONDS, () => holds(f, one)));
        row.asked++;
        if (right.length > 0) row.confirmed++;
        if (right.length < proposed.length) row.rejected++;
        if (right.some((one) => adds(found, one))) row.added++;
        rows.set(key, row);
      }
    }
  }
  console.table(Object.fromEntries(rows));
}
