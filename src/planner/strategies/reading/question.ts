// What a problem asks for.
import { at } from "../../../base/lists.ts";
import { GRAMMAR, stem, stemsOf, vocabulary } from "./words.ts";

export interface Question {
  /** The words that name what is wanted, as they were written. */
  readonly written: readonly string[];
  /** Their stems. "How long" and its like have several, of which any one may be meant. */
  readonly stems: readonly string[];
  readonly isLoose: boolean;
  readonly positions: readonly number[];
  readonly position: number;
  /** More than one thing is asked for. */
  readonly isSeveral: boolean;
  readonly isPast: boolean;
  /** No word asks; the problem only opens with a name, as in "Escape speed of Mars". */
  readonly isImplied: boolean;
}

const HOW = new Map(
  Object.entries({
    long: "time length",
    far: "distance range displacement extension deflection",
    fast: "speed",
    quickly: "speed",
    high: "height altitude",
    tall: "height",
    deep: "depth",
    thick: "thickness",
    wide: "width diameter",
    heavy: "mass",
    massive: "mass",
    hot: "temperature",
    cold: "temperature",
    warm: "temperature",
    strong: "force field",
    stiff: "stiffness",
    powerful: "power",
    old: "age",
    dense: "density",
    efficient: "efficiency",
  }),
);

/** Whether a sentence asks for something. */
export const ASKS = /\?|\b(what|how|find|calculate|compute|evaluate|determine)\b/i;

const ASKING =
  /^(what|find|calculate|compute|determine|estimate|give|evaluate|obtain|get|how|which|report)$/i;
const OPENING =
  /^(is|are|was|were|will|would|should|must|be|the|a|an|its|their|me|my|our|value|amount|magnitude|size|of|for|us|,|:)$/i;
const CLOSING =
  /^([#.,;:?!(]|of|for|in|on|at|if|when|with|from|to|by|do|does|did|is|are|was|will|would|must|should|can|be|that|which|between|after|given|and|across|through|inside|around|using|over|an?|the|it|has|per)$/i;

function isAsking(tokens: readonly string[], k: number): boolean {
  const word = tokens[k] ?? "";
  if (/^(need|want)$/.test(word))
    return /^(I|we) \w+ (the|its)$/i.test(tokens.slice(k - 1, k + 2).join(" "));
  if (/^what$/i.test(word)) return !/^(if|about)$/.test(tokens[k + 1] ?? "");
  if (/^(give|get|which|report)$/i.test(word))
    return (
      /^[.,;:?]?$/.test(tokens[k - 1] ?? "") &&
      !/^(which (is|has)|\w+ (it|(the|your) (answer|result)))/i.test(
        tokens.slice(k, k + 3).join(" "),
      )
    );
  return ASKING.test(word);
}

function headFrom(tokens: readonly string[], from: number): number[] {
  let k = from;
  while (OPENING.test(tokens[k] ?? "")) k++;

  const positions = [];
  for (; k < tokens.length && !CLOSING.test(tokens[k] ?? ""); k++) positions.push(k);
  return positions;
}

/** The question whose first word is at `position`, or with no such word, the name that starts there. */
function questionAt(tokens: readonly string[], position: number, isImplied: boolean): Question {
  const isHow = /^how$/i.test(tokens[position] ?? "");
  const loose = isHow ? HOW.get(tokens[position + 1]?.toLowerCase() ?? "") : undefined;
  const positions = loose
    ? [position + 1]
    : headFrom(tokens, position + (isImplied ? 0 : isHow ? 2 : 1));

  const written = positions.map((k) => tokens[k] ?? "");
  const after = (positions.at(-1) ?? position) + 1;
  const isListed =
    tokens[after] === "and" || /^, (the|its) /.test(`${tokens.slice(after, after + 2).join(" ")} `);
  const rest = tokens.slice(after).join(" ");
  return {
    written,
    stems: loose
      ? stemsOf(loose)
      : written.map(stem).filter((word) => word === "work" || !GRAMMAR.has(word)),
    isLoose: loose !== undefined,
    positions,
    position,
    isSeveral:
      isListed ||
      /\band (also )?(its|the) [\p{L} ]+( [.?]|$)/u.test(rest.replace(/between .*/, "")),
    isPast: tokens.slice(position, position + 4).some((token) => /^(was|were|did)$/.test(token)),
    isImplied,
  };
}

/** "Compute the Hohmann transfer" names a task, and no quantity. */
const TASKS = vocabulary("hohmann transfer orbit trajectory manoeuvre mission");

export function findQuestion(tokens: readonly string[]): Question | undefined {
  const asked = tokens.flatMap((_, k) =>
    isAsking(tokens, k) ? [questionAt(tokens, k, false)] : [],
  );
  if (asked.length === 0) {
    const last = tokens.slice(0, -1).findLastIndex((token) => /^[.;,:]$/.test(token)) + 1;
    const isFragment = tokens.at(-1) === "?" && !tokens.slice(last).includes("#");
    const implied = questionAt(tokens, isFragment ? last : 0, true);
    const after = (implied.positions.at(-1) ?? 0) + 1;
    const isStated = /^(is |= |: )?#|^of #( [.,])?$/.test(tokens.slice(after, after + 3).join(" "));
    return implied.positions.length > 0 && !isStated ? implied : undefined;
  }

  const naming = asked.filter(({ stems }) => stems.some((word) => !TASKS.has(word)));
  const [first = at(asked, -1), ...others] = naming;
  const isSeveral = others.some(({ stems }) => stems.join() !== first.stems.join());
  return { ...first, isSeveral: isSeveral || first.isSeveral };
}
