// A problem about quantities as tokens: figures with their units, names that are known, and words.
import { findBody, parentOf } from "../../../science/knowledge/bodies.ts";
import { MATERIALS } from "../../../science/knowledge/materials.ts";
import type { UnitReading } from "../../../science/units/read.ts";
import { isIn, type Measure, measureAt, sizeOf, unitAt, withPlainNumbers } from "./measures.ts";
import type { Word } from "./phrases.ts";
import { isParticiple, stem, tableOf } from "./words.ts";

export interface Token extends Word {
  /** As a tool takes it, if it names something. A period has its last day too. */
  readonly name?: string;
  readonly last?: string;
  readonly measure?: Measure;
  /** The unit that the answer is wanted in. */
  readonly unit?: UnitReading;
  /** An article, or a word such as "its", is no token. It is kept with the word after it. */
  readonly article?: string | undefined;
  /** It follows "a" or "an". */
  readonly isIntroduced?: boolean;
}

export type Story = readonly (Token & { readonly turn: number })[];

const SUBSTANCES = MATERIALS.flatMap(({ names, figures }) =>
  names.map((name) => ({ name, kind: figures.gamma ? "GAS" : figures.mu ? "LIQUID" : "SOLID" })),
)
  .filter(({ name }) => name.length > 2 && name !== "ice")
  .sort((a, b) => b.name.length - a.name.length);

const MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";
const DATE = new RegExp(
  String.raw`^(?:(\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?Z?)?)(?: UTC)?|(?:(\d\d?)(?:st|nd|rd|th)? (?:of )?)?(${MONTH})(?:r?uary|ch|il|e|y|ust|t?ember|o?ber)?\.? (?:(\d\d?)(?:st|nd|rd|th)?,? )?(\d{4})\b)`,
  "i",
);

function word(written: string, ...kinds: string[]): Token {
  return { written, stem: stem(written), kinds };
}

function dateAt(text: string): Token | undefined {
  const [written, iso, before, month = "", after, year] = DATE.exec(text) ?? [];
  if (!written) return undefined;
  if (iso) return { ...word(written, "DAY", "DATE"), name: iso.replace(" ", "T") };

  const index = MONTH.split("|").indexOf(month.toLowerCase());
  const on = (months: number, day: number) =>
    new Date(Date.UTC(Number(year), months, day)).toISOString().slice(0, 10);
  const day = Number(before ?? after);
  if (!day) return { ...word(written, "DATE"), name: on(index, 1), last: on(index + 1, 0) };
  const name = `${year}-${String(index + 1).padStart(2, "0")}-${String(day).padStart(2, "0")}`;
  return { ...word(written, "DAY", "DATE"), name };
}

/** Those of water, in kelvins. */
const POINTS = tableOf("273:FREEZING, 373:BOILING");

function figureAt(text: string): Token | undefined {
  const found = measureAt(text);
  if (!found) return undefined;
  const { measure, length } = found;
  const point = isIn("K", measure) ? POINTS.get(sizeOf(measure).toFixed()) : undefined;
  const isGauge =
    /^(mm|in|inch(es)?|millimet\w+)$/.test(measure.unitText) && sizeOf(measure) <= 0.2;
  const kinds = ["FIGURE", ...(point ? [point] : []), ...(isGauge ? ["GAUGE"] : [])];
  const token = { written: text.slice(0, length), stem: "#", kinds, measure };
  if (!/^(19|20|21)\d\d$/.test(measure.text)) return token;
  return {
    ...token,
    kinds: ["YEAR"],
    name: `${measure.text}-01-01`,
    last: `${measure.text}-12-31`,
  };
}

