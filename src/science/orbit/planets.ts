// The two planets that a trip joins, on the axes of the ecliptic.
import { InputError } from "../../base/errors.ts";
import type { Body } from "../knowledge/bodies.ts";
import type { Check } from "../report.ts";
import { checkPlace } from "./ephemeris.ts";
import type { State } from "./flight.ts";
import { rotate } from "./frames.ts";
import { bodyNamed, type Inputs } from "./inputs.ts";
import { stateAboutParent } from "./sky.ts";

export interface Planet {
  readonly body: Body;
  readonly axis: number;
  /** Each state is worked out once. */
  stateAt(seconds: number): State;
}

function readPlanet(inputs: Inputs, name: string): Planet {
  const body = bodyNamed(inputs.word(name));
  if (body.orbit?.parent !== "Sun") throw new InputError(`${name} must be a planet`);

  const known = new Map<number, State>();
  const stateAt = (seconds: number) => {
    let state = known.get(seconds);
    if (!state) {
      const { r, v } = stateAboutParent(body, seconds);
      state = { r: rotate(r, "icrs", "ecliptic"), v: rotate(v, "icrs", "ecliptic") };
      known.set(seconds, state);
    }
    return state;
  };
  return { body, axis: body.orbit.axis, stateAt };
}

export function readPlanets(inputs: Inputs): readonly [from: Planet, to: Planet] {
  return [readPlanet(inputs, "from"), readPlanet(inputs, "to")];
}

export function checkPlanet({ body, stateAt }: Planet, seconds: number): Check[] {
  return checkPlace(body, seconds, rotate(stateAt(seconds).r, "ecliptic", "icrs"));
}
