import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { holdsAsync } from "../../kernel/poly/random.ts";
import { call } from "../../support/call.ts";

/** Equations are parted by semicolons, and a row's entries come back parted by commas. */
async function solve(equations, options = {}) {
  const reply = await call("am_solve_system", { equations: equations.split(";"), ...options });
  return { ...reply, rows: reply.solutions?.map((row) => row.join(", ")) };
}

const [REAL, IN_XY] = [{ domain: "real" }, { variables: ["x", "y"] }];

test.each([
  ["x + y - 3; x - 2*y - 1", { variables: ["y", "x"] }, ["2/3, 7/3"]],
  ["x + y = 1; 2*x + 2*y = 3", {}, []],
  ["x + y = 2; x - y = 0; x + 2*y = 3", {}, ["1, 1"]],
  ["x + y + z = 3; x + y - z = 1", {}, ["2 - y, y, 1"]],
  ["(1 + i)*x + y = 2; x - i*y = 1", {}, ["2 - i, -1 - i"]],
  ["(sin(t)^2 + cos(t)^2)*x + y = 1; x + y = 2", IN_XY, []],
  ["(sqrt(2) + sqrt(3) - sqrt(5 + 2*sqrt(6)))*x = 1; y = 0", {}, []],
  ["x = a; x = 2*a + 1; x = 3", { variables: ["x"] }, []],
  ["x^2 + y^2 = 1; y = x^2 - 1", {}, ["-1, 0", "0, -1", "1, 0"]],
  ["x^2 - y^2 = 3; x*y = 2", {}, ["-2, -1", "2, 1", "-i, 2*i", "i, -2*i"]],
  ["x^2 - y^2 = 3; x*y = 2", REAL, ["-2, -1", "2, 1"]],
  ["x^2 = 0; y^3 = 0; x*y = 0", {}, ["0, 0"]],
  ["1/x + 1/y = 5; 1/x - 1/y = 1", {}, ["1/3, 1/2"]],
  ["(x^2 - 1)/(x - 1) = y; y = 2", {}, []],
  ["x^2 + y^2 = 3; y = sqrt(2)*x", {}, ["-1, -sqrt(2)", "1, sqrt(2)"]],
  ["sqrt(x) + y = 7; x + sqrt(y) = 11", {}, ["9, 4"]],
  ["abs(x) + abs(y) = 3; x - y = 1", {}, ["-1, -2", "2, 1"]],
  ["x^2 + y^2 = 25; x + y = 7; x > 3", {}, ["4, 3"]],
  ["(x - 1)^2 + (y - 2)^2 = 0", REAL, ["1, 2"]],
  ["x^2 + y^2 + 1 = 0", REAL, []],
  ["exp(x) = y; y^2 = 4", {}, ["ln(2), 2"]],
  ["e^x + e^y = 5; e^(x + y) = 6", {}, ["ln(2), ln(3)", "ln(3), ln(2)"]],
  ["2^x*3^y = 12; 2^y*3^x = 18", {}, ["2, 1"]],
  ["ln(x) + ln(y) = ln(6); x - y = 1", {}, ["3, 2"]],
  ["r*cos(t) = 1; r*sin(t) = 1; r > 0; 0 <= t < 2*pi", {}, ["sqrt(2), pi/4"]],
  ["x*sin(y) = 0; x + y = 1", {}, ["0, 1", "1 - pi*k, pi*k"]],
  ["sin(x) = 1/2; y = 2*x; 0 < y < 7", {}, ["pi/6, pi/3", "5*pi/6, 5*pi/3"]],
  ["e^x + y^2 = -1; x = y", {}, []],
  ["x*y = 0", {}, ["0, y", "x, 0"]],
  ["x^2 = y^2; x^3 = y^3", {}, ["y, y"]],
  ["x/y = x; x*(y - 1) = 0", {}, ["0, y provided y != 0", "x, 1"]],
])("%s %j", async (equations, options, rows) => {
  const reply = await solve(equations, options);
  expect(reply).toMatchObject({ status: "solved", evidence: "proved", complete: true, rows });
  expect(reply.conditions).toBeUndefined();
});

test.each([
  ["a*x + y = 1; x + y = 2", IN_XY, ["a != 1"]],
  ["x + y = a; x + y = 1", IN_XY, ["a = 1"]],
  ["(x + y)/(x - y) = 2", {}, ["y != 0"]],
  ["x^2 = a; y = x", { ...IN_XY, ...REAL }, ["a >= 0"]],
  ["sqrt(x) + y = a; y = 1", IN_XY, ["a - 1 >= 0"]],
  ["x^2 = a; x = 1", { variables: ["x"] }, ["a != 1"]],
])("%s %j needs %j", async (equations, options, conditions) => {
  expect((await solve(equations, options)).conditions).toEqual(conditions);
});

test("Katsura-3 has 8 solutions, of which 6 are real", async () => {
  const system =
    "a + 2*b + 2*c + 2*d = 1; a^2 + 2*b^2 + 2*c^2 + 2*d^2 = a; 2*a*b + 2*b*c + 2*c*d = b; b^2 + 2*a*c + 2*b*d = c";
  expect((await solve(system)).rows).toHaveLength(8);
  const { approximate } = await solve(system, REAL);
  expect(approximate).toHaveLength(6);
  for (const [a, b, c, d] of approximate.map((row) => row.map(Number))) {
    expect(b * b + 2 * a * c + 2 * b * d).toBeCloseTo(c, 13);
  }
});

