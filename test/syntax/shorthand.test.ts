import { expect, test } from "vitest";
import { call } from "../support/call.ts";

const evaluated = (expression, substitutions = { x: "2", y: "3", t: "1", A: "5" }) =>
  call("am_evaluate", { expression, substitutions });

test.each([
  ["sinx", Math.sin(2)],
  ["cos2x", Math.cos(4)],
  ["2sinxcosx", Math.sin(4)],
  ["1/xlnx", 1 / (2 * Math.LN2)],
  ["xcos(x)", 2 * Math.cos(2)],
  ["Asin(t)", 5 * Math.sin(1)],
  ["lnA + xln2", Math.log(20)],
  ["cos(pix)", 1],
  ["tan-1(t)", Math.PI / 4],
  ["sin-1t", Math.PI / 2],
  ["sin30°", 0.5],
  ["xe^x", 2 * Math.exp(2)],
  ["Ae^(-3t)", 5 * Math.exp(-3)],
  ["x^2 - 2xy + y^2", 1],
])("%s has one ordinary reading", async (expression, value) => {
  const { status, approximate } = await evaluated(expression);
  expect([status, Number(approximate)]).toEqual(["solved", expect.closeTo(value, 10)]);
});

test.each([
  ["sinx^2", [Math.sin(2) ** 2, Math.sin(4)]],
  ["e^3x", [2 * Math.exp(3), Math.exp(6)]],
  ["3^2x", [18, 81]],
  ["log2x", [1, Math.log(4)]],
  ["x^1/2", [1, Math.SQRT2]],
])("%s has two", async (expression, values) => {
  const { status, readings } = await evaluated(expression);
  expect(status).toBe("suspect");
  expect(readings.map(({ approximate }) => Number(approximate))).toEqual(
    values.map((value) => expect.closeTo(value, 10)),
  );
});

test("a name that the call gives a value stays a name", async () => {
  const reply = await evaluated("sinx + Re^(n) + cost", { sinx: "1", Re: "2", n: "3", cost: "4" });
  expect(reply.result).toBe("13");
});

test("a numbered name is no call", async () => {
  const { result } = await call("am_simplify", { expression: "sec1 + sec1" });
  expect(result).toBe("2*sec1");
});

test("x2 may be a square beside x, but not beside x1", async () => {
  const slopeOf = (expression) => call("am_differentiate", { expression, variable: "x" });
  expect((await slopeOf("x2 + 3x")).readings.map(({ result }) => result)).toEqual(["3", "2*x + 3"]);
  expect((await slopeOf("x1 + x2 + 3x")).result).toBe("3");
});

test("a word that holds the variable may be a product", async () => {
  const { readings } = await call("am_differentiate", { expression: "pq - q^2", variable: "q" });
  expect(readings.map(({ result }) => result)).toEqual(["-2*q", "p - 2*q"]);
});

test("a system is solved with its products, and with e only if that is an unknown", async () => {
  const solved = (equations, variables?) => call("am_solve_system", { equations, variables });
  expect((await solved(["x + y = 4", "xy = 4"])).solutions).toEqual([["2", "2"]]);
  expect((await solved(["d + e = 10", "d - e = 2"])).error).toMatch(/e may be the constant/);
  expect((await solved(["d + e = 10", "d - e = 2"], ["d", "e"])).solutions).toEqual([["6", "4"]]);
});

test("an integrand may end in its differential", async () => {
  const reply = await call("am_integrate", { expression: "x^2 dx", from: "0", to: "3" });
  expect(reply.definite_value).toBe("9");
});
