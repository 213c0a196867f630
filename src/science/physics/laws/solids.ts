// Stress, strain and structures.
import { gauge, lawsOf, magnitude, positive, relative, signed, usually } from "../law.ts";
import { AS_STATED, EXACT, area, elastic, force, holdsFor, length, radius, stiffness, youngModulus } from "./common.ts";

const law = lawsOf("solid mechanics");

export const SOLIDS = [
  law(
    "hooke_law",
    "Hooke's law, spring force",
    "F = k*x",
    { F: force, k: stiffness, x: signed("m", "extension, displacement, compression, stretch") },
    "within the elastic limit; F is the applied force",
    AS_STATED,
  ),
  law(
    "spring_energy",
    "Elastic potential energy, energy in a spring",
    "E = k*x^2/2",
    {
      E: magnitude("J", "stored energy, energy, U"),
      k: stiffness,
      x: magnitude("m", "extension, displacement, compression, stretch"),
    },
    "a linear spring",
    AS_STATED,
  ),
  law(
    "pressure",
    "Pressure or normal stress, force over area",
    "p = F/A",
    { p: relative(signed("Pa", "pressure, stress, sigma")), F: force, A: area },
    "a uniform load normal to the area",
    EXACT,
  ),
  law(
    "stress_strain",
    "Stress and strain, Young's modulus",
    "sigma = E*epsilon",
    { sigma: relative(signed("Pa", "stress")), E: youngModulus, epsilon: signed("", "strain") },
    "linear elastic, in one direction",
    { holdsFor: "abs(epsilon) < 0.05" },
  ),
  law(
    "bar_extension",
    "Extension of a bar, elongation of a wire",
    "dL = F*L/(A*E)",
    {
      dL: signed("m", "extension, elongation, delta L"),
      F: signed("N", "force, load"),
      L: length,
      A: area,
      E: youngModulus,
    },
    "a uniform, linear elastic bar",
    { holdsFor: "abs(dL) < 0.05*L" },
  ),
  law(
    "bending_stress",
    "Bending stress, flexure formula",
    "sigma = M*y/I",
    {
      sigma: relative(signed("Pa", "bending stress, stress")),
      M: signed("N*m", "bending moment, moment"),
      y: signed("m", "distance from the neutral axis"),
      I: positive("m^4", "second moment of area"),
    },
    "a slender, linear elastic beam",
    holdsFor(elastic("sigma")),
  ),
  law(
    "cantilever_deflection",
    "Deflection of a cantilever beam",
    "delta = F*L^3/(3*E*I)",
    {
      delta: magnitude("m", "deflection"),
      F: magnitude("N", "load, force"),
      L: length,
      E: youngModulus,
      I: positive("m^4", "second moment of area"),
    },
    "a slender beam with a load at its tip",
    { holdsFor: "delta < 0.15*L" },
  ),
  law(
    "beam_deflection",
    "Deflection of a simply supported beam",
    "delta = F*L^3/(48*E*I)",
    {
      delta: magnitude("m", "deflection"),
      F: magnitude("N", "load, force"),
      L: positive("m", "span, length"),
      E: youngModulus,
      I: positive("m^4", "second moment of area"),
    },
    "a slender beam with a load at its middle",
    { holdsFor: "delta < 0.1*L" },
  ),
  law(
    "euler_buckling",
    "Euler buckling load of a column",
    "F = pi^2*E*I/(K*L)^2",
    {
      F: positive("N", "critical load, buckling load, force"),
      E: youngModulus,
      I: positive("m^4", "second moment of area"),
      K: usually(1, positive("", "effective length factor")),
      L: length,
    },
    "a slender, straight column; K is 1 for pinned ends",
    holdsFor("(K*L)^4 > 1000*I"),
  ),
  law(
    "torsion_stress",
    "Shear stress in a shaft, torsion",
    "tau = T*r/J",
    {
      tau: relative(magnitude("Pa", "shear stress, stress")),
      T: magnitude("N*m", "torque"),
      r: radius,
      J: positive("m^4", "polar moment of area"),
    },
    "a round, linear elastic shaft",
    holdsFor(elastic("tau")),
  ),
  law(
    "hoop_stress",
    "Hoop stress, pressure vessel",
    "sigma = p*r/t",
    {
      sigma: relative(magnitude("Pa", "hoop stress, stress")),
      p: gauge(magnitude("Pa", "gauge pressure, pressure")),
      r: radius,
      t: positive("m", "wall thickness, thickness"),
    },
    "a thin-walled cylinder",
    holdsFor("r >= 9.999999*t"),
  ),
];
