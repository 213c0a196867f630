// A simulation's text, each piece of which may be a bare number, a quantity or an expression.
import { InputError, ifValid } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { Rational } from "../../expr/rational.ts";
import { dependsOn, freeVariables } from "../../expr/traverse.ts";
import { type Expr, num, ZERO } from "../../expr/tree.ts";
import { formatNumber } from "../../present/numbers.ts";
import { numberOf } from "../ode/compiled.ts";
import type { Parse } from "../ode/notation.ts";
import { isDimensionless } from "../units/dimension.ts";
import { echoOf, type Reading, readInSi, readQuantity } from "../units/read.ts";

export interface Surroundings {
  readonly parse: Parse;
  echo(name: string, understood: unknown): void;
  progress(fraction: number): void;
}

/** The arguments of an operation, once those that it cannot do without are seen to be there. */
export function requireArguments<Given, Name extends keyof Given & string>(
  operation: string,
  given: Given,
  needed: readonly Name[],
): Given & { [Key in Name]-?: NonNullable<Given[Key]> } {
  const missing = needed.filter((name) => given[name] === undefined);
  if (missing.length > 0) {
    throw new InputError(
      `${operation} needs ${needed.join(", ")}; ${missing.join(", ")} is missing`,
    );
  }
  return given as Given & { [Key in Name]-?: NonNullable<Given[Key]> };
}

/** Names that are variables here, whatever units they may also be. */
const VARIABLES = /(?<![A-Za-z])(?:[xytu]|u_[xyn])(?![A-Za-z])/;

export class Inputs {
  /** Whether any text so far had a unit. */
  hasUnits = false;

  readonly #around: Surroundings;
  readonly #understood = new Map<string, Map<string, unknown>>();
  /** The figure of each length that was not written in metres, and its metres. */
  readonly #lengths = new Map<string, string>();
  /** The unit of the first value of the field, and where that was given. */
  #field: { readonly si: string; readonly name: string } | undefined;

  /** Where the field was given in degrees, and where a formula speaks of it. */
  #degrees: string | undefined;
  #formula: string | undefined;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  /** The SI unit of the field. */
  get fieldUnit(): string {
    return this.#field?.si ?? "";
  }

  /** A number in SI, which must be in `unit` if it has one. */
  async number(name: string, text: string, unit: string): Promise<number> {
    return numberOf(await this.expression(name, text, [], unit), name);
  }

  async positive(name: string, text: string, unit: string): Promise<number> {
    const value = await this.number(name, text, unit);
    if (value > 0) return value;
    throw new InputError(`${name} must be positive`);
  }

  async coordinate(name: string, text: string, length: number): Promise<number> {
    const value = await this.number(name, text, "m");
    if (value >= 0 && value <= length * (1 + 1e-14)) return value;
    throw new InputError(`${name} must lie between 0 and ${length}`);
  }

  /** A term that is zero unless given, in the unit of the field over `per`. */
  async optional(name: string, text: string | undefined, variables: string[], per: string) {
    if (text === undefined) return ZERO;
    const unit = `${this.fieldUnit || 1}/${per}`;
    return canonical(await this.expression(name, text, variables, unit));
  }

  /** A formula in the variables, or a quantity in `unit`. */
  async expression(name: string, text: string, variables: string[], unit: string): Promise<Expr> {
    const quantity = quantityIn(text, variables);
    if (quantity) {
      this.hasUnits = true;
      this.note(name, echoOf(quantity));
      const { value, written } = at(quantity.components, 0);
      if (/^(?:length|size)/.test(name) && written && written.factor !== 1)
        this.#lengths.set(formatNumber(value / written.factor, 10), formatNumber(value, 10));
      return num(Rational.fromDouble(at(readInSi(name, text, unit).values, 0)));
    }

    const expr = at(await this.#around.parse([text], { declared: variables }), 0);
    this.note(name, expr);
    const numerals: string[] = text.match(/[\d.]+/g) ?? [];
    for (const [figure, metres] of this.#lengths) {
      const isOfFigure = new RegExp(
        `[xy]\\)?\\s*[-/]\\s*${figure}(?![\\d.])|(?<![\\d.])${figure}\\s*-\\s*[xy]`,
      );
      if (isOfFigure.test(text) && !numerals.includes(metres))
        throw new InputError(
          `in ${name}, x is in metres: write ${metres} for the length, not ${figure}`,
        );
    }
    const strangers = freeVariables(expr).filter((free) => !variables.includes(free));
    if (dependsOn(expr, "u")) this.#formula = name;
    this.#requireOneScale();
    if (strangers.length === 0) return expr;
    const allowed = variables.length > 0 ? `may use only ${variables.join(", ")}` : "is a number";
    throw new InputError(`${name} ${allowed}; ${strangers.join(", ")} has no value`);
  }

  /** A value of the field itself. Beside `100 degC`, a bare `20` would silently be kelvin. */
  async fieldValue(name: string, text: string, variables: string[]): Promise<Expr> {
    const quantity = quantityIn(text, variables);
    const si = quantity?.si ?? "";
    if (quantity?.components[0]?.written?.zero) this.#degrees = name;
    this.#requireOneScale();
    const isEquation = /=/.test(text) && !/piecewise|provided/.test(text);
    if (!isEquation) {
      this.#field ??= { si, name };
      if (si !== this.#field.si) {
        throw new InputError(`${name} and ${this.#field.name} must both have units, or neither`);
      }
    }
    return this.expression(name, text, variables, si);
  }

  /** In `u_x = 20 - u` too, the 20 would be kelvin. */
  #requireOneScale(): void {
    if (!this.#degrees || !this.#formula) return;
    throw new InputError(
      `${this.#degrees} is in degrees, but u in ${this.#formula} would be in K: give every temperature in K, or as a bare number`,
    );
  }

  /** Echoes what a text was taken for. A name such as `at.x` is shown inside its argument. */
  note(name: string, understood: unknown): void {
    const [argument = name, part] = name.split(/\.(.*)/);
    if (part === undefined) {
      this.#around.echo(argument, understood);
      return;
    }
    const parts = this.#understood.get(argument) ?? new Map<string, unknown>();
    this.#understood.set(argument, parts.set(part, understood));
    this.#around.echo(argument, parts);
  }
}

export function quantityIn(text: string, variables: readonly string[] = []): Reading | undefined {
  if (!/[A-Za-z°]/.test(text) || (variables.length > 0 && VARIABLES.test(text))) return undefined;
  const reading = ifValid(() => readQuantity(text));
  return reading && !isDimensionless(at(reading.components, 0).dimension) ? reading : undefined;
}
