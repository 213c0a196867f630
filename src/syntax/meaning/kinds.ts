// What each name of a call is. `declare` says some of it, and the survey works out the rest.
import { InputError } from "../../base/errors.ts";
import { IDENTITY } from "../../expr/matrices.ts";
import { type Expr, I, sym } from "../../expr/tree.ts";
import type { GrammarOptions } from "../grammar/cursor.ts";
import type { Surface } from "../grammar/surface.ts";
import type { ScanOptions, Token } from "../tokens/token.ts";
import { Choices, type Doubt } from "./choices.ts";

export interface ReadOptions extends GrammarOptions, ScanOptions {
  /** The kinds that the call gives to names. */
  readonly declare?: ReadonlyMap<string, string> | undefined;
  readonly choices?: Choices | undefined;
  /** The variable that the call differentiates or integrates by. */
  readonly variable?: string | undefined;
  /** `y'` is a name like any other: `always`, or where nothing is differentiated beside it. */
  readonly primesAreNames?: "always" | "if harmless" | undefined;
  /** So many of the texts are ordinary differential equations, and the rest their conditions. */
  readonly odes?: number | undefined;
  /** The texts give a metric in these coordinates, and in those whose differentials they hold. */
  readonly coordinates?: readonly string[] | undefined;
  /** Likely slips, such as `sinx`, are warned of and left as they are. */
  readonly keepsSlips?: boolean | undefined;
  /** The call solves for something. */
  readonly needsUnknown?: boolean | undefined;
  /** The text is a function of s or z. */
  readonly isTransfer?: boolean | undefined;
  /** The answer is meant to be a number, so a lone `j` is the imaginary unit. */
  readonly wantsNumbers?: boolean | undefined;
  /** It is to be proved, so `p if q` says nothing where q fails. In what is solved it is `p and q`. */
  readonly isClaim?: boolean | undefined;
  /** A bare `log` is as likely to be of base 10. */
  readonly physical?: boolean | undefined;
  /** For the derivative of a defined function at a point, which no tree can hold unworked. */
  readonly differentiate?: ((expr: Expr, variable: string) => Expr) | undefined;
}

export type NameSort = "vector" | "matrix" | "operator" | "set";

export interface Definition {
  readonly parameters: readonly string[];
  readonly body: Surface;
  /** The equation that makes it. */
  readonly source: Surface;
}

const KINDS =
  "scalar, function, function of t, x, sequence, vector, matrix, symmetric matrix, operator, random, imaginary unit, or for log: base 10, base 2, base e";

export class Kinds {
  readonly options: ReadOptions;
  /** Declared to be numbers, so that nothing is inferred of them. */
  readonly scalars = new Set<string>();
  /** Names that are no constants: those of the call, and free indices. */
  readonly variables: Set<string>;
  /** Each unknown function, with the variables that it depends on where it stands bare. */
  readonly functions = new Map<string, readonly string[]>();
  /** Names that call a known function, such as `gamma`. */
  readonly calls = new Map<string, string>();
  /** The customary meanings that are taken: of calls under `u(`, of members under `H_`, and of both under `J_(`. */
  readonly customs = new Map<string, (args: readonly Expr[]) => Expr>();
  readonly definitions = new Map<string, Definition>();
  /** Each sequence, with its number of indices. */
  readonly sequences = new Map<string, number>();
  /** The members of the sequence `x` go under `x_`. */
  readonly sorts = new Map<string, NameSort>();
  /** The names in congruences and divisibilities, which are about integers. */
  readonly integers = new Set<string>();
  /** The same of bound names, until their quantifier puts it in its range. */
  readonly boundIntegers = new Set<string>();
  /** What else the notation takes for granted, as that a probability is not negative. */
  readonly facts: Expr[] = [];
  readonly events = new Set<string>();
  /** The value of each call of a probability, by its first token. */
  readonly probabilities = new Map<Token, Expr>();
  readonly symmetric = new Set<string>();
  readonly random = new Set<string>();
  /** Letters that a text writes both as a vector and in light type. */
  readonly lightLetters = new Set<string>();
  /** How many arguments each unknown function has been given. */
  readonly arities = new Map<string, number>();
  /** In vector calculus, `r` is the position, or its length if it is no vector. */
  readonly positions = new Set<string>();
  /** Names that stand for a tree of their own, as `j` and `I` may. */
  readonly standsFor = new Map<string, Expr>();
  /** The names that stand anywhere but before a bracket that they are applied to. */
  readonly bare = new Set<string>();
  /** Names of which more may hold than is known here, each with why a counterexample means nothing. */
  readonly unfamiliar = new Map<string, string>();
  /** The names that something is differentiated by. */
  readonly differentiatedBy = new Set<string>();
  /** The names that there was a question about, each with the question. */
  readonly doubts = new Map<string, string>();
  /** Set only if a prime marks a derivative. */
  primeVariable: string | undefined;
  dotVariable = "t";
  transposes = false;
  logBase: string | undefined;
  readonly #choices: Choices;

