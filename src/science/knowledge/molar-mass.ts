// The molar mass of a chemical formula, such as Ca3(PO4)2 or CuSO4·5H2O.

import { roundToDigits } from "../../present/numbers.ts";
import type { Fact } from "./fact.ts";

/** The elements that have a standard atomic weight, in g/mol. */
const TABLE = `
  hydrogen H 1.008, helium He 4.002602, lithium Li 6.94, beryllium Be 9.012183, boron B 10.81,
  carbon C 12.011, nitrogen N 14.007, oxygen O 15.999, fluorine F 18.9984, neon Ne 20.1797,
  sodium Na 22.98977, magnesium Mg 24.305, aluminum Al 26.98154, silicon Si 28.085,
  phosphorus P 30.97376, sulfur S 32.06, chlorine Cl 35.45, argon Ar 39.95, potassium K 39.0983,
  calcium Ca 40.078, scandium Sc 44.95591, titanium Ti 47.867, vanadium V 50.9415,
  chromium Cr 51.9961, manganese Mn 54.93804, iron Fe 55.845, cobalt Co 58.93319,
  nickel Ni 58.6934, copper Cu 63.546, zinc Zn 65.38, gallium Ga 69.723, germanium Ge 72.63,
  arsenic As 74.92159, selenium Se 78.971, bromine Br 79.904, krypton Kr 83.798,
  rubidium Rb 85.4678, strontium Sr 87.62, yttrium Y 88.90584, zirconium Zr 91.224,
  niobium Nb 92.90637, molybdenum Mo 95.95, ruthenium Ru 101.07, rhodium Rh 102.9055,
  palladium Pd 106.42, silver Ag 107.8682, cadmium Cd 112.414, indium In 114.818, tin Sn 118.71,
  antimony Sb 121.76, tellurium Te 127.6, iodine I 126.9045, xenon Xe 131.293,
  cesium Cs 132.9055, barium Ba 137.327, lanthanum La 138.9055, cerium Ce 140.116,
  praseodymium Pr 140.9077, neodymium Nd 144.242, samarium Sm 150.36, europium Eu 151.964,
  gadolinium Gd 157.25, terbium Tb 158.9254, dysprosium Dy 162.5, holmium Ho 164.9303,
  erbium Er 167.259, thulium Tm 168.9342, ytterbium Yb 173.045, lutetium Lu 174.9668,
  hafnium Hf 178.486, tantalum Ta 180.9479, tungsten W 183.84, rhenium Re 186.207,
  osmium Os 190.23, iridium Ir 192.217, platinum Pt 195.084, gold Au 196.9666,
  mercury Hg 200.592, thallium Tl 204.38, lead Pb 207.2, bismuth Bi 208.9804,
  thorium Th 232.0377, protactinium Pa 231.0359, uranium U 238.0289,`;

const ROWS = [...TABLE.matchAll(/(\w+) (\w+) ([\d.]+)/g)];
const WEIGHTS = new Map(ROWS.map(([, , symbol, weight]) => [symbol, Number(weight)]));
const SYMBOLS = new Map(ROWS.map(([, name, symbol]) => [name, symbol]));
/** By name, the molar mass of one of these may be that of its molecule. */
const MOLECULAR = new Set(["H", "N", "O", "F", "Cl", "Br", "I"]);

const ASKING =
  /\b(the|of|for|molar (mass|weight)|(molecular|formula|atomic) (weight|mass)|molar_mass)\b/gi;
const STATE = /\((s|l|g|aq)\)$/;
/** Innermost brackets first, so that each becomes a figure in braces. */
const GROUP = /\(([^()[\]]+)\)|\[([^()[\]]+)\]/;
const PART = /(?:([A-Z][a-z]?)|\{([\d.e+]+)\})([1-9]\d*(?:\.\d+)?|0\.\d+)?/gy;

/** Of a run of elements and weighed groups, each with its count. NaN if it is anything else. */
function weighRun(run: string): number {
  const parts = [...run.matchAll(PART)];
  if (run === "" || parts.map(([whole]) => whole).join("") !== run) return Number.NaN;
  return parts.reduce(
    (sum, [, symbol, group, count = 1]) =>
      sum + (WEIGHTS.get(symbol) ?? Number(group)) * Number(count),
    0,
  );
}

function weigh(formula: string): number {
  let rest = formula;
  while (GROUP.test(rest)) {
    rest = rest.replace(GROUP, (_, round, square) => `{${weighRun(round ?? square)}}`);
  }
  return weighRun(rest);
}

/** A full stop joins a hydrate only before water: elsewhere it is a decimal point, as in Fe0.95O. */
function weighAdducts(formula: string): number {
  const joined = formula.replace(/(?<![A-Za-z]0|[·•⋅*]\d+)\.(?=(?:\d+\.)?\d*H2O$)/, "·");
  // The stop of Al2O3.2SiO2 or CuSO4.4NH3 may be either.
  if (/(?:O|Cl|\))[1-9]\d*\.\d+[A-Z(]/.test(joined)) return Number.NaN;
  const parts = joined.split(/[·•⋅*]/).map((part) => {
    const [, count, rest = ""] = /^(\d+(?:\.\d+)?)?(.*)$/.exec(part) ?? [];
    return Number(count ?? 1) * weigh(rest);
  });
  return parts.reduce((a, b) => a + b);
}

/** For `molar mass of H2SO4`. Symbols are case-sensitive: CO is not Co. */
export function molarMassIn(text: string): Fact | undefined {
  if (!/mol|formula|atomic/i.test(text) || /[{}]/.test(text) || text.length > 200) return undefined;
  const words = text.normalize("NFKC").replace(ASKING, (word) => (word === "OF" ? word : ""));
  const formula = words
    .trim()
    .replace(/\s*([·•⋅*])\s*/g, "$1")
    .replace(STATE, "");
  const element = SYMBOLS.get(formula.toLowerCase());
  if (element && MOLECULAR.has(element) && !/atomic/i.test(text)) return undefined;
  const grams = /^\d/.test(formula) ? Number.NaN : weighAdducts(element ?? formula);
  if (!(grams > 0 && Number.isFinite(grams))) return undefined;
  return {
    name: `molar mass of ${formula}`,
    value: roundToDigits(grams / 1000, 6),
    unit: "kg/mol",
    source: "CIAAW standard atomic weights, as the periodictable package lists them",
  };
}
