// How a procedure makes theorems: each carries its name, and passes it on to all that follows.
// Only `procedures/` imports this, and each folder there signs with its own name.
import type { Level } from "../base/evidence.ts";
import { type Claim, type Grounds, type Procedure, Theorem } from "./theorem.ts";

export function trust(procedure: Procedure) {
  const vouch =
    (level: Level) =>
    <const C extends Claim>(claim: C, grounds: Grounds): Theorem<C> =>
      new Theorem(claim, level, grounds, [procedure]);
  return { proved: vouch("proved"), bounded: vouch("bounded") };
}
