// The shape of a story, whatever its law: its clauses, the things that it mentions, and whose each
// figure is. A reading must agree with this shape, as well as account for the words.
import { at, range } from "../../../base/lists.ts";
import { coveredBy, matchesOf } from "../reading/phrases.ts";
import { isAsking, type Story, type Token } from "../reading/story.ts";
import { FUNCTION_WORDS, stem, vocabulary } from "../reading/words.ts";

const JOINTS = vocabulary("and then if when while so");
const FINITE = vocabulary("is are was were be have weigh");
const RELATIVE = vocabulary("that which");
const LINKS = vocabulary("of with whose that which must about equal and");
const EXTENTS = vocabulary("long high tall deep thick wide");
/** "With a speed of 5 m/s" tells how something is done, and not what the last thing has. */
const MANNERS = vocabulary("speed force acceleration");
const OWNING = vocabulary("of on in for across through to at with by");
const PLACING = vocabulary("from into through across between above below under over");
const PERSONAL = /^(he|she|him|his|her)$/i;
const PRONOUN = /^(it|its|he|she|him|his|her|they|them|their|my|our)$/i;

const isPause = (token?: Token) => !token || /^[.,=]$/.test(token.stem);

export function isPlural({ written }: Token): boolean {
  return /[^'i]s$/.test(written) && stem(written) === stem(written.slice(0, -1));
}

export interface Clause {
  readonly places: readonly number[];
  readonly isQuestion: boolean;
  readonly hasFigure: boolean;
}

function clausesOf(story: Story): Clause[] {
  const runs: number[][] = [[]];
  for (const [k, { stem }] of story.entries()) {
    if (/^[.,]$/.test(stem) || JOINTS.has(stem) || isAsking(story, k)) runs.push([]);
    runs.at(-1)?.push(k);
  }
  const hasFigure = (places: readonly number[] = []) => places.some((k) => story[k]?.measure);
  return runs.map((places, n) => {
    const isQuestion = places.some((k) => isAsking(story, k));
    // "Add damping, zeta = 0.6" says one thing, and so does "two resistors, 6 Ω and 3 Ω, are in series".
    const isComma = (run?: number[]) => story[run?.[0] ?? -1]?.stem === ",";
    const isDetailed = isComma(runs[n + 1]) && hasFigure(runs[n + 1]);
    const isResumed = isComma(places) && FINITE.has(story[places[1] ?? -1]?.stem ?? "");
    return {
      places,
      isQuestion,
      hasFigure: hasFigure(places) || (!isQuestion && (isDetailed || isResumed)),
    };
  });
}

export class Shape {
  readonly clauses: readonly Clause[];
  readonly #story: Story;
  readonly #nouns: ReadonlySet<number>;
  readonly #people: ReadonlySet<number>;
  readonly #sorts: ReadonlySet<number>;
  /** The second cliff, road or push, where a law can have but one of the kind. */
  readonly rivals: readonly number[];

  constructor(story: Story, nouns: string, rivals: readonly string[]) {
    const placesOf = (phrases: string) => coveredBy(phrases, { story });
    this.#story = story;
    this.clauses = clausesOf(story);
    this.#sorts = new Set(placesOf("SORT"));
    this.#people = new Set(placesOf("PERSON, ANIMAL"));
    const ends = matchesOf(nouns, { story }).map(({ end }) => end - 1);
    this.#nouns = new Set(ends.filter((k) => !isPlural(at(story, k))));
    this.rivals = rivals.flatMap((kind) => {
      const places = placesOf(kind).filter((k) => !this.#nouns.has(k + 1) || !this.#nouns.has(k));
      const isSeveral = (k: number) =>
        ends.includes(k) && isPlural(at(story, k)) && story[k - 1]?.measure;
      return places.filter((k) => story[k]?.stem !== story[places[0] ?? k]?.stem || isSeveral(k));
    });
  }

  /** Whether the token only holds the sentence together. `starts` are where the figures in use begin. */
  isIdle(k: number, starts: readonly number[]): boolean {
    const story = this.#story;
    const [token, next] = [at(story, k), story[k + 1]];
    if (token.isSpent || isPause(token)) return true;
    if (this.#goesBack(k)) return false;
    if (this.#namesMoment(k)) return false;
    if (PERSONAL.test(token.written)) return this.#personBefore(k) !== undefined;
    // They name who acts, or by how much.
    if (/^(by|i|me|we|us|you)$/.test(token.stem)) return false;
    // "To 5 m/s" says what the figure is, and "to a 12 V battery" does not.
    if (token.stem === "to")
      return !starts.includes(k + 1) || Boolean(next?.measure && next.isIntroduced);
    // "The work that the box does" is not the work that is done on it.
    if (token.stem === "do") return !isPause(next);
    return FUNCTION_WORDS.has(token.stem);
  }

  /** Events are told in order. "Has accelerated", or a past tense after a present one, tells an earlier one. */
  #goesBack(k: number): boolean {
    const story = this.#story;
    const [{ written }, next] = [at(story, k), story[k + 1]];
    const isPast = /[^e]ed$|ven$|^(been|fell|fallen|went|ran|drove|flew)$/.test(
      next?.written ?? "",
    );
    if (/^ha(s|ve|d|ving)$/i.test(written)) return isPast && !next?.article;
    const isVerb =
      /^(was|were)$/.test(written) || (/^(it|he|she|that|which)$/i.test(written) && isPast);
    if (!isVerb || this.#clauseOf(k).isQuestion) return false;
    const isPresent = (token: Token) => /^(is|are|has)$/.test(token.written) || isPlural(token);
    return story.slice(0, k).some(isPresent);
  }

  /** A question is about the law's own moment. "On release" or "when it is dropped" would pick another. */
  #namesMoment(k: number): boolean {
    const story = this.#story;
    const [{ stem: word }, next] = [at(story, k), story[k + 1]];
    const isAsked = range(k).some((place) => isAsking(story, place) && !story[place]?.isSpent);
    if (!isAsked || this.#clauseOf(k).hasFigure) return false;

    const isThing =
      this.#nouns.has(k + 1) || this.#sorts.has(k + 1) || PRONOUN.test(next?.written ?? "");
    if (/^(at|on)$/.test(word)) return !isThing && !next?.isIntroduced;
    return word === "when" || (word === "as" && isThing);
  }

  #clauseOf(k: number): Clause {
    return this.clauses.find(({ places }) => places.includes(k)) ?? at(this.clauses, 0);
  }

  #personBefore(k: number): number | undefined {
    return range(k).findLast((place) => this.#people.has(place));
  }

  /** The things that are spoken of, by their last nouns. `names` name variables, as in "a mass of". */
  mentions(names: ReadonlySet<number>): number[] {
    const story = this.#story;
    const isThing = (k: number) =>
      this.#nouns.has(k) && (!names.has(k) || story[k - 1]?.measure?.unitText === "kg");
    const isHead = (k: number) => !isThing(k + 1) || Boolean(story[k + 1]?.article);
    return range(story.length).filter(
      (k) => (isThing(k) && isHead(k)) || PERSONAL.test(at(story, k).written),
    );
  }

  /** The thing that "he" or "her" stands for. */
  #meant(k: number | undefined): number | undefined {
    const isPronoun = k !== undefined && PERSONAL.test(at(this.#story, k).written);
    return isPronoun ? this.#personBefore(k) : k;
  }

  /** "It" is what the latest sentence about a thing began with. */
  #topicBefore(k: number, mentions: readonly number[]): number | undefined {
    const things = mentions.filter((one) => one < k && !this.#people.has(this.#meant(one) ?? one));
    const start = this.#story.findLastIndex(
      ({ stem }, place) => stem === "." && place < (things.at(-1) ?? 0),
    );
    return things.find((one) => one > start);
  }

  /** The thing of "her speed" or "its speed". A person who cannot be found is nobody's role. */
  #possessor(k: number, mentions: readonly number[]): number | undefined {
    const { article = "" } = at(this.#story, k);
    if (PERSONAL.test(article)) return this.#personBefore(k) ?? k;
    return article === "its" ? this.#topicBefore(k, mentions) : undefined;
  }

  /** The thing that a noun phrase from `k` names. After an article, any first word may describe it. */
  #headFrom(k: number, mentions: readonly number[], names: ReadonlySet<number>) {
    const isOpen = Boolean(this.#story[k]?.article ?? this.#story[k - 1]?.article);
    const describes = (place: number, { stem }: Token) =>
      (isOpen &&
        place === k &&
        /^\p{L}/u.test(stem) &&
        !FUNCTION_WORDS.has(stem) &&
        !PLACING.has(stem)) ||
      this.#sorts.has(place) ||
      this.#nouns.has(place) ||
      names.has(place) ||
      EXTENTS.has(stem);
    for (let place = k; place < this.#story.length; place++) {
      const token = at(this.#story, place);
      if (mentions.includes(place)) return place;
      if (!describes(place, token) && !token.measure) break;
    }
    return undefined;
  }

  /** In "of the photon", even a word that is no listed thing is one. */
  #otherHead(link: number, names: ReadonlySet<number>, asking: readonly number[]) {
    const story = this.#story;
    if (!/^(of|on)$/.test(at(story, link).stem) || !story[link + 1]?.article) return undefined;
    const isWord = ({ stem }: Token) =>
      /^\p{L}/u.test(stem) && !FUNCTION_WORDS.has(stem) && !PLACING.has(stem);
    const head = story.findIndex((token, k) => k > link && !isWord(token)) - 1;
    const isLast = head > link && !story[head + 1]?.measure;
    return isLast && !names.has(head) && !asking.includes(head) ? head : undefined;
  }

  /** The things that a question with no figures takes as known, "the wave" or "in air", though others were told of. */
  newcomers(asking: readonly number[], names: ReadonlySet<number>): number[] {
    const story = this.#story;
    const start = Math.min(...asking);
    const { places, hasFigure } = this.#clauseOf(start);
    const mentions = this.mentions(names);
    if (hasFigure || !mentions.some((k) => k < start)) return [];

    const told = new Set(story.slice(0, start).map(({ stem }) => stem));
    return places.filter((k) => {
      const { stem: word, article } = at(story, k);
      const link = story[k - 1]?.stem ?? "";
      const isThing = mentions.includes(k) || this.#otherHead(k - 1, names, asking) === k;
      const isKnown = article === "the" ? OWNING.has(link) : !article && link === "in";
      return k > start && isThing && isKnown && !told.has(word) && !isPlural(at(story, k));
    });
  }

  /** A story is of one scene. "A spring has …", tied to nothing that was told before, opens another. */
  strays(names: ReadonlySet<number>): number[] {
    const story = this.#story;
    const mentions = this.mentions(names);
    return mentions.filter((k, n) => {
      const opening = at(this.#clauseOf(k).places, 0);
      const isSubject = story[k + 1]?.stem === stem("has");
      if (n === 0 || at(mentions, n - 1) >= opening || !isSubject) return false;

      const end = story.findIndex(({ stem }, place) => place > k && stem === ".");
      const told = mentions.slice(0, n).map((place) => at(story, place));
      const isTie = ({ stem, written, article = "" }: Token) =>
        told.some((one) => one.stem === stem) || PRONOUN.test(written) || PRONOUN.test(article);
      const isKnown = story.slice(opening + 1, k + 1).some(({ article }) => article === "the");
      const isLater = told.at(-1)?.turn !== story[k]?.turn;
      return !isKnown && !isLater && !story.slice(opening + 1, end).some(isTie);
    });
  }

  /** Whose a figure is: "a 2 kg ball", "5 L of water", "a rod 2 m long", "the ball has a mass of 2 kg". */
  ownerOf(k: number, names: ReadonlySet<number>): number | undefined {
    const story = this.#story;
    const mentions = this.mentions(names);
    const next = at(story, k + 1);
    const opening = next.stem === "of" ? k + 2 : next.article || next.measure ? undefined : k + 1;
    const head = opening === undefined ? undefined : this.#headFrom(opening, mentions, names);
    if (head !== undefined) return head;

    let isLinked = EXTENTS.has(next.stem) || (next.stem === "in" && names.has(k + 2));
    let isManner = false;
    for (let place = k - 1; place >= 0; place--) {
      const token = at(story, place);
      if (mentions.includes(place)) return isLinked ? this.#meant(place) : undefined;
      const possessor = this.#possessor(place, mentions);
      if (possessor !== undefined) return possessor;
      if (token.stem === "with" && isManner) return undefined;

      const isMain = FINITE.has(token.stem) && !RELATIVE.has(story[place - 1]?.stem ?? "");
      if (isMain) return this.#subjectBefore(place, mentions);
      const isLink = LINKS.has(token.stem) || FINITE.has(token.stem) || /^[=,]$/.test(token.stem);
      if (!isLink && !names.has(place) && !token.measure && !EXTENTS.has(token.stem)) break;
      isLinked ||= isLink;
      isManner = MANNERS.has(token.stem);
    }
    return undefined;
  }

  /** Who or what does the thing that a figure tells of, if the figure is nobody's. */
  subjectOf(k: number, names: ReadonlySet<number>): number | undefined {
    if (this.#clauseOf(k).isQuestion) return undefined;
    const subject = this.#subjectBefore(k, this.mentions(names));
    const link = this.#story[(subject ?? 0) - 1]?.stem ?? "";
    return OWNING.has(link) || PLACING.has(link) ? undefined : subject;
  }

  /** The crate of "what power does the crate deliver?" */
  doerOf(asking: readonly number[], names: ReadonlySet<number>): number | undefined {
    const { places } = this.#clauseOf(Math.min(...asking));
    const verb = places.find((k) => /^(do|will|must|can)$/.test(at(this.#story, k).stem));
    const mentions = this.mentions(names).filter((k) => !asking.includes(k));
    return verb === undefined ? undefined : this.#meant(this.#headFrom(verb + 1, mentions, names));
  }

  /** The first thing of the clause, or of the one before if this opens with its verb. */
  #subjectBefore(verb: number, mentions: readonly number[]): number | undefined {
    const before = this.#clauseOf(verb).places.filter((k) => k < verb);
    const [first] = before;
    if (before.length === 1 && first && /^(and|,)$/.test(at(this.#story, first).stem))
      return this.#subjectBefore(first - 1, mentions);

    const whose = before.findLast((k) => at(this.#story, k).stem === stem("whose"));
    if (whose !== undefined) return mentions.findLast((k) => k < whose);

    for (const k of before) {
      if (mentions.includes(k)) return this.#meant(k);
      if (at(this.#story, k).stem === "it") return this.#topicBefore(k, mentions);
      const possessor = this.#possessor(k, mentions);
      if (possessor !== undefined && !mentions.includes(k)) return possessor;
    }
    return undefined;
  }

  /**
   * What the question is about: "the force on the box", "her speed", "how fast is the water".
   * `isBound` tells a preposition that the law has a use for, as in "on the Moon".
   */
  askedOf(
    asking: readonly number[],
    names: ReadonlySet<number>,
    isBound: (preposition: number, thing: number) => boolean,
  ): { thing: number; link?: string } | undefined {
    const story = this.#story;
    const mentions = this.mentions(names).filter((k) => !asking.includes(k));
    const start = Math.min(...asking);
    for (const k of this.#clauseOf(start).places.filter((place) => place >= start)) {
      const { stem: link } = at(story, k);
      const isMeasured =
        story[start]?.stem === "how" && !names.has(k - 1) && asking.includes(k - 1);
      const isLinking = OWNING.has(link) || (isMeasured && /^(do|is|will|must)$/.test(link));
      const head = isLinking
        ? (this.#headFrom(k + 1, mentions, names) ?? this.#otherHead(k, names, asking))
        : undefined;
      const isObject = link === "to" && /ed$/.test(story[k - 1]?.written ?? "");
      if (head !== undefined && isObject) return { thing: this.#meant(head) ?? head };
      if (head !== undefined && !isBound(k, head))
        return { thing: this.#meant(head) ?? head, link };

      if (link === "him") return { thing: this.#meant(k) ?? k };
      const isNamed = names.has(k + 1) && asking.includes(k + 1);
      const thing = mentions.includes(k) ? (isNamed ? k : undefined) : this.#possessor(k, mentions);
      if (thing !== undefined) return { thing };
    }
    return undefined;
  }
}

/** "A capacitor", after a capacitor has been told of in the same turn, is another one. */
export function isSecond(story: Story, k: number): boolean {
  const { stem: word, isIntroduced, measure, turn } = at(story, k);
  const isTold = story.slice(0, k).some((token) => token.stem === word && token.turn === turn);
  return Boolean(isIntroduced) && !measure && isTold;
}
