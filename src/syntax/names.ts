// How the names of variables are spelt.

const LOWER_CASE =
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma sigma tau upsilon phi chi psi omega";

/** Each Greek letter, with its name. */
export const GREEK: ReadonlyMap<string, string> = new Map([
  ...LOWER_CASE.split(" ").flatMap((name, k): [string, string][] => {
    const letter = String.fromCharCode("α".charCodeAt(0) + k);
    const capitalised = name.charAt(0).toUpperCase() + name.slice(1);
    return [
      [letter, name],
      [letter.toUpperCase(), capitalised],
    ];
  }),
  ["ħ", "hbar"],
  ["ℏ", "hbar"],
]);

export const GREEK_NAMES: ReadonlySet<string> = new Set(GREEK.values());

const SUBSCRIPT_CHARACTERS = "₀-₉ₐ-ₜᵢ-ᵥⱼ";
const GREEK_LETTERS = "Α-Ωα-ωµϵϑϕϱ\u2126ħℏ";
const LETTERS = "A-Za-zÀ-ÖØ-öø-ÿА-яℓ";

/** A Greek letter stands alone, so that `2πr` is a product, but `Δx` is one name. */
const STEM = `Δ[A-Za-z](?![A-Za-z])\\d*|[${GREEK_LETTERS}]\\d*|[${LETTERS}_][${LETTERS}\\d]*`;
const INDEX = `[${LETTERS}${GREEK_LETTERS}\\d]`;
const SUBSCRIPT = `_\\{\\s*${INDEX}+\\s*\\}|_${INDEX}*|[${SUBSCRIPT_CHARACTERS}]+`;

export const NAME_PATTERN = `(?:${STEM})(?:${SUBSCRIPT})*['′″‴’]*`;

/** The plain spelling of text that matches `NAME_PATTERN`: `θ₁′` is `theta_1'`. */
export function plainName(written: string): string {
  if (/^\w+$/.test(written)) return written;
  return written
    .replace(new RegExp(`[${SUBSCRIPT_CHARACTERS}]+`, "g"), "_$&")
    .replace(/^Δ(?=[A-Za-z])/, "Δ_")
    .normalize("NFKC")
    .replace(/[{}\s]/g, "")
    .replace(/[′’]/g, "'")
    .replace(/./g, (letter) => GREEK.get(letter) ?? letter);
}

/** A name without its index and primes: `theta` for `theta_1'` and `theta1`. */
export function stemOf(name: string): string {
  return /^[^_\d']*/.exec(name)?.[0] ?? name;
}

/** With a star, `x` is another name, but `z` and `A` are conjugated. */
export function isStarredName(name: string): boolean {
  return !/^[zw]$|^[A-Z]|^psi$/.test(name);
}
