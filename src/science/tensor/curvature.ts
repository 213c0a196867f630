// The report on one tensor of a metric.

import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import {
  asPower,
  baseOf,
  factorsOf,
  hasMinusSign,
  isCall,
  isExp,
  isZero,
  same,
} from "../../expr/inspect.ts";
import { type Bindings, contains, isConstant, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, ZERO } from "../../expr/tree.ts";
import { isFormallyZero } from "../../kernel/equality/prove.ts";
import { shortQuotient } from "../../present/forms/rational.ts";
import { toPowers } from "../../present/forms/transcendental.ts";
import { isTrigonometric, toHyperbolic, toQuotients } from "../../present/forms/trigonometric.ts";
import {
  type Component,
  componentsOf,
  type TensorName,
} from "../../procedures/curvature/components.ts";
import type { Geometry, Metric } from "../../procedures/curvature/geometry.ts";
import {
  hasRiemannSymmetries,
  isEinsteinConserved,
  isMetricConnection,
  isRicciSymmetric,
} from "../../procedures/curvature/identities.ts";
import { isIdenticallyZero } from "../../procedures/equality/zero.ts";
import { toDoubles } from "../../solvers/matrices/doubles.ts";
import { readEntry } from "../../solvers/matrices/input.ts";
import { readable } from "../../solvers/matrices/readable.ts";
import { toText } from "../../syntax/print-text.ts";
import { type Check, check, measured, type Report } from "../report.ts";

interface Identity {
  readonly name: string;
  readonly detail: string;
  holds(geometry: Geometry): boolean;
}

const CONNECTION = {
  name: "metric connection",
  detail: "the covariant derivative of the metric is 0",
  holds: isMetricConnection,
};
const SYMMETRIES = {
  name: "symmetries",
  detail: "R_abcd = -R_bacd = R_cdab, and its cyclic sum is 0",
  holds: hasRiemannSymmetries,
};
const RICCI = { name: "symmetry", detail: "R_ab = R_ba", holds: isRicciSymmetric };
const BIANCHI = {
  name: "contracted Bianchi identity",
  detail: "the Einstein tensor has no divergence",
  holds: isEinsteinConserved,
};

export const CURVATURES = {
  christoffel: {
    tensor: "christoffel",
    title: "Christoffel symbol Gamma^a_bc",
    identities: [CONNECTION],
  },
  riemann: {
    tensor: "riemann",
    title: "Riemann tensor R^a_bcd",
    identities: [CONNECTION, SYMMETRIES, BIANCHI],
  },
  ricci: { tensor: "ricci", title: "Ricci tensor R_ab", identities: [CONNECTION, RICCI, BIANCHI] },
  ricci_scalar: {
    tensor: "ricciScalar",
    title: "Ricci scalar",
    identities: [CONNECTION, RICCI, BIANCHI],
  },
  einstein: {
    tensor: "einstein",
    title: "Einstein tensor G_ab",
    identities: [CONNECTION, RICCI, BIANCHI],
  },
  kretschmann: {
    tensor: "kretschmann",
    title: "Kretschmann scalar",
    identities: [CONNECTION, SYMMETRIES, BIANCHI],
  },
} satisfies Record<string, { tensor: TensorName; title: string; identities: Identity[] }>;

/** The normal form writes some functions through others. Where the metric has them, these bring them back. */
const REWRITES = [
  {
    undoes: (part: Expr) => isCall(part, "sinh", "cosh", "tanh", "coth", "sech", "csch"),
    rewrite: toHyperbolic,
  },
  {
    undoes: (part: Expr) => part.kind === "pow" && part.args[1].kind !== "number" && !isExp(part),
    rewrite: toPowers,
  },
];

const LONGEST_IN_SUMMARY = 120;

/** One that takes too long is reported as not made. */
export function checkIdentities(operation: keyof typeof CURVATURES, geometry: Geometry): Check[] {
  return CURVATURES[operation].identities.map(({ name, detail, holds }) => {
    const verdict = attempt(millisecondsLeft() / 3, () => holds(geometry));
    return verdict === undefined
      ? { name, verdict: "warn", detail: "not decided in the time allowed" }
      : check(name, verdict, detail);
  });
}

/** The non-zero components, factored as a textbook has them, and with values put in. */
export function writtenComponents(
  geometry: Geometry,
  metric: Metric,
  tensor: TensorName,
  values: Bindings,
) {
  const rewrites = REWRITES.filter(({ undoes }) =>
    metric.rows.flat().some((entry) => contains(entry, undoes)),
  );
  const known = new Map<string, Expr>();
  const written = (value: Expr): Expr => {
    const general = factoredForm(value, rewrites);
    return values.size === 0 ? general : readable(valueAt(general, values));
  };

  const { value, evidence } = componentsOf(geometry, tensor);
  const components = value.flatMap(({ indices, value: raw }): Component[] => {
    const form = known.get(raw.key) ?? written(raw);
    known.set(raw.key, form);
    return isZero(form) ? [] : [{ indices, value: form }];
  });
  return { components, evidence };
}

function factoredForm(value: Expr, rewrites: typeof REWRITES): Expr {
  const checked = attempt(millisecondsLeft() / 50, () => {
    const form = rewrites.reduce((tree, { rewrite }) => rewrite(tree), value);
    const factored = toQuotientsAlone(shortQuotient(form));
    return same(factored, value) ||
      isFormallyZero(sub(factored, value)) ||
      isIdenticallyZero(sub(factored, value))
      ? factored
      : value;
  });
  return checked ?? value;
}

/** cos/sin is cot, but sin·cos stays as it is. */
function toQuotientsAlone(expr: Expr): Expr {
  const isBelow = (part: Expr): boolean =>
    isTrigonometric(baseOf(part)) && hasMinusSign(asPower(part)[1]);
  return factorsOf(expr).some(isBelow) ? toQuotients(expr) : expr;
}

function valueAt(component: Expr, values: Bindings): Expr {
  try {
    return readEntry(
      toText(component).slice(0, LONGEST_IN_SUMMARY),
      replaceVariables(component, values),
    );
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(
          `at is a singular point of the metric or of its coordinates: ${error.message}`,
        )
      : error;
  }
}

export function curvatureReport(
  operation: keyof typeof CURVATURES,
  geometry: Geometry,
  metric: Metric,
  values: Bindings,
): Report {
  const { tensor, title } = CURVATURES[operation];
  const { components, evidence } = writtenComponents(geometry, metric, tensor, values);
  const common = { checks: checkIdentities(operation, geometry), evidence };

  if (operation === "ricci_scalar" || operation === "kretschmann") {
    const result = components[0]?.value ?? ZERO;
    const text = toText(result);
    const summary =
      text.length <= LONGEST_IN_SUMMARY ? `the ${title} is ${text}` : `the ${title} is not 0`;
    return { result, values: numberIn(operation, result), summary, ...common };
  }
  const keyOf = (indices: readonly number[]): string =>
    indices.map((k) => at(metric.coordinates, k)).join(",");
  return {
    components: new Map(components.map(({ indices, value }) => [keyOf(indices), value])),
    summary:
      components.length === 0
        ? `every component of the ${title} is 0`
        : `the ${title} has ${components.length} non-zero components`,
    ...common,
  };
}

/** The entry of `values` for a result that is a real number. */
export function numberIn(name: string, result: Expr): Report["values"] {
  const value = isConstant(result) ? toDoubles([[result]])?.[0]?.[0] : undefined;
  return value === undefined ? undefined : { [name]: measured(value) };
}
