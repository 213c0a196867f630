// The grammar of requests about formulas. An intent declares its frames, and is tried only if every
// sentence is made wholly of them. They are phrases, as in `reading/phrases.ts`, that also capture:
//   {x}  a formula, as x      {x:phrase}  the phrase's last word      {x=text}  this text
//   {x+}  one more in the list x. Any other name has one value, however often it is said
//   <x>  x has been captured
import { RELATION } from "../reading/formulas.ts";
import { COUNT, RANK } from "../reading/normalise.ts";
import { attemptAt, type Parser, type Place, phrasesOf, type Word } from "../reading/phrases.ts";
import type { Sheet } from "../reading/sheet.ts";
import { FUNCTION_WORDS, stem } from "../reading/words.ts";

export interface Frames {
  /** Its requests, of which one must be made. */
  readonly asks: string;
  /** The clauses that give its data. */
  readonly says?: string;
  /** The modifiers that may follow a request or a clause, or stand before one. */
  readonly with?: string;
  /** A second request can only say more of the first, as "solve … and give x" does. */
  readonly mayRepeat?: true;
}

export type Said = Readonly<Record<string, string | undefined>>;

export const listOf = (captured = "") => captured.split("\n").filter(Boolean);

export const NAME = /^\\?\p{L}+(_?\d)?$/u;
export const SETTING = /^\\?\p{L}+(_?\d)? ?= ?(?:[-+*/^().\d ]|\\?pi|π|sqrt|\be\b)+$/u;
export const DEFINITION = /^([a-zA-Z])(?:\(([a-z](?:, ?[a-z])*)\))? ?= ?([^=<>]+)$/;

/** What a formula may be, by its shape. */
const SHAPES = Object.entries({
  FORMULA: /./,
  NAME,
  RELATION,
  SETTING,
  DEFINITION,
  TERM: new RegExp(`^(?!.*(?:${RELATION.source}))`),
  BOUND: /^\w+ ?(<=?|>=?|≤|≥|!=|≠) ?[^<>=]+$/,
  INTERVAL: /^[[(][^,]+,[^,]+[\])]$|^[^<≤]+(<=?|≤) ?[a-z] ?(<=?|≤)[^<≤]+$/,
  DERIVED: /^[a-z]'+(\(.+\))?$|^d(\^?\d)?[a-z]?\/d[a-z]/,
  PLACE: /^[sx](\(t\))? ?=/,
  AXIS: /^x(-axis)?$/,
  INTERCEPT: /^x-intercepts?$/,
});

/** A speed has no sign, so here it is no other word for a velocity. */
const KINDS = Object.entries({
  STOP: /^[.?!]$/,
  COMMA: /^[,;]$/,
  COLON: /^:$/,
  RANK: new RegExp(`^(${RANK})$`, "i"),
  COUNT: new RegExp(`^(${COUNT})$`, "i"),
  SIZE: /^\d[x×]\d$/,
  SPEED: /^speed$/i,
});

const CLASSES = {
  ASK: `what is|are|(will|would be), find, calculate, compute, determine, evaluate, give me?, obtain, state,
    report, list, write down?, derive, estimate, i|we need|want|(would like)`,
  DECIDE: "check|determine|decide|verify|test? whether|if",
  VALUE: "(exact|numerical? value of)?",
  OPENING:
    "now, next, then, ok, okay, so, also, and, suppose that?, assume that?, numerically, question, problem",
  JOINT: "COMMA? (and then?, then), COMMA, COLON",
  IF: "COMMA? and? (if, when, where, given that?, suppose)",
  IS: "is, are, is given|define|describe|model|modelled by, equal",

  /** The formula that is spoken of, or the last turn's. */
  F: `following? (function|curve|graph|expression|polynomial|parabola|quadratic|cubic of?)* COLON? {f:TERM|DEFINITION},
    !<isAsked> {it:it|that|result|answer}, function, curve`,
  DEFINED: `let|define|consider|take|given|for|(i|we have)? (function|curve COLON?)? {defined+:DEFINITION}
    (and {defined+:DEFINITION})*, curve have equation {defined+:DEFINITION}, consider|take|(i|we have) function|expression|polynomial {f:TERM}`,
  /** "The height of a ball after t seconds". A formula gives one quantity of one thing. */
  MODELLED: `(THING? QUANTITY (of|on|in THING)?, QUANTITY of produce NAME unit) (after NAME TIME, at time|price NAME)?`,
  QUANTITY: `{quantity:height, position, displacement, velocity, distance, temperature, population, concentration, amount, mass, volume,
    area, cost, profit, revenue, price, demand, output, level, depth, current, voltage, charge, balance}`,
  THING: `{thing:ball, particle, rocket, stone, object, body, car, projectile, drug, tank, bacteria, culture, colony,
    town, city, company, firm, factory, product, coffee, capacitor, circuit, water, spring, bakery, shop, sample}`,
  SAME: "<quantity> (!<average>, <average> average) QUANTITY",
  TIME: "{clock:second|minute|hour|day|week|month|year}",

  POINT:
    "at|when|for|where|with (point where?, time)? {at+:TERM|SETTING} (COMMA? and? {at+:SETTING})* TIME?",
  SPAN: `(over|on|in|across interval|range)? (for|as|with|where {over:NAME} go|run|range|vary|is|lie?)?
      (from {from} up? to|through|until {to}, between {from} and {to}, start at {from} and end at {to}) !<span>,
    (for, over|on interval)? {from} up? to {to} !<span>,
    (for|with|as {over:NAME} range|run|vary?)? over|on|in|for|with|where|across|within closed? interval|range? {span:INTERVAL} !<from>`,
  VARIABLE: "(with respect to, in terms of) {variable:NAME}",
  ASSUMING: "assuming|for|where|with|when|if {assume+:BOUND} (COMMA? and? {assume+:BOUND})*",
  /** Relations that hold together. In "x, y >= 0", the names share the bound. */
  LIST: "({given+:NAME} COMMA|and)* {given+:RELATION} (COMMA? and? ({given+:NAME} COMMA|and)* {given+:RELATION})*",
  /** Each group of signs ends with a stop, and is said of its own names, or else of all. */
  SIGNS: `(({signs+:nonnegative|nonzero|positive|negative|integer}, {signs+:nonnegative|positive} whole {signs+=integer})
    number? COMMA|and?)`,
  SIGNED: "{signs+:NAME} (COMMA? and? {signs+:NAME})*",
  RESTRICTED:
    "(both|all? variable, both|all, both? SIGNED) is|are|(must be)? both? SIGNS SIGNS* {signs+=.}",
};

