// Problems about quantities, alone or with earlier turns: the one reading that accounts for every
// word becomes the plan.
import { uniqueBy } from "../../../base/lists.ts";
import type { Decline, Goal, Proposal, Situation, Suggestion } from "../../proposal.ts";
import { saidIn, withTurn } from "../notes.ts";
import { accounted, goal, lacking, plan, unclear } from "../outcome.ts";
import { matchesOf } from "../reading/phrases.ts";
import { readStory, type Story } from "../reading/story.ts";
import { ASKS } from "../reading/words.ts";
import { Reader, type Reading } from "./readings.ts";
import { type Source, type Step, sourcesOf, stepsOf } from "./steps.ts";
import type { Slot } from "./tellings.ts";

const MOST_FIGURES = 12;
const MOST_SUGGESTED = 2;

/** An operation's results are declared with a leading `=`, unless they are inputs too. */
const pathOf = ({ name }: Slot) => `values.${name.replace(/^=/, "")}`;
const inputsOf = ({ inputs }: Step) => inputs.filter(([slot]) => slot.name !== "ignored");

function callOf({ telling: { call, slots }, unknown }: Step, given: Record<string, string>) {
  if (call.operation) return { tool: "am_orbit", arguments: { ...call, given } };
  const isSigned = slots.every(({ meaning }) => !/^(radius|side|diameter)$/.test(meaning));
  const root = call.equation && !isSigned && `${call.equation} and ${unknown.name} >= 0`;
  const formula = root ? { equation: root } : call;
  return { tool: "am_physics", arguments: { ...formula, given, find: unknown.name } };
}

function goalsOf(last: Step): Goal[] {
  const goals: Goal[] = [];
  const add = (name: string, call: Omit<Suggestion, "needs">, purpose: string) => {
    const plain = name.replace(/\W+/g, "_");
    const id = goals.some((one) => one.id === plain) ? `${plain}${goals.length}` : plain;
    goals.push({ ...goal(id, call.tool, call.arguments), purpose });
    return id;
  };
  const written = ({ text, fact: name = "", step }: Source): string => {
    if (step) return `{{${solved(step)}.${pathOf(step.unknown)}}}`;
    const lookUp = { tool: "am_units", arguments: { operation: "lookup", name } };
    return text ?? `{{${add(name, lookUp, `Look up the ${name}`)}.values.value}}`;
  };
  function solved(step: Step): string {
    const given = inputsOf(step).map(([slot, source]) => [slot.name, written(source)]);
    const purpose = `Find the ${step.unknown.meaning} from ${step.telling.title}`;
    return add(step.telling.name, callOf(step, Object.fromEntries(given)), purpose);
  }
  solved(last);
  return goals;
}

function restated(step: Step): string {
  const data = stepsOf(step)
    .flatMap(inputsOf)
    .flatMap(([{ meaning }, { text }]) => (text ? `${meaning} ${text}` : []));
  return `Find the ${step.unknown.meaning}${data.length > 0 ? `, given ${data.join(", ")}` : ""}`;
}

function planOf(step: Step, story: Story): Proposal {
  const unit = story.findLast((token) => token.unit && !token.isSpent)?.written;
  const path = step.unknown.unit && pathOf(step.unknown);
  const assumptions = stepsOf(step).flatMap(({ telling }) => telling.says("assumes"));
  return { ...plan(restated(step), goalsOf(step), path, unit), assumptions };
}

function suggestionOf({ step }: Reading): Suggestion {
  const [given, derived] = [true, false].map((isTold) =>
    inputsOf(step).filter(([, { text }]) => (text !== undefined) === isTold),
  );
  const figures = (given ?? []).map(([slot, { text }]) => [slot.name, text]);
  const needs = [...step.missing, ...(derived ?? []).map(([slot]) => slot.name)];
  const call = callOf(step, Object.fromEntries(figures));
  return { ...call, needs: needs.map((need) => `given.${need.replaceAll("|", " or ")}`) };
}

function declineOf(readings: readonly Reading[]): Decline | undefined {
  const distance = ({ step, unused }: Reading) =>
    unused.length + 1.5 * step.missing.length - sourcesOf(step).length / 4;
  const near = readings
    .filter(({ step }) => step.inputs.length > 0 || step.telling.says("cue").length > 0)
    .sort((a, b) => distance(a) - distance(b));
  const [best] = near;
  if (!best) return undefined;

  const { step, unused } = best;
  const meaningOf = (name: string) =>
    step.telling.slots.find((slot) => slot.name === name)?.meaning;
  const missing = step.missing.map((need) => `the ${need.split("|").map(meaningOf).join(" or ")}`);
  const proposal = missing.length > 0 ? lacking(...missing) : plan(restated(step), []);
  const suggestions = uniqueBy(near, (reading) => reading.step.telling.name)
    .filter((reading) => distance(reading) <= distance(best) + 1)
    .slice(0, MOST_SUGGESTED)
    .map(suggestionOf);
  return { ...(accounted(proposal, unused) as Decline), suggestions };
}

function solve(story: Story): Proposal | undefined {
  if (story.filter(({ measure }) => measure).length > MOST_FIGURES) return undefined;
  const readings = new Reader(story).readings();
  if (!readings) return unclear("There are too many ways to combine these quantities.");

  // A shorter chain that accounts for as much says the same thing more directly.
  const whole = readings.filter(({ step, unused }) => unused.length + step.missing.length === 0);
  const length = (step: Step) => stepsOf(step).length + sourcesOf(step).length / 100;
  const shortest = Math.min(...whole.map(({ step }) => length(step)));
  const steps = whole.map(({ step }) => step).filter((step) => length(step) === shortest);
  const [best, other] = uniqueBy(steps, (step) => JSON.stringify(goalsOf(step)));
  if (!best) return declineOf(readings);
  if (!other) return planOf(best, story);

  const ways = [best, other].map((step) => `"${restated(step)}" (${step.telling.title})`);
  const reason = `The problem can be read in two ways: ${ways.join(" or ")}. Say which is meant.`;
  const suggestions = [best, other].map((step) => suggestionOf({ step, unused: [] }));
  return { ...unclear(reason), suggestions };
}

export async function byQuantities({ problem }: Situation): Promise<Proposal | undefined> {
  return solve(readStory([problem]));
}

function earlierTurns({ problem, memory }: Situation): string[] {
  return matchesOf("AFRESH", { story: readStory([problem]) }).length > 0 ? [] : saidIn(memory);
}

export async function byEarlierQuantities(situation: Situation): Promise<Proposal | undefined> {
  const said = earlierTurns(situation);
  const proposal = said.length > 0 ? solve(readStory([...said, situation.problem])) : undefined;
  const notes = withTurn(said, situation.problem);
  return proposal?.kind === "plan" ? { ...proposal, notes } : proposal;
}

/** A turn that only gives figures. Later turns read it again, and must account for all its words. */
export async function bySettingUp(situation: Situation): Promise<Proposal | undefined> {
  const { problem } = situation;
  const story = readStory([problem]);
  const isPlain = story.every(({ stem }) => /^[\p{L}#.,=]/u.test(stem));
  const hasData = story.some(
    ({ measure }, k) =>
      measure && (measure.unitText || /^(=|of|is)$/.test(story[k - 1]?.stem ?? "")),
  );
  if (ASKS.test(problem) || !isPlain || !hasData) return undefined;
  if (matchesOf("SETUP", { story }).length === 0) return undefined;
  const notes = withTurn(earlierTurns(situation), problem);
  return { kind: "set-up", restatement: problem.replace(/\.$/, ""), notes };
}
