import { isRecord } from "../base/records.ts";
import type { Declaration } from "../tools/define.ts";
import type { JsonSchema } from "../tools/schema.ts";
import { commandName, parametersOf } from "./arguments.ts";
import { FLAGS } from "./flags.ts";
import { quoteForShell } from "./quote.ts";

const WIDTH = 96;

export function generalHelp(tools: readonly Declaration[]): string {
  const flags = Object.entries(FLAGS).map(([name, flag]): Row => {
    return ["value" in flag ? `--${name} ${flag.value}` : `--${name}`, flag.help];
  });
  return `Assay checks mathematics, as an MCP server or from the shell.

Usage
${table([
  ["assay [mcp]", "serve MCP on stdio"],
  ["assay TOOL ...", "make one call, such as: assay integrate 'x*ln(x)' --from 0 --to 1"],
  ["assay TOOL --help", "show a tool's arguments"],
  ["assay check [FILE...]", "find the slips in Markdown, LaTeX or plain text, as a linter does"],
  ["assay ask [PROBLEM]", "solve a problem in plain words, or with none open a prompt"],
  ["assay setup CLIENT", "show how to register with claude-code or claude-desktop"],
])}

Flags
${table(flags)}

Tools
${wrap(tools.map(({ name }) => commandName(name)).join(", "), 2)}

A call exits with 0 for an answer, 1 when a checked claim is false, 2 for bad input, 3 for no answer.`;
}

export const CHECK_HELP = `assay check [FILE|FOLDER ...] [--json] [--html OUT] [--problem TEXT] [--assume CONDITION] [--declare NAME=KIND]

Checks the mathematics in Markdown, LaTeX or plain text, and prints FILE:LINE: SEVERITY: ... for
each slip. With no file, or with -, it reads standard input. --json prints one object for each file.
--html also writes the texts as one page, typeset and marked line by line.

It exits with 1 on an error, 2 on a file that it cannot read, and 0 otherwise: a doubt, or a
formula that it cannot read, is only listed.`;

export function toolHelp(tool: Declaration): string {
  const parameters = parametersOf(tool);
  const required = parameters.filter(({ isRequired }) => isRequired);
  const usage = [commandName(tool.name), ...required.map(({ name }) => name.toUpperCase())];
  const rows = parameters.map(({ name, schema }): Row => {
    return [
      `--${commandName(name)}`,
      [typeInWords(schema), schema.description].filter(Boolean).join(". "),
    ];
  });
  return `assay ${usage.join(" ")} [--ARGUMENT VALUE ...]

${wrap(tool.description, 0)}

Arguments
${table(rows)}

Give a list as JSON or by repeating its flag, and an object as JSON or as repeated name=value.

Example
  ${exampleCommand(tool)}`;
}

export function typeInWords(schema: JsonSchema): string {
  const words = bareTypeInWords(schema);
  return schema.default === undefined ? words : `${words} (default ${schema.default})`;
}

function bareTypeInWords({ type, items, properties, anyOf, enum: choices }: JsonSchema): string {
  if (choices) return `one of ${choices.join(", ")}`;
  if (anyOf) return anyOf.map(bareTypeInWords).join(" or ");
  if (isRecord(items)) return `[${bareTypeInWords(items)}]`;
  if (properties) return `{${Object.keys(properties).join(", ")}}`;
  return type === "object" ? "{name: value}" : [type ?? "any"].flat().join(" or ");
}

export function exampleCommand(tool: Declaration): string {
  const words = exampleWords(tool).map((word) => quoteForShell(word));
  return ["assay", commandName(tool.name), ...words].join(" ");
}

export function exampleWords(tool: Declaration): string[] {
  const parameters = parametersOf(tool).filter(({ name }) => name in tool.example);
  return parameters.flatMap(({ name, isRequired }) => {
    const value = tool.example[name];
    const text = typeof value === "string" ? value : JSON.stringify(value);
    if (isRequired) return [text];
    return value === true ? [`--${commandName(name)}`] : [`--${commandName(name)}`, text];
  });
}

type Row = readonly [term: string, meaning: string];

function table(rows: readonly Row[]): string {
  const margin = Math.max(...rows.map(([term]) => term.length)) + 4;
  return rows
    .map(([term, meaning]) => `  ${term}`.padEnd(margin) + wrap(meaning, margin).trimStart())
    .join("\n");
}

function wrap(text: string, margin: number): string {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - margin}}(?=\\s|$)|\\S+`, "g")) ?? [];
  return lines.map((line) => " ".repeat(margin) + line).join("\n");
}
