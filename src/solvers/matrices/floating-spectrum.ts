// Floating-point eigenpairs as an answer: values that cannot be told apart count as one.
import { at } from "../../base/lists.ts";
import { complexText } from "../../kernel/index.ts";
import { formatNumber } from "../../present/numbers.ts";
import { knownDigits } from "./doubles.ts";
import type { Eigenpair, eigenpairs } from "./floating.ts";

type Pair = readonly [re: number, im: number];

const distance = (a: Pair, b: Pair): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

function areParallel({ vector: u }: Eigenpair, { vector: v }: Eigenpair): boolean {
  const re = u.reduce((sum, [x, y], k) => sum + x * at(v, k)[0] + y * at(v, k)[1], 0);
  const im = u.reduce((sum, [x, y], k) => sum + x * at(v, k)[1] - y * at(v, k)[0], 0);
  return Math.hypot(re, im) > 1 - 1e-6;
}

export function floatingSpectrum(
  { pairs, error, size, evidence }: NonNullable<ReturnType<typeof eigenpairs>>,
  wantsVectors: boolean,
) {
  const isComplex = ({ value }: Eigenpair): number => Number(Math.abs(value[1]) > error);
  const groups: Eigenpair[][] = [];
  for (const pair of pairs.toSorted(
    (a, b) => isComplex(a) - isComplex(b) || a.value[0] - b.value[0] || a.value[1] - b.value[1],
  )) {
    const group = groups.find((other) => distance(at(other, 0).value, pair.value) <= error);
    if (!group?.push(pair)) groups.push([pair]);
  }

  // Vectors that coincide are the mark of a defective eigenvalue, which only exact arithmetic can confirm.
  if (
    groups.some((group) => group.some((a, k) => group.slice(0, k).some((b) => areParallel(a, b))))
  )
    return undefined;

  const text = ([re, im]: Pair, within: number): string =>
    complexText(knownDigits(re, within), knownDigits(im, within));
  const values = groups.map((group) => at(group, 0).value);
  // A vector moves by about the error of the values over the gap to the nearest other.
  const vectorsOf = (group: readonly Eigenpair[], k: number) => {
    const gap = Math.min(
      size,
      ...values.filter((_, j) => j !== k).map((other) => distance(other, at(values, k))),
    );
    return group.map(({ vector }) =>
      vector.map((entry) => text(entry, Math.min(error / gap, 1e-3))),
    );
  };

  const decimals = values.map((value) => text(value, error));
  return {
    eigenvalue_list: decimals,
    multiplicities: groups.map((group) => group.length),
    approximate: decimals,
    eigenvectors: wantsVectors ? groups.map(vectorsOf) : undefined,
    evidence,
    note: `each eigenvalue is within about ${formatNumber(error, 1)}; those closer together than that are counted as one`,
  };
}
