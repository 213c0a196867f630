// The properties that a material may have.

/** Each property's SI unit, the size of the unit that the table of materials uses, and its names. */
export const PROPERTIES = {
  rho: ["kg/m^3", 1, "density", "mass density"],
  E: ["Pa", 1e9, "Young modulus", "elastic modulus", "modulus of elasticity", "modulus"],
  G: ["Pa", 1e9, "shear modulus", "modulus of rigidity"],
  nu: ["", 1, "Poisson ratio"],
  yield: ["Pa", 1e6, "yield strength", "yield stress"],
  uts: ["Pa", 1e6, "tensile strength", "ultimate tensile strength", "ultimate strength"],
  k: ["W/(m*K)", 1, "thermal conductivity", "heat conductivity"],
  cp: ["J/(kg*K)", 1, "specific heat", "specific heat capacity", "heat capacity", "cp"],
  alpha: [
    "1/K",
    1e-6,
    "thermal expansion coefficient",
    "thermal expansion",
    "linear expansion coefficient",
    "linear thermal expansion coefficient",
    "expansion coefficient",
    "cte",
  ],
  resistivity: ["ohm*m", 1e-8, "resistivity", "electrical resistivity"],
  melts: ["K", 1, "melting point", "melting temperature", "freezing point"],
  boils: ["K", 1, "boiling point", "boiling temperature"],
  latent: [
    "J/kg",
    1e3,
    "latent heat of vaporization",
    "latent heat of vaporisation",
    "heat of vaporization",
    "enthalpy of vaporization",
  ],
  mu: ["Pa*s", 1e-6, "dynamic viscosity", "viscosity"],
  sound: ["m/s", 1, "speed of sound", "sound velocity"],
  M: ["kg/mol", 1e-3, "molar mass", "molecular weight"],
  gamma: [
    "",
    1,
    "heat capacity ratio",
    "specific heat ratio",
    "ratio of specific heats",
    "adiabatic index",
    "gamma",
  ],
  tension: ["N/m", 1e-3, "surface tension"],
} as const;

export type Figures = Partial<Record<keyof typeof PROPERTIES, number>>;
