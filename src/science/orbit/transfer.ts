// The `hohmann` and `bielliptic` operations.

import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { sphereOfInfluence } from "../knowledge/bodies.ts";
import { type Check, caution, checkWithin, measured, relativeDifference } from "../report.ts";
import { readable } from "../units/express.ts";
import { type Burn, flyBurns, planBurns } from "./burns.ts";
import { type Centre, readRadius } from "./centre.ts";
import { periodOf } from "./conic.ts";
import { type End, readEnds } from "./ends.ts";
import type { Inputs } from "./inputs.ts";
import { figure, type Outcome } from "./outcome.ts";
import { circle, marker, orbitChart } from "./pictures.ts";
import { centred, TURN, type Vector } from "./vector.ts";

/** The textbook figures for the Hohmann transfer from Earth to Mars, in SI. */
const EARTH_TO_MARS = { deltaV: 5590, time: 259 * 86400 };

const totalOf = (burns: readonly Burn[]) => burns.reduce((sum, { deltaV }) => sum + deltaV, 0);
const timeOf = (burns: readonly Burn[]) => burns.reduce((sum, { coast }) => sum + coast, 0);

export function checkEarthToMars(deltaV: number, time: number): Check {
  const error = Math.max(
    relativeDifference(deltaV, EARTH_TO_MARS.deltaV),
    relativeDifference(time, EARTH_TO_MARS.time),
  );
  return checkWithin(
    "reference value",
    "relative difference from 5.59 km/s and 259 days",
    error,
    0.003,
  );
}

function checkReach({ body }: Centre, stops: readonly End[]): Check[] {
  const reach = body && sphereOfInfluence(body);
  if (!body?.orbit || !reach) return [];
  const detail = `the sphere of influence of ${body.name} ends at ${readable(reach, "m")}`;
  return [
    caution(
      "two-body model",
      stops.every(({ radius }) => radius < reach),
      detail,
    ),
  ];
}

function readPlaneChange(inputs: Inputs): number {
  const angle = Math.abs(inputs.number("plane_change", 0));
  if (angle > Math.PI + 1e-12) throw new InputError("plane_change is at most 180 deg");

  const planes =
    angle === 0 ? "coplanar" : "with the plane change shared optimally among the burns";
  inputs.assumptions.unshift(`impulsive burns between circular two-body orbits, ${planes}`);
  return angle;
}

function transfer(inputs: Inputs, title: string, centre: Centre, stops: readonly End[]): Outcome {
  const planeChange = readPlaneChange(inputs);
  const burns = planBurns(centre.mu, stops, planeChange);
  const { check, path } = flyBurns(centre.mu, burns, planeChange);
  const [from, to, total, time] = [at(stops, 0), at(stops, -1), totalOf(burns), timeOf(burns)];
  const sizes = burns.map(({ deltaV }) => deltaV);

  const isTextbook =
    Object.keys(inputs.echo).length === 2 && [from.label, to.label].sort().join() === "Earth,Mars";
  const lead = Math.PI * (burns.length - 1) - (TURN * time) / periodOf(centre.mu, to.radius);
  const curves = [
    { label: "transfer", points: path },
    circle(from.label, from.radius, "dashed"),
    circle(to.label, to.radius, "dashed"),
    marker("burns", ...burns.map(({ radius }, k): Vector => [(-1) ** k * radius, 0, 0])),
  ];

  return {
    values: {
      delta_v_total: figure(total, "m/s"),
      delta_v: figure(sizes, "m/s"),
      transfer_time: figure(time, "s"),
      phase_angle: figure(centred(lead), "rad"),
      ...(planeChange > 0 && {
        plane_changes: measured(
          burns.map(({ turn }) => turn),
          "rad",
          5,
        ),
      }),
    },
    summary: `${title}: ${readable(total, "m/s")} in burns of ${readable(sizes, "m/s")}, taking ${readable(time, "s")}`,
    checks: [
      check,
      ...checkReach(centre, stops),
      ...(isTextbook ? [checkEarthToMars(total, time)] : []),
    ],
    method: "the vis-viva equation, checked by flying the burns",
    chart: () =>
      orbitChart(`${title}: ${readable(total, "m/s")}, ${readable(time, "s")}`, curves, centre),
  };
}

export function hohmann(inputs: Inputs): Outcome {
  const { centre, from, to } = readEnds(inputs);
  if (from.radius === to.radius && !inputs.has("plane_change")) {
    throw new InputError("the two orbits are the same");
  }
  return transfer(inputs, "Hohmann transfer", centre, [from, to]);
}

export function bielliptic(inputs: Inputs): Outcome {
  const { centre, from, to } = readEnds(inputs);
  const radius = readRadius(inputs, "via", centre);
  if (radius === undefined) throw inputs.refusal("via_altitude or via_radius is missing");
  if (radius < Math.min(from.radius, to.radius)) {
    throw new InputError("the intermediate apoapsis lies below both orbits");
  }

  const outcome = transfer(inputs, "Bi-elliptic transfer", centre, [
    from,
    { label: "apoapsis", radius },
    to,
  ]);
  const direct = totalOf(
    planBurns(centre.mu, [from, to], Math.abs(inputs.number("plane_change", 0))),
  );
  return {
    ...outcome,
    summary: `${outcome.summary}; a Hohmann transfer needs ${readable(direct, "m/s")}`,
  };
}
