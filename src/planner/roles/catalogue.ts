// The tools as a model is shown them, from their own declarations.
import { z } from "zod";
import { at } from "../../base/lists.ts";
import { mapValues } from "../../base/records.ts";
import { OPERATIONS } from "../../science/orbit/operations.ts";
import type { Declaration } from "../../tools/define.ts";
import { inputSchemaOf } from "../../tools/schema.ts";
import type { Run } from "../run.ts";

/** A local server unrolls a bound into its grammar, and refuses a long one. The budget is the plan's. */
const UNPUBLISHED = ["maxLength", "maxItems", "timeout_seconds"];

/** What each does, without the advice on when to call it: a local model is slow to read. */
export function briefCatalogue({ means }: Run): Record<string, string> {
  const summaryOf = (description: string) => description.replace(/(?<=\.) .*/s, "");
  return Object.fromEntries(
    means.tools.map(({ declaration: d }) => [d.name, summaryOf(d.description)]),
  );
}

export function toolsNamed(names: readonly string[], { tools }: Run): Declaration[] {
  return [...new Set(names)].flatMap((name) => tools.get(name)?.declaration ?? []);
}

/**
 * A call to one of these tools, after any other `fields`. Each tool's own schema is published, so
 * that a server that enforces schemas lets no model invent an argument.
 */
export function callTo<Fields extends z.ZodRawShape>(
  tools: readonly Declaration[],
  fields: Fields,
) {
  const calls = tools.map((tool) =>
    z.object(fields).extend({
      tool: z.literal(tool.name),
      arguments: z.record(z.string(), z.unknown()).meta(publishedArguments(tool)),
    }),
  );
  return z.discriminatedUnion("tool", [at(calls, 0), ...calls.slice(1)]);
}

/** A whole list or object may come from another goal, as the text of a reference. */
function publishedArguments(tool: Declaration) {
  const { properties = {}, required } = inputSchemaOf(tool);
  const referable = mapValues(properties, (one) =>
    typeof one === "object" && one.type !== "string" && one.type !== "boolean"
      ? { anyOf: [one, { type: "string", pattern: '^[{][{][^{}"]+[}][}]$' }] }
      : one,
  );
  const schema = { properties: referable, required, additionalProperties: false };
  return JSON.parse(JSON.stringify(schema), (key, part) =>
    UNPUBLISHED.includes(key) ? undefined : part,
  );
}

/** What it takes to call these tools, beside their schemas. `laws` is a search for those of `am_physics`. */
export async function manualFor(tools: readonly Declaration[], run: Run, laws?: string) {
  const has = (name: string) => tools.some((tool) => tool.name === name);
  const orbits = mapValues(OPERATIONS, ({ purpose, needs, inputs }) => {
    return `${purpose}. Needs ${needs}. Takes ${Object.keys(inputs).join(", ")}`;
  });
  const wantsLaws = laws && has("am_physics");
  return {
    orbit_operations: has("am_orbit") ? orbits : undefined,
    // With no example: a small model would send that in place of the problem.
    tools: Object.fromEntries(tools.map(({ name, description }) => [name, description])),
    laws: wantsLaws ? (await run.consult("am_physics", { search: laws })).laws : undefined,
  };
}
