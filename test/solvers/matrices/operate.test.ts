import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { areEqual, operate, rowsOf, square } from "../../support/matrices.ts";

const ROTATION = "cos(t), -sin(t); sin(t), cos(t)";
const hilbert = (order) => square(order, (i, j) => `1/${i + j + 1}`);
/** Its determinant is order + 1, and its inverse has min(i, j)·(order + 1 − max(i, j))/(order + 1). */
const secondDifference = (order) =>
  square(order, (i, j) => (i === j ? 2 : -Number(Math.abs(i - j) === 1)));
const product = (a, b) =>
  a.map((row) => b[0].map((_, j) => row.reduce((sum, x, k) => sum + x * b[k][j], 0)));
const transposed = (rows) => rows[0].map((_, j) => rows.map((row) => row[j]));

describe("exact results", () => {
  test.each([
    ["determinant", "1, a, a^2; 1, b, b^2; 1, c, c^2", {}, "(b - a)*(c - a)*(c - b)"],
    ["inverse", "a, b; c, d", {}, "d/(a*d - b*c), -b/(a*d - b*c); -c/(a*d - b*c), a/(a*d - b*c)"],
    ["inverse", "cosh(x), sinh(x); sinh(x), cosh(x)", {}, "cosh(x), -sinh(x); -sinh(x), cosh(x)"],
    ["inverse", "1, i; i, 1", {}, "1/2, -i/2; -i/2, 1/2"],
    ["transpose", "1, x; 3, 4", {}, "1, 3; x, 4"],
    ["trace", "a, 1; 2, 3*a", {}, "4*a"],
    ["rref", "1, 2, -1, 3; 2, 4, 1, 0; 3, 6, 0, 3", {}, "1, 2, 0, 1; 0, 0, 1, -2; 0, 0, 0, 0"],
    ["nullspace", "1, 2, 3; 4, 5, 6", {}, "1, -2, 1"],
    ["add", "1/2, x", { matrix_b: [["1/3", "x"]] }, "5/6, 2*x"],
    ["subtract", "1/2, x", { matrix_b: [["1/3", "x"]] }, "1/6, 0"],
    ["multiply", ROTATION, { matrix_b: rowsOf(ROTATION) }, "cos(2t), -sin(2t); sin(2t), cos(2t)"],
    ["tensor_product", "1, 2", { matrix_b: [["x"], ["y"]] }, "x, 2*x; y, 2*y"],
    ["solve", "2, 1; 1, 3", { matrix_b: [[3], [5]] }, "4/5; 7/5"],
    ["power", "1, 1; 1, 0", { exponent: 30 }, "1346269, 832040; 832040, 514229"],
    ["power", "1, 1; 0, 1", { exponent: "-10^30" }, "1, -10^30; 0, 1"],
    ["power", "2, 1; 0, 2", { exponent: "n" }, "2^n, n*2^(n - 1); 0, 2^n"],
    ["power", "5, 4; 4, 5", { exponent: "1/2" }, "2, 1; 1, 2"],
    ["exponential", "2, 1; 0, 2", {}, "e^2, e^2; 0, e^2"],
    ["exponential", "0, t, 0; 0, 0, t; 0, 0, 0", {}, "1, t, t^2/2; 0, 1, t; 0, 0, 1"],
    ["exponential", "0, x; x, 0", {}, "cosh(x), sinh(x); sinh(x), cosh(x)"],
  ])("%s of %s", async (operation, matrix, more, expected) => {
    const reply = await operate(operation, matrix, more);
    expect(reply.evidence).toBe("proved");
    expect(await areEqual(reply.result, rowsOf(expected))).toBe(true);
  });

  test("complex eigenvalues give an exponential in real form", async () => {
    expect((await operate("exponential", "0, -t; t, 0")).result).toEqual(rowsOf(ROTATION));
  });

  test.each([
    ["sqrt(2), 2; 1, sqrt(2)", 1],
    ["sin(x)^2 + cos(x)^2 - 1, 0; 0, i^2 + 1", 0],
    ["sqrt(3 + 2*sqrt(2)), 1 + sqrt(2); 1, 1", 1],
    ["sin(2x), cos(x); 2*sin(x), 1", 1],
    ["1, 1; 1, 1 + exp(-1000)", 2],
    ["67108859, 0; 0, 1", 2],
  ])("the rank of %s is %i", async (matrix, rank) => {
    expect((await operate("rank", matrix)).result).toBe(rank);
  });

  test("conditions name what must not vanish, and nothing that cannot", async () => {
    expect((await operate("rank", "1, x; x, 1")).conditions).toEqual(["x != 1", "x != -1"]);
    expect((await operate("determinant", "1/x, 0; 0, x")).conditions).toEqual(["x != 0"]);
    expect((await operate("inverse", ROTATION)).conditions).toBeUndefined();
    expect((await operate("cholesky", "a, 0; 0, 2")).conditions).toEqual(["a > 0"]);
  });

  test("what does not exist is an answer", async () => {
    const none = { status: "solved", exists: false, evidence: "proved" };
    expect(await operate("inverse", "0.1, 0.2, 0.3; 0.4, 0.5, 0.6; 0.7, 0.8, 0.9")).toMatchObject(
      none,
    );
    expect(await operate("cholesky", "1, 2; 2, 1")).toMatchObject(none);
    expect(await operate("cholesky", "2, 1; 0, 2")).toMatchObject(none);
    expect(await operate("solve", "1, 2; 2, 4", { matrix_b: [[3], ["a"]] })).toMatchObject({
      ...none,
      conditions: ["a != 6"],
    });
    expect(await operate("condition_number", "1, 2; 2, 4")).toMatchObject({
      approximate: "inf",
      singular: true,
    });
  });

  test("a solution that is not unique comes with the null space", async () => {
    const reply = await operate("solve", "1, 2; 2, 4", { matrix_b: [[3], [6]] });
    expect(reply).toMatchObject({
      result: [["3"], ["0"]],
      unique: false,
      nullspace: [["-2", "1"]],
    });
  });

  test("every method for determinants gives the known value", async () => {
    const tridiagonal = (order, a, b) =>
      square(order, (i, j) => (i === j ? a : Math.abs(i - j) === 1 ? b : 0));
    expect((await operate("determinant", hilbert(5))).result).toBe("1/266716800000");
    expect((await operate("determinant", secondDifference(50))).result).toBe("51");
    expect((await operate("determinant", tridiagonal(6, "2*x", "x"))).result).toBe("7*x^6");
    expect((await operate("determinant", tridiagonal(13, "2*x*y", "x*y"))).result).toBe(
      "14*x^13*y^13",
    );
    expect(
      (
        await operate(
          "determinant",
          square(5, (i, j) => `a_${i}${j}`),
        )
      ).result.split(/[+-]/),
    ).toHaveLength(120);
  });

  test("the determinant of a product is the product of the determinants", async () => {
    const matrices = fc.array(
      fc.array(fc.integer({ min: -9999, max: 9999 }), { minLength: 6, maxLength: 6 }),
      { minLength: 6, maxLength: 6 },
    );
    const determinant = async (rows) => BigInt((await operate("determinant", rows)).result);
    const property = fc.asyncProperty(matrices, matrices, async (a, b) => {
      expect(await determinant(product(a, b))).toBe(
        (await determinant(a)) * (await determinant(b)),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("factors", async () => {
    expect((await operate("lu", "0, 2; 1, 1")).factors).toEqual({
      P: rowsOf("0, 1; 1, 0"),
      L: rowsOf("1, 0; 0, 1"),
      U: rowsOf("1, 1; 0, 2"),
    });
    expect((await operate("cholesky", "4, 2*i; -2*i, 10")).factors.L).toEqual(
      rowsOf("2, 0; -i, 3"),
    );
    expect((await operate("qr", "3, 1; 4, 2")).factors).toEqual({
      Q: rowsOf("3/5, -4/5; 4/5, 3/5"),
      R: rowsOf("5, 11/5; 0, 2/5"),
    });
  });
});

describe("decimals", () => {
  test("an exponential with no closed form has certified digits", async () => {
    // A companion matrix of x³ − 2x − 5, against its Taylor series in doubles.
    const a = [
      [0, 1, 0],
      [0, 0, 1],
      [5, 2, 0],
    ];
    let [term, corner] = [square(3, (i, j) => Number(i === j)), 1];
    for (let k = 1; k < 40; k++) {
      term = product(term, a).map((row) => row.map((entry) => entry / k));
      corner += term[0][0];
    }
    const reply = await operate("exponential", a);
    expect(reply.evidence).toBe("bounded");
    expect(Number(reply.result[0][0])).toBeCloseTo(corner, 13);
  });

  test("a huge power of a Markov chain has reached its steady state", async () => {
    const { approximate } = await operate("power", "0.9, 0.1; 0.5, 0.5", { exponent: "10^9" });
    expect(approximate[1]).toEqual(["0.833333333333333", "0.166666666666667"]);
  });

  test("singular values are right where doubles lose them", async () => {
    expect(Number((await operate("condition_number", hilbert(8))).approximate)).toBeCloseTo(
      15257575741.6,
      0,
    );
    expect(Number((await operate("svd", "1, 1; 0, 1e-30")).singular_values[1]) * 1e30).toBeCloseTo(
      Math.SQRT1_2,
      13,
    );
    expect(await operate("svd", "1, i; i, -1")).toMatchObject({
      status: "solved",
      singular_values: ["2", "0"],
    });
  });

  test("a large inverse prints only digits that are right", async () => {
    const reply = await operate("inverse", secondDifference(70));
    const expected = square(
      70,
      (i, j) => ((Math.min(i, j) + 1) * (70 - Math.max(i, j))) / 71,
    ).flat();
    const isRight = (text, k) => Math.abs(text - expected[k]) < 10 ** -text.split(".")[1].length;
    expect(reply.evidence).toBe("tested");
    expect(reply.result.flat().every(isRight)).toBe(true);
  });

  test("a large singular or indefinite matrix is not passed off as regular", async () => {
    const singular = square(61, (i, j) =>
      i < 60 ? secondDifference(61)[i][j] : Number(j === 0 ? 1 : j === 1 ? 1 : j === 2 ? -1 : 0),
    );
    expect(await operate("solve", singular, { matrix_b: singular.map(() => [0]) })).toMatchObject({
      unique: false,
    });
    const indefinite = square(25, (i, j) => (i === j ? 1 : Number(Math.abs(i - j) === 1)));
    expect(await operate("cholesky", indefinite)).toMatchObject({ exists: false });
  });

  test.each([
    ["qr", ({ Q, R }) => product(Q, R)],
    ["svd", ({ U, S, V }) => product(product(U, S), transposed(V))],
    ["lu", ({ P, L, U }) => product(transposed(P), product(L, U))],
    ["cholesky", ({ L }) => product(L, transposed(L))],
  ])("the floating-point %s multiplies back", async (operation, multiplied) => {
    const matrix = secondDifference(24);
    const gaps = multiplied((await operate(operation, matrix)).factors).flatMap((row, i) =>
      row.map((entry, j) => Math.abs(entry - matrix[i][j])),
    );
    expect(Math.max(...gaps)).toBeLessThan(1e-11);
  });
});

test.each([
  ["determinant", [[1, 2], [3]], {}, /row 2 has 1/],
  ["determinant", [], {}, /empty/],
  ["inverse", "1, 2", {}, /square/],
  ["multiply", "1, 2", { matrix_b: [[1, 2]] }, /1 by 2/],
  ["power", "1", {}, /needs exponent/],
  ["rank", "1", { exponent: 2 }, /takes no exponent/],
  ["rank", "1/(sin(x)^2 + cos(x)^2 - 1)", {}, /no value/],
  ["rank", "x = 1", {}, /statement/],
  ["rank", "inf", {}, /infinite/],
  ["rank", [new Array(2001).fill(1)], {}, /more than 2000/],
])("bad input to %s fails with its cause (%#)", async (operation, matrix, more, cause) => {
  expect(await operate(operation, matrix, more)).toMatchObject({
    status: "failed",
    error: expect.stringMatching(cause),
  });
});
