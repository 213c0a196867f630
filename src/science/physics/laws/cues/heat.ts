// Scenes of heat, its engines and its transfer. The notation is in `index.ts`.
import { round, section } from "./phrases.ts";

/** An engine takes heat from the hot side, and a heat pump or a refrigerator from the cold. */
const reservoirs = (isEngine: boolean) => {
  const [source, sink] = isEngine ? ["h", "c"] : ["c", "h"];
  const [from, to] = isEngine ? ["hot", "cold"] : ["cold", "hot"];
  return `let T_h (hot|high|(hot reservoir)) temperature, temperature of hot reservoir
  let T_c (cold|low|(cold reservoir)) temperature, temperature of cold reservoir
  let T_${source} + source temperature, temperature of source; T_${sink} + sink temperature, temperature of sink
  thing hot T_h!: (hot|(high temperature)) side|reservoir|bath${isEngine ? ", hot|heat? source, boiler, furnace" : ""}
  thing cold+: (cold|(low temperature)) side|reservoir|bath${isEngine ? ", cold|heat? sink, condenser, surroundings, river, lake" : ""}
  cold has T_c!
  hot is at? {T_h}
  cold is at? {T_c}
  engine is with|whose [hot] (is at {T_h})? and whose? [cold] (is at {T_c})?
  engine is whose (operating temperature are, isotherm are at) ({T_h} and {T_c}, {T_c} and {T_h})
  event engine > operate|work|run:
  event engine > have: [hot], [cold]
  event engine > take|absorb|receive in? heat: from|at (reservoir at)? {T_${source}}, from [${from}]
  event engine > reject|dump|exhaust|expel|discharge it|heat?: to|at (reservoir at)? {T_${sink}}, to|into [${to}]
  with between|for|with (temperature|reservoir of|at)? ({T_h}|[hot] and {T_c}|[cold], {T_c}|[cold] and {T_h}|[hot])
  only T_c < T_h`;
};

const COOLERS = [
  ["refrigerator_cop", "refrigerator|fridge|freezer"],
  ["heat_pump_cop", "heat pump"],
].map(
  ([law, noun]) => `
an ideal machine that moves heat
  laws ${law}
  ${reservoirs(false)}
  let COP maximum? (coefficient of performance, cop)
  cue ${noun}
  cue carnot, ideal, reversible, maximum
  thing engine: carnot|ideal|reversible? ${noun}
  engine has COP`,
);

/** Where no melting point is known. */
const SOFTENS = "usual T_x = 600 K";
/** What melts, freezes or boils on the way takes latent heat too. */
const SPECIMENS = [
  [
    "FLUID {T_x@boiling point}",
    ", 273.1 <= T_1, 273.1 <= T_2, T_1 <= 373.2, T_2 <= 373.2, dT <= T_x - 273",
  ],
  ["!POLYMER MATERIAL {T_x@melting point}", ", dT < T_x - 273, 150 < T_1, 150 < T_2"],
];

const WARMING = SPECIMENS.flatMap(([stuff, limits]) => {
  const specimen = `laws sensible_heat
  let c specific heat capacity?; T_1 [K] initial temperature; T_2 [K] final temperature; m mass; T_x [K]
  let Q (heat|thermal)? energy, heat
  ignores LOSSES
  thing lump m! c T_1 T_2 dT: (LUMP of)? ${stuff} {c@specific heat} LUMP|pan|pot|rod|horseshoe|bolt|spoon|plate?
  lump is initially at {T_1}, {dT-} at {T_1}
  ${SOFTENS}
  only T_1 - 0.5 <= T_x, T_2 - 0.5 <= T_x${limits}`;
  return [
    `
a substance that is warmed
  ${specimen}
  laws dT = T_2 - T_1; power(E=Q)
  let dT temperature change|rise|increase, change|rise|increase in temperature, 'dT; P power rating|output?; t time
  thing heater P!: immersion? heater|kettle
  thing agent: PERSON
  event heater > hold|contain > lump
  t?? how long do|will it take to reach {T_2}
  event Q heater >> heat|warm|raise|bring|(increase ~temperature) up? (temperature of)? > lump: from {T_1}, to {T_2}, by|through {dT}, in|for {t}, +Q +P
  event lump > absorb|gain|receive > Q
  says [lump] is give {Q}
  event heater agent > add|supply|transfer > Q: to [lump]
  says temperature (of [lump])? rise|increase (by {dT}, from {T_1} to {T_2})
  dT?? by how much do|will temperature (of [lump])? rise|increase
  t? how long`,
    `
a substance that cools
  ${specimen}
  laws dT = T_1 - T_2
  let dT temperature drop|fall|decrease, drop|fall|decrease in temperature
  cue release, lose, remove, give off|out
  event >> (cool down?)|(lower temperature of) > lump: from {T_1}, to {T_2}, by {dT}
  event lump > release|lose|(give off|out) > Q
  event > remove > Q: from [lump], to cool [lump] (from {T_1} to {T_2}, by {dT})`,
  ];
});

const BOILS = "(water {L@latent heat of vaporization}, FLUID) {place@}";

