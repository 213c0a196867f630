import { expect, test } from "vitest";
import { checkByAveraging } from "../../../src/science/orbit/oblateness.ts";
import { call } from "../../support/call.ts";
import { expectNear } from "../near.ts";

const MARS_2020 = { from: "Earth", to: "Mars", departure: "2020-07-30", arrival: "2021-02-18" };
const GTO = { semi_major_axis: "24400 km", eccentricity: "0.72", inclination: "27 deg" };

test.each([
  ["circular", { altitude: "550 km" }, "speed", 7585.0885, 1e-7],
  ["circular", { radius: "42164.17 km" }, "period", 86164.09, 1e-7],
  ["circular", { altitude: "400 km", body: "Mars" }, "eclipse_time", 2503.635, 1e-5],
  ["j2", GTO, "raan_rate", -7.061063e-8, 1e-4],
  ["j2", GTO, "periapsis_rate", 1.176623e-7, 1e-4],
  ["sun_synchronous", { altitude: "700 km" }, "inclination", 1.7137036, 1e-5],
  ["lambert", MARS_2020, "c3", 14.456e6, 5e-3],
])("%s of %j gives %s", async (operation, given, name, expected, tolerance) => {
  const reply = await call("am_orbit", { operation, given });
  expect(reply.status).toBe("solved");
  expectNear(reply.values[name].value, expected, tolerance);
});

test.each([
  ["sun_synchronous", { altitude: "8000 km" }, /at most 12350 km/],
  ["j2", { ...GTO, eccentricity: "0.9" }, /inside Earth/],
  ["j2", { ...GTO, body: "Titan" }, /give j2/],
  ["lambert", { ...MARS_2020, arrival: "2020-01-01" }, /after departure/],
])("%s refuses %j", async (operation, given, cause) => {
  expect((await call("am_orbit", { operation, given })).error).toMatch(cause);
});

test("an orbit that its body cannot hold is not solved", async () => {
  const given = { radius: "100000 km", body: "Moon" };
  expect((await call("am_orbit", { operation: "circular", given })).status).toBe("suspect");
});

test("averaging rejects a corrupted rate", () => {
  const orbit = { mu: 1, bulge: 1e-3, axis: 1, e: 0 };
  const verdict = (node) => checkByAveraging(orbit, 0, { node, periapsis: 3e-3 }).verdict;
  expect([verdict(-1.5e-3), verdict(-1.501e-3)]).toEqual(["pass", "fail"]);
});
