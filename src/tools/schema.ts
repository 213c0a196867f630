// A tool's arguments as zod validates them, and as clients see them.
import { z } from "zod";
import { LIMITS } from "../base/limits.ts";
import { isRecord } from "../base/records.ts";
import type { Declaration } from "./define.ts";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const timeoutSeconds = z.number().positive().max(LIMITS.timeoutSeconds).optional();

const declare = z
  .record(z.string(), z.string())
  .optional()
  .describe('{"A": "matrix", "u": "function of t, x"}');

const WITHOUT_FORMULAS =
  /^am_(?:units|orbit|assign|statistics|truth_table|number_theory|represent|search\w*|solve_problem)$/;

function takesFormulas({ name, arguments: args }: Declaration): boolean {
  return !WITHOUT_FORMULAS.test(name) && !("query" in args);
}

const schemas = new WeakMap<Declaration, z.ZodObject>();

export function schemaOf(tool: Declaration): z.ZodObject {
  const schema =
    schemas.get(tool) ??
    z.object({
      ...tool.arguments,
      ...(takesFormulas(tool) && { declare }),
      ...(tool.canRunLong && { timeout_seconds: timeoutSeconds }),
    });
  schemas.set(tool, schema);
  return schema;
}

/** JSON Schema 2020-12, without the keywords that some clients refuse or that say nothing. */
export function inputSchemaOf(tool: Declaration): JsonSchema & { type: "object" } {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(schemaOf(tool), {
    io: "input",
    override({ jsonSchema }) {
      delete jsonSchema.propertyNames;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return { ...JSON.parse(JSON.stringify(schema), withSingleTypes), type: "object" };
}

/** Some clients know no list of types, such as `["number", "null"]`. */
function withSingleTypes(_key: string, part: unknown): unknown {
  if (!isRecord(part) || !Array.isArray(part.type)) return part;
  const { type: types, ...rest } = part;
  return { ...rest, anyOf: types.map((type) => ({ type })) };
}
