// Orbits and rockets: which operation of am_orbit is meant, and which given fills which input.
import { OPERATIONS, type OperationName } from "../../../science/orbit/operations.ts";
import type { Goal, Proposal } from "../../proposal.ts";
import { accounted, goal, lacking, plan, unclear } from "../outcome.ts";
import { type Given, type Story, says } from "../reading/story.ts";
import { vocabulary } from "../reading/words.ts";
import { strangeWords } from "./everyday.ts";
import { affinity, type Slot, slotOf } from "./slots.ts";
import { subjectsIn } from "./subjects.ts";

export const SPACE =
  "spacecraft satellite probe rocket craft ship vehicle mission orbit orbital space design plan manoeuvre maneuver perform execute achieve";

/** Words for an input, beyond those that its operation declares. */
const ALSO = new Map(
  Object.entries({
    isp: "isp",
    delta_v: "deltav, burn, budget",
    exhaust_velocity: "exhaust, v_e",
    dry_mass: "dry mass, burnout mass, m_f",
    wet_mass:
      "wet mass, fuelled mass, fueled mass, gross mass, total mass, liftoff mass, launch mass, full mass, loaded mass, ignition mass, m_0",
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
        .replace(/^mass (after|before) the burn|^mass burned/, "$1 mass")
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
    if (next?.score === best.score && !given.isVector && !previous)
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
  return subjectsIn(story).flatMap(({ kind, name }) => (kind === "body" ? [name] : []));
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
  { question }: Story,
  outputs: Readonly<Record<string, string>>,
): string | undefined {
  if (!question || question.isSeveral) return undefined;
  const named = Object.entries(outputs).find(([, words]) =>
    question.stems.some((word) => vocabulary(words).has(word)),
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

const ROCKET_CUES = vocabulary("isp exhaust tsiolkovsky propellant deltav");
export const ROCKET_WORDS =
  "tsiolkovsky stage upper thruster burn consume expend spend load available capability capable gain impart reach speed ion chemical onboard board tank single budget maximum minimum least";

export const ROCKET_OUTPUTS = {
  propellant_mass: "propellant",
  delta_v: "deltav",
  isp: "isp",
  exhaust_velocity: "exhaust",
  dry_mass: "dry final empty burnout",
  wet_mass: "wet initial liftoff launch fuelled fueled gross starting",
};

/** What the rocket equation still needs. */
export function missingForRocket(given: Record<string, unknown>, output: string): string[] {
  const masses = ["dry_mass", "wet_mass", "propellant_mass"].filter((name) => name in given).length;
  const isForMass = output.endsWith("mass");
  return [
    ...(given.isp || given.exhaust_velocity || /isp|exhaust/.test(output)
      ? []
      : ["the specific impulse"]),
    ...(given.delta_v || output === "delta_v" ? [] : ["the delta-v"]),
    ...(masses >= (isForMass ? 1 : 2)
      ? []
      : [isForMass ? "the dry mass or the wet mass" : "two of the dry, wet and propellant masses"]),
  ];
}

export function byRocket(story: Story): Proposal | undefined {
  const output = outputAsked(story, ROCKET_OUTPUTS);
  if (!output || !says(story, ROCKET_CUES)) return undefined;

  const slots = slotsOf("rocket");
  const { given, unused, doubt } = fill(
    "rocket",
    story.givens,
    slots.filter(({ name }) => name !== output),
  );
  const missing = missingForRocket(given, output);
  const left = [...leftOver(story, unused, ROCKET_WORDS, slots), ...bodiesIn(story)];
  if (missing.length > 0) return accounted(lacking(...missing), left);
  if (doubt) return accounted(unclear(`${doubt}: say which.`), left);
  return accounted(orbitPlan(story, [orbitGoal("rocket", given)], output), left);
}

interface Manoeuvre {
  readonly operation: OperationName;
  readonly cue: RegExp;
  readonly words: string;
  /** Inputs of which each is needed; `a|b` is either. */
  readonly needs: string;
  readonly outputs: Readonly<Record<string, string>>;
}

const ELEMENTS = {
  eccentricity: "eccentricity",
  inclination: "inclination",
  semi_major_axis: "semimajor",
  period: "period",
  raan: "raan ascension",
  true_anomaly: "anomaly",
  argument_of_periapsis: "argument",
};

const MANOEUVRES: readonly Manoeuvre[] = [
  {
    operation: "staging",
    cue: /\bstag(es?|ing)\b.*payload|payload.*\bstag(es?|ing)\b/i,
    words:
      "optimal optimum optimise minimum lightest liftoff lift off launch initial mass each both reach multistage",
    needs: "payload_mass delta_v isp structural_ratio",
    outputs: { liftoff_mass: "mass liftoff lift" },
  },
  {
    operation: "flyby",
    cue: /fly-?\s?by|flies (by|past)|gravity assist|slingshot|swing-?by/i,
    words:
      "flyby fly flies past pass gravity assist slingshot swingby swing turn turning deflection deflect bend angle deltav surface approach v trajectory hyperbola",
    needs: "body v_infinity periapsis_altitude|periapsis_radius",
    outputs: {
      turn_angle: "turn angle deflection bend",
      delta_v: "deltav",
      eccentricity: "eccentricity",
    },
  },
  {
    operation: "lambert",
    cue: /lambert|\].*(\bto\b|r_?2).*\[.*\b(in|time|flight)\b/i,
    words: "lambert solve velocity departure arrival initial prograde retrograde between transfer",
    needs: "r1 r2 time",
    outputs: {},
  },
  {
    operation: "propagate",
    cue: /propagate|\].*\b(after|later)\b|\b(after|later)\b.*\[/i,
    words: "propagate state vector forward ahead initial start",
    needs: "r v time",
    outputs: {},
  },
  {
    operation: "elements",
    cue: /^(?=.*[[(]\s*-?[\d.]+\s*,).*(elements|eccentricity|inclination|semimajor|period)/i,
    words:
      "classical keplerian element state vector convert eccentricity inclination semimajor axis period",
    needs: "r v",
    outputs: ELEMENTS,
  },
  {
    operation: "state",
    cue: /state vector|position and velocity/i,
    words: "state vector position velocity element convert",
    needs:
      "semi_major_axis|semi_latus_rectum eccentricity inclination raan argument_of_periapsis true_anomaly",
    outputs: {},
  },
  {
    operation: "kepler",
    cue: /anomaly|kepler'?s? equation/i,
    words: "kepler solve elliptical elliptic ellipse E",
    needs: "eccentricity mean_anomaly|eccentric_anomaly|true_anomaly",
    outputs: {
      true_anomaly: "true",
      mean_anomaly: "mean",
      eccentric_anomaly: "eccentric hyperbolic E",
    },
  },
];

function planManoeuvre(story: Story, { operation, words, needs, outputs }: Manoeuvre): Proposal {
  const output = outputAsked(story, outputs);
  const slots = slotsOf(operation);
  const filling = fill(
    operation,
    story.givens,
    slots.filter(({ name }) => name !== output && name !== "body_radius"),
  );

  const bodies = bodiesIn(story);
  const body = "body" in OPERATIONS[operation].inputs ? bodies.shift() : undefined;
  const direction = story.words
    .find((word) => /^(pro|retro)grad$/.test(word.stem))
    ?.written.toLowerCase();
  const given: Record<string, unknown> = {
    ...filling.given,
    ...(body && { body }),
    ...(direction && { direction }),
  };

  const missing = needs.split(" ").filter((need) => !need.split("|").some((name) => name in given));
  const left = [
    ...leftOver(story, filling.unused, words, slots),
    ...(operation === "kepler" ? [] : bodies),
  ];
  if (missing.length > 0)
    return accounted(
      lacking(...missing.map((need) => `the ${need.replaceAll("_", " ").replaceAll("|", " or ")}`)),
      left,
    );
  if (filling.doubt) return accounted(unclear(`${filling.doubt}: say which.`), left);
  return accounted(orbitPlan(story, [orbitGoal(operation, given)], output), left);
}

export function byManoeuvre(story: Story): Proposal | undefined {
  const proposals = MANOEUVRES.filter(({ cue }) => cue.test(story.text)).map((one) =>
    planManoeuvre(story, one),
  );
  return proposals.find(({ kind }) => kind === "plan") ?? proposals[0];
}
