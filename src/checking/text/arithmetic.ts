// A link between two numbers. One that is false as it stands may be true as it is meant: as a
// remainder, a congruence, a change of unit, a percentage or a running total.
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, rationalValue } from "../../expr/inspect.ts";
import { modInt } from "../../expr/integers.ts";
import { isOperation } from "../../expr/operations.ts";
import { Rational } from "../../expr/rational.ts";
import { contains, hasImaginaryUnit } from "../../expr/traverse.ts";
import { type Expr, MINUS_ONE, mulNode, num, PI, powNode, relationNode } from "../../expr/tree.ts";
import { decideConstant } from "../../kernel/index.ts";
import { toDouble } from "../../numeric/compile.ts";
import { hasArrays } from "../../procedures/algebra/index.ts";
import {
  fails,
  holds,
  judgeChainLink,
  type Scene,
  withinTolerance,
} from "../../procedures/comparisons/index.ts";
import { approximateAtMost } from "../../procedures/operators/index.ts";
import { toText } from "../../syntax/print-text.ts";
import type { Side } from "../../syntax/sides.ts";
import { type UnitReader, unitsInPlain } from "../units.ts";
import {
  isDenied,
  isDisclaimed,
  isRejected,
  isRounded,
  isSupposed,
  lastSentence,
  mentionsBase,
  moduliIn,
} from "./cues.ts";
import { otherValuesOf } from "./customs.ts";
import { closedForm, exactly, exprOf, type Joint } from "./joints.ts";
import type { Mark } from "./marks.ts";
import { conversions, measuresIn, measuresLike, scalesIn } from "./measures.ts";
import { wordsAfter, wordsAround } from "./passages.ts";
import { asCongruence, asRemainder } from "./residues.ts";

/** The form of a limit, which is named and not equated. */
const INDETERMINATE =
  /^(?:\\[dt]?frac)?\W*(0|\\infty|∞)[{}/\s]*\1\W*$|(?:\/|\}\{|frac\d) ?(?:\\infty|∞)/;

export interface Backdrop {
  readonly problem: string;
  readonly readUnit: UnitReader;
}

