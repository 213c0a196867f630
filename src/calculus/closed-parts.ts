import { Unsupported } from "../base/errors.ts";
import type { Expr } from "../expr/tree.ts";
import { type Resolved, resolve } from "./resolve.ts";

/** The tree with a closed form for each sum, product, limit and definite integral in it. */
export function withClosedParts(expr: Expr, assume: readonly Expr[] = []): Resolved {
  const resolved = resolve(expr, { assume });
  if (resolved.kind !== "resolved") throw new Unsupported("a part of it has no value");
  if (resolved.unresolved.length > 0) throw new Unsupported(resolved.unresolved.join("; "));
  if (resolved.enclosures.size > 0) throw new Unsupported("a part of it has no closed form");
  if (resolved.integratedBy.length > 0) {
    throw new Unsupported("an indefinite integral in it is fixed only up to a constant");
  }
  return resolved;
}