  constructor(options: ReadOptions, readName: (text: string) => string) {
    this.options = options;
    this.#choices = options.choices ?? new Choices();
    this.variables = new Set(options.declared);
    for (const [name, kind] of options.declare ?? []) this.#declare(name, kind, readName);
  }

  /** Whether the second meaning, or a later one, is to be taken. */
  choose(name: string, about: string, meanings: readonly string[], doubt: Doubt = "open"): number {
    if (doubt === "open" || doubt === "symbol")
      this.doubts.set(name, `${about} may be ${meanings.join(" or ")}`);
    return this.#choices.choose(about, meanings, doubt);
  }

  isDeclared(name: string): boolean {
    return this.options.declare?.has(name) ?? false;
  }

  #declare(name: string, written: string, readName: (text: string) => string): void {
    const kind = written.trim().toLowerCase().replace(/\s+/g, " ");
    const variables = /^function of (.+)$/is.exec(written.trim())?.[1];
    const base = /^base (10|2|e)$/.exec(kind)?.[1];
    if (kind !== "imaginary unit") this.variables.add(name);

    if (base && name === "log") this.logBase = base;
    else if (variables) this.functions.set(name, variables.split(/,| and /).map(readName));
    else if (kind === "function") this.functions.set(name, []);
    else if (kind === "scalar") this.scalars.add(name);
    else if (kind === "sequence") this.sequences.set(name, 1);
    else if (kind === "random") this.random.add(name);
    else if (kind === "vector" || kind === "matrix" || kind === "operator")
      this.sorts.set(name, kind);
    else if (kind === "symmetric matrix") this.sorts.set(name, "matrix");
    else if (kind === "imaginary unit") this.standsFor.set(name, I);
    else
      throw new InputError(
        `declare.${name}: "${written.slice(0, 40)}" is no kind; the kinds are ${KINDS}`,
      );
    if (kind === "symmetric matrix") this.symmetric.add(name);
  }

  /** Every name that is more than a scalar, as `declare` would say it. */
  list(): Record<string, string> {
    const kinds = new Map<string, string>();
    const add = (name: string, kind: string) =>
      kinds.set(name, kinds.has(name) ? `${kinds.get(name)} ${kind}` : kind);
    for (const name of this.random) add(name.replace(/_$/, ""), "random");
    for (const [name, sort] of this.sorts)
      add(name.replace(/_$/, ""), this.symmetric.has(name) ? "symmetric matrix" : sort);
    for (const name of this.events) add(name, "event");
    for (const name of this.sequences.keys()) add(name, "sequence");
    for (const [name, of] of this.functions)
      add(name, of[0] && !sym(of[0]).role ? `function of ${of.join(", ")}` : "function");
    for (const [name, expr] of this.standsFor) {
      if (expr === I) add(name, "imaginary unit");
      else if (expr === IDENTITY) add(name, "identity matrix");
    }
    return Object.fromEntries(kinds);
  }
}
