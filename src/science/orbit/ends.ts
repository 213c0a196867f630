// The two circular orbits that a transfer joins, and the body that they go round.
import { InputError } from "../../base/errors.ts";
import {
  BODY_SOURCES,
  type Body,
  EARTH,
  findBody,
  parentOf,
  sphereOfInfluence,
  synchronousRadius,
} from "../knowledge/bodies.ts";
import { readable } from "../units/express.ts";
import { type Centre, describeBody, readCentre, readRadius } from "./centre.ts";
import { bodyNamed, type Inputs } from "./inputs.ts";

export interface End {
  readonly label: string;
  readonly radius: number;
  /** A circular orbit round the planet or moon that is at this end. */
  readonly parking?: { readonly mu: number; readonly radius: number } | undefined;
}

type Side = "from" | "to";

const SYNCHRONOUS = /^(GEO|GSO|(geo|areo)?(stationary|synchronous)( earth)?( orbit)?)$/i;
/** These name a band of altitudes, so they need a figure beside them. */
const BAND = /^(LEO|MEO|(low|medium) earth orbit)$/i;

function wordAt(inputs: Inputs, side: Side): string {
  return inputs.has(side) ? inputs.word(side) : "";
}

function bodyAt(inputs: Inputs, side: Side): Body | undefined {
  const word = wordAt(inputs, side);
  if (/^areo/i.test(word)) return findBody("Mars");
  if (BAND.test(word) || (SYNCHRONOUS.test(word) && /^g/i.test(word))) return EARTH;
  return word && !SYNCHRONOUS.test(word) ? bodyNamed(word) : undefined;
}

/** The body that both ends go round. */
function commonCentre(inputs: Inputs): Body {
  const [from, to] = [bodyAt(inputs, "from"), bodyAt(inputs, "to")];
  if (from && to) {
    if (from === to || parentOf(to) === from) return from;
    return parentOf(from) ?? from;
  }

  // With one body named, its own orbit is meant, unless an orbit round it is described.
  const [body, side] = from ? [from, "from" as const] : [to ?? EARTH, "to" as const];
  const parent = parentOf(body);
  if (!parent || !findBody(wordAt(inputs, side))) return body;

  const hasSize = inputs.has(`${side}_altitude`) || inputs.has(`${side}_radius`);
  const farRadius = inputs.number(side === "from" ? "to_radius" : "from_radius", 0);
  const staysNear = side === "from" && hasSize && farRadius < sphereOfInfluence(body);
  return staysNear ? body : parent;
}

function satelliteEnd(inputs: Inputs, side: Side, body: Body, centre: Centre): End {
  if (!body.orbit || parentOf(body) !== centre.body || !findBody(wordAt(inputs, side))) {
    throw new InputError(
      `${wordAt(inputs, side)} is not an orbit round ${centre.name}; make one transfer for each central body`,
    );
  }
  const { axis } = body.orbit;
  inputs.assumptions.push(
    `${body.name} is on a circle of ${readable(axis, "m", 7)} (${BODY_SOURCES.orbit})`,
  );

  const radius = readRadius(inputs, side, body);
  if (radius === undefined) return { label: body.name, radius: axis };
  if (radius > sphereOfInfluence(body)) {
    throw new InputError(`that parking orbit is outside the sphere of influence of ${body.name}`);
  }
  inputs.assumptions.push(`patched conics, with a circular parking orbit at ${describeBody(body)}`);
  return { label: body.name, radius: axis, parking: { mu: body.mu, radius } };
}

function readEnd(inputs: Inputs, side: Side, centre: Centre): End {
  const body = bodyAt(inputs, side);
  if (body && body !== centre.body) return satelliteEnd(inputs, side, body, centre);

  const radius = readRadius(inputs, side, centre);
  const word = wordAt(inputs, side);
  if (centre.name === "Sun" && inputs.has(`${side}_altitude`) && !word && !inputs.has("body"))
    throw new InputError(
      `${side}_altitude is above which body? Name it in ${side}, such as "Earth"`,
    );
  if (radius !== undefined)
    return { label: side === "from" ? "initial orbit" : "final orbit", radius };
  if (!SYNCHRONOUS.test(word))
    throw inputs.refusal(`${side}_altitude or ${side}_radius is missing`);

  const synchronous = centre.body && synchronousRadius({ ...centre.body, mu: centre.mu });
  if (!synchronous)
    throw new InputError(`the rotation of ${centre.name} is not tabulated: give ${side}_radius`);
  inputs.assumptions.push(
    `${word} has a radius of ${readable(synchronous, "m", 7)}, from the sidereal day`,
  );
  return { label: word, radius: synchronous };
}

export function readEnds(inputs: Inputs) {
  const centre = readCentre(inputs, commonCentre(inputs));
  return { centre, from: readEnd(inputs, "from", centre), to: readEnd(inputs, "to", centre) };
}
