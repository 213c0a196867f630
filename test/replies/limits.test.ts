import { describe, expect, it } from "vitest";
import { measureError } from "../../src/checking/approximation-error.ts";
import * as approximation from "../../src/replies/approximation.ts";
import * as limit from "../../src/replies/limit.ts";
import * as series from "../../src/replies/series.ts";
import { findLimit, findSeries } from "../../src/solvers/limits/find.ts";
import { parseText as read } from "../../src/syntax/parse.ts";

const MISFIT = /does not answer the question/;

describe("a limit", () => {
  const asked = { expression: read("a*abs(x)/x"), variable: "x", to: read("0"), side: "right" };
  const theorem = findLimit(asked.expression, "x", { to: asked.to, side: 1 });

  it("is stated for its own question", () => {
    expect(limit.state(asked, theorem).fields.result).toEqual(read("a"));
  });

  it.each([
    { expression: read("a*x/x") },
    { variable: "a" },
    { to: read("1") },
    { side: "left" },
    { side: undefined },
    { assume: [read("a > 0")] },
  ])("and for no other: %#", (change) => {
    expect(() => limit.state({ ...asked, ...change }, theorem)).toThrow(MISFIT);
  });
});

describe("a series", () => {
  const asked = { expression: read("exp(a*x)"), variable: "x", degree: 2 };
  const theorem = findSeries(asked.expression, "x", 2);

  it.each([
    { expression: read("exp(x)") },
    { variable: "a" },
    { degree: 3 },
    { around: read("1") },
  ])("is stated for no other question: %#", (change) => {
    expect(series.state(asked, theorem).level).toBe("proved");
    expect(() => series.state({ ...asked, ...change }, theorem)).toThrow(MISFIT);
  });
});

describe("an error", () => {
  const asked = {
    reference: read("exp(x)"),
    approximation: read("1 + x"),
    from: read("0"),
    to: read("1"),
  };
  const proofFor = (change) => measureError({ ...asked, ...change }, 10).proof;
  const own = proofFor({});

  it.each([{ approximation: read("1") }, { from: read("1/2") }, { to: read("2") }])(
    "takes no figure from another comparison: %#",
    (change) => {
      const other = proofFor(change);
      for (const part of ["absolute", "relative", "squares"]) {
        expect(() => approximation.state(asked, { ...own, [part]: other[part] })).toThrow(MISFIT);
      }
    },
  );

  it("is not called 0 from equality on another range", () => {
    const pair = { reference: read("abs(x)"), approximation: read("x") };
    const { none } = proofFor(pair);
    const wider = { ...pair, from: read("-1") };
    expect(() => approximation.state({ ...asked, ...wider }, { ...proofFor(wider), none })).toThrow(
      MISFIT,
    );
  });
});
