// An intent is one thing that can be asked about formulas. These are the parts that intents share.
import { range } from "../../../base/lists.ts";
import { wordsIn } from "../../../base/words.ts";
import type { Goal, Proposal, Situation } from "../../proposal.ts";
import { accounted, firstOf, goal, type Strategy } from "../outcome.ts";
import { itemsOf, RELATION, sheetOfFormulas, sidesOf } from "../reading/formulas.ts";
import { withoutSeparators } from "../reading/normalise.ts";
import { NAME, Sheet } from "../reading/sheet.ts";
import { soleUnitOfTime, stem, vocabulary } from "../reading/words.ts";

export interface Intent {
  /** What must be said for the intent to be tried. It is not crossed out. */
  readonly cue: RegExp;
  /** The words that may be left over. */
  readonly words: string;
  /** What a question may name, as in "what is the range", beyond the cue and what `read` takes. */
  readonly gives?: string;
  /** What a formula may be said to be, as in "the objective is 3x", beyond a function or a curve. */
  readonly given?: string;
  /** It can settle a question of yes or no. */
  readonly decides?: boolean;
  read(sheet: Sheet, situation: Situation): Promise<Proposal | undefined> | Proposal | undefined;
}

const INTRODUCTION =
  /(?<=^|[.;?] )(?:the|an?|in|for|my|our|suppose|\p{L}+ (?:on|in|of) an?)\b(?:(?!\b(?:what|find|how|which|when|where|if)\b)[^.;?])*? (?:is|are|by|follows?|following|obeys?|satisfies|according to|as|equation|law|model|function|:) (?=#)/u;

/** The words that speak of any formula. */
const OF_FORMULAS =
  "function expression defined quantity curve graph polynomial variable formula interval";

/** What a formula may stand for, as in "The height of a ball after t seconds is h = ...". */
export const MODELLED = vocabulary(
  `height position displacement velocity distance temperature population concentration amount mass
  volume area cost profit revenue price demand output level depth current voltage charge balance`,
);
const SCENERY = vocabulary(
  `ball particle rocket stone object body car projectile drug tank bacteria culture colony town city
  company firm factory product coffee cup capacitor circuit water model modelled described
  follows obeys satisfies according equation law grows decays drains cools moves thrown
  producing spring bakery shop`,
);

/**
 * The words of such an introduction that are harmless in the question too. The formula gives the
 * first quantity that is named: in "the profit at price p", the price is only its variable.
 */
function takeIntroduction(sheet: Sheet): string[] {
  const [said = ""] =
    new RegExp(INTRODUCTION.source.replace("#", "⟦"), "iu").exec(sheet.text) ?? [];
  const marks = said.match(/⟦\d+⟧/g) ?? [];
  const names = sheet.copy();
  if (!marks.every((mark) => names.take(`(?=${mark})@`))) return [];

  for (const mark of marks) sheet.take(`(?:after |at (?:time|price) )?${mark}(?: units)?`);
  if (/ along a (straight )?line /.test(said)) sheet.take(/along a (?:straight )?line/);
  const words = [...vocabulary(said)];
  const isMotion = /\b(moves|particle|object)\b/.test(said);
  const gives = words.find((word) => MODELLED.has(word) && !(isMotion && word === "mass"));
  // The formula is the first thing's, so no other may be spoken of again. A speed has no sign.
  const told = wordsIn(sheet.text).map(stem);
  const things = words.filter((word) => SCENERY.has(word));
  const isOnce = (word: string) => told.indexOf(word) === told.lastIndexOf(word);
  const isUnsigned = sheet.has(/speed/) && sheet.has(/velocity/);
  return [
    ...things.filter((word, k) => k === 0 || isOnce(word)),
    ...(gives && !isUnsigned ? [gives] : []),
  ];
}

const WITHIN_CLAUSE = String.raw`(?:(?!\b(?:if|when|and|where|suppose)\b)[^.,;:?])*`;

/** Each captures what a formula is said to be: "the slope is 2x", "it has slope 2x", "2x is the slope". */
const STATEMENTS = [
  String.raw`(${WITHIN_CLAUSE}) (?:is|are|was|be|equals?)(?: (?:given|equal|by|to|the|an?|(?!when|if)\w+(?= ⟦)))* #`,
  "([^.;?]*) (?:gets?|got|obtain(?:s|ed)?|gives|gave)(?: the| an?)?(?: result| answer| function)? #",
  String.raw`(?:has|have|having|with|as) ((?:\p{L}+ ){1,4}?)(?:of |: )?#`,
  String.raw`(?:is|was) # ((?:the|an?|its)(?: \p{L}+){1,2})`,
  String.raw`# (?:is|are|as) ((?:the|an?|its)(?: \p{L}+){1,2})`,
];

/** The words of such statements that the intent does not declare. It cannot work back from a result. */
function misstated(whole: Sheet, given: ReadonlySet<string>): string[] {
  const isFormula = (groups: string[]) => !groups.some((group) => NAME.test(group.trim()));
  return STATEMENTS.flatMap((statement) =>
    whole.wordsOf(statement, isFormula).filter((word) => !given.has(stem(word))),
  );
}

const ASKING =
  "(?:(?:what (?:is|are|was)|find|compute|calculate|determine|give|state|report) (?:the|its|an?)|how many|what|which)";
const NAMED = String.raw`((?: (?!(?:is|are|was|of|for|to|in|on|at|if|when|where|that|which|whose|with|and|or|do|does|can|will|would|should|must|has|by|as|from|between|under|over|given|subject)\b)[a-z-]+)+)`;
/** Verbs, and words such as "possible", that may follow the name of what is asked for. */
const AFTER_NAME =
  /^(value|possible|attainable|it|you|we|get|ever|all|makes?|gives?|satisf\w+|results?|m\w+i[sz]es|lies)$/;
const ANSWERS = "value result answer solution form expression";
const OF_ANY = / (function|polynomial|quantity|variable)s?$/;

/** The names that questions ask for or that "of" follows, and that the intent neither used nor gives. */
function askedInVain(
  whole: Sheet,
  left: Sheet,
  { cue }: Intent,
  gives: ReadonlySet<string>,
  given: ReadonlySet<string>,
): string[] {
  const count = (sheet: Sheet, word: string) => sheet.copy().takeAll(word).length;
  const isMet = (word: string) =>
    gives.has(stem(word)) || count(left, word) < count(whole, word) || new Sheet(word).has(cue);
  // A name is its last noun: "the minimum point" is no minimum.
  const headOf = (name: string) => name.split(" ").findLast((word) => !AFTER_NAME.test(word));
  // "The ratio of" a formula is another formula, wherever it is said.
  const derived = whole
    .wordsOf("(\\p{L}+) of", () => true)
    .filter((word) => !given.has(stem(word)));
  const valued = whole.copy().takeAll(`values? of (?:the|its)${NAMED}`).flat();
  const asked = whole.copy().takeAll(`${ASKING}${NAMED}`).flat();
  const names = [...asked, ...valued.filter((name) => !OF_ANY.test(name)), ...derived];
  return names.map((name) => name.trim()).filter((name) => !isMet(headOf(name) ?? "value"));
}

/** "What is 2x the derivative of?" works back from a result. */
const BACKWARDS = /(of|for)(?= ?(?:[.?]|$))|((?:of|from) (?:what|which))/;
/** "Can it hold?" and "has it an answer?" ask for one case, where a decision is about all. */
const SOME_CASE =
  /(can|could|may)(?! (?:you|i|we)\b)(?=.* (?:true|hold|equal|same))|(there|an? (?:answer|result|value)|whe(?:n|re) (?:is|does)|for wh(?:at|ich))/;

/** Words of grammar that turn the question into another. */
function turning(whole: Sheet, { decides }: Intent): string[] {
  const isClaim = decides && whole.copy().piece(RELATION) !== undefined;
  return [BACKWARDS, ...(isClaim ? [SOME_CASE] : [])].flatMap(
    (words) => whole.copy().take(words) ?? [],
  );
}

/** A name that a call varies or sets, but that its formula lacks, meant something else. */
function absentNames({ tool, arguments: args }: Goal): string[] {
  const formula = String(args.expression ?? args.equations ?? "");
  if (!/[a-z]/i.test(formula) || formula.includes("{{") || tool === "am_evaluate") return [];
  const set = Object.keys(args.substitutions ?? args.parameters ?? {});
  const names = args.expression && args.variable ? [String(args.variable), ...set] : set;
  return names.filter((name) => !formula.includes(name));
}

export function strategyOf(intents: readonly Intent[]): Strategy {
  return async (situation) => {
    const whole = sheetOfFormulas(withoutSeparators(situation.problem));
    const scene = takeIntroduction(whole);
    const common = `${OF_FORMULAS} ${soleUnitOfTime(situation.problem)}`;
    const isYesOrNo = whole.has(/(?<=^|[.?] )(?:is|are|does|do(?= the))/);
    const cued = intents.filter(({ cue, decides }) => whole.has(cue) && (decides || !isYesOrNo));

    return firstOf(cued, async (intent) => {
      const { read, words, gives = "", given = "" } = intent;
      const sheet = whole.copy();
      const proposal = await read(sheet, situation);
      if (!proposal) return undefined;

      const known = (...texts: string[]) => new Set([...scene, ...vocabulary(...texts)]);
      const faults = [
        sheet.unused(known(words, common)),
        misstated(whole, known(given, common, "time")),
        proposal.kind === "plan" ? proposal.goals.flatMap(absentNames) : [],
        turning(whole, intent),
        askedInVain(whole, sheet, intent, known(ANSWERS, gives), known(given, "graph all")),
      ];
      return accounted(proposal, faults.find(({ length }) => length > 0) ?? []);
    });
  };
}

const JOINED =
  /^(?:[ ,;:]|\b(?:and|also|now|with|where|subject to|such that|the|constraints?|are|is|it|limited by|variables|must|satisfy|lines?|curves?|parabola|intersects?|add)\b)*$/i;
const SUPPOSED = /\b(?:if|when|given(?: that)?|for|at)$/i;

/**
 * The relations that must hold together, which they do only as one list. The first may be supposed,
 * and so may an equation among equations. Any other is left on the sheet, as after "then".
 */
export function takeListed(sheet: Sheet): string[] {
  const told = sheet.leads(RELATION);
  const isSystem = told.every(({ piece }) => sidesOf(piece));
  const listed = told.filter(
    ({ lead }, k) => k === 0 || JOINED.test(lead) || (isSystem && SUPPOSED.test(lead)),
  );
  return listed.flatMap(({ piece }) => sheet.take("#", ([one]) => one === piece) ?? []);
}

/** "Largest" or "smallest", as the function that picks it. */
export function takeExtreme(sheet: Sheet): "min" | "max" | undefined {
  const [word] = sheet.take(/(larg|great|bigg|small|low|high)e(?:st|r)/) ?? [];
  return word === undefined ? undefined : /small|low/i.test(word) ? "min" : "max";
}

/** A goal that picks the least or greatest of the items at a path, of which there are `count`. */
export function picking(extreme: string, path: string, count: number): Goal {
  const items = range(count).map((k) => `{{${path}.${k}}}`);
  const expression = count === 1 ? items[0] : `${extreme}(${items.join(", ")})`;
  return goal("chosen", "am_evaluate", { expression });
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
  readonly name?: string;
}

const DEFINITION = /^([a-zA-Z])(?:\(([a-z](?:, ?[a-z])*)\))? ?= ?([^=<>]+)$/;

/** The formula that is spoken of: bare, defined as `f(x) = ...`, or the last turn's result. */
export function takeSubject(sheet: Sheet, { memory }: Situation): Subject | undefined {
  const [, name, inputs, body] = DEFINITION.exec(sheet.piece(DEFINITION) ?? "") ?? [];
  if (name && body) {
    const isEquation = new RegExp(`(?<![a-zA-Z])${name}(?![a-zA-Z])`).test(body);
    sheet.pieces(new RegExp(`^${name}(\\([a-z, ]+\\))?$`));
    // The slope of `x = y^2`, or the area under it, is still reckoned along x.
    const isSideways = name === "x" && /(?<![a-zA-Z])y(?![a-zA-Z])/.test(body);
    if (isEquation || isSideways) return undefined;
    return { expression: body, variables: inputs?.split(/, ?/) ?? [], name };
  }

  const isBare = ([piece = ""]: string[]) =>
    !RELATION.test(piece) && !/^[fgh](\([a-z]\))?$/.test(piece);
  const isCompound = (groups: string[]) => isBare(groups) && !/^[a-z]$/.test(groups.join());
  const [expression] = sheet.take("#", isCompound) ?? sheet.take("#", isBare) ?? [];
  if (expression) return { expression, variables: [] };

  const last = memory.turns.at(-1)?.goals.at(-1)?.reply;
  const isFormula = typeof last?.result === "string" && last.status === "solved";
  if (!isFormula || !sheet.take(/it|that|the (?:result|answer)/)) return undefined;
  return { expression: String(last.result), variables: [] };
}

/** Crosses out the name of an expression's only variable, wherever the prose speaks of it. */
export async function takeMentions(
  sheet: Sheet,
  expression: string,
  situation: Situation,
): Promise<void> {
  const names = sheet.has("@") ? await variablesOf(situation, expression) : [];
  if (names.length === 1)
    sheet.takeAll(
      "(?<=(?:in|for|over|as|with|where|when|variable) )@",
      ([name]) => name === names[0],
    );
}

/** In "its value at 1" and "estimate it at 4.1", the point is no centre of an expansion. */
export const AT_A_POINT = /value|estimate|evaluate/;

export function takeVariable(sheet: Sheet): string | undefined {
  return sheet.take(/with respect to @|in terms of @/)?.[0];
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
  const ends =
    sheet.take(
      /(?:(?:over|on|in|across) the (?:interval|range) )?(?:(?:for|as|with|where) @ (?:(?:go|runn?|rang|vary|vari)(?:ing|e?s) |is |lies )?)?(?:from # (?:up )?(?:to|through|until) #|between # and #)|(?:for )?# (?:up )?to #/,
    ) ??
    sheet.take(
      /(?:limits|bounds)(?: of integration)?(?: are| of)? # (?:and|to) #|lower (?:limit|bound)(?: is| of)? # (?:, )?(?:and )?(?:an |the )?upper (?:limit|bound)(?: is| of)? #/,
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

  if (sheet.take(/(?:over|on|along) the positive (?:real (?:line|axis)|reals)/))
    return { name: undefined, from: "0", to: "inf", open: [true, true] };

  const groups = sheet.take(
    /(?:(?:for|with|as) @ (?:(?:rang|runn?|vary)(?:ing|e?s) )?)?(?:over|on|in|for|with|where|across|within)(?: the)?(?: closed)?(?: interval| range)? #/,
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
