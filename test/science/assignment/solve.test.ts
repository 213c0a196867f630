import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Rational } from "../../../src/expr/rational.ts";
import {
  checkBottleneck,
  checkOptimalAssignment,
} from "../../../src/kernel/certificates/assignment.ts";
import { checkAnswer } from "../../../src/science/assignment/checks.ts";
import { readProblem } from "../../../src/science/assignment/problem.ts";
import { solveAssignment } from "../../../src/science/assignment/solve.ts";

const matrix = (rows) => rows.map((row) => Float64Array.from(row));

/** The least total over every assignment, in exact decimals. */
function leastTotal([row, ...rest], used = []) {
  if (!row) return Rational.ZERO;
  const totals = row.flatMap((cost, j) => {
    const others =
      cost === Infinity || used.includes(j) ? undefined : leastTotal(rest, [...used, j]);
    return others ? [others.add(Rational.fromDecimal(String(cost)))] : [];
  });
  return totals.sort((a, b) => a.compare(b))[0];
}

it.each([
  ["small integers", fc.integer({ min: -5, max: 5 })],
  ["ties that rounding breaks", fc.tuple(fc.nat(4), fc.nat(4)).map(([a, b]) => a * 0.1 + b / 3)],
  ["very unlike sizes", fc.constantFrom(1e100, -1e100, 1e17, 1, 3, -0.5, 1e-300, 5e-324, 0)],
])("matches exhaustive search on %s", (_, finite) => {
  const cost = fc.oneof({ arbitrary: finite, weight: 3 }, fc.constant(Infinity));
  const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  const tables = fc
    .tuple(fc.integer({ min: 1, max: 5 }), fc.nat(1))
    .chain(([rows, spare]) => exactly(exactly(cost, rows + spare), rows));
  const agrees = (rows) => `${solveAssignment(matrix(rows)).claim.total}` === `${leastTotal(rows)}`;
  fc.assert(fc.property(tables, agrees), { seed: 1, numRuns: 250 });
});

describe("the kernel", () => {
  const costs = matrix([
    [1, 2, 9],
    [2, 100, Infinity],
  ]);
  const duals = (rows, columns, places = 0) => ({ places, rows, columns });

  it("accepts true duals", () => {
    const optimum = checkOptimalAssignment(costs, [1, 0], duals([2n, 3n], [-1n, 0n, 0n]));
    expect(`${optimum.claim.total}`).toBe("4");
  });

  it.each([
    ["a gap", [0, 1], duals([2n, 3n], [-1n, 0n, 0n])],
    ["duals above a cost", [0, 1], duals([1n, 100n], [0n, 0n, 0n])],
    ["a cheap column left out", [2, 0], duals([9n, 10n], [-8n, -7n, 0n])],
    ["a column used twice", [0, 0], duals([1n, 2n], [0n, 0n, 0n])],
    ["a forbidden pair", [0, 2], duals([1n, 2n], [0n, 0n, 0n])],
    ["a row left out", [0], duals([1n, 0n], [0n, 0n, 0n])],
  ])("refuses %s", (_, columnOfRow, prices) => {
    expect(checkOptimalAssignment(costs, columnOfRow, prices)).toBeUndefined();
  });

  it("sees a loss that doubles cannot", () => {
    const close = matrix([
      [1e17, 1e17],
      [0.5, 0.25],
    ]);
    const prices = duals([10n ** 19n, 50n], [0n, 0n], 2);
    expect(checkOptimalAssignment(close, [1, 0], prices)).toBeUndefined();
  });

  it("refuses rows that have columns enough", () => {
    expect(checkBottleneck(costs, [0, 1])).toBeUndefined();
    expect(checkBottleneck(costs, [1, 1, 1])).toBeUndefined();
  });
});

describe("a corrupted answer", () => {
  const problem = readProblem({
    costs: [
      [1, 2, 3],
      [4, 5, null],
    ],
    forbidden: [{ row: 1, column: 3 }],
    allowed: [{ row: 2, columns: [2, 3] }],
  });

  it.each([
    [
      [],
      [
        [1, 1, 1],
        [2, 2, 5],
      ],
      6,
    ],
    [
      ["one to one"],
      [
        [1, 2, 2],
        [2, 2, 5],
      ],
      7,
    ],
    [
      ["costs"],
      [
        [1, 1, 0],
        [2, 2, 5],
      ],
      6,
    ],
    [
      ["total"],
      [
        [1, 1, 1],
        [2, 2, 5],
      ],
      5,
    ],
    [
      ["forbidden"],
      [
        [1, 3, 3],
        [2, 2, 5],
      ],
      8,
    ],
    [
      ["allowed"],
      [
        [1, 2, 2],
        [2, 1, 4],
      ],
      6,
    ],
  ])("fails just %j", (failed, triples, total) => {
    const pairs = triples.map(([row, column, cost]) => ({ row, column, cost }));
    const failures = checkAnswer(problem, pairs, total).filter(({ verdict }) => verdict === "fail");
    expect(failures.map(({ name }) => name)).toEqual(failed);
  });
});
