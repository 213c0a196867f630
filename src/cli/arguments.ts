// A tool's arguments from the words of a shell command. Values stay text: the worker coerces them.
import { InputError } from "../base/errors.ts";
import type { Declaration } from "../tools/define.ts";
import { inputSchemaOf, type JsonSchema } from "../tools/schema.ts";
import { splitFlag, takeValue } from "./flags.ts";

export interface Parameter {
  readonly name: string;
  readonly schema: JsonSchema;
  readonly isRequired: boolean;
}

/** In the order in which bare words fill them: the required ones first. */
export function parametersOf(tool: Declaration): Parameter[] {
  const { properties = {}, required = [] } = inputSchemaOf(tool);
  return Object.entries(properties)
    .map(([name, schema]) => ({
      name,
      schema: schema as JsonSchema,
      isRequired: required.includes(name),
    }))
    .sort((a, b) => Number(b.isRequired) - Number(a.isRequired));
}

/** `am_verify_equal` is `verify-equal`. */
export function commandName(toolName: string): string {
  return toolName.replace(/^am[_-]/, "").replaceAll("_", "-");
}

export function readToolWords(
  tool: Declaration,
  words: readonly string[],
): Record<string, unknown> {
  const parameters = parametersOf(tool);
  const schemaOf = (wanted: string) => parameters.find(({ name }) => name === wanted)?.schema ?? {};
  const texts = new Map<string, string[]>();
  const bare: string[] = [];

  const rest = [...words];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const flag = splitFlag(word);
    if (!flag) {
      bare.push(...(word === "--" ? rest.splice(0) : [word]));
      continue;
    }
    const name = flag.name.replaceAll("-", "_");
    const value = flag.value ?? valueAfter(flag.name, schemaOf(name), rest);
    texts.set(name, [...(texts.get(name) ?? []), value]);
  }

  for (const { name, schema, isRequired } of parameters) {
    if (bare.length === 0 || texts.has(name) || schema.type === "boolean" || name === "declare")
      continue;
    // As in `integrate x^2 0 1`.
    if (name === "variable" && !isRequired && /^[-\d.]/.test(bare[0] ?? "")) continue;
    const takesAll = schema.type === "array" && !isJson(bare[0]);
    texts.set(name, bare.splice(0, takesAll ? bare.length : 1));
  }
  if (bare.length > 0) throw new InputError(`no argument is left to take "${bare[0]}"`);

  return Object.fromEntries(
    [...texts].map(([name, values]) => [name, combine(name, schemaOf(name), values)]),
  );
}

/** A boolean needs no value. Nor does an unknown flag, which the worker refuses by its name. */
function valueAfter(flag: string, schema: JsonSchema, rest: string[]): string {
  if (schema.type === "boolean") {
    return rest[0] === "true" || rest[0] === "false" ? takeValue(flag, rest) : "true";
  }
  const isKnown = Object.keys(schema).length > 0;
  return isKnown ? takeValue(flag, rest) : (rest.shift() ?? "");
}

function isJson(text = ""): boolean {
  return /^\s*[[{]/.test(text);
}

/** A repeated flag makes a list, or with `name=value` an object. */
function combine(name: string, schema: JsonSchema, values: readonly string[]): unknown {
  const [first] = values;
  if (values.length === 1 && (isJson(first) || schema.type !== "object")) return first;
  if (schema.type === "object") return Object.fromEntries(values.map((pair) => split(name, pair)));
  if (schema.type === "array" || schema.anyOf) return values;
  throw new InputError(`--${commandName(name)} is given more than once`);
}

function split(name: string, pair: string): [string, string] {
  const cut = pair.indexOf("=");
  if (cut > 0) return [pair.slice(0, cut).trim(), pair.slice(cut + 1).trim()];
  throw new InputError(`--${commandName(name)} takes name=value or a JSON object, not "${pair}"`);
}
