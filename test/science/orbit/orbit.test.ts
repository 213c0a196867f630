import { expect, test } from "vitest";
import { call } from "../../support/call.ts";
import { expectNear } from "../near.ts";

const orbit = (operation, given, plot) => call("am_orbit", { operation, given, plot });
const DEGREE = Math.PI / 180;
const ENDS = { r1: "[5000, 10000, 2100] km", r2: "[-14600, 2500, 7000] km" };

// Worked examples of Vallado, Curtis and Meeus, and figures from SciPy and ERFA.
test.each([
  [
    "hohmann",
    { from_altitude: "400 km", to: "GEO" },
    { delta_v: [2397.473, 1456.487], transfer_time: 19048.58 },
    1e-6,
  ],
  [
    "hohmann",
    { from_altitude: "400 km", to: "GEO", plane_change: "28.5 deg" },
    { delta_v_total: 4196.297 },
    1e-6,
  ],
  [
    "hohmann",
    { from: "Earth", to: "Mars" },
    { delta_v_total: 5593.6, phase_angle: 44.34 * DEGREE },
    1e-3,
  ],
  [
    "hohmann",
    { from: "Earth", to: "Mars", from_altitude: "300 km" },
    { delta_v: [3590, 2649] },
    1e-3,
  ],
  [
    "bielliptic",
    { from_altitude: "191.34411 km", via_altitude: "503873 km", to_altitude: "376310 km" },
    { delta_v_total: 3904.057 },
    1e-6,
  ],
  ["lambert", { ...ENDS, time: "1 h" }, { v1: [-5992.495, 1925.367, 3245.638] }, 1e-6],
  [
    "flyby",
    { body: "Venus", v_infinity: "3.7336 km/s", periapsis_altitude: "300 km" },
    { turn_angle: 1.808039 },
    1e-5,
  ],
  [
    "rocket",
    { isp: "320 s", delta_v: ["1.5 km/s", "300 m/s"], dry_mass: "1200 kg" },
    { propellant_mass: 929.552634 },
    1e-8,
  ],
  [
    "rocket",
    { isp: "450 s", wet_mass: "30 t", propellant_mass: "24 t" },
    { delta_v: 7102.437437 },
    1e-8,
  ],
  ["rocket", { delta_v: "7102.437437 m/s", wet_mass: "30 t", dry_mass: "6 t" }, { isp: 450 }, 1e-8],
  [
    "staging",
    {
      payload_mass: "5 t",
      delta_v: "10 km/s",
      isp: "[400, 350, 300] s",
      structural_ratio: [0.1, 0.15, 0.2],
    },
    { liftoff_mass: 191526.58 },
    1e-6,
  ],
  [
    "kepler",
    { mean_anomaly: "235.4 deg", eccentricity: 0.4 },
    { eccentric_anomaly: 3.8486617451 },
    1e-9,
  ],
  [
    "kepler",
    { mean_anomaly: "235.4 deg", eccentricity: 2.4 },
    { eccentric_anomaly: 1.601376144 },
    1e-8,
  ],
  ["kepler", { mean_anomaly: "(4/3) rad", eccentricity: 1 }, { true_anomaly: Math.PI / 2 }, 1e-9],
  ["kepler", { true_anomaly: "120 deg", eccentricity: 0.37255 }, { mean_anomaly: 1.3601 }, 1e-4],
  [
    "propagate",
    {
      r: "[1131.34, -2282.343, 6672.423] km",
      v: "[-5.64305, 4.30333, 2.42879] km/s",
      time: "40 min",
    },
    { r: [-4219752.7, 4363029.2, -3958766.6] },
    1e-7,
  ],
  [
    "elements",
    { r: "[-6045, -3490, 2500] km", v: "[-3.457, 6.618, 2.533] km/s" },
    { raan: 4.455464, eccentricity: 0.1712112, period: 8198.834 },
    1e-6,
  ],
  [
    "state",
    { a: "7000 km", e: 0, i: "0 deg", nu: "90 deg" },
    { r: [0, 7e6, 0], v: [-7546.0533, 0, 0] },
    1e-7,
  ],
  [
    "ephemeris",
    { target: "Earth", observer: "Sun", time: "2020-05-31" },
    { r: [-5.25262e10, -1.305534e11, -5.659495e10] },
    3e-5,
  ],
  [
    "transform",
    { from_frame: "ecef", to_frame: "geodetic", r: "[6524.834, 6862.875, 6448.296] km" },
    { latitude: 34.352496 * DEGREE, height: 5085219 },
    1e-6,
  ],
  [
    "transform",
    {
      from_frame: "ecef",
      to_frame: "icrs",
      r: "[-1033.4794, 7901.2953, 6380.3566] km",
      time: "2004-04-06T07:51:28.386Z",
    },
    { r: [5102509, 6123011, 6378137] },
    5e-5,
  ],
  [
    "transform",
    { from_frame: "galactic", to_frame: "icrs", latitude: 0, longitude: 0 },
    { longitude: 266.405 * DEGREE, latitude: -28.93617 * DEGREE },
    1e-6,
  ],
  [
    "transform",
    { from_frame: "icrs", to_frame: "ecliptic", ra: "116.328942 deg", dec: "28.026183 deg" },
    { longitude: 113.21563 * DEGREE, latitude: 6.68417 * DEGREE },
    1e-5,
  ],
  [
    "transform",
    {
      from_frame: "cylindrical",
      to_frame: "spherical",
      radius: "3 m",
      longitude: "30 deg",
      height: "4 m",
    },
    { radius: 5, latitude: Math.asin(0.8) },
    1e-9,
  ],
  [
    "lagrange",
    { primary: "Earth", secondary: "Moon", point: "L1" },
    { r: [0.836915 * 384.4e6, 0, 0] },
    1e-5,
  ],
  [
    "launch_window",
    { from: "Earth", to: "Mars", earliest: "2020-06-01", latest: "2020-09-01" },
    { c3: 13.6e6, transfer_time: 205 * 86400 },
    0.02,
  ],
])("%s %j", async (operation, given, expected, tolerance) => {
  const reply = await orbit(operation, given);
  expect(reply.status).toBe("solved");
  expect(reply.checks.filter(({ verdict }) => verdict !== "pass")).toEqual([]);
  for (const [name, value] of Object.entries(expected))
    expectNear(reply.values[name].value, value, tolerance);
});

