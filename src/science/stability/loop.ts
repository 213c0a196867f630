// An open loop, closed by unity negative feedback.
import { InputError, ifSupported, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { isZero } from "../../expr/inspect.ts";
import { isConstant } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { tested, weakest } from "../../kernel/evidence.ts";
import { type Loop, loopIn, polynomialIn } from "../../procedures/stability/transfer.ts";
import { judge } from "../../procedures/stability/verdict.ts";
import { toText } from "../../syntax/print-text.ts";
import type { Illustrated } from "../illustrated.ts";
import type { Report } from "../report.ts";
import { checkByWinding, unstableWithDelay } from "./delay.ts";
import { findingOn, polesLie } from "./linear.ts";
import { bodeChart, checkMargins, describeMargins, marginsOf } from "./margins.ts";
import { FrequencyResponse } from "./response.ts";

export function loopReport(
  parsed: Expr,
  name: string,
  discrete: boolean,
  plot: boolean,
): Illustrated {
  const loop = loopIn(parsed, name);
  const { numerator, denominator, closed, delay, cancelled } = loop;
  const coefficients = [...numerator, ...denominator, delay];
  const isNumeric = coefficients.every(isConstant);
  const response =
    isNumeric && numerator.length > 0
      ? ifSupported(() => new FrequencyResponse(loop, discrete))
      : undefined;

  if (isZero(delay) && closed.length < Math.max(numerator.length, denominator.length)) {
    throw new InputError(
      "1 + loop tends to 0 at high frequency, so the closed loop is not well posed",
    );
  }
  if (!isZero(delay) && (!response || discrete || response.delay < 0)) {
    throw new Unsupported(
      "a delay exp(-T*s) needs T > 0, continuous time, and real numbers for every coefficient",
    );
  }
  const closedLoop =
    response && !isZero(delay)
      ? delayedReport(loop, name, response)
      : findingOn({ coefficients: closed, discrete }, coefficients, name).report;
  const report = {
    ...closedLoop,
    assumptions: ["unity negative feedback", ...(closedLoop.assumptions ?? [])],
    note:
      cancelled &&
      `the factor ${toText(cancelled)} cancels in the loop, but its roots remain poles of the closed system`,
  };
  if (!response) return { report };

  const margins = marginsOf(response);
  const { values, words } = describeMargins(margins, discrete);
  const isExact = coefficients.every(({ kind }) => kind === "number");
  return {
    report: {
      ...report,
      values,
      summary: `${report.summary}; ${words}`,
      checks: [...report.checks, ...checkMargins(margins, canonical(parsed), name, discrete)],
      evidence: isExact
        ? report.evidence
        : weakest(
            report.evidence,
            tested(`${report.evidence.method}; the margins from rounded coefficients`),
          ),
    },
    chart: plot ? bodeChart(response, margins) : undefined,
  };
}

function delayedReport(
  { closed, cancelled }: Loop,
  name: string,
  response: FrequencyResponse,
): Report {
  const evidence = tested(
    "the crossings of the imaginary axis as the delay grows, and Nyquist's criterion",
  );
  const far = Math.abs(response.farValue);
  if (far > 1) {
    return {
      verdict: "unstable",
      summary:
        "unstable: the gain stays above 1 at high frequency, where the delay turns the phase without end",
      checks: [],
      evidence,
    };
  }

  const fixed =
    cancelled && judge({ coefficients: polynomialIn(cancelled, name), discrete: false }).value;
  if (far === 1 || fixed?.boundary || isZero(at(closed, 0))) {
    throw new Unsupported(
      "whatever the delay, poles lie on the imaginary axis or approach it, and this is not decided",
    );
  }
  const unstable = unstableWithDelay(
    response,
    judge({ coefficients: closed, discrete: false }).value.outside,
  );
  return {
    verdict: unstable > 0 ? "unstable" : "stable",
    summary:
      unstable > 0
        ? `unstable: ${polesLie(unstable, "right of the imaginary axis")}`
        : "stable: every pole lies left of the imaginary axis",
    checks: [checkByWinding(response, unstable - (fixed?.outside ?? 0))],
    evidence,
  };
}
