// A model fitted to data, with standard errors.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { InputError, Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { seededRandom } from "../../base/random.ts";
import { isStatement, same } from "../../expr/inspect.ts";
import { dependsOn, freeVariables } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { differentiate } from "../../kernel/derivative.ts";
import { tested } from "../../kernel/evidence.ts";
import { compile } from "../../numeric/compile.ts";
import { dot, maxNorm } from "../../numeric/vectors.ts";
import {
  type Check,
  check,
  checkWithin,
  formatNumber,
  measured,
  type Report,
  roundToDigits,
  roundToError,
} from "../report.ts";
import { leastSquares, type Residuals, scaledJacobian, sumOfSquares } from "./least-squares.ts";
import { type Doubles, differenceGradient } from "./smooth.ts";

type Data = ReadonlyMap<string, readonly number[]>;

const STARTS = 40;
const SEARCH_MILLISECONDS = 3_000;
const DIGITS = 8;

export function fit(
  written: Expr,
  data: Data,
  start: ReadonlyMap<string, number> | undefined,
): Report {
  const isEquation =
    written.kind === "relation" && written.op === "=" && same(written.args[0], sym("y"));
  const model = isEquation ? written.args[1] : written;
  const parameters = freeVariables(model).filter((name) => !data.has(name));
  const count = requireUsable(model, parameters, data, start);

  const slopes = parameters.map((name) => differentiate(model, name));
  const isLinear = slopes.every((slope) => !parameters.some((name) => dependsOn(slope, name)));
  const residuals = residualsOf(model, slopes, parameters, data);
  const best = search(
    residuals,
    parameters.map((name) => start?.get(name) ?? 1),
    isLinear || start?.size === parameters.length,
    data,
  );

  const squares = sumOfSquares(residuals, best);
  const scaled = scaledJacobian(residuals, best);
  if (!scaled || !Number.isFinite(squares))
    throw new Unsupported("the model has no real value at some datum; try another start");

  // The covariance is variance·(JᵀJ)⁻¹, whose diagonal the singular values give.
  const sigmas = sigmasOf(model, data);
  const variance = sigmas ? 1 : squares / (count - parameters.length);
  const sizeOfData = maxNorm((data.get("y") ?? []).map((y, k) => y / (sigmas?.[k] ?? 1)));
  const { rightSingularVectors, diagonal } = scaled.factors;
  const fitted = parameters.map((name, k) => {
    const spread = Math.hypot(
      ...rightSingularVectors.getRow(k).map((entry, j) => entry / at(diagonal, j)),
    );
    const error = (Math.sqrt(variance) * spread) / at(scaled.lengths, k);
    const value = roundToError(at(best, k), (1e-14 * sizeOfData) / at(scaled.lengths, k));
    return [
      name,
      {
        ...measured(value, "", DIGITS),
        uncertainty: Number.isFinite(error) ? roundToDigits(error, 6) : undefined,
      },
    ] as const;
  });

  return {
    values: Object.fromEntries([["objective", measured(squares, "", DIGITS)], ...fitted]),
    global: isLinear,
    summary: fitted
      .map(
        ([name, { value, uncertainty }]) =>
          `${name} = ${formatNumber(Number(value), 6)}${uncertainty ? ` ± ${formatNumber(uncertainty, 2)}` : ""}`,
      )
      .join(", "),
    checks: fitChecks(residuals, best, sizeOfData),
    assumptions: [
      "objective is the sum of squared residuals; errors in y are independent, and equal unless data has sigma",
    ],
    evidence: tested("Levenberg–Marquardt, with the minimum checked by differences"),
    note: isLinear ? undefined : "This is a local optimum: another start may fit better.",
  };
}

