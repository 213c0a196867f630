// The entry points that mint theorems about calculus, matrices and lines, each offered a false claim.
import { describe, expect, it } from "vitest";
import { Unsupported, withinLimits } from "../../src/base/errors.ts";
import { means } from "../../src/checking/steps.ts";
import { canonical } from "../../src/expr/canonical.ts";
import { num, ONE, TRUE, ZERO } from "../../src/expr/tree.ts";
import {
  Ball,
  decideConstant,
  isFormallyZero,
  Misfit,
  rawDifference,
} from "../../src/kernel/index.ts";
import {
  matrixForm,
  singularIn,
  solvedFor,
  writtenOut,
} from "../../src/procedures/algebra/index.ts";
import { largestSize } from "../../src/procedures/analysis/index.ts";
import {
  isValid,
  judgeLink,
  judgeQuantified,
  judgeSteps,
} from "../../src/procedures/comparisons/index.ts";
import { componentsOf } from "../../src/procedures/curvature/index.ts";
import { proveEqual } from "../../src/procedures/equality/index.ts";
import { inAtoms, totalDerivative } from "../../src/procedures/functions/index.ts";
import { byComparing, bySolving, somePoint } from "../../src/procedures/inequalities/index.ts";
import { byGrowth } from "../../src/procedures/integers/index.ts";
import {
  checkAntiderivative,
  encloseImproper,
  hiddenDivergence,
  ofOriginal,
  posed,
} from "../../src/procedures/integrals/index.ts";
import { CasesDiffer, limitByCases, limitTheorem } from "../../src/procedures/limits/index.ts";
import { decimalsOf, unitVectors } from "../../src/procedures/matrices/index.ts";
import {
  asEncloses,
  exactValueOf,
  withValues,
  workOut,
} from "../../src/procedures/operators/index.ts";
import { contradictionIn, leastOnALine, readProblem } from "../../src/procedures/optimum/index.ts";
import { calculate } from "../../src/procedures/primes/index.ts";
import { problemOf, rootsByParts } from "../../src/procedures/solutions/index.ts";
import { finder } from "../../src/solvers/operators/resolve.ts";
import { parseText as parse } from "../../src/syntax/parse.ts";
import { toText } from "../../src/syntax/print-text.ts";
import { readTogether } from "../../src/syntax/read.ts";

const read = (...texts: string[]) => readTogether(texts).exprs;
const tidy = (text: string) => canonical(parse(text));
const question = (...texts: string[]) => {
  const [claim, ...assume] = read(...texts);
  return { claim, assume };
};

describe("orders of growth", () => {
  const verdict = (...texts) =>
    withinLimits(() => byGrowth(question(...texts), finder()))?.verdict.kind;

  it.each([
    ["n*ln(n) = O(n)"],
    ["n*sin(n) = O(1)"],
    ["n*(-1)^n = O(1)", "n in ZZ"],
    ["sum(k, k, 1, n) = O(n)"],
    ["n = o(n)"],
    ["n = Theta(n^2)"],
    ["n^2 = Theta(n)"],
    ["n = Omega(n^2)"],
  ])("do not give %s", (...texts) => expect(verdict(...texts)).not.toBe("holds"));

  it("are not taken at infinity where the assumptions stop short of it", () => {
    expect(verdict("n^2 = O(n)")).toBe("fails");
    expect(verdict("n^2 = O(n)", "n < 5")).toBeUndefined();
    expect(verdict("n = O(n^2)")).toBe("holds");
  });
});

describe("curvature", () => {
  const needs = (entry: string) => {
    const rows = [
      [ONE, ZERO],
      [ZERO, tidy(entry)],
    ];
    return componentsOf({ rows, coordinates: ["x", "y"] }, "ricci_scalar").provided;
  };
  const holdsAt = (entry: string, x: number) =>
    needs(entry).every((need) =>
      decideConstant(withValues(need, new Map([["x", num(x)]])).claim.is, "complex"),
    );

  it.each(["exp(abs(x))", "2 + sign(x)", "1 + cbrt(x)", "sqrt(-1 + i*x)", "ln(-2 + arcsin(2)*x)"])(
    "is not claimed of %s at 0",
    (entry) => expect([holdsAt(entry, 0), holdsAt(entry, 1)]).toEqual([false, true]),
  );

  it("of a real entry needs nothing along a branch cut", () => {
    expect(needs("2 + ln(1 + x^2)")).toEqual([]);
  });
});

