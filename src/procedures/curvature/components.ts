// The components of one tensor of a metric, as trees.
import { ifSupported } from "../../base/errors.ts";
import { range } from "../../base/lists.ts";
import type { Expr } from "../../expr/tree.ts";
import { Fraction } from "../../kernel/poly/fraction.ts";
import { Poly } from "../../kernel/poly/poly.ts";
import type { Field } from "../matrices/field.ts";
import { type Exact, exactly } from "../matrices/operations.ts";
import type { Geometry } from "./geometry.ts";
import { indexLists } from "./tensor.ts";

export interface Component {
  readonly indices: readonly number[];
  readonly value: Expr;
}

const RANKS = { christoffel: 3, riemann: 4, ricci: 2, ricciScalar: 0, einstein: 2, kretschmann: 0 };

export type TensorName = keyof typeof RANKS;

/** Those that are not seen to be zero. */
export function componentsOf(geometry: Geometry, name: TensorName): Exact<Component[]> {
  const { field, dimension } = geometry;
  const components = indexLists(range(RANKS[name]).map(() => dimension)).flatMap((indices) => {
    const value = geometry[name](...indices);
    return ifSupported(() => field.isZero(value))
      ? []
      : { indices, value: withSines(field, value) };
  });
  return exactly(
    components,
    field.nonZero(),
    "exact differentiation of the metric, in a normal form",
  );
}

/** The normal form writes sin² as 1 − cos². Where that is a factor, this puts it back. */
function withSines(field: Field, { num, den }: Fraction): Expr {
  const restored = (poly: Poly): Poly =>
    field.tower.atoms.reduce((rest, { role, relation }, atom) => {
      let result = rest;
      while (role?.kind === "sin" && relation) {
        const quotient = result.divide(relation.value);
        if (!quotient) break;
        result = quotient.mul(Poly.variable(atom, 2));
      }
      return result;
    }, poly);
  return field.toExpr(Fraction.of(restored(num), restored(den)));
}
