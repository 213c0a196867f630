// The phrases that many laws share. NAME, NOUN and SYMBOL are those of the variable in question.

export const PHRASES = {
  "#": "NOUN OWNER? LINK* EQUALS? FIGURE, EQUALS? FIGURE, FIGURE of|in? NOUN",
  NAMED: `NAME OWNER? LINK* EQUALS? FIGURE, FIGURE of|in? NAME, SYMBOL =|is|of FIGURE,
    change|set NAME|SYMBOL to FIGURE`,
  OWNER: "~of|~on|~in|~across|~through|~between|~for ~WORD|it|them ~WORD? ~of? ~STUFF?",
  LINK: "of, is, are, was, be, =, at, must, about, approximately, equal to",
  EQUALS: "SYMBOL =",
  FIND: "find, calculate, compute, determine, estimate, give, obtain, evaluate, i|we need|want",
  ASK: "what do you get, what is|are|will|would|must|should|be*, FIND, ^",
  ASKED: `ASK SIZE? ~WORD* NAME, ASK SIZE? SYMBOL ~in|~if|~when|~for|$, how much|many ~WORD* NAME,
    how many UNIT of? NAME?, how ~big|~large|~high|~strong|~great is|will|would? ~WORD? NAME`,
  MAGNITUDE: "magnitude, size, ~how big|large|high|strong|great ~is|~will|~would|~change",
  SIZE: "value|amount of, ~MAGNITUDE of, required, necessary, resulting, corresponding",
  COMMON: `in|into UNIT, in unit of UNIT, give|express|state answer|result|it|that|your* ~in,
    what|how about, what if, ^ now|actually|ok|okay|so|also|say|suppose|assume|consider|imagine|take*,
    ^ use|give|let, given that, physics|homework question,
    where ~WORD ~= ~_, UNDERGONE, certain ~WORD, certain type|kind ~of, then ~what|~how|~FIND, quick one|question, make it, set up, i have get,
    'needed|'required|necessary, i|you|we need|expect|have|want|get|plan|put|am|are|would, take|get me|us, to # significant figure|digit`,
  /** With these verbs, "by" names the thing itself. */
  UNDERGONE: `~'reached|~'dissipated|~'consumed|~'used|~'drawn|~'stored|~'emitted|~'travelled|~'traveled|~'covered|~'gained|~'experienced
    by ~_? ~WORD`,
  AFRESH: "^ now|next|ok* set up, ^ now|next|ok* consider|imagine|create, ^ i|we have",
  SETUP: `^ set|add|include|apply|consider|create|define|let|take|suppose|picture|make|change|start,
    ^ now|actually|i|we|my|our, WORD is|of|=|have _, = _`,
  DESCRIBED: "~_ ~SORT* THING",
  ONEARTH: "on|near surface? of? earth surface?",

  /** What a clause with no figure may say, where the law allows it at all. */
  ASIDE: `COMMON, NOAIR, SMOOTH, LANDS, ONEARTH, ATREST, it? behave ideally, ideal behaviour|behavior|gas,
    treat ~it? ~gas? as ideal, FIXED, STAYS, afterwards, just|immediately? after collision, in total, both burn, UNDERGONE,
    just? before ~LANDS, level|flat ground, need to get, two ~stick|~lock|~couple, due to FLUID alone?`,
  /** What a question with no figure may bring in, beyond what was said before it. */
  OUTCOME: `use, consume, store, take, draw, exert, deliver, develop, produce, emit, act, experience, flow,
    dissipate, apply, hold, contain, carry, occupy, cover, move, go, travel, run, fall, oscillate, spin, gain, need, require, cost,
    do, can, could, possibly, achieve, reach, supply, output, induce, transfer, through, across, inside,
    between, along, oscillation, MAGNITUDE, strength, THING, ~what ~height ~was ~it drop, STRETCHES, expand, journey|trip, wave, system,
    hohmann transfer|manoeuvre, surface $`,
  EXTENT: "long, high, tall, wide, thick",
  SIZED: "~how ~EXTENT ~is|~was ~SORT* WORD|it $",
  HOLDING: `~how ~much ~WORD* ~is in|on, have $,
    ~what|~FIND ~is? ~WORD* in|on ~ANYTHING|~RESISTOR|~APPLIANCE|~wire`,
  DIMENSION: "radius, diameter, length, height, altitude, area, cross sectional?, side",

  ANYTHING: `THING, STUFF, HEIGHTS, GROUND, SOURCE, PATH, PLANET, MOON, sun, planet, star, asteroid, bob, pendulum, lens,
    mirror, capacitor, inductor, solenoid, transformer, sound, surroundings`,
  AGENT: "PERSON, ANIMAL, MACHINE, SOURCE",
  ACTING: `THING that|which|is|was* push|pull|drag|tow|apply|exert|LIFTS|support,
    PERSON that|is|was* launch|fire|throw|kick|shoot|toss|serve|pitch|hit|whirl|swing|give|cause|produce`,
  THING: "BODY, VEHICLE, PERSON, ANIMAL",
  STUFF:
    "SOLID, LIQUID, GAS, liquid, fluid, gas, metal, oil, substance, material, wood, alloy, ice",
  SPECIMEN: "LUMP of STUFF, STUFF? LUMP, STUFF",
  FLUID: "LIQUID, liquid, fluid, oil",
  DIVER: "PERSON, submarine, fish",
  LUMP: "block, piece, sample, cube, lump, object, bar, ingot, chunk, ball, sphere, rock, stone, slab",
  MASS: "# ~SORT* ~THING|~PARTICLE|~bob, ~THING of #, weigh #, # of ~STUFF",
  MOVES: `move, travel, go, run, drive, fly, cruise, walk, ride, sail, cycle, swim, jog, sprint,
    glide, slide, skate, ski, cover, race ~at`,
  SPEED: "at|with|do STEADY? #, MOVES #",
  STEADY: "constant, steady, uniform",
  DURATION: "in|for|during|over|within #, AFTER, take me|him|them|us|it? #, # later",
  /** The time that something has lasted, and not a wait before it. */
  AFTER: `~what|~how|~FIND .. after #, ^ after # PAUSE ~what|~how|~FIND, ~LANDS|~TOREST after #,
    ~reach ~_ after #`,
  FORCE: `with|by|under|exert|apply|experience|carry STEADY? #, load LINK* FIGURE, FIGURE load|push|pull,
    by|under FIGURE force|load, STEADY ~_? NAME`,
  ALONG: `~_|~MOVES along|on|down straight|level|flat|horizontal* road|track|highway|motorway|line|path|runway,
    in straight line`,
  SMOOTH: `on|across|along? frictionless|smooth horizontal|level? surface|floor|table|ice|track?,
    ignore|neglect|without|no friction, friction is negligible`,
  NOAIR: `ignore|neglect|without|no|negligible air resistance|drag, air resistance is negligible,
    air resistance can be ignore|neglect`,
  ATREST: "from rest|standstill, start|initially at rest, start from rest, standing start",
  TOREST: `come|bring|brought? to complete|full? rest|stop|halt|standstill, before|until|while? it? stop,
    skid|slide|brake|slow to complete? stop|halt, braking ~distance`,
  SPEEDS:
    "accelerate, acceleration, speed up, SLOWS, TOREST, reach _, from _|rest to _, initial speed",
  FASTER: "accelerate, speed up",
  SLOWS: "brake, decelerate, slow down?, deceleration, apply brake",
  PARTWAY: "SLOWS . to FIGURE",
  LANDS:
    "when? it? hit|reach|strike GROUND, when? it? land on? GROUND?, !long on|at impact, impact ~speed",
  /** With a figure after it, the landing would be what that figure is of. */
  ENDS: "LANDS $|~and|~if",
  WORKS:
    "~he|~she|~they|~is|~PERSON|~ANIMAL|~MACHINE|~force do, ~do by PERSON|ANIMAL|MACHINE|force",
  LAUNCH: "launch, fire, throw, kick, shoot, hit, strike, project, toss, projectile, leave",
  SIDEWAYS:
    "LAUNCH ~.. horizontally, roll|slide ~off ~.. ~horizontal ~speed, roll ~off ~table|~desk",
  LIFTS: "lift, raise, hoist",
  SPINS: "spin, rotate, turn, revolve",
  HANGS: "hang|suspend|attach from|on|to?",
  STRETCHES: "stretch, extend, compress, elongate, lengthen",
  SQUARELY: "perpendicular|perpendicularly to?, at right angle to?",
  HEATS:
    "heat up?, warm up?, raise|increase temperature, temperature is raise|increase, temperature rise|increase, bring",
  CHANGES:
    "compress, squeeze, expand, heat, cool, warm, raise, reduce, increase, decrease, rise, drop",
  /** A figure that a thing is at, and not one that it changes by. */
  STATE: `at|of|in|and|is|become|have|with|occupy|fill|hold|contain|PAUSE #, ^ #,
    # ~of? ~WORD? ~sample|~CONTAINER|~gas|~GAS`,
  FIXED: "constant, fixed, unchanged, same",
  STAYS: "is|stay|remain|keep|hold*",
  CURRENT: `draw, flow, pass, carry, through, across, connect, plug into, apply, when ~it? ~is? ~connect,
    by ~SORT* ~RESISTOR|~APPLIANCE|~SOURCE, run|operate ~on|~at,
    SOURCE supply|drive|deliver|provide, drive, dc, STEADY ~current`,
  LIGHT: `COLOUR? light, radio|electromagnetic|light wave|signal, microwave, x|gamma ray, radiation,
    COLOUR|helium|neon* laser beam|pointer?, fm|am|radio station, photon`,
  MEDIUM:
    "air, glass, water, diamond, oil, plastic, medium, material, liquid, ice, quartz, acrylic",
  INDEX: `'n|'n1|'n2 = FIGURE, of|with|whose|have? refractive? index of? refraction? LINK* 'n? =? FIGURE`,
  WAVE: "sound? wave, sound, note, tone, ripple",
  LENS: "thin? converging|convex|diverging|concave? lens|mirror",
  CRAFT: `spacecraft, satellite, probe, rocket, craft, ship, vehicle, cubesat, lander, orbiter, iss,
    upper|kick? stage, space station, communications|weather|navigation satellite`,
  ORBIT: "circular, parking, low, leo, orbit, one, equatorial, coplanar",
  GEO: "geo, gso, geostationary, geosynchronous",
  ALTITUDE: `altitude|height LINK* FIGURE, FIGURE of|in? altitude|high|up, LOW@, 35786@,
    FIGURE above|from surface, FIGURE altitude? above ~WORLD, FIGURE above|from ~WORLD surface`,
  RADIAL: `orbital? radius LINK* FIGURE, FIGURE in? radius, FIGURE from ~WORLD? centre, 42164@, SOLAR@`,
  FUEL: "fuel, propellant, xenon, hydrazine",
  FRAME: "geodetic, ecef, eci, icrs, ecliptic, galactic, cartesian, spherical, cylindrical",

  // A figure that is stated, and then asked for in another unit. The whole story must be one of these.
  CONVERSION: `SUBJECT STATES FIGURE OFWHAT? STOP* AGAIN, SUBJECT STATES FIGURE long STOP* how long is it INUNIT,
    SUBJECT is FIGURE STOP* how long|far|fast|heavy is that|it INUNIT,
    SUBJECT STATES FIGURE long STOP* what is length INUNIT, what do FIGURE come to INUNIT,
    SUBJECT is FIGURE long|high|tall|wide|deep|thick STOP* AGAIN,
    what KIND in UNIT correspond to FIGURE STOP`,
  SUBJECT: `i, it, if? my|our? SORT* THING|APPLIANCE|RESISTOR|CONTAINER|ROD|MACHINE|ROTOR|HEIGHTS, KIND,
    KIND? gauge|limit|thermometer, wind|marathon|plank|rope|datasheet|recipe|water|pool|road|race`,
  STATES: `is, is set|inflate to, weigh, measure, read, show, list, hold, make, do, call for,
    is? MOVES|blow at`,
  KIND: "speed, pressure, temperature, mass, weight, power, volume",
  OFWHAT: "of STUFF|fuel",
  STOP: "PAUSE, and, but",
  INUNIT: "in|into UNIT PAUSE",
  AGAIN: `what is that|this|it INUNIT, give|express|convert|put that|this|it? KIND? INUNIT,
    i want|need that|it INUNIT, how many UNIT is that|this|it do? PAUSE, what would it show INUNIT`,
};

export const RADIUS = "diameter LINK* FIGURE => #/2, FIGURE in? diameter => #/2";
export const SECTION = `#, +cross section|sectional, diameter LINK* FIGURE => pi*#^2/4,
    FIGURE in? diameter => pi*#^2/4, radius LINK* FIGURE => pi*#^2, FIGURE in? radius => pi*#^2`;
export const GRAVITY = "on|near surface? of? ALIEN@gravity, +on planet|ALIEN";
/** For an equation, which has no usual values. */
export const WITH_GRAVITY = `let g [m/s^2] gravitational acceleration, gravity
  g: ${GRAVITY}, ONEARTH? $ => 9.80665 m/s^2`;
export const ANY_MASS = "let ignored [kg] mass";
