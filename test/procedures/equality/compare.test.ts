import { describe, expect, test } from "vitest";
import { compareExpressions, requireSomePoint } from "../../../src/procedures/equality/compare.ts";
import { parseText } from "../../../src/syntax/parse.ts";
import { toText } from "../../../src/syntax/print-text.ts";

// Each row is the left side, the right side, and any assumptions.
const IDENTITIES = [
  ["(a+b)^3", "a^3+3a^2*b+3a*b^2+b^3"],
  ["(x^2-1)/(x-1)", "x+1"],
  ["sin(2x)", "2sin(x)cos(x)"],
  ["cos(x+y)", "cos(x)cos(y)-sin(x)sin(y)"],
  ["tan(x/2)", "sin(x)/(1+cos(x))"],
  ["sin(5x)", "16sin(x)^5-20sin(x)^3+5sin(x)"],
  ["tanh(x)", "(exp(2x)-1)/(exp(2x)+1)"],
  ["exp(i*x)", "cos(x)+i*sin(x)"],
  ["sin(i*x)", "i*sinh(x)"],
  ["ln(x^2)", "2ln(x)"],
  ["ln(x^2)", "2ln(abs(x))"],
  ["ln(x*y)", "ln(x)+ln(y)"],
  ["sqrt(x^2)", "abs(x)"],
  ["sqrt(x)*sqrt(y)", "sqrt(x*y)"],
  ["sqrt(x^2+2x+1)", "abs(x+1)"],
  ["sqrt(x^2+2x+1)", "x+1", "x>0"],
  ["sqrt(1-cos(x)^2)", "abs(sin(x))"],
  ["sqrt(1-cos(2x))", "sqrt(2)*abs(sin(x))"],
  ["sqrt((1+cos(x))/2)", "abs(cos(x/2))"],
  ["sqrt((1+cos(x))/2)", "cos(x/2)", "0<x<pi"],
  ["sqrt(1+sin(2x))", "abs(sin(x)+cos(x))"],
  ["sqrt(1+tan(x)^2)", "abs(sec(x))"],
  ["sqrt(1+sinh(x)^2)", "cosh(x)"],
  ["4arctan(1/5)-arctan(1/239)", "pi/4"],
  ["arctan(1/2)+arctan(1/3)", "pi/4"],
  ["arctan(1)+arctan(2)+arctan(3)", "pi"],
  ["arcsin(3/5)+arcsin(5/13)", "arcsin(56/65)"],
  ["floor(sqrt(2)^2)", "2"],
  ["cbrt(sqrt(108)+10)-cbrt(sqrt(108)-10)", "2"],
  ["sqrt(3+2sqrt(2))", "1+sqrt(2)"],
  ["sqrt(2)+sqrt(3)", "sqrt(5+2sqrt(6))"],
  ["cos(pi/5)", "(1+sqrt(5))/4"],
  ["cos(pi/7)*cos(2pi/7)*cos(3pi/7)", "1/8"],
  ["tan(3pi/11)+4sin(2pi/11)", "sqrt(11)"],
  ["cos(20°)*cos(40°)*cos(80°)", "1/8"],
  ["sqrt(x^2)", "x", "x>0"],
  ["abs(x)", "-x", "x<0"],
  ["sin(pi*n)", "0", "n in ZZ"],
  ["cos(pi*n)", "(-1)^n", "n in ZZ"],
  ["(-1)^(2n)", "1", "n in ZZ"],
  ["(-1)^(n*(n+1))", "1", "n in ZZ"],
  ["sin(pi*n/2)^2", "(1-(-1)^n)/2", "n in ZZ"],
  ["mod(n^2, 2)", "mod(n,2)", "n in ZZ"],
  ["floor(n/2)+ceil(n/2)", "n", "n in ZZ"],
  ["floor(x)+floor(x+1/2)", "floor(2x)"],
  ["floor(x+3)", "floor(x)+3"],
  ["ln(exp(x))", "x"],
  ["exp(2ln(x))", "x^2"],
  ["2^x*3^x", "6^x"],
  ["4^x", "(2^x)^2"],
  ["8^(x/3)", "2^x"],
  ["x^a*y^a", "(x*y)^a"],
  ["x^a*y^a", "(x*y)^a", "x>0", "y>0"],
  ["(x^a)^b", "x^(a*b)", "x>0"],
  ["x^(n+1)+x^n", "x^n*(x+1)"],
  ["x^x", "exp(x*ln(x))"],
  ["a^ln(b)", "b^ln(a)"],
  ["ln(x^a)", "a*ln(x)"],
  ["log(x,2)", "2*log(x,4)"],
  ["abs(exp(i*x))", "1"],
  ["re(exp(i*x))", "cos(x)"],
  ["max(x,y)+min(x,y)", "x+y"],
  ["max(x,0)", "(x+abs(x))/2"],
  ["max(x,max(y,z))", "max(max(x,y),z)"],
  ["abs(x*y)", "abs(x)*abs(y)"],
  ["x*sign(x)", "abs(x)"],
  ["abs(x-1)+abs(x+1)", "max(2, 2abs(x))"],
  ["piecewise(x provided x>0, -x)", "abs(x)"],
  ["arcsinh(x)", "ln(x+sqrt(x^2+1))"],
  ["-arcsinh(x)", "ln(sqrt(x^2+1)-x)"],
  ["arccosh(x)", "ln(x+sqrt(x^2-1))"],
  ["arctanh(x)", "ln((1+x)/(1-x))/2"],
  ["arcsinh(sinh(x))", "x"],
  ["arctanh(tanh(x))", "x"],
  ["arccosh(cosh(x))", "abs(x)"],
  ["sin(arccos(x))", "sqrt(1-x^2)"],
  ["cos(2arctan(x))", "(1-x^2)/(1+x^2)"],
  ["arcsin(x)+arccos(x)", "pi/2"],
  ["arctan(x)+arctan(1/x)", "pi/2", "x>0"],
  ["arctan(x)+arctan(1/x)", "pi/2*sign(x)"],
  ["arcsin(x)", "arctan(x/sqrt(1-x^2))"],
  ["arcsin(sin(x))", "x", "-pi/2<=x<=pi/2"],
  ["arctan(tan(x))", "x", "0<x<1"],
  ["arccos(cos(x))", "x", "0<=x<=pi"],
  ["2arctan(x)", "arcsin(2x/(1+x^2))", "-1<=x<=1"],
  ["arctan(x)+arctan(y)", "arctan((x+y)/(1-x*y))", "x*y<1"],
  ["ln(abs(sec(x)+tan(x)))", "-ln(abs(sec(x)-tan(x)))"],
  ["ln(abs(tan(x/2)))", "-ln(abs(csc(x)+cot(x)))"],
  ["(n+1)!/n!", "n+1"],
  ["gamma(x+1)", "x*gamma(x)"],
  ["binomial(n,k)", "n!/(k!*(n-k)!)"],
  ["binomial(n,k)+binomial(n,k+1)", "binomial(n+1,k+1)", "n>=0"],
  ["binomial(n,2)", "n(n-1)/2"],
  ["gamma(1/3)*gamma(2/3)", "2pi/sqrt(3)"],
  ["erf(x)+erfc(x)", "1"],
  ["lambertw(x)*exp(lambertw(x))", "x"],
  ["derivative(x^3, x)", "3x^2"],
  ["sum(k*x, k, 1, 4)", "10x"],
  ["sqrt(x+2sqrt(x)+1)", "sqrt(x)+1"],
  ["1/(sqrt(x+1)+sqrt(x))", "sqrt(x+1)-sqrt(x)"],
  ["sqrt(x+2sqrt(x-1))", "1+sqrt(x-1)"],
  ["cbrt(x^3)", "x"],
  ["cbrt(x)*cbrt(x^2)", "x"],
  ["cbrt(x)", "x^(1/3)"],
  ["sqrt(x^2*y)", "x*sqrt(y)", "x>y"],
  ["x+y", "1", "x+y=1"],
  ["x^2", "4", "abs(x)=2"],
  ["(-8)^(1/3)", "1+sqrt(3)*i"],
  ["i^i", "exp(-pi/2)"],
  ["ln(i)", "i*pi/2"],
  ["ln(1+i)", "ln(2)/2+i*pi/4"],
  ["sqrt(-4)", "2i"],
  ["sqrt(3+4i)", "2+i"],
  ["ln(1+sqrt(2))", "ln(3+2sqrt(2))/2"],
  ["atan2(y,x)", "arctan(y/x)", "x>0"],
  ["sqrt(a^2*b^2)", "a*b", "a<0", "b<0"],
];

