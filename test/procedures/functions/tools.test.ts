import { describe, expect, it } from "vitest";
import { call } from "../../support/call.ts";

describe("functions, sums and means in other tools", () => {
  it.each([
    ["sum(a[k + 1] - a[k], k, 1, n)", "a[n + 1] - a[1]"],
    ["Var(a*X + b)", "a^2*Var(X)"],
    ["Cov(X + Y, X - Y)", "Var(X) - Var(Y)"],
    ["E[2*X + 3]", "2*E[X] + 3"],
  ])("simplifies %s", async (expression, result) => {
    expect(await call("am_simplify", { expression })).toMatchObject({ status: "solved", result });
  });

  it.each([
    ["ln(sum(exp(z_j), j, 1, K))", "z_i", "exp(z[i])/sum(exp(z[j]), j, 1, K)"],
    ["sum(x_i^2, i, 1, n)", "x_i", "2*x[i]"],
    ["ln(product(r*exp(-r*x_i), i, 1, n))", "r", "n/r - sum(x[i], i, 1, n)"],
    ["f(x^2)", "x", "2*x*f'(x^2)"],
  ])("differentiates %s by %s", async (expression, variable, result) => {
    expect(await call("am_differentiate", { expression, variable })).toMatchObject({ result });
  });

  it("takes no derivative by a whole sequence", async () => {
    const reply = await call("am_differentiate", {
      expression: "sum(x_i^2, i, 1, n)",
      variable: "x",
    });
    expect(reply.status).toBe("declined");
  });

  it.each([
    ["sum(x_i - m, i, 1, n) = 0", "m", "sum(x[i], i, 1, n)/n"],
    ["d/dx (x^2 + y(x)^2) = 0", "y'", "-x/y(x)"],
  ])("solves %s for %s", async (equation, variable, solution) => {
    const reply = await call("am_solve", { constraints: [equation], variable });
    expect(reply).toMatchObject({ solutions: [solution], evidence: "proved" });
  });

  it.each([
    ["y' = y", "y"],
    ["x + f(x) = 0", "x"],
    ["w + sum(exp(w*x_i), i, 1, n) = 0", "w"],
  ])("does not rearrange %s for %s, which is inside an atom too", async (equation, variable) => {
    expect((await call("am_solve", { constraints: [equation], variable })).status).toBe("declined");
  });

  it("evaluates a sum at given members", async () => {
    const substitutions = { n: "2", x_1: "3", x_2: "4" };
    const reply = await call("am_evaluate", { expression: "sum(x_i^2, i, 1, n)", substitutions });
    expect(reply).toMatchObject({ result: "25", evidence: "proved" });
  });
});

describe("operators", () => {
  it.each([
    ["2*limit(1/x^2, x, 0)", "inf"],
    ["3 - limit(1/x^2, x, 0)", "-inf"],
    ["0*limit(1/x^2, x, 0)", undefined],
  ])("gives %s as %s", async (expression, result) => {
    expect((await call("am_evaluate", { expression })).result).toBe(result);
  });

  it("sums a power series at complex values", async () => {
    const reply = await call("am_verify_equal", {
      left: "sum(z^k, k, 0, inf)",
      right: "1/(1 - z)",
      domain: "complex",
    });
    expect(reply).toMatchObject({
      equal: true,
      conditions: expect.arrayContaining(["abs(z) < 1"]),
    });
    expect(reply.conditions).not.toContain("z in RR");
  });
});
