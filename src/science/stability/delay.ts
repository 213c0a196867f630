// A delay gives a loop infinitely many poles, but as it grows from 0 they cross the imaginary axis
// only at the frequencies where the gain is 1: in pairs, rightwards where the gain is falling and
// leftwards where it is rising (Walton and Marshall).
import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { isZero } from "../../expr/inspect.ts";
import { judge, type Loop, polynomialIn, TURN, wrapped } from "../../procedures/stability/index.ts";
import { type Check, check } from "../report.ts";
import { type Estimate, polesLie } from "./findings.ts";
import type { FrequencyResponse } from "./response.ts";

/** A crossing within this angle of the delay is too near to call. */
const NEAREST = 1e-9;
/** The most that the return difference may turn in one step. */
const LARGEST_STEP = 0.3;

export function judgeDelayed(
  { closed, cancelled }: Loop,
  name: string,
  response: FrequencyResponse,
): Estimate {
  const far = Math.abs(response.farValue);
  if (far > 1) {
    return {
      verdict: "unstable",
      summary:
        "unstable: the gain stays above 1 at high frequency, where the delay turns the phase without end",
      checks: [],
    };
  }

  const fixed =
    cancelled && judge({ coefficients: polynomialIn(cancelled, name), discrete: false }).claim;
  if (far === 1 || fixed?.boundary || isZero(at(closed, 0))) {
    throw new Unsupported(
      "whatever the delay, poles lie on the imaginary axis or approach it, and this is not decided",
    );
  }
  const unstable = unstableWithDelay(
    response,
    judge({ coefficients: closed, discrete: false }).claim.outside,
  );
  return {
    verdict: unstable > 0 ? "unstable" : "stable",
    summary:
      unstable > 0
        ? `unstable: ${polesLie(unstable, "right of the imaginary axis")}`
        : "stable: every pole lies left of the imaginary axis",
    checks: [checkByWinding(response, unstable - (fixed?.outside ?? 0))],
  };
}

/** The poles right of the axis, given how many there are without the delay. */
function unstableWithDelay(response: FrequencyResponse, withoutDelay: number): number {
  return response.gainCrossings().reduce((count, { re, im, frequency, direction }) => {
    const angle = Math.atan2(-im, -re);
    const lag = frequency * response.delay;
    if (Math.abs(wrapped(lag - angle)) < NEAREST)
      throw new Unsupported("a pole lies too near the imaginary axis for its side to be told");

    // A pair that starts on the axis and leaves it leftwards was never counted.
    const first = angle > 0 || (angle === 0 && direction > 0) ? angle : angle + TURN;
    return count + 2 * direction * Math.max(0, Math.ceil((lag - first) / TURN));
  }, withoutDelay);
}

/** The argument principle for D(s)·(1 + L(s)), where D is the denominator. */
export function checkByWinding(response: FrequencyResponse, unstable: number): Check {
  const { poles } = response.roots;
  const ofDenominator = (height: number): number =>
    poles.reduce((sum, { re, im }) => sum + Math.atan2(re, height - im), 0);
  const ofReturn = (frequency: number): number => {
    const { logGain, phase } = response.at(frequency);
    return Math.atan2(Math.sin(phase), Math.cos(phase) + Math.exp(-logGain));
  };
  const angleAt = (frequency: number): number => ofDenominator(frequency) + ofReturn(frequency);

  // Beyond the last corner the gain is below 1, so that 1 + L winds no more.
  const corners = [...response.corners, 1 / response.delay];
  const end = 2 * (Math.max(0, ...response.corners) || 1);
  let [frequency, turned] = [1e-9 * Math.min(...corners), 0];
  while (frequency < end) {
    checkDeadline();
    let step = Math.min(0.0137 * frequency, LARGEST_STEP / response.delay, end - frequency);
    const change = (): number => wrapped(angleAt(frequency + step) - angleAt(frequency));
    while (Math.abs(change()) > LARGEST_STEP && step > 1e-14 * frequency) step /= 2;
    turned += change();
    frequency += step;
  }

  const count = Math.round(poles.length / 2 - (turned - angleAt(frequency)) / Math.PI);
  return check("winding", count === unstable, `Nyquist's criterion counts ${count} unstable poles`);
}
