// The components of one tensor of a metric, as trees.

import { ifSupported } from "../../base/errors.ts";
import { range } from "../../base/lists.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import {
  breaksOf,
  conditionsBeyond,
  differentiate,
  Fraction,
  mayBeComplex,
  Poly,
} from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import type { Field } from "../matrices/index.ts";
import { geometryOf, type Metric } from "./geometry.ts";
import { indexLists } from "./tensor.ts";

const { proved } = trust("curvature");

export interface Component {
  readonly indices: readonly number[];
  readonly value: Expr;
}

const RANKS = {
  christoffel: 3,
  riemann: 4,
  ricci: 2,
  ricci_scalar: 0,
  einstein: 2,
  kretschmann: 0,
};

export type TensorName = keyof typeof RANKS;

/** Wherever the metric has a value and an inverse, these are the components, and all others are 0. */
export interface Components {
  readonly kind: "components";
  readonly of: Metric;
  readonly tensor: TensorName;
  readonly components: readonly Component[];
}

export function componentsOf(metric: Metric, name: TensorName): Theorem<Components> {
  const geometry = geometryOf(metric);
  const { field, dimension } = geometry;
  const components = indexLists(range(RANKS[name]).map(() => dimension)).flatMap((indices) => {
    const value = geometry[name === "ricci_scalar" ? "ricciScalar" : name](...indices);
    return ifSupported(() => field.isZero(value))
      ? []
      : { indices, value: withSines(field, value) };
  });
  const method = "exact differentiation of the metric, in a normal form";
  return proved(
    { kind: "components", of: metric, tensor: name, components },
    { over: "real", method, provided: offKinks(metric) },
  );
}

/** At a kink or a cusp the curvature may hold a delta function, which the rules do not see. */
function offKinks({ rows, coordinates }: Metric): Expr[] {
  return coordinates.flatMap((name) =>
    rows
      .flat()
      .flatMap((entry) => [
        ...breaksOf(entry, name, [
          "jump",
          "kink",
          ...(mayBeComplex(entry) ? (["cut"] as const) : []),
        ]).map(({ off }) => off),
        ...conditionsBeyond(differentiate(entry, name), entry, []),
      ]),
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
