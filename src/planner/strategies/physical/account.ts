// Holds one reading against the story. It stands only if nothing is left over: every word has a
// use, every figure is its variable's owner's, and every clause says something that the law takes.
import { at } from "../../../base/lists.ts";
import { RIVALS } from "../../../science/physics/laws/cues/index.ts";
import { readUnit } from "../../../science/units/read.ts";
import { sameKind } from "../reading/measures.ts";
import { coveredBy, listed, type Match, matchesOf } from "../reading/phrases.ts";
import type { Story, Token } from "../reading/story.ts";
import { FUNCTION_WORDS } from "../reading/words.ts";
import { isPlural, isSecond, Shape } from "./grammar.ts";
import { type Step, sourcesOf, stepsOf } from "./steps.ts";
import { NOUNS, type Slot, type Telling } from "./tellings.ts";

/** The tokens that name the thing in each role. */
type Cast = ReadonlyMap<string, readonly number[]>;

const bare = (role: string) => role.replace("+", "");

export class Account {
  readonly #story: Story;
  readonly #shape: Shape;
  readonly #matches = new Map<string, Match[]>();
  readonly #names = new Map<Slot, number[]>();

  constructor(story: Story) {
    this.#story = story;
    this.#shape = new Shape(story, NOUNS, RIVALS);
  }

  found(phrases: string): Match[] {
    const matches = this.#matches.get(phrases) ?? matchesOf(phrases, { story: this.#story });
    this.#matches.set(phrases, matches);
    return matches;
  }

