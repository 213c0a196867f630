import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { FUNCTION_NAMES, FUNCTIONS } from "../../src/expr/functions.ts";
import { addNode, callNode, num, sym } from "../../src/expr/tree.ts";
import { approximate } from "../../src/kernel/enclosure/approximate.ts";
import { printSympy } from "../../src/syntax/print-sympy.ts";
import { readTogether } from "../../src/syntax/read.ts";
import { hasSympy, PYTHON } from "../support/python.ts";

/** Runs each program, puts -3, -2, -1, ... for its symbols in order of name, and prints the value. */
const DRIVER = `
import contextlib, io, json, sys, sympy
for program in json.load(sys.stdin):
    scope = {}
    with contextlib.redirect_stdout(io.StringIO()):
        exec(program, scope)
    expr = scope["expr"].doit()
    assert not expr.atoms(sympy.Float), program
    symbols = sorted(expr.free_symbols, key=str)
    value = expr.subs({symbol: k - 3 for k, symbol in enumerate(symbols)})
    parts = sympy.N(value, 20).as_real_imag() if isinstance(value, sympy.Expr) else [bool(value), 0]
    print(json.dumps([float(part) for part in parts]))
`;

function expectValues(cases) {
  const input = JSON.stringify(cases.map(([expr]) => printSympy(expr)));
  const { stdout, stderr } = spawnSync(PYTHON, ["-c", DRIVER], { input, encoding: "utf8" });
  expect(stderr).toBe("");
  const values = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  cases.forEach(([expr, re, im = 0], k) => {
    expect(Math.hypot(values[k][0] - re, values[k][1] - im), printSympy(expr)).toBeLessThan(1e-9);
  });
}

const KNOWN = [
  ["1/3 + 2^-1 - 2/3/4", 2 / 3],
  ["-2^2 + (-2)^2 - (1 - 3) - -1/2", 2.5],
  ["2^3^2/(2*4)*x", -192],
  ["7", 7],
  ["lambda*x + lambda_ + sp + expr + print + E*I", 11],
  ["cbrt(9*x)", -3],
  ["round(x + 1/2)", -3],
  ["gcd(4*x, 3*y) + lcm(x, y)", 12],
  ["x mod 5", 2],
  ["derivative(x^3, x, 2)", -18],
  ["integral(t^2, t, 0, x) + integral(2*x, x)", 0],
  ["sum(k^2, k, 1, 4) + product(k, k, 1, 4)", 54],
  ["limit((1 + 1/n)^n, n, inf) + limit(sin(t)/t, t, 0)", Math.E + 1],
  ["rootof((t - 1)^2*(t - 2)*(t^2 + 1), t, 2)", 2],
  ["rootof((t^2 + 1)*(t^2 + 4)*(t - 5), t, 2)", 0, -2],
  ["piecewise(1 provided x > 0, 2 provided x > -5, 3)", 2],
  ["x in ZZ and (x < y xor x = y) and not (x != x implies false) iff false", 1],
  [`${"1".repeat(5000)} - ${"1".repeat(4999)}0`, 1],
];

describe.skipIf(!hasSympy)("under SymPy", { timeout: 120_000 }, () => {
  it("keeps our conventions", async () => {
    const { exprs } = await readTogether(KNOWN.map(([text]) => text));
    const strange = addNode([sym("a'); raise SystemExit #\n"), sym("a_"), sym("a'"), sym("ℵ")]);
    const long = addNode(Array(5000).fill(sym("x")));
    expectValues([
      ...KNOWN.map(([, ...value], k) => [exprs[k], ...value]),
      [strange, -6],
      [long, -15_000],
    ]);
  });

  it("agrees on every function, on and off its real domain", () => {
    const calls = FUNCTION_NAMES.filter((name) => !/^(gamma|beta)incinv$/.test(name)).flatMap(
      (name) =>
        [num(-5, 2), num(-1, 3), num(1, 3), num(3)].map((x) =>
          callNode(name, [
            ...[2, 3, 5].slice(0, FUNCTIONS[name].arity[0] - 1).map((k) => num(k)),
            x,
          ]),
        ),
    );
    const cases = calls.flatMap((expr) => {
      const { ball } = approximate(expr, 15);
      return ball ? [[expr, ball.re.toNumber(), ball.im.toNumber()]] : [];
    });
    expect(cases.length).toBeGreaterThan(2 * FUNCTION_NAMES.length);
    expectValues(cases);
  });
});

it("writes a program as a person would", async () => {
  const { exprs } = await readTogether(["lambda*x^2 - sqrt(x)/2"]);
  expect(printSympy(exprs[0])).toBe(`import sympy as sp

lambda_ = sp.Symbol('lambda', real=True)
x = sp.Symbol('x', real=True)

expr = lambda_*x**2 - sp.sqrt(x)/2
print(expr)
`);
});
