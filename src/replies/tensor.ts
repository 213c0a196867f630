import { InputError, ifDefined, Unsupported } from "../base/errors.ts";
import { at, uniqueBy } from "../base/lists.ts";
import { canonical, substitute } from "../expr/canonical.ts";
import { isZero } from "../expr/inspect.ts";
import { type Bindings, isConstant, replaceVariables } from "../expr/traverse.ts";
import { type Expr, relationNode, sym, ZERO } from "../expr/tree.ts";
import {
  byTest,
  decideConstant,
  encloseReal,
  Facts,
  NO_VARIABLES,
  type Theorem,
} from "../kernel/index.ts";
import type { Component, Components, Contracted } from "../procedures/curvature/index.ts";
import { entriesBothWays, indexLists } from "../procedures/curvature/index.ts";
import { conditionsFor, readEntry } from "../procedures/matrices/index.ts";
import { measured, type Report } from "../science/report.ts";
import { checkIdentities } from "../science/tensor/checks.ts";
import { checkContraction, nested } from "../science/tensor/contract.ts";
import { accelerationsOf, followGeodesic } from "../science/tensor/geodesic.ts";
import type { StatedMetric } from "../science/tensor/metric.ts";
import { type Question, type Reading, readingOf } from "../science/tensor/tensor.ts";
import { textbookForm } from "../science/tensor/textbook.ts";
import { toText } from "../syntax/print-text.ts";
import { shownConditions } from "./conditions.ts";
import { conditionsOnEntries, plainEntry, plainRows } from "./entries.ts";
import { statedFindings } from "./findings.ts";
import { insist, type Stated } from "./stated.ts";

const TITLES = {
  christoffel: "Christoffel symbol Gamma^a_bc",
  riemann: "Riemann tensor R^a_bcd",
  ricci: "Ricci tensor R_ab",
  ricci_scalar: "Ricci scalar",
  einstein: "Einstein tensor G_ab",
  kretschmann: "Kretschmann scalar",
};
const CONVENTIONS =
  "the signs of Misner, Thorne and Wheeler: R_ab = R^c_acb, and a sphere has positive curvature";
const SINGULAR =
  "the metric or its coordinates are singular at this point, so this is the limit from regular points; the tip of a cone has one too";
const LONGEST_IN_SUMMARY = 120;

export function state(
  question: Question,
  theorem: Theorem<Components> | Theorem<Contracted>,
): Stated {
  const reading = readingOf(question);
  insist(reading, "the question was not read");
  if (theorem.kind === "contracted") return stateContraction(reading, theorem);

  const [{ operation, start, until }, { metric, values }] = [question, reading];
  const { of, tensor } = theorem.claim;
  insist(metric && of === metric, "it is about another metric");
  insist(tensor === (operation === "geodesic" ? "christoffel" : operation), "it is another tensor");
  const isLimit =
    values.size > 0 &&
    entriesBothWays(metric).some(
      (entry) => !ifDefined(() => substitute(metric.shortened(entry), values)),
    );
  const common = {
    is_limit: isLimit || undefined,
    note: isLimit ? SINGULAR : undefined,
    conditions: conditionsAt(theorem.provided.map(metric.shortened), values),
    checks: checkIdentities(tensor, metric),
    assumptions: [...metric.assumptions, ...(tensor === "christoffel" ? [] : [CONVENTIONS])],
  };
  const components = writtenComponents(theorem.claim, metric, values);

  if (operation === "geodesic") {
    const accelerations = accelerationsOf(metric, components);
    const equations = accelerations.map((value, k) =>
      relationNode(sym(`${at(metric.coordinates, k)}''`), "=", value),
    );
    const summary = "the geodesic equations; a prime is the derivative by an affine parameter";
    if (!start && !until) return statedFindings([theorem], { equations, summary, ...common });

    const path = followGeodesic(metric, accelerations, values, question);
    const followed = byTest({ kind: "path" }, { over: "real", method: path.evidence.method });
    const checks = [...common.checks, ...path.checks];
    return statedFindings([theorem, followed], { equations, ...path, ...common, checks });
  }

  if (tensor === "ricci_scalar" || tensor === "kretschmann") {
    const result = components[0]?.value ?? ZERO;
    const text = toText(result);
    const summary = `the ${TITLES[tensor]} ${isLimit ? "tends to" : "is"} ${text.length <= LONGEST_IN_SUMMARY ? text : "the result"}`;
    return statedFindings([theorem], {
      result,
      values: numberIn(tensor, result),
      summary,
      ...common,
    });
  }
  const keyOf = (indices: readonly number[]) =>
    indices.map((k) => at(metric.coordinates, k)).join();
  return statedFindings([theorem], {
    components: new Map(components.map(({ indices, value }) => [keyOf(indices), value])),
    summary:
      components.length === 0
        ? `every component of the ${TITLES[tensor]} is 0`
        : `the ${TITLES[tensor]} has ${components.length} non-zero components`,
    ...common,
  });
}

