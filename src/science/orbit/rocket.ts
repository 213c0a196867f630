// The `rocket` operation: Tsiolkovsky's equation, for whichever of its quantities are missing.
import { InputError } from "../../base/errors.ts";
import { at, sum } from "../../base/lists.ts";
import { integrate } from "../../numeric/ivp/integrate.ts";
import { formatNumber } from "../../present/numbers.ts";
import { STANDARD_GRAVITY } from "../knowledge/constants.ts";
import { type Check, checkWithin, relativeDifference } from "../report.ts";
import { readable } from "../units/express.ts";
import type { Inputs } from "./inputs.ts";
import { figure, type Outcome } from "./outcome.ts";

export interface Stage {
  readonly exhaust: number;
  /** Everything that is left when the propellant is gone. */
  readonly dry: number;
  readonly propellant: number;
}

export const IDEAL_ROCKET = `no gravity or drag losses; the exhaust velocity is isp times ${STANDARD_GRAVITY} m/s^2`;

/** Figures that are given beyond those needed may be rounded this much. */
const AGREEMENT = 1e-3;

/** Adds up the momentum that each bit of propellant gives to what is still aboard. */
export function checkByBurning(stages: readonly Stage[], deltaV: number): Check {
  const gains = stages.map(({ exhaust, dry, propellant }) => {
    if (!(propellant > 0 && propellant < Infinity)) return 0;
    const rates = (aboard: number, _: Float64Array, out: Float64Array) => {
      out[0] = exhaust / (dry + aboard);
    };
    const problem = {
      rates,
      from: 0,
      to: propellant,
      start: [0],
      floor: [deltaV],
      tolerance: 1e-12,
      stiff: false,
    };
    return at(integrate(problem).state, 0);
  });
  const error = relativeDifference(sum(gains), deltaV);
  return checkWithin("burn", "relative miss in delta-v after numerical integration", error, 1e-8);
}

export function readBudget(inputs: Inputs): number {
  const burns = inputs.list("delta_v");
  if (burns.some((burn) => burn < 0)) throw new InputError("delta_v cannot be negative");
  return sum(burns);
}

function readExhaust(inputs: Inputs): number | undefined {
  const name = inputs.oneOf("isp", "exhaust_velocity");
  return name ? inputs.positive(name) * (name === "isp" ? STANDARD_GRAVITY : 1) : undefined;
}

function solveStage(inputs: Inputs): Stage {
  const [dry, wet, propellant] = ["dry_mass", "wet_mass", "propellant_mass"].map((name) =>
    inputs.has(name) ? inputs.positive(name) : undefined,
  );
  const exhaust = readExhaust(inputs);
  const deltaV = inputs.has("delta_v") ? readBudget(inputs) : undefined;

  if (exhaust && deltaV !== undefined && [dry, wet, propellant].filter(Boolean).length === 1) {
    const growth = Math.expm1(deltaV / exhaust);
    const left = dry ?? (wet ? wet / (1 + growth) : (propellant ?? 0) / growth);
    if (!Number.isFinite(left * growth))
      throw new InputError("no finite mass gives that delta_v with that isp");
    return { exhaust, dry: left, propellant: left * growth };
  }

  const left = dry ?? (wet && propellant && wet - propellant);
  const burned = dry && wet ? wet - dry : propellant;
  if (left === undefined || burned === undefined)
    throw inputs.refusal("a mass, isp or delta_v is missing");
  if (left <= 0 || burned <= 0)
    throw new InputError("wet_mass must exceed dry_mass and propellant_mass");

  const implied = exhaust ?? (deltaV && deltaV / Math.log1p(burned / left));
  if (!implied) throw inputs.refusal("isp or delta_v is missing");
  return { exhaust: implied, dry: left, propellant: burned };
}

function requireAgreement(name: string, given: number, implied: number, unit: string): void {
  if (relativeDifference(given, implied) <= AGREEMENT) return;
  throw new InputError(
    `${name} contradicts the other inputs, which give ${readable(implied, unit, 6)}`,
  );
}

/** The propellant of each burn of a budget, in the order given. */
function perBurn({ exhaust, dry, propellant }: Stage, burns: readonly number[]): number[] {
  let mass = dry + propellant;
  return burns.map((burn) => {
    const used = -mass * Math.expm1(-burn / exhaust);
    mass -= used;
    return used;
  });
}

export function rocket(inputs: Inputs): Outcome {
  const stage = solveStage(inputs);
  const { exhaust, dry, propellant } = stage;
  const deltaV = exhaust * Math.log1p(propellant / dry);
  const burns = inputs.has("delta_v") ? inputs.list("delta_v") : [];
  if (burns.length > 0) requireAgreement("delta_v", readBudget(inputs), deltaV, "m/s");
  requireAgreement(
    "propellant_mass",
    inputs.number("propellant_mass", propellant),
    propellant,
    "kg",
  );

  const isp = exhaust / STANDARD_GRAVITY;
  inputs.assumptions.push(IDEAL_ROCKET);
  return {
    values: {
      propellant_mass: figure(propellant, "kg"),
      wet_mass: figure(dry + propellant, "kg"),
      dry_mass: figure(dry, "kg"),
      delta_v: figure(deltaV, "m/s"),
      isp: figure(isp, "s"),
      ...(burns.length > 1 && { propellant_per_burn: figure(perBurn(stage, burns), "kg") }),
    },
    summary: `${readable(deltaV, "m/s")} at an isp of ${formatNumber(isp)} s takes ${readable(propellant, "kg", 5)} of propellant, out of ${readable(dry + propellant, "kg", 5)}`,
    checks: [checkByBurning([stage], deltaV)],
    method: "the rocket equation, checked by integrating the burn",
  };
}
