// Finds the law, or the short chain of laws, that gives what is asked from exactly what is given.
import { at } from "../../../base/lists.ts";
import type { Decline, Goal, Proposal } from "../../proposal.ts";
import { accounted, goal, lacking, nearest, plan, unclear } from "../outcome.ts";
import { isEveryday } from "../reading/lexicon.ts";
import type { Given, Story, Word } from "../reading/story.ts";
import { stem } from "../reading/words.ts";
import { phrasesBeyond } from "./beyond.ts";
import { bystanders } from "./cast.ts";
import {
  derivations,
  givensOf,
  isCued,
  type Source,
  type Step,
  sourcesOf,
  stepsOf,
} from "./derivations.ts";
import { withImplied } from "./implied.ts";
import { isPlausible } from "./plausible.ts";
import { NOUNS, QUANTITY_WORDS, RELATIONS, type Relation } from "./relations.ts";
import { DIFFERENCE, hasSymbol, isChange, isImpliedBy, type Slot, sameKind } from "./slots.ts";
import { strangeWords } from "./strange.ts";
import { type Subject, subjectsIn } from "./subjects.ts";

const EFFORT = 20_000;

/** "The pressure increase", and "by how much does it rise". */
function asksForChange({ question, text }: Story): boolean {
  return (
    question?.stems.some((word) => DIFFERENCE.has(word) && word !== "drop") ||
    /\bby (how|what)\b|\bhow much (does|will|did|has)\b[^.?\d]* (increase|decrease|change|rise|fall|drop|expand|reduce)/i.test(
      text,
    )
  );
}

