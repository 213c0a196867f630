import { expect, it } from "vitest";
import { compile } from "../../../src/numeric/compile.ts";
import { parseText } from "../../../src/syntax/parse.ts";
import { solveOde } from "./support.ts";

const NAMES = ["t", "a", "b"];
const valueAt = (text, t) => compile(parseText(text), NAMES)([t, 0.7, 1.9]);

it.each([
  ["y'' + 4*y = cos(2*t)", "y(0) = 0; y'(0) = 0", "t*sin(2*t)/4"],
  ["y'' - 2*y' + y = exp(t)/t", "y(1) = 0; y'(1) = 0", "(t*ln(t) - t + 1)*exp(t)"],
  ["y'' + a^2*y = cos(b*t)", "y(0) = 0; y'(0) = 0", "(cos(b*t) - cos(a*t))/(a^2 - b^2)"],
  ["\\ddot{y} + 4y = 0", "y(0) = 1; \\dot{y}(0) = 0", "cos(2*t)"],
  ["y'' = a^2*y", "y(0) = 0; y(1) = 1", "sinh(a*t)/sinh(a)"],
  ["y'''' = 24", "y(0) = 0; y'(0) = 0; y(1) = 0; y'(1) = 0", "t^2*(1 - t)^2"],
  ["x' = -a*x; y' = a*x - b*y", "x(0) = 1; y(0) = 0", "a*(exp(-a*t) - exp(-b*t))/(b - a)"],
  ["x' = 3*x - 4*y; y' = x - y + exp(t)", "x(0) = 1; y(0) = 0", "(2*t - t^2)*exp(t)"],
  ["t*y' + 2*y = 4*t^2", "y(1) = 2", "t^2 + 1/t^2"],
  ["(t*y')' = 0", "y(1) = 0; y'(1) = 1", "ln(t)"],
  ["dy/dt = ty", "y(0) = 1", "exp(t^2/2)"],
  ["d^2y/dt^2 + y = 0", "y(0) = 0; dy/dt(0) = 1", "sin(t)"],
  ["y^{(3)} = 6", "y(0) = 0; y'(0) = 0; y''(0) = 0", "t^3"],
  ["ES' = -ES; dy/dt = ES", "ES(0) = 1; y(0) = 0", "1 - exp(-t)"],
  ["y' = y*(1 - y)", "y(0) = 1/4", "1/(1 + 3*exp(-t))"],
  ["y' + y = y^3", "y(0) = -1/2", "-1/sqrt(1 + 3*exp(2*t))"],
  ["y' = -t/y", "y(3) = -4", "-sqrt(25 - t^2)"],
  ["y' = 1 - y^2", "y(0) = 0", "tanh(t)"],
  ["y' = t*sqrt(1 - y^2)", "y(0) = 0", "sin(t^2/2)"],
  ["y' = sin(y)", "y(0) = pi/2", "2*arctan(exp(t))"],
  ["y' = -sqrt(y)", "y(0) = 4", "(2 - t/2)^2"],
])("%s with %s", async (equations, conditions, expected) => {
  const reply = await solveOde(equations, conditions);
  expect(reply.evidence).toBe("proved");
  for (const t of [0.3, 1.1]) {
    expect(valueAt(reply.closed_form.y, t)).toBeCloseTo(valueAt(expected, t), 10);
  }
});

it("says where a form holds", async () => {
  const { conditions } = await solveOde("y' = -sqrt(y)", "y(0) = 4");
  expect(conditions.map((text) => valueAt(`1 provided ${text}`, 5))).toContainEqual(NaN);
});

it("keeps a form to the side of a pole that it starts on", async () => {
  expect((await solveOde("y' = y^2", "y(0) = 1")).conditions).toEqual(["t < 1"]);
});

it("does not deny a solution because an antiderivative jumps", async () => {
  const reply = await solveOde("y'' = sqrt(1 + cos(t))", "y'(0) = 0; y'(2*pi) = 4*sqrt(2)");
  expect(reply.exists).toBeUndefined();
});

it("leaves a constant for each missing condition", async () => {
  expect((await solveOde("y'' + y = 0")).closed_form.y).toBe("C1*cos(t) + C2*sin(t)");
  expect((await solveOde("y'' + y = 0", "y(0) = 0; y(pi) = 0")).constants).toEqual(["C2"]);
});

it("sees that no solution meets the conditions", async () => {
  expect((await solveOde("y'' + y = 0", "y(0) = 0; y(pi) = 1")).exists).toBe(false);
});

it("declines where there is no closed form and no point is asked for", async () => {
  expect((await solveOde("y' = t + y^3", "y(0) = 1")).status).toBe("declined");
});

it.each([
  ["y' = (t + y)/(t - y - 2)", "y(4) = 0"],
  ["2*t*y + (1 + t^2 + y^2)*y' = 0", "y(0) = 1"],
  ["(t + ln(y))*y' = 1", "y(1) = 2"],
  ["t*(t + 2*y - 1)*y' = (2*t + y + 1)*y", "y(1) = 3"],
  ["y'' = 1/y", "y(0) = 1; y'(0) = 1"],
])("the implicit solution of %s passes through the numerical one", async (equation, start) => {
  const { result, evidence } = await solveOde(equation, start);
  const end = Number(/\((\d)\)/.exec(start)[1]) + 0.25;
  const { values } = await solveOde(equation, start, { at: [String(end)] });
  const sides = result.split(" = ").map((side) => compile(parseText(side), ["t", "y"]));
  expect(evidence).toBe("proved");
  expect(sides[0]([end, values.y.value])).toBeCloseTo(sides[1]([0, 0]), 6);
});

it.each([
  ["y = t*y' + y'^2", "C1*t + C1^2"],
  ["y = t*y' + 1/y'", "C1*t + 1/C1"],
  ["y*y'' = y'^2 + y^2*ln(y)", "exp(C1*exp(t) + C2*exp(-t))"],
  ["t*y'' + (b - t)*y' = a*y", "C1*hyp1f1(a, b, t) + C2*t^(1 - b)*hyp1f1(a - b + 1, 2 - b, t)"],
  [
    "t*(1 - t)*y'' + (1/2 - 19*t/12)*y' = y/12",
    "C1*hyp2f1(1/3, 1/4, 1/2, t) + C2*sqrt(t)*hyp2f1(5/6, 3/4, 3/2, t)",
  ],
])("the general solution of %s is %s", async (equation, expected) => {
  const { closed_form } = await solveOde(equation);
  const at = (text, constants) =>
    compile(parseText(text, { declared: ["C1", "C2"] }), [...NAMES, "C1", "C2"])([
      0.3,
      0.7,
      1.9,
      ...constants,
    ]);
  const values = (text) =>
    [
      [1, 0],
      [0, 1],
    ]
      .map((constants) => at(text, constants).toFixed(8))
      .sort();
  expect(values(closed_form.y)).toEqual(values(expected));
});

it("gives no one family for an equation that is a product of two", async () => {
  expect((await solveOde("y'^2 - 3*y' + 2 = 0")).status).toBe("declined");
});
