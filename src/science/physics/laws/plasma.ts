// Plasmas, and charged particles in magnetic fields.
import { lawsOf, magnitude, positive, relative, usually } from "../law.ts";
import {
  density,
  EXACT,
  e,
  epsilon_0,
  holdsFor,
  k_B,
  m_e,
  magneticField,
  mass,
  mu_0,
  SLOW,
  temperature,
} from "./common.ts";

const law = lawsOf("plasma physics");

const electronDensity = positive("1/m^3", "electron density, number density, density, n_e");
const electronTemperature = positive("K", "electron temperature, temperature, T_e");

export const PLASMA = [
  law(
    "plasma_frequency",
    "Electron plasma frequency",
    "omega = sqrt(n*e^2/(epsilon_0*m_e))",
    {
      omega: positive("rad/s", "plasma frequency, omega_p"),
      n: electronDensity,
      e,
      epsilon_0,
      m_e,
    },
    "a cold plasma with fixed ions",
    holdsFor("n < 5e33"),
  ),
  law(
    "debye_length",
    "Debye length",
    "lambda = sqrt(epsilon_0*k_B*T/(n*e^2))",
    {
      lambda: positive("m", "Debye length, lambda_D"),
      epsilon_0,
      k_B,
      T: electronTemperature,
      n: electronDensity,
      e,
    },
    "screening by electrons alone",
    { holdsFor: "n*lambda^3 > 1" },
  ),
  law(
    "cyclotron_frequency",
    "Cyclotron frequency, gyrofrequency",
    "omega = q*B/m",
    {
      omega: positive("rad/s", "cyclotron frequency, omega_c"),
      q: positive("C", "charge"),
      B: magneticField,
      m: mass,
    },
    "speeds far below that of light",
    holdsFor("omega < 8.5e49*m"),
  ),
  law(
    "larmor_radius",
    "Larmor radius, gyroradius, radius of a charge in a magnetic field",
    "r = m*v/(q*B)",
    {
      r: positive("m", "gyroradius, radius"),
      m: mass,
      v: magnitude("m/s", "perpendicular speed, speed, velocity"),
      q: positive("C", "charge"),
      B: magneticField,
    },
    "a uniform field",
    SLOW,
  ),
  law(
    "alfven_speed",
    "Alfven speed",
    "v = B/sqrt(mu_0*rho)",
    { v: magnitude("m/s", "Alfven speed, speed, v_A"), B: magneticField, mu_0, rho: density },
    "ideal magnetohydrodynamics",
    SLOW,
  ),
  law(
    "magnetic_pressure",
    "Magnetic pressure, magnetic energy density",
    "p = B^2/(2*mu_0)",
    {
      p: relative(magnitude("Pa", "magnetic pressure, pressure, energy density")),
      B: magneticField,
      mu_0,
    },
    "a non-magnetic medium",
    EXACT,
  ),
  law(
    "plasma_beta",
    "Plasma beta",
    "beta = 2*mu_0*n*k_B*T/B^2",
    {
      beta: positive("", "plasma beta"),
      mu_0,
      n: positive("1/m^3", "number density of all particles, number density, density"),
      k_B,
      T: temperature,
      B: magneticField,
    },
    "one temperature",
    EXACT,
  ),
  law(
    "ion_sound_speed",
    "Ion sound speed, Bohm speed",
    "v = sqrt(Z*k_B*T/m)",
    {
      v: positive("m/s", "ion sound speed, speed"),
      Z: usually(1, positive("", "charge number")),
      k_B,
      T: electronTemperature,
      m: positive("kg", "ion mass, mass"),
    },
    "cold ions and isothermal electrons",
    SLOW,
  ),
  law(
    "drift_velocity",
    "E cross B drift",
    "v = E/B",
    {
      v: magnitude("m/s", "drift speed, speed"),
      E: magnitude("V/m", "electric field"),
      B: magneticField,
    },
    "uniform fields at right angles",
    SLOW,
  ),
];
