// Conversions, arithmetic with units, and look-ups.
import { findFact } from "../../../science/knowledge/lookup.ts";
import type { Proposal } from "../../proposal.ts";
import { goal, plan } from "../outcome.ts";
import { measureAt, unitNamed, withPlainNumbers } from "../reading/measures.ts";
import type { Story } from "../reading/story.ts";
import { GRAMMAR, vocabulary } from "../reading/words.ts";

const ASKING =
  /^(?:(?:convert|change|express|turn|write|give|find|calculate|compute|evaluate|what is|what are|how (?:much|many|fast|far|long|heavy|hot|cold|big) (?:is|are)|I need|I want)(?: me)?:? )*/i;
const KIND =
  /^(?:an? |the )?(?:(?:speed|velocity|length|distance|height|mass|weight|temperature|pressure|energy|power|force|torque|volume|area|density|angle|time|duration|flow rate|value|equivalent) of )?/i;
const CHANGE =
  /^(?:an? |the )?(?:temperature (?:rise|change|difference|increase|drop|interval)|(?:rise|change|difference|increase) in temperature) of /i;

/** Each gives a quantity and a unit. */
const CONVERSIONS = [
  /^how many (?<unit>.+?) (?:are there in|are in|is there in|is in|in|is|are|make up|makes?|equals?|correspond to|(?:does|do) (?=.* (?:make|equal)$)) ?(?<quantity>.+?)(?: make| equal)?$/i,
  /^(?<quantity>.+?) (?:is|equals|=) (?:equal to )?how many (?<unit>.+)$/i,
  /^in (?<unit>.+?), (?<quantity>.+)$/i,
  /^(?<quantity>.+?)[.,;] (?:what is|convert|express|how much is|give) (?:that|this|it)(?: \w+)? (?:in|to|into) (?<unit>.+)$/i,
  /^(?<quantity>.+?)[.,;] how many (?<unit>.+?) is (?:that|this|it)$/i,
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

/** "The speed limit is 65 mph": a plain statement of one measure. */
const STATEMENT =
  /^(?:I have|(?:the|my|an?|it)(?: (?!half|twice|double)\p{L}+){0,3} (?:is|reads|says|shows|weighs|measures|holds|travels at|has an? \p{L}+ of)) (?=[-\d])/iu;

export function byConversion(problem: string): Proposal | undefined {
  const text = withPlainNumbers(problem).replace(/[ .?!]+$/, "");

  for (const pattern of CONVERSIONS) {
    const { quantity: said = "", unit: named = "" } = pattern.exec(text)?.groups ?? {};
    const bare = (pattern.source.includes("that") ? said.replace(STATEMENT, "") : said).replace(
      ASKING,
      "",
    );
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
