// Methods that only an unusual problem reaches, each with a value from mathematics.
import { describe, expect, test } from "vitest";
import { call } from "../support/call.ts";
import { areEqual, operate, rowsOf, square } from "../support/matrices.ts";

const verify = (left: string, right: string, more = {}) =>
  call("am_verify_equal", { left, right, ...more });

describe("closed forms", () => {
  test.each([
    ["inverse_laplace(1/sqrt(s + 2), s, t)", "exp(-2*t)/sqrt(pi*t)"],
    ["inverse_laplace(3/s^(5/2), s, t)", "4*t^(3/2)/sqrt(pi)"],
    ["a*sin(x) + b*sin(x) + x^2*exp(x) + 2*x*exp(x) + exp(x)", "(a + b)*sin(x) + (x + 1)^2*exp(x)"],
  ])("%s", async (expression, expected) => {
    const { result, evidence } = await call("am_simplify", { expression });
    expect(evidence).toBe("proved");
    expect(await areEqual(result, expected)).toBe(true);
  });

  test.each([
    ["x^(a - 1)/(1 + x)^3", "gamma(a)*gamma(3 - a)/2"],
    ["ln(x)^2/(x^2 + x + 1)", "16*pi^3/(81*sqrt(3))"],
  ])("the Mellin transform behind %s", async (expression, expected) => {
    const range = { variable: "x", from: "0", to: "inf", assume: ["0 < a < 1"] };
    const { definite_value } = await call("am_integrate", { expression, ...range });
    expect((await verify(definite_value, expected, { assume: range.assume })).equal).toBe(true);
  });

  test.each([
    ["2*ln(x) - ln(x + 1) = 1", "(e + sqrt(e^2 + 4*e))/2"],
    ["c*ln(x) - c*ln(1 - x) = b", "1/(1 + exp(-b/c))"],
  ])("%s", async (equation, root) => {
    const { solutions } = await call("am_solve", { constraints: [equation], variable: "x" });
    expect(await areEqual(solutions, [root])).toBe(true);
  });

  test("Lambert's function at its branch point", async () => {
    const expression = "lambertw(x^2/(2*e) - 1/e)";
    const { result } = await call("am_series", { expression, variable: "x", degree: 4 });
    const expected = "-1 + x - x^2/3 + 11*x^3/72 - 43*x^4/540";
    expect((await verify(result, expected, { assume: ["x > 0"] })).equal).toBe(true);
  });

  test("products whose logarithms diverge", async () => {
    const evaluate = (expression: string) => call("am_evaluate", { expression });
    expect((await evaluate("product(1 + 1/sqrt(k), k, 1, inf)")).converges).toBe(false);
    expect((await evaluate("product(1 - 1/sqrt(k), k, 2, inf)")).result).toBe("0");
  });

  test("Pell's equation has (3, 2), (17, 12) and (99, 70)", async () => {
    const equations = ["x^2 - 2*y^2 = 1", "x in ZZ", "y in ZZ"];
    const { solutions } = await call("am_solve_system", { equations });
    const met: string[] = [];
    for (const row of solutions) {
      for (const k of ["(1)", "(2)", "(3)"]) {
        const at = (text: string) => text.replace(/ provided.*/, "").replaceAll("k", k);
        const values = row.map((text: string) => call("am_expand", { expression: at(text) }));
        met.push((await Promise.all(values)).map(({ result }) => result).join());
      }
    }
    expect(met).toEqual(expect.arrayContaining(["3,2", "17,12", "99,70", "-17,12", "17,-12"]));
  });
});

