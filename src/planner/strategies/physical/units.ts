// Conversions, arithmetic with units, and look-ups.
import { wordsIn } from "../../../base/words.ts";
import { findFact } from "../../../science/knowledge/lookup.ts";
import { CLASSES } from "../../../science/physics/laws/cues/index.ts";
import type { Proposal } from "../../proposal.ts";
import { accounted, goal, lacking, plan } from "../outcome.ts";
import { sheetOfFormulas } from "../reading/formulas.ts";
import { measureAt, sameKind, unitAt, unitNamed, withPlainNumbers } from "../reading/measures.ts";
import { attemptAt, phrasesOf } from "../reading/phrases.ts";
import { readStory } from "../reading/story.ts";
import { GRAMMAR, stem, tableOf, vocabulary } from "../reading/words.ts";

const ASKING =
  /^(?:(?:(?:quick |unit )*conversion|convert|change|express|turn|(?:re)?write|restate|translate|give|find|calculate|compute|evaluate|what is|what are|how (?:much|many|fast|far|long|heavy|hot|cold|big) (?:is|are)|I need|I want)(?: me)?:? )*/i;
const KINDS =
  "speed|velocity|length|distance|height|mass|weight|temperature|pressure|energy|power|force|torque|volume|area|density|angle|time|duration|flow rate|value|reading|measurement|figure|equivalent";
const KIND = new RegExp(`^(?:an? |the )?(?:(?:${KINDS}) of )?`, "i");
const CHANGE =
  /^(?:an? |the )?(?:temperature (?:rise|change|difference|increase|drop|interval)|(?:rise|change|difference|increase) in temperature) of /i;

/** Each gives a quantity and a unit. */
const CONVERSIONS = [
  /^how many (?<unit>.+?) (?:are there in|are in|is there in|is in|in|is|are|make up|makes?|equals?|correspond to|(?:does|do) (?=.* (?:make|equal)$)) ?(?<quantity>.+?)(?: make| equal)?$/i,
  /^(?<quantity>.+?) (?:is|equals|=) (?:equal to )?how many (?<unit>.+)$/i,
  /^what is the (?<unit>\S+) (?:equivalent|value) of (?<quantity>.+)$/i,
  /^in (?<unit>.+?), (?<quantity>.+)$/i,
  /^(?<quantity>.+?),? (?:(?:expressed|converted|equal to|measured|when expressed) )?(?:to|into|in|as|->|→|= \?)(?: units of)? (?<unit>(?:(?! in | to ).)+)$/i,
];

const OPERATORS = tableOf("plus:+, minus:-, times:*, multiplied by:*, divided by:/, x:*, ×:*");

/** The text as arithmetic, if it holds nothing but measures and signs. */
function arithmeticIn(text: string): string | undefined {
  const parts: string[] = [];
  let rest = text.replace(/^(an?|one) (?=\p{L})/iu, "1 ");
  for (; rest; rest = rest.trimStart()) {
    const [sign] =
      /^(?:[+*/()×]|-(?= )|(?:plus|minus|times|multiplied by|divided by|x)\b)/.exec(rest) ?? [];
    const found = sign ? undefined : measureAt(rest);
    const isBesideNumber = found && /^[^\p{L}°%]*\d\)?$/u.test(parts.at(-1) ?? "");
    if ((!sign && !found) || isBesideNumber) return undefined;
    parts.push(found?.measure.text ?? OPERATORS.get(sign ?? "") ?? sign ?? "");
    rest = rest.slice(found?.length ?? sign?.length);
  }
  return parts.join(" ");
}

/** A figure that is stated, and then asked for in another unit. */
const restatement = phrasesOf({
  ...CLASSES,
  SUBJECT: `i, it, if? SORT* THING|APPLIANCE|RESISTOR|CONTAINER|ROD|MACHINE|ROTOR|HEIGHTS, KIND,
    KIND? gauge|limit|thermometer, wind|marathon|plank|rope|datasheet|recipe|water|pool|road|race|manual|label|sign`,
  STATES: `is, is set|inflate to, weigh, measure, read, say, show, list, hold, use, is rated at, make, do, call for,
    is? MOVES|blow at`,
  KIND: "speed, pressure, temperature, mass, weight, power, volume",
  PAUSE: "STOP|COMMA|=|and|but*",
  AGAIN: `what is that|it? in UNIT, give|express|convert|put that|it? KIND? in|into UNIT,
    i want|need that|it in UNIT, how many UNIT is that|it? do?, what would it show in UNIT`,
})(`SUBJECT STATES FIGURE (of MATERIAL|FLUID|GAS|fuel, outside)? PAUSE AGAIN STOP,
  SUBJECT STATES FIGURE but i work in UNIT STOP what is value STOP,
  SUBJECT STATES FIGURE long PAUSE (how long is it, what is length) in UNIT STOP,
  SUBJECT is FIGURE PAUSE how long|far|fast|heavy is that|it in UNIT STOP,
  SUBJECT is FIGURE long|high|tall|wide|deep|thick PAUSE AGAIN STOP,
  what do FIGURE come to in UNIT STOP, what KIND in UNIT correspond to FIGURE STOP`);

/** "The tyre is inflated to 32 psi. What is that in bar?" as "32 psi to bar". */
function withoutStatement(text: string): string {
  const story = readStory([text]);
  const given = story.find(({ measure }) => measure)?.measure;
  const wanted = story.find(({ unit }) => unit);
  const isWhole = restatement({ attempt: attemptAt(story), at: 0 }).at(-1)?.at === story.length;
  const fits = isWhole && given && wanted?.unit && sameKind(given.unit, wanted.unit);
  return fits ? `${given.text} to ${wanted.written}` : text;
}

