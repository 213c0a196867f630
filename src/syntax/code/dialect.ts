// Which language a text is in. It is asked only where the languages that remain would differ.
import { at } from "../../base/lists.ts";
import type { Choices } from "../meaning/choices.ts";

export type Language = "Python" | "JavaScript" | "C";

/** The surest first. A sign that contradicts the earlier ones is passed over. */
const SIGNS: readonly (readonly [RegExp, ...Language[]])[] = [
  [
    /\b(?:np|numpy|math|torch|jnp|jax|tf|F|self)\.\w|\bdef \w+\(|\blambda \w|\bin range\(/,
    "Python",
  ],
  [/\b(?:Math|Number)\.\w|\bfunction\b\s*\w*\(|=>|[=!]==|>>>|\b(?:let|var) \w+\s*=/, "JavaScript"],
  [
    /\b(?:float|double|int|long) \w|\((?:float|double|int|long)\)|\bstd::|\bM_[A-Z12]|\d\.\d*f\b/,
    "C",
  ],
  [/\b(?:sqrt|exp|log|pow|sin|cos|tanh?|erf|fabs|floor|round|fmod|fmin|fmax)f\(/, "C"],
  [/\bconst \w+\s*=|\bthis\./, "JavaScript"],
  [/\?|&&|\|\||[{}]|;\s*(?:\/\/.*)?$/m, "JavaScript", "C"],
  [/\*\*/, "Python", "JavaScript"],
  [/\/\/|#|\b(?:elif|and|or|not)\b|:\s*$|\bif [^(].*\belse\b/m, "Python"],
  [/\b(?:fmod|fmin|fmax|fabs|copysign)\(/, "Python", "C"],
];

export class Dialect {
  readonly #about: string;
  readonly #choices: Choices;
  readonly #isCpp: boolean;
  #languages: readonly Language[] = ["Python", "JavaScript", "C"];

  constructor(text: string, choices: Choices, known?: Language) {
    if (known) this.#languages = [known];
    this.#about = `"${text.trim().replace(/\s+/g, " ").slice(0, 60)}"`;
    this.#choices = choices;
    this.#isCpp = /\bstd\b|\bconstexpr\b|\bauto\b|__device__/.test(text);
    const code = text
      .replace(/(?<=^|[;{}])[ \t]*\/\/.*/gm, "")
      .replace(/#.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""/g, (comment) => comment.charAt(0));
    for (const [sign, ...languages] of SIGNS) {
      const left = this.#languages.filter((language) => languages.includes(language));
      if (left.length > 0 && sign.test(code)) this.#languages = left;
    }
  }

  mayBe(language: Language): boolean {
    return this.#languages.includes(language);
  }

  isSurely(language: Language): boolean {
    return this.#languages.length === 1 && this.mayBe(language);
  }

  /** C's `abs` takes an integer, and C++'s any number. */
  truncatesAbs(): boolean {
    if (!this.isSurely("C") || this.#isCpp) return false;
    return this.#choices.choose("abs", ["C++'s, of any number", "C's, of an integer"]) === 1;
  }

  /** If the text does not tell, the call is run both ways. */
  is(language: Language): boolean {
    if (!this.mayBe(language) || this.isSurely(language)) return this.mayBe(language);
    const taken = at(this.#languages, this.#choices.choose(this.#about, this.#languages));
    this.#languages = [taken];
    return taken === language;
  }
}