interface Request extends Place {
  readonly said: Said;
}

function elementOf(text: string): Parser<Request> {
  const [, name = "", isList, mark = ":", rest = "FORMULA"] =
    /^.(\w+)(\+)?(?:([:=])(.*))?.$/.exec(text) ?? [];
  if (text.startsWith("<")) return (request) => (request.said[name] ? [request] : []);
  return (start) =>
    (mark === "=" ? [start] : phrase(rest)(start)).flatMap((request) => {
      const { written = "", kinds = [] } = request.attempt.tokens[request.at - 1] ?? {};
      const word = kinds.includes("FORMULA") ? written : written.toLowerCase().replace(/'?s$/, "");
      const [old, value] = [request.said[name], mark === "=" ? rest : word];
      const said = { ...request.said, [name]: old && isList ? `${old}\n${value}` : value };
      return old && old !== value && !isList ? [] : { ...request, said };
    });
}

const phrase = phrasesOf<Request>(CLASSES, elementOf);

export function tokensOf(sheet: Sheet): Word[] {
  const text = `${sheet.text.replace(/[.?! ]+$/, "")} .`;
  return (text.match(/⟦\d+⟧|[\p{L}\d]+(?:'s)?|[^\s-]/gu) ?? [])
    .filter((written) => !/^(an?|the|this|these|its|their|my|our)$/i.test(written))
    .map((mark) => {
      const written = sheet.restored(mark).replace(/(?<=.) ?=$/, "");
      const kinds = (mark === written ? KINDS : SHAPES).flatMap(([kind, shape]) =>
        shape.test(written) ? kind : [],
      );
      const isWord = !kinds.includes("FORMULA") && !kinds.includes("SPEED");
      return { written, stem: isWord ? stem(written) : "#", kinds };
    });
}

/**
 * What each reading of the whole text captures. With none, it is what the longest request that was
 * read does, and `stray` is what the frames have no place for.
 */
export function readFrames(frames: Frames, tokens: readonly Word[]) {
  const { asks, says = "", with: modifiers = "", mayRepeat } = frames;
  const given = `(${says}, ${modifiers})`;
  const part = `(${mayRepeat ? "" : "!<isAsked>"} (${asks}) {isAsked=yes}, IF? ${given})`;
  const sentence = `(OPENING COMMA|COLON?)* ${part} (JOINT ${part}, IF ${given}, ${modifiers})*`;
  const start: Request = { attempt: attemptAt(tokens), at: 0, said: {} };
  const states = phrase(`(${sentence} STOP)* (${sentence})?`)(start);
  const end = Math.max(0, ...states.map(({ at, said }) => (said.isAsked ? at : 0)));
  const readings = states.flatMap(({ at, said }) => (at === end && said.isAsked ? [said] : []));
  const rest = tokens.slice(end).filter(({ kinds }) => !/STOP|COMMA/.test(kinds.join()));
  const stray = rest.filter((word, k) => k === 0 || !FUNCTION_WORDS.has(word.stem));
  return { readings, isWhole: end === tokens.length, stray: stray.map(({ written }) => written) };
}
