// What rules a filling out, though each given suits its slot.
import { isIn, sizeOf } from "../reading/measures.ts";
import { type Given, type Story, says, turnOf } from "../reading/story.ts";
import { vocabulary } from "../reading/words.ts";
import { givensOf, type Step, sourcesOf, stepsOf } from "./derivations.ts";
import { type Slot, sameKind } from "./slots.ts";

/** Their numbered variables can be exchanged, so one order stands for all. */
const SYMMETRIC = /^(universal_gravitation|gravitational_energy|coulomb_law|parallel_|series)/;
const SLOWING = vocabulary("deceleration decelerate brake slow");

interface Placed {
  readonly slot: Slot;
  readonly given: Given;
  readonly score: number;
}

function placedIn({ inputs }: Step): Placed[] {
  return inputs.flatMap(([slot, source]) => {
    if (source.kind === "given") return [{ slot, ...source }];
    const [given] = source.kind === "derived" ? givensOf(source.step) : [];
    return given ? [{ slot, given, score: 0 }] : [];
  });
}

function isInOneOrder({ inputs }: Step): boolean {
  const keys = inputs
    .filter(([slot]) => /_\d$/.test(slot.name))
    .map(([, source]) =>
      source.kind === "given"
        ? `a${1000 + source.given.position}`
        : source.kind === "fact"
          ? `b${source.name}`
          : "c",
    );
  return keys.every((key, k) => key === "c" || k === 0 || (keys[k - 1] ?? "") < key);
}

/** Where no word says which state a given belongs to, the first state must be told first. */
function isToldInOrder(step: Step, { question }: Story): boolean {
  const placed = placedIn(step);
  const [first = [], second = []] = [1, 2].map((state) =>
    placed.filter(({ slot }) => slot.state === state),
  );
  if (first.length === 0 || second.length === 0) return true;

  const all = [...first, ...second];
  const isAskedFirst = all.every(({ given }) => given.position > (question?.position ?? 0));
  if (isAskedFirst && step.unknown.state && all.every(({ score }) => score === 0)) return false;
  return first.every((a) =>
    second.every((b) => a.given.position < b.given.position || (a.score > 0 && b.score > 0)),
  );
}

/** A speed that is told after the time or the distance is not the initial one, unless it is called so. */
function startsLate(step: Step): boolean {
  const placed = placedIn(step);
  const start = placed.find(
    ({ slot, score }) => slot.meaning === "initial velocity" && score === 0,
  );
  const isEarlier = ({ given }: Placed) =>
    (isIn("s", given) || isIn("m", given)) && given.position < (start?.given.position ?? 0);
  return start !== undefined && placed.some(isEarlier);
}

function holds(step: Step, story: Story): boolean {
  const { law } = step.relation;
  const size = (name: string) => {
    const source = step.inputs.find(([slot]) => slot.name === name)?.[1];
    return source?.kind === "given" ? sizeOf(source.given) : Number.NaN;
  };

  // Brakes stop a body, and do not drive it backwards.
  const braking = step.inputs.find(([slot]) => slot.name === "a")?.[1];
  const [slowing] =
    braking?.kind === "derived" && braking.step.relation.law.name === "deceleration"
      ? givensOf(braking.step)
      : [];
  const deceleration = slowing ? sizeOf(slowing) : says(story, SLOWING) ? -size("a") : 0;
  if (deceleration * size("t") > size("v_0") * (1 + 1e-9)) return false;

  if (startsLate(step)) return false;
  if (size("T_c") > size("T_h")) return false;
  if (says(story, SLOWING) && law.variables.v_0 && size("a") > 0) return false;
  if (
    law.holdsFor === "abs(v) < 3e7" &&
    /kinetic_energy|momentum/.test(law.name) &&
    size("v") >= 3e7
  )
    return false;
  return SYMMETRIC.test(law.name) ? isInOneOrder(step) : isToldInOrder(step, story);
}

/** Water that is warmed past freezing or boiling takes latent heat too. */
function changesPhase(step: Step, story: Story): boolean {
  if (!/\b(water|ice|steam)\b/i.test(story.text)) return false;
  const steps = stepsOf(step);
  if (!steps.some(({ relation }) => relation.law.name === "sensible_heat")) return false;

  const temperatures = steps
    .filter(({ relation }) => relation.law.name === "warming")
    .flatMap(givensOf)
    .map(sizeOf);
  const isBeyond = (point: number) =>
    temperatures.some((t) => t < point - 0.2) && temperatures.some((t) => t > point + 0.2);
  if (/\bice\b/i.test(story.text) && temperatures.some((t) => t > 273.35)) return true;
  if (/\bsteam\b/i.test(story.text) && temperatures.some((t) => t < 372.95)) return true;
  return isBeyond(273.15) || isBeyond(373.15);
}

/** An earlier turn's figure gives way to a later one of its kind. */
function isOutOfDate(step: Step, story: Story): boolean {
  const used = givensOf(step);
  const idle = story.givens.filter((given) => !used.includes(given));
  return used.some((given) =>
    idle.some((one) => turnOf(one) > turnOf(given) && sameKind(one.unit, given.unit)),
  );
}

/** The natural frequency is not the damped one, though there be damping. */
function isNeedlesslyDamped(step: Step, { question }: Story): boolean {
  const asked = question?.written.join(" ") ?? "";
  const isDamped = stepsOf(step).some(({ unknown }) => unknown.name === "omega_d");
  const isUndone = step.relation.law.name === "damped_frequency" && step.unknown.name === "omega_n";
  const isNatural = /natural|undamped/i.test(asked) && !/\bdamped/i.test(asked);

  // Nor is a frequency the damped one, unless it is called so.
  const source = step.inputs.find(([slot]) => slot.name === "omega_d")?.[1];
  if (isUndone && source?.kind === "given")
    return !source.given.label.includes("damp") && !source.given.symbol;
  return isDamped && isNatural;
}

export function isPlausible(step: Step, story: Story): boolean {
  const facts = sourcesOf(step).flatMap((source) => (source.kind === "fact" ? [source] : []));
  const hasOwnMass = givensOf(step).some((given) => isIn("kg", given));
  const mixesBodies =
    facts.some(({ name }) => /radius$/.test(name)) &&
    new Set(facts.map(({ subject }) => subject)).size > 1;
  const mixesMasses = facts.some(({ name }) => /mean radius$/.test(name)) && hasOwnMass;
  return (
    !mixesBodies &&
    !mixesMasses &&
    !changesPhase(step, story) &&
    !isOutOfDate(step, story) &&
    !isNeedlesslyDamped(step, story) &&
    stepsOf(step).every((one) => holds(one, story))
  );
}
