import { InputError } from "../base/errors.ts";
import { DEFAULT_SECONDS } from "../tools/budget.ts";

interface Flag {
  /** What the help calls its value. A flag without one is a switch. */
  readonly value?: string;
  readonly help: string;
}

/** Assay's own flags, as opposed to a tool's arguments. */
export const FLAGS = {
  timeout: { value: "S", help: `the default budget of a call, ${DEFAULT_SECONDS} seconds` },
  tools: { value: "core", help: "offer only the core tools" },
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
    if (!given || !Object.hasOwn(FLAGS, given.name)) {
      words.push(word, ...(word === "--" ? rest.splice(0) : []));
      continue;
    }
    const name = given.name as FlagName;
    flags.set(name, "value" in FLAGS[name] ? (given.value ?? takeValue(name, rest)) : "");
  }
  return { flags, words };
}

export function wantsCoreOnly({ flags }: CommandLine): boolean {
  const choice = flags.get("tools") ?? "all";
  if (choice === "core" || choice === "all") return choice === "core";
  throw new InputError("--tools takes core or all");
}

/** The flags as they would be typed. */
export function spellFlags({ flags }: CommandLine): string[] {
  return [...flags].flatMap(([name, value]) => (value ? [`--${name}`, value] : [`--${name}`]));
}
