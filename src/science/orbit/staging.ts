// The lightest rocket for a payload and a delta-v. The logarithm of its mass is convex in the stages'
// shares of the delta-v, so Lagrange's condition gives the minimum: each stage has the mass ratio
// (1 − u/c)/ε for one common u, or is left out where that falls below 1.
import { InputError } from "../../base/errors.ts";
import { at, range, sum } from "../../base/lists.ts";
import { brentRoot } from "../../numeric/roots.ts";
import { STANDARD_GRAVITY } from "../knowledge/constants.ts";
import { type Check, check } from "../report.ts";
import { readable } from "../units/express.ts";
import type { Inputs } from "./inputs.ts";
import { figure, type Outcome } from "./outcome.ts";
import { checkByBurning, IDEAL_ROCKET, readBudget, type Stage } from "./rocket.ts";

interface Design {
  readonly exhaust: number;
  /** The stage's empty mass over its fuelled mass. */
  readonly structure: number;
}

const MOST_STAGES = 20;

function readDesigns(inputs: Inputs): Design[] {
  const [isps, ratios] = [inputs.list("isp"), inputs.list("structural_ratio")];
  const count = inputs.positive("stages", Math.max(isps.length, ratios.length));
  if (!Number.isInteger(count) || count > MOST_STAGES)
    throw new InputError(`there may be 1 to ${MOST_STAGES} stages`);
  if ([isps, ratios].some(({ length }) => length !== 1 && length !== count)) {
    throw new InputError("isp and structural_ratio need one entry for each stage, or one for all");
  }
  if (isps.some((isp) => isp <= 0) || ratios.some((ratio) => ratio <= 0 || ratio >= 1)) {
    throw new InputError("each isp must be positive, and each structural_ratio between 0 and 1");
  }
  return range(count).map((k) => ({
    exhaust: at(isps, k % isps.length) * STANDARD_GRAVITY,
    structure: at(ratios, k % ratios.length),
  }));
}

function bestShares(designs: readonly Design[], deltaV: number): number[] {
  const sharesAt = (u: number) =>
    designs.map(
      ({ exhaust, structure }) => exhaust * Math.log(Math.max(1, (1 - u / exhaust) / structure)),
    );

  const most = sum(sharesAt(0));
  const fastest = Math.max(...designs.map(({ exhaust }) => exhaust));
  const u = deltaV < most ? brentRoot((x) => sum(sharesAt(x)) - deltaV, 0, fastest) : undefined;
  if (u === undefined)
    throw new InputError(
      `these stages give less than ${readable(most, "m/s")} even with no payload`,
    );
  return sharesAt(u);
}

/** Sized from the top down. A share that no stage can deliver gives an infinite mass. */
function stageMasses(
  designs: readonly Design[],
  shares: readonly number[],
  payload: number,
): number[] {
  const masses: number[] = [];
  for (const [k, { exhaust, structure }] of [...designs.entries()].reverse()) {
    const growth = Math.expm1(at(shares, k) / exhaust);
    masses.unshift(
      (sum([payload, ...masses]) * growth) / Math.max(0, 1 - (1 + growth) * structure),
    );
  }
  return masses;
}

export function checkOptimal(designs: readonly Design[], shares: readonly number[]): Check {
  const massOf = (split: readonly number[]) => sum(stageMasses(designs, split, 1));
  const step = sum(shares) / 1e4;

  const isBest = shares.every((share, from) =>
    shares.every((_, to) => {
      const moved = shares.map((x, k) => x + (k === to ? step : 0) - (k === from ? step : 0));
      return share < step || massOf(moved) >= massOf(shares) * (1 - 1e-12);
    }),
  );
  return check(
    "optimality",
    isBest,
    `moving delta-v between two stages ${isBest ? "never saves" : "saves"} mass`,
  );
}

export function staging(inputs: Inputs): Outcome {
  const [payload, deltaV, designs] = [
    inputs.positive("payload_mass"),
    readBudget(inputs),
    readDesigns(inputs),
  ];
  const shares = bestShares(designs, deltaV);
  const masses = stageMasses(designs, shares, payload);
  const liftoff = payload + sum(masses);

  const stages = designs.map(({ exhaust, structure }, k): Stage => {
    const propellant = at(masses, k) * (1 - structure);
    return { exhaust, propellant, dry: payload + sum(masses.slice(k)) - propellant };
  });

  inputs.assumptions.push(
    IDEAL_ROCKET,
    "stages burn one after another, and are listed from the first",
  );
  if (masses.includes(0)) inputs.assumptions.push("a stage of no mass is better left out");
  return {
    values: {
      liftoff_mass: figure(liftoff, "kg"),
      stage_masses: figure(masses, "kg"),
      propellant_masses: figure(
        stages.map(({ propellant }) => propellant),
        "kg",
      ),
      stage_delta_v: figure(shares, "m/s"),
      payload_fraction: figure(payload / liftoff),
    },
    summary: `${readable(liftoff, "kg", 5)} at lift-off, with stages of ${readable(masses, "kg", 5)}`,
    checks: [checkByBurning(stages, deltaV), checkOptimal(designs, shares)],
    method: "a Lagrange multiplier, checked by integrating the burns and by varying the split",
  };
}
