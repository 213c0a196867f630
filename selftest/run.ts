import type { Guard } from "../src/guard/guard.ts";
import { IDENTITIES, type Identity } from "./identities.ts";

/** Prints a line for each check. True when every identity holds. */
export async function runSelftest(guard: Guard, identities = IDENTITIES): Promise<boolean> {
  let held = 0;
  for (const identity of identities) {
    const fault = await faultIn(identity, guard);
    console.log(fault ? `FAIL   ${identity.name}: ${fault}` : `ok     ${identity.name}`);
    if (!fault) held++;
  }

  console.log(`${held} of ${identities.length} identities hold`);
  return held === identities.length;
}

async function faultIn(identity: Identity, guard: Guard): Promise<string | undefined> {
  const { reply } = await guard.call(identity.tool, identity.arguments);
  const expected = { status: "solved", ...identity.expected };
  const holds = Object.entries(expected).every(([field, value]) => reply[field] === value);
  return holds ? undefined : `expected ${JSON.stringify(expected)}, got ${JSON.stringify(reply)}`;
}
