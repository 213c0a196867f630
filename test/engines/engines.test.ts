import { afterEach, describe, expect, test, vi } from "vitest";
import { DEFECTS } from "../../selftest/defects.ts";
import { attempt, startBudget } from "../../src/base/deadline.ts";
import { interruptible } from "../../src/engines/interrupt.ts";
import { fromMathJson, toMathJson } from "../../src/engines/math-json.ts";
import { NotReady } from "../../src/engines/propose.ts";
import { engineProposer, rubiProposer } from "../../src/engines/proposers.ts";
import { canonical } from "../../src/expr/canonical.ts";
import { parseText } from "../../src/syntax/parse.ts";
import { toText } from "../../src/syntax/print-text.ts";

const tidy = (text) => toText(canonical(parseText(text)));

async function ask(engine, operation, text, variable) {
  const task = { operation, expr: parseText(text), ...(variable && { variable }) };
  const candidates = await engineProposer(engine, task).propose(2000);
  return (attempt(20_000, () => [...candidates]) ?? []).map(toText);
}

afterEach(() => startBudget(Number.POSITIVE_INFINITY));

describe.each(["compute-engine", "nerdamer", "Algebrite"])("%s", { timeout: 30_000 }, (engine) => {
  test("integrates, whatever the variables are called", async () => {
    expect(await ask(engine, "integrate", "N*cos(__proto__)", "__proto__")).toEqual([
      tidy("N*sin(__proto__)"),
    ]);
  });

  test("factors, simplifies and solves", async () => {
    expect(await ask(engine, "factor", "D^2 - 1")).toEqual([tidy("(D - 1)*(D + 1)")]);
    expect(await ask(engine, "simplify", "sin(x)^2 + cos(x)^2")).toEqual(["1"]);
    expect((await ask(engine, "solve", "x^2 - 5*x + 6", "x")).sort()).toEqual(["2", "3"]);
  });

  test("gives no candidate for what it leaves undone", async () => {
    expect(await ask(engine, "integrate", "x^x", "x")).toEqual([]);
  });

  test("neither prints nor patches Math", async () => {
    const log = vi.spyOn(console, "log");
    const before = Object.getOwnPropertyNames(Math);
    await ask(engine, "integrate", "1/ln(x)", "x");
    expect(Object.getOwnPropertyNames(Math)).toEqual(before);
    expect(log).not.toHaveBeenCalled();
  });
});

test.each(DEFECTS)("$engine still $description", { timeout: 30_000 }, async (defect) => {
  expect(await defect.reproduces()).toBe(true);
});

test("code that never returns is stopped, and its state let go", () => {
  const discard = vi.fn();
  const hang = () => {
    for (;;);
  };
  expect(() => interruptible(20, hang, discard)).toThrow("was stopped");
  expect(discard).toHaveBeenCalledOnce();
});

test("MathJSON keeps a tree, and refuses a float", () => {
  const expr = canonical(parseText("10^30*arcsinh(x)/7 + sqrt(pi)*Ei(i*x) + e^x"));
  expect(toText(fromMathJson(toMathJson(expr)))).toBe(toText(expr));
  expect(() => fromMathJson(["Multiply", 0.12, "x"])).toThrow("not exact");
  expect(() => fromMathJson({ num: "0.922548287592941666231" })).toThrow("not exact");
});

test("the Rubi rules see no user's name, and say when they are loading", async () => {
  const ask = vi.fn(async () => ({ kind: "answered", response: [["Sin", "qa"], "made_up"] }));
  const candidates = await rubiProposer(parseText("cos(N)"), "N", { ask }).propose(100);
  expect(ask.mock.calls[0][1]).toEqual({ integrand: ["Cos", "qa"], variable: "qa" });
  expect(candidates.map(toText)).toEqual(["sin(N)"]);

  const loading = { ask: async () => ({ kind: "starting" }) };
  await expect(rubiProposer(parseText("x"), "x", loading).propose(100)).rejects.toThrow(NotReady);
});
