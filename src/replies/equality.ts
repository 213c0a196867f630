import { sentences } from "../base/words.ts";
import type { Explanation } from "../checking/difference.ts";
import { isValid, type Question, type Verdict } from "../procedures/comparisons/index.ts";
import { conflict } from "./gate.ts";
import { insistOnSetting, objectionTo, told } from "./link.ts";
import { insist, insistAbout, Stated } from "./stated.ts";

export function state(
  asked: Question,
  { verdict, explanation }: { verdict: Verdict; explanation: Explanation },
): Stated {
  const { question } = verdict.claim;
  insistAbout(question.left, asked.left);
  insistAbout(question.right, asked.right);
  insistOnSetting(question, asked);
  insist(question.tolerance === asked.tolerance, "it is for another tolerance");
  const objection = objectionTo(verdict);
  if (objection) return conflict(verdict, objection);

  const { verdict: _name, remarks, ...fields } = told(verdict, explanation);
  return new Stated([verdict], {
    equal: isValid(verdict),
    ...fields,
    note: sentences(...(remarks ?? [])),
  });
}
