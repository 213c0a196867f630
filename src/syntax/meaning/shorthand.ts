// Plain text as it is typed in haste or pasted without its raised type: `sinx`, `xe^x`, `e^2x`, `x2`.
// The grammar would take each for something that its writer hardly meant.
import type { Kinds } from "./kinds.ts";

const NAME_START = String.raw`(?<![A-Za-z_]\d{0,3})`;
const FUNCTION = String.raw`(?:arc)?(?:sin|cos|tan)h?(?!h)|cot|sec|csc|ln|log(?!\d)|sqrt`;
const CALL = new RegExp(
  String.raw`(${FUNCTION})(\d*(?:theta|[xyztuA-Z])|\d+°|(?<=ln|sqrt)\d+)`,
  "g",
);

const GLUED_CALLS = new RegExp(`${NAME_START}[xt]?(?:${CALL.source})+(?![\\w(.])`, "g");
/** With an a, `asin(x)` is an inverse. */
const GLUED_FACTOR = new RegExp(`${NAME_START}([b-zA-Z])(${FUNCTION}|exp)(?=\\()`, "g");
const GLUED_BASE = new RegExp(`${NAME_START}log(2|10)([a-z])(?![\\w(])`, "g");
const GLUED_GREEK = new RegExp(`${NAME_START}([kmn]?)(pi|omega|lambda)([a-z])(?![\\w(])`, "g");
/** `Re^0.8` and `Pe^n` are powers of one name. */
const GLUED_EXPONENTIAL = new RegExp(
  String.raw`${NAME_START}([A-Za-z])e(?=\^(?:\([^()]*[A-Za-z]|-?[\d.]*[xyzti]|(?<![RPWL]e\^)-?[\d.]*[A-Za-z]))`,
  "g",
);
const RUNNING_EXPONENT =
  /(?<![A-Za-z_]\d{0,3})(e|\d{1,9})\^(-?[\d.]+[a-z])(?![\w^])|\^(-?1\/\d+)(?![\w.(^])/g;
const FALLEN_INVERSE = /(?<![A-Za-z_])(sin|cos|tan)-1(?=\s*[(a-z])/g;
const FALLEN_POWER = /(?<![A-Za-z_])([xyz])([2-9])(?![\w.(])/g;

/** Names in their own right, as are `logP` and the like where nothing else has a P. */
const WORDS = /^(?:cost|sect|log[A-Z])$/;

/** `whole` is all the text of the call. */
export function withShorthandSpelt(text: string, whole: string, kinds: Kinds): string {
  const isOwn = (name: string) => kinds.variables.has(name) || kinds.isDeclared(name);
  const has = (pattern: string) => new RegExp(`(?<![A-Za-z_])${pattern}(?!\\w)`).test(whole);
  const isUsed = (letter: string) => isOwn(letter) || has(letter);
  const isOther = (written: string, meanings: readonly string[]) =>
    kinds.choose(written, written, meanings, "symbol") > 0;

  return text
    .replace(GLUED_CALLS, (written, _call, _argument, index) => {
      const isWord = WORDS.test(written) && !(/[A-Z]$/.test(written) && isUsed(written.slice(-1)));
      if (isOwn(written) || isWord) return written;
      const calls = written.replace(CALL, " $1($2)");
      if (text[index + written.length] !== "^")
        return text[index - 1] === "/" ? `(${calls})` : calls;
      const isOfPower = isOther(written, ["a value that is raised", "a function of the power"]);
      return isOfPower ? calls.replace(/\((\w+)\)$/, " $1") : calls;
    })
    .replace(GLUED_FACTOR, (written, factor, call) =>
      isOwn(written) ? written : `${factor} ${call}`,
    )
    .replace(GLUED_BASE, (written, base, letter) => {
      if (isOwn(written)) return written;
      const isFactor = isOther(written, ["a logarithm to that base", "that of a product"]);
      return isFactor ? `log(${base}${letter})` : `log${base}(${letter})`;
    })
    .replace(GLUED_GREEK, (written, factor, greek, letter) => {
      if (!isUsed(letter) || isOwn(written)) return written;
      const isApart = !whole.includes("*") || isOther(written, ["one name", "a product"]);
      return isApart ? `${factor} ${greek} ${letter}` : written;
    })
    .replace(GLUED_EXPONENTIAL, (written, factor) => (isOwn(written) ? written : `${factor} e`))
    .replace(RUNNING_EXPONENT, (written, base = "", product, fraction) => {
      const isWhole = isOther(written, ["a power that ends at its number", "one power"]);
      return isWhole ? `${base}^(${product ?? fraction})` : written;
    })
    .replace(FALLEN_INVERSE, "$1^-1 ")
    .replace(FALLEN_POWER, (written, letter, power) => {
      const mayBePower = isUsed(letter) && !has("[A-Za-z]+[01]") && !isOwn(written);
      return mayBePower && isOther(written, ["a name", "a power"]) ? `${letter}^${power}` : written;
    });
}

/** An integrand that was copied with its `dx`. */
export function withoutDifferential(text: string, variable: string | undefined): string {
  const [, integrand = "", letter] =
    /^(.*[\w)}])(?:(?:[\s*]|\\[,; ]){1,4}|(?<=[\d)}]))d([a-z])$/s.exec(text.trim()) ?? [];
  if (!letter || /∫|\\int|\\frac\s*\{\s*d|d\//.test(integrand)) return text;
  const isOwn = variable
    ? letter === variable
    : new RegExp(`(?<![a-z])${letter}(?![a-z])`).test(integrand);
  return isOwn ? integrand : text;
}
