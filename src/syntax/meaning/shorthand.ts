// Plain text as it is typed in haste or pasted without its raised type: `sinx`, `xe^x`, `e^2x`, `x2`.
// The grammar would take each for something that its writer hardly meant.
import type { Kinds } from "./kinds.ts";

const NAME_START = String.raw`(?<![A-Za-z_]\d*)`;
const CALL = /((?:arc)?(?:sin|cos|tan)h?|cot|sec|csc|ln|log(?!\d)|sqrt)(\d*(?:theta|[xyzt]))/g;

const GLUED_CALLS = new RegExp(`${NAME_START}[xt]?(?:${CALL.source})+(?![\\w(])`, "g");
/** `Re^0.8` and `Pe^n` are powers of one name. */
const GLUED_EXPONENTIAL = new RegExp(
  String.raw`${NAME_START}([A-Za-z])e(?=\^(?:\([^()]*[A-Za-z]|-?[\d.]*[xyzti]|(?<![RPWL]e\^)-?[\d.]*[A-Za-z]))`,
  "g",
);
const RUNNING_EXPONENT = /(?<![A-Za-z_])e\^(-?[\d.]+[a-z])(?!\w)|\^(-?1\/\d+)(?![\w.(^])/g;
const FALLEN_POWER = /(?<![A-Za-z_])([xyz])([2-9])(?![\w.(])/g;

const WORDS = new Set(["cost", "sect"]);

/** `whole` is all the text of the call. */
export function withShorthandSpelt(text: string, whole: string, kinds: Kinds): string {
  const isOwn = (name: string) => kinds.variables.has(name) || kinds.isDeclared(name);
  const isOther = (written: string, meanings: readonly string[]) =>
    kinds.choose(written, written, meanings, "symbol") > 0;
  const has = (pattern: string) => new RegExp(`(?<![A-Za-z_])${pattern}(?!\\w)`).test(whole);

  return text
    .replace(GLUED_CALLS, (written, _call, _argument, index) => {
      if (isOwn(written) || WORDS.has(written)) return written;
      const calls = written.replace(CALL, " $1($2)");
      if (text[index + written.length] !== "^")
        return text[index - 1] === "/" ? `(${calls})` : calls;
      const isOfPower = isOther(written, ["a value that is raised", "a function of the power"]);
      return isOfPower ? calls.replace(/\((\w+)\)$/, " $1") : calls;
    })
    .replace(GLUED_EXPONENTIAL, (written, factor) => (isOwn(written) ? written : `${factor} e`))
    .replace(RUNNING_EXPONENT, (written, product, fraction) => {
      const isWhole = isOther(written, ["a power that ends at its number", "one power"]);
      return isWhole ? `${product ? "e" : ""}^(${product ?? fraction})` : written;
    })
    .replace(FALLEN_POWER, (written, letter, power) => {
      const mayBePower = has(letter) && !has("[A-Za-z]+[01]") && !isOwn(written);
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
