// The text of docs/tools.md, from the tools' own declarations.
import { parametersOf } from "../src/cli/arguments.ts";
import { exampleCommand, typeInWords } from "../src/cli/help.ts";
import { solveProblem } from "../src/planner/declaration.ts";
import { SEARCH } from "../src/search/declaration.ts";
import { CORE_TOOLS, SCIENCE_TOOLS } from "../src/tools/catalogue.ts";
import type { Declaration } from "../src/tools/define.ts";

const GROUPS: Record<string, readonly Declaration[]> = {
  "Core tools": CORE_TOOLS,
  "Science tools": SCIENCE_TOOLS,
  "Planner and search": [solveProblem, SEARCH],
};

const INTRODUCTION = `# Tools

<!-- Written by \`npm run docs\` from the tools' declarations. Edit those, not this. -->

Each description is the one that a model sees. Required arguments are in bold; \`[string]\` is a list
of strings. [Syntax](../resources/syntax.md) says how to write expressions, and
[reliability](../resources/reliability.md) explains the fields that every reply has.

A number may stand for a string, a numeric string for a number, one item for a list of one, and JSON
text for a list or an object. An unknown argument fails, and the error names the nearest one.

From a shell, \`am_verify_equal\` is \`assay verify-equal\`: see [the shell](install.md#the-shell).`;

export function referencePage(): string {
  const groups = Object.entries(GROUPS).flatMap(([title, tools]) => [
    `## ${title}`,
    tools.map(({ name }) => `[${name}](#${name})`).join(" · "),
    ...tools.map(section),
  ]);
  return `${[INTRODUCTION, ...groups].join("\n\n")}\n`;
}

function section(tool: Declaration): string {
  const rows = parametersOf(tool).map(({ name, schema, isRequired }) => {
    const cells = [
      isRequired ? `**\`${name}\`**` : `\`${name}\``,
      typeInWords(schema),
      asMarkdown(schema.description ?? ""),
    ];
    return `| ${cells.join(" | ")} |`;
  });
  return [
    `### ${tool.name}`,
    asMarkdown(tool.description),
    ["| Argument | Type | Notes |", "|---|---|---|", ...rows].join("\n"),
    `\`\`\`sh\n${exampleCommand(tool)}\n\`\`\``,
  ].join("\n\n");
}

/** Escapes what Markdown would act on, outside code spans. */
function asMarkdown(text: string): string {
  return text.replace(/`[^`]*`|[*|<\\]/g, (found) => (found.length > 1 ? found : `\\${found}`));
}
