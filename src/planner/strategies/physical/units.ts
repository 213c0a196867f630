// Conversions, arithmetic with units, and look-ups.
import { partition } from "../../../base/lists.ts";
import { findFact } from "../../../science/knowledge/lookup.ts";
import type { Proposal } from "../../proposal.ts";
import { accounted, goal, lacking, plan } from "../outcome.ts";
import { sheetOfFormulas } from "../reading/formulas.ts";
import { isWeighty, THINGS } from "../reading/lexicon.ts";
import { isIn, measureAt, unitAt, unitNamed, withPlainNumbers } from "../reading/measures.ts";
import { readStory, type Story, type Word } from "../reading/story.ts";
import { GRAMMAR, vocabulary } from "../reading/words.ts";
import { sameKind } from "./slots.ts";
import { subjectsIn } from "./subjects.ts";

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

const OPERATORS = new Map(
  Object.entries({
    plus: "+",
    minus: "-",
    times: "*",
    "multiplied by": "*",
    "divided by": "/",
    x: "*",
    "×": "*",
  }),
);

/** The text as arithmetic, if it holds nothing but measures and signs. */
function arithmeticIn(text: string): string | undefined {
  const parts: string[] = [];
  let rest = text.replace(/^(an?|one) (?=\p{L})/iu, "1 ");
  for (; rest; rest = rest.trimStart()) {
    const [sign] =
      /^(?:[+*/()×]|-(?= )|(?:plus|minus|times|multiplied by|divided by|x)\b)/.exec(rest) ?? [];
    const found = sign ? undefined : measureAt(rest);
    if (!sign && !found) return undefined;
    parts.push(found?.measure.text ?? OPERATORS.get(sign ?? "") ?? sign ?? "");
    rest = rest.slice(found?.length ?? sign?.length);
  }
  return parts.join(" ");
}

const CONVERTING = vocabulary(
  KINDS,
  "how many much fast far long heavy hot cold warm high tall big convert express put into same figure reading read equivalent correspond make expressed terms metric imperial conversion weigh",
);
const ASKING_WORDS = vocabulary("what how convert express give find put need want");
/** A length has many names, and one may not be the other. */
const LENGTHS = vocabulary("length distance height far high tall");
const EXTENTS = [
  "long length",
  "high height tall",
  "deep depth",
  "wide width",
  "thick thickness",
  "radius",
  "diameter",
  "mass weight weigh heavy",
].map((names) => vocabulary(names));
/** Only after these is a temperature a reading, and not a difference. */
const READING =
  /^(|is|was|at|of|to|for|reads?|shows?|says|measure[sd]|reache[sd]|convert|express|are)$/;
const MOVING =
  /\b(by|r[io]s[ea]|fell|fall|drop|warm(ed|er|s)|cool|heat|hotter|colder|up|down|above|below|range|swing|spread|interval|within|accura|vari)/i;

