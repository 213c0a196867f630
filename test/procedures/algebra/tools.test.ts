import { describe, expect, it } from "vitest";
import { call } from "../../support/call.ts";

const tex = String.raw;
const declare = { A: "matrix", B: "matrix", C: "matrix", u: "vector" };
const verify = (left: string, right: string, assume: string[] = []) =>
  call("am_verify_equal", { left, right, assume, declare });

describe("identities", () => {
  it.each([
    [tex`(A + U C V)^{-1}`, tex`A^{-1} - A^{-1} U (C^{-1} + V A^{-1} U)^{-1} V A^{-1}`],
    [tex`(A + u v^\top)^{-1}`, tex`A^{-1} - \frac{A^{-1} u v^\top A^{-1}}{1 + v^\top A^{-1} u}`],
    [tex`\det(A + u v^\top)`, tex`(1 + v^\top A^{-1} u) \det(A)`],
    [tex`\det(I + A B)`, tex`\det(I + B A)`],
    [tex`\det(k A)`, tex`k^n \det(A)`],
    [tex`\nabla_w \|Xw - y\|^2`, tex`2 X^\top (Xw - y)`],
    [tex`\frac{\partial}{\partial A} \log\det A`, tex`(A^{-1})^\top`],
    [tex`\|x - y\|^2`, tex`\sum_{i=1}^n (x_i - y_i)^2`],
    [tex`\nabla(1/r)`, tex`-\mathbf{r}/r^3`],
    [tex`[\hat{x}, \hat{p}^2]`, tex`2 i \hbar \hat{p}`],
    ["exp([[0, -t], [t, 0]])", "[[cos(t), -sin(t)], [sin(t), cos(t)]]"],
    [tex`X^\top X w = X^\top y`, tex`w = (X^\top X)^{-1} X^\top y`],
    [tex`\{(3, 4), (4, 3)\}`, "x + y = 7 and x*y = 12"],
    [tex`\{i, -i\}`, "x^2 + 1 = 0"],
    [tex`S \cap (S \cup R)`, "S"],
    ["A^(n - 2)*A", "A^(n - 1)"],
    ["adjoint(c*u)*[1, 0, 0]", "c*adjoint(u)*[1, 0, 0]"],
  ])("proves %s against %s", async (left, right) => {
    expect(await verify(left, right)).toMatchObject({ equal: true, evidence: "proved" });
  });

  it.each([
    [tex`X (X^\top X)^{-1} X^\top`, "I"],
    [tex`x^\top A`, tex`A^\top x`],
    [tex`\det(-A)`, tex`\det(A)`],
    [tex`\|c x\|`, tex`c \|x\|`],
    [tex`A^\dagger`, tex`A^\top`],
    ["exp(A + B)", "exp(A)*exp(B)"],
    ["A*B = A*C", "B = C"],
    ["[0, 1)", "(0, 1]"],
    [tex`S \cap R`, "S"],
    ["adjoint(u)*[1, 0, 0]", "u^T*[1, 0, 0]"],
  ])("refutes %s against %s", async (left, right) => {
    expect(await verify(left, right)).toMatchObject({ equal: false, evidence: "proved" });
  });

  it("does not take A^(n - 1) to show that A has an inverse", async () => {
    expect((await verify("A^(n - 1)*B", "0", ["A^3*B = 0"])).equal).toBe(false);
  });

  it("does not take two sums with different ends both to be over all entries", async () => {
    const sums = "sum(u_i^2, i, 1, k) + sum(u_i^2, i, 1, n)";
    expect((await verify(sums, "2*u^T*u")).equal).not.toBe(true);
  });

  it("does not simplify as if complex entries were real", async () => {
    const expression = "adjoint(u)*[1, 0] - u^T*[1, 0]";
    expect((await call("am_simplify", { expression, declare })).status).toBe("declined");
  });

  it("keeps the domain of a statement", async () => {
    const { conditions } = await verify("tr(sqrt(c)*sqrt(c)*A) = 1", "c*tr(A) = 1");
    expect(conditions).toEqual(["c >= 0"]);
  });

  it("says that factors must be square", async () => {
    const { equal, note } = await verify("det(A*B)", "det(A)*det(B)");
    expect([equal, note]).toEqual([true, "It holds where A and B are square."]);
  });

  it("does not take orthonormal columns for orthonormal rows", async () => {
    const given = [tex`A^\top A = I`];
    expect((await verify(tex`\|A x\|`, tex`\|x\|`, given)).equal).toBe(true);
    expect((await verify(tex`A A^\top`, "I", given)).equal).not.toBe(true);
    expect((await verify(tex`A A^\top`, "I", [...given, "tr(A) in RR"])).equal).toBe(true);
  });

  it("gives a counterexample that meets the assumptions", async () => {
    const reply = await verify("(A + B)^2", "A^2 + B^2", ["A*B = B*A"]);
    const { A, B } = (reply.counterexample as { at: Record<string, string> }).at;
    expect((await verify(`${A}*${B}`, `${B}*${A}`)).equal).toBe(true);
    expect((await verify(`(${A} + ${B})^2`, `${A}^2 + ${B}^2`)).equal).toBe(false);
  });

  it("does not refute work in spherical coordinates", async () => {
    expect((await verify("laplacian(r^2*cos(theta))", "4*cos(theta)")).status).toBe("declined");
  });

  it("proves nothing of an inverse that never exists", async () => {
    expect((await verify(tex`(u v^\top)^{-1} u v^\top`, "I")).equal).not.toBe(true);
  });
});

