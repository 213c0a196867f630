// Newtonian gravity and rockets.
import { lawsOf, magnitude, positive, signed } from "../law.ts";
import { centralMass, distance, G, holdsFor, SLOW, slow, speed } from "./common.ts";

const law = lawsOf("gravitation");

export const GRAVITATION = [
  law(
    "universal_gravitation",
    "Newton's law of universal gravitation, gravitational force",
    "F = G*m_1*m_2/r^2",
    {
      F: positive("N", "gravitational force, force"),
      G,
      m_1: positive("kg", "first mass, M"),
      m_2: positive("kg", "second mass, m"),
      r: distance,
    },
    "point masses or spheres",
    holdsFor("G*(m_1 + m_2)/r < 9e14"),
  ),
  law(
    "surface_gravity",
    "Gravitational field strength, surface gravity",
    "g = G*M/r^2",
    {
      g: positive("m/s^2", "gravitational acceleration, gravity, surface gravity"),
      G,
      M: centralMass,
      r: positive("m", "radius, distance from the centre"),
    },
    "outside a spherical body",
    holdsFor("G*M/r < 9e14"),
  ),
  law(
    "gravitational_energy",
    "Gravitational energy of two masses",
    "U = -G*m_1*m_2/r",
    {
      U: signed("J", "potential energy, energy"),
      G,
      m_1: positive("kg", "first mass, M"),
      m_2: positive("kg", "second mass, m"),
      r: distance,
    },
    "point masses or spheres, with zero at infinity",
    holdsFor("G*(m_1 + m_2)/r < 9e14"),
  ),
  law(
    "escape_velocity",
    "Escape velocity, escape speed",
    "v = sqrt(2*G*M/r)",
    {
      v: positive("m/s", "escape velocity, escape speed, speed"),
      G,
      M: centralMass,
      r: positive("m", "radius, distance from the centre"),
    },
    "a spherical body with no atmosphere",
    SLOW,
  ),
  law(
    "orbital_speed",
    "Circular orbital speed, orbital velocity",
    "v = sqrt(G*M/r)",
    {
      v: positive("m/s", "orbital speed, speed, velocity"),
      G,
      M: centralMass,
      r: positive("m", "orbital radius, radius"),
    },
    "a light satellite on a circular orbit",
    SLOW,
  ),
  law(
    "kepler_third_law",
    "Kepler's third law, orbital period",
    "T = 2*pi*sqrt(a^3/(G*M))",
    {
      T: positive("s", "orbital period, period"),
      a: positive("m", "semi-major axis, orbital radius, radius, r"),
      G,
      M: positive("kg", "total mass, central mass, mass"),
    },
    "two bodies",
    holdsFor("G*M/a < 9e14"),
  ),
  law(
    "vis_viva",
    "Vis-viva equation",
    "v^2 = G*M*(2/r - 1/a)",
    {
      v: speed,
      G,
      M: centralMass,
      r: positive("m", "distance from the centre, radius"),
      a: signed("m", "semi-major axis"),
    },
    "two bodies; a is negative on a hyperbola",
    holdsFor(slow("v"), "G*M/r < 9e14"),
  ),
  law(
    "rocket_equation",
    "Tsiolkovsky rocket equation",
    "dv = v_e*ln(m_0/m_f)",
    {
      dv: magnitude("m/s", "delta v, change in velocity"),
      v_e: positive("m/s", "exhaust velocity"),
      m_0: positive("kg", "initial mass, wet mass"),
      m_f: positive("kg", "final mass, dry mass"),
    },
    "no gravity or drag losses",
    holdsFor(slow("dv", "v_e")),
  ),
  law(
    "rocket_thrust",
    "Rocket thrust",
    "F = mdot*v_e",
    {
      F: magnitude("N", "thrust, force"),
      mdot: magnitude("kg/s", "mass flow rate, mass flow"),
      v_e: positive("m/s", "exhaust velocity"),
    },
    "a nozzle matched to the ambient pressure",
    holdsFor(slow("v_e")),
  ),
];
