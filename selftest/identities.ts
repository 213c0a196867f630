// Facts that any working copy must confirm, and falsehoods that it must refute.

export interface Identity {
  readonly name: string;
  readonly tool: string;
  readonly arguments: Readonly<Record<string, unknown>>;
  /** Fields that the reply must have, besides the status `solved`. */
  readonly expected: Readonly<Record<string, unknown>>;
}

function claim(equal: boolean, name: string, left: string, right: string): Identity {
  const expected = { equal, evidence: "proved" };
  return { name, tool: "am_verify_equal", arguments: { left, right }, expected };
}

export const IDENTITIES: readonly Identity[] = [
  claim(true, "Euler's identity", "e^(i*pi) + 1", "0"),
  claim(true, "Machin's formula", "4*arctan(1/5) - arctan(1/239)", "pi/4"),
  claim(true, "the taxicab number, two ways", "1^3 + 12^3", "9^3 + 10^3"),
  claim(
    true,
    "42 as three cubes",
    "(-80538738812075974)^3 + 80435758145817515^3 + 12602123297335631^3",
    "42",
  ),
  claim(true, "Euler's factors of the fifth Fermat number", "2^32 + 1", "641*6700417"),
  claim(true, "a tenth and two tenths", "0.1 + 0.2", "0.3"),
  claim(
    true,
    "Sophie Germain's identity",
    "a^4 + 4*b^4",
    "(a^2 + 2*a*b + 2*b^2)*(a^2 - 2*a*b + 2*b^2)",
  ),
  claim(true, "the triple angle", "sin(3*x)", "3*sin(x) - 4*sin(x)^3"),
  claim(true, "the golden ratio, in LaTeX", "\\frac{2}{\\sqrt{5} - 1}", "\\frac{1 + \\sqrt{5}}{2}"),
  claim(false, "a near miss of Fermat's is refuted", "3987^12 + 4365^12", "4472^12"),
  claim(false, "Ramanujan's constant is no integer", "e^(pi*sqrt(163))", "640320^3 + 744"),
  claim(false, "the freshman's dream is refuted", "(x + y)^2", "x^2 + y^2"),
  claim(false, "a square root does not undo a square", "sqrt(x^2)", "x"),
  {
    name: "forty digits of pi",
    tool: "am_evaluate",
    arguments: { expression: "pi", digits: 40 },
    expected: { approximate: "3.141592653589793238462643383279502884197" },
  },
  {
    name: "the derivative of the sine",
    tool: "am_differentiate",
    arguments: { expression: "sin(x)" },
    expected: { result: "cos(x)" },
  },
  {
    name: "an integral by parts, differentiated back",
    tool: "am_integrate",
    arguments: { expression: "x*ln(x)" },
    expected: { verified: true, evidence: "proved" },
  },
];
