// What to tell someone about two statements that were compared.
import { nodeCount } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import type { Evidence } from "../../kernel/evidence.ts";
import { countersBeside, statementOf } from "../../procedures/solutions/describe.ts";
import { Point } from "../../procedures/solutions/point.ts";
import type {
  StatementComparison,
  Surplus,
} from "../../procedures/solutions/statements/compare.ts";
import { countersIn, shown } from "../../solvers/solve/describe.ts";
import { toText } from "../../syntax/print-text.ts";

export type Verdict = "equivalent" | "gains" | "loses" | "broken" | "unknown";

export interface StatementReport {
  readonly verdict: Verdict;
  readonly evidence?: Evidence;
  /** A point, and whether each statement holds at it. */
  readonly counterexample?: {
    readonly at: ReadonlyMap<string, Expr>;
    readonly left: boolean;
    readonly right: boolean;
  };
  /** Every solution that only the right has, or only the left, where there is one variable. */
  readonly gained?: Expr | undefined;
  readonly lost?: Expr | undefined;
  readonly note?: string;
}

const LONGEST_SET = 200;

export function reportOn(comparison: StatementComparison): StatementReport {
  if (comparison.kind === "equal") return { verdict: "equivalent", evidence: comparison.evidence };
  if (comparison.kind === "unknown") {
    const tested =
      comparison.lines > 0
        ? ` They have the same solutions along ${comparison.lines} lines on which all variables but one were fixed.`
        : "";
    return { verdict: "unknown", note: `Neither proved nor refuted.${tested}` };
  }

  const [lost, gained] = [comparison.lost, comparison.gained].map((surplus) =>
    typeof surplus === "string" ? undefined : told(surplus),
  );
  const witness = lost ?? gained;
  const remarks = [
    lost && `The first has solutions that the second lacks: ${lost.text}.`,
    gained && `The second has solutions that the first lacks: ${gained.text}.`,
    [comparison.lost, comparison.gained].includes("unknown") && "The other direction is undecided.",
  ];
  return {
    verdict: lost && gained ? "broken" : lost ? "loses" : "gains",
    evidence: comparison.evidence,
    ...(witness && { counterexample: { at: witness.at, left: !!lost, right: !lost } }),
    gained: gained?.statement,
    lost: lost?.statement,
    note: remarks.filter(Boolean).join(" "),
  };
}

function told({ at: point, all }: Surplus): {
  at: ReadonlyMap<string, Expr>;
  statement: Expr | undefined;
  text: string;
} {
  const at = new Map(
    [...point].map(([name, value]) => [name, value instanceof Point ? shown(value) : value]),
  );
  const [variable = "x"] = at.keys();
  const counters = countersBeside(sym(variable));
  const statement = all && statementOf(all.parts, variable, counters);
  if (!all || !statement || nodeCount(statement) > LONGEST_SET) {
    const values = [...at].map(([name, value]) => `${name} = ${toText(value)}`);
    return {
      at,
      statement: undefined,
      text: values.length > 0 ? `one is ${values.join(", ")}` : "it is true and the other false",
    };
  }
  const ranges = countersIn(all.parts, counters).conditions.map(toText);
  const text = statement.kind === "truth" ? `every ${variable}` : toText(statement);
  return { at, statement, text: [text, ...ranges].join(", ") };
}
