// What the engines are known to get wrong, as `docs/engines.md` tells it. The selftest replays each,
// so that the page is corrected when an upgrade mends one.

import { type EngineName, engineProposer } from "../src/engines/proposers.ts";
import type { Task } from "../src/engines/task.ts";
import { canonical } from "../src/expr/canonical.ts";
import { same } from "../src/expr/inspect.ts";
import { parseText } from "../src/syntax/parse.ts";

interface Defect {
  readonly engine: EngineName;
  readonly description: string;
  readonly operation: Task["operation"];
  /** In the variable `x`. */
  readonly input: string;
  /** The false answer. Left out where the defect is to give none. */
  readonly answer?: string;
}

const KNOWN: readonly Defect[] = [
  {
    engine: "nerdamer",
    description: "integrates 1/(cos(x) + 1) as if its numerator were the derivative",
    operation: "integrate",
    input: "1/(cos(x) + 1)",
    answer: "ln(cos(x) + 1)",
  },
  {
    engine: "nerdamer",
    description: "drops the square root from exp(x)*sqrt(2 + exp(x))",
    operation: "integrate",
    input: "exp(x)*sqrt(2 + exp(x))",
    answer: "exp(2*x)/2 + 2*exp(x)",
  },
  {
    engine: "nerdamer",
    description: "passes a rounded root of cos(x) - x off as a fraction",
    operation: "solve",
    input: "cos(x) - x",
    answer: "97132529/131422653",
  },
  {
    engine: "Algebrite",
    description: "integrates 1/(x*sqrt(x^2 - 1)) to arcsec(x), whose slope is wrong for x < -1",
    operation: "integrate",
    input: "1/(x*sqrt(x^2 - 1))",
    answer: "arcsec(x)",
  },
  {
    engine: "Algebrite",
    description: "simplifies ln(x^2) to 2*ln(x), which differs for x < 0",
    operation: "simplify",
    input: "ln(x^2)",
    answer: "2*ln(x)",
  },
  {
    engine: "compute-engine",
    description: "takes (-8)^(1/3) to be -2, which is not the principal value",
    operation: "simplify",
    input: "(-8)^(1/3)",
    answer: "-2",
  },
  {
    engine: "compute-engine",
    description: "lists no root of cos(x) - x, just as it does where there is none",
    operation: "solve",
    input: "cos(x) - x",
  },
];

export const DEFECTS = KNOWN.map((defect) => ({ ...defect, reproduces: () => reproduces(defect) }));

/** Whether the engine, asked through its adapter, still has the defect. */
async function reproduces({ engine, operation, input, answer }: Defect): Promise<boolean> {
  const proposer = engineProposer(engine, { operation, expr: parseText(input), variable: "x" });
  const candidates = [...(await proposer.propose(proposer.milliseconds))];
  if (answer === undefined) return candidates.length === 0;

  const expected = canonical(parseText(answer));
  return candidates.some((candidate) => same(candidate, expected));
}
