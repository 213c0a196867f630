import { expect, test } from "vitest";
import { call } from "../support/call.ts";

const evaluated = (expression, substitutions = { x: "2", y: "3", t: "1", A: "5" }) =>
  call("am_evaluate", { expression, substitutions });

test.each([
  ["sinx", Math.sin(2)],
  ["cos2x", Math.cos(4)],
  ["2sinxcosx", Math.sin(4)],
  ["1/xlnx", 1 / (2 * Math.LN2)],
  ["xcos(x)", 2 * Math.cos(2)],
  ["Asin(t)", 5 * Math.sin(1)],
  ["lnA + xln2", Math.log(20)],
  ["cos(pix)", 1],
  ["tan-1(t)", Math.PI / 4],
  ["sin-1t", Math.PI / 2],
  ["sin30°", 0.5],
  ["xe^x", 2 * Math.exp(2)],
  ["Ae^(-3t)", 5 * Math.exp(-3)],
  ["x^2 - 2xy + y^2", 1],
])("%s has one ordinary reading", async (expression, value) => {
  const { status, approximate } = await evaluated(expression);
  expect([status, Number(approximate)]).toEqual(["solved", expect.closeTo(value, 10)]);
});

test.each([
  ["sinx^2", [Math.sin(2) ** 2, Math.sin(4)]],
  ["e^3x", [2 * Math.exp(3), Math.exp(6)]],
  ["3^2x", [18, 81]],
  ["log2x", [1, Math.log(4)]],
  ["x^1/2", [1, Math.SQRT2]],
])("%s has two", async (expression, values) => {
  const { status, readings } = await evaluated(expression);
  expect(status).toBe("suspect");
  expect(readings.map(({ approximate }) => Number(approximate))).toEqual(
    values.map((value) => expect.closeTo(value, 10)),
  );
});

test("a name that the call gives a value stays a name", async () => {
  const reply = await evaluated("sinx + Re^(n) + cost", { sinx: "1", Re: "2", n: "3", cost: "4" });
  expect(reply.result).toBe("13");
});

test("a numbered name is no call", async () => {
  const { result } = await call("am_simplify", { expression: "sec1 + sec1" });
  expect(result).toBe("2*sec1");
});

test("x2 may be a square beside x, but not beside x1", async () => {
  const slopeOf = (expression) => call("am_differentiate", { expression, variable: "x" });
  expect((await slopeOf("x2 + 3x")).readings.map(({ result }) => result)).toEqual(["3", "2*x + 3"]);
  expect((await slopeOf("x1 + x2 + 3x")).result).toBe("3");
});

test("a word that holds the variable may be a product", async () => {
  const { readings } = await call("am_differentiate", { expression: "pq - q^2", variable: "q" });
  expect(readings.map(({ result }) => result)).toEqual(["-2*q", "p - 2*q"]);
});

test("a system is solved with its products, and with e only if that is an unknown", async () => {
  const solved = (equations, variables?) => call("am_solve_system", { equations, variables });
  expect((await solved(["x + y = 4", "xy = 4"])).solutions).toEqual([["2", "2"]]);
  expect((await solved(["d + e = 10", "d - e = 2"])).error).toMatch(/e may be the constant/);
  expect((await solved(["d + e = 10", "d - e = 2"], ["d", "e"])).solutions).toEqual([["6", "4"]]);
});

test("an integrand may end in its differential", async () => {
  const reply = await call("am_integrate", { expression: "x^2 dx", from: "0", to: "3" });
  expect(reply.definite_value).toBe("9");
});

