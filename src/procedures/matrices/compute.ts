// The operations of `am_matrix`, as theorems about the call.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { div, sqrt } from "../../expr/arithmetic.ts";
import { integerValue } from "../../expr/inspect.ts";
import type { Theorem } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { conditionsFor } from "./conditions.ts";
import { exponentialDigits, powerDigits } from "./decimals.ts";
import { cholesky, lu, qr } from "./factorizations.ts";
import { exponential, spectralPower } from "./functions.ts";
import { transpose, widthOf } from "./grid.ts";
import {
  combined,
  determinant,
  integerPower,
  rank,
  reduction,
  solutions,
  trace,
} from "./operations.ts";
import { kronecker, minus, plus, times } from "./products.ts";
import type { Found, Result } from "./result.ts";
import { squaredSingularValues } from "./singular-values.ts";
import type { Operation, Task } from "./task.ts";

const { proved, bounded } = trust("matrices");

/** Wherever the entries have values, the operation gives this. */
export interface Computed {
  readonly kind: "computed";
  readonly of: Task;
  readonly result: Result;
}

/** `written` multiplies a whole power out, and is otherwise the same as `closed`. */
export type Form = "written" | "closed" | "decimals";

type Method = (task: Task) => Found;

const CLOSED: Partial<Record<Operation, Method>> = {
  determinant: ({ a }) => determinant(a),
  inverse: ({ a }) => integerPower(a, -1n),
  transpose: ({ a }) => ({
    kind: "rows",
    rows: transpose(a),
    method: "rows and columns exchanged",
  }),
  rank: ({ a }) => rank(a),
  rref: ({ a }) => reduction(a, "form"),
  trace: ({ a }) => trace(a),
  multiply: ({ a, b }) => combined(times, a, b),
  add: ({ a, b }) => combined(plus, a, b),
  subtract: ({ a, b }) => combined(minus, a, b),
  tensor_product: ({ a, b }) => combined(kronecker, a, b),
  power: ({ a, exponent }) => spectralPower(a, exponent),
  nullspace: ({ a }) => reduction(a, "nullspace"),
  solve: ({ a, b }) => solutions(a, b),
  exponential: ({ a }) => exponential(a),
  lu: ({ a }) => lu(a),
  qr: ({ a }) => qr(a),
  cholesky: ({ a }) => cholesky(a),
  condition_number: conditionNumber,
};

const METHODS: Record<Form, Partial<Record<Operation, Method>>> = {
  written: { ...CLOSED, power: (task) => integerPower(task.a, wholeExponent(task)) },
  closed: CLOSED,
  decimals: {
    power: powerInDecimals,
    exponential: ({ a }) => ({
      kind: "decimals",
      rows: exponentialDigits(a),
      method: "a Taylor series with its remainder, scaled and squared in ball arithmetic",
    }),
  },
};

/** Throws `Unsupported` if the result has no such form. */
export function computed(task: Task, form: Form = "closed"): Theorem<Computed> {
  const { operation, matrix, matrix_b = [], exponent = [] } = task.question;
  const found = METHODS[form][operation]?.(task);
  if (!found) throw new Unsupported(`${operation} has no certain result in this form`);

  const { method, nonZero, provided = [], ...result } = found;
  const needed = conditionsFor([matrix, matrix_b, exponent].flat(2), nonZero);
  return (result.kind === "decimals" ? bounded : proved)(
    { kind: "computed", of: task, result },
    { over: "real", method, provided: [...provided, ...needed] },
  );
}

function wholeExponent({ exponent }: Task): bigint {
  const whole = integerValue(exponent);
  if (whole === undefined) throw new Unsupported("the exponent is not a whole number");
  return whole;
}

function powerInDecimals(task: Task): Found {
  const whole = wholeExponent(task);
  const base = integerPower(task.a, whole < 0n ? -1n : whole > 0n ? 1n : 0n);
  if (base.kind !== "rows") return base;
  const rows = powerDigits(base.rows, whole < 0n ? -whole : whole);
  return { kind: "decimals", rows, method: "repeated squaring in ball arithmetic" };
}

function conditionNumber({ a }: Task): Found {
  const found = rank(a);
  if (found.rank < Math.min(a.length, widthOf(a))) {
    return { kind: "none", why: "singular", method: found.method };
  }
  const squares = squaredSingularValues(a);
  const value = sqrt(div(at(squares, 0), at(squares, -1)));
  return { kind: "scalar", value, method: "the exact eigenvalues of A^H·A" };
}
