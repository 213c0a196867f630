import { expect, it, vi } from "vitest";
import { parseText } from "../../../src/syntax/parse.ts";
import { call } from "../../support/call.ts";

const corrupted = vi.hoisted(() => ({ value: "" }));

// Stands for a classical formula with a mistake in it.
vi.mock("../../../src/solvers/definite/families/choose.ts", () => ({
  byFamily: () => parseText(corrupted.value),
}));

function integrateAs(value, expression, assume = []) {
  corrupted.value = value;
  return call("am_integrate", { expression, variable: "x", from: "0", to: "inf", assume });
}

it("lets the right value through", async () => {
  expect((await integrateAs("gamma(4/3)", "exp(-x^3)")).status).toBe("solved");
});

it.each(["gamma(1/3)", "-gamma(4/3)", "gamma(4/3) + 1/10^6"])(
  "shows %s beside the quadrature that contradicts it",
  async (value) => {
    const reply = await integrateAs(value, "exp(-x^3)");
    expect(reply).toMatchObject({ status: "conflict", definite_value: expect.any(String) });
    expect(Number(reply.numeric_definite_value)).toBeCloseTo(0.892979511569249, 9);
  },
);

it("names the value of a parameter at which they disagree", async () => {
  const reply = await integrateAs("gamma(4/3)/a", "exp(-a*x^3)", ["a > 0"]);
  expect(reply).toMatchObject({ status: "conflict", note: expect.stringContaining("at a = ") });
});
