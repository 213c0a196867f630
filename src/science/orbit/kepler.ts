// Kepler's equation. The auxiliary anomaly is E on an ellipse, H on a hyperbola, and tan(ν/2) on a
// parabola, where the equation is Barker's.
import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { integrate } from "../../numeric/ivp/integrate.ts";
import { solveIncreasing } from "../../numeric/roots.ts";
import { type Check, checkWithin } from "../report.ts";
import { readable } from "../units/express.ts";
import type { Inputs } from "./inputs.ts";
import { figure, type Outcome } from "./outcome.ts";
import { stumpffS } from "./stumpff.ts";
import { centred, wrapped } from "./vector.ts";

/** E − e·sin E is written (1 − e)E + e(E − sin E), which keeps its digits as e nears 1. */
function meanFrom(auxiliary: number, e: number): number {
  if (e === 1) return auxiliary + auxiliary ** 3 / 3;
  const excess = auxiliary ** 3 * stumpffS(Math.sign(1 - e) * auxiliary ** 2);
  return Math.abs(1 - e) * auxiliary + e * excess;
}

function trueFrom(auxiliary: number, e: number): number {
  if (e === 1) return 2 * Math.atan(auxiliary);
  const tangent = e < 1 ? Math.tan(auxiliary / 2) : Math.tanh(auxiliary / 2);
  return 2 * Math.atan(Math.sqrt((1 + e) / Math.abs(1 - e)) * tangent);
}

function auxiliaryFromTrue(trueAnomaly: number, e: number): number {
  requireOnOrbit(trueAnomaly, e);
  const tangent = Math.tan(trueAnomaly / 2);
  if (e === 1) return tangent;
  return 2 * (e < 1 ? Math.atan : Math.atanh)(Math.sqrt(Math.abs(1 - e) / (1 + e)) * tangent);
}

function auxiliaryFromMean(mean: number, e: number): number {
  return solveIncreasing((x) => meanFrom(x, e), e < 1 ? centred(mean) : mean, 1e-3);
}

export function trueFromMean(mean: number, e: number): number {
  return trueFrom(auxiliaryFromMean(mean, e), e);
}

export function requireOnOrbit(trueAnomaly: number, e: number): void {
  if (1 + e * Math.cos(trueAnomaly) > 0) return;
  const asymptote = readable(Math.acos(-1 / e), "rad");
  throw new InputError(
    `this orbit never reaches that true anomaly: its asymptote is at ${asymptote}`,
  );
}

/** The law of areas, dν/dM ∝ (1 + e·cos ν)², integrated from periapsis. */
export function checkByAreas(e: number, mean: number, trueAnomaly: number): Check {
  const scale = e === 1 ? 1 / 2 : Math.abs((1 - e) * (1 + e)) ** -1.5;
  const to = e < 1 ? centred(mean) : mean;
  const rates = (_: number, y: Float64Array, out: Float64Array) => {
    out[0] = scale * (1 - e + 2 * e * Math.cos(at(y, 0) / 2) ** 2) ** 2;
  };
  const swept =
    to === 0
      ? 0
      : at(
          integrate({ rates, from: 0, to, start: [0], floor: [1], tolerance: 1e-13, stiff: false })
            .state,
          0,
        );
  return checkWithin(
    "law of areas",
    "miss in true anomaly after integration, in rad",
    centred(swept - trueAnomaly),
    1e-8,
  );
}

function readAuxiliary(inputs: Inputs, e: number): number {
  const name = inputs.oneOf("mean_anomaly", "eccentric_anomaly", "true_anomaly") ?? "mean_anomaly";
  const angle = inputs.number(name);
  if (name === "mean_anomaly") return auxiliaryFromMean(angle, e);
  if (name === "true_anomaly") return auxiliaryFromTrue(angle, e);
  return e < 1 ? centred(angle) : angle;
}

export function kepler(inputs: Inputs): Outcome {
  const e = inputs.notNegative("eccentricity");
  const auxiliary = readAuxiliary(inputs, e);
  const mean = inputs.number("mean_anomaly", meanFrom(auxiliary, e));
  const trueAnomaly = wrapped(trueFrom(auxiliary, e));
  const shown = e < 1 ? wrapped : (angle: number) => angle;

  const [ellipse, parabola, hyperbola] = [
    "an ellipse: M = E - e*sin(E)",
    "a parabola: M = D + D^3/3, and eccentric_anomaly is D = tan(nu/2)",
    "a hyperbola: M = e*sinh(H) - H, and eccentric_anomaly is H, which has a sign",
  ];
  inputs.assumptions.push(e < 1 ? ellipse : e > 1 ? hyperbola : parabola);
  return {
    values: {
      eccentric_anomaly: figure(shown(auxiliary), "rad"),
      true_anomaly: figure(trueAnomaly, "rad"),
      mean_anomaly: figure(shown(mean), "rad"),
    },
    summary: `Eccentric anomaly ${readable(shown(auxiliary), "rad", 6)}, true anomaly ${readable(trueAnomaly, "rad", 6)}`,
    checks: [checkByAreas(e, mean, trueAnomaly)],
    method: "Kepler's equation by Brent's method, checked by integrating the law of areas",
  };
}
