// What to tell someone whose two statements have different solutions.
import { hasImaginaryUnit, nodeCount } from "../expr/traverse.ts";
import { sym } from "../expr/tree.ts";
import type { Inequivalent, Surplus } from "../procedures/comparisons/index.ts";
import {
  countersBeside,
  countersIn,
  Point,
  shown,
  statementOf,
} from "../procedures/solutions/index.ts";
import { toText } from "../syntax/print-text.ts";

const LONGEST_SET = 200;

/** `gained` and `lost` are every solution that only one side has, where there is one variable. */
export function changesIn(claim: Inequivalent) {
  const [lost, gained] = [claim.lost, claim.gained].map((surplus) =>
    typeof surplus === "string" ? undefined : told(surplus),
  );
  const { left, right } = claim.question;
  const isUnreal = [[left, right], [...((lost ?? gained)?.at.values() ?? [])]].every((trees) =>
    trees.some(hasImaginaryUnit),
  );
  return {
    verdict: lost && gained ? "broken" : lost ? "loses" : "gains",
    counterexample: { at: (lost ?? gained)?.at, left: !!lost, right: !lost },
    gained: gained?.statement,
    lost: lost?.statement,
    remarks: [
      lost && `The first has solutions that the second lacks: ${lost.text}.`,
      gained && `The second has solutions that the first lacks: ${gained.text}.`,
      [claim.lost, claim.gained].includes("unknown") && "The other direction is undecided.",
      isUnreal && 'If the variables are meant to be real, give domain "real".',
    ],
  };
}

function told({ at: point, all }: Surplus) {
  const at = new Map(
    [...point].map(([name, value]) => [name, value instanceof Point ? shown(value) : value]),
  );
  const [variable = "x"] = at.keys();
  const counters = countersBeside(sym(variable));
  const statement = all && statementOf(all, variable, counters);
  if (!all || !statement || nodeCount(statement) > LONGEST_SET) {
    const values = [...at].map(([name, value]) => `${name} = ${toText(value)}`);
    const text = at.size > 0 ? `one is ${values.join(", ")}` : "it is true and the other false";
    return { at, statement: undefined, text };
  }
  const ranges = countersIn(all, counters).conditions.map(toText);
  const text = statement.kind === "truth" ? `every ${variable}` : toText(statement);
  return { at, statement, text: [text, ...ranges].join(", ") };
}
