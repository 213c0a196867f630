import { describe, expect, it } from "vitest";
import { call } from "../../support/call.ts";

const prove = (claim: string, ...assume: string[]) => call("am_prove", { claim, assume });

describe("quantifiers within quantifiers", () => {
  it.each([
    ["exists y: forall x: x*y = x", true],
    ["exists m: forall x: x <= m", false],
    ["exists x: x > m", true],
    ["\\forall t > 0, \\exists d > 0, \\forall x: |x - 2| < d \\implies |3x - 6| < t", true],
    ["\\forall t > 0 \\exists N \\in \\mathbb{N}: 1/N < t", true],
  ])("%s is %s", async (claim, holds) => {
    const reply = await prove(claim);
    expect(reply).toMatchObject({ holds, evidence: "proved" });
    expect(reply).not.toHaveProperty("conditions");
  });

  it("am_verify_equal does not overlook a point with no value", async () => {
    const reply = await call("am_verify_equal", { left: "forall x: x/x = 1", right: "true" });
    expect(reply).not.toMatchObject({ equal: true });
  });

  it("takes no witness that leaves the claim without a value", async () => {
    expect(await prove("exists d: forall x: ln(d) > x^2")).not.toMatchObject({ holds: true });
  });

  it.each([
    [">=", "true", true],
    [">", "true", false],
    [">", "false", true],
  ])("am_verify_equal decides x + 1/x %s 2 against %s", async (op, right, equal) => {
    const left = `\\forall x > 0: x + 1/x ${op} 2`;
    expect(await call("am_verify_equal", { left, right })).toMatchObject({ equal });
  });
});

describe("am_prove", () => {
  it("does not pass a series about 0 for being true at infinity", async () => {
    expect(await prove("sin(x) = x + O(x^5)")).toMatchObject({ status: "failed" });
    expect(await prove("sqrt(x^2 + 1) = x + O(1/x)")).toMatchObject({ holds: true });
  });

  it.each([
    ["n = o(n^2)"],
    ["n! <= n^n", "n in ZZ", "n >= 1"],
    ["sum(1/k, k, 1, n) >= ln(n + 1)", "n in ZZ", "n >= 1"],
    ["sin(x) + sin(y) + sin(x + y) <= 3*sqrt(3)/2", "0 <= x <= 3", "0 <= y <= 3"],
  ])("proves %s", async (claim, ...assume) => {
    expect(await prove(claim, ...assume)).toMatchObject({ holds: true, evidence: "proved" });
  });
});
