// What the procedures are offered from outside is made false. That may cost an answer, and must not
// give a wrong one.
import { expect, it, onTestFinished, vi } from "vitest";
import { ONE, ZERO } from "../../src/expr/tree.ts";
import { decideIdenticallyZero } from "../../src/procedures/equality/index.ts";
import { isImpossible } from "../../src/procedures/solutions/index.ts";
import { parseText as parse } from "../../src/syntax/parse.ts";
import { call } from "../support/call.ts";

const lies = vi.hoisted(() => new Map<string, (...args) => unknown>());
const lying = vi.hoisted(() => async (load) => {
  const real = await load();
  const under =
    (name: string) =>
    (...args) =>
      lies.has(name) ? lies.get(name)?.(real[name], ...args) : real[name](...args);
  return Object.fromEntries(Object.keys(real).map((name) => [name, under(name)]));
});

vi.mock("../../src/numeric/samples/points.ts", lying);
vi.mock("../../src/proposers/logarithms.ts", lying);
vi.mock("../../src/proposers/numbers.ts", lying);
vi.mock("../../src/proposers/parts.ts", lying);
vi.mock("../../src/proposers/pivots.ts", lying);

/** For the rest of the test, which fails if the lie is never told. */
function lie(names: string[], how: (...args) => unknown): void {
  const told = vi.fn(how);
  for (const name of names) lies.set(name, told);
  onTestFinished(() => {
    lies.clear();
    expect(told).toHaveBeenCalled();
  });
}

const SAMPLERS = ["simplePoints", "genericPoints", "searchingPoints"];
const unbounded = (real, space, ...rest) => real({ ...space, given: [] }, ...rest);

it.each([
  { left: "abs(x)", right: "x", assume: ["x > 0"] },
  { left: "sin(x)", right: "x", assume: ["0 < x < 1/100"], tolerance: 0.01 },
  { left: "sum(sqrt(k), k, 1, n)", right: "1", assume: ["1/2 < n < 3/2"] },
])("a sample outside the assumptions does not tell $left from $right", async (question) => {
  lie(SAMPLERS, unbounded);
  expect((await call("am_verify_equal", question)).equal).not.toBe(false);
});

it("a sample outside the assumptions shows no coefficient to be other than zero", () => {
  lie(SAMPLERS, unbounded);
  expect(decideIdenticallyZero(parse("abs(x) + x"), [parse("x < 0")])).toBe(true);
});

it("numbers that break an assumption are no instance", async () => {
  lie(["solved"], (_, __, names) => new Map(names.map((name) => [name, ONE])));
  const question = { left: "f(1)", right: "0", assume: ["f(1)^2 + exp(f(1)) - f(1) = 1"] };
  expect((await call("am_verify_equal", question)).equal).not.toBe(false);
});

it("a length that breaks an assumption is no instance", async () => {
  lie(["admitted"], (real, names) => real(names, []));
  const question = {
    left: "floor(1/n)*sum(x_i, i, 1, n) + sin(pi*n!/2)",
    right: "0",
    assume: ["n >= 2"],
  };
  expect((await call("am_verify_equal", question)).equal).not.toBe(false);
});

it("a wrong guess at integration by parts proves nothing", async () => {
  lie(["byParts"], () => parse("t"));
  const question = { left: "integral(f'(t), t, 0, 1)", right: "1" };
  expect((await call("am_verify_equal", question)).equal).not.toBe(true);
});

it("an inequality is not solved as an equation", () => {
  lie(["choosePivots"], () => [{ place: 0, variable: "x", isLinear: true }]);
  const statements = ["x >= y", "x > y + z^2"].map((text) => parse(text));
  expect(isImpossible(statements, "real")).toBe(false);
});

it("a wrong sum of logarithms is not taken for a root", async () => {
  lie(["joinLogarithms"], (_, node) => (node.kind === "add" ? ZERO : undefined));
  const reply = await call("am_solve", { constraints: ["x = ln(2) + ln(5)"], domain: "real" });
  expect(Number(reply.approximate[0])).toBeCloseTo(Math.log(10), 12);
});