test.each([
  ["lambert", { ...ENDS, time: "1 h", direction: "retrograde" }],
  ["lambert", { ...ENDS, time: "24 h", revolutions: 2 }],
  ["lambert", { ...ENDS, time: "100 s" }],
  ["propagate", { r: "[7000, 0, 0] km", v: "[0, 12, 1] km/s", time: "30 day" }],
  ["propagate", { r: "[7000, 0, 0] km", v: "[0, 10.6717309052602, 0] km/s", time: "1 day" }],
  ["propagate", { r: "[7000, 0, 0] km", v: "[0, 8, 1] km/s", time: "-1 yr" }],
  [
    "bielliptic",
    {
      from_radius: "7000 km",
      via_radius: "210000 km",
      to_radius: "105000 km",
      plane_change: "40 deg",
    },
  ],
  ["hohmann", { from_altitude: "300 km", to: "Moon", to_altitude: "100 km" }],
])("%s %j arrives when flown", async (operation, given) => {
  expect((await orbit(operation, given)).checks[0]).toMatchObject({
    name: "flight",
    verdict: "pass",
  });
});

test.each([
  ["hohmann", { from_radius: "400 km", to: "GEO" }, /inside Earth/],
  ["hohmann", { from_altitude: 400, to: "GEO" }, /bare number/],
  ["hohmann", { from_radius: "1 au", to_radius: "5.2 au" }, /give body/],
  ["hohmann", { from: "Moon", to: "Mars" }, /not an orbit round/],
  ["hohmann", { from: "LEO", to: "GEO" }, /from_altitude/],
  ["hohmann", { from_altitude: "400 km", to: "GEO", drag: 1 }, /"drag" is not an input/],
  ["lambert", { ...ENDS, time: "1 h", revolutions: 2 }, /no orbit/],
  ["lambert", { r1: "[7000, 0, 0] km", r2: "[-9000, 0, 0] km", time: "1 h" }, /no orbital plane/],
  ["rocket", { isp: "300 s", delta_v: "2 km/s" }, /dry_mass/],
  ["rocket", { isp: "300 s", delta_v: "2 km/s", dry_mass: "1 t", wet_mass: "5 t" }, /contradicts/],
  [
    "staging",
    { payload_mass: "1 t", delta_v: "30 km/s", isp: "[300, 300] s", structural_ratio: 0.1 },
    /no payload/,
  ],
  ["kepler", { mean_anomaly: 30, eccentricity: 0.1 }, /deg or rad/],
  ["kepler", { true_anomaly: "170 deg", eccentricity: 2 }, /asymptote/],
  ["ephemeris", { target: "Mars", time: "2024-02-30" }, /ISO/],
  ["transform", { from_frame: "ecef", to_frame: "eci", r: "[7000, 0, 0] km" }, /time is missing/],
  ["lagrange", { primary: "Earth", secondary: "Io", point: "L1" }, /does not orbit/],
])("%s refuses %j", async (operation, given, cause) => {
  expect(await orbit(operation, given)).toMatchObject({
    status: "failed",
    error: expect.stringMatching(cause),
  });
});

test("L4 is linearly stable only below Routh's ratio, 0.03852", async () => {
  const verdictAt = async (mass_ratio) =>
    (await orbit("lagrange", { mass_ratio, distance: "1 au", point: "L4" })).verdict;
  expect([await verdictAt(0.0385), await verdictAt(0.0386)]).toEqual(["marginal", "unstable"]);
});

test("a path through the body warns, and one through its centre is suspect", async () => {
  const fall = (v) => orbit("propagate", { r: "[7000, 0, 0] km", v, time: "1 h" });
  expect((await fall("[0, 5, 0] km/s")).checks.at(-1)).toMatchObject({
    name: "clearance",
    verdict: "warn",
  });
  expect((await fall("[0, 0, 0] km/s")).status).toBe("suspect");
});

test("a transfer is drawn", async () => {
  const { picture } = await orbit("hohmann", { from: "Earth", to: "Mars" }, true);
  expect(picture.subarray(1, 4).toString()).toBe("PNG");
});

test("a right ascension may be in hours, and a declination in minutes of arc", async () => {
  const place = { right_ascension: "5h 55m 12s", declination: `7°24'36"` };
  const given = { from_frame: "icrs", to_frame: "ecliptic", ...place };
  const { parsed } = await call("am_orbit", { operation: "transform", given });

  const radians = [parsed.given.longitude, parsed.given.latitude].map(Number.parseFloat);
  expectNear(radians, [(88.8 * Math.PI) / 180, (7.41 * Math.PI) / 180], 1e-12);
});

test("an altitude in nm is not taken in nanometres", async () => {
  const reply = await call("am_orbit", { operation: "circular", given: { altitude: "250 nm" } });
  expect(reply.error).toMatch(/write nmi/);
});
