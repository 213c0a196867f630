// How the cost of a call grows when its input is ten times as large.
import { middleOf, printHeading, printRow, short, timedCall } from "./measure.mjs";
import { listOf, randomBelow, square } from "./random.mjs";

const ROUNDS = 3;

/** A light body on a nearly circular orbit about a heavy one at the origin. */
function planet(k) {
  const [radius, angle] = [1 + k / 4, 2.4 * k + randomBelow(100) / 1000];
  const [cos, sin, speed] = [Math.cos(angle), Math.sin(angle), radius ** -0.5];
  return {
    mass: 1e-7,
    position: [radius * cos, radius * sin, 0],
    velocity: [-speed * sin, speed * cos, 0],
  };
}

const PROBLEMS = [
  {
    name: "terms, differentiated",
    size: 200,
    needed: "10",
    tool: "am_differentiate",
    argsOf: (terms) => ({
      expression: listOf(terms, (k) => `${1 + randomBelow(99)}*x^${k + 1}`).join(" + "),
    }),
  },
  {
    name: "terms, proved equal",
    size: 200,
    needed: "10",
    tool: "am_verify_equal",
    argsOf(terms) {
      const parts = listOf(terms, (k) => `${1 + randomBelow(99)}*x^${k + 1}`);
      return { left: `x*(${parts.join(" + ")})`, right: parts.map((t) => `x*${t}`).join(" + ") };
    },
  },
  {
    name: "digits of exp and arctan",
    size: 1000,
    needed: "40 to 300",
    tool: "am_evaluate",
    argsOf: (digits) => ({ expression: `exp(arctan(${2 + randomBelow(99)}/101))`, digits }),
  },
  {
    name: "steps of a derivation",
    size: 10,
    needed: "10",
    tool: "am_check_steps",
    argsOf(steps) {
      const start = randomBelow(1000);
      return { steps: listOf(steps, (k) => `2*x + ${start + k} = ${start + k + 6}`) };
    },
  },
  {
    name: "order of a floating-point SVD",
    size: 20,
    needed: "1000",
    tool: "am_matrix",
    argsOf: (order) => ({
      operation: "condition_number",
      matrix: square(order, () => String(randomBelow(2000) / 1000 - 1).slice(0, 6)),
    }),
  },
  {
    name: "order of an exact determinant",
    size: 10,
    needed: "10,000",
    tool: "am_matrix",
    argsOf: (order) => ({
      operation: "determinant",
      matrix: square(order, () => String(randomBelow(199) - 99)),
    }),
  },
  {
    name: "bodies under gravity",
    size: 10,
    needed: "100",
    tool: "am_simulate",
    argsOf: (count) => ({
      operation: "nbody",
      G: 1,
      time: 10,
      bodies: [{ mass: 1, position: [0, 0, 0], velocity: [0, 0, 0] }, ...listOf(count - 1, planet)],
    }),
  },
];

export async function scaling(assay) {
  printHeading("Size in", ["Usual", "ms", "Ten times, ms", "Growth", "The algorithm needs"]);
  for (const { name, size, needed, tool, argsOf } of PROBLEMS) {
    const timeAt = async (count) =>
      (await middleOf(ROUNDS, () => timedCall(assay, { tool, args: argsOf(count) }))).milliseconds;
    const [usual, large] = [await timeAt(size), await timeAt(10 * size)];
    printRow(name, size, short(usual), short(large), short(large / usual), needed);
  }
}
