import type { Expr } from "../expr/tree.ts";
import { type Shortening, shorten } from "../present/shorten.ts";

/** A value of a claim as it is shown: shorter, if the tidier's proof is about it and needs no more. */
export function shownForm(value: Expr, options: Shortening): Expr {
  const { assume = [], over, values = "complex" } = options;
  const { claim, provided, level, over: proven } = shorten(value, options);
  const fits =
    level === "proved" &&
    claim.from.key === value.key &&
    claim.values === values &&
    (proven === "complex" || over === "real") &&
    provided.every(({ key }) => assume.some((given) => given.key === key));
  return fits ? claim.to : value;
}
