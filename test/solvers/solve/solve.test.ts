import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { call } from "../../support/call.ts";

const solve = (constraints, variable = "x", more = {}) =>
  call("am_solve", { constraints: [constraints].flat(), variable, ...more });

async function expectEqual(left, right, assume = []) {
  expect(await call("am_verify_equal", { left, right, assume })).toMatchObject({ equal: true });
}

describe("numbers", () => {
  it("gives a polynomial's complex roots, and its real ones when asked or constrained", async () => {
    expect(await solve("x^3 = 1")).toMatchObject({
      domain: "complex",
      complete: true,
      approximate: ["1", "-0.5 - 0.866025403784439*i", "-0.5 + 0.866025403784439*i"],
    });
    expect((await solve("x^3 = 1", "x", { domain: "real" })).solutions).toEqual(["1"]);
    expect(await solve(["x^2 = 9", "x > 0"])).toMatchObject({ domain: "real", solutions: ["3"] });
  });

  it.each([
    ["x^2 - 4", ["-2", "2"]],
    ["x^2 = 3 + 4*i", ["-2 - i", "2 + i"]],
    ["(x^2 - 2)*(x - sqrt(2)) = 0", ["-sqrt(2)", "sqrt(2)"]],
    ["2^x = 10", ["ln(10)/ln(2)"]],
    ["x*exp(x) = 1", ["lambertw(1)"]],
    ["x^x = 27", ["3"]],
    ["arcsin(x) + arcsin(2*x) = pi/3", ["sqrt(21)/14"]],
    ["9^x - 6^x - 4^x = 0", ["ln(1/2 + sqrt(5)/2)/ln(3/2)"]],
    ["atan2(x, x - 1) = 3*pi/4", ["1/2"]],
    ["binomial(x, 3) = 10", ["5"]],
    ["sech(x) = 1/2", ["-arccosh(2)", "arccosh(2)"]],
    ["sqrt(x) + 1 = 0", []],
    ["x + 1 = x", []],
  ])("%s", async (equation, solutions) => {
    expect(await solve(equation)).toMatchObject({ solutions, complete: true, evidence: "proved" });
  });

  it("recovers the roots of a polynomial built from them", async () => {
    const gaussian = fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: 0, max: 3 }));
    const built = fc.asyncProperty(
      fc.uniqueArray(gaussian, { minLength: 1, maxLength: 4, selector: String }),
      async (roots) => {
        const product = roots.map(([re, im]) => `((x - (${re}))^2 + ${im}^2)`).join("*");
        const { result } = await call("am_expand", { expression: product });
        const written = roots.flatMap(([re, im]) =>
          im === 0 ? [`${re}`] : [`${re} + ${im}*i`, `${re} - ${im}*i`],
        );
        const expected = await Promise.all(
          written.map(async (expression) => (await call("am_expand", { expression })).result),
        );
        expect((await solve(result)).solutions.toSorted()).toEqual(expected.toSorted());
      },
    );
    await fc.assert(built, { seed: 7, numRuns: 25 });
  });

  it("gives families in an integer parameter", async () => {
    const reply = await solve("tan(2*x) = 1");
    expect(reply).toMatchObject({ integer_parameters: ["k"], complete: true });
    await expectEqual(reply.solutions[0], "pi/8 + pi*k/2");
    expect((await solve("exp(x) = -1", "x", { domain: "complex" })).integer_parameters).toEqual([
      "k",
    ]);
  });

  it("gives certified digits where there is no closed form", async () => {
    expect(await solve("cos(x) = x")).toMatchObject({
      approximate: ["0.739085133215161"],
      complete: true,
      evidence: "bounded",
    });
  });

  it("does not call a list complete when roots go on for ever", async () => {
    const reply = await solve("tan(x) = x");
    expect(reply.complete).toBe(false);
    expect(reply.approximate).toContain("4.49340945790906");
  });

  it.each([
    ["x^2 > 4", "x < -2 or x > 2"],
    ["(x + 1)^2 = x^2 + 2*x + 1", "true"],
    ["x/x = 1", "x != 0"],
    [["2^x > 1000", "x in ZZ"], "x >= 10 and x in ZZ"],
  ])("writes %s as %s", async (constraints, result) => {
    expect((await solve(constraints)).result).toBe(result);
  });
});

describe("parameters", () => {
  it.each([
    ["T = 2*pi*sqrt(L/g)", "g", "4*pi^2*L/T^2", "T > 0"],
    ["N = M*exp(-k*t)", "t", "ln(M/N)/k", "k != 0"],
    ["1/f = 1/u + 1/v", "v", "u*f/(u - f)", "f != u"],
    ["sqrt(x + a) = b", "x", "b^2 - a", "b >= 0"],
    ["y = 1/(1 + exp(-x))", "x", "ln(y/(1 - y))", "0 < y < 1"],
    ["(x - a)/(x + b) = c", "x", "(a + b*c)/(1 - c)", "a != -b"],
  ])("solves %s for %s", async (formula, variable, value, condition) => {
    const { solutions, conditions } = await solve(formula, variable);
    expect(solutions).toHaveLength(1);
    expect(conditions).toContain(condition);
    await expectEqual(solutions[0], value);
  });

  it("keeps only the root that the constraints allow", async () => {
    const { solutions } = await solve(["E = m*v^2/2", "v >= 0", "m > 0"], "v");
    expect(solutions).toEqual(["sqrt(2*E/m)"]);
  });

  it("shows a condition that one root has alone", async () => {
    expect((await solve("sqrt(x + a) = x")).result).toContain("-1/4 <= a <= 0");
  });

  it("is not complete where it left out negative bases", async () => {
    expect(await solve("x^n = c")).toMatchObject({ solutions: ["c^(1/n)"], complete: false });
  });

  it("splits an inequality by the signs of its parameters", async () => {
    await expectEqual((await solve("a*x > b")).result, "a*x > b");
    expect((await solve(["a*x + b < c", "a > 0"])).result).toBe("x < (c - b)/a");
  });
});

