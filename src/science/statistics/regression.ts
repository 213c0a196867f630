// How columns vary together: Pearson's correlation, and least squares.
import { Matrix, SingularValueDecomposition } from "ml-matrix";
import { InputError } from "../../base/errors.ts";
import { at, range, sum } from "../../base/lists.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { compile } from "../../numeric/compile.ts";
import { dot, maxNorm } from "../../numeric/vectors.ts";
import { formatNumber } from "../../present/numbers.ts";
import { parseText } from "../../syntax/parse.ts";
import { checkWithin } from "../report.ts";
import type { Column } from "../tables.ts";
import type { Result } from "./result.ts";
import { deviations, mean, type Samples, squares } from "./samples.ts";
import { distribution, type Options, studentP, tailOf } from "./tails.ts";

/** 1 − R², which would cancel near a perfect fit. Residuals that are mere rounding count as none. */
function unexplained(
  residuals: readonly number[],
  observed: readonly number[],
  centred: readonly number[],
): number {
  const isRounding = maxNorm(residuals) <= 4 * Number.EPSILON * maxNorm(observed);
  return (isRounding ? 0 : squares(residuals)) / squares(centred);
}

export function correlation(data: Samples, options: Options): Result {
  const [x, y, ...others] = data.rows();
  if (!x || !y || others.length > 0 || x.values.length < 3)
    throw new InputError("correlation takes two columns, of at least three rows");
  const [a, b, n] = [deviations(x.values), deviations(y.values), x.values.length];
  const r = Math.max(-1, Math.min(1, dot(a, b) / Math.sqrt(squares(a)) / Math.sqrt(squares(b))));
  const slope = dot(a, b) / squares(a);
  const rest = unexplained(
    b.map((value, k) => value - slope * at(a, k)),
    y.values,
    b,
  );
  const isAgainst = options.alternative === (r > 0 ? "less" : "greater");
  const p =
    rest === 0
      ? Number(isAgainst)
      : studentP(r * Math.sqrt((n - 2) / rest), n - 2, options.alternative);

  const reach = distribution("norm.ppf", 1 - tailOf(options)) / Math.sqrt(n - 3);
  const end = (side: number, isOpen: boolean) =>
    isOpen || n === 3 ? side : Math.tanh(Math.atanh(r) + side * reach);
  const interval = [
    end(-1, options.alternative === "less"),
    end(1, options.alternative === "greater"),
  ];
  return {
    panel: {
      x: { label: x.name },
      y: { label: y.name },
      series: [{ x: x.values, y: y.values, style: "points" }],
    },
    numbers: { r, statistic: r, df: n - 2, p_value: p, interval, n },
    summary: `${x.name} and ${y.name}: r = ${formatNumber(r)}, p = ${formatNumber(p, 3)}`,
    assumptions: [
      "Pearson's r, for independent rows from a normal population; the interval is by Fisher's z",
    ],
  };
}

