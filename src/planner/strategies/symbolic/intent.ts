// An intent is one thing that can be asked about formulas. These are the parts that intents share.
import type { Proposal, Situation } from "../../proposal.ts";
import { accounted, firstOf, type Strategy } from "../outcome.ts";
import { itemsOf, NAME, RELATION, sheetOfFormulas, sidesOf } from "../reading/formulas.ts";
import { withoutSeparators } from "../reading/normalise.ts";
import type { Sheet } from "../reading/sheet.ts";
import { vocabulary } from "../reading/words.ts";

export interface Intent {
  /** What must be said for the intent to be tried. It is not crossed out. */
  readonly cue: RegExp;
  /** The words that may be left over. */
  readonly words: string;
  read(sheet: Sheet, situation: Situation): Promise<Proposal | undefined> | Proposal | undefined;
}

export function strategyOf(intents: readonly Intent[]): Strategy {
  return (situation) => {
    const whole = sheetOfFormulas(withoutSeparators(situation.problem));
    const cued = intents.filter(({ cue }) => whole.has(cue));

    return firstOf(cued, async ({ read, words }) => {
      const sheet = whole.copy();
      const proposal = await read(sheet, situation);
      const harmless = vocabulary(words, "function expression defined");
      return proposal && accounted(proposal, sheet.unused(harmless));
    });
  };
}

export async function variablesOf({ call }: Situation, ...formulas: string[]): Promise<string[]> {
  const replies = await Promise.all(formulas.map((expression) => call("am_parse", { expression })));
  return [...new Set(replies.flatMap((reply) => listIn(reply.free_variables).map(String)))];
}

export function listIn(field: unknown): unknown[] {
  return Array.isArray(field) ? field : [];
}

export interface Subject {
  readonly expression: string;
  /** The names in the brackets of `f(x, y) = ...`. */
  readonly variables: readonly string[];
}

const DEFINITION = /^([a-zA-Z])(?:\(([a-z](?:, ?[a-z])*)\))? ?= ?([^=<>]+)$/;

/** The formula that is spoken of: bare, defined as `f(x) = ...`, or the last turn's result. */
export function takeSubject(sheet: Sheet, { memory }: Situation): Subject | undefined {
  const [, name, inputs, body] = DEFINITION.exec(sheet.piece(DEFINITION) ?? "") ?? [];
  if (name && body) {
    const isEquation = new RegExp(`(?<![a-zA-Z])${name}(?![a-zA-Z])`).test(body);
    sheet.pieces(new RegExp(`^${name}(\\([a-z, ]+\\))?$`));
    return isEquation ? undefined : { expression: body, variables: inputs?.split(/, ?/) ?? [] };
  }

  const [expression] = sheet.take("#", ([piece = ""]) => !RELATION.test(piece)) ?? [];
  if (expression) return { expression, variables: [] };

  const last = memory.turns.at(-1)?.goals.at(-1)?.reply;
  const isFormula = typeof last?.result === "string" && last.status === "solved";
  if (!isFormula || !sheet.take(/it|that|the (?:result|answer)/)) return undefined;
  return { expression: String(last.result), variables: [] };
}

export function takeVariable(sheet: Sheet): string | undefined {
  return sheet.take(/with respect to #|in terms of #/, ([name = ""]) => NAME.test(name))?.[0];
}

/** `x = 2` gives its name and value, and `2` only a value. */
export function pointOf(formula: string): { name?: string; value: string } {
  const sides = sidesOf(formula);
  return sides ? { name: sides[0], value: sides[1] } : { value: formula };
}

const SETTING = /^\\?\p{L}+(_?\d)? ?= ?(?:[-+*/^().\d ]|\\?pi|π|sqrt|\be\b)+$/u;

/** Every `name = number`. */
export function takeSettings(sheet: Sheet): Record<string, string> | undefined {
  const settings = new Map<string, string>();
  sheet.takeAll("#", ([piece = ""]) => {
    const sides = SETTING.test(piece) ? sidesOf(piece) : undefined;
    return sides !== undefined && !settings.has(sides[0]) && Boolean(settings.set(...sides));
  });
  return settings.size > 0 ? Object.fromEntries(settings) : undefined;
}

export interface Span {
  readonly name: string | undefined;
  readonly from: string;
  readonly to: string;
  /** Whether an end was left out, as in `(0, 1]`. */
  readonly open: readonly [boolean, boolean];
}

function spanIn(formula: string): Span | undefined {
  const [from, to, extra] = itemsOf(formula);
  if (from && to && !extra)
    return { name: undefined, from, to, open: [formula.startsWith("("), formula.endsWith(")")] };

  const [, low, first, name, second, high] =
    /^([^<≤]+?) ?(<=|<|≤) ?([a-z]) ?(<=|<|≤) ?([^<≤]+)$/.exec(formula) ?? [];
  return low && high
    ? { name, from: low, to: high, open: [first === "<", second === "<"] }
    : undefined;
}

/** `from 0 to 1`, `between x = 0 and x = 1`, `over [0, 1]`, `for 0 <= x <= 1`. */
export function takeSpan(sheet: Sheet): Span | undefined {
  const ends = sheet.take(
    /(?:for # (?:going |running )?|as # (?:goes|runs) )?(?:from # (?:up )?(?:to|through) #|between # and #)|(?:for )?# (?:up )?to #/,
  );
  if (ends) {
    const [from, to] = ends.slice(-2).map(pointOf);
    const name = ends.length > 2 ? ends[0] : (from?.name ?? to?.name);
    return from && to && { name, from: from.value, to: to.value, open: [false, false] };
  }
  if (
    sheet.take(/(?:over|on|along) (?:the (?:whole |entire )?real (?:line|axis)|all real numbers)/)
  )
    return { name: undefined, from: "-inf", to: "inf", open: [true, true] };

  const groups = sheet.take(
    /(?:for # )?(?:over|on|in|for|with|where)(?: the)?(?: closed)?(?: interval| range)? #/,
    (found) => spanIn(found.at(-1) ?? "") !== undefined,
  );
  const span = groups && spanIn(groups.at(-1) ?? "");
  return span && groups.length > 1 ? { ...span, name: groups[0] } : span;
}

export function boundsOf({ from, to, open }: Span, name: string): string[] {
  return [`${name} ${open[0] ? ">" : ">="} ${from}`, `${name} ${open[1] ? "<" : "<="} ${to}`];
}

/** `assuming a > 0`. */
export function takeAssumptions(sheet: Sheet): string[] {
  return sheet.pieces(/^\w+ ?(<=?|>=?|≤|≥|!=|≠) ?[^<>=]+$/);
}
