// The rocket equation. Its masses are alike but for their names, so each must be named.
import type { Goal, Proposal } from "../../proposal.ts";
import { accounted, lacking, unclear } from "../outcome.ts";
import { VEHICLES } from "../reading/lexicon.ts";
import { isIn } from "../reading/measures.ts";
import { type Given, type Story, says, turnOf } from "../reading/story.ts";
import { stem, vocabulary } from "../reading/words.ts";
import { looseClauses } from "./beyond.ts";
import {
  bodiesIn,
  fill,
  leftOver,
  orbitGoal,
  orbitPlan,
  outputAsked,
  slotsOf,
} from "./trajectory.ts";

const CUES = vocabulary("isp exhaust tsiolkovsky propellant deltav");
const WORDS = `heavy after kick main capacity size mass weight manage rating performance course tsiolkovsky stage upper booster thruster burn burnt consume expend spend load available capability
  capable gain impart reach speed ion chemical onboard board aboard tank single budget maximum minimum least
  expel accelerate effective correction station keeping insertion capture departure`;

const OUTPUTS = {
  propellant_mass: "propellant",
  delta_v: "deltav",
  isp: "isp",
  dry_mass: "dry final empty burnout",
  wet_mass: "wet initial liftoff launch fuelled gross starting total",
};
const MASSES = ["dry_mass", "wet_mass", "propellant_mass"];
const LEFT_OVER =
  /(propellant|fuel) (is|will be|would be) (still )?(available|in the tank|on ?board|aboard|there|dry)|\b(hold|have|carry|contain) (after|dry)\b/i;
/** What rides along has a mass, which the figures may leave out. */
const CARRIED = /\b(?:carr\w+|holds?|deploys?|push\w*) (?:an?|the|its) (\p{L}+)/iu;
const SLOTS = slotsOf("rocket");

function missingFrom(given: Record<string, unknown>, output: string): string[] {
  const masses = MASSES.filter((name) => name in given).length;
  const isForMass = MASSES.includes(output);
  const needs: [isMet: unknown, need: string][] = [
    [given.isp || given.exhaust_velocity || output === "isp", "the specific impulse"],
    [given.delta_v || output === "delta_v" || (isForMass && masses === 2), "the delta-v"],
    [masses >= 1 || !isForMass, "the dry mass or the wet mass"],
    [masses >= 2 || isForMass, "two of the dry, wet and propellant masses"],
  ];
  return needs.flatMap(([isMet, need]) => (isMet ? [] : [need]));
}

/** A time must be called a specific impulse. A speed is a delta-v if it can be nothing else. */
function namedIn(given: Given, givens: readonly Given[]): Given | undefined {
  const isCalled = ({ label }: Given, words: string) =>
    label.some((word) => vocabulary(words).has(word));
  if (given.symbol) return given;
  if (isIn("kg", given) && given.label.slice(0, 3).includes("dry"))
    return { ...given, label: ["dry"] };
  if (isIn("s", given)) return isCalled(given, "isp") ? given : undefined;
  if (!isIn("m/s", given) || isCalled(given, "exhaust")) return given;

  const speeds = givens.filter(
    (one) => isIn("m/s", one) && !isCalled(one, "exhaust") && turnOf(one) === turnOf(given),
  );
  const previous = speeds[speeds.indexOf(given) - 1];
  const isListed =
    previous && given.position - previous.position <= 3 && /^(and)?$/.test(given.lead);
  const isChange = speeds.length === 1 || isListed || isCalled(given, "deltav burn budget");
  return isChange && !/^(at|from)$/.test(given.lead) ? { ...given, label: ["deltav"] } : undefined;
}

export function massAsked(story: Story): string | undefined {
  const output = outputAsked(story, OUTPUTS);
  if (output) return MASSES.includes(output) ? output : undefined;

  // "What is its mass after the burn?" has become "What is its mass dry?".
  const isOfMass = story.question?.stems.some((word) => word === "mass" || word === "weight");
  const state = /\b(dry|wet) ?[?.]?$|\bheavy \w+ the (dry|fuell?ed)/
    .exec(story.text)
    ?.findLast(Boolean);
  return isOfMass && state ? `${state === "dry" ? "dry" : "wet"}_mass` : undefined;
}

/** The rocket equation for one output, after a transfer that gives its delta-v, if there is one. */
export function planRocket(
  story: Story,
  givens: readonly Given[],
  output: string,
  transfer?: { readonly goal: Goal; readonly words: string },
): Proposal {
  const named = givens.flatMap((given) => namedIn(given, givens) ?? []);
  const unnamed = givens.filter((given) => !given.isInherited && !namedIn(given, givens));
  const { given: filled, unused, doubt } = fill("rocket", named, SLOTS);

  // A figure for the very thing that is asked for is something else, such as what the tanks hold.
  const found = [output, ...(transfer ? ["delta_v"] : [])];
  const given: Record<string, unknown> = Object.fromEntries(
    Object.entries(filled).filter(([name]) => !found.includes(name)),
  );
  const idle = named.filter(
    ({ text, isInherited }) =>
      !isInherited && found.some((name) => [filled[name]].flat().includes(text)),
  );
  if (transfer) given.delta_v = `{{${transfer.goal.id}.values.delta_v_total}}`;

  const left = [
    ...leftOver(
      story,
      [...unnamed, ...unused, ...idle],
      `${WORDS} ${transfer?.words ?? ""}`,
      SLOTS,
    ),
    ...(transfer ? [] : [...bodiesIn(story), ...looseClauses(story, CUES)]),
  ];
  const [carrying, load = ""] = CARRIED.exec(story.text) ?? [];
  if (carrying && VEHICLES.has(stem(load))) left.push(carrying);

  if (!transfer && !Array.isArray(given.delta_v))
    left.push(...(/\/s burns\b/.exec(story.text) ?? []));
  if (output === "propellant_mass" && LEFT_OVER.test(story.text))
    return unclear("Only the propellant that is burned is known, and not what is left.");
  if (/mass of (the |its )?(\w+ )?(tank|engine|thruster)s? ?[?.]?$/.test(story.text))
    return unclear("Only the dry, wet and propellant masses of the whole vehicle are known.");
  if (doubt) return accounted(unclear(`${doubt}: say which.`), left);
  const missing = missingFrom(given, output);
  if (missing.length > 0) return accounted(lacking(...missing), left);

  const goals = [...(transfer ? [transfer.goal] : []), orbitGoal("rocket", given)];
  return accounted(orbitPlan(story, goals, output), left);
}

export function byRocket(story: Story): Proposal | undefined {
  const output = massAsked(story) ?? outputAsked(story, OUTPUTS);
  return output && says(story, CUES) ? planRocket(story, story.givens, output) : undefined;
}
