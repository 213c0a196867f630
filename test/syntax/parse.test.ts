import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/base/limits.ts";
import { freeVariables } from "../../src/expr/traverse.ts";
import { E, MINUS_INFINITY, MINUS_ONE, mulNode, num, powNode, sym } from "../../src/expr/tree.ts";
import { parseText } from "../../src/syntax/parse.ts";
import { toText } from "../../src/syntax/print-text.ts";
import { readName, readTogether } from "../../src/syntax/read.ts";

describe("plain text", () => {
  test.each([
    ["-x^2", "-x^2"],
    ["2^3^2", "2^(3^2)"],
    ["2^-x*8", "2^(-x)*8"],
    ["a/b/c", "a/(b*c)"],
    ["a - (b - c)", "a - (b - c)"],
    ["2*3!", "2*factorial(3)"],
    ["n!==6", "factorial(n) = 6"],
    ["-7 mod 3", "mod(-7, 3)"],
    ["a - 7 % 3", "a - mod(7, 3)"],
    ["7 // 2", "floor(7/2)"],
    ["0.25 + 1e-3 + 2e", "1/4 + 1/1000 + 2*e"],
    ["1/0", "1/0"],
    ["2x(x + 1)", "2*x*(x + 1)"],
    ["||x||y||", "abs(abs(x)*abs(y))"],
    ["|2|x|-1|", "abs(2*abs(x) - 1)"],
    ["|x|y|z|", "abs(x)*y*abs(z)"],
    ["ln|x| y", "ln(abs(x))*y"],
    ["arc sin x", "arcsin(x)"],
    ["sin 2x cos x", "sin(2*x)*cos(x)"],
    ["sin²θ + sin⁻¹ x + cos^n(x)", "sin(theta)^2 + arcsin(x) + cos(x)^n"],
    ["log_2(8) + log(x, b)", "ln(8)/ln(2) + ln(x)/ln(b)"],
    ["2πr² − √2x₁ + ½", "2*pi*r^2 - sqrt(2)*x_1 + 1/2"],
    ["sin 30°", "sin(30*pi/180)"],
    ["γ(x - t) + Γ(x) + gamma", "gamma*(x - t) + gamma(x) + gamma"],
    ["np.exp(x) + math.pi*Abs(x)**2", "exp(x) + pi*abs(x)^2"],
    ["x'' + y′", "x'' + y'"],
    ["d/dx x^2 + 1", "derivative(x^2, x) + 1"],
    ["diff(x^y, x, 2, y)", "derivative(derivative(x^y, x, 2), y)"],
    ["Sum(k, (k, 1, n))", "sum(k, k, 1, n)"],
    ["limit(1/x, x, 0, dir='-')", "limit(1/x, x, 0, left)"],
    ["Piecewise((x, x > 0), (0, True))", "piecewise(x provided x > 0, 0)"],
    ["x if x > 0 else 0", "piecewise(x provided x > 0, 0)"],
    ["x = 1 ± 2", "x = 1 + 2 or x = 1 - 2"],
    ["x = -±y/2", "x = -y/2 or x = -(-y)/2"],
    ["x != ±2", "x != 2 and x != -2"],
    ["x = ±1 and y = ∓1", "(x = 1 and y = -1) or (x = -1 and y = 1)"],
    ["x in (0, 1] or x ∉ ℤ", "0 < x <= 1 or not (x in ZZ)"],
    ["p -> q -> r", "p implies (q implies r)"],
    ["~p & q | r", "(not p and q) or r"],
  ])("%s is %s", (text, printed) => {
    expect(toText(parseText(text))).toBe(printed);
  });

  test("trees are raw", () => {
    const x = sym("x");
    expect(parseText("x/x")).toEqual(mulNode([x, powNode(x, MINUS_ONE)]));
    expect(parseText("-1/2")).toEqual(num(-1, 2));
    expect(parseText("-oo")).toEqual(MINUS_INFINITY);
  });

  test("a declared or bound name is no constant", () => {
    expect(parseText("exp(e)", { declared: ["e"] })).toEqual(powNode(E, sym("e")));
    expect(parseText("sum(i, i, 1, 3)").args[0]).toEqual(sym("i"));
    expect(freeVariables(parseText("e + i + __proto__ + E"))).toEqual(["E", "__proto__"]);
  });
});

describe("refusals", () => {
  test.each([
    ["", /empty/],
    ["1,000", /separator inside a number at position 2/],
    ["3,14", /comma inside a number at position 2.*write 1500 or 1\.5/],
    ["1 000", /space between two numbers/],
    ["max(1,000)", /separator/],
    ["1.2.3", /second point/],
    ["2*(x + 1", /"\(" is not closed at position 3/],
    ["(x]", /not closed/],
    ["x + 1)", /closes nothing at position 6/],
    ["x^2 +", /nothing follows "\+"/],
    ["x # y", /unexpected "#" at position 3/],
    ["sin", /sin is a function/],
    ["sqrt(1, 2)", /takes 1 argument, not 2/],
    ["ln^-1(x)", /ambiguous/],
    ["5!!", /double factorial/],
    ["1 ± 2", /outside a statement/],
    ["x = 1 or 2", /a number where a statement/],
    ["(x > 0) + 1", /a statement where a number/],
    ["sum(k, 1, 2, 3)", /write sum\(f, k, from, to\)/],
    ["derivative(f, x, n)", /whole number/],
    ["1e99999999999", /size limit/],
    ["NaN", /no number/],
  ])("%s", (text, message) => {
    expect(() => parseText(text)).toThrow(message);
  });

  test("strict wants every product written", () => {
    expect(() => parseText("2x", { strict: true })).toThrow(/write the \*/);
    expect(toText(parseText("2*sin(x)", { strict: true }))).toBe("2*sin(x)");
  });

  test("the error says which text is at fault", () => {
    expect(() => readTogether(["x", "y +"])).toThrow(expect.objectContaining({ index: 1 }));
  });
});

describe("limits", () => {
  test.each(["(", "-", "x^", "sin ", "sin(", "not ", "√", "x mod ", "p iff ", "d/dx "])(
    "endless %s",
    (step) => {
      expect(() => parseText(`${step.repeat(5000)}x`)).toThrow(/levels of nesting/);
    },
  );

  test("the deepest and the longest that are allowed", () => {
    const depth = LIMITS.expressionDepth;
    expect(parseText(`${"sin(".repeat(depth)}x${")".repeat(depth)}`).kind).toBe("call");
    expect(parseText(`${"x+".repeat(49_999)}x`).args).toHaveLength(50_000);
    expect(() => parseText("x".repeat(LIMITS.expressionLength + 1))).toThrow(/past the limit/);
  });

  test("nested chains cannot double without end", () => {
    const text = `${"(1 provided 0 < ".repeat(60)}x${" < 2)".repeat(60)}`;
    expect(() => parseText(text)).toThrow(/too large/);
  });
});

describe("names", () => {
  test.each([
    ["θ", "theta"],
    ["\\theta", "theta"],
    ["x_{1}", "x_1"],
    ["$v_{\\text{max}}$", "v_max"],
    ["y'", "y'"],
  ])("%s is %s", (text, name) => {
    expect(readName(text)).toBe(name);
  });

  test.each(["", "2", "x + y", "x y", "and", "true", "\\frac"])("%j is none", (text) => {
    expect(() => readName(text)).toThrow(/not the name/);
  });
});
