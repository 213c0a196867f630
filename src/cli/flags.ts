import { resolve } from "node:path";
import { InputError } from "../base/errors.ts";
import type { Offering } from "../offer.ts";
import { DEFAULT_SECONDS } from "../tools/budget.ts";

interface Flag {
  /** What the help calls its value. A flag without one is a switch. */
  readonly value?: string;
  readonly help: string;
}

const PLANNER_FLAGS = {
  planner: { help: "add am_solve_problem and am_search; with no --model it is still offline" },
  model: { value: "NAME", help: "plan with this language model, such as deepseek-r1" },
  "model-url": { value: "URL", help: "its server, Ollama on localhost; any key is ASSAY_API_KEY" },
  "model-api": { value: "API", help: "that server's protocol: ollama or openai" },
  "embedding-model": { value: "NAME", help: "also search by meaning, with this model's vectors" },
  library: { value: "DIR", help: "documents for am_search, which it also turns on" },
} as const satisfies Record<string, Flag>;

/** These turn the planner on. */
const PLANNER_COMMANDS = /^(am[_-])?(ask|search|solve[_-]problem)$/;

/** Assay's own flags, as opposed to a tool's arguments. */
export const FLAGS = {
  timeout: { value: "S", help: `the default budget of a call, ${DEFAULT_SECONDS} seconds` },
  tools: { value: "core", help: "offer only the core tools" },
  ...PLANNER_FLAGS,
  json: { help: "print a tool's reply as JSON" },
  out: { value: "FILE", help: "write a tool's picture to this PNG file" },
  selftest: { help: "check known identities and engine defects through the real guard" },
  help: { help: "show this, or a tool's arguments" },
  version: { help: "show the version" },
} as const satisfies Record<string, Flag>;

export type FlagName = keyof typeof FLAGS;

export interface CommandLine {
  /** A switch has the empty string as its value. */
  readonly flags: ReadonlyMap<FlagName, string>;
  /** All else, in order: the command, and then what is meant for it. */
  readonly words: readonly string[];
}

/** `--name` or `--name=value`. Anything else, such as `-x^2`, is a value. */
export function splitFlag(word: string): { name: string; value: string | undefined } | undefined {
  const [, name, value] = /^--([a-z][\w-]*)(?:=(.*))?$/is.exec(word) ?? [];
  return name === undefined ? undefined : { name, value };
}

export function takeValue(flag: string, rest: string[]): string {
  const value = rest.shift();
  if (value === undefined || splitFlag(value)) throw new InputError(`--${flag} needs a value`);
  return value;
}

export function readCommandLine(argv: readonly string[]): CommandLine {
  const flags = new Map<FlagName, string>();
  const words: string[] = [];
  const rest = argv[0] === "-h" ? ["--help"] : [...argv];

  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const given = splitFlag(word);
    if (!given || !isOwnFlag(given.name, words[0])) {
      words.push(word, ...(word === "--" ? rest.splice(0) : []));
      continue;
    }
    const name = given.name as FlagName;
    // A client's form of settings can only fill in values, so it needs a way to write "off".
    const off = "value" in FLAGS[name] ? "" : "false";
    if (given.value === off) flags.delete(name);
    else flags.set(name, "value" in FLAGS[name] ? (given.value ?? takeValue(name, rest)) : "");
  }
  return { flags, words };
}

/** After a tool's name the planner's flags are the tool's: `optimize` has a `--model` of its own. */
function isOwnFlag(name: string, command = "mcp"): boolean {
  const namesTool = !/^(mcp|setup|help)$/.test(command) && !PLANNER_COMMANDS.test(command);
  return Object.hasOwn(FLAGS, name) && !(namesTool && Object.hasOwn(PLANNER_FLAGS, name));
}

export function offeringOf(line: CommandLine): Offering {
  const { flags, words } = line;
  const command = (words[0] === "help" ? words[1] : words[0]) ?? "";
  return {
    coreOnly: wantsCoreOnly(line),
    planner: flags.has("planner") || PLANNER_COMMANDS.test(command),
    model: flags.get("model"),
    modelUrl: flags.get("model-url"),
    modelApi: flags.get("model-api"),
    embeddingModel: flags.get("embedding-model"),
    library: flags.get("library"),
  };
}

/** Why a flag that was given does nothing, if one does. */
export function idleFlagIn(offering: Offering): string | undefined {
  const { planner, library, model, embeddingModel, modelUrl, modelApi } = offering;
  if (!model && !embeddingModel) {
    return modelUrl || modelApi ? "no --model is named, so no model server is used" : undefined;
  }
  return planner || library ? undefined : "a model is used only with --planner or --library";
}

function wantsCoreOnly({ flags }: CommandLine): boolean {
  const choice = flags.get("tools") ?? "all";
  if (choice === "core" || choice === "all") return choice === "core";
  throw new InputError("--tools takes core or all");
}

/** The flags as they would be typed in any folder. */
export function spellFlags({ flags }: CommandLine): string[] {
  return [...flags].flatMap(([name, value]) =>
    value ? [`--${name}`, name === "library" ? resolve(value) : value] : [`--${name}`],
  );
}
