import { expect, it } from "vitest";
import { addAll } from "../../src/expr/arithmetic.ts";
import { canonical } from "../../src/expr/canonical.ts";
import { CIRCULAR, HYPERBOLIC } from "../../src/expr/ratios.ts";
import { wavesOf, waveToExpr } from "../../src/expr/waves.ts";
import { compileUnary } from "../../src/numeric/compile.ts";
import { parseText } from "../../src/syntax/parse.ts";

it.each([
  ["circular", CIRCULAR, Math.sin, Math.cos],
  ["hyperbolic", HYPERBOLIC, Math.sinh, Math.cosh],
] as const)("writes %s products as single waves with the same values", (_, family, s, c) => {
  const { sin, cos } = family;
  const text = `(${sin}(x)^3 + x*${cos}(2*x))*${sin}(3*x - 1)*${cos}(x)`;
  const waves = wavesOf(canonical(parseText(text)), () => true, family);
  expect(waves.some(({ amplitude }) => amplitude.key.includes(sin))).toBe(false);
  const sum = compileUnary(addAll(waves.map((wave) => waveToExpr(wave, family))), "x");
  for (const x of [-0.7, 0.2, 0.9])
    expect(sum(x)).toBeCloseTo((s(x) ** 3 + x * c(2 * x)) * s(3 * x - 1) * c(x), 9);
});
