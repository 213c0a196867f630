// Each check is given a true result, and then the same result corrupted by a factor.
import { expect, test } from "vitest";
import { EARTH } from "../../../src/science/knowledge/bodies.ts";
import { flyBurns, planBurns } from "../../../src/science/orbit/burns.ts";
import { checkSameOrbit, checkVisViva } from "../../../src/science/orbit/elements.ts";
import { checkPlace } from "../../../src/science/orbit/ephemeris.ts";
import { checkArrival, fly } from "../../../src/science/orbit/flight.ts";
import { checkTurn } from "../../../src/science/orbit/flyby.ts";
import { checkByAreas } from "../../../src/science/orbit/kepler.ts";
import { checkEquilibrium } from "../../../src/science/orbit/lagrange.ts";
import { checkConservation } from "../../../src/science/orbit/propagate.ts";
import { checkByBurning } from "../../../src/science/orbit/rocket.ts";
import { checkOptimal } from "../../../src/science/orbit/staging.ts";
import { checkEarthToMars } from "../../../src/science/orbit/transfer.ts";
import { checkAxes } from "../../../src/science/orbit/transform.ts";

const start = { r: [1, 0, 0], v: [0, 1, 0] };
const quarterOn = (k) => ({ r: [0, k, 0], v: [-1, 0, 0] });
const circle = (p) => ({
  p,
  e: 0,
  inclination: 0,
  raan: 0,
  argumentOfPeriapsis: 0,
  trueAnomaly: 0,
});
const design = { exhaust: 3000, structure: 0.1 };
const atL4 = (k) => [0.49 * k, Math.sqrt(3) / 2, 0];
const quarticAtL4 = (k) => ({ b: k, c: (27 / 4) * 0.01 * 0.99 });
const obliquity = 0.4090926;

function transferWith(field, k) {
  const [first, second] = planBurns(1, [{ radius: 1 }, { radius: 3 }], 0.5);
  return flyBurns(1, [{ ...first, [field]: first[field] * k }, second], 0.5).check;
}

test.each([
  ["arrival", (k) => checkArrival(1, fly(1, start, Math.PI / 2), quarterOn(k))],
  ["a transfer's burn", (k) => transferWith("deltaV", k)],
  ["a transfer's time", (k) => transferWith("coast", k)],
  ["a transfer's plane change", (k) => transferWith("turn", k)],
  ["conservation", (k) => checkConservation(1, start, quarterOn(k))],
  ["elements", (k) => checkSameOrbit(1, circle(k), start)],
  ["vis-viva", (k) => checkVisViva(1, circle(k), start)],
  ["the law of areas", (k) => checkByAreas(0.5, Math.PI / 2 - 0.5, ((2 * Math.PI) / 3) * k)],
  ["a flyby", (k) => checkTurn(1, { r: [1, 0, 0], v: [0, Math.sqrt(3), 0] }, 1, (Math.PI / 3) * k)],
  ["a burn", (k) => checkByBurning([{ exhaust: 1, dry: 1, propellant: k }], Math.LN2)],
  ["optimal staging", (k) => checkOptimal([design, design], [3000 * k, 3000])],
  ["an equilibrium", (k) => checkEquilibrium(atL4(k), 0.01, quarticAtL4(1))[0]],
  ["a linearisation", (k) => checkEquilibrium(atL4(1), 0.01, quarticAtL4(k))[1]],
  ["a planet's place", (k) => checkPlace(EARTH, 0, [-2.65e10, 1.3276e11 * k, 5.756e10])[0]],
  [
    "a frame's axes",
    (k) => checkAxes("ecliptic", [0, 1, 0], [0, Math.cos(obliquity * k), -Math.sin(obliquity * k)]),
  ],
  ["a reference value", (k) => checkEarthToMars(5594 * k, 258.9 * 86400)],
])("the check of %s", (_, checkWith) => {
  expect([checkWith(1).verdict, checkWith(1.02).verdict]).toEqual(["pass", "fail"]);
});
