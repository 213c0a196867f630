// The phrases that the grammar of stories is written in, and those that many scenes share.

const GRAMMAR = {
  AUXILIARY: `is, are, am, was, were, be, been, will, would, must, should, can, could, do, have,
    have|need|is|begin|start to, able|designed|used|observed|found|seen|allowed|made|advertised to`,
  COPULA: "is, are, was, =, must be, is equal to, equal, is found|measure|known to be",
  LINK: "of, COPULA, at, equal to",
  ABOUT: "about, approximately, roughly, around, exactly",
  INTRINSIC: "mass, density, volume, length, radius, diameter, area",
  COUNTED: "turn, mole, stage, side",
  /** A uniform load is one that is spread out. */
  STEADY: "constant, steady, uniform !(FIGURE? load)",
  MAGNITUDE: "magnitude, size, value, amount",
  RESULTING: "required, necessary, resulting, corresponding, approximate, expected, exact",
  NEEDED: "'needed, 'required, necessary, 'taken",
  BROUGHT: "'produced, 'generated, 'involved, 'obtained, 'developed, 'acquired, present",
  ASK: `what is|are|(will|would|must|should be?), i|we need|want, find, calculate, compute, determine,
    estimate, give me?, obtain, evaluate`,
  SOMEONE: "i, we, you, student, technician, engineer, electrician, teacher",
  PREPOSITION: "at, with, from, to, by, for, in, over, through",
  PRESENTING: `i|we have get?, there is|are, set up, consider, imagine, take, picture, create, define,
    let us|s? model, start with, i am work with, given, for, in, COMMA?`,
  OPENING: `now, actually, ok, okay, so, also, say, suppose that?, assume that?, imagine, take, use, let,
    quick one|question, physics|homework question, what if, what|how about, make it, and`,
  CONJUNCTION: `and, if, and if, where, for which, so, say, 'given that?, assuming that?, taking, provided that?,
    then ~(what, how, ASK)`,
  REMARK: `give|express|state (your? answer|result, it, that) in <unit>,
    (give|express|round (your? answer|result, it))? to (FIGURE|two|three (significant figure|digit, sf, decimal place)),
    give exact value`,
  IDLE: "from these? data|information, as shown, based on that, in normal use|operation, exactly ~STOP",
  IGNORING:
    "(ignore|neglect|disregard|without, with|assume no|negligible, in absence of, COMMA no, there is no)",
  IGNORED: "is|are|(can|may be) negligible|ignore|neglect",
  /** Verbs that add nothing to the one that an event was first told with. */
  PLAIN: `move, travel, go, cover, do, use, draw, take, consume, dissipate, carry, deliver, develop, produce,
    exert, apply, act, experience, hold, contain, occupy, store, flow, pass, fall, get, have, need, require,
    provide, give, supply, reach, hit, strike, land, emit, stop, accelerate, decelerate, transfer, output`,
};

export const PHRASES = {
  ...GRAMMAR,
  /** With the words that the grammar itself names. */
  GRAMMAR: `${Object.keys(GRAMMAR).join(" ")} SORT MADE SOLID STOP COMMA UNIT what how much many big large high
    strong great treat model regard behave act any effect or no who him there then while into unit using change set weigh need require expect`,

  BODY: `OBJECT, bag|sack|box|crate|pallet|bucket|barrel|carton|basket|load of GOODS,
    block|lump|slab of SOLID|wood|ice|stone|metal`,
  THING: "BODY, VEHICLE, PERSON, ANIMAL",
  AGENT: "PERSON, ANIMAL, MACHINE",
  FLUID:
    "LIQUID, liquid, fluid, olive|engine|cooking? oil, brine, blood, petrol, glycerol, milk, alcohol, honey, syrup, coolant",
  MATERIAL: "SOLID, metal, substance, material, wood, alloy, plastic",
  MOVES: `move, travel, go, run, drive, fly, cruise, walk, ride, sail, cycle, swim, jog, sprint,
    glide, slide, skate, ski, roll, crawl, gallop, race, coast`,
  /** They say nothing of how the speed changes. */
  GOES: "move, travel, go, run, slide, skid, roll",
  ALONG: `along|on|down|across straight|level|flat|horizontal* road|track|highway|motorway|line|path|runway|street|corridor|hallway|lane|freeway|railway {place@},
    in straight line, due? north|south|east|west|northward|southward|eastward|westward {heading@}`,
  FLOOR:
    "surface, floor|table|ground|ice|snow|road|track|tabletop|plane|room|lawn|rink|pond|corridor|hallway|field|bench|platform|deck|stage|driveway|pitch {place@}",
  ROUGH: "on|across|along|over rough|horizontal|level|flat|wooden|concrete* FLOOR",
  SMOOTH:
    "rest|sit|lie? on|across|along|over horizontal|level? COMMA? frictionless|smooth COMMA? horizontal|level? air? FLOOR",
  DRAG: "air resistance|friction|drag, drag",
  LOSSES: "heat|energy|thermal? loss (to surroundings)?, energy|heat is lost (to surroundings)?",
  FRICTION:
    "coefficient of kinetic|sliding? friction, tyre|tire? kinetic|sliding? friction coefficient",
  STATIC: "coefficient of static friction, static friction coefficient",
  STANDSTILL: "complete|full? rest|stop|halt|standstill",
  MEETS:
    "strike, hit, meet, illuminate, fall|shine normally? on|onto, is normally? incident normally? on",
  LAUNCH: "launch, fire, throw, kick, shoot, hit, strike, project, toss",
  SQUARELY: "perpendicular|perpendicularly, at right angle",
  EVENLY: "uniformly, steadily, at STEADY rate",
  /** With where it condenses. If no boiling point is known, it is taken to be like carbon dioxide. */
  NAMEDGAS: `(air {T_x=82 K}, !air GAS {T_x@boiling point} (!{T_x-}, {T_x-} {T_x=195 K}))
    {M@molar mass}`,
  BLACK: "perfect|ideal? (black body, blackbody)",
  FIXED: "constant, fixed, unchanged, same",
  STAYS: "is|are? stay|remain|keep|hold?",
};

export const GRAVITY = `let g [m/s^2] gravitational acceleration, acceleration (due to, of) gravity, gravity,
    gravitational field strength`;

export const WORLDS =
  "on|near (surface of)? planet? (ALIEN {g@gravity}, earth {g@=standard gravity}) surface?";

/** A scene that is all on one world, which is the Earth unless another is named. */
export const ON_A_WORLD = `${GRAVITY}
  with !{m?} ${WORLDS}`;

/** The same, where an equation has a g. A law has a usual value of its own. */
export const WITH_GRAVITY = `${ON_A_WORLD}
  usual g = 9.80665 m/s^2`;

/** Round bodies, each with its moment of inertia in units of m*r^2. */
export const SHAPES = [
  ["2/5", "solid sphere|ball"],
  ["2/3", "thin? hollow sphere|ball, thin? spherical shell"],
  ["1/2", "solid? disc|disk, solid cylinder"],
  ["1", "thin? ring|hoop"],
];

export const BORE = "inner|internal|inside?";

/** A thing that is round, by its radius or its diameter. Those of a hollow one are of its bore. */
export function round(role: string, side = ""): string {
  return `laws D = 2*r
  let r [m] ${side} radius; D [m] ${side} diameter
  ${role} has r D
  ${role} is {r#} in radius, {D#} in diameter`;
}

/** The same, with the area of its cross-section. */
export function section(role: string, side = ""): string {
  return `${round(role, side)}
  laws A = pi*r^2
  let A [m^2] (cross section|sectional)? area, cross section, area of cross section
  ${role} has A!`;
}
