import {
  type Fields,
  fieldsIn,
  listed,
  notesOn,
  noVerdictIn,
  recordsIn,
  remarksOn,
  textsIn,
} from "./notes.ts";
import type { Mark, Row, Sheet } from "./sheet.ts";
import { typeset } from "./typeset.ts";

/** Any other verdict is shown as doubtful. */
const MARK_OF: Readonly<Record<string, Mark>> = {
  equivalent: "checked",
  follows: "checked",
  rounded: "checked",
  given: "given",
  broken: "wrong",
  loses: "wrong",
  gains: "wrong",
};

const EXPLAINED: Readonly<Record<string, string>> = {
  follows: "Follows from what came before.",
  rounded: "Right to the digits shown.",
};

/** A reply of am_check_steps. Step k leads to the line after it, and is marked there. */
export function stepsSheet(args: Fields, reply: Fields): Sheet {
  const steps = recordsIn(reply.steps);
  const rows = linesOf(args, reply).map((line, k): Row => {
    const step = steps.find((candidate) => candidate.step === k);
    const verdict = String(step?.verdict);
    const content = typeset(line);
    if (k === 0 && steps.length > 0) return { label: "start", content };
    if (!step) return { mark: "unread", content };
    const notes = notesOn({ note: EXPLAINED[verdict], ...step });
    return { label: `step ${k}`, mark: MARK_OF[verdict] ?? "doubtful", content, notes };
  });
  const conditions = textsIn(reply.conditions).map((text) => typeset(text));
  const provided = conditions.length > 0 && ["Provided ", listed(conditions), "."];
  return {
    title: "Derivation",
    ...verdictIn(reply),
    rows,
    remarks: [provided, ...remarksOn(reply)],
  };
}

/** The user's own lines, unless Assay cut them differently. */
function linesOf(args: Fields, reply: Fields): string[] {
  const [written, read] = [textsIn(args.steps), textsIn(fieldsIn(reply.parsed).steps)];
  const isLineForLine = written.length === read.length && written.every((line) => line.trim());
  return isLineForLine || read.length === 0 ? written : read;
}

function verdictIn(reply: Fields): Pick<Sheet, "mark" | "verdict"> {
  if (reply.all_steps_valid === true) return { mark: "checked", verdict: "Every step is valid" };
  if (reply.all_steps_valid !== false) return { mark: "doubtful", verdict: noVerdictIn(reply) };
  return { mark: "wrong", verdict: `The first wrong step is step ${reply.first_invalid_step}` };
}
