// A document's own simple macros: those with up to nine plain arguments and no default.
import { blank, groupLength } from "../../syntax/clauses.ts";

interface Macro {
  readonly count: number;
  /** Undefined if it is not simple, or is defined in more than one way. */
  readonly body: string | undefined;
}

export type Macros = ReadonlyMap<string, Macro>;

const DEFINITION =
  /\\(?:(?:re)?newcommand|providecommand|(DeclareMathOperator))\*?\s*\{?\s*(\\[A-Za-z]+)\s*\}?\s*(?:\[(\d)\])?(\[[^\]]*\])?\s*\{|\\def\s*(\\[A-Za-z]+)\s*((?:#\d)*)\s*\{/g;

const DISPLAY_EDGE = /^\s*\\(begin|end)\{(?:equation|align|eqnarray|gather)\*?\}\s*$/;

/** A macro may use itself, so its expansion is cut short. */
const MOST_EXPANSIONS = 200;
const LONGEST = 20_000;

/** The macros, and the text with their definitions blanked. */
export function takeMacros(text: string): { macros: Macros; rest: string } {
  const macros = new Map<string, Macro>();
  const parts: string[] = [];
  let done = 0;
  for (const match of text.matchAll(DEFINITION)) {
    if (match.index < done) continue;
    const [opening, operator, command, count = "0", optional, defined, parameters = ""] = match;
    const from = match.index + opening.length;
    const written = text.slice(from, from + groupLength(text, from));
    const [name, body] = [
      command ?? defined ?? "",
      operator ? `\\operatorname{${written}}` : written,
    ];
    const isSimple = !optional && (!macros.has(name) || macros.get(name)?.body === body);
    macros.set(name, {
      count: Number(count) + parameters.length / 2,
      body: isSimple ? body : undefined,
    });
    parts.push(text.slice(done, match.index));
    done = Math.min(text.length, from + written.length + 1);
    parts.push(blank(text.slice(match.index, done)));
  }
  const rest = (parts.join("") + text.slice(done)).replace(/\\[A-Za-z]+/g, (name) => {
    // One that opens or closes a display must be seen before any formula is found.
    const [, edge] = DISPLAY_EDGE.exec(macros.get(name)?.body ?? "") ?? [];
    return edge ? (edge === "begin" ? "\\[" : "\\]").padEnd(name.length) : name;
  });
  return { macros, rest };
}

/** What cannot be expanded becomes a command that no parser knows. */
export function expanded(formula: string, macros: Macros): string {
  if (macros.size === 0) return formula;
  const commands = /\\(?:[A-Za-z]+|.)/g;
  let [text, count] = [formula, 0];
  for (let found = commands.exec(text); found; found = commands.exec(text)) {
    const macro = macros.get(found[0]);
    if (!macro) continue;
    if (macro.body === undefined || ++count > MOST_EXPANSIONS || text.length > LONGEST)
      return "\\unexpanded";

    let end = commands.lastIndex;
    const args = Array.from({ length: macro.count }, () => {
      const [token = "", single] = /^\s*(?:\{|(\\[A-Za-z]+|.))/s.exec(text.slice(end)) ?? [];
      end += token.length;
      const argument = single ?? text.slice(end, end + groupLength(text, end));
      if (!single) end += argument.length + 1;
      return argument;
    });
    const body = macro.body.replace(/#(\d)/g, (_, place) => args[Number(place) - 1] ?? "");
    const gap = /\\[A-Za-z]+$/.test(text.slice(0, found.index)) ? " " : "";
    text = `${text.slice(0, found.index)}${gap}${body}${/[A-Za-z]$/.test(body) ? " " : ""}${text.slice(end)}`;
    commands.lastIndex = found.index;
  }
  return text;
}