const PHASES = [
  ["melt", "fusion", "ice {place=water}, MATERIAL {place@}", "add|supply|absorb"],
  ["freeze|solidify", "fusion", "water|liquid {place@}", "remove|release|(give off|out)"],
  ["boil|evaporate|vaporise", "vaporisation", BOILS, "add|supply|absorb"],
  ["condense", "vaporisation", "steam {place=water}", "remove|release|(give off|out)"],
].map(
  ([verbs, heat, stuff, passing]) => `
a change of phase
  laws latent_heat; power(E=Q)
  ignores LOSSES
  thing heater P!: immersion? heater|kettle
  t? how long
  let L specific? latent heat (of ${heat})?, heat of ${heat}, 'L${heat?.[0]}; Q (heat|thermal)? energy, heat
  assumes it is already at the temperature of the change
  cue ${verbs}
  thing stuff m! L: (LUMP of)? (${stuff})
  stuff is at ${heat === "fusion" ? "(FREEZING {place=water}, melting|freezing point)" : "(BOILING {place=water}, boiling point)"}
  says specific? latent heat of ${heat} of|for (${stuff}) is {L#}
  kind:cue away, BOILING, boiling point, latent, vaporisation
  event Q >> (!boil ${verbs}, ~(${verbs}) boil {kind=boil}) away? > stuff: completely, away, +Q
  event heater > (!boil ${verbs}, boil away) > stuff: completely, in {t}
  event stuff > ${passing} > Q: to|from [stuff], to ${verbs} [stuff] completely?`,
);

