// The final answer against the problem's own mathematics, where it is plain what was asked.

import { at } from "../../base/lists.ts";
import { isConstant, replaceVariables } from "../../expr/traverse.ts";
import { relationNode } from "../../expr/tree.ts";
import {
  definitionIn,
  fails,
  holds,
  judgeChainLink,
  type Scene,
  unknownsOf,
} from "../../procedures/comparisons/index.ts";
import type { Side, Value } from "../../syntax/sides.ts";
import { isDoubtful } from "../../syntax/sides.ts";
import { rootsIn, solutionsOf } from "./equations.ts";
import { type Chain, closedForm, exprOf } from "./joints.ts";
import type { Mark, Place } from "./marks.ts";
import type { Said } from "./memory.ts";

const FORMULA = "\\s*:?\\s*(?:\\$+|\\\\[[(]|\\\\begin\\{\\w+\\*?\\})?\\s*$";
const EVALUATES = new RegExp(
  `^\\s*(?:evaluate|compute|calculate|simplify|(?:what is|find)(?: the value of)?)(?: the expression)?${FORMULA}`,
  "i",
);
const SELECTS =
  /sum|product|number of|how many|difference|average|ratio|nearest|round|digit|remainder|express|form\b|degree|percent|base|mod/i;

export interface Problem {
  readonly text: string;
  readonly chains: readonly Chain[];
}

/** `answer` is the last boxed value, and `said` is what the text went on to state. */
export function judgeAnswer(
  problem: Problem,
  answer: Side | undefined,
  said: readonly (Said & Place)[],
  scene: Scene,
): Mark | undefined {
  const [only, second] = problem.chains;
  const asked = only?.sides[0];
  const isBoxed =
    answer?.readings.length === 1 && isConstant(exprOf(answer)) && !isDoubtful(answer);
  if (!only || !asked || only.sides.some((side) => side.readings.length !== 1 || isDoubtful(side)))
    return undefined;

  const rest = problem.text.slice(asked.end).replace(/\\[A-Za-z]+\{\w+\*?\}/g, "");
  if (
    !second &&
    only.sides.length === 1 &&
    EVALUATES.test(problem.text.slice(0, asked.start)) &&
    !/\w/.test(rest)
  ) {
    if (!isBoxed || !isConstant(exprOf(asked))) return undefined;
    const step = judgeChainLink({ left: asked, sign: "=", right: answer }, scene);
    const why = "It is not the value that the problem asks for.";
    const place = { start: answer.start, end: answer.end };
    if (holds(step.judgement)) return { ...place, verdict: "checked" };
    return fails(step.judgement)
      ? { ...place, verdict: "wrong", why, step, shouldBe: closedForm(asked, scene) }
      : undefined;
  }

  const equations = problem.chains.filter(
    ({ joints, sides }) =>
      joints.length === 1 &&
      joints[0]?.sign === "=" &&
      !joints[0].passage.modulus &&
      sides.every((side) => side.readings.length === 1 && !isDoubtful(side)),
  );
  // With more unknowns than equations they describe a curve, and not the answer.
  if (unknownsOf(...equations.flatMap(({ sides }) => sides.map(exprOf))).length > equations.length)
    return undefined;
  for (const { sides } of equations) {
    const [left, right] = [at(sides, 0), at(sides, 1)];
    const equation = relationNode(exprOf(left), "=", exprOf(right));
    const names = unknownsOf(equation);
    const isAsked = (name: string) =>
      names.length === 1 &&
      equations.length === 1 &&
      !SELECTS.test(problem.text) &&
      new RegExp(
        `(?:solve for|values? of|find|what is) (?:\\$|\\\\\\() ?${name.replace(/\W/g, "")} ?(?:\\$|\\\\\\))|^solve\\b(?! for)`,
        "i",
      ).test(problem.text);
    const found = names.map((name) =>
      isBoxed && isAsked(name) ? { ...answer, value: answer as Value } : settledValue(name, said),
    );
    if (
      names.length === 0 ||
      exprOf(left).kind === "symbol" ||
      !found.every((one) => one !== undefined)
    )
      continue;
    if (found.some(({ value }) => value.decimals.length > 0)) continue;

    const values = new Map(found.map(({ value }, k) => [at(names, k), at(value.readings, 0)]));
    const put = (side: Side) => ({
      ...side,
      isNumeral: false,
      readings: [replaceVariables(exprOf(side), values)],
    });
    if (![left, right].every((side) => isConstant(exprOf(put(side))))) continue;
    const step = judgeChainLink({ left: put(left), sign: "=", right: put(right) }, scene);
    const { start, end } = found.reduce((a, b) => (a.start > b.start ? a : b));
    if (!fails(step.judgement)) continue;
    const why = `It does not satisfy the problem's equation ${left.text} = ${right.text}.`;
    const verdict = isBoxed && names.every(isAsked) ? "wrong" : "doubtful";
    return { start, end, verdict, why, step, shouldBe: solutionsOf(equation) };
  }
  return undefined;
}

/** The value of a name, if the text gives it only one. */
function settledValue(name: string, said: readonly (Said & Place)[]) {
  const settings = said.filter(
    ({ unknowns, line }) => unknowns.join() === name && rootsIn(line.statement),
  );
  const last = settings.at(-1);
  const isAlone =
    settings.every(({ line }) => line.statement.kind === "relation") &&
    new Set(
      settings
        .filter(({ line }) => line.relations[0]?.right.isNumeral)
        .map(({ line }) => line.statement.key),
    ).size <= 1;
  const value = last?.line.relations[0]?.right;
  // The text may have taken the name for something else.
  if (
    said.some(
      ({ line, unknowns }) => definitionIn(line.statement)?.name === name && unknowns.length > 1,
    )
  )
    return undefined;
  return last && value && isAlone ? { start: last.start, end: last.end, value } : undefined;
}
