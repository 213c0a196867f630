import { expect, test } from "vitest";
import { call } from "../../support/call.ts";
import { areEqual, rowsOf, square } from "../../support/matrices.ts";

const eigen = (matrix, more = {}) =>
  call("am_eigenvalues", { matrix: typeof matrix === "string" ? rowsOf(matrix) : matrix, ...more });

test.each([
  ["2, 1, 1; 1, 2, 1; 1, 1, 2", ["1", "4"], [2, 1]],
  ["1, -2; 2, 1", ["1 - 2*i", "1 + 2*i"], [1, 1]],
  ["0, 1; 1e-40, 0", ["-1e-20", "1e-20"], [1, 1]],
  ["0, -2; 1, 2*sqrt(2)", ["sqrt(2)"], [2]],
  ["cos(t), -sin(t); sin(t), cos(t)", ["cos(t) - i*sin(t)", "cos(t) + i*sin(t)"], [1, 1]],
  ["a, b, 0; b, a, b; 0, b, a", ["a", "a - sqrt(2)*b", "a + sqrt(2)*b"], [1, 1, 1]],
  ["1, 1, 1, 1; 1, i, -1, -i; 1, -1, 1, -1; 1, -i, -1, i", ["-2", "2", "2*i"], [1, 2, 1]],
])("the eigenvalues of %s", async (matrix, values, multiplicities) => {
  const reply = await eigen(matrix);
  expect(reply).toMatchObject({ evidence: "proved", multiplicities });
  expect(await areEqual(reply.eigenvalue_list, values)).toBe(true);
});

test("the characteristic polynomial is monic, in falling powers", async () => {
  expect((await eigen("a, b; c, d")).characteristic_polynomial).toBe(
    "lambda^2 - (a + d)*lambda + a*d - b*c",
  );
  expect((await eigen("lambda")).characteristic_polynomial).toBe("lambda_1 - lambda");
});

test("a defective matrix is called so, at any size", async () => {
  expect(await eigen("3, 1; -1, 1", { vectors: true })).toMatchObject({
    defective: true,
    geometric_multiplicities: [1],
    eigenvectors: [[["-1", "1"]]],
  });
  expect(
    await eigen(
      square(18, (i, j) => Number(j === i || j === i + 1)),
      { vectors: true },
    ),
  ).toMatchObject({ defective: true, multiplicities: [18] });
  expect((await eigen("2, 0; 0, 2")).defective).toBeUndefined();
});

test("eigenvalues with no formula have eigenvectors", async () => {
  const a = [
    [2, 1, 0],
    [1, 3, 1],
    [0, 1, 5],
  ];
  const reply = await eigen(a, { vectors: true });
  expect(reply.approximate).toEqual(["1.30037185172468", "3.23912327825655", "5.46050487001876"]);
  for (const [k, [vector]] of reply.unit_eigenvectors.entries()) {
    const gaps = a.map(
      (row, i) =>
        row.reduce((sum, x, j) => sum + x * vector[j], 0) - reply.approximate[k] * vector[i],
    );
    expect(Math.hypot(...gaps)).toBeLessThan(1e-13);
    expect(Math.hypot(...vector)).toBeCloseTo(1, 13);
  }
});

test("Cardano's formula gives roots that sum to the trace", async () => {
  const { eigenvalue_list: values } = await eigen("a, 1, 0; 1, 2, 1; 0, 1, 5");
  const approximate = async (expression) =>
    (await call("am_evaluate", { expression, substitutions: { a: 3 }, digits: 10 })).approximate;
  expect(Number(await approximate(`re(${values.join(" + ")})`))).toBe(10);
  expect(Number(await approximate(`re((${values.join(")*(")}))`))).toBe(22);
});

test("generalised problems, with a singular weight too", async () => {
  const springs = await eigen("2*k, -k; -k, 2*k", { matrix_b: rowsOf("m, 0; 0, m") });
  expect(springs).toMatchObject({ eigenvalue_list: ["k/m", "3*k/m"], conditions: ["m != 0"] });
  expect(await eigen("1, 2; 3, 4", { matrix_b: rowsOf("1, 0; 0, 0") })).toMatchObject({
    eigenvalue_list: ["-1/2"],
    note: expect.stringMatching(/infinite/),
  });
  expect(await eigen("1, 0; 0, 0", { matrix_b: rowsOf("1, 0; 0, 0") })).toMatchObject({
    exists: false,
  });
});

