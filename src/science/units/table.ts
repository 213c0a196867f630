// Every unit, by what it measures. Factors are the defining ones: the SI, the international yard and
// pound, standard gravity, the IAU's astronomical unit, and CODATA 2022 for the measured few.
import type { Exponents } from "./dimension.ts";

export interface UnitTraits {
  /** Takes the SI prefixes. */
  readonly prefixed?: true;
  /** Where the scale's zero lies, in SI: degC and psig have one. */
  readonly zero?: number;
  /** A pressure that is said to be counted from vacuum. */
  readonly absolute?: true;
  /** A level of power, in decibels above the factor. */
  readonly decibels?: true;
  /** Measures only differences of temperature. */
  readonly interval?: true;
  /** Counts cycles, each of which is 2π rad. */
  readonly cycles?: true;
  /** The reading that was chosen, where the name has several. */
  readonly ambiguity?: string;
}

/** Symbols are case-sensitive. Names are not, take plurals, and have `_` for a space. */
type UnitRow = readonly [factor: number, symbols: string, names: string, traits?: UnitTraits];

export interface Measure {
  readonly name: string;
  /** The SI unit, as replies write it. */
  readonly si: string;
  readonly exponents: Exponents;
  /** The power of the radian, which is a pure number but is remembered for display. */
  readonly angle?: number;
  readonly units: readonly UnitRow[];
}

const SI = { prefixed: true } as const;
const INCH = 0.0254;
const FOOT = 0.3048;
const MILE = 1609.344;
const POUND = 0.45359237;
const GRAVITY = 9.80665;
const POUND_FORCE = POUND * GRAVITY;
const PSI = POUND_FORCE / INCH ** 2;
const MM_HG = 133.322387415;
const GALLON = 231 * INCH ** 3;
const IMPERIAL_GALLON = 4.54609e-3;
const BTU = 1055.05585262;
const DAY = 86400;
const YEAR = 365.25 * DAY;
const LIGHT = 299792458;
const AU = 149597870700;
const CHARGE = 1.602176634e-19;
const DEGREE = Math.PI / 180;
const TURN = 2 * Math.PI;

export const ATMOSPHERE = 101325;
const GAUGE = { zero: ATMOSPHERE } as const;

/** A measure that is so many to the US gallon and so many to the imperial one. */
function liquid(names: string, inUs: number, inImperial: number): UnitRow[] {
  const after = (...systems: string[]) =>
    systems.flatMap((system) => names.split(" ").map((name) => `${system}_${name}`)).join(" ");
  return [
    [GALLON / inUs, "", after("us", "us_liquid")],
    [IMPERIAL_GALLON / inImperial, "", after("imperial", "imp", "uk", "british")],
  ];
}

function measure(name: string, si: string, exponents: Exponents, ...units: UnitRow[]): Measure {
  return { name, si, exponents, units };
}

function angular(angle: number, plain: Measure): Measure {
  return { ...plain, angle };
}

