// Marks a response against a reference, as a careful marker would. Which text is the answer is a
// reading, so the verdict is `tested`, though each comparison of values is the kernel's.

import { splitOutside } from "../../base/brackets.ts";
import { InputError, withinLimits } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, isScalar, rationalValue } from "../../expr/inspect.ts";
import { isConstant } from "../../expr/traverse.ts";
import {
  addNode,
  callNode,
  type Expr,
  MINUS_ONE,
  mulNode,
  num,
  relationNode,
} from "../../expr/tree.ts";
import { decideConstant } from "../../kernel/index.ts";
import { isValid, judgeLink } from "../../procedures/comparisons/index.ts";
import { finder } from "../../solvers/operators/resolve.ts";
import { readEach } from "../../syntax/read.ts";
import type { UnitReader } from "../units.ts";
import { converted, haveOtherSenses } from "./amounts.ts";
import { finalAnswers } from "./final.ts";
import {
  ARBITRARY_CONSTANT,
  AXIS,
  asColumn,
  asRows,
  asShares,
  isUnreduced,
  MATRIX,
  slopeOfGap,
  withConstantsOf,
} from "./forms.ts";
import { isMoment, isSameMoment } from "./moments.ts";
import { type Part, partsOf, wordsOf } from "./parts.ts";

/** Undefined where it could not be told. */
type Verdict = boolean | undefined;

const LONGEST_LIST = 50;
const FEWEST_DIGITS = 3;
/** A per cent sign, a degree sign, a base or "dozen", which one of the two may leave off. */
const MARK = /\s*(?:\\%|\^\s*\\circ|(?<=^\d+)_\{?\d+\}?|\\cdot\{\}12)$/;
const WHOLE_TURNS = /(?<![a-z\\])[km](?=\s*\\pi)|(?<=\\pi\s+)[km]\b/g;

const every = (verdicts: readonly Verdict[]): Verdict =>
  verdicts.includes(false) ? false : verdicts.includes(undefined) ? undefined : true;

function some(ways: readonly (() => Verdict)[]): Verdict {
  let verdict: Verdict = false;
  for (const way of ways) {
    const found = way();
    if (found) return true;
    if (found === undefined) verdict = undefined;
  }
  return verdict;
}

export function mark(
  reference: string,
  response: string,
  echo: (name: string, understood: string) => void,
  readUnit: UnitReader,
) {
  const [left] = finalAnswers(reference);
  if (!left) throw new InputError("left: the reference holds no answer");
  const offered = finalAnswers(response, wordsOf(left));
  echo("left", left);
  echo("right", offered.join(" or "));

  const marker = new Marker();
  const [first, ...others] = offered.map((answer) => {
    const right =
      /^[A-E](?:, ?[A-E])+$/.test(left) && /^[A-E]+$/.test(answer) ? [...answer].join() : answer;
    const listsBy = (isGrouped: boolean) =>
      marker.lists(partsOf(left, isGrouped, readUnit), partsOf(right, isGrouped, readUnit));
    return listsBy(true) || (/\d,\d{3}/.test(left + right) && listsBy(false)) || listsBy(true);
  });
  const equal = others.every((verdict) => verdict === first) ? first : undefined;
  if (equal === undefined) {
    return {
      status: "declined",
      equal: null,
      note: "The two answers could not be compared.",
    } as const;
  }
  const note =
    equal && marker.isRounded ? "The decimal is the exact value, correctly rounded." : undefined;
  return {
    status: "solved",
    equal,
    evidence: tested("the final answers, compared exactly"),
    note,
  } as const;
}

class Marker {
  isRounded = false;
  readonly #known = new Map<string, Verdict>();

  lists(given: readonly Part[], offered: readonly Part[]): Verdict {
    const [left, right] = [given, offered].map((parts) => parts.flatMap(withEachSign)) as [
      Part[],
      Part[],
    ];
    if (left.length > LONGEST_LIST || right.length > LONGEST_LIST) return undefined;
    if (right.length === 0) return false;

    const [isNamed, areNamed] = [namesUnknowns(left), namesUnknowns(right)];
    if (isNamed !== areNamed) {
      return this.#values(asTuple(left), asTuple(right));
    }
    const matches = (one: Part, other: Part) => () =>
      this.#parts(one, other, isNamed || left.length === 1);
    const counts = (one: Part, among: readonly Part[]) =>
      among.filter((other) => matches(one, other)()).length;
    // A repeated root may be listed once, but lists of one length repeat the same values.
    const hasRepeats = new Set(left.map(({ value }) => value)).size < left.length;
    if (hasRepeats && left.length === right.length) {
      if (left.some((one) => counts(one, left) > counts(one, right))) return false;
    }
    return every([
      ...left.map((one) => some(right.map((other) => matches(one, other)))),
      ...right.map((other) => some(left.map((one) => matches(one, other)))),
    ]);
  }

