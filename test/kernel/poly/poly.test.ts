import { expect, test } from "vitest";
import { add, addAll, div, mul, mulAll, pow, sub } from "../../../src/expr/arithmetic.ts";
import { factorsOf, termsOf } from "../../../src/expr/inspect.ts";
import { Rational } from "../../../src/expr/rational.ts";
import { num, ONE, sym } from "../../../src/expr/tree.ts";
import { Fraction } from "../../../src/kernel/poly/fraction.ts";
import { gcd } from "../../../src/kernel/poly/gcd.ts";
import { Poly } from "../../../src/kernel/poly/poly.ts";
import { pseudoDivide, resultant } from "../../../src/kernel/poly/remainders.ts";
import { Ring } from "../../../src/kernel/poly/ring.ts";
import { holds, polys, univariate, x, y, z } from "./random.ts";

const point = Array.from({ length: 40 }, (_, k) => Rational.of(k % 2 ? -k : k + 2, 3));

test.each([{ terms: 5 }, { terms: 30 }, { terms: 30, degree: 200 }, { terms: 12, variables: 40 }])(
  "arithmetic agrees with evaluation, and division undoes products: %o",
  (shape) => {
    holds(6, polys(shape), polys(shape), (a, b) => {
      const [left, right] = [a.evaluate(point), b.evaluate(point)];
      expect(a.sub(b).evaluate(point)).toEqual(left.sub(right));
      expect(a.mul(b).evaluate(point)).toEqual(left.mul(right));
      expect(a.mul(b).divide(b)?.key).toBe(a.key);
      if (!b.isConstant) expect(a.mul(b).add(Poly.ONE).divide(b)).toBeUndefined();
    });
  },
);

test("powers and substitution", () => {
  const power = Poly.sum([Poly.ONE, x, y, z]).pow(20);
  expect(power.terms).toHaveLength(1771);
  expect(power.height).toBe(11_732_745_024n);
  holds(30, polys(), polys(), (a, b) => {
    expect(a.pow(3).key).toBe(a.mul(a).mul(a).key);
    expect(a.substitute(1, b).evaluate(point)).toEqual(
      a.evaluate(point.with(1, b.evaluate(point))),
    );
  });
});

test("pseudo-division leaves a remainder of lower degree", () => {
  holds(50, polys({ degree: 5 }), polys(), (a, b) => {
    const { quotient, remainder, multiplier } = pseudoDivide(a, b, 1);
    expect(quotient.mul(b).add(remainder).key).toBe(multiplier.mul(a).key);
    expect(remainder.degree(1)).toBeLessThan(b.degree(1));
  });
});

test("the resultant with a product of linear factors is the product of the values", () => {
  holds(20, polys({ degree: 4 }), (a) => {
    const roots = [y, z.add(Poly.ONE), Poly.constant(3n)];
    const b = Poly.product(roots.map((root) => x.sub(root)));
    const values = Poly.product(roots.map((root) => a.substitute(0, root)));
    expect(resultant(b, a, 0).key).toBe(values.key);
    expect(resultant(a, b, 0).key).toBe((a.degree(0) % 2 ? values.neg() : values).key);
  });
  const knuth = resultant(
    univariate(1, 0, 1, 0, -3, -3, 8, 2, -5),
    univariate(3, 0, 5, 0, -4, -9, 21),
    0,
  );
  expect(knuth.leadingCoefficient).toBe(260_708n);
});

test.each([
  { variables: 1, degree: 12 },
  { variables: 1, degree: 60, height: 10n ** 60n },
  { variables: 3 },
  { variables: 7, degree: 2, terms: 4 },
])("gcd finds a planted factor: %o", (shape) => {
  holds(15, polys(shape), polys(shape), polys(shape), (a, b, common) => {
    const coprime = a.mul(b).add(Poly.ONE);
    expect(gcd(a.mul(common), coprime.mul(common)).key).toBe(common.abs().key);
  });
});

test("fractions stay in lowest terms", () => {
  holds(40, polys(), polys(), polys(), (a, b, c) => {
    const [f, g] = [Fraction.of(a, b), Fraction.of(c, b.mul(a))];
    expect(f.add(g).sub(g).key).toBe(f.key);
    expect(f.mul(g).div(f).key).toBe(g.key);
  });
  expect(() => Fraction.of(x, Poly.ZERO)).toThrow("division by zero");
  expect(Fraction.of(x, y).substitute(1, Fraction.of(x, z)).key).toBe(Fraction.of(z).key);
});

test("a ring takes trees there and back", () => {
  const [ring, t] = [new Ring(), sym("t")];
  const through = (expr) => ring.toExpr(ring.toFraction(expr)).key;
  expect(through(div(sub(pow(t, 2), ONE), sub(t, ONE)))).toBe(add(t, ONE).key);
  expect(through(add(div(ONE, t), num(1, 2)))).toBe(div(add(t, num(2)), mul(num(2), t)).key);
});

test("a polynomial in plain names is written as the tidy constructors would write it", () => {
  const ring = new Ring(["y", "b_1", "x"].map(sym));
  holds(50, polys(), (poly) => {
    const tree = ring.toExpr(Fraction.of(poly, Poly.constant(6n)));
    const parts = termsOf(tree).map((term) => mulAll(factorsOf(term).toReversed()));
    expect(tree.key).toBe(addAll(parts.toReversed()).key);
    expect(ring.toFraction(tree).key).toBe(Fraction.of(poly, Poly.constant(6n)).key);
  });
});