/** Where two measures share a dimension, the first gives it its name. */
export const MEASURES: readonly Measure[] = [
  measure(
    "a pure number",
    "",
    {},
    [1, "", "dimensionless unitless"],
    [0.01, "%", "percent per_cent"],
    [1e-3, "‰", "permille"],
    [1e-6, "ppm", ""],
    [1e-9, "ppb", ""],
    [1, "bit", "bit", SI],
    [8, "", "byte", SI],
    ...[..."kMGTP"].flatMap((prefix, k): UnitRow[] => [
      [8 * 1000 ** (k + 1), `${prefix}B`, ""],
      [8 * 1024 ** (k + 1), `${prefix.toUpperCase()}iB`, ""],
    ]),
  ),
  measure(
    "length",
    "m",
    { m: 1 },
    [1, "m", "meter metre", SI],
    [1e3, "Km KM kms", ""],
    [1e-6, "", "micron"],
    [1e-10, "Å", "angstrom ångström"],
    [1e-15, "", "fermi"],
    [INCH, "in", "inch"],
    [INCH / 1000, "", "mil thou"],
    [FOOT, "ft", "foot feet"],
    [1000 * FOOT, "kft", ""],
    [3 * FOOT, "yd", "yard"],
    [6 * FOOT, "", "fathom"],
    [660 * FOOT, "", "furlong"],
    [MILE, "mi", "mile statute_mile"],
    [1852, "nmi NM", "nautical_mile"],
    [AU, "au AU", "astronomical_unit"],
    [LIGHT, "", "light_second"],
    [LIGHT * 60, "", "light_minute"],
    [LIGHT * YEAR, "ly lyr", "light_year lightyear", SI],
    [(AU * 648000) / Math.PI, "pc", "parsec", SI],
    [695700e3, "R_sun Rsun", "solar_radius solar_radii"],
    [6378137, "R_earth Rearth", "earth_radius earth_radii"],
  ),
  measure(
    "mass",
    "kg",
    { kg: 1 },
    [1e-3, "g", "gram gramme", SI],
    [1, "Kg KG kgs", "kilo"],
    [1e-9, "mcg", ""],
    [1e3, "t", "tonne metric_ton metric_tonne"],
    [1e6, "", "kilotonne"],
    [1e9, "Mt", "megatonne"],
    [1e12, "Gt", "gigatonne"],
    [2000 * POUND, "", "ton short_ton us_ton"],
    [2240 * POUND, "", "long_ton imperial_ton"],
    [POUND, "lb lbs lbm lb_m", "pound pound_mass"],
    [POUND / 16, "oz", "ounce"],
    [(480 * POUND) / 7000, "ozt", "troy_ounce"],
    [POUND / 7000, "gr", "grain"],
    [14 * POUND, "st", "stone"],
    [POUND_FORCE / FOOT, "", "slug"],
    [2e-4, "ct", "carat"],
    [1.66053906892e-27, "Da", "dalton", SI],
    [1.66053906892e-27, "u amu", "atomic_mass_unit"],
    [9.1093837139e-31, "m_e", ""],
    [1.67262192595e-27, "m_p", ""],
    [1.98841e30, "M_sun Msun", "solar_mass"],
    [5.97217e24, "M_earth Mearth", "earth_mass"],
  ),
  measure(
    "time",
    "s",
    { s: 1 },
    [1, "s", "second sec", SI],
    [1e-3, "msec", ""],
    [60, "", "minute min"],
    [3600, "h", "hour hr"],
    [DAY, "d", "day"],
    [86164.0905, "", "sidereal_day"],
    [7 * DAY, "wk", "week"],
    [14 * DAY, "", "fortnight"],
    [YEAR / 12, "", "month", { ambiguity: "a twelfth of a Julian year, 30.4375 days" }],
    [YEAR, "yr", "year julian_year", SI],
    [YEAR, "y yrs", ""],
    [10 * YEAR, "", "decade"],
    [100 * YEAR, "", "century centuries"],
  ),
  measure("current", "A", { A: 1 }, [1, "A", "ampere amp", SI]),
  measure(
    "temperature",
    "K",
    { K: 1 },
    [1, "K", "kelvin", SI],
    [1, "degK", "degree_kelvin degree_k deg_k"],
    [
      1,
      "degC",
      "celsius centigrade degree_celsius degree_centigrade deg_c degree_c degc",
      { zero: 273.15 },
    ],
    [5 / 9, "degF", "fahrenheit degree_fahrenheit deg_f degree_f degf", { zero: (459.67 * 5) / 9 }],
    [5 / 9, "degR R", "rankine degree_rankine deg_r"],
    [1, "delta_K delta_degC delta_C", "delta_celsius delta_kelvin", { interval: true }],
    [5 / 9, "delta_degF delta_degR delta_F", "delta_fahrenheit", { interval: true }],
  ),
  measure(
    "amount of substance",
    "mol",
    { mol: 1 },
    [1, "mol", "mole mol", SI],
    [1000 * POUND, "lbmol", ""],
  ),
  measure("luminous intensity", "cd", { cd: 1 }, [1, "cd", "candela", SI]),
  angular(
    1,
    measure(
      "angle",
      "rad",
      {},
      [1, "rad", "radian rad", SI],
      [DEGREE, "°", "degree deg"],
      [DEGREE / 60, "′", "arcminute arcmin arc_minute"],
      [DEGREE / 3600, "″", "arcsecond arcsec arc_second"],
      [DEGREE / 3600e3, "mas", "milliarcsecond"],
      [DEGREE * 15, "", "hourangle hour_angle"],
      [TURN / 400, "", "gradian grad gon"],
      [TURN, "", "revolution rev turn rotation"],
    ),
  ),
  angular(2, measure("solid angle", "sr", {}, [1, "sr", "steradian", SI])),
  measure(
    "area",
    "m^2",
    { m: 2 },
    [1e4, "ha", "hectare"],
    [43560 * FOOT ** 2, "ac", "acre"],
    [FOOT ** 2, "sqft", ""],
    [1e-28, "barn", "barn", SI],
  ),
  measure(
    "volume",
    "m^3",
    { m: 3 },
    [1e-3, "L l ℓ", "liter litre", SI],
    [1e-6, "cc", ""],
    [GALLON, "gal gals", "gallon"],
    [GALLON / 4, "qt", "quart"],
    [GALLON / 8, "pt", "pint"],
    [GALLON / 128, "floz", "fluid_ounce fl_oz"],
    ...liquid("gallon gal", 1, 1),
    ...liquid("quart qt", 4, 4),
    ...liquid("pint pt", 8, 8),
    ...liquid("fluid_ounce fl_oz floz", 128, 160),
    [GALLON / 16, "", "cup us_cup"],
    [GALLON / 256, "tbsp", "tablespoon"],
    [GALLON / 768, "tsp", "teaspoon"],
    [42 * GALLON, "bbl", "barrel oil_barrel"],
  ),
  measure(
    "speed",
    "m/s",
    { m: 1, s: -1 },
    [1, "mps", ""],
    [1 / 3.6, "kmh", "kph kmph"],
    [MILE / 3600, "", "mph"],
    [FOOT, "fps", ""],
    [FOOT / 60, "fpm", ""],
    [1852 / 3600, "kn kt kts", "knot"],
    [LIGHT, "c", "speed_of_light"],
  ),
  measure(
    "acceleration",
    "m/s^2",
    { m: 1, s: -2 },
    [GRAVITY, "g0 g_0 gn g_n", "gee standard_gravity g_force"],
    [0.01, "Gal", "galileo", SI],
  ),
  measure("rate", "1/s", { s: -1 }, [1, "bps", "", SI]),
  measure(
    "frequency",
    "Hz",
    { s: -1 },
    [1, "Hz hz", "hertz", { prefixed: true, cycles: true }],
    [1 / 60, "bpm", "", { cycles: true }],
  ),
  angular(
    1,
    measure("angular speed", "rad/s", { s: -1 }, [TURN / 60, "", "rpm"], [TURN, "", "rps"]),
  ),
  measure("activity", "Bq", { s: -1 }, [1, "Bq", "becquerel", SI], [3.7e10, "Ci", "curie", SI]),
  measure(
    "force",
    "N",
    { kg: 1, m: 1, s: -2 },
    [1, "N", "newton", SI],
    [1e3, "KN", ""],
    [1e-5, "dyn", "dyne"],
    [POUND_FORCE, "lbf lb_f", "pound_force"],
    [POUND_FORCE / 16, "ozf", "ounce_force"],
    [1000 * POUND_FORCE, "klbf", "kip"],
    [POUND * FOOT, "pdl", "poundal"],
    [GRAVITY, "kgf kp", "kilogram_force kilopond"],
    [GRAVITY * 1e3, "tf", "tonne_force"],
  ),
  measure(
    "pressure",
    "Pa",
    { kg: 1, m: -1, s: -2 },
    [1, "Pa", "pascal", SI],
    [1e3, "KPa kpa", ""],
    [1e5, "bar", "bar", SI],
    [ATMOSPHERE, "", "atm atmosphere"],
    [101325 / 760, "Torr", "torr", SI],
    [MM_HG, "mmHg", "mm_hg millimeter_of_mercury millimetre_of_mercury"],
    [MM_HG * 10, "cmHg", ""],
    [MM_HG * 25.4, "inHg", "in_hg inch_of_mercury"],
    [GRAVITY, "mmH2O", ""],
    [GRAVITY * 10, "cmH2O", ""],
    [GRAVITY * 1000, "mH2O", ""],
    [GRAVITY * 25.4, "inH2O", ""],
    [PSI, "", "psi psid pound_per_square_inch"],
    [PSI, "", "psia", { absolute: true }],
    [1e5, "bara", "", { absolute: true }],
    [PSI, "", "psig psi_gauge", GAUGE],
    [1e5, "", "barg bar_gauge", GAUGE],
    [100, "mbarg", "", GAUGE],
    [1e3, "kPag", "kpa_gauge", GAUGE],
    [1e6, "MPag", "", GAUGE],
    [PSI * 1000, "kpsi", "ksi"],
    [PSI * 1e6, "Mpsi Msi", ""],
    [PSI / 144, "psf", ""],
    [0.1, "Ba", "barye"],
  ),
  measure(
    "energy",
    "J",
    { kg: 1, m: 2, s: -2 },
    [1, "J", "joule", SI],
    [1e3, "KJ kj", ""],
    [1e-7, "", "erg"],
    [CHARGE, "eV", "electronvolt electron_volt", SI],
    [4.184, "cal", "calorie", SI],
    [4.1868, "cal_IT", ""],
    [4184, "Cal Calorie Calories Kcal", "food_calorie"],
    [BTU, "", "btu british_thermal_unit"],
    [BTU * 1e3, "kBTU kBtu", ""],
    [BTU * 1e5, "", "therm"],
    [BTU * 1e6, "", "mmbtu"],
    [3600, "Wh", "watthour", SI],
    [3.6e6, "KWh kwh", ""],
    [4.184e9, "tTNT", "ton_of_tnt ton_tnt", SI],
    [4.359744722206e-18, "Eh E_h", "hartree"],
    [2.179872361103e-18, "Ry", "rydberg"],
  ),
  measure(
    "torque",
    "N*m",
    { kg: 1, m: 2, s: -2 },
    [1, "Nm", "", SI],
    [POUND_FORCE * FOOT, "ftlb ftlbf lbft", "foot_pound pound_foot pound_feet ft_lb lb_ft"],
    [POUND_FORCE * INCH, "inlb", "inch_pound in_lb"],
  ),
  measure(
    "power",
    "W",
    { kg: 1, m: 2, s: -3 },
    [1, "W", "watt", SI],
    [1e-3, "dBm dBmW", "", { decibels: true }],
    [1, "dBW", "", { decibels: true }],
    [1e3, "KW kw", ""],
    [550 * FOOT * POUND_FORCE, "hp HP bhp", "horsepower"],
    [75 * GRAVITY, "PS", "metric_horsepower"],
    [(12000 * BTU) / 3600, "TR", "ton_of_refrigeration refrigeration_ton"],
    [3.828e26, "L_sun Lsun", "solar_luminosity solar_luminosities"],
  ),
  measure("apparent power", "VA", { kg: 1, m: 2, s: -3 }, [1, "VA", "", SI]),
  measure("reactive power", "var", { kg: 1, m: 2, s: -3 }, [1, "var VAr VAR", "", SI]),
  measure(
    "charge",
    "C",
    { A: 1, s: 1 },
    [1, "C", "coulomb", SI],
    [3600, "Ah", "", SI],
    [CHARGE, "e", "elementary_charge"],
  ),
  measure("voltage", "V", { kg: 1, m: 2, s: -3, A: -1 }, [1, "V", "volt", SI]),
  measure(
    "resistance",
    "ohm",
    { kg: 1, m: 2, s: -3, A: -2 },
    [1, "Ω ohm Ohm ohms", "ohm", SI],
    [1e3, "", "kilohm"],
    [1e6, "", "megohm"],
  ),
  measure("conductance", "S", { kg: -1, m: -2, s: 3, A: 2 }, [1, "S", "siemens mho", SI]),
  measure("capacitance", "F", { kg: -1, m: -2, s: 4, A: 2 }, [1, "F", "farad", SI]),
  measure("inductance", "H", { kg: 1, m: 2, s: -2, A: -2 }, [1, "H", "henry henries", SI]),
  measure(
    "magnetic flux",
    "Wb",
    { kg: 1, m: 2, s: -2, A: -1 },
    [1, "Wb", "weber", SI],
    [1e-8, "Mx", "maxwell"],
  ),
  measure(
    "magnetic flux density",
    "T",
    { kg: 1, s: -2, A: -1 },
    [1, "T", "tesla", SI],
    [1e-4, "G", "gauss", SI],
  ),
  measure("magnetic field strength", "A/m", { A: 1, m: -1 }, [250 / Math.PI, "Oe", "oersted", SI]),
  measure("dipole moment", "C*m", { A: 1, s: 1, m: 1 }, [1e-21 / LIGHT, "", "debye"]),
  measure(
    "dynamic viscosity",
    "Pa*s",
    { kg: 1, m: -1, s: -1 },
    [0.1, "P", "poise", SI],
    [1e-3, "cp", ""],
  ),
  measure("diffusivity", "m^2/s", { m: 2, s: -1 }, [1e-4, "St", "stokes stoke", SI]),
  measure(
    "volume flow",
    "m^3/s",
    { m: 3, s: -1 },
    [GALLON / 60, "", "gpm"],
    [FOOT ** 3 / 60, "", "cfm"],
    [FOOT ** 3, "", "cfs"],
    [1e-3 / 60, "", "lpm"],
  ),
  measure(
    "fuel economy",
    "1/m^2",
    { m: -2 },
    [MILE / GALLON, "", "mpg us_mpg mpg_us"],
    [MILE / IMPERIAL_GALLON, "", "imperial_mpg uk_mpg mpg_uk mpg_imp mpg_imperial"],
  ),
  measure("specific energy", "J/kg", { m: 2, s: -2 }),
  measure("absorbed dose", "Gy", { m: 2, s: -2 }, [1, "Gy", "gray", SI]),
  measure(
    "equivalent dose",
    "Sv",
    { m: 2, s: -2 },
    [1, "Sv", "sievert", SI],
    [0.01, "rem", "rem", SI],
  ),
  angular(2, measure("luminous flux", "lm", { cd: 1 }, [1, "lm", "lumen", SI])),
  measure("luminance", "cd/m^2", { cd: 1, m: -2 }, [1, "", "nit"]),
  angular(
    2,
    measure(
      "illuminance",
      "lx",
      { cd: 1, m: -2 },
      [1, "lx", "lux", SI],
      [FOOT ** -2, "fc", "foot_candle footcandle"],
    ),
  ),
  measure("concentration", "mol/m^3", { mol: 1, m: -3 }, [1e3, "M", "molar", SI]),
  measure("catalytic activity", "mol/s", { mol: 1, s: -1 }, [1, "kat", "katal", SI]),
  measure("inverse length", "1/m", { m: -1 }, [1, "dpt", "diopter dioptre"]),
  measure("stiffness", "N/m", { kg: 1, s: -2 }, [1e-26, "Jy", "jansky", SI]),
  measure("action", "J*s", { kg: 1, m: 2, s: -1 }, [6.62607015e-34 / TURN, "hbar ħ", ""]),
  measure("entropy", "J/K", { kg: 1, m: 2, s: -2, K: -1 }, [1.380649e-23, "k_B", ""]),
  measure("momentum", "kg*m/s", { kg: 1, m: 1, s: -1 }, [1, "Ns", "", SI]),
  measure("density", "kg/m^3", { kg: 1, m: -3 }),
  measure("mass flow", "kg/s", { kg: 1, s: -1 }),
  measure("specific heat", "J/(kg*K)", { m: 2, s: -2, K: -1 }),
  measure("molar energy", "J/mol", { kg: 1, m: 2, s: -2, mol: -1 }),
  measure("molar heat capacity", "J/(mol*K)", { kg: 1, m: 2, s: -2, K: -1, mol: -1 }),
  measure("intensity", "W/m^2", { kg: 1, s: -3 }),
  measure("thermal conductivity", "W/(m*K)", { kg: 1, m: 1, s: -3, K: -1 }),
  measure("heat transfer coefficient", "W/(m^2*K)", { kg: 1, s: -3, K: -1 }),
  measure("thermal resistance", "K/W", { kg: -1, m: -2, s: 3, K: 1 }),
  measure("electric field", "V/m", { kg: 1, m: 1, s: -3, A: -1 }),
  measure("resistivity", "ohm*m", { kg: 1, m: 3, s: -3, A: -2 }),
  measure("conductivity", "S/m", { kg: -1, m: -3, s: 3, A: 2 }),
  measure("permittivity", "F/m", { kg: -1, m: -3, s: 4, A: 2 }),
  measure("permeability", "H/m", { kg: 1, m: 1, s: -2, A: -2 }),
];

export const PREFIXES: readonly (readonly [power: number, symbols: string, names: string])[] = [
  [30, "Q", "quetta"],
  [27, "R", "ronna"],
  [24, "Y", "yotta"],
  [21, "Z", "zetta"],
  [18, "E", "exa"],
  [15, "P", "peta"],
  [12, "T", "tera"],
  [9, "G", "giga"],
  [6, "M", "mega"],
  [3, "k", "kilo"],
  [2, "h", "hecto"],
  [1, "da", "deca deka"],
  [-1, "d", "deci"],
  [-2, "c", "centi"],
  [-3, "m", "milli"],
  [-6, "u μ", "micro"],
  [-9, "n", "nano"],
  [-12, "p", "pico"],
  [-15, "f", "femto"],
  [-18, "a", "atto"],
  [-21, "z", "zepto"],
  [-24, "y", "yocto"],
  [-27, "r", "ronto"],
  [-30, "q", "quecto"],
];
