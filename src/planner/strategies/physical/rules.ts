// The laws, equations and operations of a scene, as calls that give one variable from others.
import { type Input, OPERATIONS, type OperationName } from "../../../science/orbit/operations.ts";
import { LAWS } from "../../../science/physics/table.ts";

/** A variable, as its law or operation has it. */
export interface Declared {
  readonly unit?: string | undefined;
  readonly words: readonly string[];
  readonly kind?: Input["kind"];
  readonly usual?: unknown;
}

export interface Rule {
  readonly name: string;
  readonly title: string;
  /** The argument that chooses it: a `law`, an `equation` or an `operation`. */
  readonly call: Readonly<Record<string, string>>;
  /** The scene's variable for each of the call's own. */
  readonly inputs: Readonly<Record<string, string>>;
  /** The variables that it can give, each with its name in the reply. */
  readonly outputs: Readonly<Record<string, string>>;
  /** Of each list, just one must be known, unless it is the output. */
  readonly needs: readonly (readonly string[])[];
  readonly declared: readonly (readonly [variable: string, Declared])[];
}

const pairsIn = (text: string) =>
  text.split(" ").map((item) => item.split("=") as [string, string | undefined]);

export function operationOf(line: string): Rule {
  const [name = "", needs = "", outputs = ""] = line.split(/: | > /);
  const { inputs, purpose } = OPERATIONS[name as OperationName];
  return {
    name,
    title: purpose.replace(/[:,].*/, ""),
    call: { operation: name },
    inputs: Object.fromEntries(Object.keys(inputs).map((input) => [input, input])),
    outputs: Object.fromEntries(pairsIn(outputs).map(([x, path]) => [x, path ?? x])),
    needs: needs.split(" ").map((need) => need.split("|")),
    declared: Object.entries<Declared>(inputs),
  };
}

/** An equation, or a law with the symbols that the scene renames, and those (`-t`) that it is not to give. */
export function lawOf(text: string, needed: readonly string[]): Rule {
  const [, name, options = ""] = /^(\w+)(?:\((.*)\))?$/.exec(text) ?? [];
  const law = LAWS.find((one) => one.name === name);
  if (name && !law) throw new Error(`the cues tell of no law named ${name}`);

  const own: Record<string, Declared> = law?.variables ?? {};
  const symbols = law ? Object.keys(own) : (text.match(/\b(?!pi\b)[a-z]\w*\b(?!\()/gi) ?? []);
  const changes = new Map(pairsIn(options));
  const named = (symbol: string) => changes.get(symbol) ?? symbol;
  return {
    name: name ?? "equation",
    title: law?.equation ?? text,
    call: name ? { law: name } : { equation: text },
    inputs: Object.fromEntries(symbols.map((x) => [x, named(x)])),
    outputs: Object.fromEntries(
      symbols.filter((x) => !changes.has(`-${x}`)).map((x) => [named(x), x]),
    ),
    needs: symbols
      .filter((x) => !own[x]?.usual || needed.includes(named(x)))
      .map((x) => [named(x)]),
    declared: Object.entries(own).map(([x, declared]) => [named(x), declared]),
  };
}