/** How well the question names the slot; nothing if it names something else. */
function askedFor(story: Story, relation: Relation, slot: Slot): number | undefined {
  const { question, wanted } = story;
  if (!question) return undefined;
  if (wanted && !sameKind(wanted.unit, slot.unit)) return undefined;
  if (wanted?.unit.cycles && slot.unit.angle !== 0) return undefined;
  if (relation.law.variables[slot.name]?.usual?.source.startsWith("CODATA")) return undefined;

  const { stems, written, isLoose, isPast } = question;
  if (asksForChange(story) && !isChange(slot)) return undefined;

  const lateness = slot.state === 2 && !isPast ? 0.25 : 0;
  if (written.length === 1 && !isLoose && hasSymbol(slot, at(written, 0))) return 2;
  if (isLoose) return stems.some((word) => slot.nouns.has(word)) ? 1 + lateness : undefined;

  const telling = stems.filter(
    (word) =>
      QUANTITY_WORDS.has(word) && !(isEveryday(word) && !/^(total|constant|work)$/.test(word)),
  );
  const isNamed = stems.some((word) => [...slot.nouns].some((noun) => isImpliedBy(noun, word)));
  const isOfScene = (word: string) => relation.scene.has(word) && !NOUNS.has(word);
  if (!isNamed) return wanted && telling.every(isOfScene) ? lateness : undefined;

  const isRivals = (word: string) =>
    relation.slots.some((other) => sameKind(other.unit, slot.unit) && other.stems.has(word));
  const isForeign = (word: string) =>
    !slot.stems.has(word) &&
    (isRivals(word) ||
      (!relation.scene.has(word) && !/'s$/.test(written.find((one) => stem(one) === word) ?? "")));
  const foreign = telling.filter(isForeign);
  if (
    foreign.some(
      (word) =>
        isRivals(word) ||
        !/^(natural|damp|undamp)$/.test(word) ||
        !/^(frequency|period)$/.test(slot.meaning),
    )
  )
    return undefined;
  return stems.filter((word) => slot.stems.has(word)).length + lateness;
}

function unusedBy(step: Step, story: Story, subjects: readonly Subject[]): string[] {
  const steps = stepsOf(step);
  const used = givensOf(step);
  const consulted = sourcesOf(step).flatMap((source) =>
    source.kind === "fact" ? [source.subject] : [],
  );

  // The name of an optional slot is not understood unless the slot was filled.
  const slots = steps.flatMap(({ relation, unknown, inputs }) => [
    unknown,
    ...inputs.map(([slot]) => slot),
    ...relation.slots.filter(
      ({ name }) => relation.law.variables[name]?.usual?.source !== "none was given",
    ),
  ]);
  const isMere = ({ kind, name }: Subject) => {
    const isOfGas = steps.some(({ relation }) => relation.scene.has("gas"));
    if (isOfGas && kind !== "gas" && kind !== "body" && kind !== "particle") return false;
    // A mixture is no one substance.
    if (kind === "gas" && subjects.filter((other) => other.kind === kind).length > 1) return false;
    const isMedium =
      kind !== "gas" &&
      kind !== "body" &&
      new RegExp(`\\b(in|through|under) (the )?${name}`).test(story.text);
    const isOfMedium =
      steps.every(({ relation }) => !relation.law.variables.c?.usual) &&
      steps.some(({ relation }) => /fluid|wave|optic/.test(relation.law.field));
    if (isMedium && !isOfMedium) return false;
    if (kind !== "body")
      return !consulted.some(
        (other) => other.kind === kind || (kind !== "particle" && other.kind !== "body"),
      );
    const isOverridden = steps.some(({ inputs }) =>
      inputs.some(([slot, { kind }]) => /^[gM]$/.test(slot.name) && kind === "given"),
    );
    return isOverridden || (name === "Earth" && consulted.every((other) => other.kind !== "body"));
  };
  const named = subjects
    .filter((subject) => consulted.includes(subject) || isMere(subject))
    .flatMap(({ stems }) => stems);
  const isInScene = (word: string) => steps.some(({ relation }) => relation.scene.has(word));
  const isBody = (word: string) =>
    subjects.some(({ kind, stems }) => kind === "body" && stems.includes(word));

  const { question } = story;
  const isUnderstood = ({ stem, written, position }: Word) =>
    (question?.isLoose && question.positions.includes(position)) ||
    named.includes(stem) ||
    (!isBody(stem) &&
      (isInScene(stem) || slots.some((slot) => slot.stems.has(stem) || hasSymbol(slot, written))));
  const isRest = (given: Given) =>
    given.text === "0 m/s" && given.lead === "from" && isInScene(stem("fall"));
  const givens = story.givens.filter(
    (given) => !given.isInherited && !used.includes(given) && !isRest(given),
  );
  return [...givens.map(({ text }) => text), ...strangeWords(story, isUnderstood)];
}

function goalsOf(last: Step): Goal[] {
  const goals: Goal[] = [];
  const add = (name: string, tool: string, args: Record<string, unknown>, purpose: string) => {
    const id = `${name.replace(/\W+/g, "_")}${goals.some((one) => one.id === name.replace(/\W+/g, "_")) ? goals.length : ""}`;
    goals.push({ ...goal(id, tool, args), purpose });
    return id;
  };

  const written = (source: Source): string => {
    if (source.kind === "given") return source.given.text;
    if (source.kind === "derived")
      return `{{${solved(source.step)}.values.${source.step.unknown.name}}}`;
    const name = source.kind === "fact" ? source.name : "";
    return `{{${add(name, "am_units", { operation: "lookup", name }, `Look up the ${name}`)}.values.value}}`;
  };

  function solved({ relation: { law }, unknown, inputs }: Step): string {
    const given = Object.fromEntries(inputs.map(([slot, source]) => [slot.name, written(source)]));
    const isBridge = law.field === "bridge";
    for (const [name, { usual }] of isBridge ? Object.entries(law.variables) : [])
      if (usual && name !== unknown.name) given[name] ??= `${usual.value} ${usual.unit}`;

    const formula = isBridge
      ? { equation: positiveIn(law.equation, unknown, law.variables[unknown.name]?.range.low) }
      : { law: law.name };
    return add(
      law.name,
      "am_physics",
      { ...formula, given, find: unknown.name },
      `Find the ${unknown.meaning} from ${law.equation}`,
    );
  }

  solved(last);
  return goals;
}

function positiveIn(equation: string, { name }: Slot, low: number | undefined): string {
  return low === 0 ? `${equation} and ${name} >= 0` : equation;
}

function planOf(step: Step, story: Story): Proposal {
  const steps = stepsOf(step);
  const data = steps.flatMap(({ inputs }) =>
    inputs.flatMap(([slot, source]) =>
      source.kind === "given" ? [`${slot.meaning} ${source.given.text}`] : [],
    ),
  );
  const restatement = `Find the ${step.unknown.meaning}${data.length > 0 ? `, given ${data.join(", ")}` : ""}`;
  const bridges = steps
    .map(({ relation }) => relation.law)
    .filter(({ field }) => field === "bridge");
  return {
    ...plan(restatement, goalsOf(step), `values.${step.unknown.name}`, story.wanted?.text),
    assumptions: bridges.map(({ equation, validity }) => `${equation}: ${validity}`),
  };
}

/** More words that agree, then fewer laws and look-ups, and newer givens. */
function meritOf(step: Step, asked: number, story: Story): number {
  const worth = (source: Source) => {
    if (source.kind === "given")
      return source.given.isInherited
        ? 4 + source.score / 100 + source.given.position / 1e6
        : source.score;
    return source.kind === "fact" ? -0.01 : -10;
  };
  const cues = story.words.filter((word) => step.relation.cues.has(word.stem)).length;
  return (
    asked +
    Math.min(cues, 2) / 16 +
    sourcesOf(step).reduce((total, source) => total + worth(source), 0)
  );
}

export function byLaws(told: Story): Proposal | undefined {
  const story = withImplied(told);
  if ("reason" in story) return story;

  const subjects = subjectsIn(story);
  const search = { story, subjects, effort: EFFORT };
  const complete: { step: Step; merit: number }[] = [];
  const declines: Decline[] = [];

  for (const relation of RELATIONS.filter((one) => isCued(one, story))) {
    for (const unknown of relation.slots) {
      const asked = askedFor(story, relation, unknown);
      if (asked === undefined) continue;

      for (const step of derivations(search, relation, unknown, story.givens)) {
        if (!isPlausible(step, story)) continue;
        const missing = step.inputs
          .filter(([, { kind }]) => kind === "missing")
          .map(([slot]) => `the ${slot.meaning}`);
        const unused = unusedBy(step, story, subjects);
        if (missing.length + unused.length === 0)
          complete.push({ step, merit: meritOf(step, asked, story) });
        else if (givensOf(step).length > 0 || relation.cues.size > 0)
          declines.push(
            accounted(
              missing.length > 0 ? lacking(...missing) : planOf(step, story),
              unused,
            ) as Decline,
          );
      }
    }
  }
  if (search.effort <= 0) return unclear("There are too many ways to combine these quantities.");

  const [best, next] = complete.sort((a, b) => b.merit - a.merit);
  if (!best) return nearest(declines);
  if (story.question?.isSeveral) return unclear("Ask for one quantity at a time.");

  // These refuse the best reading, and do not promote a worse one.
  const doubts = [...bystanders(best.step, story), ...phrasesBeyond(best.step, story)];
  if (!next || best.merit - next.merit > 1e-9) return accounted(planOf(best.step, story), doubts);

  const readings = [best, next].map(
    ({ step }) => `"${planOf(step, story).restatement}" (${step.relation.law.equation})`,
  );
  return unclear(
    `The problem can be read in two ways: ${readings.join(" or ")}. Say which quantity is which.`,
  );
}
