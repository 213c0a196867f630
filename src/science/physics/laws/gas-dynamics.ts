// Compressible flow of a perfect gas.
import { acuteAngle, fraction, lawsOf, magnitude, positive, usually, within } from "../law.ts";
import { causal, dilute, EXACT, GASEOUS, heatRatio, holdsFor, speed } from "./common.ts";

const law = lawsOf("gas dynamics");

const gamma = usually(1.4, heatRatio);
const upstream = within(1, Infinity, "", "upstream Mach number, Mach number, M");

export const GAS_DYNAMICS = [
  law(
    "mach_number",
    "Mach number",
    "M = v/a",
    { M: magnitude("", "Mach number, Mach"), v: speed, a: positive("m/s", "speed of sound, c") },
    "a definition",
    holdsFor(causal("v"), causal("a")),
  ),
  law(
    "isentropic_temperature",
    "Isentropic flow temperature ratio, stagnation temperature",
    "T_0/T = 1 + (gamma - 1)*M^2/2",
    {
      T_0: positive("K", "stagnation temperature, total temperature"),
      T: positive("K", "static temperature, temperature"),
      gamma,
      M: magnitude("", "Mach number, Mach"),
    },
    "adiabatic flow of a perfect gas",
    holdsFor(GASEOUS),
  ),
  law(
    "isentropic_pressure",
    "Isentropic flow pressure ratio, stagnation pressure",
    "p_0/p = (1 + (gamma - 1)*M^2/2)^(gamma/(gamma - 1))",
    {
      p_0: positive("Pa", "stagnation pressure, total pressure"),
      p: positive("Pa", "static pressure, pressure"),
      gamma,
      M: magnitude("", "Mach number, Mach"),
    },
    "isentropic flow of a perfect gas",
    holdsFor(GASEOUS, dilute("p_0")),
  ),
  law(
    "isentropic_area",
    "Isentropic flow area ratio, area-Mach relation of a nozzle",
    "ratio = ((2 + (gamma - 1)*M^2)/(gamma + 1))^((gamma + 1)/(2*(gamma - 1)))/M",
    {
      ratio: within(1, Infinity, "", "area over throat area, area ratio"),
      gamma,
      M: positive("", "Mach number, Mach"),
    },
    "isentropic flow; a ratio has a subsonic and a supersonic Mach number",
    holdsFor(GASEOUS),
  ),
  law(
    "choked_flow",
    "Choked mass flow through a nozzle",
    "mdot = A*p_0*sqrt(gamma/(R_s*T_0))*(2/(gamma + 1))^((gamma + 1)/(2*(gamma - 1)))",
    {
      mdot: positive("kg/s", "mass flow rate, mass flow"),
      A: positive("m^2", "throat area, area"),
      p_0: positive("Pa", "stagnation pressure, pressure"),
      gamma,
      R_s: positive("J/(kg*K)", "specific gas constant, R"),
      T_0: positive("K", "stagnation temperature, temperature"),
    },
    "a perfect gas, sonic at the throat",
    holdsFor(GASEOUS, dilute("p_0", "T_0")),
  ),
  law(
    "normal_shock_mach",
    "Mach number behind a normal shock",
    "M_2^2 = (2 + (gamma - 1)*M_1^2)/(2*gamma*M_1^2 - (gamma - 1))",
    { M_2: fraction("downstream Mach number"), M_1: upstream, gamma },
    "a perfect gas",
    holdsFor(GASEOUS),
  ),
  law(
    "normal_shock_pressure",
    "Pressure ratio across a normal shock, Rankine-Hugoniot",
    "ratio = 1 + 2*gamma*(M_1^2 - 1)/(gamma + 1)",
    { ratio: positive("", "pressure ratio"), M_1: upstream, gamma },
    "a perfect gas",
    holdsFor(GASEOUS),
  ),
  law(
    "normal_shock_density",
    "Density ratio across a normal shock",
    "ratio = (gamma + 1)*M_1^2/(2 + (gamma - 1)*M_1^2)",
    { ratio: positive("", "density ratio"), M_1: upstream, gamma },
    "a perfect gas",
    holdsFor(GASEOUS),
  ),
  law(
    "normal_shock_temperature",
    "Temperature ratio across a normal shock",
    "ratio = (2*gamma*M_1^2 - (gamma - 1))*(2 + (gamma - 1)*M_1^2)/((gamma + 1)*M_1)^2",
    { ratio: positive("", "temperature ratio"), M_1: upstream, gamma },
    "a perfect gas",
    holdsFor(GASEOUS),
  ),
  law(
    "oblique_shock",
    "Oblique shock, theta-beta-Mach relation",
    "tan(theta) = 2*cot(beta)*(M_1^2*sin(beta)^2 - 1)/(M_1^2*(gamma + cos(2*beta)) + 2)",
    {
      theta: acuteAngle("deflection angle, wedge angle"),
      beta: acuteAngle("shock angle, wave angle"),
      M_1: upstream,
      gamma,
    },
    "an attached shock; the smaller shock angle is the weak solution",
    holdsFor("M_1*sin(beta) >= 0.999999"),
  ),
  law(
    "prandtl_meyer",
    "Prandtl-Meyer function, expansion fan",
    "nu = sqrt((gamma + 1)/(gamma - 1))*arctan(sqrt((gamma - 1)*(M^2 - 1)/(gamma + 1))) - arctan(sqrt(M^2 - 1))",
    {
      nu: magnitude("rad", "Prandtl-Meyer angle, angle"),
      M: within(1, Infinity, "", "Mach number, Mach"),
      gamma,
    },
    "supersonic, isentropic flow",
    holdsFor(GASEOUS),
  ),
  law(
    "mach_angle",
    "Mach angle, Mach cone",
    "sin(mu) = 1/M",
    { mu: acuteAngle("Mach angle, angle"), M: within(1, Infinity, "", "Mach number, Mach") },
    "supersonic flow",
    EXACT,
  ),
];
