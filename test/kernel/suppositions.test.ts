import { expect, it } from "vitest";
import { Suppositions } from "../../src/kernel/index.ts";
import { parseText } from "../../src/syntax/parse.ts";

it("reasons from what is supposed, and forgets it with a way that fails", () => {
  const known = new Suppositions([parseText("a > 0")]);
  const isProductPositive = () => known.decide(parseText("a*b > 0"));
  known.attempt(() => {
    known.suppose(parseText("b < 0"));
    expect(isProductPositive()).toBe(false);
  });
  expect([isProductPositive(), known.conditions]).toEqual([undefined, []]);

  known.attempt(() => {
    known.suppose(parseText("b > 0"));
    return "found";
  });
  expect([isProductPositive(), known.conditions.length]).toEqual([true, 1]);
});
