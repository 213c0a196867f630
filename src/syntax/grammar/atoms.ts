// The foot of the grammar: numbers, names, brackets, roots and tables.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { CLOSERS, type Token } from "../tokens/token.ts";
import { parseDifferential, parseOperator, seesDifferential } from "./calculus.ts";
import { parseCall, seesCall } from "./calls.ts";
import type { Cursor } from "./cursor.ts";
import { wholeRadicand } from "./reach.ts";
import { parseExpression, parseSets, seesModulus } from "./statements.ts";
import { nameNode, namesIn, type Surface, surface } from "./surface.ts";
import { parseSum } from "./terms.ts";

const ROOT_SIGNS = new Map(Object.entries({ "√": "sqrt", "∛": "cbrt", "∜": "∜" }));

export function parseAtom(cursor: Cursor): Surface {
  if (cursor.sees("begin matrix", "begin cases")) return parseTable(cursor);
  if (cursor.sees("⟨")) return asMean(parseGroup(cursor));
  if (CLOSERS.has(cursor.peek().text)) return parseGroup(cursor);
  if (seesDifferential(cursor)) return parseDifferential(cursor);
  if (seesCall(cursor)) return parseCall(cursor);
  if (cursor.sees(..."∫∑∏∇∂", "\\lim", "d/d", "∂/∂")) return parseOperator(cursor);

  const before = cursor.peek(-1);
  const token = cursor.next();
  if (token.kind === "number" || token.kind === "constant") return surface(token.kind, token);
  if (token.kind === "name") return parseApplied(cursor, parseName(cursor, token));
  if (token.text === "…") return surface("dots", token);
  if (token.text === "\\frac")
    return surface("fraction", token, [parseGroup(cursor), parseGroup(cursor)]);
  if (token.text === "\\binom")
    return surface("call", token, [parseGroup(cursor), parseGroup(cursor)], "binomial");

  const root = ROOT_SIGNS.get(token.text);
  if (root) {
    const index = cursor.take("_") ? [parseGroup(cursor)] : [];
    const radicand = cursor.sees("(", "⦃") ? parseGroup(cursor) : wholeRadicand(cursor);
    return surface("call", token, [radicand, ...index], index.length > 0 ? "real_root" : root);
  }

  if (token.kind === "end") {
    cursor.fail(before, `nothing follows "${cursor.written(before)}"`, "finish it, or remove it");
  }
  const cause = `"${cursor.written(token)}" stands where a value is needed`;
  return cursor.fail(token, cause, "put a number or a name before it, or remove it");
}

/** ⟨x²⟩ is a mean. With two letters in it, they might be operators that do not commute. */
function asMean(group: Surface): Surface {
  const letters = new Set(namesIn(group).map(({ text }) => text));
  const isMean = group.args.length === 1 && letters.size === 1;
  return isMean ? surface("call", group.token, group.args, "Expectation") : group;
}

/** A subscript or a bound: one signed number, name or bracket, which nothing after it continues. */
export function parseScript(cursor: Cursor): Surface {
  const minus = cursor.take("-");
  cursor.enter();
  const size = cursor.peek().kind === "name" ? surface("name", cursor.next()) : parseAtom(cursor);
  cursor.leave();
  return minus ? surface("sign", minus, [size]) : size;
}

export function parseName(cursor: Cursor, token: Token): Surface {
  if (/^(?:nan|NaN|zoo)$/.test(token.text))
    cursor.fail(token, `${token.text} is no number`, "give a value");
  const isExtreme =
    /^(?:arg)?(?:max|min)(?:_|$)/.test(token.text) && cursor.latex && !token.isLabel;
  if (isExtreme) throw new Unsupported("an extremum over a variable is found by am_optimize");
  if (!cursor.sees("_") || /^([RZQN])\1$/.test(token.text)) return surface("name", token);
  cursor.next();
  const index = parseScript(cursor);
  return surface("name", token, index.form === "group" ? index.args : [index]);
}

/** A name before a bracket is taken to be applied to it, until the whole call says otherwise. */
function parseApplied(cursor: Cursor, name: Surface): Surface {
  const { token } = name;
  if (cursor.factors.has(token) || seesModulus(cursor)) return name;

  const bracket = cursor.peek(cursor.sees("^") ? cursor.past(1) : 0).text;
  if (/^[LFZ]_script$/.test(token.text) && bracket === "{")
    throw new Unsupported("a transform needs its variables: write laplace(f, t, s) or the like");

  const isRaised =
    cursor.sees("^") && cursor.peek(1).kind !== "name" && cursor.peek(cursor.past(1)).text === "(";
  const isOrder = isRaised && cursor.peek(cursor.peek(1).text === "⦃" ? 2 : 1).text === "(";
  const isOfVariable = () => {
    const [argument, closing] = [1, 2].map((k) => cursor.peek(cursor.past(1) + k).text);
    const usual = /^[xyz]$/.test(token.text) ? /^t$/ : /^(?:[trx]|tau|eta|theta)$/;
    return closing === ")" && usual.test(`${argument}`) && argument !== token.text;
  };
  const isQuantile = () => /^(?:Phi|F)$/.test(token.text) && cursor.peek(2).text === "-";
  // `f^2(x)` and `a^2(t)` are squares of values.
  const isEarly =
    isRaised && (isOrder || /^[fgh]$/.test(token.text) || isOfVariable() || isQuantile());
  const exponent = isEarly && cursor.next() && parseScript(cursor);
  if (!cursor.sees("(", "[")) return name;

  const group = parseGroup(cursor);
  const args = [...group.args];
  const isIndex = group.text === "[]";
  while (
    isIndex &&
    cursor.sees("[") &&
    cursor.peek(-1).end === cursor.peek().start &&
    token.text !== "E"
  ) {
    args.push(...parseGroup(cursor).args);
  }
  const applied = {
    ...surface("apply", token, [name, ...args], isIndex ? "[" : "("),
    end: cursor.peek(-1).end,
  };
  return exponent ? surface("power", token, [applied, exponent], "early") : applied;
}