describe("other tools", () => {
  it.each([
    ["am_evaluate", { expression: "[[1, 2], [3, 4]]^-1" }, { result: "[[-2, 1], [3/2, -1/2]]" }],
    ["am_evaluate", { expression: "[[1, 2], [2, 4]]^-1" }, { status: "solved", defined: false }],
    ["am_evaluate", { expression: tex`[0, 3] \cap (1, 5)` }, { result: "(1, 3]" }],
    ["am_evaluate", { expression: tex`\{1, 4\} \subseteq [0, 3]` }, { result: "false" }],
    [
      "am_evaluate",
      { expression: "grad(x^2*y + z)", substitutions: { x: "1", y: "2", z: "3" } },
      { result: "[4, 1, 1]" },
    ],
    [
      "am_simplify",
      { expression: tex`(AB)^\top (A^\top)^{-1}` },
      { result: "B^T", conditions: ["det(A^T) != 0"] },
    ],
    ["am_expand", { expression: "(A + B)^2", declare }, { result: "A^2 + A*B + B*A + B^2" }],
    [
      "am_differentiate",
      { expression: tex`\|Xw - y\|^2`, variable: "w" },
      { result: "2*X^T*X*w - 2*X^T*y" },
    ],
    ["am_solve", { constraints: ["det([[2, 1], [1, 2]] - t*I) = 0"] }, { solutions: ["1", "3"] }],
    [
      "am_solve",
      {
        constraints: ["A*x = b"],
        variable: "x",
        declare: { A: "matrix", x: "vector", b: "vector" },
      },
      { solutions: ["A^(-1)*b"], conditions: ["det(A) != 0"] },
    ],
    [
      "am_solve_system",
      { equations: ["[[1, 2], [3, 4]] @ [x, y] = [5, 6]"] },
      { solutions: [["-4", "9/2"]] },
    ],
  ])("%s %j", async (tool, args, reply) => {
    expect(await call(tool, args)).toMatchObject(reply);
  });

  it("names the shapes that do not fit", async () => {
    const { status, error } = await call("am_evaluate", { expression: "[1, 2] + [1, 2, 3]" });
    expect([status, error]).toEqual(["failed", expect.stringMatching(/2×1.*3×1/)]);
  });
});
