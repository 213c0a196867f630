import { InputError, withinLimits } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { sentences } from "../../base/words.ts";
import { isStatement } from "../../expr/inspect.ts";
import { freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Judge, Judgement, Question } from "../comparisons/index.ts";
import { compareSides } from "./expressions.ts";
import { hasArrays } from "./names.ts";
import { type Outcome, open, restated, signed } from "./outcome.ts";
import { NAMES_AN_ENTRY, namesAnEntry, problemOf } from "./problem.ts";
import { linkedTo } from "./proof.ts";
import { type Reading, readingsOf } from "./readings.ts";
import { compareStatements } from "./statements.ts";
import { Writer } from "./written.ts";

const BY_CUSTOM = "its names may have a customary meaning: say in assume what they stand for";

const isRefuted = ({ kind }: Judgement) => ["disagree", "inequivalent", "refuted"].includes(kind);

export function decideMatrices(question: Question, judge: Judge): Judgement | undefined {
  const { left, right, assume = [], tolerance } = question;
  if (![left, right, ...assume].some(hasArrays)) return undefined;
  if (isStatement(left) !== isStatement(right))
    throw new InputError("one side is a statement and the other is not");
  const restate = (simpler: Question) => restated(question, judge(simpler), simpler.assume);

  const linked = linkedTo(freeVariables(left, right), assume);
  const isApart = (given: Expr) => !linked.includes(given) && freeVariables(given).length > 0;
  if (![left, right, ...assume.filter((given) => !isApart(given))].some(hasArrays)) {
    const [ofArrays, ofNumbers] = partition(assume, hasArrays);
    const judgement = restate({ ...question, assume: ofNumbers });
    const stems = freeVariables(...ofArrays);
    const isEntry = (name: string) => stems.some((stem) => name.startsWith(`${stem}_`));
    return isRefuted(judgement) && freeVariables(left, right).some(isEntry)
      ? open(NAMES_AN_ENTRY)
      : judgement;
  }

  if (!isStatement(left))
    return signed(
      question,
      underReadings(question, (own) => judge({ ...own, tolerance })),
    );

  const ofStatements = (trees: readonly Expr[]): Judgement => {
    const problem = problemOf(trees.slice(0, 2), { ...question, assume: trees.slice(2) });
    const { unknowns, sizes, sides } = problem;
    if (
      namesAnEntry(problem) ||
      unknowns.some(({ kind }) => kind === "symbol") ||
      sizes.open.length > 0
    )
      return compareStatements(question, problem, judge);
    const written = (statement: Expr) => new Writer(problem).scalar(statement);
    const [first, second] = [written(at(sides, 0)), written(at(sides, 1))];
    return restate({
      ...question,
      left: first,
      right: second,
      assume: problem.assume.map(written),
    });
  };
  const readings = readingsOf([left, right, ...assume]);
  const plain = ofStatements(at(readings, 0).trees);
  const mayHold = ({ trees, isPartial }: Reading) =>
    isPartial || !isRefuted(withinLimits(() => ofStatements(trees)) ?? plain);
  return isRefuted(plain) && readings.slice(1).some(mayHold) ? open(BY_CUSTOM) : plain;
}

function underReadings(question: Question, judge: Judge): Outcome {
  const { left, right, assume = [], domain } = question;
  const posed = ({ trees }: Reading) =>
    problemOf(trees.slice(0, 2), { assume: trees.slice(2), domain });
  const outcomeOf = (reading: Reading): Outcome => {
    const { note, isPartial } = reading;
    const problem = posed(reading);
    const outcome = compareSides(problem, judge);
    if (outcome.kind === "holds") return { ...outcome, note: sentences(note, outcome.note) };
    return isPartial ? open(BY_CUSTOM) : outcome;
  };
  const readings = readingsOf([left, right, ...assume]);
  const plain = at(readings, 0);
  if (readings.length === 1) return outcomeOf(plain);

  const outcomes: Outcome[] = [];
  for (const reading of readings) {
    const outcome = withinLimits(() => outcomeOf(reading));
    if (outcome?.kind === "holds") return outcome;
    // A row against a column is no reading of two columns.
    if (outcome && (reading === plain || posed(reading).fits)) outcomes.push(outcome);
  }
  // Where no reading can be worked with, the plain one says why.
  return outcomes.find(({ kind }) => kind === "undecided") ?? outcomes[0] ?? outcomeOf(plain);
}