describe("identities", () => {
  const arrays = { declare: { A: "matrix", r: "vector", u: "vector", v: "vector" } };
  const written = { assume: ["A = [[1, 2], [3, 4]]", "u = [5, 6, 7]"] };

  test.each([
    ["exp(x) < exp(y)", "x < y", "y < x", {}],
    ["gamma(x)*gamma(x + 1/2)/gamma(2*x)", "2^(1 - 2*x)*sqrt(pi)", "4^(-x)*sqrt(pi)", {}],
    ["kron(A, B)*kron(C, D)", "kron(A*C, B*D)", "kron(C*A, B*D)", {}],
    ["kron(A, B)^(-1)", "kron(A^(-1), B^(-1))", "kron(B^(-1), A^(-1))", {}],
    ["sum([[k, 1], [0, k^2]], k, 1, 3)", "[[6, 3], [0, 14]]", "[[6, 1], [0, 14]]", {}],
    ["[[1, 2], [3, 4]]*[x, y] = [5, 6]", "x = -4 and y = 9/2", "x = -4 and y = 4", {}],
    ["dot(u, v)", "u_1*v_1 + u_2*v_2", "u_1*v_1 - u_2*v_2", arrays],
    ["diff(A(t)^2, t)", "A(t)*A'(t) + A'(t)*A(t)", "2*A(t)*diff(A(t), t)", arrays],
    ["diff(r(t)/t, t)", "diff(r(t), t)/t - r(t)/t^2", "0*r(t)", arrays],
    ["f''(1)", "-1", "1", { assume: ["f(x) = ln(x)"] }],
    ["∂_{xy} (x^2*y^3)", "6*x*y^2", "6*y^2", {}],
    ["(A^T)_{1,2}", "3", "2", written],
    ["A_{21}", "3", "2", written],
    ["A_11*A_22 - A_12*A_21", "det(A)", "trace(A)", written],
    ["A[2, 1]", "3", "2", written],
    ["u_1 + u_z", "12", "11", written],
  ])("%s is %s, and not %s", async (left, right, slip, more) => {
    expect(await verify(left, right, more)).toMatchObject({ equal: true, evidence: "proved" });
    expect((await verify(left, slip, more)).equal).toBe(false);
  });

  test.each([
    ["w_1", "10"],
    ["w_1*dot(u, u)", "1100"],
    ["P_1", "5"],
  ])("%s, which may be an entry, is not refuted", async (left, right) => {
    const assume = ["u = [5, 6, 7]", "w = 2*u", "P = (5, 6)"];
    expect((await verify(left, right, { assume })).equal).not.toBe(false);
  });

  test.each(["x*sqrt(x^2)", "sqrt(x^4)", "x*cbrt(x)"])(
    "the slope of %s at 0 is not said to be missing",
    async (f) => {
      expect((await verify("f'(0)", "0", { assume: [`f(x) = ${f}`] })).equal).not.toBe(false);
    },
  );

  test("a random process is not read as a product", async () => {
    const reply = await verify("E[X(t)]", "t*E[X(1)]", { declare: { X: "random" } });
    expect(reply.status).toBe("declined");
  });
});

describe("matrices", () => {
  test("a singular matrix has a principal root unless it is defective at 0", async () => {
    const { result } = await operate("power", "2, 2; 2, 2", { exponent: "1/2" });
    expect(result).toEqual(rowsOf("1, 1; 1, 1"));
    expect((await operate("power", "0, 1; 0, 0", { exponent: "1/2" })).status).toBe("declined");
  });

  test("the exponential of a large matrix of ones is I + (e^n - 1)/n times it", async () => {
    const { result } = await operate(
      "exponential",
      square(16, () => "1/4"),
    );
    expect(Number(result[0][1])).toBeCloseTo(Math.expm1(4) / 16, 9);
    expect(Number(result[3][3])).toBeCloseTo(1 + Math.expm1(4) / 16, 9);
  });

  test("a large symmetric matrix has the ratio of its extreme eigenvalues as its condition", async () => {
    const secondDifference = square(20, (i, j) => (i === j ? 2 : -Number(Math.abs(i - j) === 1)));
    const { result } = await operate("condition_number", secondDifference);
    expect(Number(result)).toBeCloseTo(1 / Math.tan(Math.PI / 42) ** 2, 6);
  });
});
