// What rounding does to a formula: it is run on numbers of a format, against enclosures of the truth.
import { attempt, checkDeadline, timeSlice } from "../../base/deadline.ts";
import { Unsupported, withinLimits } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import type { Expr } from "../../expr/tree.ts";
import { Ball } from "../../kernel/index.ts";
import { roundToDigits } from "../../present/numbers.ts";
import { type Comparison, measuresOf } from "../../procedures/analysis/index.ts";
import { proveEqual } from "../../procedures/equality/index.ts";
import { isOnlyCode } from "../../syntax/code/detect.ts";
import type { Term } from "../../syntax/code/terms.ts";
import { operationsOf } from "../../syntax/code/translate.ts";
import { parseText } from "../../syntax/parse.ts";
import { toText } from "../../syntax/print-text.ts";
import { FORMATS, largest, rounded, ulpError } from "./formats.ts";
import { inputsIn } from "./inputs.ts";
import { Machine, trueValue } from "./machine.ts";
import { normalized, rewritesOf } from "./rewrites.ts";

interface Sample {
  readonly x: number;
  readonly exact: Ball;
}

interface Measure {
  readonly term: Term;
  /** The worst of the finite results. */
  readonly worst: { readonly x: number; readonly error: number } | undefined;
  readonly breaks: readonly number[];
}

/** Up to so many last places, no operation is blamed and no other form is sought. */
const HARMLESS = 8;
const MOST_REWRITES = 3;
/** Functions that a parsed tree holds as several operations. */
const SPELT_OUT = /log1p|expm1|hypot|sigmoid|expit|softplus/;

const figure = (error: number | undefined) => error && roundToDigits(error, 3);
const errorOf = ({ worst }: Measure): number => worst?.error ?? 0;

export function measureRounding(
  comparison: Comparison,
  written: string,
  precision: keyof typeof FORMATS,
  count: number,
) {
  const { variable, span, inRange } = measuresOf(comparison);
  const trial = new Trial(new Machine(FORMATS[precision]), variable, comparison.reference);
  const term = trial.operationsOf(written, comparison.approximation);
  const [from, to] = [span.lo, span.hi].map((end) => Ball.point(end).toNumber()) as [
    number,
    number,
  ];
  const { inputs, isAll } = inputsIn(from, to, FORMATS[precision], Math.max(count, 16));
  const samples = inputs.flatMap((x) => trial.sampleAt(x) ?? []);
  if (samples.length === 0)
    throw new Unsupported(
      `found no input at which the true value is real and fits ${precision} precision`,
    );

  const measure = trial.measure(term, samples);
  const { worst } = measure;
  const breaksAt = trial.firstBreak(measure, samples);
  const fault =
    breaksAt !== undefined ? trial.breakIn(term, breaksAt) : worst && trial.lossIn(term, worst.x);
  const isEqual = (form: Term) =>
    proveEqual(
      trial.exprOf(form),
      comparison.approximation,
      { assume: inRange },
      "real",
    )?.provided.every(({ key }) => inRange.some((bound) => bound.key === key));
  const stable = fault ? trial.steadier(measure, samples, isEqual) : undefined;

  const tried = isAll
    ? `All ${inputs.length} ${precision} inputs in the range were run.`
    : `max_ulp_error is the worst of ${samples.length} sampled inputs, not a bound.`;
  return {
    fields: {
      max_ulp_error: figure(worst?.error),
      max_ulp_error_at: worst?.x,
      breaks_at: breaksAt,
      operation_at_fault: fault,
      stable_form: stable?.term.text,
      stable_form_max_ulp_error: stable && figure(errorOf(stable)),
    },
    note: [
      tried,
      breaksAt !== undefined && worst && "max_ulp_error leaves out the inputs that break.",
      stable && "stable_form is proved equal on the range, and measured on the same inputs.",
    ]
      .filter(Boolean)
      .join(" "),
  };
}

class Trial {
  readonly #machine: Machine;
  readonly #variable: string;
  readonly #reference: Expr;

  constructor(machine: Machine, variable: string, reference: Expr) {
    this.#machine = machine;
    this.#variable = variable;
    this.#reference = reference;
  }

