import type { Guard } from "../src/guard/guard.ts";
import { defectReplay } from "./drift.ts";
import { IDENTITIES, type Identity } from "./identities.ts";
import { secondOpinion } from "./second-opinion.ts";

/** Prints a line for each check. True when every identity holds: drift is only reported. */
export async function runSelftest(guard: Guard, identities = IDENTITIES): Promise<boolean> {
  let held = 0;
  for (const identity of identities) {
    const fault = await faultIn(identity, guard);
    console.log(fault ? `FAIL   ${identity.name}: ${fault}` : `ok     ${identity.name}`);
    if (!fault) held++;
  }

  const drift = await watchDrift(guard);
  console.log(`\n${held} of ${identities.length} identities hold; ${drift}`);
  return held === identities.length;
}

async function faultIn(identity: Identity, guard: Guard): Promise<string | undefined> {
  const { reply } = await guard.call(identity.tool, identity.arguments);
  const expected = { status: "solved", ...identity.expected };
  const holds = Object.entries(expected).every(([field, value]) => reply[field] === value);
  if (!holds) return `expected ${JSON.stringify(expected)}, got ${JSON.stringify(reply)}`;
  if (typeof reply.equal !== "boolean") return undefined;

  const { left, right } = identity.arguments;
  const served = await guard.services.ask(
    secondOpinion,
    [String(left), String(right)],
    secondOpinion.stuckSeconds * 1000,
  );
  if (served.kind !== "answered") return "mathjs gave no second opinion";
  return served.response === reply.equal ? undefined : "mathjs disagrees";
}

/** A defect that has gone means that an engine has changed, and that its notes are out of date. */
async function watchDrift({ services }: Guard): Promise<string> {
  let drifted = 0;
  for (let index = 0; ; index++) {
    const served = await services.ask(defectReplay, index, defectReplay.stuckSeconds * 1000);
    if (served.kind !== "answered") {
      const reason =
        served.kind === "unanswered" ? served.reason : "the engines did not answer in time";
      return `the drift watch stopped at engine defect ${index + 1}: ${reason}`;
    }
    if (!served.response) return `${drifted} of ${index} known engine defects have drifted`;

    const { defect, reproduces } = served.response;
    console.log(reproduces ? `known  ${defect}` : `DRIFT  no longer reproduces: ${defect}`);
    if (!reproduces) drifted++;
  }
}
