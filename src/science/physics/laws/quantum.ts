// Photons, particles, atoms and nuclei.
import {
  constant,
  fraction,
  lawsOf,
  magnitude,
  positive,
  signed,
  usually,
  within,
} from "../law.ts";
import { c, h, hbar, k_B, m_e, mass, SLOW, speed, temperature, wavelength } from "./common.ts";

const law = lawsOf("quantum mechanics");

const level = within(1, Infinity, "", "quantum number, level");
const atomicNumber = usually(1, positive("", "atomic number"));

export const QUANTUM = [
  law(
    "photon_energy",
    "Photon energy from frequency, Planck-Einstein relation",
    "E = h*f",
    { E: positive("J", "photon energy, energy"), h, f: positive("Hz", "frequency, nu") },
    "one photon",
  ),
  law(
    "photon_wavelength",
    "Photon energy from wavelength",
    "E = h*c/lambda",
    { E: positive("J", "photon energy, energy"), h, c, lambda: wavelength },
    "one photon, in vacuum",
  ),
  law(
    "photoelectric_effect",
    "Photoelectric effect",
    "K = h*c/lambda - phi",
    {
      K: magnitude("J", "maximum kinetic energy, kinetic energy, KE"),
      h,
      c,
      lambda: wavelength,
      phi: positive("J", "work function, W"),
    },
    "below the threshold no electron leaves",
  ),
  law(
    "de_broglie",
    "De Broglie wavelength",
    "lambda = h/(m*v)",
    { lambda: wavelength, h, m: mass, v: speed },
    "speeds far below that of light",
    SLOW,
  ),
  law(
    "de_broglie_energy",
    "De Broglie wavelength from kinetic energy",
    "lambda = h/sqrt(2*m*E)",
    { lambda: wavelength, h, m: mass, E: positive("J", "kinetic energy, energy") },
    "energies far below the rest energy",
    { holdsFor: "E < 2e15*m" },
  ),
  law(
    "compton_shift",
    "Compton scattering",
    "dlambda = h*(1 - cos(theta))/(m_e*c)",
    {
      dlambda: magnitude("m", "wavelength shift, shift"),
      h,
      theta: within(0, Math.PI, "rad", "scattering angle, angle"),
      m_e,
      c,
    },
    "a free electron at rest",
  ),
  law(
    "uncertainty_principle",
    "Heisenberg uncertainty principle",
    "dx*dp = hbar/2",
    {
      dx: positive("m", "position uncertainty, delta x"),
      dp: positive("kg*m/s", "momentum uncertainty, delta p"),
      hbar,
    },
    "the least product that is possible",
  ),
  law(
    "particle_in_box",
    "Particle in a box, infinite square well",
    "E = n^2*h^2/(8*m*L^2)",
    { E: positive("J", "energy"), n: level, h, m: mass, L: positive("m", "width, length") },
    "one dimension, with infinite walls",
  ),
  law(
    "quantum_oscillator",
    "Energy levels of the quantum harmonic oscillator",
    "E = hbar*omega*(n + 1/2)",
    {
      E: positive("J", "energy"),
      hbar,
      omega: positive("rad/s", "angular frequency"),
      n: magnitude("", "quantum number, level"),
    },
    "one dimension",
  ),
  law(
    "bohr_energy",
    "Energy levels of hydrogen, Bohr model",
    "E = -Ry*Z^2/n^2",
    { E: signed("J", "energy"), Ry: constant("Rydberg energy"), Z: atomicNumber, n: level },
    "one electron and an infinitely heavy nucleus: 0.05% off for hydrogen",
  ),
  law(
    "rydberg_formula",
    "Rydberg formula, hydrogen spectral lines, Balmer series",
    "1/lambda = R_inf*Z^2*(1/n_1^2 - 1/n_2^2)",
    {
      lambda: wavelength,
      R_inf: constant("Rydberg constant"),
      Z: atomicNumber,
      n_1: positive("", "lower level"),
      n_2: positive("", "upper level"),
    },
    "one electron and an infinitely heavy nucleus: 0.05% off for hydrogen",
  ),
  law(
    "barrier_tunnelling",
    "Quantum tunnelling through a rectangular barrier, tunneling probability",
    "T = 1/(1 + U^2*sinh(a*sqrt(2*m*(U - E))/hbar)^2/(4*E*(U - E)))",
    {
      T: fraction("transmission probability, transmission"),
      U: positive("J", "barrier height, V_0"),
      a: positive("m", "barrier width, width, L"),
      m: mass,
      E: positive("J", "energy"),
      hbar,
    },
    "one dimension, with the energy below the barrier",
    { requires: "E < U" },
  ),
  law(
    "fermi_energy",
    "Fermi energy",
    "E = hbar^2*(3*pi^2*n)^(2/3)/(2*m_e)",
    {
      E: positive("J", "Fermi energy, energy"),
      hbar,
      n: positive("1/m^3", "electron density, number density"),
      m_e,
    },
    "a free electron gas at zero temperature",
  ),
  law(
    "fermi_dirac",
    "Fermi-Dirac distribution",
    "f = 1/(exp((E - mu)/(k_B*T)) + 1)",
    {
      f: fraction("occupation probability, occupancy"),
      E: signed("J", "energy"),
      mu: signed("J", "chemical potential, Fermi level"),
      k_B,
      T: temperature,
    },
    "fermions in equilibrium",
  ),
  law(
    "radioactive_decay",
    "Radioactive decay, fraction remaining",
    "f = 2^(-t/t_half)",
    {
      f: fraction("fraction remaining, fraction"),
      t: magnitude("s", "time, age"),
      t_half: positive("s", "half-life"),
    },
    "one nuclide, in large numbers",
  ),
  law(
    "half_life",
    "Half-life and decay constant",
    "t_half = ln(2)/lambda",
    { t_half: positive("s", "half-life"), lambda: positive("1/s", "decay constant") },
    "exponential decay",
  ),
  law(
    "activity",
    "Activity of a radioactive sample",
    "A = N*ln(2)/t_half",
    {
      A: magnitude("Bq", "activity"),
      N: magnitude("", "number of nuclei, number of atoms"),
      t_half: positive("s", "half-life"),
    },
    "one nuclide",
  ),
];