export function parseGroup(cursor: Cursor): Surface {
  const opening = cursor.next();
  if (opening.text === "{" && cursor.take("}")) return surface("group", opening, [], "{}");
  cursor.enter();
  cursor.brackets++;
  const builder = opening.text === "{" && parseSetBuilder(cursor, opening);
  const rows = builder ? [] : [[parseItem(cursor)]];
  for (let mark = cursor.take(",", ";"); mark && !builder; mark = cursor.take(",", ";")) {
    if (mark.text === ";" && opening.text === "[") rows.push([]);
    at(rows, -1).push(parseItem(cursor));
  }
  cursor.brackets--;
  cursor.leave();

  const args = rows[0] ?? [];
  const mayBeInterval = args.length === 2 && "([".includes(opening.text);
  const closing = cursor.close(opening, ...(mayBeInterval ? [")", "]"] : []));
  if (rows.length > 1)
    return surface(
      "matrix",
      opening,
      rows.map((row) => surface("row", opening, row)),
    );
  return (
    builder || surface("group", opening, args, opening.text.charAt(0) + closing.text.slice(-1))
  );
}

/** A lone sign is an item, as in `RR^{+}` and `x -> 0^{-}`. */
function parseItem(cursor: Cursor): Surface {
  const isLone = cursor.sees("+", "-", "*") && ["⦄", "}"].includes(cursor.peek(1).text);
  if (isLone) return surface("constant", cursor.next());
  if (cursor.sees("not", "!", "∀", "∃")) return parseExpression(cursor);
  if (!cursor.sees(">", ">=", "<", "<=")) {
    // Going straight to the sum keeps the stack shallow enough for the deepest nesting allowed.
    cursor.opening = parseSum(cursor);
    return parseExpression(cursor);
  }
  const relation = cursor.next();
  return surface("constant", relation, [parseSets(cursor)]);
}

/** `{x : p}` and `{x in S | p}`, after the brace. */
function parseSetBuilder(cursor: Cursor, opening: Token): Surface | undefined {
  const marks = [":", "∣"];
  let ahead = 1;
  if (cursor.peek(1).text === "in") {
    while (![...marks, "}", ""].includes(cursor.peek(ahead).text)) ahead = cursor.past(ahead);
  }
  if (cursor.peek().kind !== "name" || !marks.includes(cursor.peek(ahead).text)) return undefined;

  const name = surface("name", cursor.next());
  const range = cursor.take("in")
    ? { ...surface("chain", opening, [name, parseSets(cursor)]), joins: ["in"] }
    : nameNode(opening, "true");
  cursor.next();
  const claims = [parseExpression(cursor)];
  while (cursor.take(",")) claims.push(parseExpression(cursor));
  const claim = claims.length > 1 ? surface("logic", opening, claims, "and") : at(claims, 0);
  return surface("quantifier", opening, [claim, name, range]);
}

/** A matrix, cases with their conditions, or a system of statements. */
function parseTable(cursor: Cursor): Surface {
  const opening = cursor.next();
  const isCases = opening.text === "begin cases";
  const rows: Surface[][] = [];
  cursor.enter();
  cursor.brackets++;
  do {
    if (cursor.sees(`${CLOSERS.get(opening.text)}`)) break;
    const row: Surface[] = [];
    do {
      if (isCases) cursor.take("provided");
      const otherwise = isCases && cursor.take("otherwise");
      row.push(otherwise ? nameNode(otherwise, "true") : parseExpression(cursor));
      cursor.take(",", ";");
    } while (cursor.take("&"));
    rows.push(row);
  } while (cursor.take("\\\\"));
  cursor.brackets--;
  cursor.leave();
  cursor.close(opening);

  const cells = rows.flat();
  if (cells.length === 0) cursor.fail(opening, "an empty table", "fill it, or remove it");
  if (!isCases)
    return surface(
      "matrix",
      opening,
      rows.map((row) => surface("row", opening, row)),
    );
  if (rows.every((row) => row.length === 2)) return surface("pieces", opening, cells);
  if (cells.length > rows.length)
    cursor.fail(opening, "a case without its condition", "write value & condition in each row");
  if (cells.every(({ form }) => form === "pieces"))
    return surface(
      "pieces",
      opening,
      cells.flatMap(({ args }) => args),
    );
  return cells.length > 1 ? surface("logic", opening, cells, "and") : at(cells, 0);
}
