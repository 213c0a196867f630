import { describe, expect, it } from "vitest";
import { call } from "../../support/call.ts";

const declare = { X: "operator", P: "operator" };

describe("an assumption with i in it, about real variables", () => {
  it.each([
    ["(x^2 + y^2)/(x + y*i)", "x - y*i", "x + y*i != 0", true],
    ["x", "y", "x + y*i != 0", false],
    ["f''(x)", "-f(x)", "f'(x) = i*f(x)", true],
    ["X*P*P - P*P*X", "2*i*P", "X*P - P*X = i*I", true],
    ["x = 1", "x = 2", "x + y*i != 0", null],
    ["x^2", "5", "x^2 = i", null],
  ])("compares %s with %s, given %s", async (left, right, given, equal) => {
    const reply = await call("am_verify_equal", { left, right, assume: [given], declare });
    expect(reply.equal).toBe(equal);
  });

  it("is not called contradictory by a tool that takes only real values", async () => {
    const reply = await call("am_prove", { claim: "x^2 + y^2 > 0", assume: ["x + y*i != 0"] });
    expect(reply.status).toBe("declined");
  });
});
