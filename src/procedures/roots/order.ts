import { isConstant } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { enclose, NO_VARIABLES } from "../../kernel/index.ts";

/** The real numbers upwards, then the others by real and imaginary part. Formulas keep their order. */
export function byValue<Item extends { readonly value: Expr }>(items: readonly Item[]): Item[] {
  if (items.length < 2 || !items.every(({ value }) => isConstant(value))) return [...items];
  const placed = items.map((item) => {
    const { re, im } = enclose(item.value, NO_VARIABLES, 128).ball;
    return { item, re: re.hasZero ? 0 : re.toNumber(), im: im.hasZero ? 0 : im.toNumber() };
  });
  placed.sort((a, b) => Number(a.im !== 0) - Number(b.im !== 0) || a.re - b.re || a.im - b.im);
  return placed.map(({ item }) => item);
}