/** "The tyre is inflated to 32 psi. What is that in bar?" as "32 psi to bar". */
function withoutStatement(text: string): string {
  const story = readStory(text);
  const { givens, words, wanted } = story;
  const [given, ...others] = givens;
  if (!given || others.length > 0 || !wanted || !sameKind(given.unit, wanted.unit)) return text;

  const opening = words.findLast(({ stem }) => ASKING_WORDS.has(stem))?.position ?? 0;
  const [statement, question] = partition(words, ({ position }) => position < opening);
  const [stated, asked] = [statement, question].map((part) =>
    EXTENTS.find((names) => part.some(({ stem }) => names.has(stem))),
  );
  const isPointed =
    opening < given.position ||
    statement.every(({ stem }) => GRAMMAR.has(stem)) ||
    /\b(that|this|it)\b(?!.*\.)/.test(text);
  const isHarmless = ({ stem }: Word) =>
    !isWeighty(stem) || /^(limit|power|total|maximum|averag)$/.test(stem);
  const isAsking = ({ stem }: Word) =>
    (GRAMMAR.has(stem) && stem !== "work") ||
    (THINGS.has(stem) && opening < given.position) ||
    (CONVERTING.has(stem) && (isPointed || (stated && stated === asked) || !LENGTHS.has(stem)));
  const isElsewhere = subjectsIn(story).some(({ kind }) => kind === "body") && /weigh/i.test(text);
  if (!statement.every(isHarmless) || !question.every(isAsking) || isElsewhere) return text;

  // The figure must be all that the statement says, and the question must be about that figure.
  const isAnother =
    (stated && asked && stated !== asked) || question.some(({ stem }) => stem === "go");
  const aside = statement.filter(
    ({ stem, position }) => position > given.position && !GRAMMAR.has(stem),
  );
  if (
    isAnother ||
    aside.length > 1 ||
    /\d.* and (?!I (want|need|work))/.test(text) ||
    /\b(price|costs?|pa(y|id))\b/i.test(text)
  )
    return text;

  const isChange =
    isIn("K", given) && given.lead !== "to" && (MOVING.test(text) || !READING.test(given.lead));
  if (!isChange) return `${given.text} to ${wanted.text}`;
  return given.lead === "by" ? `temperature change of ${given.text} to ${wanted.text}` : text;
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
    if (!written || !/\p{L}|°/u.test(written) || !named || !unitNamed(unit)) continue;

    const zero = `0 ${measureAt(written)?.measure.unitText}`;
    const quantity = isChange ? `${written} - ${zero}` : written;
    const converted = goal("conversion", "am_units", {
      operation: "convert",
      quantity,
      unit: unit || undefined,
    });
    return plan(
      `Convert ${quantity} to ${unit || "SI units"}`,
      [converted],
      "values.value",
      unit || undefined,
    );
  }

  const quantity = arithmeticIn(text.replace(ASKING, ""));
  if (
    !quantity ||
    !/\d ([a-df-wzA-Z]|\p{L}{2}).* [-+*/] /u.test(quantity) ||
    !/\d \p{L}/u.test(text)
  )
    return undefined;
  return plan(
    `Evaluate ${quantity}`,
    [goal("arithmetic", "am_units", { operation: "convert", quantity })],
    "values.value",
  );
}

const CHECKING = vocabulary(
  "dimension dimensional dimensionally consistent consistency homogeneous correct valid unit equation formula verify analysis measured sound match balance",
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

  const sheet = sheetOfFormulas(rest);
  const equation = sheet.piece(/=/);
  if (!equation) return undefined;
  if (Object.keys(units).length === 0) return lacking('the unit of each name, as in "F in N"');
  const checked = goal("dimensions", "am_units", { operation: "check", equation, units });
  return accounted(plan(`Check the dimensions of ${equation}`, [checked]), sheet.unused(CHECKING));
}

const LOOKING = vocabulary("look up how much many express report planet accepted s");

export function byLookUp({ givens, words, wanted, question }: Story): Proposal | undefined {
  if (givens.length > 0) return undefined;

  const kept = words.filter(({ stem }) => !GRAMMAR.has(stem) && !LOOKING.has(stem));
  const isAsking = ({ position }: { position: number }) =>
    question?.isLoose && question.positions.includes(position);
  const name = kept
    .map((word) => (isAsking(word) ? LOOSE.get(word.written) : word.written))
    .join(" ")
    .replace("semimajor", "semi-major");
  const known = [name, name.replace(/ (vacuum|surface)\b/, ""), `standard ${name}`].find((one) =>
    findFact(one),
  );
  if (!known || name.length < 2) return undefined;
  return plan(
    `Look up ${known}`,
    [goal("figure", "am_units", { operation: "lookup", name: known })],
    "values.value",
    wanted?.text,
  );
}

const LOOSE = new Map(
  Object.entries({ heavy: "mass", massive: "mass", dense: "density", fast: "speed" }),
);
