// What each orbit operation takes. Plain data, which the main thread may load.

export interface Input {
  /** A `list` has one quantity or more; a `word` names a body, a frame or a choice. */
  readonly kind: "scalar" | "vector" | "list" | "word" | "date";
  /** The SI unit of a quantity. */
  readonly unit?: string;
  /** What it is, and then the other names that are accepted for it. */
  readonly words: readonly string[];
}

export interface Operation {
  readonly purpose: string;
  /** Which inputs are needed, in words. */
  readonly needs: string;
  readonly inputs: Readonly<Record<string, Input>>;
}

function quantityOf(kind: Input["kind"]) {
  return (unit: string, words: string): Input => ({ kind, unit, words: words.split(", ") });
}

const [scalar, vector, list] = [quantityOf("scalar"), quantityOf("vector"), quantityOf("list")];
const word = (words: string): Input => ({ kind: "word", words: words.split(", ") });
const date = (words: string): Input => ({ kind: "date", words: words.split(", ") });

const CENTRE = {
  body: word("central body, planet"),
  mu: scalar("m^3/s^2", "gravitational parameter, GM"),
  body_radius: scalar("m", "radius of the central body"),
};

const STATE = { r: vector("m", "position, r0"), v: vector("m/s", "velocity, v0") };

const ENDS = {
  from: word("origin, departure body"),
  to: word("destination, target"),
  from_altitude: scalar("m", "initial altitude, h1"),
  to_altitude: scalar("m", "final altitude, target altitude, h2"),
  from_radius: scalar("m", "initial radius, r1"),
  to_radius: scalar("m", "final radius, target radius, r2"),
  plane_change: scalar("rad", "inclination change"),
  ...CENTRE,
};

const BOTH_ENDS =
  "from (a planet, a moon or GEO), from_altitude or from_radius; and to, to_altitude or to_radius";

const eccentricity = scalar("", "eccentricity, e, ecc");
const trueAnomaly = scalar("rad", "true anomaly, nu");

const altitude = scalar("m", "altitude, height, h");
const inclination = scalar("rad", "inclination, i, inc");
const OBLATE = {
  altitude,
  semi_major_axis: scalar("m", "semi-major axis, a, radius"),
  eccentricity,
  j2: scalar("", "second zonal harmonic"),
  ...CENTRE,
};

