// Laws and bridges, prepared for matching against a story.
import type { Law } from "../../../science/physics/law.ts";
import { LAWS } from "../../../science/physics/table.ts";
import { isEveryday } from "../reading/lexicon.ts";
import { GRAMMAR, stemsOf, vocabulary } from "../reading/words.ts";
import { BRIDGES } from "./bridges.ts";
import { SCENES } from "./scenes.ts";
import { type Setting, type Slot, sameKind, slotOf } from "./slots.ts";

export interface Relation {
  readonly law: Law;
  readonly slots: readonly Slot[];
  /** One of these must be said, unless there are none. */
  readonly cues: ReadonlySet<string>;
  /** Its cues, its titles and the words that do no harm beside it. */
  readonly scene: ReadonlySet<string>;
}

function slotsOf(law: Law): Slot[] {
  return Object.entries(law.variables).map(([name, { unit, words }]) => slotOf(name, unit, words));
}

const titleStems = (law: Law) => new Set(stemsOf(law.titles.join(" ")));

const TITLE_COUNTS = new Map<string, number>();
for (const word of LAWS.flatMap((law) => [...titleStems(law)]))
  TITLE_COUNTS.set(word, (TITLE_COUNTS.get(word) ?? 0) + 1);

/** The quantities that one word names. */
export const NOUNS = new Set(
  LAWS.flatMap(slotsOf).flatMap((slot) => (slot.meaning.includes(" ") ? [] : [...slot.nouns])),
);

function relationOf(law: Law, scene: string | undefined): Relation {
  const titles = titleStems(law);
  const isRare = (word: string) =>
    (TITLE_COUNTS.get(word) ?? 0) <= 5 && !NOUNS.has(word) && !isEveryday(word);
  const [cues, harmless = ""] = scene?.split("|") ?? [];
  return {
    law,
    slots: slotsOf(law),
    cues: cues === undefined ? new Set([...titles].filter(isRare)) : vocabulary(cues),
    scene: new Set([...titles, ...vocabulary(cues ?? "", harmless)]),
  };
}

/** The rocket equation is left to am_orbit, which knows specific impulse and propellant. */
export const RELATIONS: readonly Relation[] = [
  ...LAWS.filter(({ name }) => name !== "rocket_equation").map((law) =>
    relationOf(law, SCENES.get(law.name)),
  ),
  ...BRIDGES.map(([law, scene]) => relationOf(law, scene)),
];

const SLOTS = RELATIONS.flatMap(({ slots }) => slots);

/** Every word in the name of a variable. */
export const QUANTITY_WORDS = new Set(SLOTS.flatMap(({ stems }) => [...stems]));

/** They name a quantity or call for a law, wherever they stand. */
export const TELLING_WORDS = new Set([
  ...QUANTITY_WORDS,
  ...RELATIONS.flatMap(({ cues }) => [...cues]),
]);

export const TECHNICAL_WORDS = new Set([
  ...QUANTITY_WORDS,
  ...RELATIONS.flatMap(({ scene }) => [...scene]),
]);

const settings = new Map<Slot, Setting>();

export function settingOf(relation: Relation, slot: Slot): Setting {
  const known = settings.get(slot);
  if (known) return known;

  const kindred = SLOTS.filter(({ unit }) => sameKind(unit, slot.unit));
  const words = new Set(kindred.flatMap(({ stems }) => [...stems]));
  const others = relation.slots.filter((other) => other !== slot);
  const isOfScene = (word: string) =>
    relation.scene.has(word) || others.some(({ stems }) => stems.has(word));

  // A word that the law has a use of its own for names no other quantity, a few apart.
  const isRole = (word: string) =>
    (ALWAYS_ROLES.has(word) && words.has(word)) ||
    (!GRAMMAR.has(word) && !isEveryday(word) && words.has(word) && !isOfScene(word));
  const setting = { others, isRole };
  settings.set(slot, setting);
  return setting;
}

const ALWAYS_ROLES = vocabulary("diameter radius altitude deceleration decelerate brake slow");

/** The laws that may supply another's variable, and which of their own variables they may give. */
const FEEDS = new Map(
  Object.entries({
    diameter: "r D",
    disc: "A",
    sphere_area: "A",
    sphere_volume: "V",
    cube_volume: "V",
    altitude: "r",
    warming: "dT",
    deceleration: "a",
    moles: "n",
    series: "R",
    series_of_three: "R",
    parallel_resistors: "R",
    parallel_of_three: "R",
    wire_resistance: "R",
    density: "m V",
    weight: "m",
    newton_second_law: "a",
    velocity_time: "a",
    velocity_displacement: "a",
    impact_speed: "v",
    frequency_period: "f",
    angular_frequency: "omega f",
    natural_frequency: "omega_n",
    damped_frequency: "omega_d",
    damping_ratio: "zeta",
    sensible_heat: "Q dT",
    potential_energy: "E",
    work: "W",
    power: "E",
    electrical_power: "P",
    flow_rate: "Q",
    pendulum_period: "T",
    spring_period: "T",
    kepler_third_law: "a",
    orbital_speed: "r",
    circumference: "r",
  }),
);

export const FEEDERS = RELATIONS.flatMap((relation) => {
  const outputs = FEEDS.get(relation.law.name)?.split(" ") ?? [];
  return relation.slots
    .filter(({ name }) => outputs.includes(name))
    .map((output) => ({ relation, output }));
});