export const HEAT = `
${WARMING.join("")}
${PHASES.join("")}
two lots of water that are mixed
  laws T = (m_1*T_1 + m_2*T_2)/(m_1 + m_2)
  let T [K] final|equilibrium|resulting temperature (of mixture)?, temperature of mixture
  let m_1 [kg]; m_2 [kg]; T_1 [K]; T_2 [K]
  assumes no heat is lost
  ignores LOSSES
  says i|you|we? mix {m_1#} of water at {T_1#} with|and {m_2#} of water at {T_2#},
    {m_1#} of water at {T_1#} is (mix with, add to, pour into) {m_2#} of water at {T_2#}
  with in insulated CONTAINER|bucket|cup
  T?? what temperature do i|you|we (get, end up with)
  only 273.1 < T_1, 273.1 < T_2, T_1 <= 373.2, T_2 <= 373.2
a hot solid that is put in water
  laws T = (m_1*c_1*T_1 + m_2*c_2*T_2)/(m_1*c_1 + m_2*c_2)
  let T [K] final|equilibrium|resulting temperature, final equilibrium temperature; m_1 [kg] mass; m_2 [kg] mass
  let T_1 [K] temperature; T_2 [K] temperature; c_1 [J/(kg*K)] specific heat capacity?, 'c; c_2 [J/(kg*K)] specific heat capacity?, 'c
  assumes no heat is lost, and the vessel takes none
  ignores LOSSES
  thing lump m_1! c_1 T_1: (LUMP of)? !POLYMER MATERIAL {c_1@specific heat} {T_x@melting point} LUMP?
  let T_x [K]
  ${SOFTENS}
  thing bath m_2! c_2 T_2: water {c_2@specific heat}
  lump is at {T_1}
  bath is at {T_2}
  event > drop|place|put|immerse|plunge > lump: in|into [bath]
  with in insulated CONTAINER|bucket|cup|calorimeter
  only 273.1 < T_2, 273.2 < T, T < 373, T_2 < 373, T_1 < T_x
a bar that expands
  laws thermal_expansion; dT = T_2 - T_1; L_2 = L + dL
  let alpha coefficient of linear|thermal* expansion, linear|thermal* expansion coefficient; L original|initial? length
  let dL change|increase in length, expansion; T_1 [K] initial temperature; T_2 [K] final temperature
  let T_x [K]; L_2 [m] new|final length; dT temperature change|rise|increase, change|rise|increase in temperature, 'dT
  thing bar L! alpha dL L_2: (!POLYMER SOLID {alpha@expansion coefficient} {T_x@melting point})? bridge? ROD|SPAN
  ${SOFTENS}
  only T_2 < T_x, dT < T_x - 273, 150 < T_1
  bar is {L} long (at {T_1})?, at {T_1}
  event >> heat|warm up? > bar: from {T_1}, to {T_2}, by|through {dT}
  event bar > expand|lengthen|grow: by {dL}, between {T_1} and {T_2}
  only 0 < dT
  says temperature (of [bar])? (rise|increase, is raise|increase) (by {dT}, (from {T_1})? to {T_2}),
    coefficient of linear|thermal* expansion of|for SOLID {alpha@expansion coefficient} {substance=named} is {alpha#}
  dL? by? how much
  dL?? by? how much do|will length (of [bar])? increase|change, how much longer do|will [bar] get|become|be
an ideal heat engine
  laws carnot_efficiency
  ${reservoirs(true)}
  let eta carnot|maximum|best|highest|greatest|possible|theoretical|thermal|ideal* efficiency limit?, carnot limit (on efficiency)?
  cue carnot, reversible, ideal, at best, maximum|best|highest|greatest, efficiency limit
  thing engine eta: perfectly? carnot|ideal|reversible? (heat|steam? engine|turbine, cycle, power|geothermal plant|station)
  event engine > have|achieve|reach > eta: possibly
  with at best
  eta?? how efficient is|could|can [engine] be?, what fraction of heat can [engine] convert|turn into|to work
${COOLERS.join("")}
a heat engine
  laws Q_h = W + Q_c; eta = W/Q_h
  let Q_h [J] input heat, heat input; Q_c [J] waste heat; W [J] useful|net|mechanical? work output?; eta [] thermal? efficiency
  thing engine eta W: heat|steam|gasoline|petrol? engine
  event engine > absorb|(take in)|receive|extract > Q_h: from hot reservoir|source
  event engine > reject|exhaust|expel|release|discharge > Q_c: to|into cold reservoir|sink
  event engine > do|perform|produce|deliver > W
  with per|(in? each) cycle
  Q_h? heat ~(AUXILIARY)
  Q_c? heat ~(AUXILIARY)
  only eta < 1
conduction through a wall
  laws fourier_conduction; dT = T_h - T_c
  let P rate of heat|energy loss|transfer|flow|conduction, heat loss|flow|transfer rate?; L thickness; dT temperature difference
  let T_h [K] inside|inner|indoor temperature; T_c [K] outside|outer|outdoor temperature
  thing wall: (SOLID {k@thermal conductivity})? (wall|window|slab|sheet|plate|door|panel|insulation, window? pane)
  wall has A! L k P(through) dT(across)
  wall is {L} thick, make of SOLID {k@thermal conductivity}, with {T_h} on one side and {T_c} on other
  says (faces|surfaces|sides (of [wall])? are) (keep|hold|maintain)? at {T_h} and {T_c},
    faces|surfaces|sides differ (in temperature)? by {dT#}, temperature difference between two? 'faces|'surfaces|'sides is {dT#}
  only 0 < dT
  event wall > conduct|lose > P
  P?? at what rate (is heat conduct|lose|transfer, do heat flow|pass) through [wall],
    how much heat (flow|pass, is lose|conduct) through [wall] per|each second
conduction along a rod
  laws fourier_conduction; dT = T_h - T_c
  ${section("rod")}
  let P rate of heat|energy transfer|flow|conduction, heat flow rate?; L length; dT temperature difference; T_h [K]; T_c [K]
  assumes no heat leaves by the sides
  cue insulate, lag
  thing rod L! k P(along|through): insulated|lagged? (SOLID {k@thermal conductivity})? rod|bar
  rod is {L} long
  event rod > have: end hold|keep|maintain at {T_h} and {T_c}, side insulate
  says end (of [rod])? are hold|keep|maintain? at {T_h} and {T_c}, side are insulate,
    thermal conductivity of SOLID {k@thermal conductivity} is {k#}
  P?? at what rate is heat conduct|transfer along|through [rod]
  only 0 < dT
a surface that a fluid cools
  laws convection; dT = T_s - T_f
  let P convective? (heat transfer|loss rate?, rate of convective? heat transfer|loss); dT temperature difference
  let h (convective? heat transfer, convection, film) coefficient; T_s [K] surface temperature
  let T_f [K] air|fluid|ambient temperature; A surface? area
  cue convection, convective, film, transfer coefficient
  thing plate A! P(from) T_s: flat? plate|surface
  thing air T_f!: air|water
  plate is hold|keep|maintain? at {T_s}, in [air]
  air is at {T_f}
  event air > blow|flow: over|across [plate]
  event plate > sit: at {T_s}, in [air]
  P?? how much heat do [plate] lose by convection
  only 0 < dT
a body that radiates
  laws stefan_boltzmann; wien_law
  let T surface? temperature; P total? radiated? power output?, luminosity; lambda peak wavelength,
    wavelength of peak|maximum emission|intensity
  ideal BLACK {epsilon=1}
  cue radiate, blackbody, black body, peak, luminosity, emissivity, maximum emission|intensity
  needs epsilon
  thing body T! A P epsilon lambda: surface, sphere, object, lamp? filament, plate, body, star|BLACK {epsilon=1}
  body is at {T}
  event body > radiate|emit > P: at {T}
  says spectrum|radiation|emission (of [body])? peak at {lambda}
  lambda?? at what wavelength do radiation|spectrum|emission (of [body])? peak
a sphere that radiates
  laws stefan_boltzmann; A = 4*pi*r^2
  ${round("body")}
  let T surface? temperature; P total? radiated? power output?, luminosity
  ideal BLACK {epsilon=1}
  cue star, sphere
  needs epsilon
  thing body T! P epsilon: sphere, (star, black sphere) {epsilon=1}
  body is keep|hold|maintain? at {T}
  P?? at what rate do [body] (radiate energy?, emit radiant? energy|radiation)
  event body > radiate|emit > P
`;