describe("refusals", () => {
  it("fails on a variable that is missing or ambiguous", async () => {
    expect((await solve("y = 2")).error).toMatch(/x does not occur/);
    expect((await call("am_solve", { constraints: ["x = y"] })).error).toMatch(/several variables/);
  });
});

describe("derivatives", () => {
  it("finds no critical point where the function has no value", async () => {
    expect((await solve("derivative(ln(x) - x^2/2, x) = 0")).solutions).toEqual(["1"]);
  });

  it("does not take a kink for a level point", async () => {
    expect(await solve("derivative(abs(x), x) = 0")).toMatchObject({
      solutions: [],
      complete: true,
    });
  });

  it("finds a level point at which the rules of differentiation fail", async () => {
    expect((await solve("derivative(x*abs(x), x) = 0")).solutions).toEqual(["0"]);
  });
});

describe("conjugates and moduli", () => {
  it.each([
    [["conj(z) + 2*z = 3 + i"], ["1 + i"]],
    [["abs(z) = z + 1 + 2*i"], ["3/2 - 2*i"]],
    [["z^2 + abs(z) = 0"], ["0", "-i", "i"]],
    [["z/abs(z) = z^2"], ["1"]],
    [["abs(z) = 5", "re(z) = 3", "im(z) > 0"], ["3 + 4*i"]],
  ])("%j", async (constraints, solutions) => {
    expect(await solve(constraints, "z", { domain: "complex" })).toMatchObject({
      solutions,
      complete: true,
    });
  });

  it("does not call some points of a circle all", async () => {
    expect((await solve("abs(z) = 1", "z", { domain: "complex" })).complete).toBe(false);
  });
});

describe("logarithms beside polynomials", () => {
  it("bounds the roots when the argument is a quadratic", async () => {
    // mpmath's findroot gives -5.09431964372003052.
    expect((await solve("-x - 1 <= ln(2*x^2 - x + 3)")).result).toBe("x >= -5.09431964372003");
  });

  it("searches right up to the singularity", async () => {
    // The left side is above the right on (1, 4), and beyond 4 it is negative.
    expect(await solve("(2*x^2 + 2*x - 4)/(4 - x) = ln(x - 1)")).toMatchObject({
      solutions: [],
      complete: true,
    });
  });
});

describe("what a condition or a constant hides", () => {
  it.each([
    [["(x^2 + b*x + c)^2/(x^2 + b*x + c) = 0"], "real", "false"],
    [["(x^2 - a)^2/(x^2 - a) = 0"], "complex", "false"],
    [["x = a + 1", "x^2 != a^2 + 2*a + 1"], "complex", "false"],
    [["x = a", "pi < 3"], "real", "false"],
    [["x = 1", "erf(100) = 1"], "complex", "false"],
    [["m = ln(0)", "x = 1 or x = m"], "complex", "false"],
    [["0^(x^2) = 0"], "real", "x != 0"],
    [["0^x = 1"], "real", "x = 0"],
    [["0^(x^2) > 1/2"], "real", "x = 0"],
    [["x = rootof(t^2 + 1, t, 1)"], "real", "false"],
    [["x^2 + 1 != 0"], "complex", "x != -i and x != i"],
    [["integral(cos(x*t), t, 0, 1) = 1"], "real", "x = 0"],
    [["sum(x^k, k, 0, inf) = 1/3"], "real", "false"],
    [["integral(exp(x*t), t, 0, 2) = 2"], "real", "x = 0"],
  ])("%j over the %s numbers is %s", async (constraints, domain, result) => {
    expect(await solve(constraints, "x", { domain })).toMatchObject({ result, complete: true });
  });

  it("gives no decimal for a number that is too large to print", async () => {
    const reply = await solve("ln(ln(x)) = 33");
    expect(reply.solutions).toEqual(["exp(exp(33))"]);
    expect(reply.approximate).toBeUndefined();
  });

  it("says so when it has only the real solutions of a complex problem", async () => {
    expect(await solve("x^2 > 1", "x", { domain: "complex" })).toMatchObject({
      result: "(x < -1 or x > 1) and x in RR",
      complete: false,
    });
  });
});

it("does not solve under conditions that no parameter meets", async () => {
  const reply = await solve("(max(a, 0)*x - a)*(min(a, 0)*x - a) = 0", "x", { domain: "real" });
  expect(reply.conditions ?? []).not.toEqual(
    expect.arrayContaining(["max(a, 0) != 0", "min(a, 0) != 0"]),
  );
});

it.each([["sin(k*x) = 0"], ["sin(k*a*x) = 0"]])(
  "%s counts in no name that has a value",
  async (equation) => {
    expect((await solve([equation, "k = 2"])).integer_parameters).toEqual(["n"]);
  },
);
