// An intent is one thing that can be asked about formulas. These are the parts that intents share.
import { partition, range, uniqueBy } from "../../../base/lists.ts";
import type { Goal, Proposal, Situation } from "../../proposal.ts";
import { isValue } from "../../replies.ts";
import { accounted, ambiguous, firstOf, goal, type Strategy } from "../outcome.ts";
import { itemsOf, sheetOfFormulas, sidesOf } from "../reading/formulas.ts";
import { withoutSeparators } from "../reading/normalise.ts";
import type { Word } from "../reading/phrases.ts";
import { tableOf } from "../reading/words.ts";
import {
  DEFINITION,
  type Frames,
  listOf,
  NAME,
  readFrames,
  type Said,
  SETTING,
  tokensOf,
} from "./frames.ts";

export interface Intent extends Frames {
  /** Gives nothing if what was captured makes no sense for it. */
  read(said: Said, situation: Situation): Promise<Proposal | undefined> | Proposal | undefined;
}

/** A name that a call varies or sets, but that its formula lacks, meant something else. */
function absentNames({ tool, arguments: args }: Goal): string[] {
  const formula = String(args.expression ?? args.equations ?? "");
  if (!/[a-z]/i.test(formula) || formula.includes("{{") || tool === "am_evaluate") return [];
  const set = Object.keys(args.substitutions ?? args.parameters ?? {});
  const names = args.expression && args.variable ? [String(args.variable), ...set] : set;
  return names.filter((name) => !formula.includes(name));
}

/** Beside a capital, as in P*(1 + i)^n or i^2*R, an i is a rate or a current and not imaginary. */
function hasDoubtfulUnit({ written, kinds }: Word): boolean {
  const letters = written.replace(/\\?[a-zA-Z]{2,}|^\w(\(.*?\))? ?=/g, " ");
  return kinds.includes("FORMULA") && letters.includes("i") && /[A-Z]/.test(letters);
}

export function strategyOf(intents: readonly Intent[]): Strategy {
  return async (situation) => {
    const tokens = tokensOf(sheetOfFormulas(withoutSeparators(situation.problem)));
    if (tokens.some(hasDoubtfulUnit)) return undefined;
    const tried = intents.map((intent) => ({ ...intent, ...readFrames(intent, tokens) }));
    const whole = tried.filter(({ isWhole }) => isWhole);

    // A text that is read only in part gives no plan, but may tell what to suggest.
    return firstOf(whole.length > 0 ? whole : tried, async ({ read, readings, isWhole, stray }) => {
      const reads = uniqueBy(readings, (said) => JSON.stringify(said)).map((said) =>
        read(said, situation),
      );
      const proposals = await Promise.all(reads);
      const plans = proposals.filter((proposal) => proposal?.kind === "plan");
      const [best, other] = uniqueBy(plans, ({ goals, wanted }) => JSON.stringify([goals, wanted]));
      if (best && other) return ambiguous(best, other);

      const proposal = best ?? proposals.find(Boolean);
      const unused = isWhole ? (best?.goals.flatMap(absentNames) ?? []) : stray;
      return proposal && (isWhole || stray.length > 0) ? accounted(proposal, unused) : undefined;
    });
  };
}

export const EXTREME =
  "({extreme=max} largest|larger|greatest|greater|highest, {extreme=min} smallest|smaller|lowest)";

/** A goal that picks the least or greatest of the items at a path, of which there are `count`. */
export function picking(extreme: string, path: string, count: number): Goal {
  const items = range(count).map((k) => `{{${path}.${k}}}`);
  const expression = count === 1 ? items[0] : `${extreme}(${items.join(", ")})`;
  return goal("chosen", "am_evaluate", { expression });
}

export interface Subject {
  readonly expression: string;
  /** The names in the brackets of `f(x, y) = ...`. */
  readonly variables: readonly string[];
  readonly name?: string;
}

/** The one formula that is spoken of: bare, defined as `f(x) = ...`, or the last turn's result. */
export function subjectOf(
  { f = "", defined, it }: Said,
  { memory }: Situation,
): Subject | undefined {
  const [definition, another] = [...listOf(defined), ...(DEFINITION.test(f) ? [f] : [])];
  const [, name, inputs, body = ""] = DEFINITION.exec(definition ?? "") ?? [];
  if (name) {
    const isMeant = !f || f === definition || new RegExp(`^${name}(\\([a-z, ]+\\))?$`).test(f);
    // The slope of `x = y^2`, or the area under it, is still reckoned along x.
    const own = name === "x" ? "[xy]" : name;
    if (another || !isMeant || new RegExp(`(?<![a-zA-Z])${own}(?![a-zA-Z])`).test(body))
      return undefined;
    return { expression: body, variables: inputs?.split(/, ?/) ?? [], name };
  }
  if (f) return /^[fgh](\([a-z]\))?$/.test(f) ? undefined : { expression: f, variables: [] };

  // A number is no function, and an antiderivative is one only up to a constant.
  const { tool, reply } = memory.turns.at(-1)?.goals.at(-1) ?? {};
  const isFormula = typeof reply?.result === "string" && reply.status === "solved";
  const isWhole =
    !/evaluate|integrate/.test(`${tool}`) && !(tool === "am_simplify" && reply?.conditions);
  return it && isFormula && isWhole
    ? { expression: String(reply.result), variables: [] }
    : undefined;
}