export const OPERATIONS = {
  circular: {
    purpose: "Circular orbit: its speed, period and longest eclipse",
    needs: "altitude or radius",
    inputs: { altitude, radius: scalar("m", "orbital radius, r, semi-major axis"), ...CENTRE },
  },
  j2: {
    purpose: "Precession of the node and the periapsis by the equatorial bulge, J2",
    needs: "altitude or semi_major_axis, and inclination; eccentricity is 0 unless given",
    inputs: { ...OBLATE, inclination },
  },
  sun_synchronous: {
    purpose: "Inclination of a sun-synchronous orbit",
    needs: "altitude or semi_major_axis",
    inputs: OBLATE,
  },
  hohmann: {
    purpose: "Hohmann transfer between two circular orbits, with an optional plane change",
    needs: BOTH_ENDS,
    inputs: ENDS,
  },
  bielliptic: {
    purpose: "Bi-elliptic transfer between two circular orbits, through a far apoapsis",
    needs: `${BOTH_ENDS}; and via_altitude or via_radius`,
    inputs: {
      ...ENDS,
      via_altitude: scalar("m", "intermediate altitude, apoapsis altitude"),
      via_radius: scalar("m", "intermediate radius, apoapsis radius, rb"),
    },
  },
  lambert: {
    purpose: "Lambert's problem: the orbit that joins two positions in a given time",
    needs: "r1, r2 and time; or two planets, from and to, with the dates departure and arrival",
    inputs: {
      r1: vector("m", "initial position"),
      r2: vector("m", "final position"),
      time: scalar("s", "time of flight, tof, transfer time"),
      from: ENDS.from,
      to: ENDS.to,
      departure: date("departure date, launch, launch date"),
      arrival: date("arrival date"),
      direction: word("direction of motion"),
      revolutions: scalar("", "whole revolutions, revs"),
      ...CENTRE,
    },
  },
  launch_window: {
    purpose: "Launch window between planets: the departure with the least summed excess speeds",
    needs: "from, to, earliest and latest",
    inputs: {
      from: ENDS.from,
      to: ENDS.to,
      earliest: date("earliest departure, start"),
      latest: date("latest departure, end"),
      min_time: scalar("s", "shortest time of flight"),
      max_time: scalar("s", "longest time of flight"),
    },
  },
  flyby: {
    purpose: "Gravity assist: how far a flyby turns the excess velocity",
    needs: "body, v_infinity, and periapsis_altitude or periapsis_radius",
    inputs: {
      v_infinity: scalar("m/s", "hyperbolic excess speed, excess speed, v_inf"),
      periapsis_altitude: scalar("m", "altitude of closest approach, altitude"),
      periapsis_radius: scalar("m", "radius of closest approach, rp"),
      ...CENTRE,
    },
  },
  rocket: {
    purpose: "Rocket equation and delta-v budget: propellant, masses, delta-v or specific impulse",
    needs:
      "isp, delta_v and one of dry_mass, wet_mass, propellant_mass; or two of the masses with isp or delta_v",
    inputs: {
      isp: scalar("s", "specific impulse"),
      exhaust_velocity: scalar("m/s", "effective exhaust velocity, ve"),
      delta_v: list("m/s", "change of velocity, dv"),
      dry_mass: scalar("kg", "mass after the burn, final mass, empty mass, mf"),
      wet_mass: scalar("kg", "mass before the burn, initial mass, m0"),
      propellant_mass: scalar("kg", "mass burned, propellant, fuel mass, fuel"),
    },
  },
  staging: {
    purpose: "Optimal staging: the lightest multistage rocket for a payload and a delta-v",
    needs: "payload_mass, delta_v, and the lists isp and structural_ratio, first stage first",
    inputs: {
      payload_mass: scalar("kg", "payload"),
      delta_v: list("m/s", "change of velocity, dv"),
      isp: list("s", "specific impulse"),
      structural_ratio: list(
        "",
        "empty over fuelled mass, structural coefficient, structural fraction",
      ),
      stages: scalar("", "number of stages"),
    },
  },
  kepler: {
    purpose: "Kepler's equation on any conic: mean, eccentric and true anomaly",
    needs: "eccentricity, and mean_anomaly, eccentric_anomaly or true_anomaly",
    inputs: {
      eccentricity,
      mean_anomaly: scalar("rad", "mean anomaly, M"),
      eccentric_anomaly: scalar("rad", "eccentric anomaly, hyperbolic anomaly"),
      true_anomaly: trueAnomaly,
    },
  },
  propagate: {
    purpose: "Two-body propagation of a position and velocity through a time",
    needs: "r, v and time",
    inputs: { ...STATE, time: scalar("s", "elapsed time, duration, dt, t"), ...CENTRE },
  },
  elements: {
    purpose: "Classical orbital elements from a position and velocity",
    needs: "r and v",
    inputs: { ...STATE, ...CENTRE },
  },
  state: {
    purpose: "Position and velocity from classical orbital elements",
    needs:
      "semi_major_axis or semi_latus_rectum, eccentricity, inclination, raan, argument_of_periapsis and true_anomaly",
    inputs: {
      semi_major_axis: scalar("m", "semi-major axis, a"),
      semi_latus_rectum: scalar("m", "semi-latus rectum, p"),
      eccentricity,
      inclination,
      raan: scalar("rad", "right ascension of the ascending node, longitude of ascending node"),
      argument_of_periapsis: scalar(
        "rad",
        "argument of periapsis, argument of perigee, argument of perihelion, argp",
      ),
      true_anomaly: trueAnomaly,
      ...CENTRE,
    },
  },
  ephemeris: {
    purpose: "Ephemeris: where a planet or moon is at a date, and how far from an observer",
    needs: "target and time",
    inputs: {
      target: word("observed body, body"),
      observer: word("observing body, origin, center, centre"),
      time: date("date, epoch"),
    },
  },
  transform: {
    purpose: "Coordinate transformation between terrestrial, celestial and curvilinear frames",
    needs:
      "from_frame and to_frame (geodetic, ecef, eci, icrs, ecliptic, galactic, cartesian, spherical, cylindrical); r, or latitude, longitude and height or radius; and time between a turning frame and a fixed one",
    inputs: {
      from_frame: word("source frame, from"),
      to_frame: word("target frame, to"),
      time: date("date, epoch"),
      r: STATE.r,
      latitude: scalar("rad", "latitude, declination, dec, lat, elevation"),
      longitude: scalar("rad", "longitude, right ascension, ra, lon, azimuth"),
      height: scalar("m", "height, altitude, z"),
      radius: scalar("m", "radius, distance"),
    },
  },
  lagrange: {
    purpose: "Lagrange points L1 to L5 of two bodies, and their linear stability",
    needs: "point (L1 to L5), with primary and secondary or with mass_ratio and distance",
    inputs: {
      primary: word("larger body"),
      secondary: word("smaller body"),
      point: word("Lagrange point"),
      mass_ratio: scalar("", "smaller mass over the total"),
      distance: scalar("m", "separation"),
    },
  },
} as const satisfies Record<string, Operation>;

export type OperationName = keyof typeof OPERATIONS;

export const OPERATION_NAMES = Object.keys(OPERATIONS) as OperationName[];