test.each([
  ["e^-xt", Math.exp(-2)],
  ["Ae^-3t", 5 * Math.exp(-3)],
  ["(1 + t)^xy", 64],
  ["e^iπ", -1],
  ["sin π/6", 0.5],
  ["cos πx/y", -0.5],
  ["sin x/x", Math.sin(2) / 2],
  ["sin 2x/2", Math.sin(4) / 2],
  ["√2/2", Math.SQRT1_2],
  ["10!/3!7!", 120],
  ["\\pi e^-xt", Math.PI * Math.exp(-2)],
  ["6.4×10^-19/1.6×10^-19", 4],
  ["cos(30 + 30)° + sind(30)", 1],
  ["Log[2, 8]", 3],
  ["cos x e^x", Math.cos(2) * Math.exp(2)],
  ["\\sin 2t\\, e^{-t}", Math.sin(2) / Math.E],
  ["cos π(x + 1)", -1],
  ["sin 1/x", Math.sin(0.5)],
  ["Axcos(t)", 10 * Math.cos(1)],
  ["ycosπ", -3],
  ["cosecx + log_2x + log3(9)", 1 / Math.sin(2) + 3],
  ["\\sum_{k=1}^{3} k + 1", 7],
  ["5/9(50 - 32)", 10],
  ["sec^2 2x", Math.cos(4) ** -2],
  ["cos2(x)", Math.cos(2) ** 2],
  ["sinxy", Math.sin(6)],
  ["ysinx + Acosx", 3 * Math.sin(2) + 5 * Math.cos(2)],
  ["cos(60 deg)", 0.5],
  ["sin(29°60')", 0.5],
  ["abs(3 + j4)", 5],
  ["re(4∠60°)", 2],
  ["1/3 of 3 million", 1e6],
  ["round(2*PI, 2)", 6.28],
  ["x.^2 + SQRT(9)", 7],
])("%s reaches as far as its writer meant", async (expression, value) => {
  const { status, approximate } = await evaluated(
    expression,
    /j/.test(expression) ? {} : undefined,
  );
  expect([status, Number(approximate)]).toEqual(["solved", expect.closeTo(value, 10)]);
});

test.each([
  ["6÷2(1+2)", [9, 1]],
  ["8/2(2+2)", [16, 1]],
  ["1/2√4", [1, 0.25]],
  ["√2x", [2 * Math.SQRT2, 2]],
  ["√y²-5", [-2, 2]],
  ["sin x/2", [Math.sin(2) / 2, Math.sin(1)]],
  ["e^-x/2", [Math.exp(-2) / 2, Math.exp(-1)]],
  ["arctan y/x", [Math.atan(3) / 2, Math.atan(1.5)]],
  ["\\ln 2\\, x", [2 * Math.LN2, Math.log(4)]],
  ["1/1+x", [3, 1 / 3]],
  ["(1+1/x)^2x", [4.5, 1.5 ** 4]],
  ["5e-2x", [0.1, 5 * Math.exp(-4)]],
  ["6.4*10^-9/1.6*10^-9", [4e-18, 4]],
  ["20 log(100)", [20 * Math.log(100), 40]],
  ["√25-y^2", [-4, 4]],
  ["sin30", [Math.sin(30), 0.5]],
  ["[2.7]", [2.7, 2]],
  ["(x+1)2", [6, 9]],
  ["3 × 10-4", [26, 3e-4]],
])("%s may reach further", async (expression, values) => {
  const { readings } = await evaluated(expression);
  expect(readings.map(({ approximate }) => Number(approximate))).toEqual(
    values.map((value) => expect.closeTo(value, 10)),
  );
});

test("a large angle in brackets is in radians, and the reply says so", async () => {
  const { result, warnings } = await evaluated("sin(30)", {});
  expect([result, warnings]).toEqual(["sin(30)", [expect.stringContaining("sin(30°)")]]);
});

test.each([
  ["xyzw", "x", "w*y*z"],
  ["x1x2 + x1", "x1", "x2 + 1"],
  ["x_1^2", "x1", "2*x1"],
  ["e^kt", "t", "k*exp(k*t)"],
  ["nlogn", "n", "ln(n) + 1"],
  ["sina + cosb", "a", "cos(a)"],
  ["cx + dy", "y", "d"],
  ["х^2 + x", "x", "2*x + 1"],
  ["rtheta", "theta", "r"],
  ["a_0 + a_1x", "x", "a_1"],
  ["mass*t", "m", "0"],
])("the variable is found in %s", async (expression, variable, slope) => {
  expect((await call("am_differentiate", { expression, variable })).result).toBe(slope);
});

test.each([
  ["am_solve", { constraints: ["x2-4=0"] }],
  ["am_solve", { constraints: ["sin x = 1", "0 <= x <= 180"] }],
  ["am_optimize", { operation: "extrema", objective: "x3 - 3x" }],
  ["am_differentiate", { expression: "X^2", variable: "x" }],
  ["am_evaluate", { expression: "\\sum_{k=1}^{3} 2k + k^2" }],
  ["am_differentiate", { expression: "d/dx x^3" }],
  ["am_solve", { constraints: ["v = i*R"], variable: "R" }],
  ["am_solve", { constraints: ["pH = -log(H)"], variable: "H" }],
  ["am_solve_system", { equations: ["(2+j3)a = 1"], variables: ["a"] }],
  ["am_solve_system", { equations: ["3a + 2c = 12", "a + c = 5"], variables: ["a", "C"] }],
  ["am_differentiate", { expression: "p*q - cq^2", variable: "q" }],
  ["am_factor", { expression: "6ab + 3ac" }],
  ["am_evaluate", { expression: "exp(I*pi)" }],
  ["am_represent", { operation: "rectangular", magnitude: "2", phase: "30" }],
])("%s gives both readings of %j", async (tool, args) => {
  const { status, readings } = await call(tool, args);
  expect([status, readings.length]).toEqual(["suspect", 2]);
});