/** The number of data. */
function requireUsable(
  model: Expr,
  parameters: readonly string[],
  data: Data,
  start: ReadonlyMap<string, number> | undefined,
): number {
  const count = data.get("y")?.length;
  if (count === undefined) throw new InputError('data needs a list named "y"');
  if (isStatement(model) || dependsOn(model, "y"))
    throw new InputError("the model is an expression for y in the other data");
  if (parameters.length === 0 || parameters.includes("objective")) {
    throw new InputError(
      "the model needs a parameter, which is any name that is not in data, other than objective",
    );
  }
  for (const [name, column] of data) {
    if (column.length !== count)
      throw new InputError(`${name} has ${column.length} numbers and y has ${count}`);
    if (name !== "y" && name !== "sigma" && !dependsOn(model, name))
      throw new InputError(`the model does not use the data ${name}`);
  }
  if (count < parameters.length)
    throw new InputError(`${count} data cannot fix ${parameters.length} parameters`);
  const stranger = [...(start?.keys() ?? [])].find((name) => !parameters.includes(name));
  if (stranger) throw new InputError(`start gives ${stranger}, which is no parameter of the model`);
  return count;
}

function sigmasOf(model: Expr, data: Data): readonly number[] | undefined {
  return dependsOn(model, "sigma") ? undefined : data.get("sigma");
}

function residualsOf(
  model: Expr,
  slopes: readonly Expr[],
  parameters: readonly string[],
  data: Data,
): Residuals {
  const names = [...parameters, ...data.keys()];
  const [value, ...derivatives] = [model, ...slopes].map((tree) => compile(tree, names));
  const sigmas = sigmasOf(model, data);
  if (sigmas?.some((sigma) => sigma <= 0)) throw new InputError("every sigma must be positive");

  const rows = (data.get("y") ?? []).map((y, k) => ({
    y,
    sigma: sigmas?.[k] ?? 1,
    inputs: [...data.values()].map((column) => at(column, k)),
  }));
  return {
    at: (p) => rows.map(({ y, sigma, inputs }) => ((value?.([...p, ...inputs]) ?? 0) - y) / sigma),
    jacobian: (p) =>
      rows.map(({ sigma, inputs }) => derivatives.map((slope) => slope([...p, ...inputs]) / sigma)),
  };
}

/** Without a full start, more are drawn from the sizes that the data suggest. */
function search(residuals: Residuals, start: Doubles, trustsStart: boolean, data: Data): Doubles {
  let best = leastSquares(residuals, start);
  if (trustsStart) return best;

  const sizes = [
    1,
    ...[...data.values()].map((column) => maxNorm(column) || 1).flatMap((size) => [size, 1 / size]),
  ];
  const random = seededRandom(1);
  const draw = (): number =>
    at(sizes, Math.floor(random() * sizes.length)) *
    10 ** (1.5 * random() - 0.75) *
    (random() < 0.25 ? -1 : 1);
  attempt(Math.min(SEARCH_MILLISECONDS, millisecondsLeft() / 2), () => {
    for (const _ of range(STARTS)) {
      const other = leastSquares(residuals, start.map(draw));
      const [mine, theirs] = [sumOfSquares(residuals, best), sumOfSquares(residuals, other)];
      if (theirs < mine * (1 - 1e-6) - 1e-24 || (!Number.isFinite(mine) && Number.isFinite(theirs)))
        best = other;
    }
  });
  return best;
}

/** At a minimum, the residuals are at right angles to every way in which the model can move. */
export function fitChecks(residuals: Residuals, parameters: Doubles, sizeOfData: number): Check[] {
  const values = residuals.at(parameters);
  const scaled = scaledJacobian(residuals, parameters);
  const slopes = differenceGradient((p) => dot(residuals.at(p), values), parameters);
  const length = Math.sqrt(dot(values, values)) + 1e-9 * sizeOfData;
  const cosine = maxNorm(
    slopes.map((slope, k) => slope && slope / (length * (scaled?.lengths[k] ?? Number.NaN))),
  );
  return [
    checkWithin(
      "stationarity",
      "cosine between the residuals and the model's slopes, by differences",
      cosine,
      1e-4,
    ),
    check(
      "identifiable",
      (scaled?.factors.condition ?? Number.NaN) < 1e10,
      "no change of the parameters leaves the fit as it is",
    ),
  ];
}
