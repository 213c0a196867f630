// Problems about quantities, alone or with earlier turns. The story is parsed as each scene that
// it could be, and is answered if some reading leads to what it asks, and all such readings agree.
import { at, uniqueBy } from "../../../base/lists.ts";
import type { Reply } from "../../../replies/reply.ts";
import type { Goal, Plan, Proposal, Situation } from "../../proposal.ts";
import { fillIn } from "../../references.ts";
import { isSure, isValue, partAt } from "../../replies.ts";
import { saidIn, withTurn } from "../notes.ts";
import { ambiguous, goal, plan, unclear } from "../outcome.ts";
import { sameKind, sizeOfText } from "../reading/measures.ts";
import { readStory, type Story } from "../reading/story.ts";
import { ASKS } from "../reading/words.ts";
import { derive, goalsOf, isStep, pathOf, type Source, saysTooMuch, usualOf } from "./chains.ts";
import { isDoubtful } from "./doubts.ts";
import { strangersIn, unanswerable, unread } from "./nearest.ts";
import { isSaid, parse } from "./parse.ts";
import type { Question, Reading } from "./reading.ts";
import { SCENES, type Scene } from "./scenes.ts";

const MOST_FIGURES = 12;
/** Readings that differ by less than this share give the same answer. */
const AGREEMENT = 1e-9;

function isCued(story: Story, scene: Scene, keyword = "cue"): boolean {
  return scene.says(keyword).every((cue) => isSaid(cue, story, scene));
}

function isAsking(reading: Reading): reading is Question {
  const { asked, wanted, attempt } = reading;
  const asides = Object.keys(reading.data).filter((x) => attempt.scene.variable(x)?.isAside);
  const isCuedFor = (x: string) => isCued(attempt.tokens, attempt.scene, `${x}:cue`);
  if (!asked || ![asked.variable, ...asides].every(isCuedFor)) return false;
  const { unit, isSize } = attempt.scene.variable(asked.variable);
  if (isSize && !isSaid("magnitude, size", attempt.tokens, attempt.scene)) return false;
  const shown = attempt.tokens[wanted ?? -1]?.unit;
  return !shown || (unit !== undefined && sameKind(shown, unit) && !(shown.angle && unit.cycles));
}

function restated({ attempt: { scene }, asked, data }: Question): string {
  const figures = Object.entries(data).flatMap(([symbol, { text, isFact, isImplied }]) =>
    isFact || scene.variable(symbol).isAside || (isImplied && !scene.variable(symbol).names)
      ? []
      : `${scene.variable(symbol).meaning} ${text}`,
  );
  const given = figures.length > 0 ? `, given ${figures.join(", ")}` : "";
  return `Find the ${scene.variable(asked.variable).meaning}${given}`;
}

function planOf(question: Question): Plan | undefined {
  const { attempt, asked, wanted, data } = question;
  const { scene, tokens } = attempt;
  const source = derive(scene, data, asked.variable);
  const shown = tokens[wanted ?? -1];
  if (!source || saysTooMuch(scene, data, asked.variable)) return undefined;
  if (isDoubtful(question, source)) return undefined;

  if (!isStep(source)) {
    const args = { operation: "convert", quantity: source.text, unit: shown?.written };
    const converted = [goal("conversion", "am_units", args)];
    const isAll = Object.keys(data).length === 1 || source.turn !== asked.turn;
    if (!isAll) return undefined;
    return shown && plan(restated(question), converted, "values.value", shown.written);
  }
  const goals = goalsOf(scene, source);
  let path = pathOf(source);
  if (shown?.unit?.cycles && scene.variable(asked.variable).unit?.angle) {
    const given = { omega: `{{${goals.at(-1)?.id}.${path}}}` };
    goals.push(goal("cycles", "am_physics", { law: "angular_frequency", given, find: "f" }));
    path = "values.f";
  }
  const assumptions = scene.says("assumes");
  return { ...plan(restated(question), goals, path, shown?.written), assumptions };
}

/** In SI. Only to compare sizes: the plan is run afresh, and every figure in an answer comes from that. */
async function resultOf(goals: readonly Goal[], path: string | undefined, { call }: Situation) {
  const replies = new Map<string, Reply>();
  let reply: Reply | undefined;
  for (const { id, tool, arguments: args } of goals) {
    const filled = fillIn(args, (earlier) => replies.get(earlier) as Reply);
    reply = await call(tool, filled);
    if (!isSure(reply)) return Number.NaN;
    replies.set(id, reply);
  }
  const part = reply && path && partAt(reply, path);
  return isValue(part) ? Number(part.value) : Number.NaN;
}

const zeroOf = (text: string) => sizeOfText(text.replace(/^\S+/, "0"));

