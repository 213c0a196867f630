// Goes through a text in order, and marks each link, equation and claim that it can judge.
import { attempt, millisecondsLeft, noteOverrun, timeSlice } from "../../base/deadline.ts";
import { OutOfTime, withinLimits } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { contains, freeVariables, isConstant } from "../../expr/traverse.ts";
import { type Expr, relationNode } from "../../expr/tree.ts";
import { isUnknownCall } from "../../expr/unknowns.ts";
import { hasArrays } from "../../procedures/algebra/index.ts";
import {
  definitionIn,
  Givens,
  holds,
  judgeChainLink,
  unknownsOf,
} from "../../procedures/comparisons/index.ts";
import { requireSomePoint, type Setting } from "../../procedures/equality/index.ts";
import { type Clause, continues } from "../../syntax/clauses.ts";
import { Choices } from "../../syntax/meaning/choices.ts";
import { isTried, type ReadEach, type Side, TRIED } from "../../syntax/sides.ts";
import { type StatementLine, statementLine } from "../../syntax/working.ts";
import { means } from "../steps.ts";
import type { UnitReader } from "../units.ts";
import { judgeAlgebra } from "./algebra.ts";
import { type Backdrop, judgeNumbers } from "./arithmetic.ts";
import { claimsIn } from "./claims.ts";
import { isDenied, isDerived, isRejected, lastSentence, opensCase } from "./cues.ts";
import { asSolvable, judgeAmongOthers, judgeEquation } from "./equations.ts";
import { judgeAnswer } from "./final-answer.ts";
import { type Chain, chainsOf, exprOf, type Joint } from "./joints.ts";
import { takeMacros } from "./macros.ts";
import { isSlip, type Mark, type Place, type Slip } from "./marks.ts";
import { isTexDocument, withoutCode } from "./markup.ts";
import { Memory, type Said } from "./memory.ts";
import { type Passage, passagesOf, wordsAfter } from "./passages.ts";
import { asExpansion } from "./series.ts";

export interface TextQuestion extends Setting {
  readonly text: string;
  readonly problem?: string | undefined;
  /** `latex` makes `%` open a comment. Unless given, it is told from the text. */
  readonly format?: "latex" | "markdown" | undefined;
}

export interface Surroundings {
  readWith(choices: Choices): ReadEach;
  readonly readUnit: UnitReader;
  progress(fraction: number, message?: string): void;
}

/** The longest that one link or equation may take. */
const MILLISECONDS = 1_500;
/** With less time than this, what remains is listed as unread. */
const LAST_MILLISECONDS = 500;
const LOOK_AHEAD = 3;
/** How many characters on a misreading may show. */
const NEAR = 3_000;

/** In the order of the text. A slip beside a `log`, a `t/RC` or an `e^2x` must be one under each reading. */
export async function checkText(
  question: TextQuestion,
  { readWith, readUnit, progress }: Surroundings,
): Promise<Mark[]> {
  const choices = new Choices();
  let { marks, doubtful } = await goThrough(question, readWith(choices), readUnit, progress);
  const isInDoubt = (mark: Mark) =>
    isSlip(mark) && doubtful.some((start) => start < mark.end && mark.start - start < NEAR);
  for (const other of choices.varying(...TRIED)) {
    if (!marks.some(isInDoubt)) break;
    const again = (await goThrough(question, readWith(other), readUnit, () => {})).marks;
    marks = marks.map((mark) => {
      if (!isInDoubt(mark)) return mark;
      const own = again.filter(({ start, end }) => start === mark.start && end === mark.end);
      const slip = own.find(isSlip);
      if (!slip) return own[0] ?? { start: mark.start, end: mark.end, verdict: "given" };
      return slip.why === (mark as Slip).why && slip.verdict === mark.verdict
        ? mark
        : {
            ...slip,
            verdict: "doubtful",
            why: "It is false however it is read.",
            shouldBe: undefined,
          };
    });
  }
  return marks;
}