  #parts(left: Part, right: Part, mindsLabels: boolean): Verdict {
    if (haveOtherSenses(left.whole, right.whole)) return false;
    if (left.choice && right.choice && left.choice !== right.choice) return false;
    if (isChoiceOf(left, right) || isChoiceOf(right, left)) return true;
    if ([left, right].some(({ value }) => isMoment(value)))
      return this.#moments(left.value, right.value);
    if (left.unit && right.unit) {
      const value = converted(left.value, left.unit, right.unit);
      if (value !== left.value) return value !== undefined && this.#values(value, right.value);
    }
    if (endsInVariableOf(left, right) || endsInVariableOf(right, left)) {
      return this.#values(left.whole, right.whole);
    }

    const isEquation = ({ whole }: Part) => splitOutside(whole, /=/).length === 2;
    const areEquations = isEquation(left) && isEquation(right) && left.label !== right.label;
    const namesDiffer =
      mindsLabels && [left, right].every(({ label }) => /^[a-z]$/.test(label ?? ""));
    if (
      areEquations &&
      (namesDiffer || !left.label || !right.label) &&
      left.value !== right.whole
    ) {
      return this.#values(left.whole, right.whole);
    }
    // A value is asked for, and `a + b = 6` gives it.
    const [sought = "", value] =
      isEquation(right) && !isEquation(left) ? splitOutside(right.value, /=/) : [];
    if (value && value !== "0" && /^[a-z](?: ?[-+]? ?[a-z])+$/.test(sought))
      return this.#values(left.value, value);
    const isFamily = [left, right].every(({ label }) => /^y$|\([xt]\)$/.test(label ?? ""));
    const values = isFamily ? withConstantsOf(left.value, right.value) : [right.value];
    return some(values.map((one) => () => this.#values(left.value, one)));
  }

  /** `5:12` may be a ratio too, but a reference would have that in lowest terms. */
  #moments(left: string, right: string): Verdict {
    const isSame = isSameMoment(left, right);
    const mayBeRatios = [left, right].every(
      (text) => /^[1-9]\d*:[1-9]\d*$/.test(text) || !isMoment(text),
    );
    if (isSame !== false || !mayBeRatios || isUnreduced(left)) return isSame;
    const isEqual = this.#values(left, right);
    return isEqual && isUnreduced(right) ? undefined : isEqual;
  }

  #values(left: string, right: string): Verdict {
    const key = JSON.stringify([left, right]);
    if (!this.#known.has(key)) this.#known.set(key, this.#compare(left, right));
    return this.#known.get(key);
  }