export function byConversion(problem: string): Proposal | undefined {
  const text = withoutStatement(withPlainNumbers(problem).replace(/[ .?!]+$/, ""));

  for (const pattern of CONVERSIONS) {
    const { quantity: said = "", unit: named = "" } = pattern.exec(text)?.groups ?? {};
    const bare = said.replace(ASKING, "");
    const isChange = CHANGE.test(bare);
    const measures = bare.replace(CHANGE, "");
    const written = arithmeticIn(measures) ?? arithmeticIn(measures.replace(KIND, ""));
    const isOnScale = /deg[CF]|celsius|fahrenheit|\bK\b|kelvin/i.test(written ?? "");
    const unit = /^SI( units?)?$/.test(named)
      ? ""
      : named.trim().replace(/^[CF]$/, (scale) => (isOnScale ? `deg${scale}` : scale));
    // The kelvins "in" a degree are an interval, where those that it "is" are a point.
    if (isOnScale && /^how many .* in /i.test(text) && !/ in (deg|°|cel|fah|kel)/i.test(text))
      return undefined;
    if (!written || !/\p{L}|°/u.test(written) || !named || !unitNamed(unit)) continue;

    const zero = `0 ${measureAt(written)?.measure.unitText}`;
    const quantity = isChange ? `${written} - ${zero}` : written;
    const args = { operation: "convert", quantity, unit: unit || undefined };
    const goals = [goal("conversion", "am_units", args)];
    return plan(`Convert ${quantity} to ${unit || "SI units"}`, goals, "values.value", args.unit);
  }

  const quantity = arithmeticIn(text.replace(ASKING, ""));
  if (
    !quantity ||
    !/\d ([a-df-wzA-Z]|\p{L}{2}).* [-+*/] /u.test(quantity) ||
    !/\d \p{L}/u.test(text)
  )
    return undefined;
  const evaluated = goal("arithmetic", "am_units", { operation: "convert", quantity });
  return plan(`Evaluate ${quantity}`, [evaluated], "values.value");
}

const CHECKING = vocabulary(
  "dimension dimensional dimensionally consistent consistency homogeneous unit equation formula verify analysis measured match balance",
);

/** "Is F = m*a consistent, with F in N, m in kg and a in m/s^2?" */
export function byDimensions(problem: string): Proposal | undefined {
  if (
    !/dimension|consisten|homogene|units (match|balance|work|agree)/i.test(problem) ||
    !problem.includes("=")
  )
    return undefined;

  const units: Record<string, string> = {};
  const declaration = /\b([a-zA-Z]\w*) (?:(?:is )?(?:measured )?in|has units? of) /g;
  let rest = problem;
  for (const { 0: cue, 1: name = "", index } of problem.matchAll(declaration)) {
    const unit = unitAt(problem.slice(index + cue.length))?.text;
    if (!unit || Object.hasOwn(units, name)) continue;
    units[name] = unit;
    rest = rest.replace(cue + unit, "");
  }

  // Whether an equation is correct is more than its dimensions can show.
  const sheet = sheetOfFormulas(rest.replace(/(?<=dimensionally) (correct|valid|sound)/i, ""));
  const equation = sheet.piece(/=/);
  if (!equation) return undefined;
  if (Object.keys(units).length === 0) return lacking('the unit of each name, as in "F in N"');
  const checked = goal("dimensions", "am_units", { operation: "check", equation, units });
  return accounted(plan(`Check the dimensions of ${equation}`, [checked]), sheet.unused(CHECKING));
}

const ADJECTIVES = tableOf("heavy:mass, massive:mass, dense:density");
const WORDS = "[\\p{L}\\d' -]+?";
const LOOKING =
  "(?:(?:what is|find|look up|give(?: me)?) )?(?:the )?(?:(?:accepted )?value of (?:the )?)?";

/** A figure is a thing's own: "the mass of Mars", and not "my mass on Mars". */
const LOOK_UPS = [
  `how (?<figure>heavy|massive|dense) is (?:the )?(?<thing>${WORDS})`,
  `${LOOKING}(?<figure>(?:surface )?gravity|speed of sound) (?:on|in) (?:the )?(?<thing>${WORDS})`,
  `${LOOKING}(?<figure>speed of light)(?: in (?:a )?vacuum)?`,
  `${LOOKING}(?<figure>${WORDS}) of (?:the )?(?:planet )?(?<thing>${WORDS})`,
  `${LOOKING}(?<figure>${WORDS})`,
].map((source) => new RegExp(`^${source}[ .?]*$`, "iu"));

export function byLookUp(problem: string): Proposal | undefined {
  const wanted = readStory([problem]).find(({ unit }) => unit)?.written;
  const question = wanted ? problem.replace(` in ${wanted}`, "") : problem;
  const known = LOOK_UPS.flatMap((pattern) => {
    const { figure = "", thing = "" } = pattern.exec(question)?.groups ?? {};
    const name = `${ADJECTIVES.get(figure) ?? figure} ${thing}`
      .replace(/'s\b|^surface /, "")
      .trim();
    const isName = wordsIn(name).every((word) => word === "of" || !GRAMMAR.has(stem(word)));
    return isName && name.length > 1 && !/^distance (?!from)/.test(name)
      ? [name, `standard ${name}`]
      : [];
  }).find((name) => findFact(name));
  if (!known) return undefined;
  const found = goal("figure", "am_units", { operation: "lookup", name: known });
  return plan(`Look up ${known}`, [found], "values.value", wanted);
}