/** Those that the values leave open. Throws `Unsupported` if they break one. */
function conditionsAt(provided: readonly Expr[], values: Bindings): Expr[] {
  const facts = new Facts({ given: [] });
  const open = provided.flatMap((condition) => {
    const there = replaceVariables(condition, values);
    const holds = isConstant(there) ? !!decideConstant(there) : facts.decide(there);
    if (holds !== false) return holds ? [] : [there];
    throw new Unsupported(
      `the metric is smooth only where ${toText(condition)}; at a kink or a jump, its curvature may hold a delta function`,
    );
  });
  return shownConditions(open, [], "real");
}

/** The non-zero ones, with the values put in. */
function writtenComponents(
  { components }: Components,
  { rows, shortened }: StatedMetric,
  values: Bindings,
): Component[] {
  const written = (value: Expr): Expr => {
    const general = textbookForm(canonical(shortened(value)), rows.flat());
    return values.size === 0 ? general : plainEntry(valueAt(general, values));
  };
  const distinct = uniqueBy(components, ({ value }) => value.key);
  const forms = new Map(distinct.map(({ value }) => [value.key, written(value)]));
  return components
    .map(({ indices, value }) => ({ indices, value: forms.get(value.key) ?? value }))
    .filter(({ value }) => !isZero(value));
}

function valueAt(component: Expr, values: Bindings): Expr {
  try {
    return readEntry(
      toText(component).slice(0, LONGEST_IN_SUMMARY),
      replaceVariables(component, values),
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `at is a singular point of the metric or of its coordinates: ${error.message}`,
    );
  }
}

function stateContraction({ contraction }: Reading, theorem: Theorem<Contracted>): Stated {
  insist(contraction && theorem.claim.of === contraction, "it is about other tensors");
  const { shape, output, written } = contraction;
  const entries = at(plainRows([theorem.claim.entries]), 0);
  const components = indexLists(shape).map(
    (place, k) => [place.map((index) => index + 1).join(), at(entries, k)] as const,
  );
  return statedFindings([theorem], {
    result: nested(entries, shape),
    ...(shape.length > 0
      ? {
          components: new Map(components.filter(([, entry]) => !isZero(entry))),
          summary: `a tensor of shape ${shape.join(" by ")}, with the indices ${output.join(", ")}`,
        }
      : { values: numberIn("result", at(entries, 0)), summary: "a scalar" }),
    checks: [checkContraction(contraction, theorem.claim.entries)],
    conditions: conditionsOnEntries(conditionsFor(written)),
  });
}

/** The entry of `values` for a result that is a real number within the range of a double. */
function numberIn(name: string, result: Expr): Report["values"] {
  if (!isConstant(result)) return undefined;
  const { real, ball } = encloseReal(result, NO_VARIABLES, 192);
  const value = ball.toNumber();
  const fits = isZero(result) || (ball.accuracy > 53 && value !== 0 && Number.isFinite(value));
  return real === "everywhere" && fits ? { [name]: measured(value) } : undefined;
}
