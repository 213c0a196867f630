// Marking final answers, beside Math-Verify. Each marks one round to warm up, and is timed on the next.
// Usage: ASSAY_PYTHON=python-with-math-verify node bench/marking.mjs
import { execFileSync } from "node:child_process";
import { createAssay } from "../dist/index.js";
import { printHeading, printRow, short } from "./measure.mjs";

const EACH = 40;

/** A reference, and a right answer in another form. */
const SHAPES = [
  (n) => [`${n}`, `${n}`],
  (n) => [`\\frac{${n}}{${n + 1}}`, `\\dfrac{${2 * n}}{${2 * n + 2}}`],
  (n) => [`${n}\\sqrt{2}`, `\\sqrt{${2 * n * n}}`],
  (n) => [`(x + ${n})^2`, `x^2 + ${2 * n}x + ${n * n}`],
  (n) => [`(${n}, -1)`, `\\left(${n}, -1\\right)`],
  (n) => [`\\frac{\\pi}{${n}}`, `\\frac{1}{${n}}\\pi`],
  (n) => [`-2, ${n}`, `${n}, -2`],
];

/** Every other response has the next problem's answer. */
function round(first) {
  return SHAPES.flatMap((shape) =>
    Array.from({ length: EACH }, (_, k) => [
      `$${shape(first + k)[0]}$`,
      `Collecting the terms and simplifying, the answer is $\\boxed{${shape(first + k + (k % 2))[1]}}$.`,
    ]),
  );
}

const rounds = [round(3), round(3 + 2 * EACH)];
const assay = createAssay();
const ours = [];
for (const pairs of rounds) {
  const began = performance.now();
  const verdicts = [];
  for (const [left, right] of pairs) {
    verdicts.push((await assay.call("am_verify_equal", { left, right, mode: "answer" })).equal);
  }
  ours.push({ milliseconds: performance.now() - began, verdicts });
}
assay.close();

const python = process.env.ASSAY_PYTHON ?? "python3";
const theirs = JSON.parse(
  execFileSync(python, ["bench/marking.py"], { input: JSON.stringify(rounds) }),
);

printHeading("Marker", ["Answers", "Right", "ms each"]);
for (const [name, [, { milliseconds, verdicts }]] of [
  ["Assay", ours],
  ["Math-Verify", theirs],
]) {
  const right = verdicts.filter((verdict, k) => verdict === (k % 2 === 0)).length;
  printRow(name, verdicts.length, right, short(milliseconds / verdicts.length));
}
