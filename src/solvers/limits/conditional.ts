import * as limits from "../../procedures/limits/limit.ts";

export function conditionalLimit(...args: Parameters<typeof limits.conditionalLimit>) {
  const evidence = limits.conditionalLimit(...args);
  return { ...evidence.claim, evidence };
}