test("a system built from known points gives those and no others", async () => {
  const roots = fc.array(fc.integer({ min: -4, max: 4 }), { minLength: 1, maxLength: 3 });
  await holdsAsync(15, roots, roots, async (us, vs) => {
    const f = us.map((u) => `(x + 2*y - (${u}))`).join("*");
    const g = vs.map((v) => `(x + 3*y - (${v}))`).join("*");
    const { rows } = await solve(`${f} + x*${g} = 0; ${g} = 0`);
    const expected = us.flatMap((u) => vs.map((v) => `${3 * u - 2 * v}, ${v - u}`));
    expect(rows.sort()).toEqual([...new Set(expected)].sort());
  });
});

describe("with no closed form", () => {
  test("both solutions are found, and the rest of the plane is ruled out", async () => {
    const reply = await solve("x^2 + y^2 = 4; exp(x) + y = 1");
    expect(reply).toMatchObject({ evidence: "bounded", complete: true });
    expect(reply.rows).toEqual([
      "-1.81626406882515, 0.837367799891248",
      "1.00416873847466, -1.72963728702587",
    ]);
  });

  test("a rational solution is given exactly", async () => {
    expect(
      (await solve("sin(x - 2) + x*y^3 = 54; x^3 + sin(y - 3) + y = 11; 1 < x < 3; 2 < y < 4"))
        .rows,
    ).toEqual(["2, 3"]);
  });

  test("endless solutions are not called complete until bounds leave few", async () => {
    const system = "sin(3*x) + sin(x*y)/9 = 0; sin(3*y) + cos(x + y)/9 = 0";
    expect((await solve(system)).complete).toBe(false);
    expect((await solve(`${system}; 1/2 < x < 3/2; 1/2 < y < 3/2`)).complete).toBe(true);
  });
});

describe("what cannot be answered", () => {
  test.each([
    ["x > 1; y > 1", {}, /no equation/],
    ["1 = 2", {}, /no variable/],
    ["x = 1", { variables: ["x", "x"] }, /twice/],
  ])("%s fails", async (equations, options, error) => {
    expect(await solve(equations, options)).toMatchObject({
      status: "failed",
      error: expect.stringMatching(error),
    });
  });

  test.each([
    ["x^5 + y = a; y = x", IN_XY],
    ["x + i*y = 1", REAL],
  ])("%s is declined", async (equations, options) => {
    expect((await solve(equations, options)).status).toBe("declined");
  });
});

test("a gradient is zero only where the function has a value", async () => {
  const f = "ln(x) - x^2/2 + y^2";
  const { rows, complete } = await solve(`derivative(${f}, x) = 0; derivative(${f}, y) = 0`);
  expect([rows, complete]).toEqual([["1, 0"], true]);
});

test.each([
  ["3*x + 5*y = 22; x in ZZ; y in ZZ; x > 0; y > 0", ["4, 2"]],
  ["x*y = 4; x in ZZ; y in ZZ; x > 0", ["1, 4", "2, 2", "4, 1"]],
  ["x^2 = y^3 - y^2; y < 1", ["0, 0"]],
])("the family of %s has few members", async (equations, rows) => {
  expect(await solve(equations)).toMatchObject({ rows, complete: true });
});

test("absolute values may leave a segment", async () => {
  const { rows, conditions, complete } = await solve("abs(x) + abs(y) = 1; x + y = 1");
  expect([rows, conditions, complete]).toEqual([["1 - y, y"], ["0 <= y <= 1"], true]);
});

test.each([
  ["x + y = 1; x/y != 0", ["y != 0", "y != 1"]],
  ["x + y = 1; y/y > 0", ["y != 0"]],
  ["x = y; 0*ln(x) < 1", ["y > 0"]],
  ["y = x; im(x) != 0", ["im(y) != 0"]],
])("a constraint keeps its domain, and its complex points: %s", async (equations, conditions) => {
  const reply = await solve(equations);
  expect(reply.rows).toHaveLength(1);
  expect(reply.conditions).toEqual(conditions);
});

test("a pivot that divides zero hides no solution", async () => {
  const equations = "max(a, 0)*x + z = 1; min(a, 0)*y = 1; min(a, 0)*x = 1";
  const { solutions } = await solve(equations, { variables: ["x", "y", "z"] });
  expect(solutions[0].slice(0, 2)).toEqual(["1/min(a, 0)", "1/min(a, 0)"]);
});

test("a constant that is nearly 1 is not taken for 1", async () => {
  expect((await solve("x = 1; erf(100) = 1")).rows ?? []).toEqual([]);
});

test("a tiny coordinate is not printed as 0", async () => {
  // y is 10^-100·exp(-x), with x at the fixed point of the cosine.
  const { solutions } = await solve("x = cos(x) + y; y*exp(x) = 10^-100; 0 < x < 1; -1 < y < 1");
  expect(Number(solutions[0][1]) * 1e100).toBeCloseTo(Math.exp(-0.7390851332151607), 12);
});
