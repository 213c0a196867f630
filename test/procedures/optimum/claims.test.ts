import { expect, test } from "vitest";
import { Ball } from "../../../src/kernel/ball/ball.ts";
import { criticalPoints } from "../../../src/procedures/optimum/extrema.ts";
import { kindIn } from "../../../src/procedures/optimum/hessian.ts";
import { readObjective, readProblem } from "../../../src/procedures/optimum/problem.ts";
import { linearForm, linearOptimum } from "../../../src/procedures/optimum/programme.ts";
import { certified } from "../../../src/science/optimization/linear.ts";
import { systemSolutions } from "../../../src/solvers/systems/methods.ts";
import { parseText } from "../../../src/syntax/parse.ts";

const asked = (objective, ...constraints) => ({
  operation: "minimize",
  objective: parseText(objective),
  constraints: constraints.map((text) => parseText(text)),
});

test("the certificate of another programme proves nothing", async () => {
  const [own, other] = [asked("x", "x >= 1"), asked("x", "x >= 2")].map(readProblem);
  expect((await linearOptimum(own, certified)).claim.outcome).toBe("attained");
  expect(await linearOptimum(own, () => certified(linearForm(other).programme))).toBeUndefined();
});

test("the solutions of another system are no critical points", () => {
  const partly = (system) =>
    systemSolutions({ ...system, equations: [...system.equations, parseText("x > 0")] });
  expect(() => criticalPoints(readObjective(asked("x^3 - 3*x + y^2")), partly)).toThrow(/another/);
});

test.each([
  ["x^2 + x*y + y^2", "minimum"],
  ["-x^2 - y^2", "maximum"],
  ["x*y", "saddle"],
  ["x^3 + y^2", undefined],
  ["x^2 + y^2 + sign(x)", undefined],
])("in a box about the origin, %s has a %s", (text, kind) => {
  const near = Ball.between(-1e-20, 1e-20);
  expect(kindIn(parseText(text), new Map(["x", "y"].map((name) => [name, near])))).toBe(kind);
});
