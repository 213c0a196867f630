// The fields that tell the verdict on two lines, whether they stand alone or are a step.
import type { Explanation } from "../checking/difference.ts";
import { infiniteSign, same } from "../expr/inspect.ts";
import { notAmong, relate } from "../expr/logic.ts";
import { type Bindings, freeVariables, nodeCount } from "../expr/traverse.ts";
import { type Expr, sym, ZERO } from "../expr/tree.ts";
import type { Theorem, Values } from "../kernel/index.ts";
import { examineParts, rawDifference } from "../kernel/index.ts";
import type { Agree, Disagree, Sides, Verdict } from "../procedures/comparisons/index.ts";
import { LACKS } from "../procedures/comparisons/index.ts";
import type { Setting } from "../procedures/equality/index.ts";
import { constantAt, hiddenConditions, necessary } from "../procedures/equality/index.ts";
import { approximateAtMost } from "../procedures/operators/index.ts";
import { shownConditions } from "./conditions.ts";
import { shownForm } from "./forms.ts";
import { disagreement } from "./gate.ts";
import { changesIn } from "./solution-changes.ts";
import { insist } from "./stated.ts";

export interface Told {
  readonly verdict: string;
  readonly conditions?: readonly Expr[];
  readonly remarks?: readonly (string | false | undefined)[];
  readonly [field: string]: unknown;
}

const LARGEST_EXACT = 30;
const DIGITS = { exact: 20, enclosed: 15 };

export function insistOnSetting(used: Setting, asked: Setting): void {
  const keyOf = ({ assume = [], domain }: Setting) =>
    [domain, ...assume.map(({ key }) => key)].join();
  insist(keyOf(used) === keyOf(asked), "it is under other assumptions");
}

export function conditionsBeside(needs: readonly Expr[], assume: readonly Expr[], over: Values) {
  const shown = shownConditions(needs, assume, over);
  return over === "real" ? necessary(shown, assume) : shown;
}

/** What the last gate holds against a verdict. */
export function objectionTo(verdict: Verdict): string | undefined {
  if (verdict.kind !== "agree" || verdict.claim.question.tolerance) return undefined;
  const { question, values } = verdict.claim;
  return disagreement({ left: question.left, right: question.right, values }, [verdict]);
}

export function told(theorem: Verdict, explanation: Explanation = {}): Told {
  const conditions = () => {
    const { assume = [] } = theorem.claim.question;
    return conditionsBeside(theorem.provided, assume, theorem.over);
  };
  switch (theorem.kind) {
    case "agree": {
      const { sides, values } = theorem.claim;
      const hidden = [
        ...hiddenConditions(sides.left, sides.right, theorem.provided, values),
        ...hiddenConditions(sides.right, sides.left, theorem.provided, values),
      ];
      const isOnInput = (need: Expr) =>
        !freeVariables(need).some((name) => sides.enclosures.has(name));
      const shown = [...conditions(), ...hidden.filter(isOnInput)];
      return { verdict: "equivalent", conditions: shown, remarks: remarksOn(theorem.claim) };
    }
    case "identical":
      return { verdict: "equivalent", conditions: conditions(), remarks: [theorem.claim.note] };
    case "refuted": {
      const { at, left, right, note } = theorem.claim;
      return { verdict: "broken", counterexample: { at, left, right }, remarks: [note] };
    }
    case "disagree":
      return disagreeing(theorem, explanation);
    case "one valueless": {
      const { side, why } = theorem.claim;
      const remarks = [`The ${side} side ${LACKS[why]}.`];
      return { verdict: "broken", conditions: conditions(), remarks };
    }
    case "equivalent":
      return { verdict: "equivalent", conditions: conditions() };
    case "inequivalent":
      return { ...changesIn(theorem.claim), conditions: conditions() };
  }
}

function remarksOn({ question, sides, values }: Agree | Disagree) {
  return [
    sides.differentiatedBy &&
      `Antiderivatives agree up to a constant, so the derivatives by ${sides.differentiatedBy} were compared.`,
    values === "complex" &&
      question.domain !== "complex" &&
      sides.enclosures.size === 0 &&
      "Complex values were compared.",
  ];
}

function disagreeing(theorem: Theorem<Disagree>, explanation: Explanation): Told {
  const { sides, at, values } = theorem.claim;
  const { difference, onPositives, note } = explanation;
  const names = freeVariables(sides.left, sides.right);
  const needsOnly = ({ provided }: Theorem, more: readonly Expr[]): boolean =>
    notAmong(provided, [...theorem.provided, ...more]).length === 0;

  const isDifference =
    difference?.level === "proved" &&
    same(difference.claim.from, rawDifference(sides.left, sides.right)) &&
    (difference.claim.values === "complex" || values === "real") &&
    (difference.over === "complex" || theorem.over === "real") &&
    needsOnly(difference, []);
  const isEqualOnPositives =
    onPositives?.level === "proved" &&
    same(onPositives.claim.left, sides.left) &&
    same(onPositives.claim.right, sides.right) &&
    needsOnly(
      onPositives,
      names.map((name) => relate(sym(name), ">", ZERO)),
    );
  return {
    verdict: "broken",
    difference: isDifference ? difference.claim.to : undefined,
    counterexample: {
      at,
      left: valueAt(sides.left, at, sides.enclosures),
      right: valueAt(sides.right, at, sides.enclosures),
    },
    equal_only_on_positive_reals: isEqualOnPositives || undefined,
    remarks: [
      ...remarksOn(theorem.claim),
      isEqualOnPositives && `They are equal where ${names.join(", ")} > 0, but not everywhere.`,
      note,
    ],
  };
}

/** Exact where that is short, and otherwise in digits. */
export function valueAt(
  side: Expr,
  at: Bindings,
  enclosures: Sides["enclosures"] = new Map(),
): Expr | string | undefined {
  const constant = constantAt(side, at) ?? side;
  const inDigits = (value: Expr, count: number): string | undefined => {
    const digits = approximateAtMost(value, count, enclosures);
    return digits.kind === "digits" ? digits.text : undefined;
  };
  if (infiniteSign(constant)) return constant;
  if (enclosures.size > 0) return inDigits(constant, DIGITS.enclosed);

  const { value } = examineParts(constant);
  const exact = nodeCount(value) > LARGEST_EXACT ? value : shownForm(value, { over: "real" });
  const isShort = nodeCount(exact) <= LARGEST_EXACT && exact.key.length < 10 * LARGEST_EXACT;
  return isShort ? exact : (inDigits(value, DIGITS.exact) ?? exact);
}
