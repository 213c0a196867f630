// The `circular` operation.
import { readable } from "../units/express.ts";
import { checkHold, readCentre, readSize } from "./centre.ts";
import { periodOf } from "./conic.ts";
import { checkArrival, fly, type State, TWO_BODY } from "./flight.ts";
import type { Inputs } from "./inputs.ts";
import { figure, type Outcome } from "./outcome.ts";
import { circle, orbitChart } from "./pictures.ts";

export function circular(inputs: Inputs): Outcome {
  const centre = readCentre(inputs);
  const radius = readSize(inputs, "radius", centre);
  const [speed, period] = [Math.sqrt(centre.mu / radius), periodOf(centre.mu, radius)];
  const surface = centre.radius;
  const hasShadow = surface !== undefined && centre.name !== "Sun";
  const eclipse = hasShadow ? (period * Math.asin(surface / radius)) / Math.PI : undefined;

  inputs.assumptions.push(TWO_BODY);
  if (eclipse)
    inputs.assumptions.push(
      "the longest eclipse: a cylindrical shadow, with the Sun in the orbit's plane",
    );
  const start: State = { r: [radius, 0, 0], v: [0, speed, 0] };
  const quarter: State = { r: [0, radius, 0], v: [-speed, 0, 0] };
  const shadow = eclipse ? `, with up to ${readable(eclipse, "s")} in shadow` : "";
  return {
    values: {
      speed: figure(speed, "m/s"),
      period: figure(period, "s"),
      ...(eclipse && { eclipse_time: figure(eclipse, "s") }),
      radius: figure(radius, "m"),
      ...(surface && { altitude: figure(radius - surface, "m") }),
    },
    summary: `${readable(speed, "m/s")}, once round in ${readable(period, "s")}${shadow}`,
    checks: [
      checkArrival(centre.mu, fly(centre.mu, start, period / 4), quarter),
      ...checkHold(centre, radius),
    ],
    method: "the balance of gravity and turning, checked by flying a quarter of the orbit",
    chart: () => orbitChart("The orbit in its plane", [circle("orbit", radius)], centre),
  };
}
