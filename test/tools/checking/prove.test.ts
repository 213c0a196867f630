import { describe, expect, it } from "vitest";
import { call } from "../../support/call.ts";

const prove = (claim: string, ...assume: string[]) => call("am_prove", { claim, assume });
const POSITIVE = "a, b, c > 0";

describe("am_prove", () => {
  it.each([
    ["a/(b + c) + b/(c + a) + c/(a + b) >= 3/2", POSITIVE],
    ["a*(a - b)*(a - c) + b*(b - c)*(b - a) + c*(c - a)*(c - b) >= 0", "a, b, c >= 0"],
    ["x^4*y^2 + x^2*y^4 + 1 >= 3*x^2*y^2"],
    ["(a^2 + b^2 + c^2)^2 >= 3*(a^3*b + b^3*c + c^3*a)"],
    ["(a - 1 + 1/b)*(b - 1 + 1/c)*(c - 1 + 1/a) <= 1", POSITIVE, "a*b*c = 1"],
    ["a + b + c >= a*b + b*c + c*a", "a, b, c >= 0", "a*b + b*c + c*a + a*b*c = 4"],
    ["a^2*b*(a - b) + b^2*c*(b - c) + c^2*a*(c - a) >= 0", "a + b > c", "b + c > a", "c + a > b"],
    ["a^3 + b^3 + c^3 >= 3", POSITIVE, "a^2 + b^2 + c^2 >= 3"],
    ["sqrt(2*a/(a + b)) + sqrt(2*b/(b + c)) + sqrt(2*c/(c + a)) <= 3", POSITIVE],
    ["sqrt(a^2 + b^2) + sqrt(c^2 + d^2) >= sqrt((a + c)^2 + (b + d)^2)"],
    ["abs(abs(a) - abs(b)) <= abs(a - b)"],
    ["ln(exp(a) + exp(b)) >= max(a, b)"],
    ["ln(1 + exp(x)) >= max(x, 0)"],
    ["p*ln(p/q) + (1 - p)*ln((1 - p)/(1 - q)) >= 2*(p - q)^2", "0 < p < 1", "0 < q < 1"],
    ["a*ln(a) + b*ln(b) + c*ln(c) >= -ln(3)", POSITIVE, "a + b + c = 1"],
    ["x*exp(-y) + y*cos(x) <= 1.1", "0 <= x <= 1", "0 <= y <= 1"],
    ["sin(x) >= 2*x/pi", "0 <= x <= pi/2"],
    ["a*d < b*c implies a/b < (a + c)/(b + d)", "b, d > 0"],
    ["sum(k, k, 1, n) = n*(n + 1)/2", "n in ZZ", "n >= 1"],
  ])("proves %s", async (claim, ...assume) => {
    expect(await prove(claim, ...assume)).toMatchObject({ holds: true, evidence: "proved" });
  });

  it("says what a person would, and where equality holds", async () => {
    const reply = await prove("a^2 + b^2 + c^2 >= a*b + b*c + c*a");
    expect(reply.proof).toEqual([
      "The difference is ((a - b)^2 + (a - c)^2 + (b - c)^2)/2, which is never negative.",
    ]);
    expect(reply.equality_at).toEqual([{ a: "1", b: "1", c: "1" }]);
    expect(reply.certificate).toMatchObject([{ rule: "squares" }]);
  });

  it.each([
    [{ x: "1" }, "x + 1/x > 2", "x > 0"],
    [{ a: "-1", b: "-1" }, "(a + b)/2 >= sqrt(a*b)"],
    [{ x: "1", y: "1" }, "x^2 + y^2 >= 2*x*y + 1e-30"],
    [{ x: "1000000000000000" }, "x^2 + 1 > x^3/(5*10^14)"],
    [{ x: "sqrt(5)/5", y: "2*sqrt(5)/5" }, "x + 2*y <= sqrt(5) - 1e-9", "x^2 + y^2 = 1"],
    [{ a: "2", b: "1", c: "0" }, "a^2*b + b^2*c + c^2*a < 4", "a >= b >= c >= 0", "a + b + c = 3"],
  ])("refutes at %o", async (at, claim, ...assume) => {
    expect(await prove(claim, ...assume)).toMatchObject({ holds: false, counterexample: { at } });
  });

  it("names what the claim needs in order to be real", async () => {
    expect(await prove("x/x >= 1")).toMatchObject({ holds: true, conditions: ["x != 0"] });
  });

  it("does not take a complex variable for a real one", async () => {
    expect(await prove("z^2 >= 0", "z in CC")).toMatchObject({ holds: false });
  });

  it.each([["x >= 1", "x^2 < -1"], ["sqrt(-1 - x^2) >= 0"], ["x + 1"]])(
    "fails on %s",
    async (claim, ...assume) => {
      expect(await prove(claim, ...assume)).toMatchObject({ status: "failed" });
    },
  );

  it("lets am_optimize call a minimum global where nothing is convex", async () => {
    const reply = await call("am_optimize", {
      operation: "maximize",
      objective: "x*y*z",
      constraints: ["x + y + z = 3", "x, y, z >= 0"],
    });
    expect(reply).toMatchObject({ status: "solved", global: true });
  });
});