async function goThrough(
  question: TextQuestion,
  readEach: ReadEach,
  readUnit: UnitReader,
  progress: Surroundings["progress"],
) {
  const { text, problem = "", format, assume } = question;
  requireSomePoint({ assume });
  const isTex = format ? format === "latex" : isTexDocument(text);
  const { macros, rest: source } = takeMacros(await withoutCode(text, isTex));
  const posed = await withoutCode(problem, false);
  const checker = new Checker(new Memory({ assume }, means()), { problem: posed, readUnit });

  const chains: Chain[] = [];
  for await (const section of passagesOf(posed, macros, readEach))
    chains.push(...chainsOf(section));
  checker.read(chains, true);
  const inTime: ReadEach = async (texts) =>
    isLate() ? texts.map(() => new OutOfTime("the time ran out")) : readEach(texts);
  const doubtful = chains.some(({ sides }) => sides.some(hasReadings)) ? [0] : [];
  for await (const section of passagesOf(source, macros, inTime)) {
    doubtful.push(...section.flatMap(({ sides, start }) => (sides.some(hasReadings) ? start : [])));
    checker.read(chainsOf(section), false);
    progress((section.at(-1)?.end ?? 0) / Math.max(1, source.length), "checking formulas");
  }
  const marks = [...checker.marks, ...claimsIn(source)];
  const { answer, said, memory } = checker;
  const last = marks.some(isSlip)
    ? undefined
    : briefly(() => judgeAnswer({ text: posed, chains }, answer, said, memory.plain));
  return { marks: [...marks, ...(last ? [last] : [])].sort((a, b) => a.start - b.start), doubtful };
}

const hasReadings = ({ doubts = [] }: Side) => doubts.some(isTried);

function isLate(): boolean {
  const isUp = millisecondsLeft() < LAST_MILLISECONDS;
  if (isUp) noteOverrun();
  return isUp;
}