const FALSE_CLAIMS = [
  ["1+exp(-1000)", "1"],
  ["1+exp(-10^9)", "1"],
  ["sin(x)^2+cos(x)^2+exp(-10^9)", "1"],
  ["exp(-1000)", "exp(-2000)"],
  ["abs(x-10^9)", "10^9-x"],
  ["abs(exp(x)-10^9)", "10^9-exp(x)"],
  ["floor(1/(1+(x-7)^2))", "0"],
  ["floor(1/(1+(x-1234.5)^2))", "0"],
  ["floor(1/(1+(x^2-2)^2))", "0"],
  ["floor(1/(1+(x-pi-17)^2))", "0"],
  ["sin(pi*n)", "0"],
  ["x^2+x/10^40", "x^2"],
  ["exp(pi*sqrt(163))", "262537412640768744"],
  ["sqrt(x^2)", "x"],
  ["arcsin(sin(x))", "x"],
  ["arctan(x)+arctan(1/x)", "pi/2"],
  ["arctan(x)+arctan(y)", "arctan((x+y)/(1-x*y))"],
  ["sqrt(-1-x^2)", "-sqrt(-1-x^2)"],
  ["ln(x)", "ln(-x)"],
  ["sqrt(x-3)", "sqrt(3-x)"],
  ["sqrt(-1)*sqrt(-1)", "1"],
  ["erf(1000)", "1"],
  ["tanh(x^2+1000)", "1"],
  ["sign(x)^2", "1"],
  ["sign(x-1000)^2", "1"],
  ["sqrt(x^2*(x-1))+abs(x-1)", "sqrt(x^2*(x-1))+x-1"],
  ["(x^2)^a", "x^(2a)"],
  ["abs(x+y)", "abs(x)+abs(y)"],
  ["abs((x-1000)*(x-1000.001))", "(x-1000)*(x-1000.001)"],
  ["max(x,y-10^6)", "x"],
  ["abs(sin(x)-0.999999)", "0.999999-sin(x)"],
  ["0^x", "0"],
  ["(-1)^(2n)", "1"],
];

