import { describe, expect, it } from "vitest";
import { call } from "../../support/call.ts";

const check = (steps, more = {}) => call("am_check_steps", { steps, ...more });
const verdictsOf = async (steps, more) =>
  (await check(steps, more)).steps.map(({ verdict }) => verdict);

describe("chains of expressions", () => {
  it("names the first step that broke, and judges the later ones on their own", async () => {
    const reply = await check(["2*(x + 3)", "2*x + 6", "2*x + 3", "3 + 2*x"]);
    expect(reply).toMatchObject({
      all_steps_valid: false,
      first_invalid_step: 2,
      evidence: "proved",
    });
    expect(reply.steps.map(({ verdict }) => verdict)).toEqual([
      "equivalent",
      "broken",
      "equivalent",
    ]);
    expect(reply.steps[1].difference).toBe("3");
  });

  it("sees a change that a narrow line hides", async () => {
    expect(await verdictsOf(["abs(x)", "sqrt(x)^2", "x"])).toEqual(["equivalent", "broken"]);
  });

  it("does not call a change of variable broken", async () => {
    const steps = ["integral(2*x*cos(x^2), x)", "integral(cos(u), u)", "sin(u)", "sin(x^2)"];
    expect(await verdictsOf(steps)).toEqual(["unknown", "equivalent", "unknown"]);
  });

  it("reports what a cancellation needs", async () => {
    expect(await check(["(x^2 - 1)/(x - 1)", "x + 1"])).toMatchObject({
      all_steps_valid: true,
      conditions: ["x != 1"],
    });
  });

  it.each([
    [["(x + 1)^2 = x^2 + 2*x + 1 = x*(x + 2) + 1"]],
    [["derivative(x*sin(x), x)", "= sin(x) + x*cos(x)"]],
    [["sum(k, k, 1, 4)", "1 + 2 + 3 + 4", "10"]],
    [["integral(2*x*cos(x^2), x)", "sin(x^2) + C"]],
    [["\\begin{align} (a+b)^2 &= (a+b)(a+b) \\\\ &= a^2 + 2ab + b^2 \\end{align}"]],
  ])("takes %j as pasted", async (steps) => {
    expect((await check(steps)).all_steps_valid).toBe(true);
  });
});

describe("chains of statements", () => {
  it("says which solutions were gained or lost", async () => {
    expect((await check(["sqrt(x + 2) = x", "x + 2 = x^2"])).steps[0]).toMatchObject({
      verdict: "gains",
      gained: "x = -1",
    });
    expect((await check(["1/x < 1", "1 < x"])).steps[0]).toMatchObject({
      verdict: "loses",
      lost: "x < 0",
      counterexample: { at: { x: "-1" } },
    });
  });

  it("finds the division by zero in the proof that 2 = 1", async () => {
    const steps = ["a^2 - b^2 = a*b - b^2", "(a - b)*(a + b) = b*(a - b)", "a + b = b"];
    expect(await verdictsOf(steps)).toEqual(["equivalent", "loses"]);
  });

  it("reads the integer of a general solution as any integer", async () => {
    expect(await verdictsOf(["2*sin(x) = 1", "x = pi/6 + 2*pi*k or x = 5*pi/6 + 2*pi*k"])).toEqual([
      "equivalent",
    ]);
    expect(await verdictsOf(["2*sin(x) = 1", "x = pi/6 + 2*pi*n"])).toEqual(["loses"]);
  });

  it("follows a system written with commas", async () => {
    expect(
      (await check(["x + y = 3, x - y = 1", "2*x = 4, x - y = 1", "x = 2, y = 1"])).all_steps_valid,
    ).toBe(true);
  });
});

it("never counts an undecided step as valid", async () => {
  const reply = await check(["zeta(3) in QQ", "zeta(5) in QQ"]);
  expect(reply).toMatchObject({
    status: "declined",
    all_steps_valid: null,
    steps: [{ verdict: "unknown" }],
  });
});

it.each([
  [["x + 1"], {}, /two lines/],
  [["x > 1", "x + 1"], {}, /line 2 is an expression/],
  [["x", "x"], { assume: ["x > 1", "x < 0"] }, /contradict/],
])("refuses %j", async (steps, more, cause) => {
  expect(await check(steps, more)).toMatchObject({
    status: "failed",
    error: expect.stringMatching(cause),
  });
});

describe("bounds on the integer of a family", () => {
  it("count wherever they are said", async () => {
    expect(await verdictsOf(["sin(x) = 0", "x = pi*k"], { assume: ["k > 0"] })).toEqual(["loses"]);
    expect(await verdictsOf(["sin(x) = 0", "x = pi*k and k > 0"])).toEqual(["loses"]);
    expect(await verdictsOf(["sin(x) = 0 and x > 0", "x = pi*k and k > 0"])).toEqual([
      "equivalent",
    ]);
  });
});