/** Undefined if the work is too slow, too large or too deep. */
function briefly<T>(work: () => T): T | undefined {
  try {
    return isLate() ? undefined : attempt(timeSlice(MILLISECONDS, 1 / 4), () => withinLimits(work));
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

const isRead = ({ readings }: Side) => readings.length > 0;

class Checker {
  readonly marks: Mark[] = [];
  readonly said: (Said & Place)[] = [];
  readonly memory: Memory;
  /** The last boxed value. */
  answer: Side | undefined;
  readonly #backdrop: Backdrop;
  readonly #reported = new Set<string>();
  #spoilt: string[] = [];
  /** Whether the last equation was offered as a consequence. */
  #isConcluding = false;
  /** Signs that the text gives a meaning of its own, as in `a * b = a + 2b`. */
  readonly #redefined = new Set<string>();

  constructor(memory: Memory, backdrop: Backdrop) {
    this.memory = memory;
    this.#backdrop = backdrop;
  }

  /** Whatever the problem says is taken as given. */
  read(chains: readonly Chain[], isGiven: boolean): void {
    const relating = chains.filter(({ joints }) => joints.length > 0);
    if (!isGiven)
      this.answer =
        chains.findLast(({ passages }) => passages.some((one) => one.isAnswer))?.sides.at(-1) ??
        this.answer;
    let listed: Chain[] = [];
    for (const [k, chain] of relating.entries()) {
      if (at(chain.passages, 0).opensTopic) this.memory.clear();
      this.#noteSigns(chain);
      const defines = briefly(() => this.#defines(chain, relating[k + 1], isGiven));
      const later = () =>
        relating
          .slice(k + 1, k + 1 + LOOK_AHEAD)
          .flatMap((next) => lineOf([next])?.statement ?? []);
      const marks = isGiven ? [] : this.#links(chain, defines === true, later);
      this.marks.push(...marks);

      const isStatement =
        !defines &&
        !chain.passages.some(({ isImplied }) => isImplied) &&
        (isGiven || marks.some(({ verdict }) => verdict === "given"));
      if (isStatement) listed.push(chain);
      else if (!marks.every(({ verdict }) => verdict === "checked") || defines) this.memory.lapse();
      if (isStatement && isAlternative(chain, relating[k + 1], this.memory.latest)) continue;
      if (listed.length > 0) briefly(() => this.#equation(listed, isGiven));
      listed = [];
    }
  }

  #noteSigns({ sides, passages }: Chain): void {
    const [, sign] = /^[a-z]\s*(\*|\\ast|\\times|\\cdot|×)\s*[a-z]$/.exec(at(sides, 0).text) ?? [];
    if (sign && /defin|operat|denote/i.test(at(passages, 0).before + wordsAfter(at(passages, 0))))
      this.#redefined.add(sign);
  }

  /** Takes note of a function that the chain defines. */
  #defines({ sides, joints, passages }: Chain, next: Chain | undefined, isGiven: boolean): boolean {
    const [name, body] = [at(sides, 0), at(sides, 1)];
    if (!isRead(name) || at(joints, 0).sign !== "=") return false;
    const { givens } = this.memory.valued;
    const head = exprOf(name);
    const definition =
      body.readings.length === 1 ? definitionIn(relationNode(head, "=", exprOf(body))) : undefined;
    if (!definition?.parameters.length) {
      // It is defined anew, in a way that cannot be followed.
      const isGeneral =
        head.kind === "application" &&
        !head.head.orders &&
        head.args.every(({ kind }) => kind === "symbol");
      if (isGeneral && !isRead(body)) this.memory.plain.givens.forget([head.head.name]);
      return false;
    }

    const isAgain = givens.defines(definition.name);
    if (
      isAgain &&
      this.memory.plain.givens.defines(definition.name) &&
      holds(judgeChainLink({ left: name, sign: "=", right: body }, this.memory.plain).judgement)
    )
      return false;
    const passage = at(passages, 0);
    const sentence = lastSentence(passage.before);
    const isTrial =
      /suppos|assum|try|guess|case|candidate|solution|for (?:all )?\S*$|when/i.test(sentence) ||
      (!isGiven && /\bif\b/i.test(sentence));
    const [, qualifier] =
      /^(?:\\[)\]]|[\s$,]|\\q?quad|\\text\{)*(for|if|when|on|where)\b(?! all)/.exec(
        wordsAfter(at(passages, -1)),
      ) ?? [];
    const isRange = qualifier === "on" && /maxim|minim|extrem|average|area/.test(sentence);
    const hasRange =
      next?.joints.every(({ sign }) => /[<>]/.test(sign)) &&
      !/[a-z]{2}|\n/i.test(at(next.passages, 0).before.replace(/\\[a-z]+/g, ""));
    const isQualified = hasRange || (qualifier && !isRange) || next?.passages[0]?.lead === "words";
    const isFresh = !isAgain || /\b(?:let|define|consider)\b/i.test(sentence);
    this.memory.define(definition, isFresh && !isTrial && !isQualified && !at(joints, 0).isUnsure);
    return true;
  }

  #links(chain: Chain, defines: boolean, later: () => Expr[]): Mark[] {
    const marks: Mark[] = [];
    for (const [k, joint] of chain.joints.entries()) {
      const judge = (link: Joint): Mark =>
        (defines && k === 0
          ? { ...link.place, verdict: "given" }
          : briefly(() => this.#link(link, chain, later))) ?? { ...link.place, verdict: "unread" };
      let mark = judge(joint);
      // One wrong side breaks the link after it too, if the chain then recovers.
      if (
        isSlip(mark) &&
        isSlip(marks.at(-1)) &&
        judge({ ...joint, left: at(chain.sides, k - 1) }).verdict === "checked"
      )
        mark = { ...joint.place, verdict: "checked" };
      const key = `${joint.left.text}=${joint.right.text}`.replace(/\s/g, "");
      if (isSlip(mark) && this.#reported.has(key)) mark = { ...joint.place, verdict: "given" };
      // A value that was worked out wrongly spoils what a defined function is said to come to.
      const isSpoilt = k === 0 && this.#spoilt.some((value) => joint.right.text.includes(value));
      if (isSlip(mark) && isSpoilt && joint.left.readings.some(isUnknownCall))
        mark = { ...joint.place, verdict: "given" };
      if (isSlip(mark)) {
        this.#reported.add(key);
        this.#spoilt = [...this.#spoilt.slice(-4), at(chain.sides, -1).text];
      }
      marks.push(mark);
    }
    return marks;
  }

  #link(joint: Joint, chain: Chain, later: () => Expr[]): Mark {
    const { left, right, place } = joint;
    const isRedefined = [...this.#redefined].some(
      (sign) => left.text.includes(sign) || right.text.includes(sign),
    );
    if (!isRead(left) || !isRead(right) || isRedefined) return { ...place, verdict: "unread" };
    const { plain } = this.memory;
    const isNumber = (side: Side) => isFigures(plain.givens.unfolded(exprOf(side)));
    const mark =
      isNumber(left) && isNumber(right)
        ? judgeNumbers(joint, plain, this.#backdrop)
        : (asExpansion(joint, plain) ?? judgeAlgebra(joint, chain, this.memory, later()));
    if (!isSlip(mark)) return mark;
    // `√16 = ±4` lists the roots.
    const isBothRoots =
      right.readings.length > left.readings.length && /^(?:\\sqrt|sqrt|√)/.test(left.text);
    if (isBothRoots) return { ...place, verdict: "given" };
    if (joint.isUnsure) return { ...place, verdict: "unread" };
    return joint.passage.isImplied &&
      joint.right === joint.passage.sides.at(continues(joint.passage) ? 0 : -1)
      ? { ...mark, verdict: "doubtful" }
      : mark;
  }

  #amongOthers(
    opening: StatementLine,
    closing: StatementLine,
    passage: Passage,
    place: Place,
  ): (Mark | undefined)[] {
    const { memory } = this;
    const { before, lead } = passage;
    if (opensCase(before)) memory.inForce = new Givens();
    const isWorded =
      (lead === "row" && isDerived(before) && isDerived(lastSentence(before))) ||
      (this.#isConcluding && /^\W*and\W*$/.test(before));
    const isSound =
      !this.marks.slice(-12).some(isSlip) &&
      !isDenied(wordsAfter(passage)) &&
      !isRejected(wordsAfter(passage));
    this.#isConcluding = isWorded || lead === "implies";
    const lines = opening.statement.key === closing.statement.key ? [opening] : [opening, closing];
    return lines.map((line, k) =>
      judgeAmongOthers(
        line,
        isSound && (this.#isConcluding || (k > 0 && before.length < 40)),
        place,
        memory,
      ),
    );
  }

  #equation(listed: readonly Chain[], isGiven: boolean): void {
    const [first, last] = [at(listed, 0), at(listed, -1)];
    const place = { start: at(first.sides, 0).start, end: at(last.sides, -1).end };
    const [opening, closing] = [lineOf(listed, true), lineOf(listed)].map(
      (line) => line && asSolvable(line, this.memory),
    );
    if (!opening || !closing) {
      this.memory.lapse();
      return;
    }
    const mark = isGiven
      ? undefined
      : judgeEquation(opening, at(first.passages, 0), place, this.memory, this.#isConcluding);
    const marks = [
      mark,
      ...(isGiven ? [] : this.#amongOthers(opening, closing, at(first.passages, 0), place)),
    ];
    const told = marks.find(isSlip) ?? marks.find(Boolean);
    if (told) this.marks.push(told);
    if (
      opening.statement.key !== closing.statement.key &&
      !isConstant(at(at(opening.relations, 0).right.readings, 0))
    )
      this.memory.note(opening, place.end);
    this.memory.note(closing, isGiven ? 0 : place.end);
    if (!isGiven) this.said.push({ ...at(this.memory.recent, -1), ...place });
  }
}

/** Numbers, and matrices or points of them. */
function isFigures(expr: Expr): boolean {
  const isUnknown = (part: Expr) =>
    part.kind === "application" && part.head.written !== "operation";
  return (
    (isConstant(expr) || (hasArrays(expr) && freeVariables(expr).length === 0)) &&
    !contains(expr, isUnknown)
  );
}

/** `x = 2` before `or x = 3`, in the same formula or the next. */
function isAlternative(chain: Chain, next: Chain | undefined, latest: Said | undefined): boolean {
  const passage = next?.passages[0];
  if (!passage) return false;
  const between = passage.before.replace(/\\(?:q?quad|text)|[^A-Za-z,]/g, "");
  // After an equation in x, `x_1` and `x_2` are its roots.
  const nameOf = ({ text, readings }: Side) => {
    const stem = unknownsOf(...readings)
      .join()
      .replace(/_?[1-9]$/, "");
    return stem === latest?.unknowns.join() && readings[0]?.kind === "symbol" ? stem : text;
  };
  const isSameName = nameOf(at(chain.sides, 0)) === nameOf(at(passage.sides, 0));
  return (
    passage.lead === "or" || /^,?or$/.test(between) || (isSameName && /^(?:,|,?and)$/.test(between))
  );
}

/** What chains state: that the first side is related to the last, or to the second. */
function lineOf(chains: readonly Chain[], isOpening = false): StatementLine | undefined {
  const clauses = chains.flatMap(({ sides, joints, passages }, k): Clause<Side>[] => {
    const signs = joints.map(({ sign }) => sign);
    const isEquation = signs.every((sign) => sign === "=" || sign === "≈");
    const kept = isEquation ? [at(sides, 0), at(sides, isOpening ? 1 : -1)] : sides;
    if (
      !kept.every(isRead) ||
      signs.includes("≡") ||
      joints.some((joint) => joint.isUnsure || joint.passage.modulus)
    )
      return [];
    if (kept.some((side) => exprOf(side).sort !== "scalar")) return [];
    const sign = (isOpening ? signs.slice(0, 1) : signs).includes("≈") ? "≈" : "=";
    return [
      {
        lead: k > 0 ? "or" : "row",
        latex: at(passages, 0).latex,
        sides: kept,
        signs: isEquation ? [sign] : signs,
      },
    ];
  });
  return clauses.length === chains.length ? statementLine(clauses) : undefined;
}
