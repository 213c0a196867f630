import { gcdInt, modInt } from "../../expr/integers.ts";
import type { Rational } from "../../expr/rational.ts";
import { num } from "../../expr/tree.ts";
import { holds, judgeChainLink, type Scene } from "../../procedures/comparisons/index.ts";
import { isDenied, isRejected, isSupposed } from "./cues.ts";
import type { Joint } from "./joints.ts";
import type { Mark } from "./marks.ts";
import { REMAINDER, wordsAfter } from "./passages.ts";

function decided(
  joint: Joint,
  scene: Scene,
  value: bigint,
  said: bigint,
  why: string,
  shouldBe: string,
): Mark {
  const plain = (whole: bigint) => ({ readings: [num(whole)], decimals: [], isNumeral: true });
  const step = judgeChainLink({ left: plain(value), sign: "=", right: plain(said) }, scene);
  if (holds(step.judgement)) return { ...joint.place, verdict: "checked" };
  if (isDenied(wordsAfter(joint.passage)) || isRejected(wordsAfter(joint.passage)))
    return { ...joint.place, verdict: "given" };
  return { ...joint.place, verdict: "wrong", why, step, shouldBe };
}

export function asRemainder(joint: Joint, scene: Scene): Mark | undefined {
  const { left, right, passage } = joint;
  const [quotient = ""] = /^\d+/.exec(right.text) ?? [];
  const [words = "", rest] =
    REMAINDER.exec(wordsAfter({ ...passage, end: right.start + quotient.length })) ?? [];
  const figures = /^\D*?(\d+)\s*(?:\/|÷|\\div|\}\{)\s*(\d+)\D*$/.exec(
    left.text.replace(/(?<=\d)(?:,|\{,\})(?=\d{3})/g, ""),
  );
  if (!quotient || !rest || joint.sign !== "=") return undefined;
  const place = { ...joint.place, end: right.start + quotient.length + words.length };
  const [dividend, divisor] = [BigInt(figures?.[1] ?? 0), BigInt(figures?.[2] ?? 0)];
  if (divisor === 0n) return { ...place, verdict: "unread" };
  const shouldBe = `${dividend / divisor} remainder ${dividend % divisor}`;
  const said = BigInt(quotient) * divisor + BigInt(rest);
  return decided(
    { ...joint, place },
    scene,
    dividend,
    said,
    `${quotient} × ${divisor} + ${rest} is ${said}, not ${dividend}.`,
    shouldBe,
  );
}

export function asCongruence(
  joint: Joint,
  scene: Scene,
  a: Rational | undefined,
  b: Rational | undefined,
): Mark | undefined {
  const { modulus: written } = joint.passage;
  if (!written) return undefined;
  const [, base, power = "1"] = /^(\d+)(?:\^\{?(\d{1,2})\}?)?$/.exec(written) ?? [];
  const modulus = BigInt(base ?? 0) ** BigInt(power);
  const gap = a && b && a.sub(b);
  if (
    !gap ||
    modulus < 2n ||
    gcdInt(gap.den, modulus) !== 1n ||
    !/[=≡]/.test(joint.sign) ||
    joint.sign.length > 1 ||
    joint.hasModuli
  )
    return { ...joint.place, verdict: "unread" };
  const residue = a.isInteger ? String(modInt(a.num, modulus)) : "";
  const why = residue
    ? `The left side is ${residue} modulo ${modulus}.`
    : `The sides differ modulo ${modulus}.`;
  if (joint.isFirst && joint.isLast && isSupposed(joint.passage.before) && gap.num % modulus !== 0n)
    return { ...joint.place, verdict: "given" };
  return decided(joint, scene, modInt(gap.num, modulus), 0n, why, residue);
}
