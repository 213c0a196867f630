// What an operation on matrices can give.
import type { Expr } from "../../expr/tree.ts";
import type { Grid } from "./grid.ts";

/** A number times a matrix. A function of a matrix is a sum of these. */
export interface Mode {
  readonly factor: Expr;
  readonly matrix: Grid<Expr>;
}

export type Result =
  | { readonly kind: "scalar"; readonly value: Expr }
  | { readonly kind: "rank"; readonly rank: number }
  | { readonly kind: "rows"; readonly rows: Grid<Expr>; readonly pivots?: readonly number[] }
  /** Any combination of the rows of `nullspace` may be added to each column. */
  | { readonly kind: "solution"; readonly rows: Grid<Expr>; readonly nullspace: Grid<Expr> }
  | { readonly kind: "modes"; readonly modes: readonly Mode[] }
  | { readonly kind: "factors"; readonly factors: Readonly<Record<string, Grid<Expr>>> }
  | { readonly kind: "decimals"; readonly rows: Grid<string> }
  | {
      readonly kind: "none";
      readonly why: "singular" | "inconsistent" | "asymmetric" | "indefinite";
    };

/** It holds wherever the entries have values, none of `nonZero` is zero, and `provided` is met. */
export type Found = Result & {
  readonly method: string;
  readonly nonZero?: readonly Expr[];
  readonly provided?: readonly Expr[];
};
