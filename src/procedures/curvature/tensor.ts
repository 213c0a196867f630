// Components over a field, each computed when it is first asked for.
import { checkDeadline } from "../../base/deadline.ts";
import { everyChoice, range } from "../../base/lists.ts";
import type { Fraction } from "../../kernel/index.ts";

export type Tensor = (...indices: number[]) => Fraction;

export function remembered(component: Tensor): Tensor {
  const known = new Map<string, Fraction>();
  return (...indices) => {
    const key = indices.join();
    const earlier = known.get(key);
    if (earlier) return earlier;

    checkDeadline();
    const value = component(...indices);
    known.set(key, value);
    return value;
  };
}

/** Every list of indices below these sizes, the last index running fastest. */
export function indexLists(sizes: readonly number[]): number[][] {
  return everyChoice(sizes.map(range));
}
