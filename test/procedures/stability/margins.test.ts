import { expect, it } from "vitest";
import { Unsupported } from "../../../src/base/errors.ts";
import { loopIn, marginsOf } from "../../../src/procedures/stability/index.ts";
import { parseText } from "../../../src/syntax/parse.ts";

const margins = (text: string, name = "s") =>
  marginsOf(loopIn(parseText(text), name), name === "z");

it.each([
  ["2/(s + 1)^3", 4, Math.sqrt(3)],
  // The phase is 0 at 1, and that is no crossing.
  ["s/(s + 1)^2", undefined, undefined],
  ["(1 - s)/(2*(1 + s))", 2, Number.POSITIVE_INFINITY],
])("the gain margin of %s is %s, at %s", (text, size, frequency) => {
  const { gain } = margins(text).claim;
  expect(gain).toEqual(
    size && { size: expect.closeTo(size, 12), frequency: expect.closeTo(frequency, 12) },
  );
});

it.each([
  ["-1/(s + 1)", "s", 0],
  ["(s^2 - s + 1)/(s^2 + s + 1)", "s", 1],
  ["1/(2*z + 1)", "z", Math.PI],
  ["1/z", "z", Math.PI],
])(
  "%s meets -1 though its gain never crosses 1, so its phase margin is 0",
  (text, name, frequency) => {
    expect(margins(text, name).claim.phase).toEqual({ size: 0, frequency });
  },
);

it.each(["1/(s + 1)", "-(1 - 10^-30)/(s + 1)"])("%s has no phase margin", (text) => {
  expect(margins(text).claim.phase).toBeUndefined();
});

it("proves nothing of rounded coefficients, or of a delay", () => {
  expect(margins("pi/(s + 1)^3").level).toBe("tested");
  expect(() => margins("exp(-s)/(s + 1)")).toThrow(Unsupported);
});
