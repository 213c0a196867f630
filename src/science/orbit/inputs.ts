// The `given` of an orbit operation, read against what that operation declares.
import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { BODIES, type Body, findBody } from "../knowledge/bodies.ts";
import { isBareAngle } from "../units/quantity.ts";
import { echoOf, readInSi, type Written } from "../units/read.ts";
import { type Input, OPERATIONS, type Operation, type OperationName } from "./operations.ts";
import type { Vector } from "./vector.ts";

const ISO_TIME =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?))?\s*(Z|UTC|[+-]\d\d:\d\d)?$/;

/** Beyond anything in the universe, and small enough that its powers fit a double. */
const LARGEST = 1e60;

const HOURS = /^([\d.]+)\s*h(?:\s*([\d.]+)\s*m(?:in)?(?:\s*([\d.]+)\s*s)?)?$/;

const squeezed = (name: string) => name.toLowerCase().replace(/[^a-z\d]/g, "");

function readDate(name: string, text: string): Date {
  const written = /^J2000(\.0)?$/i.test(text) ? "2000-01-01T11:58:55.816" : text;
  const [, day, time = "00:00", zone = "Z"] = ISO_TIME.exec(written) ?? [];
  const date = new Date(`${day}T${time}${zone.replace("UTC", "Z")}`);

  // The built-in reader rolls 30 February over into March.
  const exists =
    !Number.isNaN(date.getTime()) && new Date(`${day}T00:00Z`).toISOString().startsWith(`${day}`);
  if (!exists) throw new InputError(`${name} must be an ISO time, such as 2026-03-01T12:00:00Z`);
  return date;
}

/** A right ascension is written `5h 55m 10s`. */
function withHoursAsAngle(written: Written): Written {
  const [, hours, minutes = 0, seconds = 0] = HOURS.exec(String(written).trim()) ?? [];
  return hours ? `(${hours} + ${minutes}/60 + ${seconds}/3600) hourangle` : written;
}

export function bodyNamed(text: string): Body {
  const body = findBody(text);
  if (body) return body;
  const known = BODIES.map(({ name }) => name).join(", ");
  throw new InputError(`"${text.slice(0, 40)}" is not a known body: ${known}`);
}

export class Inputs {
  /** Each input as it was understood. */
  readonly echo: Record<string, string> = {};
  readonly warnings: string[] = [];
  /** Operations add what they fill in. */
  readonly assumptions: string[] = [];

  readonly #name: OperationName;
  readonly #operation: Operation;
  readonly #numbers = new Map<string, readonly number[]>();

  constructor(name: OperationName, given: Readonly<Record<string, Written>>) {
    this.#name = name;
    this.#operation = OPERATIONS[name];

    for (const [key, written] of Object.entries(given)) {
      const [inputName, input] = this.#declared(key);
      if (this.has(inputName)) throw new InputError(`${inputName} is given twice`);
      this.echo[inputName] = this.#read(inputName, input, written);
    }
  }

  #declared(key: string): [string, Input] {
    const inputs = Object.entries(this.#operation.inputs);
    const found = inputs.find(([name, { words }]) =>
      [name, ...words].some((word) => squeezed(word) === squeezed(key)),
    );
    if (!found) throw this.refusal(`"${key.slice(0, 40)}" is not an input`);
    return found;
  }

  #read(name: string, { kind, unit = "" }: Input, written: Written): string {
    if (kind === "word") return String(written).trim();
    if (kind === "date") return readDate(name, String(written).trim()).toISOString();

    if (/(?<!\p{L})nm\b/u.test(String(written))) {
      throw new InputError(`${name}: nm is the nanometre; write nmi for nautical miles`);
    }
    const reading = readInSi(name, unit === "rad" ? withHoursAsAngle(written) : written, unit);
    const { values, components } = reading;
    if (values.some((value) => Math.abs(value) > LARGEST)) {
      throw new InputError(`${name} must be at most ${LARGEST} in SI`);
    }
    if (kind === "scalar" && values.length !== 1) throw new InputError(`${name} is one quantity`);
    if (kind === "vector" && values.length !== 2 && values.length !== 3) {
      throw new InputError(`${name} is a vector, such as [7000, 0, 100] km`);
    }
    if (unit === "rad" && components.some(isBareAngle))
      throw new InputError(`${name} is an angle: add deg or rad`);

    if (components.some(({ uncertainty }) => uncertainty > 0)) {
      this.warnings.push(`unused-value: the uncertainty of ${name} is not carried through`);
    }
    this.warnings.push(...reading.warnings);
    this.#numbers.set(name, values);
    return echoOf(reading);
  }

  /** A fault in the choice of inputs, with what the operation takes. */
  refusal(fault: string): InputError {
    const { needs, inputs } = this.#operation;
    return new InputError(
      `${fault}. ${this.#name} needs ${needs}. It takes: ${Object.keys(inputs).join(", ")}`,
    );
  }

  has(name: string): boolean {
    return this.echo[name] !== undefined;
  }

  /** Which of these alternatives was given, if any. */
  oneOf(...names: string[]): string | undefined {
    const present = names.filter((name) => this.has(name));
    if (present.length > 1) throw new InputError(`give only one of ${present.join(" and ")}`);
    return present[0];
  }

  word(name: string): string {
    const text = this.echo[name];
    if (text === undefined) throw this.refusal(`${name} is missing`);
    return text;
  }

  date(name: string): Date {
    return new Date(this.word(name));
  }

  list(name: string): readonly number[] {
    const values = this.#numbers.get(name);
    if (!values) throw this.refusal(`${name} is missing`);
    return values;
  }

  number(name: string, usual?: number): number {
    return usual !== undefined && !this.has(name) ? usual : at(this.list(name), 0);
  }

  positive(name: string, usual?: number): number {
    const value = this.number(name, usual);
    if (value > 0) return value;
    throw new InputError(`${name} must be positive`);
  }

  notNegative(name: string, usual?: number): number {
    const value = this.number(name, usual);
    if (value >= 0) return value;
    throw new InputError(`${name} cannot be negative`);
  }

  vector(name: string): Vector {
    const [x = 0, y = 0, z = 0] = this.list(name);
    return [x, y, z];
  }
}