  exprOf({ text }: Term): Expr {
    return parseText(text, { declared: [this.#variable] });
  }

  /** A formula that is not written as code would be, such as LaTeX, is run as `parsed` shows it. */
  operationsOf(written: string, expr: Expr): Term {
    const read = (text: string) => operationsOf(text, [this.#variable]);
    const isExpr = (term: Term) => canonical(this.exprOf(term)).key === canonical(expr).key;

    const mustBeKept = isOnlyCode(written) || SPELT_OUT.test(written);
    for (const text of mustBeKept ? [written] : [written, toText(expr)]) {
      const term = withinLimits(() => [read(text)].find(isExpr));
      if (term) return normalized(term);
    }
    throw new Unsupported(
      "the operations of the approximation could not be told; write it as code",
    );
  }

  #trueValue(expr: Expr, x: number): Ball | undefined {
    checkDeadline();
    return trueValue(expr, new Map([[this.#variable, Ball.of(x)]]), this.#machine.format);
  }

  sampleAt(x: number): Sample | undefined {
    const exact = this.#trueValue(this.#reference, x);
    return exact && Math.abs(exact.toNumber()) <= largest(this.#machine.format)
      ? { x, exact }
      : undefined;
  }

  measure(term: Term, samples: readonly Sample[]): Measure {
    let worst: Measure["worst"];
    const breaks: number[] = [];
    for (const { x, exact } of samples) {
      checkDeadline();
      const error = ulpError(this.#machine.value(term, x), exact, this.#machine.format);
      if (!Number.isFinite(error)) breaks.push(x);
      else if (!worst || error > worst.error) worst = { x, error };
    }
    return { term, worst, breaks };
  }

  /** Near an edge of the inputs that break, found by halving from one that works. */
  firstBreak({ term, breaks }: Measure, samples: readonly Sample[]): number | undefined {
    const broken = new Set(breaks);
    const edge = samples.findIndex(
      ({ x }, k) => k > 0 && broken.has(x) !== broken.has(at(samples, k - 1).x),
    );
    if (edge < 0) return breaks[0];
    const ends = [at(samples, edge - 1).x, at(samples, edge).x];
    let [good, bad] = (broken.has(at(ends, 0)) ? ends.toReversed() : ends) as [number, number];
    for (let step = 0; step < 60; step++) {
      const middle = rounded(good / 2 + bad / 2, this.#machine.format);
      if (middle === good || middle === bad) break;
      if (!Number.isFinite(this.#machine.value(term, middle)) && this.sampleAt(middle))
        bad = middle;
      else good = middle;
    }
    return bad;
  }

  /** Where the infinity or NaN that reaches the result first appears. */
  breakIn(term: Term, x: number): string {
    const machine = this.#machine;
    const operands = machine.operandsOf(term, x);
    const inner = operands.find((arg) => !Number.isFinite(machine.value(arg, x)));
    if (inner) return this.breakIn(inner, x);
    const values = operands.map((arg) => machine.value(arg, x));
    const given = values.length > 0 ? ` from ${values.join(" and ")}` : "";
    return `${term.source ?? term.text} gives ${machine.value(term, x)}${given}`;
  }

  /** Down the trail of the largest errors, the operation that magnifies them most. */
  lossIn(whole: Term, x: number): string | undefined {
    const machine = this.#machine;
    const errorIn = (term: Term): number => {
      const exact = term.type === "bool" ? undefined : this.#trueValue(this.exprOf(term), x);
      return exact ? Math.min(ulpError(machine.value(term, x), exact, machine.format), 1e308) : 0;
    };
    let fault: { term: Term; growth: number } | undefined;
    for (let [term, error] = [whole, errorIn(whole)]; error > HARMLESS; ) {
      const parts = machine.operandsOf(term, x).map((arg) => [arg, errorIn(arg)] as const);
      const [inner, before] = parts.reduce((a, b) => (b[1] > a[1] ? b : a), [term, 0]);
      const growth = error / Math.max(before, 0.5);
      if (!fault || growth > fault.growth) fault = { term, growth };
      [term, error] = [inner, before];
    }
    if (!fault) return undefined;
    const { op, source, text } = fault.term;
    if (!Number.isFinite(machine.value(fault.term, x))) return this.breakIn(fault.term, x);
    const how =
      op === "+" || op === "-"
        ? "cancels its leading digits"
        : "magnifies the rounding of its operands";
    return `${source ?? text} ${how}`;
  }

  /** Takes the best rewrite that can be proved, for as long as that helps. */
  steadier(
    start: Measure,
    samples: readonly Sample[],
    isEqual: (form: Term) => unknown,
  ): Measure | undefined {
    const isBetter = (a: Measure, b: Measure) =>
      a.breaks.length === b.breaks.length
        ? errorOf(a) < errorOf(b) / 2
        : a.breaks.length < b.breaks.length && errorOf(a) <= Math.max(errorOf(b), HARMLESS);
    let best = start;
    attempt(timeSlice(4000, 1 / 3), () => {
      for (let round = 0; round < MOST_REWRITES; round++) {
        const better = rewritesOf(best.term, this.#variable)
          .map((form) => this.measure(form, samples))
          .filter((each) => isBetter(each, best))
          .sort((a, b) => a.breaks.length - b.breaks.length || errorOf(a) - errorOf(b))
          .find(({ term }) => isEqual(term));
        if (!better) return;
        best = better;
        if (best.breaks.length === 0 && errorOf(best) <= HARMLESS) return;
      }
    });
    return best === start ? undefined : best;
  }
}
