import { Unsupported } from "../../base/errors.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { type Poly, Ring, type Values } from "../../kernel/index.ts";
import { decideIdenticallyZero } from "../equality/index.ts";

/** Tidy trees that must be zero, and others that must not. Any other name is a real parameter. */
export interface System {
  readonly zero: readonly Expr[];
  readonly nonZero: readonly Expr[];
  readonly unknowns: readonly string[];
  readonly domain: Values;
}

/** A value for each unknown. An unknown that stands for itself is free. */
export type Row = readonly Expr[];

/**
 * For parameters that meet the two lists: every solution is an instance of a row, and every row
 * solves the equations wherever both have a value.
 */
export interface Solutions {
  readonly rows: readonly Row[];
  readonly providedNonZero: readonly Expr[];
  readonly providedZero: readonly Expr[];
  readonly method: string;
}

export function solved(found: Partial<Solutions>, method: string): Solutions {
  return { rows: [], providedNonZero: [], providedZero: [], ...found, method };
}

export function holdsUnknown(expr: Expr, unknowns: readonly string[]): boolean {
  return unknowns.some((name) => dependsOn(expr, name));
}

/** A ring whose first variables are the unknowns. */
export class SystemRing extends Ring {
  readonly unknowns: readonly string[];

  constructor(unknowns: readonly string[]) {
    super(unknowns.map(sym));
    this.unknowns = unknowns;
  }

  /** The atoms met so far that hold an unknown inside a function. */
  get functionAtoms(): Expr[] {
    const others = this.atoms.slice(this.unknowns.length);
    return others.filter((atom) => holdsUnknown(atom, this.unknowns));
  }

  unknownsOf(poly: Poly): number[] {
    return poly.variables.filter((variable) => variable < this.unknowns.length);
  }

  /** Whether a polynomial in the parameters is zero for all their values, as sqrt(2)² − 2 is. */
  vanishes(poly: Poly): boolean {
    if (poly.variables.every((variable) => this.atom(variable).kind === "symbol"))
      return poly.isZero;
    const verdict = decideIdenticallyZero(this.toExpr(poly));
    if (verdict === undefined)
      throw new Unsupported("could not decide whether a coefficient is zero");
    return verdict;
  }
}
