// The names that expansions use for themselves. No parser produces them.
import { dummy, type Expr, hasDummy } from "../../expr/tree.ts";

/** The variable of every expansion. It tends to +∞. */
export const X = dummy("moving");

/** Stands for a function of X that the table of functions lacks. */
export const auxiliarySymbol = (index: number) => dummy("moving", `function ${index}`);

/** Stands for a quantity of which only bounds are known. */
export const oscillatorSymbol = (index: number) => dummy("oscillating", index);

export const varies = (expr: Expr): boolean => hasDummy(expr, "moving");

export const oscillates = (expr: Expr): boolean => hasDummy(expr, "oscillating");
