// Every way to read a story as a law, or a chain of laws, with what each way leaves unaccounted for.
import { InputError } from "../../../base/errors.ts";
import { findFact } from "../../../science/knowledge/lookup.ts";
import { readQuantity, readUnit } from "../../../science/units/read.ts";
import { sameKind } from "../reading/measures.ts";
import { coveredBy, listed, type Match, matchesOf } from "../reading/phrases.ts";
import type { Story } from "../reading/story.ts";
import { Account } from "./account.ts";
import { type Source, type Step, sourcesOf } from "./steps.ts";
import { type Slot, TELLINGS, type Telling } from "./tellings.ts";

export interface Reading {
  readonly step: Step;
  readonly unused: readonly string[];
}

const LONGEST_CHAIN = 3;
const EFFORT = 20_000;

/** Only to compare kinds and sizes: every figure in an answer comes from a tool. */
function quantityIn(text: string) {
  try {
    return readQuantity(text).components[0];
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A condition such as `T_c < T_h` binds once the story gives all its figures. */
function holds(condition: string, inputs: Step["inputs"]): boolean {
  const sizeOf = (name: string) =>
    quantityIn(inputs.find(([slot]) => slot.name === name)?.[1].text ?? "?")?.value;
  const [left, right] = condition
    .split(/ <=? /)
    .map((side) => side.replace(/\b[a-z]\w*/gi, (name) => `(${sizeOf(name) ?? "?"})`))
    .map((side) => quantityIn(side)?.value);
  if (left === undefined || right === undefined) return true;
  return condition.includes("<=") ? left <= right + 1e-9 : left < right;
}

export class Reader {
  readonly #story: Story;
  readonly #sources = new Map<Slot, Source[]>();
  readonly #account: Account;
  #effort = EFFORT;

  constructor(story: Story) {
    this.#story = story;
    this.#account = new Account(story);
  }

  /** Nothing, if there are too many to try. */
  readings(): Reading[] | undefined {
    const readings: Reading[] = [];
    for (const telling of TELLINGS.filter((one) => this.#isCued(one))) {
      for (const unknown of telling.slots) {
        const asking = this.#asking(unknown);
        for (const step of asking.length > 0 ? this.#steps(telling, unknown, [], []) : [])
          readings.push({ step, unused: this.#account.unused(step, asking) });
      }
    }
    return this.#effort > 0 ? readings : undefined;
  }

  #isCued({ says }: Telling): boolean {
    return says("cue").every((cue) => this.#account.found(cue).length > 0);
  }

  /** The tokens that ask for the slot. */
  #asking({ askedBy, own, unit }: Slot): number[] {
    const story = this.#story;
    const wanted = story.findLast((token) => token.unit && !token.isSpent)?.unit;
    const isRate = unit?.dimension.some((exponent) => exponent !== 0) && wanted?.cycles;
    if (!askedBy || (wanted && !(unit && sameKind(wanted, unit))) || (isRate && unit?.angle))
      return [];
    return matchesOf(askedBy, { story, own })
      .filter(({ covered }) => !covered.some((k) => story[k]?.isSpent))
      .flatMap(({ covered }) => covered);
  }

  #sourceOf(slot: Slot, match: Match, template = "#"): Source | undefined {
    const { value, property, covered } = match;
    const token = value === undefined ? undefined : this.#story[value];
    const name = token?.name ?? token?.written.toLowerCase();
    if (!slot.unit) {
      const text = token ? (property === "last" && token.last) || name : template;
      return text ? { text, covered, claim: property === "last" ? undefined : value } : undefined;
    }
    if (property) {
      const fact = property
        .replaceAll("_", " ")
        .replace(/^(?!=)/, `${name} `)
        .replace(/^=/, "");
      const unit = findFact(fact)?.unit;
      const fits = unit !== undefined && sameKind(readUnit(unit), slot.unit);
      return fits ? { fact, covered } : undefined;
    }

    const { text: figure = "", isVector = false, unit: written } = token?.measure ?? {};
    const isPlain = template === "#" || template === "each";
    const text = isPlain ? figure : template.replaceAll("#", `(${figure})`);
    const unit = isPlain ? written : quantityIn(text);
    if (!unit || !sameKind(unit, slot.unit) || isVector !== (slot.kind === "vector"))
      return undefined;
    if (figure.startsWith("-") && !slot.isSigned) return undefined;
    const claim = template === "each" ? undefined : value;
    return { text, covered, claim };
  }

  /** What the story itself offers for a slot. A later turn's figure replaces an earlier one. */
  #told(slot: Slot): Source[] {
    const scope = { story: this.#story, own: slot.own };
    const beside = slot.givenBy.filter((phrase) => phrase.startsWith("+"));
    const extra = beside.flatMap((phrase) => coveredBy(phrase.slice(1), scope));
    const found = slot.givenBy
      .filter((phrase) => !/^[<+]/.test(phrase))
      .map((phrase) => phrase.split(" => "))
      .flatMap(([phrase = "", template]) =>
        matchesOf(phrase, scope).flatMap((match) => this.#sourceOf(slot, match, template) ?? []),
      );

    const figures = matchesOf("#", scope);
    const keyOf = ({ text, fact, claim }: Source) => `${text} ${fact} ${slot.unit && claim}`;
    const turnOf = ({ covered }: Source) => this.#story[Math.max(...covered)]?.turn ?? 0;
    return [...new Map(found.map((source) => [keyOf(source), source])).values()].map((source) => {
      const isNew = this.#story[source.claim ?? -1]?.isIntroduced;
      const isMeant = (other: Source) =>
        keyOf(other) === keyOf(source) || (!isNew && turnOf(other) < turnOf(source));
      const meant = found.filter(isMeant);
      const starts = figures.flatMap(({ start, value }) => (value === source.claim ? start : []));
      const covered = [
        ...(source.claim === undefined ? [] : extra),
        ...meant.flatMap((one) => one.covered),
      ];
      return { ...source, covered, starts };
    });
  }

  *#options(slot: Slot, claimed: readonly number[], chain: readonly string[]): Generator<Source> {
    const told = this.#sources.get(slot) ?? this.#told(slot);
    this.#sources.set(slot, told);
    const free = told.filter(({ claim }) => claim === undefined || !claimed.includes(claim));
    yield* free;

    for (const link of chain.length < LONGEST_CHAIN ? slot.givenBy : []) {
      const [, name = "", output] = /^<(\w+)\.(.+)$/.exec(link) ?? [];
      if (!name || chain.includes(name)) continue;
      for (const telling of TELLINGS.filter((one) => one.name === name && this.#isCued(one))) {
        const unknown = telling.slots.find((one) => one.name === output);
        if (!unknown) continue;
        const covered = coveredBy("NAME", { story: this.#story, own: unknown.own });
        for (const step of this.#steps(telling, unknown, claimed, chain))
          if (step.missing.length === 0) yield { step, covered };
      }
    }
  }

  *#steps(
    telling: Telling,
    unknown: Slot,
    claimed: readonly number[],
    chain: readonly string[],
    slots = telling.slots.filter((slot) => slot !== unknown && !slot.name.startsWith("=")),
    inputs: Step["inputs"] = [],
  ): Generator<Step> {
    if (this.#effort-- <= 0) return;
    const [slot, ...rest] = slots;
    if (!slot) {
      const conditions = telling.says("only").flatMap(listed);
      if (conditions.every((condition) => holds(condition, inputs)))
        yield { telling, unknown, inputs, missing: missingFrom(telling, unknown, inputs) };
      return;
    }
    for (const source of this.#options(slot, claimed, [...chain, telling.name])) {
      const sources = source.step ? sourcesOf(source.step) : [source];
      const taken = [...claimed, ...sources.flatMap(({ claim }) => claim ?? [])];
      yield* this.#steps(telling, unknown, taken, chain, rest, [...inputs, [slot, source]]);
    }
    if (slot.isOptional || chain.length === 0)
      yield* this.#steps(telling, unknown, claimed, chain, rest, inputs);
  }
}

/** An operation `needs a|b c`: one of a and b, and c. A law needs all that has no usual value. */
function missingFrom({ slots, says }: Telling, unknown: Slot, inputs: Step["inputs"]): string[] {
  const has = (name: string) => name === unknown.name || inputs.some(([one]) => one.name === name);
  const needs = [
    ...says("needs").flatMap((line) => line.split(" ")),
    ...slots.filter(({ isOptional }) => !isOptional).map(({ name }) => name),
  ];
  return needs.filter((need) => need.split("|").filter(has).length !== 1);
}
