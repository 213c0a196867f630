// The tools as a model is shown them, from their own declarations.
import { z } from "zod";
import { mapValues } from "../../base/records.ts";
import { OPERATIONS } from "../../science/orbit/operations.ts";
import { inputSchemaOf } from "../../tools/schema.ts";
import type { Run } from "../run.ts";

/** As a closed list, so that a server that enforces schemas lets no model invent a tool. */
export function toolName({ tools }: Run) {
  return z.enum([...tools.keys()]);
}

/** What each does, without the advice on when to call it: a local model is slow to read. */
export function briefCatalogue({ means }: Run): Record<string, string> {
  const summaryOf = (description: string) => description.replace(/(?<=\.) .*/s, "");
  return Object.fromEntries(
    means.tools.map(({ declaration: d }) => [d.name, summaryOf(d.description)]),
  );
}

/** All that it takes to call these tools. `laws` is a search for those of `am_physics`. */
export async function manualFor(names: readonly string[], run: Run, laws?: string) {
  const chosen = run.means.tools.filter(({ declaration }) => names.includes(declaration.name));
  const tools = chosen.map(({ declaration }) => ({
    name: declaration.name,
    description: declaration.description,
    arguments: inputSchemaOf(declaration),
    example: declaration.example,
  }));

  const orbits = mapValues(OPERATIONS, ({ purpose, needs, inputs }) => {
    return `${purpose}. Needs ${needs}. Takes ${Object.keys(inputs).join(", ")}`;
  });
  const wantsLaws = laws && names.includes("am_physics");
  return {
    tools,
    orbit_operations: names.includes("am_orbit") ? orbits : undefined,
    laws: wantsLaws ? (await run.consult("am_physics", { search: laws })).laws : undefined,
  };
}