export function judgeNumbers(joint: Joint, scene: Scene, { problem, readUnit }: Backdrop): Mark {
  const { left, right, passage, place } = joint;
  if (areNoQuantities(joint)) return { ...place, verdict: "given" };
  const [a, b] = [left, right].map((side) => exactly(scene.givens.unfolded(exprOf(side))));
  const special =
    asRemainder(joint, scene) ?? asCongruence(joint, scene, a, b) ?? asConversion(joint, scene);
  if (special) return special;
  if (joint.sign === "≡" || [left, right].some(({ text }) => INDETERMINATE.test(text)))
    return { ...place, verdict: "given" };

  const step = judgeChainLink({ left, sign: joint.sign, right, mayHideRounding: true }, scene);
  if (holds(step.judgement)) return { ...place, verdict: "checked" };
  if (!fails(step.judgement)) return { ...place, verdict: "unread" };

  const around = wordsAround(passage);
  // `686 × 0.906 = 622` keeps three figures.
  const { value: figures, unit = Rational.ONE } = (left.decimals.length > 0 && right.whole) || {};
  const last = figures && figures.div(unit).num >= 100n ? unit : Rational.ONE;
  const isToFigures =
    figures && figures.num >= 100n && b && a?.sub(b).abs().compare(last.mul(Rational.HALF)) === -1;
  const ratio = ratioOf(joint, scene);
  if (
    isToFigures ||
    isMeantOtherwise(joint, scene, a, b, `${problem} ${around}`) ||
    isInOtherUnits(joint, ratio, around, readUnit)
  )
    return { ...place, verdict: "checked" };
  const isBare = joint.isFirst && joint.isLast;
  const isOrder = joint.sign !== "=" && joint.sign !== "≈";
  const after = wordsAfter(passage);
  const isDisowned =
    (isBare || isOrder || left.isNumeral) &&
    (isDenied(after) || joint.isRestated || (isRejected(after) && (isOrder || left.isNumeral)));
  // `3 boxes = 3 × 12 eggs` says what three boxes hold.
  const hasUnit =
    left.units.length > 0 ||
    /[a-zΩ°]/i.test(passage.source.slice(left.end, right.start).replace(/\\[a-z]+|\bis\b/gi, ""));
  const isNamed =
    (left.isNumeral && hasUnit) ||
    exprOf(left).kind === "constant" ||
    (exprOf(right).kind === "constant" && !!a);
  // A rule of quadrature or the first terms of a series do not say how close they come.
  const isEstimate =
    joint.sign === "≈" &&
    !right.isNumeral &&
    (isClose(joint, scene) ||
      contains(exprOf(left), ({ kind }) => kind === "binder" || kind === "call"));
  const figure = Number(right.whole?.value.toString());
  const gap = right.decimals.length > 0 || isOrder ? Number.NaN : Math.abs(figure / ratio - figure);
  const isWhole = gap < 1 && (!!a || gap < 0.5);
  if (
    isDisowned ||
    isEstimate ||
    isNamed ||
    (Math.abs(figure / ratio - figure) <= Number(right.whole?.unit.toString()) / 2 &&
      isRounded(around) &&
      !isOrder) ||
    (isBare && isOfOtherKind(joint, a, b)) ||
    (isWhole && (right.text.endsWith("%") || (!a && gap < figure / 200))) ||
    (left.isNumeral && right.isNumeral && !isOrder && isBare) ||
    ((isOrder || passage.hasArraysPut) && isSupposed(passage.before)) ||
    (isWhole && (isRounded(around) || /^(?:\\left)?\[/.test(left.text)))
  )
    return { ...place, verdict: "given" };

  const isUnsure =
    isWhole ||
    (hasUnlikeTerms(joint) && !(ratio > 2 / 3 && ratio < 3 / 2)) ||
    (passage.hasArraysPut && [left, right].some((side) => hasArrays(exprOf(side)))) ||
    step.judgement.kind === "one valueless" ||
    (contains(exprOf(left), (part) => infiniteSign(part) !== 0) && !closedForm(left, scene)) ||
    (left.isNumeral && right.isNumeral && !isOrder) ||
    mentionsBase(around) ||
    (isBare &&
      (isDisclaimed(passage.before.replace(/would (?:be|have|cost|take|need)\b/g, "")) ||
        /suppos|claim/i.test(passage.before.slice(-40)))) ||
    (hasImaginaryUnit(relationNode(exprOf(left), "=", exprOf(right))) &&
      !/complex|imaginary|i\^\{?2|i²|\di\b/i.test(problem + around)) ||
    isClose(joint, scene);
  const [worked, result] = left.isNumeral && !right.isNumeral ? [right, left] : [left, right];
  const like = { ...result, decimals: [...result.decimals, ...worked.decimals] };
  const value =
    worked.readings.length === 1 ? shownValue(closedForm(worked, scene), like) : undefined;
  const why =
    isOrder || !value
      ? "It is false."
      : `The ${worked === left ? "left" : "right"} side comes to ${value}.`;
  return {
    ...place,
    verdict: isUnsure ? "doubtful" : "wrong",
    why,
    step,
    shouldBe: isOrder || worked !== left ? undefined : value,
  };
}

/** A matrix set equal to its row reduction or to a number, or a norm of which there are several. */
function areNoQuantities({ left, right }: Joint): boolean {
  const [a, b] = [exprOf(left), exprOf(right)];
  const isWrittenOut = ({ kind, args }: Expr) =>
    kind === "matrix" && args.every((entry) => entry.kind === "number");
  const isNorm = (part: Expr) => isOperation(part, "norm") && part.args[0].sort === "matrix";
  const isMixed = left.readings.length === 1 && (a.sort === "scalar") !== (b.sort === "scalar");
  return (
    isMixed ||
    (isWrittenOut(a) && isWrittenOut(b) && right.decimals.length === 0) ||
    contains(a, isNorm)
  );
}

/** A share of something unsaid, as in `1/3 = 20 students`, a Legendre symbol, or one of several choices. */
function isOfOtherKind({ left, passage }: Joint, a?: Rational, b?: Rational): boolean {
  const isShare = /^\d+\/\d+$/.test(left.text) && a && a.num <= a.den && b?.isInteger && b.num > 1n;
  return (
    (isShare && !a.mul(b).equals(Rational.ONE)) ||
    (/^\\left\(\\[dt]?frac\{-?\d+\}\{\d+\}\\right\)$/.test(left.text) &&
      b?.abs().equals(Rational.ONE)) ||
    /\([A-E]\)[\s$\\(]*$|true or false/i.test(
      lastSentence(passage.before).replace(/\([a-e]\)/g, ""),
    )
  );
}

/** `2 cars + 3 bikes = 14 wheels` weighs each term in its own way. */
function hasUnlikeTerms({ left, right, passage }: Joint): boolean {
  const written = unitsInPlain(passage.source.slice(left.start, right.start));
  const nouns = new Set(written.match(/(?<=\d )(?:[A-Z]|[a-z]{3,}?)(?=(?:e?s)?\b)/g));
  return !/[*×/÷]|\\(?:times|div|frac)/.test(left.text) && (nouns.size > 1 || nouns.has("pair"));
}

/** Of the right side to the left, roughly. */
function ratioOf({ left, right }: Joint, scene: Scene): number {
  const [a, b] = [left, right].map((side) => {
    const value = side.readings.length === 1 ? closedForm(side, scene) : undefined;
    return value && ifSupported(() => toDouble(value));
  });
  return Number(b) / Number(a);
}

/** As in `2 atm × 3 L = 608 J`. People round the sizes of units, so three figures are enough. */
function isInOtherUnits(joint: Joint, ratio: number, around: string, read: UnitReader): boolean {
  const { left, right, sign, passage } = joint;
  if (sign !== "=" && sign !== "≈") return false;
  const written = passage.source.slice(left.start, right.end + 16);
  const [{ value, unit } = {}] = right.decimals;
  const share = Math.max(
    0.004,
    value && unit && !value.isZero ? 0.6 / Number(value.div(unit).num) : 0,
  );
  return scalesIn([written, around], /\^|[²³]/.test(left.text), read).some(
    (scale) => Math.abs(ratio / scale - 1) < Math.min(share, 0.05),
  );
}

function shownValue(value: Expr | undefined, like: Side): string | undefined {
  if (!value) return undefined;
  const exact = toText(value);
  const isWhole = rationalValue(value)?.isInteger;
  const wantsDigits =
    exact.length > 60 ||
    (!isWhole && like.isNumeral && (like.decimals.length > 0 || !rationalValue(value)));
  const digits =
    wantsDigits && value.sort === "scalar"
      ? approximateAtMost(value, Math.max(6, (/[\d.]+/.exec(like.text)?.[0].length ?? 0) + 1))
      : undefined;
  return digits?.kind === "digits" ? digits.text.replace(/(\.\d*?[1-9])0+$/, "$1") : exact;
}

/** Near enough that a figure used on the way, such as 3.14 for π, may account for it. */
function isClose({ left, right, sign }: Joint, { givens }: Scene): boolean {
  const [a, b] = [left, right].map((side) => givens.unfolded(exprOf(side))) as [Expr, Expr];
  const isInexact =
    right.isNumeral &&
    (!exactly(a) ||
      left.decimals.some(({ value, unit }) => value.div(unit).num > 99n && unit.den > 100n));
  const share = sign === "≈" ? (right.decimals.length > 0 ? 0.02 : 0.1) : isInexact && 0.002;
  if (!share || a.sort !== "scalar" || b.sort !== "scalar") return false;
  return !!ifSupported(() => decideConstant(withinTolerance(a, b, share)));
}

function scaled(side: Side, factor: Expr): Side {
  return { ...side, readings: side.readings.map((value) => mulNode([value, factor])) };
}

function isMeantOtherwise(
  joint: Joint,
  scene: Scene,
  a: Rational | undefined,
  b: Rational | undefined,
  around: string,
): boolean {
  const { left, right, sign } = joint;
  if (sign !== "=" && sign !== "≈") return false;
  const isCongruent =
    a?.isInteger &&
    b?.isInteger &&
    b.sign >= 0 &&
    moduliIn(around).some((m) => b.num < m && modInt(a.num - b.num, m) === 0n);
  // `2019-2024 = 5` and `pages 10-20 = 11` are spans.
  const isRange =
    /^\d{4}[-–]\d{4}$/.test(left.text) ||
    (/^\d+[-–]\d+$/.test(left.text) &&
      /\b(?!gives|equals|thus)[a-z]{3,}s $/i.test(joint.passage.before));
  const isSpan = isRange && a && b && /^[01]$/.test(`${a.add(b)}`);
  const isExclaimed = right.text === `${a}!`;
  if (isCongruent || isSpan || isExclaimed || (!joint.isLast && carriesOn(left, right, scene)))
    return true;
  if (exprOf(left).sort !== "scalar") return false;
  const value = scene.givens.unfolded(exprOf(left));
  const isMet = (one: Expr) =>
    one.key !== value.key &&
    holds(judgeChainLink({ left: { ...left, readings: [one] }, sign, right }, scene).judgement);
  if (otherValuesOf(value).some(isMet)) return true;

  const [from, to] = [left, right].map((side) => measuresOf(side, joint));
  const written = `${left.text} ${right.text} ${wordsAfter({ ...joint.passage, end: right.end }).slice(0, 12)}`;
  // One side may leave its unit unsaid.
  const [ours, theirs] = [
    from?.length ? from : to?.flatMap(measuresLike),
    to?.length ? to : from?.flatMap(measuresLike),
  ];
  const ratios = (ours ?? []).flatMap((one) =>
    (theirs ?? []).flatMap((other) => conversions(one, other)),
  );
  const powers = /square|cubic|\^\{?[23]|[²³]/.test(written)
    ? [1, 2, 3]
    : /\/|per/.test(written)
      ? [1, -1]
      : [1];
  const factors: Expr[] = ratios.flatMap((ratio) => powers.map((power) => num(ratio.pow(power))));
  if (/\d[\s$]*(?:\\text\{\s*)?[kKMGT]i?[Bb]?\b|bytes|bits/.test(written))
    factors.push(
      ...[8n, ...[1n, 2n, 3n, 4n].flatMap((k) => [1000n ** k, 1024n ** k])].map((size) =>
        num(1, size),
      ),
    );
  if (/in (?:thousands|millions)/.test(around)) factors.push(num(1_000), num(1_000_000));
  if (/%|percent/.test(written)) factors.push(num(100), num(1, 100));
  if (/arc|\^\{?-1|°|circ|degree|rad/.test(written))
    factors.push(mulNode([num(180), powNode(PI, MINUS_ONE)]), mulNode([num(1, 180), PI]));
  const candidates =
    a && b && right.decimals.length === 0
      ? factors.filter((factor) => exactly(factor)?.mul(a).equals(b))
      : factors;
  return candidates.some((factor) =>
    holds(judgeChainLink({ left: scaled(left, factor), sign, right }, scene).judgement),
  );
}

/** As in `14 + 9 = 23 + 6 = 29`, where the right side starts from the value of the left. */
function carriesOn(left: Side, right: Side, scene: Scene): boolean {
  for (let first = exprOf(right).args[0]; first; first = first.args[0]) {
    const start = { ...right, readings: [first], isNumeral: first.kind === "number" };
    if (holds(judgeChainLink({ left, sign: "=", right: start }, scene).judgement)) return true;
  }
  return false;
}

function measuresOf(side: Side, { passage, right, isLast }: Joint) {
  const tail = passage.source.slice(side.end, side.end + 40);
  const [unit = ""] =
    (side === right && isLast
      ? /^(?:\\[)\]]|[\s$*])*(?:(?:square|cubic) )?[A-Za-z]+(?:(?:\/| per )[a-z]+)?/
      : /^[^=≈]*/
    ).exec(tail) ?? [];
  return measuresIn(
    passage.source.slice(Math.max(0, side.start - 1), side.end) + unit.replace(/[$*]/g, ""),
  );
}

/** `2 hours = 120 minutes`. With several units on a side, only what holds as it stands is checked. */
function asConversion(joint: Joint, scene: Scene): Mark | undefined {
  const { left, right, sign, place } = joint;
  const [from, to] = [measuresOf(left, joint), measuresOf(right, joint)];
  if ((sign !== "=" && sign !== "≈") || from.length === 0) return undefined;
  const written = joint.passage.source.slice(left.start, right.end + 24);
  const isSum = exprOf(left).kind === "add" || exprOf(right).kind === "add";
  const isMixed =
    isSum &&
    [from, to].some((all) =>
      all.some((one) => all.some((other) => conversions(one, other).length > 0)),
    );
  if (isMixed && !holds(judgeChainLink({ left, sign, right }, scene).judgement))
    return { ...place, verdict: "unread" };
  if (!left.isNumeral || !right.isNumeral || to.length === 0) return undefined;

  const ratios = from.length + to.length === 2 ? conversions(at(from, 0), at(to, 0)) : [];
  if (ratios.length === 0 || /square|cubic|sq\b|\^|[²³/]|\bper\b/.test(written))
    return { ...place, verdict: "given" };
  const steps = ratios.map((ratio) =>
    judgeChainLink({ left: scaled(left, num(ratio)), sign, right }, scene),
  );
  if (steps.some(({ judgement }) => !fails(judgement))) return { ...place, verdict: "checked" };
  if (
    ratios.length > 1 ||
    /euro/.test(written) ||
    /week|day|ton/.test(written) ||
    isDenied(wordsAfter(joint.passage))
  )
    return { ...place, verdict: "given" };
  const value = shownValue(canonical(mulNode([exprOf(left), num(at(ratios, 0))])), right);
  return {
    ...place,
    verdict: "wrong",
    why: `In the second unit it is ${value}.`,
    step: at(steps, 0),
    shouldBe: value,
  };
}
