// The constants of nature, and the reference values that results are held against.
import type { Fact } from "./fact.ts";

export interface Constant extends Fact {
  /** Every name, the usual one first. */
  readonly names: readonly string[];
  readonly symbols: readonly string[];
}

function from(source: string) {
  return (names: string, symbols: string, value: number, unit: string, uncertainty?: number) => {
    const [name = "", ...others] = names.split(", ");
    const spellings = { names: [name, ...others], symbols: symbols.split(" ").filter(Boolean) };
    return { name, ...spellings, value, unit, uncertainty, source };
  };
}

const codata = from("CODATA 2022");
const defined = from("exact by definition");
const nominal = from("nominal value of IAU 2015 Resolution B3");

export const STANDARD_GRAVITY = 9.80665;
export const ASTRONOMICAL_UNIT = 149597870700;

export const CONSTANTS: readonly Constant[] = [
  codata("speed of light, light speed, velocity of light", "c c0", 299792458, "m/s"),
  codata("Planck constant", "h", 6.62607015e-34, "J*s"),
  codata("reduced Planck constant, h bar, Dirac constant", "hbar", 1.0545718176461565e-34, "J*s"),
  codata(
    "elementary charge, proton charge, fundamental charge, electron charge magnitude",
    "e q_e",
    1.602176634e-19,
    "C",
  ),
  codata("Boltzmann constant", "k_B kB kb k", 1.380649e-23, "J/K"),
  codata("Avogadro constant, Avogadro number", "N_A NA", 6.02214076e23, "1/mol"),
  codata(
    "molar gas constant, gas constant, universal gas constant, ideal gas constant",
    "R",
    8.31446261815324,
    "J/(mol*K)",
  ),
  codata("Faraday constant", "F", 96485.33212331001, "C/mol"),
  codata(
    "Stefan-Boltzmann constant, Stefan constant",
    "sigma",
    5.6703744191844314e-8,
    "W/(m^2*K^4)",
  ),
  codata(
    "Wien displacement constant, Wien constant, Wien wavelength displacement law constant",
    "b",
    0.0028977719551851727,
    "m*K",
  ),
  codata(
    "gravitational constant, Newtonian constant of gravitation, Newton constant, universal gravitational constant, Newton gravitational constant, gravitation constant",
    "G",
    6.6743e-11,
    "m^3/(kg*s^2)",
    1.5e-15,
  ),
  codata(
    "vacuum permeability, magnetic constant, permeability of free space, vacuum magnetic permeability",
    "mu_0 mu0",
    1.25663706127e-6,
    "H/m",
    2e-16,
  ),
  codata(
    "vacuum permittivity, electric constant, permittivity of free space, vacuum electric permittivity",
    "epsilon_0 epsilon0 eps0 eps_0",
    8.8541878188e-12,
    "F/m",
    1.4e-21,
  ),
  codata(
    "vacuum impedance, impedance of free space, characteristic impedance of vacuum",
    "Z_0 Z0",
    376.730313412,
    "ohm",
    5.9e-8,
  ),
  codata("fine-structure constant", "alpha", 0.0072973525643, "", 1.1e-12),
  codata("Rydberg constant", "R_inf", 10973731.568157, "1/m", 1.2e-5),
  codata("Rydberg energy", "Ry", 2.179872361103e-18, "J", 2.4e-30),
  codata("Bohr radius", "a_0 a0", 5.29177210544e-11, "m", 8.2e-21),
  codata("Hartree energy", "E_h", 4.359744722206e-18, "J", 4.8e-30),
  codata("Bohr magneton", "mu_B", 9.2740100657e-24, "J/T", 2.9e-33),
  codata("nuclear magneton", "mu_N", 5.0507837393e-27, "J/T", 1.6e-36),
  codata(
    "electron mass, electron rest mass, positron mass",
    "m_e me",
    9.1093837139e-31,
    "kg",
    2.8e-40,
  ),
  codata("proton mass, proton rest mass", "m_p mp", 1.67262192595e-27, "kg", 5.2e-37),
  codata("neutron mass, neutron rest mass", "m_n mn", 1.67492750056e-27, "kg", 8.5e-37),
  codata("muon mass", "m_mu", 1.883531627e-28, "kg", 4.2e-36),
  codata("tau mass", "m_tau", 3.16754e-27, "kg", 2.1e-31),
  codata("deuteron mass", "m_d", 3.3435837768e-27, "kg", 1e-36),
  codata("triton particle mass, tritium nucleus mass", "m_t", 5.0073567512e-27, "kg", 1.6e-36),
  codata("alpha particle mass", "m_alpha", 6.644657345e-27, "kg", 2.1e-36),
  codata(
    "atomic mass constant, atomic mass unit, unified atomic mass unit, dalton",
    "m_u u amu",
    1.66053906892e-27,
    "kg",
    5.2e-37,
  ),
  codata("classical electron radius", "r_e", 2.8179403205e-15, "m", 1.3e-24),
  codata(
    "Compton wavelength, electron Compton wavelength",
    "lambda_C",
    2.42631023538e-12,
    "m",
    7.6e-22,
  ),
  codata("Thomson cross section", "sigma_T", 6.6524587051e-29, "m^2", 6.2e-38),
  codata("magnetic flux quantum, flux quantum", "Phi_0", 2.0678338484619295e-15, "Wb"),
  codata("conductance quantum", "G_0", 7.748091729863649e-5, "S"),
  codata("Josephson constant", "K_J", 4.835978484169836e14, "Hz/V"),
  codata("von Klitzing constant", "R_K", 25812.807459304513, "ohm"),
  codata("Planck length", "l_P", 1.616255e-35, "m", 1.8e-40),
  codata("Planck mass", "m_P", 2.176434e-8, "kg", 2.4e-13),
  codata("Planck time", "t_P", 5.391247e-44, "s", 6e-49),
  codata("Planck temperature", "T_P", 1.416784e32, "K", 1.6e27),
  codata("proton-electron mass ratio", "", 1836.152673426, "", 3.2e-8),
  codata("electron g factor", "g_e", -2.00231930436092, "", 3.6e-13),
  codata("electron magnetic moment", "mu_e", -9.2847646917e-24, "J/T", 2.9e-33),
  codata("proton magnetic moment", "mu_p", 1.41060679545e-26, "J/T", 6e-36),
  codata("proton gyromagnetic ratio", "gamma_p", 267522187.08, "1/(s*T)", 0.11),
  codata("proton charge radius, proton radius", "r_p", 8.4075e-16, "m", 6.4e-19),
  codata("electron charge to mass ratio", "", -1.75882000838e11, "C/kg", 55),
  codata(
    "molar volume of ideal gas at 0 degC and 1 atm, molar volume, molar volume of ideal gas",
    "V_m",
    0.022413969545014137,
    "m^3/mol",
  ),
  codata("Loschmidt constant", "", 2.686780111798444e25, "1/m^3"),
  codata("first radiation constant", "", 3.7417718521927573e-16, "W*m^2"),
  codata("second radiation constant", "", 0.014387768775039337, "m*K"),
  codata("electron charge", "", -1.602176634e-19, "C"),
  codata("electron volt, electronvolt", "eV", 1.602176634e-19, "J"),
  codata("Coulomb constant", "k_e ke", 8987551786.2, "N*m^2/C^2", 1.4),

  defined(
    "standard gravity, standard acceleration of gravity, gravitational acceleration, acceleration due to gravity, acceleration of gravity",
    "g g0 g_0 g_n",
    STANDARD_GRAVITY,
    "m/s^2",
  ),
  defined(
    "standard atmosphere, atmospheric pressure, standard atmospheric pressure, sea level pressure",
    "atm p_atm",
    101325,
    "Pa",
  ),
  defined("zero Celsius, ice point, standard temperature", "", 273.15, "K"),
  defined("absolute zero", "", 0, "K"),
  defined("astronomical unit, Earth Sun distance", "au AU", ASTRONOMICAL_UNIT, "m"),
  defined("light year", "ly", 9460730472580800, "m"),
  defined("parsec", "pc", (ASTRONOMICAL_UNIT * 648000) / Math.PI, "m"),
  defined("reference sound intensity, threshold of hearing", "", 1e-12, "W/m^2"),

  nominal("solar luminosity, Sun luminosity", "L_sun", 3.828e26, "W"),
  nominal("solar constant, solar irradiance", "", 1361, "W/m^2"),
  nominal(
    "solar effective temperature, Sun temperature, Sun surface temperature, Sun effective temperature",
    "T_sun",
    5772,
    "K",
  ),
];

/** The constant of this usual name, which the caller knows to exist. */
export function constantNamed(name: string): Constant {
  const constant = CONSTANTS.find((candidate) => candidate.name === name);
  if (!constant) throw new RangeError(`no constant is named ${name}`);
  return constant;
}