  #placesOf(phrases: string): number[] {
    return this.found(phrases).flatMap((match) => match.covered);
  }

  /** The words that the reading leaves over. `asking` are the tokens that ask for its unknown. */
  unused(step: Step, asking: readonly number[]): string[] {
    const story = this.#story;
    const [steps, sources] = [stepsOf(step), sourcesOf(step)];
    const said = (keyword: string) => steps.flatMap(({ telling }) => telling.says(keyword));
    const isUsual = steps.every(({ inputs }) => inputs.every(([slot]) => slot.name !== "g"));
    const phrases = ["COMMON", ...said("cue"), ...said("about")];
    if (isUsual) phrases.push("ONEARTH");
    if (step.unknown.isSize) phrases.push("MAGNITUDE");

    // A thing that has a figure, or that one is looked up for, must fill a role: it is no scenery.
    const described = this.#placesOf("DESCRIBED");
    const cued = said("cue").flatMap(
      (cue) => this.found(cue).find(({ covered }) => covered.length > 0)?.covered ?? [],
    );
    const scenery = phrases
      .flatMap((phrase) => this.#placesOf(phrase))
      .filter((k) => !described.includes(k) && !isSecond(story, k))
      .filter((k) => cued.includes(k) || this.#mayStand(k, asking));
    const told = sources.flatMap(({ fact, covered }) => (fact ? [] : covered));
    const covered = new Set([...asking, ...told, ...scenery]);
    for (const k of this.#shape.rivals) covered.delete(k);

    const roles = [...new Set(said("things").flatMap(listed))];
    const cast = new Map<string, number[]>();
    for (const role of roles) {
      const isFree = (k: number) => cued.includes(k) && !asking.includes(k) && !told.includes(k);
      const taken = new Set([...covered].filter((k) => !isFree(k)));
      cast.set(role, this.#casting(role, taken));
      for (const k of cast.get(role) ?? []) covered.add(k);
    }
    const castable = roles.flatMap((role) => this.#placesOf(bare(role)));
    for (const k of sources.flatMap(({ fact, covered }) => (fact ? covered : [])))
      if (!castable.includes(k) && !this.#shape.rivals.includes(k)) covered.add(k);
    for (const k of this.#pluralNames(steps)) covered.delete(k);

    // The laws of motion are about the body that is pushed, and not one that pushes.
    const bodies = [...cast].flatMap(([role, places]) => (/BODY|THING/.test(role) ? places : []));
    for (const { start, end } of this.found("ACTING")) {
      const isActive = /(s|ing)$/.test(at(story, end - 1).written);
      if (isActive && bodies.includes(start)) covered.delete(start);
    }

    const starts = sources.flatMap((source) => source.starts ?? []);
    const left = story.flatMap((_, k) =>
      covered.has(k) || this.#shape.isIdle(k, starts) ? [] : k,
    );
    const places = left.length > 0 ? left : this.#strangers(step, asking, phrases, cast);
    return places.map((k) => at(story, k).written);
  }

  /**
   * Scenery describes what has figures. A later clause with none would tell of a further event,
   * and a question with none would ask about one, so those have small vocabularies of their own.
   */
  #mayStand(k: number, asking: readonly number[]): boolean {
    const story = this.#story;
    const clause = this.#shape.clauses.find(({ places }) => places.includes(k));
    const before = story.slice(0, k);
    if (!clause || clause.hasFigure || !before.some(({ measure }) => measure)) return true;
    if (this.#placesOf("ASIDE").includes(k)) return true;
    if (!clause.places.some((place) => asking.includes(place))) return false;

    const link = before.findLastIndex(({ stem }) => FUNCTION_WORDS.has(stem));
    const opening = at(story, link + 1);
    const isOwner = story[link]?.stem === "of" && (opening.article || opening.stem === "one");
    const { stem: word, article } = at(story, k);
    const isVerb = !article && /^(to|is|be|it|was)$/.test(story[k - 1]?.stem ?? "");
    const isEcho = !isVerb && before.some(({ stem }) => stem === word);
    const isOutcome = this.#placesOf("OUTCOME").includes(k);
    return Boolean(isOwner) || k < Math.max(...asking) || isEcho || isOutcome;
  }

  /** One thing fills a role, so no figure can be another's: "a 70 kg man throws a ball" has two. */
  #casting(role: string, covered: ReadonlySet<number>): number[] {
    const story = this.#story;
    const named = this.found(`SORT* ${bare(role)}`);
    const mentions = named.filter(
      ({ start, end }) =>
        !named.some(
          (other) =>
            other.start <= start && other.end >= end && other.end - other.start > end - start,
        ) &&
        (!covered.has(end - 1) || story[start - 1]?.measure) &&
        !isPlural(at(story, end - 1)),
    );
    if (role.endsWith("+")) {
      const nounOf = ({ end }: Match) => at(story, end - 1).stem;
      const isNew = (one: Match, n: number) =>
        story.slice(Math.max(one.start - 2, 0), one.end).some(({ isIntroduced }) => isIntroduced) ||
        !mentions.slice(0, n).some((other) => nounOf(other) === nounOf(one));
      return mentions.filter(isNew).length > 2 ? [] : named.flatMap((one) => one.covered);
    }

    const [first] = mentions;
    // "The large ball" is not the small one, so a later mention only repeats words of the first.
    const known = story.slice(first?.start, first?.end).map(({ stem }) => stem);
    const isRepeated = ({ stem, isIntroduced }: Token) => known.includes(stem) && !isIntroduced;
    const isSame = ({ start, end }: Match) =>
      end === first?.end ||
      (story.slice(start, end).every(isRepeated) && !story[start - 1]?.measure);
    return mentions.filter(isSame).flatMap((match) => match.covered);
  }

  /** "Forces of 20 N" are not one force of 20 N. */
  #pluralNames(steps: readonly Step[]): number[] {
    const story = this.#story;
    return steps
      .flatMap(({ inputs }) => inputs)
      .flatMap(([{ own, unit }, { claim }]) => {
        const alike = story.filter(
          ({ measure }) => measure && unit && sameKind(measure.unit, unit),
        );
        const isSole = claim !== undefined && alike.length === 1 && alike[0]?.measure?.unitText;
        return isSole ? coveredBy("NOUN ~of ~_", { story, own }) : [];
      })
      .filter((k) => isPlural(at(story, k)));
  }

  #namesOf(slot: Slot): number[] {
    const scope = { story: this.#story, own: slot.own };
    const names = this.#names.get(slot) ?? coveredBy("NOUN, SYMBOL ~=", scope);
    this.#names.set(slot, names);
    return names;
  }

  /** A variable is its declared owners'. Failing those, it is the first role's, or the cue's. */
  #mayOwn(thing: number, telling: Telling, slot: Slot, cast: Cast): boolean | undefined {
    const [role] = telling.says("things").flatMap(listed);
    if (slot.owners) return this.#placesOf(slot.owners).includes(thing);
    if (role) {
      const stems = cast.get(role)?.map((k) => at(this.#story, k).stem) ?? [];
      const isRival = stems.length > 0 && !stems.includes(at(this.#story, thing).stem);
      return !isRival && this.#placesOf(bare(role)).includes(thing);
    }
    return this.#isCue(thing, telling) || undefined;
  }

  #isCue(k: number, { says }: Telling): boolean {
    const isWithin = ({ start, end }: Match) => start <= k && k < end;
    return says("cue").some((cue) => this.found(cue).some(isWithin));
  }

  /** The things that have a figure, or that are asked about, where the law means another's. */
  #strangers(
    last: Step,
    asking: readonly number[],
    phrases: readonly string[],
    cast: Cast,
  ): number[] {
    const steps = stepsOf(last);
    const slots = steps.flatMap(({ telling }) => telling.slots);
    const names = new Set(slots.flatMap((slot) => this.#namesOf(slot)));
    for (const k of this.#placesOf("DIMENSION")) names.add(k);

    // A step that has no things of its own is about those of the steps that it serves.
    const mayOwn = (thing: number, step: Step, slot: Slot): boolean => {
      const own = this.#mayOwn(thing, step.telling, slot, cast);
      const [served] = steps.flatMap((outer) =>
        outer.inputs.flatMap(([one, source]) => (source.step === step ? { outer, one } : [])),
      );
      return own ?? (served !== undefined && mayOwn(thing, served.outer, served.one));
    };
    const agents = this.#placesOf("AGENT, STUFF, WORLD, PARTICLE");
    const actors = [...agents, ...[...cast.values()].flat()];
    const owners = steps.flatMap((step) =>
      step.inputs.flatMap(([slot, { claim, covered }]) => {
        if (claim === undefined || !this.#story[claim]?.measure) return [];
        const owner = this.#shape.ownerOf(claim, names);
        if (owner === undefined) {
          const subject = this.#shape.subjectOf(claim, names);
          // A speed is that of what moves, and another thing in the story cannot stand in for it.
          const isSpeed = this.#placesOf("~MOVES at FIGURE").includes(claim);
          const isKnown = (k: number) =>
            covered.includes(k) || (isSpeed ? agents : actors).includes(k);
          return subject === undefined || isKnown(subject) || mayOwn(subject, step, slot)
            ? []
            : subject;
        }
        if (covered.includes(owner)) return [];

        // "A 5 m beam" gives its size, and not how far it is moved.
        const isBare = !covered.some((k) => names.has(k));
        const isSize = isBare && (owner > claim || this.#placesOf("EXTENT").includes(claim + 1));
        return (isSize && slot.isPath) || !mayOwn(owner, step, slot) ? owner : [];
      }),
    );

    const bound = [...sourcesOf(last), ...phrases.flatMap((phrase) => this.found(phrase))];
    const isBound = (...places: number[]) =>
      bound.some(({ covered }) => places.every((k) => covered.includes(k)));
    const isScenery = (k: number) => asking.includes(k) || isBound(k - 1, k);
    const newcomers = last.telling.call.operation ? [] : this.#shape.newcomers(asking, names);
    owners.push(...newcomers.filter((k) => !isScenery(k)), ...this.#shape.strays(names));

    // "How long is the stone?" asks for its size, and not for a time or for how far it goes.
    const things = this.#shape.mentions(names);
    const isThing = (k: number) => things.includes(k) || this.#story[k]?.stem === "it";
    const { unit, isPath } = last.unknown;
    if (isPath || !unit || !sameKind(unit, readUnit("m")))
      owners.push(...this.#placesOf("SIZED").filter(isThing));

    const isPassing = last.telling.says("passing").includes(last.unknown.name);
    if (isPassing) owners.push(...this.#placesOf("HOLDING"));

    const doer = this.#shape.doerOf(asking, names);
    const isOthers = (k: number) => this.#mayOwn(k, last.telling, last.unknown, cast) === false;
    if (doer !== undefined && !agents.includes(doer) && isOthers(doer)) owners.push(doer);

    const asked = this.#shape.askedOf(asking, names, isBound);
    if (!asked) return owners;

    // A chain's result may be that of what any of its laws is about, as a pendulum's frequency is.
    const { thing, link = "" } = asked;
    const askable = last.unknown.owners ? [last] : steps;
    const isListed = things.includes(thing);
    const isCue = !last.unknown.owners && steps.some(({ telling }) => this.#isCue(thing, telling));
    const isOwn =
      (!isListed && (isCue || last.telling.call.operation)) ||
      askable.some((step) => mayOwn(thing, step, step.unknown)) ||
      (this.#placesOf("WORLD").includes(thing) && isBound(thing));
    const isHeld = isPassing && asking.some((k) => k < thing && this.#story[k + 1]?.stem === "of");
    return isOwn && !isHeld && !/^(to|at|with)$/.test(link) ? owners : [...owners, thing];
  }
}
