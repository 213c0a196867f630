import type { Theorem } from "../kernel/index.ts";
import type { Represents, Request } from "../procedures/representation/index.ts";
import { insist, Stated } from "./stated.ts";

export function state(request: Request, theorem: Theorem<Represents>): Stated {
  insist(theorem.claim.request === request, "another conversion was asked for");
  const { fits = true, ...form } = theorem.claim.form;
  return new Stated([theorem], { status: fits ? "solved" : "suspect", ...form });
}
