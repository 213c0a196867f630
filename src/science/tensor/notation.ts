// What a metric's text holds beyond ordinary expressions: differentials, and unknown functions such as a(t).
import { InputError, withinLimits } from "../../base/errors.ts";
import { readName } from "../../syntax/read.ts";
import { functionNamed } from "../../syntax/vocabulary.ts";

const NAME = String.raw`\\?\p{L}[\p{L}\d_]*`;
const WORD_START = String.raw`(?<![\p{L}_\\])`;
const CALL = new RegExp(
  String.raw`${WORD_START}(${NAME})\((\s*${NAME}(?:\s*,\s*${NAME})*\s*)\)`,
  "gu",
);
const DIFFERENTIAL = new RegExp(`${WORD_START}d(${NAME})`, "gu");
const SQUARED = String.raw`d${NAME}\s*(?:\^|²|\*\*)`;
const USUAL = String.raw`(?:d(?:\p{L}|\\?(?:theta|phi|psi|chi|rho|tau|eta)))+(?![\p{L}\d_])`;
const SURE_DIFFERENTIAL = new RegExp(`${WORD_START}(?:${SQUARED}|${USUAL})`, "gu");
const SOLID_ANGLE = /d(?:\\?Omega|Ω)(?:_2)?\s*(?:\^2|²|\^\{2\}|\*\*2)/gu;

const nameOf = (text: string): string | undefined => withinLimits(() => readName(text));

/** Writes a(t) as a, and notes in `functions` what it depends on. */
export function withoutArguments(
  text: string,
  coordinates: readonly string[],
  functions: Map<string, readonly string[]>,
): string {
  return text.replace(CALL, (call, written: string, list: string) => {
    const name = functionNamed(written.replace("\\", "")) ? undefined : nameOf(written);
    const args = list.split(",").map((arg) => nameOf(arg) ?? "");
    if (!name || coordinates.includes(name) || !args.every((arg) => coordinates.includes(arg)))
      return call;

    if (String(functions.get(name) ?? args) !== String(args))
      throw new InputError(`metric: ${name} has two different lists of arguments`);
    functions.set(name, args);
    return `(${written})`;
  });
}

/** The right side of a line element, with plain letters d and with dΩ² written out. */
export function plainElement(text: string): string {
  const isLatex = text.includes("\\");
  const [theta, phi, sine] = ["theta", "phi", "sin"].map((word) => (isLatex ? `\\${word}` : word));
  return text
    .replace(/\\(?:mathrm|text)\{d\}\s*/g, "d")
    .replace(/^(\$*)\s*d[sl]\s*(?:\^2|²|\^\{2\}|\*\*2)\s*=/, "$1")
    .replace(SOLID_ANGLE, `(d${theta}^2 + (${sine}(${theta}))^2*d${phi}^2)`);
}

/** Those whose differentials are squared or have a usual name, in the order in which they come. */
export function coordinatesIn(element: string): string[] {
  const names = (element.match(SURE_DIFFERENTIAL) ?? [])
    .flatMap((term) => [...term.matchAll(DIFFERENTIAL)])
    .flatMap(([, name = ""]) => (/^\p{L}d\p{L}$/u.test(name) ? name.split("d") : name));
  return [...new Set(names.flatMap((name) => nameOf(name) ?? []))];
}

/** Puts a name for each differential that reads the same in plain text and in LaTeX, where dt is a product. */
export function withNamedDifferentials(
  element: string,
  coordinates: readonly string[],
): { text: string; names: string[] } {
  const letter = [..."DWYJXZ"].find(
    (candidate) => !element.includes(candidate) && !coordinates.join().includes(candidate),
  );
  if (!letter)
    throw new InputError("metric: this line element has too many names; give it as rows");
  const names = coordinates.map((_, k) => `${letter}_${k + 1}`);
  const spelled = element.includes("\\")
    ? coordinates.map((_, k) => `${letter}_{${k + 1}}`)
    : names;

  const text = element.replace(DIFFERENTIAL, (word, rest: string, offset: number) => {
    const placesOf = (parts: readonly string[]): number[] =>
      parts.map((part) => coordinates.indexOf(nameOf(part) ?? ""));
    const places = [[rest], rest.split("d")].map(placesOf).find((found) => !found.includes(-1));
    if (!places) return word;

    // An explicit product keeps "sin θ dφ" from being read as the sine of θ·dφ.
    const before = element.slice(0, offset).replace(/(?:\s|\\[,;! ])+$/, "");
    const follows = /[\p{L}\d)}²]$/u.test(before) && !/\\(?:cdot|times)$/.test(before);
    return `${follows ? "*" : ""}${places.map((place) => spelled[place]).join("*")}`;
  });
  return { text, names };
}