  #compare(left: string, right: string): Verdict {
    const [ours, theirs] = [left, right].map((text) => text.replace(/(?<!\d) +| +(?!\d)/g, ""));
    if (ours === theirs) return true;
    const words = [wordsOf(left), wordsOf(right)];
    if (words[0] !== undefined && words[0] === words[1]) return true;
    // A sentence may say the same in other words.
    if (words[0] && /^(?:[A-Za-z']+,? ){3}/.test(right) && !/\b(?:not|no)\b/.test(right))
      return undefined;
    if ([left, right].some((text, k) => words[k] !== undefined && !/^[a-z]+$/i.test(text)))
      return false;
    if ([left, right].every((text) => /^[^:]+(?::[^:]+){2,}$/.test(text)))
      return this.#values(asShares(left), asShares(right));

    if ([left, right].every((text) => MATRIX.test(text) && !text.includes("(")))
      return this.#values(asRows(left), asRows(right));
    if (AXIS.test(left) !== AXIS.test(right)) {
      const size = /\{k\}|,.*,|\\\\.*\\\\/.test(left + right) ? 3 : 2;
      return this.#asMathematics(asColumn(left, size), asColumn(right, size));
    }
    const ends = [left, right].map((text) =>
      /^([([])[^,()[\]]+,[^,()[\]]+([)\]])$/.exec(text)?.slice(1).join(""),
    );
    if (ends.every(Boolean) && ends[0] !== ends[1] && !/infty|∞/.test(left)) return false;
    const [one, other] = [left, right]
      .map((text) => /^\((.*)\)$/.exec(text)?.[1] ?? "")
      .map((text) => splitOutside(text, /,/));
    if (
      one &&
      other &&
      one.length > 1 &&
      other.length > 1 &&
      !/\\cup|∪|[()]/.test([...one, ...other].join(""))
    ) {
      return (
        one.length === other.length && every(one.map((part, k) => this.#values(part, at(other, k))))
      );
    }
    if ([left, right].every((text) => ARBITRARY_CONSTANT.test(text))) {
      return this.#asMathematics(slopeOfGap(left, right), "0");
    }
    const isMarkedOnce = MARK.test(left) !== MARK.test(right);
    return some([
      () => isMarkedOnce && this.#values(left.replace(MARK, ""), right.replace(MARK, "")),
      () => this.#asMathematics(left, right),
    ]);
  }

  #asMathematics(left: string, right: string): Verdict {
    const texts = [left, right].map((text) => ({
      text: text.replace(/^([\d.]+)\s*(?::|to)\s*([\d.]+)$/, "$1/$2").replace(WHOLE_TURNS, "n"),
      latex: /\\/.test(left + right) || undefined,
    }));
    const [one, other] = readEach(texts).sides;
    if (!one || !other || one instanceof Error || other instanceof Error) return undefined;
    const [a, b] = [one.expr, other.expr];
    if (a.sort !== b.sort && (isScalar(a) || isScalar(b))) return false;

    const isEqual = withinLimits(() => areEqual(a, b));
    if (isEqual !== false) return isEqual;
    if (
      !roundsTo(a, b, right) &&
      (isTerminating(b) || right.includes(".") || !roundsTo(b, a, left))
    )
      return false;
    this.isRounded = true;
    return true;
  }
}

/** Most answers are constants, which need no search for a counterexample. */
function areEqual(left: Expr, right: Expr): Verdict {
  const areNumbers = [left, right].every(
    (side) => isScalar(side) && isConstant(side) && !infiniteSign(side),
  );
  const plainly = areNumbers
    ? decideConstant(relationNode(left, "=", right), "complex")
    : undefined;
  if (plainly !== undefined) return plainly;

  const judgement = judgeLink({ left, right }, finder());
  if (judgement.kind === "undecided") return undefined;
  return isValid(judgement) ? judgement.level !== "tested" || undefined : false;
}

/** `x = 1, y = 2` gives each unknown its own value; `x_1 = 1, x_2 = 2` only lists solutions. */
function namesUnknowns(parts: readonly Part[]): boolean {
  const stems = new Set(parts.map(({ label }) => label?.replace(/_.*/, "")));
  return parts.length > 1 && stems.size === parts.length && !stems.has(undefined);
}

/** `(C) 12` and `C`. */
function isChoiceOf({ choice }: Part, { value }: Part): boolean {
  return choice !== undefined && choice.toLowerCase() === wordsOf(value);
}

/** The m of `2 m` is no metre, beside an answer that has an m of its own. */
function endsInVariableOf({ letters = "" }: Part, other: Part): boolean {
  const own = other.value.replace(/\\[a-z]+/g, "");
  return /^[a-z] ?[a-z]?$/i.test(letters) && own.includes(letters.replace(" ", ""));
}

/** Coordinates go in the order x, y, z, however they were listed. */
function asTuple(parts: readonly Part[]): string {
  const areAxes = parts.every(({ label }) => /^[xyz]$/.test(label ?? ""));
  const ordered = areAxes
    ? parts.toSorted((a, b) => `${a.label}`.localeCompare(`${b.label}`))
    : parts;
  return parts.length > 1
    ? `(${ordered.map(({ value }) => value).join(", ")})`
    : at(parts, 0).value;
}

function withEachSign(part: Part): Part[] {
  const [upper, lower] = [/\\pm(?![a-z])|±/g, /\\mp(?![a-z])|∓/g];
  if (part.value.search(upper) < 0) return [part];
  const signed = (text: string, [plus = "", minus = ""]: string) =>
    text.replace(upper, plus).replace(lower, minus);
  return ["+-", "-+"].map((signs) => ({
    ...part,
    whole: signed(part.whole, signs),
    value: signed(part.value, signs),
  }));
}

function isTerminating(value: Expr): boolean {
  const { den } = rationalValue(canonical(value)) ?? {};
  return den !== undefined && 10n ** BigInt(den.toString(2).length) % den === 0n;
}

/** Whether a decimal, as written, is within half of its last place of the exact value. */
function roundsTo(exact: Expr, decimal: Expr, written: string): boolean {
  const [, whole, places] =
    /^-?(\d*)\.(\d+)(?:e-?\d+|\s*\\(?:times|cdot)\s*10\^\{?-?\d+\}?)?$/.exec(
      written.replace(MARK, ""),
    ) ?? [];
  const digits = BigInt(`${whole ?? 0}${places ?? ""}`);
  if (!places || `${digits}`.length < FEWEST_DIGITS || !isScalar(exact) || !isConstant(exact))
    return false;

  const gap = callNode("abs", [addNode([exact, mulNode([MINUS_ONE, decimal])])]);
  const half = mulNode([callNode("abs", [decimal]), num(1n, 2n * digits)]);
  return decideConstant(relationNode(gap, "<=", half), "real") === true;
}
