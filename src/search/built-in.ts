// What Assay knows without a library: its guides, its laws and its orbit operations.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { packagePath } from "../base/assets.ts";
import { OPERATIONS, type Operation } from "../science/orbit/operations.ts";
import type { Law } from "../science/physics/law.ts";
import { describeVariable } from "../science/physics/search.ts";
import { LAWS } from "../science/physics/table.ts";
import { passagesOf } from "./chunks.ts";
import { tidyText } from "./decode.ts";
import { BUILT_IN_SCHEME, type Passage } from "./passage.ts";

export function builtInPassages(): Passage[] {
  const guides = readdirSync(packagePath("resources")).filter((name) => name.endsWith(".md"));
  return [
    ...guides.flatMap(fromGuide),
    ...LAWS.map(fromLaw),
    ...Object.entries(OPERATIONS).map(fromOperation),
  ];
}

function fromGuide(file: string): Passage[] {
  const text = tidyText(readFileSync(packagePath("resources", file), "utf8"));
  return passagesOf(BUILT_IN_SCHEME + basename(file, ".md"), "markdown", [text]);
}

function fromLaw({ name, titles, field, equation, variables, validity }: Law): Passage {
  const title = titles.join(", ");
  const meanings = Object.entries(variables).map(
    ([symbol, variable]) => `${symbol}: ${describeVariable(variable)}`,
  );
  const lines = [`${title} (${field})`, equation, meanings.join("; "), validity];
  return entry(`laws/${name}`, title, [...lines, `am_physics, law "${name}"`]);
}

function fromOperation([name, { purpose, needs, inputs }]: [string, Operation]): Passage {
  const meanings = Object.entries(inputs).map(
    ([input, { words, unit }]) => `${input}: ${words[0]}${unit ? ` [${unit}]` : ""}`,
  );
  const lines = [purpose, `Needs ${needs}`, meanings.join("; ")];
  return entry(`orbits/${name}`, purpose, [...lines, `am_orbit, operation "${name}"`]);
}

function entry(path: string, title: string, lines: readonly string[]): Passage {
  return { text: lines.join("\n"), source: BUILT_IN_SCHEME + path, page: 1, title };
}
