// The names that expansions use for themselves. No parser produces them.
import { type Expr, sym } from "../../expr/tree.ts";

/** The variable of every expansion. It tends to +∞. */
export const X = sym("§");

/** Stands for a function of X that the table of functions lacks. */
export const auxiliarySymbol = (index: number) => sym(`§${index}`);

/** Stands for a quantity of which only bounds are known. */
export const wobbleSymbol = (index: number) => sym(`~${index}`);

export const varies = (expr: Expr): boolean => expr.key.includes("$§");

export const wobbles = (expr: Expr): boolean => expr.key.includes("$~");
