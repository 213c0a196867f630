// The phrases that the grammar of stories is written in, and those that many scenes share.

const GRAMMAR = {
  AUXILIARY: `is, are, am, was, were, be, been, will, would, must, should, can, could, do, have,
    have|need|is|begin|start to, able|designed|used|observed|found|seen|allowed|made|advertised to`,
  COPULA: "is, are, was, =, must be, is equal to, equal, is found|measure|known to be",
  LINK: "of, COPULA, at, equal to",
  ABOUT: "about, approximately",
  INTRINSIC: "mass, density, volume, length, radius, diameter, area",
  COUNTED: "turn, mole, stage, side",
  /** A uniform load is one that is spread out. */
  STEADY: "constant, steady, uniform !(FIGURE? load)",
  MAGNITUDE: "magnitude, size, value, amount",
  RESULTING: "required, necessary, resulting, corresponding, approximate, expected",
  NEEDED: "'needed, 'required, necessary, 'taken",
  BROUGHT: "'produced, 'generated, 'involved, 'obtained, 'developed, 'acquired, present",
  ASK: `what is|are|(will|would|must|should be?), i|we need|want, find, calculate, compute, determine,
    estimate, give, obtain, evaluate`,
  PREPOSITION: "at, with, from, to, by, for, in, over, through",
  PRESENTING: `i|we have get?, there is|are, set up, consider, imagine, take, picture, create, define,
    let us|s? model, start with, i am work with, given, for, in, COMMA?`,
  OPENING: `now, actually, ok, okay, so, also, say, suppose that?, assume that?, imagine, take, use, let,
    quick one|question, physics|homework question, what if, what|how about, make it, and`,
  CONJUNCTION: `and, if, and if, where, so, say, given that?, assuming that?, taking, provided that?,
    then ~(what, how, ASK)`,
  REMARK: `give|express|state (your? answer|result, it, that) in <unit>,
    to FIGURE significant figure|digit`,
  /** Verbs that add nothing to the one that an event was first told with. */
  PLAIN: `move, travel, go, cover, do, use, draw, take, consume, dissipate, carry, deliver, develop, produce,
    exert, apply, act, experience, hold, contain, occupy, store, flow, pass, fall, get, have, need, require,
    provide, give, supply, reach, hit, strike, land, emit, stop, accelerate, decelerate, transfer, output`,
};

export const PHRASES = {
  ...GRAMMAR,
  /** With the words that the grammar itself names. */
  GRAMMAR: `${Object.keys(GRAMMAR).join(" ")} SORT SOLID STOP COMMA UNIT what how much many big large high
    strong great who him there then while into unit using change set weigh need require expect`,

  THING: "BODY, VEHICLE, PERSON, ANIMAL",
  AGENT: "PERSON, ANIMAL, MACHINE",
  FLUID: "LIQUID, liquid, fluid, oil",
  MATERIAL: "SOLID, metal, substance, material, wood, alloy",
  MOVES: `move, travel, go, run, drive, fly, cruise, walk, ride, sail, cycle, swim, jog, sprint,
    glide, slide, skate, ski, roll, crawl, gallop, race, coast`,
  /** They say nothing of how the speed changes. */
  GOES: "move, travel, go, run, slide, skid, roll",
  ALONG: `along|on|down|across straight|level|flat|horizontal* road|track|highway|motorway|line|path|runway|street {place@},
    in straight line, due? north|south|east|west|northward|southward|eastward|westward {heading@}`,
  FLOOR:
    "surface, floor|table|ground|ice|snow|road|track|tabletop|plane|room|lawn|rink|pond {place@}",
  SMOOTH: `rest|sit|lie? on|across|along|over horizontal|level? COMMA? frictionless|smooth COMMA? horizontal|level? FLOOR,
    ignore|neglect|without|(with no)|(assume no) friction, friction is negligible, there is no friction`,
  NOAIR: `ignore|neglect|without|(with? no|negligible) (effect of)? (air resistance|friction, drag),
    air resistance (is negligible, can be ignore|neglect, is ignore|neglect), in absence of air resistance`,
  STANDSTILL: "complete|full? rest|stop|halt|standstill",
  LAUNCH: "launch, fire, throw, kick, shoot, hit, strike, project, toss",
  SQUARELY: "perpendicular|perpendicularly, at right angle",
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

export const BORE = "inner|internal?";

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
