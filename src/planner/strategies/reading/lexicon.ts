// Which words carry no physics, and which always matter.
import { GRAMMAR, vocabulary } from "./words.ts";

export const VEHICLES = vocabulary(
  `car truck lorry van bus train tram bicycle bike motorcycle motorbike cart trolley wagon sled sledge
  boat ship aircraft airplane aeroplane jet drone plane airliner satellite spacecraft rocket probe lander
  capsule cubesat canoe kayak yacht ferry tanker helicopter glider scooter skateboard locomotive carriage
  tractor orbiter`,
);

/** They may set another body going. */
export const AGENTS = vocabulary(
  `person man woman child boy girl student runner sprinter cyclist athlete driver worker astronaut
  engineer skater scientist technician pilot hiker swimmer skier jogger passenger traveller player
  dog horse engine motor generator compressor`,
);

/** Each has a mass, a speed or a volume of its own. */
export const BODIES: ReadonlySet<string> = new Set([
  ...VEHICLES,
  ...AGENTS,
  ...vocabulary(
    `block box crate ball stone rock brick book bag parcel package bullet arrow puck baseball football
    marble coin apple cheetah bird kettle heater lamp bulb toaster tank cylinder bottle flask balloon
    chamber room telescope meteor meteorite hammer pebble basketball suitcase piano barrel bucket canister
    jar syringe tyre tire oven stove phone laptop computer fan television drum cannonball dart javelin
    frisbee volleyball snowball egg melon potato cup mug beaker cat cow elephant rabbit mouse deer lion
    whale fish speaker charger dryer hairdryer torch flashlight headlight`,
  ),
]);

/** The bodies, the general names for them, and the scenery. */
export const THINGS: ReadonlySet<string> = new Set([
  ...BODIES,
  ...vocabulary(
    `object body thing item particle sample system device machine unit piece lump vehicle appliance
    container vessel material substance component element cricket tennis golf bowling soccer rugby hockey
    road track highway motorway street kitchen garden factory workshop setup experiment lab laboratory
    town city village home house office school desk gadget sensor instrument datasheet thermometer
    barometer manometer speedometer manufacturer inventor designer customer client operator planner crew team`,
  ),
]);

const NEUTRAL = vocabulary(
  `how much many from into through over across during had move travel run drive fly flies flew
  cruise walk ride sail carry hold contain occupy fill keep kept held put place sit act apply exert
  produce deliver supply require necessary needed experience feel possess generate cause operate
  measure made make undergo cover amount magnitude size single certain small large big tiny little
  constant steady steadily uniform uniformly straight simple ideal typical standard express around
  resulting corresponding associated according law formula equation principle theorem relation si
  weighing weighs total purpose data sealed closed rigid due inside
  trap enclose confine store pack read record observe expect design plan build built equip fit
  achieve manage develop offer involve case situation scenario condition currently presently
  good toy heavy theoretical theoretically theory ideally perfectly classical basic ordinary 
  along sketch outline picture conversion metric imperial equivalent quantity number numerical
  list show read reading quote mention suggest recommend choose select pick
  prepare arrange construct assemble install mount deploy collect receive handle serve
  
  hope wish aim intend goal task job project mission trial demonstration example idealised simplified
  estimate ballpark figure size sizing accordingly respectively namely itself themselves
  possible available feasible precise accurate appropriate
  suitable relevant particular commonly usual usually normally nicely 
  behave behaviour behavior via rewrite restate allow permit able capable ought worth kind sort type
  happen occur concern bring brought send sent 
  pitch hurl glide gallop sprint jog trot swim ski skate pedal race`,
);

/** Around a formula, which says all that matters, these are harmless too. */
export const PROSE = vocabulary(
  `list name precise correct explicit explicitly analytic analytically symbolic symbolically
  algebraically closed form variable unknown smooth simple easy hard tricky nice little
  curve graph plot picture cubic quadratic quartic polynomial parabola trigonometric
  run perform carry apply reach attain achieve occur happen lie sit locate hold make made become
  arrive result resulting corresponding associated respective appear behave behaviour behavior
  look see read write written wrote put set supply involve concern according govern obey
  satisfy meet require necessary needed allow possible able keep proceed
  start begin finally here aforementioned task exercise example case
  situation scenario setting context information data detail method way please
  formula interval
  report sketch outline picture hope wish aim goal
  company firm 
  across push take drive bring advance march propagate track follow
  impose enforce constrain restrict respect fulfil fulfill comply stipulate demand dictate prescribe
  output emerge land stand exist contain consist comprise feature
  trap enclose labour labor budget resource capacity stock raw ingredient production
  manufacture sell buy spend pay cover finish complete accomplish fill send sent dispatch
  pose posed formulate tidy neat clean standard usual ordinary plain classic familiar
  famous basic elementary certain desired wanted business farmer bakery shop store owner manager earn`,
);

/** They change what is given or what is asked, so no position in a sentence excuses them. */
const WEIGHTY = vocabulary(
  `no not never none neither nor cannot without except exclude unless only or either other another
  each every both all any half halve halfway twice thrice double triple quadruple quarter third times
  one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
  nineteen twenty thirty forty fifty sixty seventy eighty ninety dozen pair couple hundred thousand million
  several fourth fifth sixth seventh eighth ninth tenth hundredth count
  percent percentage fraction ratio proportion share part remainder rest remain left more less fewer
  than most least extra additional further plus minus add subtract multiply divide remove gain lose lost
  loss leak waste increase decrease reduce exceed shrink grow change differ difference margin reserve
  error tolerance uncertainty back return reverse opposite echo bounce rebound reflect reflection roll spin rotate
  before after previous last first second circumference perimeter diagonal girth span side edge gap
  hollow tilt slant uphill downhill upstream downstream headwind tailwind elevator underwater
  derivative differentiate slope gradient rate marginal integral integrate antiderivative limit sum product
  square cube root reciprocal inverse transpose power exponent logarithm log absolute modulus magnitude
  average mean median maximum minimum largest smallest greatest highest lowest positive negative
  nonnegative integer whole even odd prime real complex imaginary rational discrete degree radian
  euler runge step round nearest cumulative total net relative per
  apogee perigee apoapsis periapsis ellipse elliptical eccentric polar inclined retrograde spiral
  payload cargo ballast overpressure vacuum overhang offset clearance deficit surplus excess
  ping pulse sonar radar tumble wobble vertical sideways actual 
  horizontal upward downward top bottom against toward towards slip skid vent dump jettison discard
  drain evaporate condense dissociate react explode melt freeze overshoot miss fail break saturate
  negate invert normalise rationalise conjugate scale shift truncate floor ceiling approximate`,
);

export function isEveryday(stem: string): boolean {
  return GRAMMAR.has(stem) || NEUTRAL.has(stem) || THINGS.has(stem);
}

export function isWeighty(stem: string): boolean {
  return WEIGHTY.has(stem);
}

const TIME_UNITS = /\b(second(?=s)|minute|hour|day|week|month|year)s?\b/gi;

/** A problem that names one unit of time counts in it. With two, neither is harmless. */
export function soleUnitOfTime(text: string): string {
  const units = new Set([...text.matchAll(TIME_UNITS)].map(([, unit = ""]) => unit.toLowerCase()));
  return units.size === 1 ? [...units].join() : "";
}
