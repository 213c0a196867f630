// Phrases that stand for a figure or a name, or that only grant what the laws assume.
import { LAWS } from "../../../science/physics/table.ts";
import { unitAt } from "./measures.ts";

type Idiom = readonly [pattern: RegExp, meaning: string];

const IGNORED = "(?:air resistance|air drag|drag|friction|(?:heat |gravity |energy )?loss(?:es)?)";

/** "At constant pressure", but not "at a constant pressure of 2 bar". */
function held(quantity: string): RegExp {
  const fixed = "(?:constant|fixed|unchanged|the same)";
  const staying = "(?:(?:is|being) )?(?:held |kept |stays |remains |staying |remaining )?";
  const phrases = [
    `(?<!heat |capacity )(?:at|under) (?:a )?${fixed} ${quantity}(?! of)`,
    `(?:keeping )?(?:the |its )?${quantity} ${staying}${fixed}(?! at)`,
    `without changing (?:the|its) ${quantity}`,
  ];
  return new RegExp(`\\b(?:${phrases.join("|")})`, "gi");
}

const IDIOMS: readonly Idiom[] = [
  [
    new RegExp(
      `\\b(?:ignor(?:e|ing)|neglect(?:ing)?|without|(?:with |assum(?:e|ing) )?(?:no|negligible)) (?:any |all )?${IGNORED}(?: (?:and|or) ${IGNORED})?|${IGNORED} (?:is negligible|can be (?:ignored|neglected))|frictionless`,
      "gi",
    ),
    " ",
  ],
  [/\b(?:from|(?:initially|starts|starting) at) (?:rest|a standstill|standstill)/gi, "from 0 m/s"],
  [
    /\b(?:(?:comes?|coming|brought) )?to (?:rest|a (?:complete |full )?(?:stop|halt|standstill)|stop)\b|\b(?:before|until) (?:it stops|stopping)|\bstops\b/gi,
    "to 0 m/s",
  ],
  [/\b(?:stopping|braking) distance/gi, "distance, to 0 m/s,"],
  [
    /\bat rest\b|\bstationary(?= \d| cart| car| ball| block| truck| trolley| wagon)/gi,
    "at 0 m/s ,",
  ],
  [
    /\b(?:delta|Δ|∆)[- _]?v\b|\bdv\b|\b(?:(?:change|gain) (?:in|of) (?:velocity|speed)|(?:velocity|speed) (?:change|increment|gain))/gi,
    "deltav",
  ],
  [/\b(?:delta|Δ|∆)[- _]?T\b|[Δ∆]T/g, "dT"],
  [/[Δ∆] ?v/gi, "deltav"],
  [/\bI_?sp\b|\bspecific impulses?/gi, "isp"],
  [/\bhalf[- ]life/gi, "halflife"],
  [/\bsemi-? ?major/gi, "semimajor"],
  [
    /\b(?:acceleration (?:due to|of) gravity|gravitational (?:acceleration|field strength))/gi,
    "gravity",
  ],
  [
    /\b(?:what|how much) (?:does|would|will) ((?:(?! weigh).)+) weigh\b/gi,
    "what is the weight of $1",
  ],
  [held("temperature"), " isothermally "],
  [held("pressure"), " isobarically "],
  [held("volume"), " isochorically "],
  [/\b(?:upper|theoretical) (?:limit|bound) (?:on|of|to|for) (?:the|its)\b/gi, "maximum"],
  [
    /\b(?:has|have|had) decayed|(?<=(?:fraction|percentage|percent)\b.*)\bdecays\b/gi,
    "disintegrated",
  ],
  [/ ?(?:-+>|→) ?/g, " to "],
  [/(?<=\d ?\p{L}+ )(?:away )?from (?=(?:the |its )?(?:\p{L}+'s? )?cent(?:re|er)\b)/giu, ""],
  [
    /\bhow (?:high|big|large|great|strong|low) (?:is|will|would) (?=(?:the|its) (?:pressure|temperature|force|current|voltage|efficiency|speed|energy|power|frequency|volume))/gi,
    "what is ",
  ],
  [/\bhow (?:big|large) an? (?=container|tank|vessel|flask|cylinder|bottle)/gi, "what volume of "],
  [/\b(?:as a percent(?:age)?|in percent|in per cent)\b/gi, "in %"],
  [/\bas a (?:fraction|decimal)\b/gi, ""],
  [
    /\b(?:fraction|share|proportion|percentage) of (?:the |its )?(?:input )?heat(?: input)? (.*?)(?:convert(?:ed)?|turn(?:ed)?) (?:in)?to (?:useful )?work/gi,
    "efficiency $1",
  ],
  [/\bwhere (?:is|does) the image(?: formed| form| located)?/gi, "what is the image distance"],
  [/\((\p{L}{3,}(?: \p{L}+)?)\)/gu, "$1"],
  [/\bCarnot (?:limit|bound)(?: (?:on|of|to) (?:the |its )?efficiency)?/gi, "Carnot efficiency"],
  [
    /\b(?:steel|alumini?um|glass|copper|metal|plastic|rubber) (?=cylinder|tank|vessel|container|flask|bottle)/gi,
    "",
  ],
  [/\bhow much (?:space|room) (.*?) take up\b/gi, "what volume $1 occupy"],
  [/\bcapacity(?= (?:of|is) [\d.]+ ?(?:m?L|lit|m\^3|cm\^3|cubic|gal))/g, "volume"],
  [/\b(?:add up|sum) the (?:two |both )?(?:burns|impulses)/gi, "find the total deltav"],
  [/\b(?:solar |nuclear )?(?:thermal )?(?:power )?(?=plant|(?<=power )station)/gi, ""],
  [/\blight ?(?=bulb)/gi, ""],
  [/\bhow deep is the (well|shaft|pit)\b/gi, "what is the height"],
  [
    /\b(?:on |from )?(?:each other|one another)\b|(?<=\bat )an? (?:constant |steady )?rate of /gi,
    "",
  ],
  [/\bsome (?=damping)/g, ""],
  [/\bmission control\b/gi, "we"],
  [/\b(?:apogee|kick) (?=engine|motor)/gi, ""],
  [/\bstart (?:over|again)\b/gi, "reset"],
  [/\b(zeta|omega\w*) (?:is|to|equals|becomes) (?=\d)/g, "$1 = "],
  [/\btaken up\b/gi, "occupied"],
  [/\bbuilds? up\b/gi, "develops"],
  [/\bthe other(?: one)?(?= (?:is )?(?:at |of |has )?\d)/gi, "another"],
  [/\broom temperature,? \(?(?=\d)/gi, ""],
  [/\bon (?:the|its) walls\b/gi, ""],
  [/\blow[- ]Earth orbit/gi, "LEO orbit"],
  [/\b(?:International )?Space Station/gi, "ISS"],
  [/\bends? up\b/gi, "reach"],
  [/\b(?:takes?|taking) up (?=\d|a volume)/gi, "occupies "],
  [/\b(\d+)-turn\b/g, "$1 turns"],
  [
    /\b(?:to|correct to) (?:\d|one|two|three|four|five) (?:significant (?:figures|digits)|decimal places?|s\.?f\.?|d\.?p\.?)/gi,
    " ",
  ],
  [
    /\btwo (?:identical |equal )?(?:point )?(\p{L}+s) of ([-\d.e]+ ?\S+?),? each\b/giu,
    "$1 of $2 and $2",
  ],
  [/\btwo (?:identical |equal )?([-\d.e]+[- ]?\p{L}+) (?=\p{L}+s\b)/giu, "$1 and $1 "],
  [
    /\b((?:from|between|\p{L}{3,}s of) -?[\d.]+) (to|and) (-?[\d.]+) ?([^\s\d,.;?]+(?: (?:Celsius|Fahrenheit|per \p{L}+))?)/giu,
    "$1⟦$4⟧ $2 $3 $4",
  ],
];

const MASS = String.raw`[\d.e]+ ?(?:kg|kilograms?|t|tonnes?|lbs?|lbm|pounds?)\b`;
const FUELS = "(?:xenon|krypton|hydrazine|hydrolox|methalox|(?:bi|mono)propellant)";
const FUEL = "(?:any |its |the |all (?:the|its) )?(?:fuel|propellant)";

/** The ways to say which of a rocket's masses is which. */
const ROCKET_IDIOMS: readonly Idiom[] = [
  [
    new RegExp(`(?:(?:drop|fall)(?:s|p?ing)? )?from (${MASS}) (?:down )?to (${MASS})`, "gi"),
    ", wet mass $1, dry mass $2,",
  ],
  [
    new RegExp(
      `(?:start|begin)(?:s|ing)? (?:out |off )?(?:at|with|weighing) (?:a mass of )?(${MASS})(?! of)`,
      "gi",
    ),
    ", wet mass $1,",
  ],
  [
    new RegExp(
      `(?:end|finish)(?:s|es|ing)? (?:at|with|weighing) (?:a mass of )?(${MASS})(?! of)`,
      "gi",
    ),
    ", dry mass $1,",
  ],
  [
    new RegExp(
      `\\(?\\b(?:(?:without|excluding|not counting|not including|with no) ${FUEL}|before (?:fuell?ing|it is fuell?ed)|(?:when|once|with) (?:the|its) tanks (?:are )?(?:empty|dry)|with empty tanks|(?:when|once) (?:it is )?(?:empty|dry)|unfuell?ed|at (?:burn-?out|cut-?off)|(?:after|at the end of) the (?:burn|manoeuvre|maneuver)(?! of)|at the end|afterwards?)\\b\\)?`,
      "gi",
    ),
    "dry",
  ],
  [
    new RegExp(
      `\\(?\\b(?:(?:including|with|counting) ${FUEL}(?! (?:mass|load|of|[=\\d]))|${FUEL} included|(?:when )?fully (?:fuell?ed|loaded|tanked)|when (?:it is )?(?:full|fuell?ed)|with full tanks|(?:before|at the start of) the (?:burn|manoeuvre|maneuver)|at (?:the start|the beginning|ignition|lift-?off|launch)|on the pad)\\b\\)?`,
      "gi",
    ),
    "wet",
  ],
  [
    new RegExp(`(?:lifts? off|launches|ignites) (?:at|with|weighing) (${MASS})(?! of)`, "gi"),
    ", wet mass $1,",
  ],
  [new RegExp(`burns? out (?:at|with|weighing) (${MASS})(?! of)`, "gi"), ", dry mass $1,"],
  [
    new RegExp(
      `(?:of which )?(${MASS}) (?:of (?:which|that|it) )?(?:is|being) (fuel|propellant)`,
      "gi",
    ),
    "$1 of $2",
  ],
  [
    new RegExp(
      `(?:after burning|once it has burn(?:ed|t)|having burn(?:ed|t)) (?:all (?:of )?)?${FUEL}`,
      "gi",
    ),
    "dry",
  ],
  [/(?<=^|[.;] )(wet|dry|empty|full|fuell?ed),/gi, "$1"],
  [new RegExp(`\\b${FUELS} (?=thruster|engine|fuel|propellant)`, "gi"), ""],
  [new RegExp(`\\b${FUELS}\\b`, "gi"), "propellant"],
  [/(?<=(?:fuel|propellant).*)\bwithout it\b/gi, "dry"],
  [new RegExp(`(${MASS} (?:dry|wet|empty))\\b(?! mass| ?[=:\\d])`, "gi"), "$1,"],
  [
    /(?<=(?:find|what|calculate|compute|determine)(?: is)?(?: the)? )mass of (?:the )?(?:fuel|propellant)(?! tank)/gi,
    "propellant mass",
  ],
  [new RegExp(`(?<=wet,? and ${MASS} )after\\b(?= ?[.,;])`, "gi"), "dry"],
  [new RegExp(`(${MASS}) (?:remains?|(?:is )?left) (?=dry)`, "gi"), "$1 "],
  [new RegExp(`(${MASS}) (?:when )?(?:spent|burn(?:ed|t) out)(?= ?[.,;])`, "gi"), "$1 dry"],
  [/, (wet|dry)(?:,|(?=[.;]))/g, " $1"],
  [/(?<=exhaust (?:gas(?:es)? )?)(?:leaves?|exits?)/gi, ""],
  [/\bhow much (?:speed|velocity) (\w+ [\w ]+?) (?:gain|add|pick up)\b/gi, "what deltav $1 gain"],
];

const squeezed = (equation: string) => equation.replace(/[ *·]/g, "").toLowerCase();
const EQUATIONS = new Set(LAWS.map(({ equation }) => squeezed(equation)));

/** "Using PV = nRT" quotes a law that is known already. */
function withoutQuotedLaws(text: string): string {
  return text.replace(/\b[A-Za-z][\w*·]{0,3} ?= ?[A-Za-z][\w*·/^]*/g, (equation) =>
    EQUATIONS.has(squeezed(equation)) ? "" : equation,
  );
}

function applied(idioms: readonly Idiom[], text: string): string {
  return idioms.reduce((said, [pattern, meaning]) => said.replace(pattern, meaning), text);
}

export function withIdioms(text: string): string {
  // A unit that two figures share, as in "from 2 to 5 m", is marked until it is known to be one.
  const plain = applied(IDIOMS, withoutQuotedLaws(text)).replace(/⟦(.*?)⟧/g, (_, shared: string) =>
    unitAt(shared) ? ` ${shared}` : "",
  );
  const isOfRocket = /\b(isp|exhaust|propellant|fuel)\b/i.test(plain);
  return isOfRocket ? applied(ROCKET_IDIOMS, plain) : plain;
}