/** A condition such as `T_c < T_h` binds wherever the figures settle it. */
async function holds(condition: string, question: Question, situation: Situation) {
  const [{ data, asked }, { scene }] = [question, question.attempt];
  const symbols = condition.match(/\b[a-z]\w*/gi) ?? [];
  const figures = { ...usualOf(scene), ...data };
  const sources = symbols.map((x) => derive(scene, data, x, asked.variable) ?? figures[x]);
  if (!sources.every((source): source is Source => source !== undefined)) return true;

  let text = condition;
  for (const [k, source] of sources.entries()) {
    const size =
      isStep(source) || source.isFact
        ? await resultOf(goalsOf(scene, source), pathOf(source), situation)
        : sizeOfText(source.text) -
          (scene.variable(at(symbols, k)).isChange ? zeroOf(source.text) : 0);
    if (Number.isNaN(size)) return false;
    text = text.replace(new RegExp(`\\b${symbols[k]}\\b`), `(${size})`);
  }
  const [left = 0, right = 0] = text.split(/ <=? /).map(sizeOfText);
  return condition.includes("<=") ? left <= right + AGREEMENT * Math.abs(right) : left < right;
}

async function isPossible(question: Question, situation: Situation): Promise<boolean> {
  for (const condition of [...question.attempt.scene.conditions, ...question.conditions])
    if (!(await holds(condition, question, situation))) return false;
  return true;
}

async function solve(story: Story, situation: Situation): Promise<Proposal | undefined> {
  if (story.filter(({ measure }) => measure).length > MOST_FIGURES) return undefined;
  const scenes = SCENES.filter((scene) => isCued(story, scene));
  const parses = scenes
    .filter((scene) => strangersIn(story, scene).length === 0)
    .map((scene) => parse(story, scene));
  if (parses.some(({ attempt }) => attempt.effort <= 0))
    return unclear("There are too many ways to read this.");

  const questions = parses.flatMap(({ readings }) => readings.filter(isAsking));
  const plans: Plan[] = [];
  const keyOf = ({ attempt, data, conditions, asked, wanted }: Question) =>
    JSON.stringify([SCENES.indexOf(attempt.scene), data, conditions, asked, wanted]);
  for (const question of uniqueBy(questions, keyOf)) {
    const planned = planOf(question);
    if (planned && (await isPossible(question, situation))) plans.push(planned);
  }

  const byLength = plans.sort((a, b) => a.goals.length - b.goals.length);
  const [best, ...others] = uniqueBy(byLength, ({ goals }) => JSON.stringify(goals));
  // A question that may be about a figure that was given is not taken for one about another.
  const isIdle = ({ asked, data, wanted }: Question) =>
    wanted === undefined &&
    data[asked.variable]?.turn === asked.turn &&
    !data[asked.variable]?.isFact;
  const furthest = Math.max(0, ...parses.map(({ attempt }) => attempt.furthest));
  if (!best || questions.some(isIdle))
    return unanswerable(questions) ?? unread(story, scenes, furthest);

  const sizeIn = ({ goals, wanted }: Plan) => resultOf(goals, wanted?.path, situation);
  for (const other of others) {
    const ratio = (await sizeIn(other)) / (await sizeIn(best));
    if (!(Math.abs(ratio - 1) <= AGREEMENT)) return ambiguous(best, other);
  }
  return best;
}

export function byQuantities(situation: Situation): Promise<Proposal | undefined> {
  return solve(readStory([situation.problem]), situation);
}

const AFRESH = /^(?:(?:now|next|ok),? )*(?:set up|consider|imagine|create|(?:I|we) have)\b/i;

const earlierTurns = ({ problem, memory }: Situation) =>
  AFRESH.test(problem) ? [] : saidIn(memory);

export async function byEarlierQuantities(situation: Situation): Promise<Proposal | undefined> {
  const said = earlierTurns(situation);
  if (said.length === 0) return undefined;
  const proposal = await solve(readStory([...said, situation.problem]), situation);
  const notes = withTurn(said, situation.problem);
  return proposal?.kind === "plan" ? { ...proposal, notes } : proposal;
}

/** A turn that only gives figures, of some scene. Later turns read it again with their own. */
export async function bySettingUp(situation: Situation): Promise<Proposal | undefined> {
  const { problem } = situation;
  const turns = withTurn(earlierTurns(situation), problem);
  const isOfScene = (story: Story) =>
    SCENES.filter((scene) => strangersIn(story, scene).length === 0).some((scene) =>
      parse(story, scene).readings.some(({ data }) => Object.keys(data).length > 0),
    );
  if (ASKS.test(problem) || !/\d/.test(problem)) return undefined;
  if (!isOfScene(readStory([problem])) && !isOfScene(readStory(turns))) return undefined;
  return { kind: "set-up", restatement: problem.replace(/\.$/, ""), notes: turns };
}
