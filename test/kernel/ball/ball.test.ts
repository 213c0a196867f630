import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Rational } from "../../../src/expr/rational.ts";
import { Ball } from "../../../src/kernel/ball/ball.ts";
import {
  ballToDecimal,
  boundToDecimal,
  rationalToDecimal,
} from "../../../src/kernel/ball/decimal.ts";
import { Dyadic } from "../../../src/kernel/ball/dyadic.ts";

const RUNS = { seed: 7, numRuns: 500 };

const mantissa = fc.oneof(
  fc.bigInt(-4n, 4n),
  fc.bigInt(-(2n ** 130n), 2n ** 130n),
  fc.tuple(fc.bigInt(1n, 1100n), fc.bigInt(-1n, 1n)).map(([bits, step]) => 2n ** bits + step),
);
const dyadic = fc
  .tuple(mantissa, fc.integer({ min: -300, max: 300 }))
  .map(([m, e]) => Dyadic.of(m, e));
const precision = fc.integer({ min: 2, max: 200 });
const ballAndMember = fc.tuple(dyadic, dyadic, fc.nat(4)).map(([a, b, quarters]) => {
  const [from, to] = [a.toRational(), b.toRational()];
  const member = from.add(to.sub(from).mul(Rational.of(quarters, 4)));
  return { ball: new Ball(a.min(b), a.max(b)), member };
});

const holds = ({ lo, hi }, value) =>
  (!lo.isFinite || lo.toRational().compare(value) <= 0) &&
  (!hi.isFinite || hi.toRational().compare(value) >= 0);

describe.each(["add", "sub", "mul", "div"])("%s", (name) => {
  it("holds the result for any members", () => {
    const property = fc.property(ballAndMember, ballAndMember, precision, (a, b, bits) => {
      fc.pre(!b.member.isZero);
      return holds(a.ball[name](b.ball, bits), a.member[name](b.member));
    });
    fc.assert(property, RUNS);
  });

  it("loses at most a unit in the last place on points", () => {
    const property = fc.property(dyadic, dyadic, precision, (a, b, bits) => {
      fc.pre(b.sign !== 0);
      const result = Ball.point(a)[name](Ball.point(b), bits);
      return holds(result, a.toRational()[name](b.toRational())) && result.accuracy >= bits - 1;
    });
    fc.assert(property, RUNS);
  });
});

it("multiplies long thin balls tightly, at any precision and with either sign", () => {
  const thin = fc
    .tuple(fc.bigInt(2n ** 3990n, 2n ** 4000n), fc.bigInt(0n, 2n ** 80n), fc.boolean())
    .map(([low, width, isNegative]) => {
      const ball = new Ball(Dyadic.of(low, -4000), Dyadic.of(low + width, -4000));
      return isNegative ? ball.neg() : ball;
    });
  const property = fc.property(thin, thin, fc.constantFrom(50, 2100, 4000, 9000), (a, b, bits) => {
    const product = a.mul(b, bits);
    const corners = [a.lo, a.hi].flatMap((x) =>
      [b.lo, b.hi].map((y) => Ball.point(Dyadic.of(x.mantissa * y.mantissa, -8000))),
    );
    const best = Math.min(bits, a.accuracy, b.accuracy);
    return corners.every((corner) => product.contains(corner)) && product.accuracy > best - 6;
  });
  fc.assert(property, RUNS);
});

it("brackets square roots tightly", () => {
  const property = fc.property(dyadic, precision, (a, bits) => {
    const root = Ball.point(a.abs()).sqrt(bits);
    return holds(root.square(1000), a.abs().toRational()) && root.accuracy >= bits - 1;
  });
  fc.assert(property, RUNS);
});

it("holds whole powers, and keeps even ones from going negative", () => {
  const property = fc.property(
    ballAndMember,
    fc.integer({ min: -5, max: 7 }),
    ({ ball, member }, n) => {
      fc.pre(!member.isZero);
      const power = ball.pow(n, 40);
      return holds(power, member.pow(n)) && (n % 2 !== 0 || power.lo.sign >= 0);
    },
  );
  fc.assert(property, RUNS);
});

it("converts to and from doubles without losing a member", () => {
  const outward = fc.property(dyadic, (a) =>
    Ball.between(...Ball.point(a).toDoubles()).contains(Ball.point(a)),
  );
  fc.assert(outward, RUNS);
  const exactly = fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (x) =>
    Ball.of(x).lo.toRational().equals(Rational.fromDouble(x)),
  );
  fc.assert(exactly, RUNS);
  for (const x of [-1, 0, 0.1, -1e300, 2 ** -1000]) expect(Ball.of(x).toNumber()).toBe(x);
});

describe("decimals", () => {
  it.each([
    ["0.125", 2, "0.13"],
    ["-999.96", 4, "-1000"],
    ["0.5", 15, "0.5"],
    ["0.000001", 3, "0.000001"],
    ["0.00000099", 3, "9.9e-7"],
    ["1.5e-30", 5, "1.5e-30"],
    ["123456789012345678", 5, "123456789012345678"],
    ["1e21", 5, "1e21"],
    ["1.00001", 3, "1.00"],
  ])("%s to %i digits is %s", (text, digits, expected) => {
    expect(rationalToDecimal(Rational.fromDecimal(text), digits)).toBe(expected);
  });

  it("prints only digits that all members share", () => {
    const ball = Ball.between(-1.2351, -1.2349);
    expect([2, 3, 4, 5].map((digits) => ballToDecimal(ball, digits))).toEqual([
      "-1.2",
      undefined,
      "-1.235",
      undefined,
    ]);
    expect(boundToDecimal(ball)).toBe("1.3");
  });
});
