import { expect, test } from "vitest";
import { gridOf } from "../../src/syntax/grids.ts";
import { call } from "../support/call.ts";

test.each([
  "[1 -2; a + b 4]",
  "[1, -2; a+b, 4]",
  "A = [[1, -2], [a+b, 4]]",
  "np.array([[1, -2], [a+b, 4]])",
  "{{1, -2}, {a+b, 4}}",
  "1 -2\na+b 4",
  "\\begin{pmatrix} 1 & -2 \\\\ a+b & 4 \\end{pmatrix}",
])("%s is a matrix", (text) => {
  expect(gridOf(text)).toEqual([
    ["1", "-2"],
    ["a+b", "4"],
  ]);
});

const plant = { A: "[0 1; 0 0]", B: "[0; 1]" };
const line = { x: [1, 2, 3], y: [3, 5, 7] };

test.each([
  ["am_differentiate", { expression: "f(t) = a*t^2" }, { result: "2*a*t" }],
  ["am_evaluate", { expression: "y = 3x + 2", substitutions: { x: "4" } }, { result: "14" }],
  ["am_evaluate", { expression: "17*23 = ?" }, { result: "391" }],
  ["am_integrate", { expression: "∫ x^2 dx" }, { result: "x^3/3" }],
  ["am_integrate", { expression: "\\int_0^1 x^2 \\, dx" }, { definite_value: "1/3" }],
  ["am_integrate", { expression: "dx/(1 + x^2)", variable: "x" }, { result: "arctan(x)" }],
  ["am_integrate", { expression: "cos(θ) dθ" }, { result: "sin(theta)" }],
  ["am_integrate", { expression: "r dr dθ", variable: "r" }, { status: "failed" }],
  ["am_integrate", { expression: "c + dx", variable: "x" }, { parsed: { expression: "c + d*x" } }],
  ["am_integrate", { expression: "e^{d x}", variable: "x" }, { result: "exp(d*x)/d" }],
  ["am_integrate", { expression: "\\frac{x^{2} dx}{3}" }, { result: "x^3/9" }],
  ["am_integrate", { expression: "integral(x^2, x)" }, { status: "failed" }],
  ["am_solve", { constraints: ["x < -1, x > 1"] }, { status: "failed" }],
  ["am_stability", { polynomial: "x^2 + kx + 2" }, { stable_when: "k > 0" }],
  ["am_stability", { matrix: "[0 1; -Ks -1]" }, { stable_when: "Ks > 0" }],
  [
    "am_optimize",
    { operation: "maximize", objective: "3i + 2j", constraints: ["i + j <= 4", "i, j >= 0"] },
    { values: { objective: { value: 12 } } },
  ],
  ["am_limit", { expression: "1/x", to: "0+" }, { result: "inf" }],
  ["am_limit", { expression: "a/x", to: "x -> 0^-", assume: ["a > 0"] }, { result: "-inf" }],
  ["am_limit", { expression: "1/x", to: "0+", side: "left" }, { status: "failed" }],
  ["am_solve", { constraints: ["3:x = 6:10"] }, { solutions: ["5"] }],
  ["am_solve", { constraints: ["x = 1, x = 2"] }, { status: "failed" }],
  ["am_solve_system", { equations: ["2x + 3y = 7; x - y = 1"] }, { solutions: [["2", "1"]] }],
  ["am_matrix", { operation: "determinant", matrix: "[2+3j 1; 1j 2]" }, { result: "4 + 5*i" }],
  ["am_truth_table", { expression: "(A + B')' = A'B" }, { tautology: true }],
  ["am_truth_table", { expression: "AB + C = A(B + C)" }, { tautology: false }],
  ["am_stability", { polynomial: "s^3 + 3s^2 + Ks + 2" }, { stable_when: "K > 2/3" }],
  ["am_truth_table", { expression: "en*sel + rst'" }, { variable_order: ["en", "rst", "sel"] }],
  ["am_truth_table", { expression: "p ^ q -> p v q" }, { tautology: true }],
  ["am_truth_table", { expression: "p or T" }, { readings: [{}, { tautology: true }] }],
  [
    "am_represent",
    { operation: "ieee754", value: "0xC0200000", precision: "single" },
    { readings: [{}, { hex: "0xC0200000", exact_value: "-2.5" }] },
  ],
  ["am_evaluate", { expression: "normcdf(-1, 1)" }, { status: "failed" }],
  ["am_evaluate", { expression: "max(1,500, 900)" }, { readings: [{}, { result: "1500" }] }],
  ["am_stability", { polynomial: "[1 2 3 10]" }, { verdict: "unstable" }],
  ["am_stability", { system: ["y' = -x - y", "x' = y"] }, { verdict: "stable" }],
  [
    "am_control",
    { operation: "place", ...plant, poles: ["-1±2j"] },
    { values: { gain: { value: [[5, 2]] } } },
  ],
  [
    "am_control",
    { operation: "step", system: "G = tf([6], [1 3 2])" },
    { values: { final_value: { value: 3 } } },
  ],
  [
    "am_optimize",
    { operation: "fit", model: "y = mx + b", data: line },
    { values: { m: { value: 2 }, b: { value: 1 } } },
  ],
  [
    "am_optimize",
    { operation: "fit", model: "y = a*sin(x)", data: { x: [0, 30, 90], y: [0, 1, 2] } },
    { readings: [{}, { values: { a: { value: 2 } } }] },
  ],
  ["am_optimize", { operation: "minimize", objective: "max x" }, { status: "failed" }],
])("%s takes %j", async (tool, args, reply) => {
  expect(await call(tool, args)).toMatchObject(reply);
});

test.each([
  [["x,y integer", "0<=x,y<=3.5"], 15],
  [["s.t. x + y =< 2.5", "x, y >= 0 and integer"], 6],
  [["x <= 1, y <= 2"], 7],
  [["x binary", "y is binary"], 5],
  [["(x, y) in [0, 2]^2"], 10],
])("the constraints %j are read as they are listed", async (constraints, best) => {
  const question = { operation: "maximize", objective: "max P = 3x+2y", constraints };
  expect((await call("am_optimize", question)).values.objective.value).toBe(best);
});

test("a rate that is a fraction stays one in a closed form", async () => {
  const { closed_form } = await call("am_ode", {
    equations: ["x' = -k*x"],
    conditions: ["x(0) = 1 m"],
    parameters: { k: "0.1 /min" },
  });
  expect(closed_form.x).toBe("exp(-t/600)");
});
