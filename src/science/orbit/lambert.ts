// The `lambert` operation.
import { InputError } from "../../base/errors.ts";
import { readable } from "../units/express.ts";
import { arcsBetween, type Route } from "./arcs.ts";
import { type Centre, readCentre, requireOutside } from "./centre.ts";
import { checkArrival, checkClearance, closestOn, fly, TWO_BODY } from "./flight.ts";
import type { Inputs } from "./inputs.ts";
import { type Outcome, vectorFigure } from "./outcome.ts";
import { inPlaneOf, marker, orbitChart } from "./pictures.ts";
import { cross, norm, unit, type Vector } from "./vector.ts";

const MOST_REVOLUTIONS = 100;

function readRoute(inputs: Inputs): Route {
  const direction = inputs.has("direction") ? inputs.word("direction").toLowerCase() : "prograde";
  if (direction !== "prograde" && direction !== "retrograde") {
    throw new InputError("direction is prograde or retrograde");
  }
  const revolutions = inputs.notNegative("revolutions", 0);
  if (!Number.isInteger(revolutions) || revolutions > MOST_REVOLUTIONS) {
    throw new InputError(`revolutions is a whole number up to ${MOST_REVOLUTIONS}`);
  }

  inputs.assumptions.push(TWO_BODY, `${direction} about +z, with ${revolutions} whole revolutions`);
  return { prograde: direction === "prograde", revolutions };
}

interface End {
  readonly name: string;
  readonly r: Vector;
}

export function lambert(inputs: Inputs): Outcome {
  if (inputs.has("departure") || inputs.has("arrival"))
    throw inputs.refusal("dates go with from and to");
  const centre = readCentre(inputs);
  const endAt = (name: string) => ({ name, r: inputs.vector(name) });
  return join(inputs, centre, [endAt("r1"), endAt("r2")], inputs.positive("time")).outcome;
}

/** The arc between two places, flown as a check. */
export function join(
  inputs: Inputs,
  centre: Centre,
  ends: readonly [End, End],
  time: number,
  digits?: number,
) {
  const [{ r: r1 }, { r: r2 }] = ends;
  requireOutside(centre, "r1", norm(r1));
  requireOutside(centre, "r2", norm(r2));
  if (norm(cross(unit(r1), unit(r2))) < 1e-10) {
    throw new InputError(
      "r1 and r2 lie on one line through the centre, so they fix no orbital plane",
    );
  }

  const route = readRoute(inputs);
  const [arc, other] = arcsBetween(centre.mu, r1, r2, time, route);
  if (!arc)
    throw new InputError(
      `no orbit makes ${route.revolutions} whole revolutions and arrives in that time`,
    );
  if (other)
    inputs.assumptions.push(
      "two orbits fit: v1 and v2 are the smaller, and other_v1 and other_v2 the larger",
    );

  const start = { r: r1, v: arc.v1 };
  const flight = fly(centre.mu, start, time);
  const checks = [
    checkArrival(centre.mu, flight, { r: r2, v: arc.v2 }),
    ...checkClearance(centre, closestOn(flight.path)),
  ];
  if (other) {
    const otherFlight = fly(centre.mu, { r: r1, v: other.v1 }, time);
    checks.push({
      ...checkArrival(centre.mu, otherFlight, { r: r2, v: other.v2 }),
      name: "other flight",
    });
  }

  const curves = [
    { label: "transfer", points: flight.path },
    ...ends.map(({ name, r }) => marker(name, r)),
  ];
  const outcome: Outcome = {
    values: {
      v1: vectorFigure(arc.v1, "m/s", digits),
      v2: vectorFigure(arc.v2, "m/s", digits),
      ...(other && {
        other_v1: vectorFigure(other.v1, "m/s", digits),
        other_v2: vectorFigure(other.v2, "m/s", digits),
      }),
    },
    summary: `Leave at ${readable(arc.v1, "m/s", 5)}, arrive at ${readable(arc.v2, "m/s", 5)}`,
    checks,
    method: "Lagrange's time equation, checked by flying the arc",
    chart: () => orbitChart("The transfer in its plane", inPlaneOf(start, curves), centre),
  };
  return { arc, outcome };
}
