// What a side means may depend on the rest of the working. It is respelt here, for the parser.
import { GREEK_NAMES } from "./names.ts";
import { UNIT } from "./tokens/commands.ts";
import { functionNamed } from "./vocabulary.ts";

export interface Spelling {
  readonly text: string;
  readonly latex: boolean;
}

const D = "(?:d|\\\\mathrm\\{d\\}) ?([a-zθ]|\\\\theta|\\\\phi|theta)(?![A-Za-z(_])";
const DIFFERENTIAL = new RegExp(`(?<![A-Za-z\\\\])${D}`, "g");
const QUOTIENT = new RegExp(`(?:\\/\\s*\\(?|\\}\\{\\s*)${D}`);
const INTEGRAL = /\\int|∫/;
const WORD = /(?<![\\\w.])\d*([A-Za-z]+)(?![\w])/g;

/** Each list holds the sides of one clause. */
export function respelt(clauses: readonly (readonly Spelling[])[]): Spelling[] {
  const all = clauses.flat();
  const integrands = all.filter(({ text }) => INTEGRAL.test(text));
  const integratedBy = integrands.flatMap(({ text }) =>
    [...text.matchAll(DIFFERENTIAL)].map(([, name]) => name),
  );
  const letters = new Set(
    all.flatMap(({ text }) =>
      [...withUnits(text, () => "").matchAll(WORD)].map(([, word]) => word),
    ),
  );

  return clauses.flatMap((sides) => {
    const hasBothSigns = sides.some(({ text }) => /±|\\pm/.test(text));
    const areDifferentials = sides.length > 1 && relatesDifferentials(sides, integratedBy);
    return sides.map(({ text: written, latex }) => {
      // In the SI's own units, the figures can be multiplied by themselves.
      const units = latex ? [] : [...written.matchAll(MEASURE)].map(([, , name = ""]) => name);
      const isCoherent =
        units.length > 1 && units.every((unit) => SI.test(unit) && !letters.has(unit));
      if (isCoherent) return { text: withUnits(written, () => ""), latex };
      const upright = withUnits(written, (unit) => (letters.has(unit) ? unit : `\\text{ ${unit}}`));
      if (!latex && upright.includes("\\text"))
        return { text: upright.replace(/(?<=[\d)])\^(-?[\d.]+)/g, "^{$1}"), latex: true };
      let text = written;
      if (hasBothSigns) text = text.replace(/^(\S)(?:_[{(]?1 ?[,/] ?2[})]?|₁,?₂)$/, "$1");
      return { text: areDifferentials ? withDifferentialsNamed(text, latex) : text, latex };
    });
  });
}

export const SI = /^(?:[msNJWVK]|kg|Pa|Hz|mol)(?:\/[ms])?(?:\^?[23²³])?$/;
const MEASURE = /(?<=[\d.]) +(([A-Za-z]+(?:\/[A-Za-z]+)?)(?:\^?[23²³])?)/g;

const isNoun = (word: string) =>
  /^[a-z]{4,}$/.test(word) &&
  !functionNamed(word) &&
  !GREEK_NAMES.has(word) &&
  !/illion|thousand|hundred|dozen|percent|squared|cubed|^(?:sin|cos|tan)/.test(word);

/** `140 km` or `72000 m / 3600 s`, with each unit respelt. Any other text is left as it is. */
function withUnits(text: string, spell: (unit: string) => string): string {
  const put = (spell: (unit: string) => string) =>
    text.replace(MEASURE, (all, unit, name) =>
      UNIT.test(name) || isNoun(name) ? spell(unit) : all,
    );
  const isFigures = /^(?:[-+*/×÷()\d. ]|\^(?!\()|(?<=\d)e)+$/.test(put(() => ""));
  return isFigures ? put(spell) : text;
}

/** `du = 2x dx`; and `du/dx = 2x` too, where something is integrated by u. */
function relatesDifferentials(
  sides: readonly Spelling[],
  integratedBy: readonly unknown[],
): boolean {
  if (sides.some(({ text }) => INTEGRAL.test(text))) return false;
  const namesIn = ({ text }: Spelling) => [...text.matchAll(DIFFERENTIAL)].map(([, name]) => name);
  if (!sides.some(({ text }) => QUOTIENT.test(text)))
    return sides.every((side) => namesIn(side).length > 0);
  const names = new Set(sides.flatMap(namesIn));
  return names.size > 1 && [...names].every((name) => integratedBy.includes(name));
}

/** As the factors `d_u` and `d_x`. */
function withDifferentialsNamed(text: string, latex: boolean): string {
  return text.replace(DIFFERENTIAL, (_, name: string, place: number) => {
    const follows = /[\w)}](?:\s|\\[ ,;])*$/.test(
      text.slice(0, place).replace(/\\cdot|\\times/g, "*"),
    );
    const times = follows ? (latex ? " \\cdot " : " * ") : "";
    return latex ? `${times}d_{${name}}` : `${times}d_${name}`;
  });
}
