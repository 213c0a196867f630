// What the strategies for orbits share: which given fills which input of am_orbit, and what is asked.
import { OPERATIONS, type OperationName } from "../../../science/orbit/operations.ts";
import type { Goal, Proposal } from "../../proposal.ts";
import { goal, plan } from "../outcome.ts";
import { isIn } from "../reading/measures.ts";
import type { Given, Story } from "../reading/story.ts";
import { stem, vocabulary } from "../reading/words.ts";
import { affinity, type Slot, slotOf } from "./slots.ts";
import { strangeWords } from "./strange.ts";
import { subjectsIn } from "./subjects.ts";

export const SPACE =
  "spacecraft satellite probe rocket craft ship vehicle mission orbit orbital space design plan manoeuvre perform execute tug communications weather iss";

/** Words for an input, beyond those that its operation declares. */
const ALSO = new Map(
  Object.entries({
    isp: "isp",
    delta_v: "deltav, burn, budget",
    exhaust_velocity: "exhaust, v_e",
    dry_mass: "dry mass, burnout mass, m_f",
    wet_mass:
      "wet mass, fuelled mass, gross mass, total mass, liftoff mass, launch mass, full mass, loaded mass, ignition mass, m_0",
    propellant_mass: "propellant mass",
    v_infinity: "infinity, infinite, vinf, v_infinity",
    periapsis_altitude: "periapsis altitude, flyby altitude",
    time: "later, after",
    r1: "r_1",
    r2: "r_2",
    structural_ratio: "structural ratio, structure",
    stages: "stage",
  }),
);

export function slotsOf(operation: OperationName): Slot[] {
  return Object.entries(OPERATIONS[operation].inputs).flatMap(([name, { unit, words }]) => {
    const names = [...words, ...(ALSO.get(name)?.split(", ") ?? [])].map((one) =>
      one
        .replace("mass after the burn", "dry mass")
        .replace("mass before the burn", "wet mass")
        .replace("mass burned", "propellant mass")
        .replace("empty over fuelled mass", "structural ratio"),
    );
    return unit === undefined ? [] : [slotOf(name, unit, names)];
  });
}

export interface Filling {
  readonly given: Record<string, string | string[]>;
  readonly unused: Given[];
  /** A given that fits several inputs equally well. */
  readonly doubt: string | undefined;
}

const LENGTH_ROLES = vocabulary("diameter altitude radius payload");

/** Gives each given the input that its words name best. Later givens replace inherited ones. */
export function fill(
  operation: OperationName,
  givens: readonly Given[],
  slots = slotsOf(operation),
): Filling {
  const inputs: Readonly<Record<string, { kind: string }>> = OPERATIONS[operation].inputs;
  const placed = new Map<string, Given[]>();
  const unused: Given[] = [];
  let doubt: string | undefined;

  for (const given of givens) {
    const scored = slots.flatMap((slot) => {
      const others = slots.filter((other) => other !== slot);
      const score = affinity(given, slot, { others, isRole: (word) => LENGTH_ROLES.has(word) });
      const fits = given.isVector === (inputs[slot.name]?.kind === "vector");
      const isTaken =
        inputs[slot.name]?.kind !== "list" &&
        placed
          .get(slot.name)
          ?.some((one) => Boolean(one.isInherited) === Boolean(given.isInherited));
      return score === undefined || !fits || isTaken ? [] : [{ slot, score }];
    });
    const [best, next] = scored.sort((a, b) => b.score - a.score);

    const isUnnamedMass = best?.score === 0 && isIn("kg", given);
    if (isUnnamedMass) doubt = `${given.text} could be the dry, the wet or the propellant mass`;

    // An unnamed vector or list item goes with the first free input, or with the item before it.
    const previous = [...placed].find(
      ([name, list]) =>
        inputs[name]?.kind === "list" &&
        list.at(-1) === givens[givens.indexOf(given) - 1] &&
        scored.some(({ slot }) => slot.name === name),
    );
    const name = best?.score === 0 && previous ? previous[0] : best?.slot.name;
    if (!name || !best) {
      if (!given.isInherited) unused.push(given);
      continue;
    }
    if (next?.score === best.score && !given.isVector && !previous && !isUnnamedMass)
      doubt = `${given.text} could be ${best.slot.name} or ${next.slot.name}`.replaceAll("_", " ");
    const kept = (placed.get(name) ?? []).filter((one) => given.isInherited || !one.isInherited);
    placed.set(name, [...kept, given]);
  }

  const texts = [...placed].map(([name, list]) => [
    name,
    list.length > 1 ? list.map(({ text }) => text) : list[0]?.text,
  ]);
  return { given: Object.fromEntries(texts), unused, doubt };
}

export function bodiesIn(story: Story): string[] {
  const bodies = subjectsIn(story).filter(({ kind }) => kind === "body");
  return [...new Set(bodies.map(({ name }) => name))];
}

/** What a story leaves over, when these words and all its bodies are understood. */
export function leftOver(
  story: Story,
  unused: readonly Given[],
  words: string,
  slots: readonly Slot[] = [],
): string[] {
  const known = vocabulary(SPACE, words);
  const bodies = subjectsIn(story).flatMap(({ kind, stems }) => (kind === "body" ? stems : []));
  const isUnderstood = ({ stem }: { stem: string }) =>
    known.has(stem) || bodies.includes(stem) || slots.some(({ stems }) => stems.has(stem));
  return [...unused.map(({ text }) => text), ...strangeWords(story, isUnderstood)];
}

/** The output that the question names, of several that are each listed with their words. */
export function outputAsked(
  { question, wanted }: Story,
  outputs: Readonly<Record<string, string>>,
): string | undefined {
  if (!question || question.isSeveral) return undefined;
  const stems = wanted && isIn("s", wanted) ? [...question.stems, stem("time")] : question.stems;
  const named = Object.entries(outputs).find(([, words]) =>
    stems.some((word) => vocabulary(words).has(word)),
  );
  return named?.[0];
}

export function orbitGoal(operation: OperationName, given: Record<string, unknown>): Goal {
  return goal(operation, "am_orbit", { operation, given });
}

export function orbitPlan(
  story: Story,
  goals: readonly Goal[],
  output: string | undefined,
): Proposal {
  const data = goals
    .flatMap((one) => Object.entries(one.arguments.given ?? {}))
    .filter(([, value]) => !String(value).startsWith("{{"));
  const purposes = goals.map(({ id }) =>
    OPERATIONS[id as OperationName].purpose.replace(/[:,].*/, ""),
  );
  const restatement = `${purposes.join(", then ")}: ${data.map(([name, value]) => `${name.replaceAll("_", " ")} ${value}`).join(", ")}`;
  return plan(restatement, goals, output && `values.${output}`, output && story.wanted?.text);
}
