import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue } from "../../expr/inspect.ts";
import { type BinderExpr, binderNode, type Expr, num, sym } from "../../expr/tree.ts";
import { toDense } from "../poly/dense.ts";
import { Poly } from "../poly/poly.ts";
import { Ring } from "../poly/ring.ts";

/** A polynomial in any one variable, as the same in variable 0. */
export function inFirstVariable(poly: Poly): Poly {
  return poly.degrees.length < 2 ? poly : Poly.fromCoefficients(toDense(poly), 0);
}

/** The tree for the root at an index, counted from 0, of a polynomial in one variable. */
export function rootofNode(poly: Poly, index: number, name = "x"): Expr {
  const body = new Ring([sym(name)]).toExpr(inFirstVariable(poly));
  return binderNode("rootof", name, [body, num(index + 1)]);
}

/** Roots of one polynomial share its tree, so it is read once. */
const bodies = new WeakMap<Expr, { variable: string; poly: Poly | undefined }>();

function readBody(body: Expr, variable: string): Poly | undefined {
  const known = bodies.get(body);
  if (known?.variable === variable) return known.poly;
  const { num: above, den } = new Ring([sym(variable)]).toFraction(canonical(body));
  const poly = den.isConstant && above.degrees.length === 1 ? above : undefined;
  bodies.set(body, { variable, poly });
  return poly;
}

/** The polynomial, in variable 0, and the index, counted from 0, that a `rootof` names. */
export function readRootof({ variable, args }: BinderExpr): { poly: Poly; index: number } {
  const poly = readBody(args[0], variable);
  const place = integerValue(canonical(at(args, 1)));
  if (!poly || place === undefined) {
    throw new Unsupported("rootof needs a polynomial with rational coefficients and a whole index");
  }
  return { poly, index: Number(place) - 1 };
}
