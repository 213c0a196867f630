// Every way to fill a law's slots: from the givens, by looking a figure up, or from another law.
import { isEveryday, THINGS } from "../reading/lexicon.ts";
import { isIn } from "../reading/measures.ts";
import { type Given, type Story, says } from "../reading/story.ts";
import { vocabulary } from "../reading/words.ts";
import { FEEDERS, type Relation, settingOf } from "./relations.ts";
import { affinity, type Slot, sameKind } from "./slots.ts";
import { factFor, type Subject } from "./subjects.ts";

export type Source =
  | { readonly kind: "given"; readonly given: Given; readonly score: number }
  | { readonly kind: "fact"; readonly name: string; readonly subject: Subject }
  | { readonly kind: "derived"; readonly step: Step }
  | { readonly kind: "missing" };

/** A law solved for one variable. A slot that is not listed takes the law's usual value. */
export interface Step {
  readonly relation: Relation;
  readonly unknown: Slot;
  readonly inputs: readonly (readonly [Slot, Source])[];
}

export interface Search {
  readonly story: Story;
  readonly subjects: readonly Subject[];
  /** How many more fillings may be tried. */
  effort: number;
}

const DEEPEST = 2;

export function stepsOf(step: Step): Step[] {
  return [
    ...step.inputs.flatMap(([, source]) => (source.kind === "derived" ? stepsOf(source.step) : [])),
    step,
  ];
}

export function sourcesOf(step: Step): Source[] {
  return stepsOf(step).flatMap(({ inputs }) => inputs.map(([, source]) => source));
}

export function givensOf(step: Step): Given[] {
  return sourcesOf(step).flatMap((source) => (source.kind === "given" ? [source.given] : []));
}

export function isCued({ cues }: Relation, story: Story): boolean {
  return cues.size === 0 || says(story, cues);
}

const STRETCHING = vocabulary(
  "extension extend stretch compress compression elongate elongation lengthen pull displacement displace",
);
const ENERGIES = /^(energy|heat|work)$/;

/** Whether what one law gives is what the other's slot means. */
function feeds(output: Slot, slot: Slot): boolean {
  if (!sameKind(output.unit, slot.unit) || output.unit.interval !== slot.unit.interval)
    return false;
  if (output.unit.angle !== slot.unit.angle) return false;
  if (/^damped/.test(output.meaning) && slot.meaning !== "angular frequency") return false;
  if (
    /^damped/.test(slot.meaning) ||
    slot.name === "g" ||
    (/resistance$/.test(slot.meaning) && slot.meaning !== "resistance")
  )
    return false;
  if (/^(orbital radius|semi-major axis)$/.test(output.meaning))
    return /radius|distance|axis/.test(slot.meaning);
  if (ENERGIES.test(slot.meaning)) return true;
  return [...output.nouns].some((noun) => slot.nouns.has(noun));
}

/** The length in "a 2 m ball" is the ball's own, and that in "swings 2 m" is no pendulum's. */
function isOtherLength(given: Given, { scene }: Relation, slot: Slot): boolean {
  if (!isIn("m", given)) return false;
  if (slot.meaning === "length" && /^(swing|mov|travel)/.test(given.lead)) return true;

  const { describes, label } = given;
  // A spring has a length as well as an extension, and a pipe as well as a bore.
  const isCalled = (words: ReadonlySet<string>) =>
    given.symbol !== undefined || label.some((word) => words.has(word));
  if (slot.meaning === "extension")
    return label.includes("length") || !(given.lead === "by" || isCalled(STRETCHING));
  if (/^(radius|diameter)$/.test(slot.meaning) && !isCalled(slot.stems)) return true;

  if (!describes || label.some((word) => slot.stems.has(word) && !isEveryday(word))) return false;
  return !scene.has(describes) && !/^(track|road|lap)$/.test(describes);
}

/** "A 50 N box" weighs that much, whatever pushes it. */
function isWeight(given: Given): boolean {
  return isIn("N", given) && THINGS.has(given.describes ?? "");
}

function* sources(
  search: Search,
  relation: Relation,
  slot: Slot,
  free: readonly Given[],
  above: readonly Relation[],
): Generator<Source | undefined> {
  const { story, subjects } = search;
  const usual = relation.law.variables[slot.name]?.usual;
  const isPure = slot.unit.dimension.every((exponent) => exponent === 0) && slot.unit.angle === 0;

  for (const given of free.filter((one) => !isOtherLength(one, relation, slot))) {
    if (isWeight(given) && slot.meaning !== "weight") continue;
    const score = given.isVector ? undefined : affinity(given, slot, settingOf(relation, slot));
    const isNamed = score || given.label.some((word) => slot.stems.has(word));
    const needsName = (isPure && given.unitText === "") || (usual && slot.unit.angle === 0);
    if (score !== undefined && (isNamed || !needsName)) yield { kind: "given", given, score };
  }
  for (const subject of subjects) {
    const name = usual?.source.startsWith("CODATA")
      ? undefined
      : factFor(subject, relation, slot, story);
    if (name) yield { kind: "fact", name, subject };
  }
  if (usual) return yield undefined;

  for (const { relation: feeder, output } of above.length < DEEPEST ? FEEDERS : []) {
    const isRepeated = feeder === relation || above.includes(feeder);
    if (isRepeated || !feeds(output, slot) || !isCued(feeder, story)) continue;
    for (const step of derivations(search, feeder, output, free, [...above, relation]))
      if (givensOf(step).length > 0) yield { kind: "derived", step };
  }
  if (above.length === 0) yield { kind: "missing" };
}

export function* derivations(
  search: Search,
  relation: Relation,
  unknown: Slot,
  givens: readonly Given[],
  above: readonly Relation[] = [],
): Generator<Step> {
  function* fill(
    slots: readonly Slot[],
    free: readonly Given[],
    inputs: Step["inputs"],
  ): Generator<Step> {
    const [slot, ...rest] = slots;
    if (!slot) return yield { relation, unknown, inputs };

    for (const source of sources(search, relation, slot, free, above)) {
      if (search.effort-- <= 0) return;
      const used =
        source?.kind === "given"
          ? [source.given]
          : source?.kind === "derived"
            ? givensOf(source.step)
            : [];
      yield* fill(
        rest,
        free.filter((given) => !used.includes(given)),
        source ? [...inputs, [slot, source]] : inputs,
      );
    }
  }
  yield* fill(
    relation.slots.filter((slot) => slot !== unknown),
    givens,
    [],
  );
}
