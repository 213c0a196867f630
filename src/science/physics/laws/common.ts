// The variables that many laws share.
import { constantNamed } from "../../knowledge/constants.ts";
import {
  above,
  constant,
  magnitude,
  positive,
  signed,
  usually,
  type Variable,
  within,
} from "../law.ts";

export const c = constant("speed of light");
export const G = constant("gravitational constant");
export const h = constant("Planck constant");
export const hbar = constant("reduced Planck constant");
export const k_B = constant("Boltzmann constant");
export const R = constant("molar gas constant");
export const e = constant("elementary charge");
export const m_e = constant("electron mass");
export const epsilon_0 = constant("vacuum permittivity");
export const mu_0 = constant("vacuum permeability");

export const g: Variable = {
  ...positive("m/s^2", "gravitational acceleration, gravity, acceleration due to gravity"),
  usual: constantNamed("standard gravity"),
};

export const mass = positive("kg", "mass");
export const centralMass = positive("kg", "mass of the central body, central mass, mass");
export const speed = magnitude("m/s", "speed, velocity");
export const length = positive("m", "length");
export const radius = positive("m", "radius");
export const diameter = positive("m", "diameter");
export const distance = positive("m", "distance, separation");
export const area = positive("m^2", "area, cross-sectional area, surface area");
export const volume = positive("m^3", "volume");
export const time = magnitude("s", "time, duration, elapsed time");
export const period = positive("s", "period");
export const frequency = positive("Hz", "frequency");
export const wavelength = positive("m", "wavelength");
export const angularSpeed = magnitude(
  "rad/s",
  "angular speed, angular velocity, rotational speed, w",
);
export const force = signed("N", "force");
export const power = magnitude("W", "power");
export const pressure = positive("Pa", "pressure, absolute pressure");
export const density = positive("kg/m^3", "density");
export const viscosity = positive("Pa*s", "dynamic viscosity, viscosity, eta");
export const temperature = positive("K", "temperature");
export const temperatureChange = signed(
  "delta_K",
  "temperature change, temperature difference, temperature rise, delta T, DeltaT",
);
export const moles = positive("mol", "amount of substance, moles, amount, number of moles");
export const heatRatio = above(
  1,
  "",
  "heat capacity ratio, ratio of specific heats, adiabatic index, k",
);
export const charge = signed("C", "charge");
export const current = signed("A", "current");
export const voltage = signed("V", "voltage, potential difference, U");
export const resistance = positive("ohm", "resistance");
export const capacitance = positive("F", "capacitance");
export const inductance = positive("H", "inductance");
export const magneticField = magnitude("T", "magnetic field, magnetic flux density, field");
export const stiffness = positive("N/m", "spring constant, stiffness");
export const youngModulus = positive(
  "Pa",
  "Young's modulus, elastic modulus, modulus of elasticity",
);
export const momentOfInertia = positive("kg*m^2", "moment of inertia");
export const angleToField = usually(
  Math.PI / 2,
  within(0, Math.PI, "rad", "angle to the field, angle"),
);

export function holdsFor(...conditions: string[]) {
  return { holdsFor: conditions.join(" and ") };
}

/** Below a tenth of the speed of light, Newtonian mechanics is good to a percent. */
export function slow(...speeds: string[]): string {
  return speeds.map((one) => `abs(${one}) < 3e7`).join(" and ");
}

/** Gravity is constant only over a hundredth of the Earth's radius. */
export function low(height: string): string {
  return `abs(${height}) <= 63780`;
}

/** No faster than light, which is often rounded up. */
export function causal(speed: string): string {
  return `abs(${speed}) <= 3e8`;
}

/** A gas is near ideal with 100 mL to a mole. With no temperature given, 1000 bar is past that. */
export function dilute(pressure: string, temperature?: string): string {
  return temperature ? `${pressure} < 83145*${temperature}` : `${pressure} < 1e8`;
}

/** No structural material is still elastic at 10 GPa. */
export function elastic(stress: string): string {
  return `abs(${stress}) < 1e10`;
}

/** The ratio of heats is greatest, 5/3, for single atoms. */
export const GASEOUS = "gamma <= 1.7";

export const SLOW = holdsFor(slow("v"));

/** A definition, or true for every value that its variables can take. */
export const EXACT = { unbounded: "exact" } as const;

/** Its `validity` names a condition, such as an elastic limit, that its variables cannot show. */
export const AS_STATED = { unbounded: "limited only by what is not among its variables" } as const;