function wordAt(text: string): Token {
  const [written = ""] = /^(?:\p{L}+-\d{1,3}\b|[\p{L}\d_]+(?:'s?(?!\p{L}))?|.)/su.exec(text) ?? [];
  const body = written === "mercury" ? undefined : findBody(written.replace(/'s?$/, ""));
  if (body) {
    const rank = body.name === "Sun" ? [] : [parentOf(body)?.name === "Sun" ? "PLANET" : "MOON"];
    if (body.name !== "Earth") rank.push("ALIEN");
    return { ...word(written, "WORLD", ...rank), name: body.name };
  }
  const substance = SUBSTANCES.find(
    ({ name }) =>
      name.length >= written.replace(/'s$/, "").length &&
      text.slice(0, name.length).toLowerCase() === name.toLowerCase() &&
      !/\p{L}/u.test(text[name.length] ?? ""),
  );
  if (substance) {
    const said = text.slice(0, Math.max(substance.name.length, written.length));
    return { ...word(said, substance.kind), name: substance.name };
  }
  if (/^\p{L}+-\d/u.test(written)) return word(written, "ISOTOPE");
  if (/^[.;?!]$/.test(written)) return { written, stem: ".", kinds: ["STOP"] };
  if (written === ",") return word(written, "COMMA");
  if (/...ly$/.test(written)) return word(written, "ADVERB");
  return /ing$/i.test(written) || isParticiple(written)
    ? word(written, "PARTICIPLE")
    : word(written);
}

function tokensOf(problem: string): Token[] {
  const tokens: Token[] = [];
  let article: string | undefined;
  for (let rest = withPlainNumbers(problem).trim(); rest; ) {
    const isIntroduced = article === "a" || article === "an";
    const before = tokens.map(({ stem }) => stem).slice(-2);
    const isWanted = /(^| )in$|into$|how many$|unit of$/.test(before.join(" ")) && !isIntroduced;
    const unit = isWanted ? unitAt(rest) : undefined;
    const token: Token =
      dateAt(rest) ??
      figureAt(rest) ??
      (unit ? { ...word(unit.text, "UNIT"), stem: "#", unit: unit.unit } : wordAt(rest));
    rest = rest.slice(token.written.length).trimStart();

    const isArticle =
      /^(an?|the|this|its|his|her|their|my|our)$/i.test(token.written) && !token.unit;
    if (isArticle && !/^([=.?,]|(if|when|in|by|at|to|as|and|is) )/.test(rest))
      article = token.written.toLowerCase();
    else if (!/^[-()]$/.test(token.written)) {
      tokens.push({ ...token, article, isIntroduced, stem: token.stem.replace(":", "=") });
      article = undefined;
    }
  }
  return tokens.at(-1)?.stem === "." ? tokens : [...tokens, word(".", "STOP")];
}

/** The turns of a conversation as one story. */
export function readStory(turns: readonly string[]): Story {
  const story = turns.flatMap((text, turn) => tokensOf(text).map((token) => ({ ...token, turn })));

  // With no other world named, a satellite is the Earth's.
  // No orbit lies inside its body, so a length that is LOW can only be an altitude.
  const worlds = story.filter(({ kinds }) => kinds.includes("WORLD")).map(({ name = "" }) => name);
  const radii = (worlds.length > 0 ? worlds : ["Earth"]).map((name) => findBody(name)?.polarRadius);
  const isUnnamed = worlds.length === 0 && /planet|star\b|asteroid|central/.test(turns.join());
  const isHome = worlds.length === 0 && !isUnnamed;
  return story.map((token) => {
    const { measure, stem } = token;
    if (isHome && /^(satellit|iss|leo)$/.test(stem))
      return { ...token, kinds: ["HOME"], name: "Earth" };
    if (!measure || !isIn("m", measure)) return token;
    if (/^au$/i.test(measure.unitText)) return { ...token, kinds: ["FIGURE", "SOLAR"] };
    const isLow = !isUnnamed && radii.every((radius = 0) => sizeOf(measure) < radius);
    return isLow ? { ...token, kinds: [...token.kinds, "LOW"] } : token;
  });
}