test("an e with a range is a variable, and so is an E1 that stands alone", async () => {
  const orbit = { constraints: ["p = a*(1 - e)", "0 < e < 1"], variable: "p" };
  expect((await call("am_solve", orbit)).solutions).toHaveLength(1);
  expect((await call("am_solve", { constraints: ["5e = 10"] })).solutions).toEqual(["2"]);
  const equations = ["2E1 + 3E2 = 7", "E1 - E2 = 1"];
  expect((await call("am_solve_system", { equations })).solutions).toEqual([["2", "1"]]);
});

test.each([
  [String.raw`\lim_{x \to 1} x^2 + x`, ["3", "2"]],
  [String.raw`\sum_{t=1}^{3} t + t^2`, ["7", "20"]],
  [String.raw`2^{10} - 1 \mod 7`, ["1023", "1"]],
  ["100 - 10% - 10%", ["81", "499/5"]],
])("%s may reach further than precedence says", async (expression, results) => {
  expect((await evaluated(expression)).readings.map(({ result }) => result)).toEqual(results);
});

test.each([
  [String.raw`\prod_{k=1}^{3} k \cdot \prod_{j=1}^{3} j`, "36"],
  [String.raw`\prod_{k=1}^{3} k / \prod_{k=1}^{2} k`, "3"],
  [String.raw`\prod_{k=1}^{3} k \prod_{j=1}^{k} j`, "72"],
  ["3 + 5 % 7", "8"],
  ["np.array([1, 2]) @ np.array([1, 2]).T", "5"],
  ["2 + 3 + 5 + 7 + ... + 97", undefined],
])("%s is %s", async (expression, result) => {
  expect((await call("am_evaluate", { expression })).result).toBe(result);
});

test.each([
  [String.raw`\frac{d}{dx} x^2 \cdot \frac{d}{dx} x^3 = 6x^3`, true],
  [String.raw`\frac{d}{dx} x^2 \cdot x^3 = 2x^4`, false],
  [String.raw`\sum_{k=1}^{n} 2k - 1 = n^2`, false],
  ["17 + 5 = 8 mod 7", true],
  ["17 + 5 = 9 mod 7", false],
  ["a | b and b | c implies a | c", true],
  ["a | b implies b | a", false],
  ["x^2 >= 1 if x >= 1", true],
  ["x^2 >= 1 if x <= 1", false],
  ["x^2 >= 1 for x >= 1", true],
  ["n^2 >= n when n is an integer", true],
  ["x >= 1 only if x^2 >= 1", true],
  ["x^2 >= 1 only if x >= 1", false],
  ["x^2 <= x for x in [0, 1]", true],
  ["a/b + b/a >= 2 for positive a and b", undefined],
  ["x^2 > 0 unless x = 0", undefined],
  ["exists x in ZZ, y in ZZ: 3x + 5y = 1", true],
  ["forall x > 0, y > 0, z > 0: x + y + z > 0", true],
  ["x + y > 0 forall x > 0, y > 0", true],
  ["forall x > 0, y > 0", false],
  ["p | q implies q | p", true],
])("%s is %s", async (claim, holds) => {
  expect((await call("am_prove", { claim })).holds).toBe(holds);
});

test("an equation that ends in a reduced mod is a congruence", async () => {
  expect((await call("am_solve", { constraints: ["3x = 2 mod 7"] })).solutions).toEqual([
    "7*k + 3",
  ]);
});

test("a parameter that Python marks as int is whole", async () => {
  const left = "def f(n: int):\n    return n // 1";
  expect((await call("am_verify_equal", { left, right: "n" })).equal).toBe(true);
});

test("a place after a product of matrices is no vector", async () => {
  const assume = ["A = [[1, 2], [3, 4]]"];
  const reply = await call("am_verify_equal", { left: "(A*A)[1,2]", right: "10", assume });
  expect(reply.status).toBe("declined");
});
