import { expect, it } from "vitest";
import { canonical } from "../../../src/expr/canonical.ts";
import { verifyImplicit } from "../../../src/procedures/ode/implicit.ts";
import { questionOf } from "../../../src/procedures/ode/question.ts";
import { verifySolution } from "../../../src/procedures/ode/verify.ts";
import { state } from "../../../src/replies/ode.ts";
import { readNotation } from "../../../src/science/ode/notation.ts";
import { parseText } from "../../../src/syntax/parse.ts";
import { readTogether } from "../../../src/syntax/read.ts";

async function asked(equation, conditions) {
  const parse = async (all, options) => readTogether(all, { ...options, variable: "t" }).exprs;
  const notated = await readNotation({ equations: [equation], conditions }, "t", parse);
  return questionOf(notated, new Map());
}

async function verified(equation, conditions, form, assume = []) {
  const forms = new Map([["y", parseText(form, { declared: ["C1", "C2"] })]]);
  return verifySolution(
    await asked(equation, conditions),
    forms,
    assume.map((text) => parseText(text)),
  );
}

const AT_REST = ["y(0) = 1", "y'(0) = 0"];

it.each([
  ["y'' + y = 0", AT_REST, "cos(t)"],
  ["y'' + y = 0", [], "C1*cos(t) + C2*sin(t)"],
  ["y'' = 2/t^3", ["y(1) = 1", "y(2) = 1/2"], "1/t"],
])("%s with %j is solved by %s", async (equation, conditions, form) => {
  expect((await verified(equation, conditions, form))?.level).toBe("proved");
});

it.each([
  ["a missed condition", "y'' + y = 0", AT_REST, "cos(t) + sin(t)/10^30"],
  ["a missed equation", "y'' + y = 0", AT_REST, "cos(t) + t^4/10^30"],
  ["a missing constant", "y'' + y = 0", [], "C1*cos(t)"],
  ["constants that are one", "y'' + y = 0", [], "(C1 + C2)*cos(t)"],
  ["the unknown itself", "y' = 0", [], "y"],
  ["a pole between the points", "y'' = 2/t^3", ["y(-1) = -1", "y(1) = 1"], "1/t"],
  ["a kink between the points", "y'' = 0", ["y(-1) = 1", "y(1) = 1"], "abs(t)"],
  ["a jump between the points", "y'' = 0", ["y(1/2) = 0", "y(3/2) = 1"], "floor(t)"],
  [
    "a root that touches zero",
    "y'' = sqrt(1 + cos(t))",
    ["y(0) = 0", "y(2*pi) = 0"],
    "4*sqrt(2) - 4*sqrt(1 + cos(t))",
  ],
  [
    "a wrong parameter",
    "t*y'' + (1/2 - t)*y' = y/3",
    ["y(0) = 1"],
    "hyp1f1(1/4, 1/2, t) + C1*sqrt(t)*hyp1f1(5/6, 3/2, t)",
  ],
  ["a form with no value for any a", "y' = a", ["y(0) = 0"], "a*t + 0*ln(-sqrt(a))"],
  ["a jump at the start", "y' = 0", ["y(0) = 0"], "sign(t)"],
])("refuses %s", async (_name, equation, conditions, form) => {
  expect(await verified(equation, conditions, form)).toBeUndefined();
});

it("refuses assumptions that leave out the start", async () => {
  expect(await verified("y' = 1", ["y(0) = 0"], "abs(t)", ["t > 1"])).toBeUndefined();
});

it("states a form only for the problem that it solves", async () => {
  const theorem = await verified("y'' + y = 0", AT_REST, "cos(t)");
  const asked = { equations: ["y'' + y = 0"], conditions: AT_REST };
  expect(state(asked, theorem).fields.summary).toBe("y(t) = cos(t)");
  const parameters = new Map([["k", parseText("2")]]);
  for (const other of [{ conditions: [] }, { variable: "x" }, { parameters }]) {
    expect(() => state({ ...asked, ...other }, theorem)).toThrow(/another problem/);
  }
});

it.each([
  [true, "y*y' = -t", [], "t^2 + y^2 = C1"],
  [true, "y*y' = -t", ["y(3) = 4"], "t^2 + y^2 = 25", "4"],
  [true, "y*y'' + y'^2 = 0", [], "y^2 + C1*t = C2"],
  [true, "y' = y + a", ["y(0) = 0"], "ln(y + a) - t = ln(a)", "0"],
  [false, "y' = y - sqrt(a)", ["y(0) = 0"], "ln(y - sqrt(a)) - t = ln(-sqrt(a))", "0"],
  [false, "y*y' = -t", [], "t^2 + 2*y^2 = C1"],
  [false, "y*y' = -t", [], "t^2 + y^2 = 25"],
  [false, "y*y' = -t", [], "sqrt(-1 - t^2 - y^2) = C1"],
  [false, "y*y' = -t", [], "t^2 + sin(y)^2 + cos(y)^2 = C1"],
  [false, "y*y' = -t", ["y(3) = 4"], "t^2 + y^2 = 26", "4"],
  [false, "y*y' = -t", ["y(3) = 4"], "t^2 + y^2 = 25", "-4"],
  [false, "y*y' = -t", ["y(5) = 0"], "t^2 + y^2 = 25", "0"],
  [false, "y*y'' + y'^2 = 0", [], "y^2 + t + C1 = C2"],
  [false, "y*y'' + y'^2 = 0", ["y(0) = 1", "y'(0) = 1"], "y^2 + t = 1", "1"],
])(
  "it is %s that %s with %j is solved by %s",
  async (holds, equation, conditions, curve, ...start) => {
    const read = (text) => canonical(parseText(text, { declared: ["C1", "C2"] }));
    const question = await asked(equation, conditions);
    const theorem = verifyImplicit(question, curve.split(" = ").map(read), start.map(read)[0]);
    expect(theorem?.level).toBe(holds ? "proved" : undefined);
  },
);
