// An intent is one thing that can be asked about formulas. These are the parts that intents share.
import { range } from "../../../base/lists.ts";
import type { Goal, Proposal, Situation } from "../../proposal.ts";
import { accounted, firstOf, goal, type Strategy, unclear } from "../outcome.ts";
import { itemsOf, RELATION, sheetOfFormulas, sidesOf } from "../reading/formulas.ts";
import { withoutSeparators } from "../reading/normalise.ts";
import { Sheet } from "../reading/sheet.ts";
import { soleUnitOfTime, stem, vocabulary } from "../reading/words.ts";

export interface Intent {
  /** What must be said for the intent to be tried. It is not crossed out. */
  readonly cue: RegExp;
  /** The words that may be left over. */
  readonly words: string;
  /** What a question may name, as in "what is the range", beyond the cue and what `read` takes. */
  readonly gives?: string;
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
const MODELLED = vocabulary(
  `height position displacement velocity distance temperature population concentration amount mass
  volume area cost profit revenue price demand output level depth current voltage charge balance
  ball particle rocket stone object body car projectile drug tank bacteria culture colony town city
  company firm factory product coffee cup capacitor circuit water time model modelled described
  follows obeys satisfies according equation law grows decays drains cools moves thrown
  producing units spring bakery shop`,
);

/** The words of such an introduction are harmless there, and in the question. */
function takeIntroduction(sheet: Sheet): string[] {
  const [said = ""] =
    new RegExp(INTRODUCTION.source.replace("#", "⟦"), "iu").exec(sheet.text) ?? [];
  const marks = said.match(/⟦\d+⟧/g) ?? [];
  const names = sheet.copy();
  if (!marks.every((mark) => names.take(`(?=${mark})@`))) return [];

  for (const mark of marks) sheet.take(`(?:after |at time )?${mark}`);
  return [...vocabulary(said)].filter((word) => MODELLED.has(word));
}

/** "If x > 2 then y < 1" is not two constraints. */
function isConditional(sheet: Sheet): boolean {
  const areInequalities = (pieces: string[]) => pieces.every((piece) => /[<>≤≥]/.test(piece));
  return ["if # (?:, )?then #", "# (?:, )?(?:when|whenever|if) #"].some((pattern) =>
    sheet.copy().take(pattern, areInequalities),
  );
}

const OPERATION =
  "(?:(?:anti)?derivative|slope|gradient|rate of change|integral|primitive|limit|series|expansion|sum|product|inverse|transpose|determinant|exponential|eigenvalue|totient|gcd|lcm|factor|root|zero|tangent|hessian|jacobian|domain)s?";
const RESULT_STATED = [
  `(?:whose|as (?:its|the|an?)) (?:\\w+ )?${OPERATION}`,
  `(?:has|have|having|with) (?:an? |the )?(?:\\w+ )?${OPERATION}(?: of)? #`,
  `(?<=^|[.?,] |if |that |suppose |given )(?:the|its|an?) (?:\\w+ )?${OPERATION}(?: of(?: \\w+){1,3}| of @)? (?:is|are|equals?)(?: \\w+){0,2} #`,
  `# (?:is|are) (?:the|an?) (?:\\w+ )?${OPERATION}|${OPERATION} of (?:what|which)`,
  "(?:differentiat|integrat|expand|factor|invert|simplif)\\w*[^⟦]* (?:get|got|obtain|gives?|yields?) #",
].join("|");

/** "The derivative is 2x" gives an operation's result, and "the derivative of 2x" asks for it. */
function statesResult(sheet: Sheet): boolean {
  return sheet.has(RESULT_STATED) && !sheet.copy().piece(/['=].*=|'.*=|\/d.*=/);
}

const ASKED =
  /(?:(?:what (?:is|are|was)|find|compute|calculate|determine|give|state|report) (?:the|its|an?)|how many|what|which)((?: (?!(?:is|are|was|of|for|to|in|on|at|if|when|where|that|which|whose|with|and|or|do|does|can|will|would|should|must|has|by|as|from|between|under|over|given|subject)\b)[a-z-]+)+)/;
const ANSWERS = "value result answer solution form expression";

/** The names that questions ask for, and that the intent neither used nor gives. */
function askedInVain(
  whole: Sheet,
  left: Sheet,
  { cue }: Intent,
  gives: ReadonlySet<string>,
): string[] {
  const count = (sheet: Sheet, word: string) => sheet.copy().takeAll(word).length;
  const isMet = (word: string) =>
    gives.has(stem(word)) || count(left, word) < count(whole, word) || new Sheet(word).has(cue);
  const names = whole.copy().takeAll(ASKED).flat();
  return names.map((name) => name.trim()).filter((name) => !name.split(" ").some(isMet));
}

export function strategyOf(intents: readonly Intent[]): Strategy {
  return async (situation) => {
    const whole = sheetOfFormulas(withoutSeparators(situation.problem));
    const scene = takeIntroduction(whole);
    const common = `${OF_FORMULAS} ${soleUnitOfTime(situation.problem)}`;
    if (isConditional(whole))
      return unclear("A constraint that holds only under a condition is not understood.");
    if (statesResult(whole))
      return unclear("Ask for an operation on a formula, and not for the formula from its result.");
    if (whole.has(/solve.* solve/)) return unclear("Solve one equation, or one system, at a time.");
    const isYesOrNo = whole.has(/(?<=^|[.?] )(?:is|are|does|do(?= the))/);
    const cued = intents.filter(({ cue, decides }) => whole.has(cue) && (decides || !isYesOrNo));

    return firstOf(cued, async (intent) => {
      const { read, words, gives = "" } = intent;
      const sheet = whole.copy();
      const proposal = await read(sheet, situation);
      const strange = sheet.unused(new Set([...scene, ...vocabulary(words, common)]));
      const answers = new Set([...scene, ...vocabulary(ANSWERS, gives)]);
      return (
        proposal &&
        accounted(
          proposal,
          strange.length > 0 ? strange : askedInVain(whole, sheet, intent, answers),
        )
      );
    });
  };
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
  if (names.length === 1) sheet.takeAll("(?<! of )@", ([name]) => name === names[0]);
}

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
