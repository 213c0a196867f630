import { expect, test } from "vitest";
import { call } from "../../support/call.ts";

const expand = (expression) => call("am_expand", { expression });

test.each([
  ["(x + 2)^3", "x^3 + 6*x^2 + 12*x + 8"],
  ["2*(x + 1) + 1", "2*x + 3"],
  ["(x + 1)^2/(x + 2)", "x^2/(x + 2) + 2*x/(x + 2) + 1/(x + 2)"],
  ["1/((x + 1)*(x + 2))", "1/(x^2 + 3*x + 2)"],
  ["sin((x + 1)^2)", "sin(x^2 + 2*x + 1)"],
  ["(1 + i)^4", "-4"],
  ["(x + sqrt(2))*(x - sqrt(2))", "x^2 - 2"],
  ["(x + 1)^2 = 4", "x^2 + 2*x + 1 = 4"],
])("%s is %s", async (expression, result) => {
  expect(await expand(expression)).toMatchObject({ status: "solved", evidence: "proved", result });
});

test.each(["1 + x", "x/2 + y/3", "sin(x + y)"])("%s is unchanged", async (expression) => {
  expect((await expand(expression)).status).toBe("unchanged");
});

test("what the result no longer shows becomes a condition", async () => {
  expect((await expand("(x + 1)^2/(x + 1)")).conditions).toEqual(["x != -1"]);
  expect((await expand("(sqrt(x) + 1)*(sqrt(x) - 1)")).conditions).toEqual(["x >= 0"]);
  expect((await expand("(x + 1)^2/(x*(x + 2))")).conditions).toBeUndefined();
});

test.each([
  ["1/((x + 1)^2 - x^2 - 2*x - 1)", /division by zero/],
  ["(a + b + c + d + f + g)^100", /too large/],
  ["(x + 1)^(10^9)", /degree above/],
])("%s is declined", async (expression, note) => {
  expect(await expand(expression)).toMatchObject({
    status: "declined",
    note: expect.stringMatching(note),
  });
});