describe("two lines", () => {
  it.each([
    ["sqrt(x^2)", "x"],
    ["x^2 = 1", "x = 1"],
    ["sum(k, k, 1, n)", "n^2/2"],
    ["sum(1/k, k, 1, inf)", "1"],
    ["[0, 1) ∪ (1, 2]", "[0, 2] ∩ RR"],
    ["det(A + B)", "det(A) + det(B)"],
    ["A^T*B = A^T*C", "B = C"],
    ["f(x + y)", "f(x) + f(y)"],
    ["E[X^2]", "E[X]^2"],
  ])("%s and %s are told apart", (...texts) => {
    const [left, right] = read(...texts);
    const judgement = judgeLink({ left, right }, finder());
    expect([isValid(judgement), judgement.kind === "undecided"]).toEqual([false, false]);
  });

  it("are not within a tolerance that they miss by a hair", () => {
    const within = (text) => judgeLink({ left: parse(text), right: ONE, tolerance: 0.5 }, finder());
    expect([within("2").kind, within("2 + 10^-40").kind]).toEqual(["agree", "disagree"]);
  });

  it("are not proved equal because they are close", () => {
    expect(proveEqual(parse("x + exp(-10^6)"), parse("x"))).toBeUndefined();
  });

  it("are not linked through a narrow line between them", () => {
    const lines = read("abs(x)", "sqrt(x)^2", "x").map((tree) => ({
      kind: "value",
      sign: "=",
      value: { readings: [tree], decimals: [] },
    }));
    const { steps } = judgeSteps(lines, {}, means()).claim;
    expect(steps.map(({ judgement }) => judgement.kind)).toEqual(["agree", "disagree"]);
  });

  it("take no verdict on another statement, and none that skips a hole", () => {
    const { decide } = means();
    const judged = (text, by = decide) =>
      judgeQuantified({ left: read(text)[0], right: TRUE }, by)?.kind;
    expect(judged("forall x in RR: x^2 >= 0")).toBe("identical");
    expect(
      judged("forall x in RR: x^2 > 0", (_, setting) => decide(parse("x^2 >= 0"), setting)),
    ).toBeUndefined();
    expect(judged("forall x in RR: 1/x^2 > 0")).toBeUndefined();
  });
});

describe("claims", () => {
  it("fail where they fail at one point alone", () => {
    expect(bySolving(question("(x^2 - 2)^2 > 0"))?.kind).toBe("fails");
    expect(byComparing(question("sign(x)^2 = 1"), finder())?.kind).toBe("fails");
  });

  it("do not hold up to a constant", () => {
    expect(byComparing(question("integral(2*x, x) = x^2 + 1"), finder())).toBeUndefined();
  });

  it("are about no point where the assumptions leave them no value", () => {
    expect(somePoint(question("sqrt(x) > 5", "x < 0"))).toBe("none");
  });
});

describe("matrices", () => {
  it("do not commute in a normal form, or in a solution", () => {
    expect(toText(matrixForm(read("A^T*B - B*A^T")[0]).claim.to)).toMatch(
      /A\^T\*B.*B\*A\^T|B\*A\^T.*A\^T\*B/,
    );
    expect(() => solvedFor(read("A^T*X + X*B = C")[0], "X")).toThrow(Unsupported);
  });

  it("are not written out at a size that nothing gives", () => {
    expect(writtenOut(read("A^T*A")[0])).toBeUndefined();
  });

  it("are not singular for being nearly so", () => {
    expect(singularIn(read("[[1, 1], [1, 1 + 10^-50]]^-1")[0])).toBeUndefined();
    expect(singularIn(read("[[1, 1], [1, 1]]^-1")[0])?.kind).toBe("valueless");
  });

  it("show the digits of a tiny entry, and no direction of a zero vector", () => {
    expect(decimalsOf([[tidy("10^-900*pi")]]).claim.rows).toEqual([["3.14159265358979e-900"]]);
    expect(() => unitVectors([[tidy("t^2 - 2")]], "t", tidy("sqrt(2)"))).toThrow(Unsupported);
  });
});

