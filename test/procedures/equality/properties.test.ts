import { expect, test } from "vitest";
import { attempt } from "../../../src/base/deadline.ts";
import { rawDifference } from "../../../src/kernel/equality/constants.ts";
import { prove } from "../../../src/kernel/equality/prove.ts";
import { compile } from "../../../src/numeric/compile.ts";
import { compareExpressions } from "../../../src/procedures/equality/compare.ts";
import { parseText } from "../../../src/syntax/parse.ts";
import {
  BRANCHING_FORMS,
  node,
  randomExpressions,
  SMOOTH_FORMS,
  TEMPTING_RULES,
  TRUE_RULES,
  toSource,
} from "../../support/random-expressions.ts";

const RUNS = Number(process.env.ASSAY_RUNS ?? 100);
const SEED = Number(process.env.ASSAY_SEED ?? 1);
const GRID = [-7.3, -2.1, -1.13, -0.41, 0.27, 0.83, 1.37, 2.9, 5.3];

/** A point at which doubles, which share nothing with the kernel, show a clear and steady gap. */
function gapInDoubles(left, right) {
  const [f, g] = [left, right].map((source) => compile(parseText(source), ["x", "y"]));
  const gapAt = (point) => (f(point) - g(point)) / (1 + Math.abs(f(point)));
  const points = GRID.flatMap((x) => GRID.map((y) => [x, y * 1.01]));
  return points.find(([x, y]) => {
    const gaps = [0, 1e-9, -3e-9].map((nudge) => gapAt([x + nudge, y - nudge]));
    return gaps.every((gap) => Math.abs(gap) > 1e-4 && Math.abs(gap - gaps[0]) < 1e-6);
  });
}

test("true rewrites and mutations get no false verdict; 95% are decided and 80% proved", () => {
  const { grow, rewrite, changeOne, pick } = randomExpressions(SEED, SMOOTH_FORMS);
  const mutations = [
    (part) => node("-#0", part),
    (part) => node("#0 + 1", part),
    (part) => part.parts[0] ?? node("2*#0", part),
  ];

  const claims = [];
  while (claims.length < 2 * RUNS) {
    const original = grow(3);
    const rewritten = rewrite(rewrite(original, TRUE_RULES), TRUE_RULES);
    const [left, right] = [toSource(original), toSource(rewritten)];
    const mutated = toSource(changeOne(rewritten, pick(mutations)));
    const wrong =
      claims.length % 8 > 0 && gapInDoubles(left, mutated) ? mutated : `${right} + 1e-30`;
    claims.push({ left, right, truth: "equal" }, { left, right: wrong, truth: "different" });
  }

  const outcomes = claims.map(({ left, right, truth }) => {
    const outcome = compareExpressions(parseText(left), parseText(right));
    expect([truth, "unknown"], `${left} ; ${right}`).toContain(outcome.kind);
    return outcome;
  });
  const share = (holds) => outcomes.filter(holds).length / outcomes.length;
  expect(share(({ kind }) => kind !== "unknown")).toBeGreaterThanOrEqual(0.95);
  expect(share(({ evidence }) => evidence?.level === "proved")).toBeGreaterThanOrEqual(0.8);
}, 600_000);

// Samples refute most false claims before the prover sees them, which would hide a fault in it.
test("the prover alone accepts no rule that fails somewhere", () => {
  const { grow, rewrite } = randomExpressions(SEED, BRANCHING_FORMS);
  let refutable = 0;
  for (let run = 0; run < RUNS; run++) {
    const original = grow(2);
    const [left, right] = [original, rewrite(original, TEMPTING_RULES)].map(toSource);
    const [a, b] = [parseText(left), parseText(right)];
    const outcome = compareExpressions(a, b);
    const gap = gapInDoubles(left, right);
    if (gap) expect(outcome.kind, `${left} ; ${right} at ${gap}`).not.toBe("equal");
    if (outcome.kind !== "different") continue;

    refutable++;
    const claim = {
      expr: rawDifference(a, b),
      given: [],
      variables: "real",
      values: outcome.values,
    };
    expect(
      attempt(2000, () => prove(claim)),
      `${left} ; ${right}`,
    ).toBeUndefined();
  }
  expect(refutable).toBeGreaterThan(RUNS / 4);
}, 600_000);
