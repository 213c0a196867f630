// Words reduced to stems, so that "travels", "travelled" and "travelling" compare equal.

const SYNONYMS = new Map(
  Object.entries({
    velocity: "speed",
    velocities: "speed",
    radii: "radius",
    maximal: "maximum",
    max: "maximum",
    minimal: "minimum",
    min: "minimum",
    indices: "index",
    masses: "mass",
    gases: "gas",
    lenses: "lens",
    coeff: "coefficient",
    temp: "temperature",
    electrical: "electric",
    fuel: "propellant",
    center: "centre",
    vapor: "vapour",
    goes: "go",
    going: "go",
    doing: "do",
    freq: "frequency",
    fueled: "fuelled",
    maneuver: "manoeuvre",
  }),
);

export function stem(word: string): string {
  const plain = word.toLowerCase().replace(/'s?$/, "");
  const known = SYNONYMS.get(plain) ?? plain;
  if (known.length <= 3) return known;
  // Without their ending, these would be "not" and "plan".
  if (/^(note|plane)s?$/.test(known)) return known.replace(/s$/, "");

  return known
    .replace(/ies$/, "y")
    .replace(/(?<![su])s$/, "")
    .replace(/(?<=[aeiouy].*[^e])ed$|(?<=[aeiouy].+)ing$/, "")
    .replace(/(?<=...)e$/, "")
    .replace(/(?<=..)([^s])\1$/, "$1")
    .replace(/iz(?=$|ation)/, "is");
}

export function wordsIn(text: string): string[] {
  return (
    text
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .match(/[\p{L}\d_]+(?:'\p{L}+)?/gu) ?? []
  );
}

export function stemsOf(text: string): string[] {
  return wordsIn(text).map(stem);
}

export function vocabulary(...texts: string[]): ReadonlySet<string> {
  return new Set(texts.flatMap(stemsOf));
}

/** Words that hold a sentence together, and change no problem's meaning by themselves. */
export const GRAMMAR = vocabulary(
  `a an the of for to in on at with by as and is are be been being it its this that these those
  there here which what where when if then so i me my we us our you your do does has have having had
  will would should must can could need want get give given find calculate compute determine evaluate
  obtain show state say tell let let's suppose assume consider take use using know known following
  value answer result question problem equal now also just exactly exact numerically numerical
  numeric approximately about whose such come out go work like they their them ok okay`,
  `am was were did he she his her him while whilst but since because thus hence
  therefore actually really simply basically precisely roughly possibly altogether overall 
  may shall try ask wonder curious interested stuck unsure sure confused figure idea
  help explain report provide derive establish identify estimate predict decide whether check note
  homework exercise exam test quiz class course lecture textbook teacher professor tutor lesson study
  revise practice practise physics maths math
  mathematics chemistry calculus algebra thermodynamics mechanics engineering imagine treat regard
  call denote describe model represent specify specified stated shown got gotten taken took
  found asked yield please quick briefly carefully 
  together method technique procedure principle accurately correctly properly specifically
  particular namely essentially typically normally currently very quite pretty fairly
  well indeed certainly definitely kindly therein wherein thereby
  via upon regarding concerning belong pertain correspond attainable achievable obtainable
  attempt tackle confirm discover uncover reveal deduce infer conclude
  demonstrate present display indicate mention hand submit
  seek search look wish hope aim intend interest curiosity request desire
  worksheet chapter puzzle challenge trouble struggle
  stuff bit straightforward`,
);
