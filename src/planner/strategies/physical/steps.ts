// A reading is a law with a source for each of its variables, which may be another law.
import type { Slot, Telling } from "./tellings.ts";

/** A figure or a name of the story, a figure to look up, another law's result, or none of these. */
export interface Source {
  readonly text?: string;
  readonly fact?: string;
  readonly step?: Step;
  readonly covered: readonly number[];
  /** The token that no other slot may then use. */
  readonly claim?: number | undefined;
  /** Where its figure starts, with its name and without. */
  readonly starts?: readonly number[];
}

export interface Step {
  readonly telling: Telling;
  readonly unknown: Slot;
  readonly inputs: readonly (readonly [Slot, Source])[];
  readonly missing: readonly string[];
}

export function stepsOf(step: Step): Step[] {
  return [...step.inputs.flatMap(([, source]) => (source.step ? stepsOf(source.step) : [])), step];
}

export function sourcesOf(step: Step): Source[] {
  return stepsOf(step).flatMap(({ inputs }) => inputs.map(([, source]) => source));
}
