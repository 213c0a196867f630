// How the kernel's own rules and checkers make theorems. Nothing outside the kernel imports this.
import { type Claim, type Grounds, Theorem } from "./theorem.ts";

export function proved<const C extends Claim>(claim: C, grounds: Grounds): Theorem<C> {
  return new Theorem(claim, "proved", grounds);
}

export function bounded<const C extends Claim>(claim: C, grounds: Grounds): Theorem<C> {
  return new Theorem(claim, "bounded", grounds);
}
