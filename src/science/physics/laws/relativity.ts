// Special and general relativity.
import { lawsOf, magnitude, positive, signed, within } from "../law.ts";
import {
  c,
  centralMass,
  distance,
  G,
  hbar,
  k_B,
  mass,
  radius,
  SLOW,
  speed,
  temperature,
} from "./common.ts";

const law = lawsOf("relativity");

const SUBLUMINAL = { requires: "abs(v) < c" };

export const RELATIVITY = [
  law(
    "lorentz_factor",
    "Lorentz factor",
    "gamma = 1/sqrt(1 - v^2/c^2)",
    { gamma: within(1, Infinity, "", "Lorentz factor"), v: speed, c },
    "inertial frames",
    SUBLUMINAL,
  ),
  law(
    "time_dilation",
    "Time dilation",
    "t = t_0/sqrt(1 - v^2/c^2)",
    {
      t: positive("s", "dilated time, observed time"),
      t_0: positive("s", "proper time, tau"),
      v: speed,
      c,
    },
    "constant speed",
    SUBLUMINAL,
  ),
  law(
    "length_contraction",
    "Length contraction",
    "L = L_0*sqrt(1 - v^2/c^2)",
    {
      L: positive("m", "contracted length, observed length"),
      L_0: positive("m", "proper length, rest length"),
      v: speed,
      c,
    },
    "along the motion",
    SUBLUMINAL,
  ),
  law(
    "mass_energy",
    "Mass-energy equivalence, rest energy",
    "E = m*c^2",
    { E: positive("J", "rest energy, energy"), m: mass, c },
    "a body at rest",
  ),
  law(
    "relativistic_kinetic_energy",
    "Relativistic kinetic energy",
    "K = m*c^2*(1/sqrt(1 - v^2/c^2) - 1)",
    {
      K: magnitude("J", "kinetic energy, energy, KE, E"),
      m: positive("kg", "rest mass, mass"),
      c,
      v: speed,
    },
    "a free particle",
    SUBLUMINAL,
  ),
  law(
    "relativistic_momentum",
    "Relativistic momentum",
    "p = m*v/sqrt(1 - v^2/c^2)",
    { p: magnitude("kg*m/s", "momentum"), m: positive("kg", "rest mass, mass"), v: speed, c },
    "a free particle",
    SUBLUMINAL,
  ),
  law(
    "energy_momentum",
    "Energy-momentum relation",
    "E^2 = (p*c)^2 + (m*c^2)^2",
    {
      E: positive("J", "total energy, energy"),
      p: magnitude("kg*m/s", "momentum"),
      c,
      m: magnitude("kg", "rest mass, mass"),
    },
    "a free particle",
  ),
  law(
    "velocity_addition",
    "Relativistic velocity addition",
    "w = (u + v)/(1 + u*v/c^2)",
    {
      w: signed("m/s", "combined velocity"),
      u: signed("m/s", "first velocity"),
      v: signed("m/s", "second velocity"),
      c,
    },
    "velocities along one line",
    { requires: "abs(u) <= c and abs(v) <= c" },
  ),
  law(
    "relativistic_doppler",
    "Relativistic Doppler effect, redshift",
    "f = f_0*sqrt((c - v)/(c + v))",
    {
      f: positive("Hz", "observed frequency"),
      f_0: positive("Hz", "source frequency, emitted frequency"),
      v: signed("m/s", "recession speed, speed"),
      c,
    },
    "along the line of sight; positive is receding",
    SUBLUMINAL,
  ),
  law(
    "schwarzschild_radius",
    "Schwarzschild radius, event horizon of a black hole",
    "r = 2*G*M/c^2",
    { r: positive("m", "Schwarzschild radius, radius, r_s"), G, M: mass, c },
    "no rotation or charge",
  ),
  law(
    "gravitational_time_dilation",
    "Gravitational time dilation",
    "t_0 = t*sqrt(1 - 2*G*M/(r*c^2))",
    {
      t_0: positive("s", "proper time, tau"),
      t: positive("s", "time far away, coordinate time"),
      G,
      M: centralMass,
      r: radius,
      c,
    },
    "at rest outside a spherical mass",
  ),
  law(
    "hawking_temperature",
    "Hawking temperature of a black hole",
    "T = hbar*c^3/(8*pi*G*M*k_B)",
    { T: temperature, hbar, c, G, M: mass, k_B },
    "no rotation or charge",
  ),
  law(
    "hubble_law",
    "Hubble's law",
    "v = H_0*d",
    {
      v: magnitude("m/s", "recession speed, speed, velocity"),
      H_0: positive("1/s", "Hubble constant"),
      d: distance,
    },
    "small redshifts",
    SLOW,
  ),
];
