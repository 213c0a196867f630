import type { z } from "zod";
import { InputError } from "../base/errors.ts";
import { nearestWord } from "../base/spelling.ts";
import { coerce } from "./coerce.ts";

const MOST_FAULTS_SHOWN = 4;

/** The arguments in their declared types, or an `InputError` that names what is wrong with them. */
export function validate<Schema extends z.ZodObject>(
  schema: Schema,
  given: unknown,
): z.output<Schema> {
  const checked = schema.safeParse(coerce(schema, given ?? {}, ""), { reportInput: true });
  if (checked.success) return checked.data;

  const faults = checked.error.issues.slice(0, MOST_FAULTS_SHOWN);
  throw new InputError(faults.map(describeFault).join("; "));
}

function describeFault(issue: z.core.$ZodIssue): string {
  const path = issue.path
    .map((step) => (typeof step === "number" ? `[${step + 1}]` : `.${String(step)}`))
    .join("")
    .slice(1);

  if (issue.code === "invalid_value") {
    const allowed = issue.values.map(String);
    const hint =
      typeof issue.input === "string"
        ? ` (the nearest is ${nearestWord(issue.input, allowed)})`
        : "";
    return `${path} must be one of ${allowed.join(", ")}${hint}`;
  }
  if (issue.code === "invalid_type" && issue.input === undefined) return `${path} is required`;
  if (issue.code === "invalid_union") {
    if (issue.input === undefined) return `${path} is required`;
    const faults = issue.errors.flat();
    // A fault further in shows which form was meant.
    const inner = faults.find((fault) => fault.path.length > 0);
    if (inner) return describeFault({ ...inner, path: [...issue.path, ...inner.path] });
    return `${path}: expected ${[...new Set(faults.flatMap(expectedBy))].join(" or ")}`;
  }
  return `${path || "arguments"}: ${issue.message.replace(/^Invalid input: /, "")}`;
}

function expectedBy(issue: z.core.$ZodIssue): string[] {
  if (issue.code === "invalid_union") return issue.errors.flat().flatMap(expectedBy);
  if (issue.code === "invalid_value") return issue.values.map(String);
  return [issue.code === "invalid_type" ? issue.expected : "another value"];
}
