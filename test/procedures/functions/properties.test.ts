// Each right side is built from the left by textbook rules, with or without one slip. Whether the
// slip changed anything is told by plain floating-point values, which share no code with Assay.
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../../src/base/random.ts";
import { call } from "../../support/call.ts";

/** Its text, and its value at a point, an index or an outcome. */
type Term = readonly [text: string, at: (place: number) => number];
type Pick = <T>(...items: T[]) => T;
/** `slip` is true at the one place, if any, where the rule is to be broken. */
type Maker = (pick: Pick, slip: () => boolean) => readonly [left: string, right: Term];

const CASES = 20;

const constant = (value: number, text = `(${value})`): Term => [text, () => value];
const plus = (a: Term, b: Term): Term => [`(${a[0]} + ${b[0]})`, (k) => a[1](k) + b[1](k)];
const times = (a: Term, b: Term): Term => [`${a[0]}*${b[0]}`, (k) => a[1](k) * b[1](k)];

const derivatives: Maker = (pick, slip) => {
  const pair = (depth: number): [Term, Term] => {
    if (depth === 0) return [["x", (x) => x], constant(1)];
    const [[u, du], [v, dv]] = [pair(depth - 1), pair(pick(0, depth - 1))];
    const [name, rate] = pick(["f", 1.3] as const, ["g", 0.7] as const);
    const called: Term = [`${name}(${u[0]})`, (x) => Math.sin(rate * u[1](x))];
    const slope: Term = [`${name}'(${u[0]})`, (x) => rate * Math.cos(rate * u[1](x))];
    const chained = slip() ? slope : times(slope, du);
    if (pick(true, false)) return [plus(called, v), plus(chained, dv)];
    return [
      times(called, v),
      slip() ? times(chained, dv) : plus(times(chained, v), times(called, dv)),
    ];
  };
  const [[text], slope] = pair(2);
  return [`diff(${text} + f'(x), x) - f''(x)`, slope];
};

const sums: Maker = (pick, slip) => {
  const length = 5;
  type Body = (index: Term) => Term;
  const memberOf =
    (name: string, rate: number): Body =>
    ([text, at]) => [`${name}_{${text}}`, (k) => Math.sin(rate * at(k) ** 2 + 1)];
  const factor = (): Body =>
    pick(memberOf("x", 0.9), memberOf("y", 1.7), (index) => plus(index, constant(2.5, "c")));
  const [first, second, third] = [memberOf("x", 0.9), factor(), factor()];
  const [k, n]: [Term, Term] = [["k", (place) => place], constant(length, "n")];
  const shifted = (term: Term, by: number): Term => plus(term, constant(by));
  const sum = (body: Term, from: Term, to: Term): Term => [
    `sum(${body[0]}, k, ${from[0]}, ${to[0]})`,
    () =>
      Array.from({ length: to[1](0) - from[1](0) + 1 }, (_, step) =>
        body[1](from[1](0) + step),
      ).reduce((a, b) => a + b),
  ];
  const rewritten = (body: Body): Term => {
    const [by, off] = [pick(-1, 1, 2), Number(slip())];
    return pick(
      sum(body(shifted(k, -by)), constant(1 + by), shifted(n, by + off)),
      sum(body(plus(shifted(n, 1 - off), times(constant(-1), k))), constant(1), n),
      plus(sum(body(k), constant(1), shifted(n, -1)), body(shifted(n, off))),
      plus(body(constant(1)), sum(body(k), constant(2 - off), n)),
    );
  };
  const [left] = sum(times(first(k), plus(second(k), third(k))), constant(1), n);
  return [
    left,
    plus(
      rewritten((index) => times(first(index), second(index))),
      rewritten((index) => times(third(index), first(index))),
    ),
  ];
};

const means: Maker = (pick, slip) => {
  const [x, y]: [Term, Term] = [
    ["X", (k) => k * k],
    ["Y", (k) => Math.sin(2 * k)],
  ];
  const mean = ([text, at]: Term): Term => [
    `E[${text}]`,
    () => (at(0) + at(1) + at(2) + at(3)) / 4,
  ];
  const part = (): [Term, Term] => [
    pick(constant(1.5, "a"), constant(2), constant(-1)),
    pick(x, y, times(x, y), times(x, x)),
  ];
  const [first, second] = [
    [part(), part()],
    [part(), part()],
  ];
  const whole = (parts: [Term, Term][]): string =>
    parts.map(([scale, term]) => times(scale, term)[0]).join(" + ");
  const terms = first.flatMap(([a, u]) =>
    second.map(([b, v]) => {
      const apart = times(constant(slip() ? 1 : -1), times(mean(u), mean(v)));
      return times(slip() ? a : times(a, b), plus(mean(times(u, v)), apart));
    }),
  );
  return [`Cov(${whole(first)} + 3, ${whole(second)})`, terms.reduce(plus)];
};

function build(make: Maker, seed: number, slipAt: number) {
  const random = seededRandom(seed);
  let count = 0;
  return make(
    (...items) => items[Math.floor(random() * items.length)] as (typeof items)[0],
    () => count++ === slipAt,
  );
}

describe.each(Object.entries({ derivatives, sums, means }))("%s built by rules", (_, make) => {
  it("are never misjudged, and nine in ten are decided", async () => {
    const verdicts: { truth: boolean; equal: unknown }[] = [];
    for (let seed = 1; seed <= CASES; seed++) {
      const [, [, correct]] = build(make, 7919 * seed, -1);
      for (const slipAt of [-1, seed % 2, 2]) {
        const [left, [right, value]] = build(make, 7919 * seed, slipAt);
        const truth = slipAt < 0;
        if (!truth && Math.abs(value(0.6) - correct(0.6)) < 1e-6) continue;
        const { equal } = await call("am_verify_equal", { left, right });
        expect(equal, `${left} against ${right}`).not.toBe(!truth);
        verdicts.push({ truth, equal });
      }
    }
    expect(verdicts.filter(({ truth }) => !truth).length).toBeGreaterThan(CASES / 3);
    expect(verdicts.filter(({ truth, equal }) => equal === truth).length).toBeGreaterThanOrEqual(
      0.9 * verdicts.length,
    );
  }, 120_000);
});