describe("calculus", () => {
  const integral = (text: string) => posed(parse(text), []);
  const effort = { digits: 6, size: 1, milliseconds: Number.POSITIVE_INFINITY };

  it.each(["integral(1/x, x, 1, inf)", "integral(1/x, x, 0, 1)", "integral(sin(x), x, 0, inf)"])(
    "gives no ball for %s",
    (text) => expect(encloseImproper(integral(text), effort)).toBeUndefined(),
  );

  it.each([
    "integral(sin(x - cos(x))/(x - cos(x)), x, 0, 1)",
    "integral(1/cbrt(x - cos(x)), x, 0, 1)",
  ])("finds no divergence in %s", (text) =>
    expect(hiddenDivergence(integral(text))).toBeUndefined(),
  );

  it("takes no antiderivative of another integrand, and no ball for a closed form", () => {
    const worked = workOut(parse("sum(x, k, 1, 3)"), {}, finder());
    expect(() => ofOriginal(worked, checkAntiderivative(parse("x^2/2"), parse("x"), "x"))).toThrow(
      Misfit,
    );
    expect(asEncloses(worked)).toBeUndefined();
  });

  it("does not step over a spike", () => {
    const options = { agreement: 10, milliseconds: Number.POSITIVE_INFINITY };
    const { claim } = largestSize(parse("exp(-10^12*(x - 3/7)^2)"), "x", ZERO, ONE, options);
    expect(claim.size.contains(Ball.ONE)).toBe(true);
  });

  it("gives no limit that holds on one side, or for one sign, alone", () => {
    expect(limitTheorem(parse("limit(abs(x)/x, x, 0)"), []).kind).toBe("valueless");
    expect(() => limitByCases(parse("exp(a*x)"), { variable: "x", to: parse("inf") })).toThrow(
      CasesDiffer,
    );
  });

  it("gives no value on a pole that rounding hides, and no slope at a kink", () => {
    expect(exactValueOf(parse("1/(sin(1)^2 + cos(1)^2 - 1)")).kind).toBe("undefined");
    const slope = withValues(parse("derivative(abs(x), x)"), new Map([["x", ZERO]])).claim.is;
    expect(exactValueOf(slope).kind).toBe("undefined");
  });

  it("takes no wrong form of a derivative, and no two values of a function for one", () => {
    const { is } = totalDerivative(read("f(x)^2")[0], ["x"], finder(), () => ZERO).claim;
    expect(toText(is)).toMatch(/f'\(x\)/);
    const [first, second] = inAtoms({ trees: read("f(x)", "f(-x)") }, finder()).claim.as;
    expect(isFormallyZero(rawDifference(first, second))).toBe(false);
  });
});

describe("optima and roots", () => {
  const least = (objective: string, ...constraints: string[]) =>
    readProblem({
      operation: "minimize",
      objective: parse(objective),
      constraints: constraints.map((text) => parse(text)),
    });

  it.each([["exp(x)"], ["x", "x > 0"], ["x^2 + 1 - abs(sign(x))"]])(
    "%s is not least anywhere",
    (...texts) => {
      expect(leastOnALine(least(...texts)).claim.outcome).toBe("approached");
    },
  );

  it("a solver that gives up shows no contradiction", async () => {
    expect(
      await contradictionIn(least("x", "x >= y", "x <= y"), async () => undefined),
    ).toBeUndefined();
  });

  it("a root of the real part alone is no root", () => {
    expect(rootsByParts(problemOf([parse("z*conj(z) = i")])).claim.roots).toEqual([]);
  });

  it("a number that shares a factor with the modulus has no inverse", () => {
    expect(calculate("mod_inverse", [6n, 9n]).claim.result).toBeUndefined();
    expect(calculate("mod_pow", [6n, -1n, 9n]).claim.result).toBeUndefined();
  });
});