/** The subject, if it is a curve y(x). `x = 3` and `r = 2` are curves of other kinds. */
export function graphOf(said: Said, situation: Situation): Subject | undefined {
  const subject = subjectOf(said, situation);
  return /^[xr]$/.test(subject?.name ?? "") ? undefined : subject;
}

const COUNTED = /population|concentration|amount|mass|volume|area|distance/;

/** A model has left its range where it gives less than none of something. */
export function isImpossible({ quantity = "" }: Said, value: unknown): boolean {
  return COUNTED.test(quantity) && /^-/.test(String(isValue(value) ? value.value : value));
}

/** `x = 2` gives its name and value, and `2` only a value. */
export function pointOf(formula: string): { name?: string; value: string } {
  const sides = sidesOf(formula);
  return sides ? { name: sides[0], value: sides[1] } : { value: formula };
}

/** Each `name = number`. Nothing, if one is anything else or a name is set twice. */
export function settingsOf(formulas: readonly string[]): Record<string, string> | undefined {
  const pairs = formulas.flatMap((formula) =>
    SETTING.test(formula) ? [sidesOf(formula) ?? []] : [],
  );
  const settings = Object.fromEntries(pairs);
  return Object.keys(settings).length === formulas.length ? settings : undefined;
}

export interface Span {
  readonly name: string | undefined;
  readonly from: string;
  readonly to: string;
  /** Whether an end was left out, as in `(0, 1]`. */
  readonly open: readonly boolean[];
}

/** `from 0 to 1`, `between x = 0 and x = 1`, `over [0, 1]`, `for 0 <= x <= 1`. */
export function spanOf({ from, to, span = "", over }: Said): Span | undefined {
  const [first, second] = from && to ? [from, to] : itemsOf(span);
  const [, low = first, left, inside, right, high = second] =
    /^([^<≤]+?) ?(<=|<|≤) ?([a-z]) ?(<=|<|≤) ?([^<≤]+)$/.exec(span) ?? [];
  if (!low || !high) return undefined;

  const [start, end] = [pointOf(low), pointOf(high)];
  const names = new Set([over, inside, start.name, end.name].filter(Boolean));
  const open = [left ?? span[0] ?? "", right ?? span.at(-1) ?? ""].map((end) =>
    /^[<()]$/.test(end),
  );
  // Two names come to one that no formula has.
  return { name: [...names].join(" and ") || undefined, from: start.value, to: end.value, open };
}

export function boundsOf({ from, to, open }: Span, name: string): string[] {
  return [`${name} ${open[0] ? ">" : ">="} ${from}`, `${name} ${open[1] ? "<" : "<="} ${to}`];
}

/** The relations that are given, with `x, y >= 0` as a bound on each. */
export function relationsOf({ given }: Said): string[] {
  const items = listOf(given).flatMap((item) =>
    /^\w+(, ?\w+)+ ?(>|<|≥|≤|\\[lg]e)/.test(item) ? item.split(/, ?/) : item,
  );
  return items.map((item, k) => {
    const bound = items.slice(k).find((one) => !NAME.test(one)) ?? "";
    return NAME.test(item)
      ? item + (/^\w+( ?(?:[<>≥≤]=?|\\[lg]eq?) ?[-\d.]+)$/.exec(bound)?.[1] ?? " ?")
      : item;
  });
}

const SIGNS = tableOf("positive:> 0, negative:< 0, nonnegative:>= 0, nonzero:!= 0, integer:in ZZ");

/** What words such as "positive" say: of the names beside them, those asked for (?), or else of all. */
export function restrictionsOf({ signs = "", asked }: Said, unknowns: readonly string[]): string[] {
  return signs.split(".").flatMap((group) => {
    const [words, beside] = partition(listOf(group), (item) => SIGNS.has(item));
    const names = beside.flatMap((name) => (name === "?" ? listOf(asked) : name));
    return words.flatMap((word) =>
      (names.length > 0 ? names : unknowns).map((name) => `${name} ${SIGNS.get(word)}`),
    );
  });
}
