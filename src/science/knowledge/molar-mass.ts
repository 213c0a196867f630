// The molar mass of a chemical formula, such as Ca3(PO4)2 or CuSO4·5H2O.
import type { Fact } from "./fact.ts";

/** The elements that have a standard atomic weight, in g/mol. */
const TABLE = `
  H 1.008 He 4.002602 Li 6.94 Be 9.012183 B 10.81 C 12.011 N 14.007 O 15.999 F 18.9984
  Ne 20.1797 Na 22.98977 Mg 24.305 Al 26.98154 Si 28.085 P 30.97376 S 32.06 Cl 35.45 Ar 39.95
  K 39.0983 Ca 40.078 Sc 44.95591 Ti 47.867 V 50.9415 Cr 51.9961 Mn 54.93804 Fe 55.845
  Co 58.93319 Ni 58.6934 Cu 63.546 Zn 65.38 Ga 69.723 Ge 72.63 As 74.92159 Se 78.971 Br 79.904
  Kr 83.798 Rb 85.4678 Sr 87.62 Y 88.90584 Zr 91.224 Nb 92.90637 Mo 95.95 Ru 101.07 Rh 102.9055
  Pd 106.42 Ag 107.8682 Cd 112.414 In 114.818 Sn 118.71 Sb 121.76 Te 127.6 I 126.9045 Xe 131.293
  Cs 132.9055 Ba 137.327 La 138.9055 Ce 140.116 Pr 140.9077 Nd 144.242 Sm 150.36 Eu 151.964
  Gd 157.25 Tb 158.9254 Dy 162.5 Ho 164.9303 Er 167.259 Tm 168.9342 Yb 173.045 Lu 174.9668
  Hf 178.486 Ta 180.9479 W 183.84 Re 186.207 Os 190.23 Ir 192.217 Pt 195.084 Au 196.9666
  Hg 200.592 Tl 204.38 Pb 207.2 Bi 208.9804 Th 232.0377 Pa 231.0359 U 238.0289`;

const WEIGHTS = new Map(
  [...TABLE.matchAll(/(\w+) ([\d.]+)/g)].map(([, symbol, weight]) => [symbol, Number(weight)]),
);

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
  const parts = formula.split(/[·•⋅*]|(?<![A-Za-z]0)\.(?=\d*H2O$)/).map((part) => {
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
  const grams = /^\d/.test(formula) ? Number.NaN : weighAdducts(formula);
  if (!(grams > 0 && Number.isFinite(grams))) return undefined;
  return {
    name: `molar mass of ${formula}`,
    value: Number((grams / 1000).toPrecision(6)),
    unit: "kg/mol",
    source: "CIAAW standard atomic weights, as the periodictable package lists them",
  };
}
