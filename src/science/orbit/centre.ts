// The body that is orbited.

import { InputError } from "../../base/errors.ts";
import { formatNumber } from "../../present/numbers.ts";
import { BODIES, BODY_SOURCES, type Body, EARTH, sphereOfInfluence } from "../knowledge/bodies.ts";
import { ASTRONOMICAL_UNIT } from "../knowledge/constants.ts";
import { type Check, check, relativeDifference } from "../report.ts";
import { readable } from "../units/express.ts";
import { bodyNamed, type Inputs } from "./inputs.ts";

export interface Centre {
  readonly name: string;
  readonly mu: number;
  /** Unknown when only a `mu` was given that is no known body's. */
  readonly radius: number | undefined;
  readonly body: Body | undefined;
  /** Whether it is the Earth only because nothing else was said. */
  readonly isAssumed: boolean;
}

type Sphere = Pick<Centre, "name" | "radius"> & Partial<Centre>;

/** No orbit round the Earth reaches this far: the Sun was probably meant. */
const INTERPLANETARY = ASTRONOMICAL_UNIT / 10;

export function describeBody({ name, mu, radius }: Body): string {
  return (
    `${name}: GM = ${formatNumber(mu, 10)} m^3/s^2 (${BODY_SOURCES.mu}), ` +
    `equatorial radius ${formatNumber(radius / 1000, 7)} km (${BODY_SOURCES.radius})`
  );
}

export function readCentre(inputs: Inputs, usual: Body = EARTH): Centre {
  const mu = inputs.has("mu") ? inputs.positive("mu") : undefined;
  const radius = inputs.has("body_radius") ? inputs.positive("body_radius") : undefined;
  const byMu = mu ? BODIES.find((body) => relativeDifference(body.mu, mu) < 0.005) : usual;
  const body = inputs.has("body") ? bodyNamed(inputs.word("body")) : byMu;

  if (body) inputs.assumptions.push(describeBody(body));
  if (body && (mu || radius))
    inputs.assumptions.push("what was given replaces the tabulated figure");
  return {
    name: body?.name ?? "the central body",
    mu: mu ?? body?.mu ?? usual.mu,
    radius: radius ?? body?.radius,
    body,
    isAssumed: body === EARTH && !mu && !inputs.has("body"),
  };
}

export function requireOutside(centre: Sphere, name: string, distance: number): void {
  if (centre.isAssumed && distance > INTERPLANETARY) {
    throw new InputError(`${name} is far beyond the hold of the Earth: give body, such as "Sun"`);
  }
  if (distance > 0 && distance >= (centre.radius ?? 0)) return;

  const size = centre.radius ? `, whose radius is ${readable(centre.radius, "m", 6)}` : "";
  throw new InputError(
    `${name} is ${readable(distance, "m", 6)} from the centre: inside ${centre.name}${size}`,
  );
}

/** The distance from the centre that `STEM_altitude` or `STEM_radius` gives, if either does. */
export function readRadius(inputs: Inputs, stem: string, centre: Sphere) {
  const name = inputs.oneOf(`${stem}_altitude`, `${stem}_radius`);
  return name === undefined ? undefined : distanceFrom(inputs, name, centre);
}

function distanceFrom(inputs: Inputs, name: string, centre: Sphere): number {
  const base = name.endsWith("altitude") ? centre.radius : 0;
  if (base === undefined) throw new InputError(`${name} needs body or body_radius beside mu`);
  const radius = base + inputs.number(name);
  requireOutside(centre, name, radius);
  return radius;
}

/** The size of an orbit, from `altitude` or from the input that counts from the centre. */
export function readSize(inputs: Inputs, fromCentre: string, centre: Centre): number {
  const name = inputs.oneOf("altitude", fromCentre);
  if (!name) throw inputs.refusal(`altitude or ${fromCentre} is missing`);
  return distanceFrom(inputs, name, centre);
}

/** Beyond its sphere of influence, a body does not hold an orbit. */
export function checkHold({ body }: Centre, farthest: number): Check[] {
  if (!body?.orbit) return [];
  const reach = sphereOfInfluence(body);
  return [
    check(
      "sphere of influence",
      farthest <= reach,
      `${body.name} governs out to ${readable(reach, "m")}`,
    ),
  ];
}