const COMPLEX_IDENTITIES = [
  ["(z+1)(z-1)", "z^2-1"],
  ["z*conj(z)", "abs(z)^2"],
  ["abs(z*w)", "abs(z)*abs(w)"],
];

const FALSE_FOR_COMPLEX = [
  ["sqrt(x)*sqrt(y)", "sqrt(x*y)"],
  ["ln(exp(z))", "z"],
];

function compare([left, right, ...assume], domain = "real") {
  const setting = { assume: assume.map((text) => parseText(text)), domain };
  return compareExpressions(parseText(left), parseText(right), setting);
}

const verdict = ({ kind, evidence }) => `${kind}, ${evidence?.level}`;

describe("over the reals", () => {
  test.each(IDENTITIES)("proves %s = %s", (...row) => {
    expect(verdict(compare(row))).toBe("equal, proved");
  });

  test.each(FALSE_CLAIMS)("refutes %s = %s", (...row) => {
    expect(verdict(compare(row))).toBe("different, proved");
  });

  test("the witness is a small integer where one will do, and the only point where there is one", () => {
    expect(toText(compare(["sqrt(x^2)", "x"]).at.get("x"))).toBe("-1");
    expect(toText(compare(["floor(1/(1 + (x - 7)^2))", "0"]).at.get("x"))).toBe("7");
  });
});

describe("over the complex numbers", () => {
  test.each(COMPLEX_IDENTITIES)("proves %s = %s", (...row) => {
    expect(verdict(compare(row, "complex"))).toBe("equal, proved");
  });

  test.each(FALSE_FOR_COMPLEX)("refutes %s = %s", (...row) => {
    expect(verdict(compare(row, "complex"))).toBe("different, proved");
  });
});

describe("without a proof", () => {
  test("Euler's reflection formula is tested", () => {
    expect(verdict(compare(["gamma(x)*gamma(1 - x)", "pi/sin(pi*x)"]))).toBe("equal, tested");
  }, 30_000);

  test("a term too small to be seen keeps it from being tested", () => {
    const outcome = compare(["gamma(x)*gamma(1 - x) + exp(-10^9 - x^2)", "pi/sin(pi*x)"]);
    expect(outcome.kind).not.toBe("equal");
  }, 30_000);

  test("agreeing digits do not make constants equal, even beside a variable", () => {
    expect(compare(["x*polygamma(2, 1/2)", "-14*x*zeta(3)"]).kind).toBe("unknown");
  }, 30_000);

  test("what has no value is equal to nothing", () => {
    expect(compare(["1/0", "1/0"]).kind).toBe("unknown");
    expect(compare(["0/(sin(x)^2 + cos(x)^2 - 1)", "0"]).kind).toBe("unknown");
  }, 30_000);
});

test("assumptions that leave no point are refused", () => {
  const assume = ["x > y", "y > 1", "x < 0"].map((text) => parseText(text));
  expect(() => requireSomePoint({ assume })).toThrow(/no point/);
});
