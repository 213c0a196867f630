import {
  type Fields,
  fact,
  listed,
  notesOn,
  noVerdictIn,
  point,
  recordsIn,
  remarksOn,
  textsIn,
} from "./notes.ts";
import type { Row, Sheet } from "./sheet.ts";
import { typeset } from "./typeset.ts";

/** A reply of am_prove: the claim with its mark, and then the lines of the argument. */
export function proofSheet(args: Fields, reply: Fields): Sheet {
  const { mark, verdict } = verdictIn(reply);
  const equalities = recordsIn(reply.equality_at).map(point);
  const claim: Row = {
    label: "claim",
    mark,
    content: textsIn(args.claim).map((text) => typeset(text)),
    notes: [
      ...notesOn({ conditions: reply.conditions, counterexample: reply.counterexample }),
      ...(equalities.length > 0 ? [fact("Equality at", listed(equalities, "; "))] : []),
    ],
  };
  const lines = textsIn(reply.proof).map(
    (content, k): Row => ({ label: k + 1, content, startsParagraph: k === 0 }),
  );
  return { title: "Claim", mark, verdict, rows: [claim, ...lines], remarks: remarksOn(reply) };
}

function verdictIn(reply: Fields): Pick<Sheet, "mark" | "verdict"> {
  if (reply.holds === true) return { mark: "checked", verdict: "Proved" };
  if (reply.holds === false) return { mark: "wrong", verdict: "False" };
  return { mark: reply.status === "failed" ? "unread" : "doubtful", verdict: noVerdictIn(reply) };
}
