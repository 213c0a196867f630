// The `flyby` operation: an unpowered hyperbolic pass.
import { type Check, checkWithin } from "../report.ts";
import { readable } from "../units/express.ts";
import { readCentre, readRadius } from "./centre.ts";
import { fly, type State, TWO_BODY } from "./flight.ts";
import type { Inputs } from "./inputs.ts";
import { figure, type Outcome } from "./outcome.ts";
import { marker, orbitChart } from "./pictures.ts";
import { norm } from "./vector.ts";

/** Flies from periapsis until the pull has died away. By symmetry that is half of the turn. */
export function checkTurn(mu: number, periapsis: State, excess: number, turn: number): Check {
  const { v } = fly(mu, periapsis, (1e8 * (norm(periapsis.r) + mu / excess ** 2)) / excess);
  const miss = Math.max(
    Math.abs(2 * Math.atan2(-v[0], v[1]) - turn),
    Math.abs(norm(v) / excess - 1),
  );
  return checkWithin(
    "flight",
    "miss in direction and speed after numerical integration",
    miss,
    1e-6,
  );
}

export function flyby(inputs: Inputs): Outcome {
  const centre = readCentre(inputs);
  const { mu } = centre;
  const excess = inputs.positive("v_infinity");
  const radius = readRadius(inputs, "periapsis", centre);
  if (radius === undefined) throw inputs.refusal("periapsis_altitude is missing");

  const e = 1 + (radius * excess ** 2) / mu;
  const turn = 2 * Math.asin(1 / e);
  const speed = Math.sqrt(excess ** 2 + (2 * mu) / radius);
  const periapsis: State = { r: [radius, 0, 0], v: [0, speed, 0] };
  const leg = (label: string, sign: number) => ({
    label,
    points: fly(mu, periapsis, (sign * 10 * radius) / speed).path,
  });

  inputs.assumptions.push(
    TWO_BODY,
    "no burn: delta_v is the change of the excess velocity, whose size stays the same",
  );
  return {
    values: {
      turn_angle: figure(turn, "rad"),
      delta_v: figure((2 * excess) / e, "m/s"),
      eccentricity: figure(e),
      periapsis_speed: figure(speed, "m/s"),
      impact_parameter: figure((radius * speed) / excess, "m"),
    },
    summary: `${centre.name} turns the path by ${readable(turn, "rad")}, a change of velocity of ${readable((2 * excess) / e, "m/s")}`,
    checks: [checkTurn(mu, periapsis, excess, turn)],
    method: "the geometry of the hyperbola, checked by flying it",
    chart: () =>
      orbitChart(
        `Flyby of ${centre.name}`,
        [leg("approach", -1), leg("departure", 1), marker("periapsis", periapsis.r)],
        centre,
      ),
  };
}