/** A column by its name, or a formula in columns, such as `log(x)`, `x^2` or `a:b`. */
function termOf(text: string, columns: readonly Column[]): Column {
  const named = columns.find(({ name }) => name === text.replaceAll("`", ""));
  if (named) return named;
  if (/^[^(]*[-*]/.test(text))
    throw new InputError(
      `in a model, join terms with +, and write a product as a:b; "${text}" has two readings`,
    );

  const names = columns.map(({ name }) => name);
  const formula = parseText(text.replace(/^I\(/, "(").replaceAll(":", "*"), { declared: names });
  const unknown = freeVariables(formula).find((name) => !names.includes(name));
  if (unknown)
    throw new InputError(`model: there is no column ${unknown}; there are ${names.join(", ")}`);

  const used = columns.filter(({ name }) => freeVariables(formula).includes(name));
  const value = compile(
    formula,
    used.map(({ name }) => name),
  );
  const cells = range(Math.max(0, ...used.map((column) => column.cells.length))).map((row) => {
    const point = used.map((column) => column.cells[row]);
    if (!point.every((cell) => cell !== undefined)) return undefined;
    if (Number.isFinite(value(point))) return value(point);
    throw new InputError(`model: ${text} has no value in row ${row + 1}`);
  });
  return { name: text, unit: "", cells };
}

export function regression(
  data: Samples,
  options: Options & { model?: string | undefined },
): Result {
  const [left, right, more] = options.model?.split("~") ?? [];
  if (!left || !right || more)
    throw new InputError('regression needs `model`, such as "y ~ a + b"');
  const sides = right
    .replace(/-\s*1\s*$/, "+ 0")
    .split(/\+(?![^(]*\))/)
    .map((text) => text.trim());
  const hasIntercept = !sides.includes("0");
  const texts = [left.trim(), ...sides.filter((text) => text !== "0" && text !== "1")];
  const [y, ...terms] = data.rows(texts.map((text) => termOf(text, data.table.columns)));
  const df = (y?.values.length ?? 0) - terms.length - Number(hasIntercept);
  if (!y || terms.length === 0 || df < 1)
    throw new InputError("regression needs a term, and more rows than coefficients");

  // Columns are centred and scaled, so that large or offset values lose no digits.
  const centre = (values: readonly number[]) => (hasIntercept ? deviations(values) : values);
  const sizes = terms.map(({ values }) => Math.sqrt(squares(centre(values))));
  const columns = terms.map(({ values }, j) => centre(values).map((x) => x / (at(sizes, j) || 1)));
  const svd = new SingularValueDecomposition(new Matrix(columns).transpose());
  if (!(svd.condition < 1e10))
    throw new InputError(
      "a term is constant, or a combination of the others, so the coefficients are not determined",
    );

  const weights = svd
    .inverse()
    .to2DArray()
    .map((row, j) => row.map((weight) => weight / at(sizes, j)));
  const target = centre(y.values);
  const slopes = weights.map((row) => dot(row, target));
  const residuals = target.map(
    (value, k) =>
      value - sum(columns.map((column, j) => at(column, k) * at(sizes, j) * at(slopes, j))),
  );
  const rest = unexplained(residuals, y.values, target);
  const deviation = rest === 0 ? 0 : Math.sqrt(squares(residuals) / df);

  const means = terms.map(({ values }) => mean(values));
  const ofIntercept = target.map(
    (_, k) =>
      1 / target.length -
      dot(
        means,
        weights.map((row) => at(row, k)),
      ),
  );
  const coefficients = hasIntercept ? [mean(y.values) - dot(means, slopes), ...slopes] : slopes;
  const errors = (hasIntercept ? [ofIntercept, ...weights] : weights).map(
    (row) => deviation * Math.sqrt(squares(row)),
  );
  const explained = 1 - rest;
  const isExact = !(rest > 1e-24);
  const reach = distribution("t.ppf", (1 + options.confidence) / 2, df);
  const statistic = explained / terms.length / (rest / df);

  const names = [...(hasIntercept ? ["intercept"] : []), ...terms.map(({ name }) => name)];
  const slant = Math.max(...columns.map((column) => Math.abs(dot(column, residuals))));
  return {
    panel: {
      x: { label: `fitted ${y.name}` },
      y: { label: "residual" },
      series: [
        { x: y.values.map((value, k) => value - at(residuals, k)), y: residuals, style: "points" },
      ],
    },
    terms: names,
    numbers: {
      coefficients,
      standard_errors: errors,
      interval: coefficients.map((value, j) => [
        value - reach * at(errors, j),
        value + reach * at(errors, j),
      ]),
      r_squared: explained,
      df,
      ...(!isExact && {
        p_values: coefficients.map((value, j) =>
          studentP(value / at(errors, j), df, options.alternative),
        ),
        statistic,
        p_value: distribution("f.sf", statistic, terms.length, df),
      }),
    },
    summary: `${names.map((name, j) => `${name} ${formatNumber(at(coefficients, j))}`).join(", ")}; R² = ${formatNumber(explained)}`,
    checks: [
      checkWithin(
        "least squares",
        "the residuals' part along a term",
        slant / (Math.sqrt(squares(target)) || 1),
        1e-8,
      ),
    ],
    assumptions: [
      "ordinary least squares, with independent normal errors of one variance; statistic is the model's F",
    ],
  };
}