test("a large matrix goes to floating point", async () => {
  const reply = await eigen(square(40, (i, j) => (i === j ? 2 : -Number(Math.abs(i - j) === 1))));
  expect(reply.evidence).toBe("tested");
  expect(reply.approximate).toHaveLength(40);
  for (const [k, text] of reply.approximate.entries())
    expect(Number(text)).toBeCloseTo(2 - 2 * Math.cos(((k + 1) * Math.PI) / 41), 11);
});

test("a general quartic is declined, with its polynomial", async () => {
  const reply = await eigen("0, 1, 0, 0; 0, 0, 1, 0; 0, 0, 0, 1; a, b, c, d");
  expect(reply).toMatchObject({
    status: "declined",
    characteristic_polynomial: "lambda^4 - d*lambda^3 - c*lambda^2 - b*lambda - a",
  });
});

test.each([
  ["a, 1; 0, b", true, ["a != b"]],
  ["a, 1; 0, b", false, undefined],
  ["abs(x), 1; 0, x", false, ["x != abs(x)"]],
])("the eigenvalues of %s (vectors: %s) are distinct if %j", async (text, vectors, conditions) => {
  const reply = await call("am_eigenvalues", { matrix: rowsOf(text), vectors });
  expect(reply.conditions).toEqual(conditions);
});

test("conjugate eigenvalues share no vectors where the entries tell them apart", async () => {
  const rows = "sqrt(2), 3, 0, 0; 1, sqrt(2), 0, 0; 0, 0, -sqrt(2), 3; 0, 0, 1, -sqrt(2)";
  const reply = await eigen(rows, { vectors: true });
  // The eigenvalues are ±sqrt(2) ± sqrt(3), and each block has the vectors (±sqrt(3), 1).
  expect(reply.eigenvectors.flat()).toEqual([
    ["0", "0", "-sqrt(3)", "1"],
    ["-sqrt(3)", "1", "0", "0"],
    ["0", "0", "sqrt(3)", "1"],
    ["sqrt(3)", "1", "0", "0"],
  ]);
});

test("the conditions on shared vectors speak of every eigenvalue, and not of the first alone", async () => {
  const { conditions } = await eigen("0, 1, 0; 0, 0, 1; a, 1, 0", { vectors: true });
  // The product of the eigenvalues is a, and the discriminant is 4 - 27*a^2.
  expect(conditions).toEqual(["a != 0", "27*a^2 != 4"]);
});

test("a part is 0 only if it is exactly that", async () => {
  const tiny = await eigen("1, exp(10^-900) - 1; 1 - exp(10^-900), 1");
  expect(tiny.approximate[0]).toMatch(/^1 \+ \(0 ± \S+e-\d{3}\)\*i$/);
  // The roots of x^6 + 6x^4 + 9x^2 + 1 are ±2i·cos(kπ/9), for k = 1, 2 and 4.
  const { poles } = await call("am_stability", { polynomial: "s^6 + 6*s^4 + 9*s^2 + 1" });
  expect(poles[0]).toBe("-1.87938524157182*i");
  // By mpmath's eigsy.
  const { approximate } = await eigen("1, sqrt(2), 0; sqrt(2), 2, 1; 0, 1, pi");
  expect(approximate).toEqual(["-0.109758441781460", "2.31392982803341", "3.93742126733784"]);
});

test("an exponential bounds what it cannot resolve, and keeps its exact zeros", async () => {
  const exponential = async (matrix) =>
    (await call("am_matrix", { operation: "exponential", matrix: rowsOf(matrix) })).result;
  const rows = await exponential("1, 2, 0, 10^-600; 3, 1, 1, 0; 1, 0, 7, 0; 0, 0, 0, 1");
  expect([rows[0][3], rows[3][0]]).toEqual([expect.stringContaining("0 ± "), "0"]);
  const hopping = await exponential(
    "0, i, 0, 0, 0, 0; i, 0, 2i, 0, 0, 0; 0, 2i, 0, 3i, 0, 0; 0, 0, 3i, 0, i, 0; 0, 0, 0, i, 0, 5i; 0, 0, 0, 0, 5i, 0",
  );
  expect(hopping[0].slice(0, 2)).toEqual(["0.641468026785221", "0.537615136224227*i"]);
});
