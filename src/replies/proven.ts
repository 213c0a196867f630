// Joins what theorems state to what an untrusted operation says beside them.
import type { Answer, Proven } from "./reply.ts";
import { insist, type Stated } from "./stated.ts";

/** Only a theorem may speak for these. */
const RESERVED = new Set(
  "status result latex equal solutions conditions domain complete evidence method".split(" "),
);

/** Words about an answer, which are no part of its claim. */
const PROSE = new Set(["summary", "checks", "assumptions"]);

export function answerFrom(
  stated: Stated,
  { note, warnings, picture, beside = {} }: Proven,
): Answer {
  const names = Object.keys(beside).filter((name) => beside[name] !== undefined);
  insist(
    names.every((name) => !RESERVED.has(name) && stated.fields[name] === undefined),
    "a field beside it takes the place of one of its own",
  );
  const unproved = stated.level === "tested" ? [] : names.filter((name) => !PROSE.has(name));
  const { status = "solved", method, ...fields } = stated.fields;
  const isVouched = status === "solved" || status === "unchanged";
  return {
    ...fields,
    ...Object.fromEntries(names.map((name) => [name, beside[name]])),
    status,
    ...(isVouched && {
      evidence: stated,
      method,
      rests_on: stated.level !== "tested" && stated.restsOn.length > 0 ? stated.restsOn : undefined,
      unproved: unproved.length > 0 ? unproved : undefined,
    }),
    warnings,
    note: [fields.note, note].filter(Boolean).join(" "),
    picture,
  };
}
