// What goes without saying, said: the laws are then matched against the fuller story.
import { findBody } from "../../../science/knowledge/bodies.ts";
import type { Decline } from "../../proposal.ts";
import { unclear } from "../outcome.ts";
import { isIn, sizeOf } from "../reading/measures.ts";
import { type Given, type Story, says } from "../reading/story.ts";
import { stem, vocabulary } from "../reading/words.ts";
import { bodiesIn } from "./trajectory.ts";

const RELATIVISTIC_SPEED = 3e7;
const ORBITING = vocabulary("orbit orbital iss leo escape");
const OF_THE_EARTH = vocabulary("satellite iss leo");
const ALTITUDE = vocabulary("altitude above high height up");
const RADIUS = vocabulary("radius centre semimajor axis diameter");
const WHOLE_CYCLE =
  /\b(one|an?|each|single) (full |complete |whole )?(orbit|revolution|lap|oscillation|cycle)\b|\b(full|complete) swing|back and forth|there and back|\bonce\b/i;

function saying(story: Story, written: string): Story {
  return { ...story, words: [...story.words, { written, stem: stem(written), position: -1 }] };
}

function withRelativity(story: Story): Story {
  const isFast = story.givens.some(
    (given) => isIn("m/s", given) && sizeOf(given) >= RELATIVISTIC_SPEED,
  );
  const isEnergy = story.question?.stems.some((word) => /^(energy|momentum)$/.test(word));
  return isFast && isEnergy ? saying(story, "relativistic") : story;
}

/** "How long does one orbit take?" asks for the period. */
function withPeriod(story: Story): Story {
  const { question, wanted, text } = story;
  const isOfTime = question?.stems.includes(stem("time")) || (wanted && isIn("s", wanted));
  if (!question || !isOfTime || !WHOLE_CYCLE.test(text)) return story;

  const cycle = vocabulary(
    "long time one each single full complete whole lap cycle back forth once round",
  );
  const words = story.words.filter((word) => !cycle.has(word.stem));
  return { ...story, words, question: { ...question, stems: ["period"], isLoose: false } };
}

function withEarth(story: Story): Story {
  const isOfAnother = story.givens.some((given) => isIn("kg", given) || isIn("m^3/s^2", given));
  const isImplied = says(story, OF_THE_EARTH) && !/planet|star|moon|asteroid/i.test(story.text);
  return isImplied && !isOfAnother && bodiesIn(story).length === 0 ? saying(story, "Earth") : story;
}

/** "A 400 km orbit" goes by its altitude, since no orbit lies inside its body. */
function withAltitude(story: Story): Story | Decline {
  const [name, ...others] = bodiesIn(story);
  const body = name && others.length === 0 ? findBody(name) : undefined;
  const [length, ...more] = story.givens.filter((given) => isIn("m", given));
  if (!body || !length || more.length > 0 || !says(story, ORBITING)) return story;

  const isSaid = (words: ReadonlySet<string>) => length.label.some((word) => words.has(word));
  if (isSaid(ALTITUDE)) return story;

  const isInside = sizeOf(length) < body.polarRadius;
  if (isSaid(RADIUS) || /^[raR]$/.test(length.symbol ?? ""))
    return isInside ? unclear(`A radius of ${length.text} lies inside ${body.name}.`) : story;
  if (sizeOf(length) > 1000 * body.radius || body.name === "Sun") return story;
  if (!isInside) return unclear(`Say whether ${length.text} is an altitude or a radius.`);

  const relabelled = (given: Given) =>
    given === length ? { ...given, label: [stem("altitude")] } : given;
  return saying({ ...story, givens: story.givens.map(relabelled) }, "altitude");
}

export function withImplied(story: Story): Story | Decline {
  return withAltitude(withEarth(withPeriod(withRelativity(story))));
}
