import { expect, test } from "vitest";
import { call } from "../../support/call.ts";

test.each([
  ["sum((2*k)!/(2*k + 2)!, k, 0, inf)", "ln(2)"],
  ["sum((4*k)!/(4*k + 4)!, k, 0, inf)", "ln(2)/4 - pi/24"],
  ["sum(k!/(k + 2)!, k, 0, inf)", "1"],
])("%s is %s", async (left, right) => {
  expect(await call("am_verify_equal", { left, right })).toMatchObject({
    equal: true,
    evidence: "proved",
  });
});
