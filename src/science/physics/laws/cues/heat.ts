// Scenes of gases and heat. The notation is in `index.ts`.
import { round } from "./phrases.ts";

const GAS = `thing gas: (sample of)? ideal|perfect? (GAS {M@molar mass} {T_x@boiling point} gas?, gas sample?)
  let T_x [K]
  only T_x < T, T_x < T_2
  thing vessel: sealed|closed|rigid|gas|air* CONTAINER
  says (treat [gas] as ideal, ideal behaviour|behavior, [gas] behave ideally)
  event > keep|hold|confine|enclose|contain|trap|store|seal > gas: in|inside [vessel]`;

const STATE = "{p}|{V}|{T}|({p:# + 1 atm} gauge)";

/** What is told before the change is the first state. The second is what it goes to, or what is supposed in the question. */
const changing = (symbols: string) => {
  const [before, after] = ["1", "2"].map((k) => [...symbols].map((x) => `{${x}_${k}}`).join("|"));
  const each = [...symbols].map((x) => {
    const [noun, unit] = { p: ["pressure", "Pa"], V: ["volume", "m^3"] }[x] ?? ["temperature", "K"];
    return `let ${x}_1 [${unit}] initial|original ${noun}, '${x.toUpperCase()}1
  let ${x}_2 [${unit}] final|new ${noun}, '${x.toUpperCase()}2
  ${x}_2? ${noun}
  says ${noun} (of [gas])? (is then? CHANGE, CHANGE) (from {${x}_1})? to {${x}_2}, {?} ${noun} is|become {${x}_2},
    <first> !{?} ${noun} of [gas] is {${x}_1#} at ${before}`;
  });
  return `${GAS}
  ${each.join("\n  ").replaceAll("CHANGE", "raise|lower|increase|decrease|reduce|change|rise|drop|fall")}
  let M [kg/mol] molar mass
  gas has ${[...symbols].map((x) => `${x}_1 ${x}_2`).join(" ")}
  vessel has ${[...symbols].map((x) => `${x}_2(of|in|inside)`).join(" ")}
  gas is in [vessel], <first> initially? at ${before} (and ${before})*, <first> with ${before} (and ${before})*
  first gas vessel > occupy|fill|have|hold|contain: initially, ${before}, at ${before} (and ${before})*, of? [gas]
  later gas vessel > expand|contract|cool|warm: from ${before}, to ${after} (and|at ${after})*, slowly
  later >> compress|squeeze|expand|heat|cool|warm > gas vessel: from ${before}, to ${after} (and|at ${after})*, slowly
  ${symbols.includes("V") ? "later gas vessel > occupy|become: +V_2" : ""}
  with {?} at ${after} (and ${after})*`;
};

const held = (noun: string, adverb: string) => {
  const phrases = `at|under FIXED ${noun}, ${noun} STAYS FIXED, keep ${noun} FIXED, with ${noun} STAYS FIXED, ${adverb}`;
  return `with ${phrases}\n  cue ${phrases}`;
};

const RESERVOIRS = `let T_h (hot|high|source|(hot reservoir)) temperature, temperature of hot reservoir|source
  let T_c (cold|low|sink|(cold reservoir)) temperature, temperature of cold reservoir|sink
  thing hot T_h!: (hot|(high temperature)) side|reservoir|bath, hot|heat? source, boiler, furnace
  thing cold+: (cold|(low temperature)) side|reservoir|bath, cold|heat? sink, condenser, surroundings, river, lake
  cold has T_c!
  hot is at? {T_h}
  cold is at? {T_c}
  engine is with|whose [hot] (is at {T_h})? and whose? [cold] (is at {T_c})?
  engine is whose (operating temperature are, isotherm are at) ({T_h} and {T_c}, {T_c} and {T_h})
  event engine > operate|work|run:
  event engine > have: [hot], [cold]
  event engine > take|absorb|receive in? heat: from|at (reservoir at)? {T_h}, from [hot]
  event engine > reject|dump|exhaust|expel|discharge it|heat?: to|at (reservoir at)? {T_c}, to|into [cold]
  with between|for|with (temperature|reservoir of|at)? ({T_h}|[hot] and {T_c}|[cold], {T_c}|[cold] and {T_h}|[hot])
  only T_c < T_h`;

const COOLERS = [
  ["refrigerator_cop", "refrigerator|fridge|freezer"],
  ["heat_pump_cop", "heat pump"],
].map(
  ([law, noun]) => `
an ideal machine that moves heat
  laws ${law}
  ${RESERVOIRS}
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
    ", 273.1 <= T_1, 273.1 <= T_2, T_1 <= 373.2, T_2 <= 373.2, dT <= 100",
  ],
  ["MATERIAL {T_x@melting point}", ", dT < T_x - 273"],
];

const WARMING = SPECIMENS.flatMap(([stuff, limits]) => {
  const specimen = `laws sensible_heat
  let c specific heat capacity?; T_1 [K] initial temperature; T_2 [K] final temperature; m mass; T_x [K]
  let Q (heat|thermal)? energy, heat
  thing lump m! c T_1 T_2 dT: (LUMP of)? ${stuff} {c@specific heat} LUMP|pan|pot|rod?
  lump is initially? at {T_1}
  ${SOFTENS}
  only T_1 - 0.5 <= T_x, T_2 - 0.5 <= T_x${limits}`;
  return [
    `
a substance that is warmed
  ${specimen}
  laws dT = T_2 - T_1; power(E=Q)
  let dT temperature change|rise|increase, change|rise|increase in temperature, 'dT; P power rating|output?; t time
  thing heater P!: immersion? heater|kettle
  event Q heater >> heat|warm|raise|bring|(increase ~temperature) up? (temperature of)? > lump: from {T_1}, to {T_2}, by {dT}, in|for {t}, +Q +P
  event lump > absorb|gain|receive > Q
  event heater > add|supply|transfer > Q: to [lump]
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
  laws latent_heat
  let L specific? latent heat (of ${heat})?, heat of ${heat}, 'L${heat?.[0]}; Q (heat|thermal)? energy, heat
  assumes it is already at the temperature of the change
  cue ${verbs}
  thing stuff m! L: (LUMP of)? (${stuff})
  stuff is at ${heat === "fusion" ? "(FREEZING {place=water}, melting|freezing point)" : "(BOILING {place=water}, boiling point)"}
  event Q >> ${verbs} > stuff: completely, away, +Q
  event stuff > ${passing} > Q: to|from [stuff], to ${verbs} [stuff] completely?`,
);

export const HEAT = `
a gas in one state
  ${GAS}
  laws ideal_gas; gas_density; n = m/M; p = p_g + p_0
  let m [kg] mass; p absolute|gas? pressure, 'P; p_g [Pa] gauge pressure; p_0 [Pa] atmospheric pressure
  let n amount (of substance)?, (number of)? 'moles; T absolute|room? temperature; V volume, capacity
  usual p_0 = 1 atm
  gas has n! m! V! T M rho p(of|in) p_g
  vessel has V! T(of|in|inside) p(of|in|inside) p_g(of|in|inside) n(in|inside)
  event gas > occupy|fill|(take up) > V vessel
  event gas > exert|produce|reach > p: +T
  event gas > sit|is: in [vessel]
  event vessel > hold|contain > gas n m: of [gas]
  event > fill > vessel: with [gas]
  event > pressurise > vessel gas: to {p}
  event > confine|put > gas: to|into {V}|[vessel]
  with at ${STATE}|<p_g> (COMMA? and? ${STATE}|<p_g>)*, in|inside [vessel]|{V}, {n?} of [gas],
    using? 'PV = 'nRT
  says you put [gas] into {V}|[vessel], {n#}, {T#}, {V#}, {p#}, there is|are [gas]
  n?? how many <unit> (of [gas])? (is|are there|contain|present? (in|inside [vessel]?)?, do [vessel] hold|contain, occupy {V})
  T?? how hot is [gas], at what temperature do|will [gas] reach|have|exert {p}
  V? space
a gas at constant temperature
  laws boyle_law
  ${changing("pV")}
  ${held("temperature", "isothermally, boyle")}
a gas at constant pressure
  laws V_1/T_1 = V_2/T_2
  assumes an ideal gas at constant pressure
  ${changing("VT")}
  ${held("pressure", "isobarically")}
a gas at constant volume
  laws p_1/T_1 = p_2/T_2
  assumes an ideal gas at constant volume, and absolute pressures
  ${changing("pT")}
  ${held("volume", "isochorically, rigid")}
a gas that changes its state
  laws combined_gas_law
  ${changing("pVT")}
a gas that exchanges no heat
  laws adiabatic_process; adiabatic_temperature
  let gamma + gamma
  ${changing("pVT")}
  gas has gamma
  with adiabatically, isentropically, reversibly
  cue adiabatically, isentropically
heat and work
  laws first_law
  let dU change|increase in internal energy; Q heat added|absorbed; W work done by gas|system
  signed dU Q W
  cue internal
  thing gas dU: ideal? gas, thermodynamic? system
  event gas > absorb|gain|receive: {Q} (of heat)?, from surroundings
  event gas > lose|release|(give off): {Q:-#} (of heat)?, to surroundings
  event gas > do|perform: {W} (of work)?, on surroundings
  says {Q} is add|supply|transfer to [gas], {W} is do by [gas], {W:-#} is do on [gas], {Q:-#} is remove from [gas]
  dU?? by how much do internal energy (of [gas])? change
a gas that expands at constant pressure
  laws W = p*(V_2 - V_1)
  let W [J] work; p [Pa] pressure; V_1 [m^3] initial volume; V_2 [m^3] final volume
  cue constant
  thing gas: ideal? gas, GAS
  event gas > expand: from {V_1}, to {V_2}, at|against|under ~constant {p}
  event gas > do > W
  W:cue by gas, gas|it do
molecules of a gas
  laws rms_speed; thermal_energy
  let v (rms, root mean square) speed; E average|mean translational? kinetic energy
  cue molecule, atom, rms
  thing gas M T v: ideal? (GAS {M@molar mass} gas?, gas)
  thing molecules+ v E M: (GAS {M@molar mass}, gas)? molecule (of|in [gas])?,
    (helium|argon {M@molar mass}, gas)? atom (of|in ~(helium|argon|ideal|gas) [gas])?
  with at {T}
${WARMING.join("")}
${PHASES.join("")}
a bar that expands
  laws thermal_expansion; dT = T_2 - T_1; L_2 = L + dL
  let alpha coefficient of linear|thermal* expansion, linear|thermal* expansion coefficient; L original|initial? length
  let dL change|increase in length, expansion; T_1 [K] initial temperature; T_2 [K] final temperature
  let T_x [K]; L_2 [m] new|final length; dT temperature change|rise|increase, change|rise|increase in temperature, 'dT
  thing bar L! alpha dL L_2: (SOLID {alpha@expansion coefficient} {T_x@melting point})? ROD|SPAN
  ${SOFTENS}
  only T_2 < T_x, dT < T_x - 273
  bar is {L} long (at {T_1})?, at {T_1}
  event >> heat|warm up? > bar: from {T_1}, to {T_2}, by {dT}
  event bar > expand|lengthen|grow: by {dL}
  says temperature (of [bar])? (rise|increase, is raise|increase) (by {dT}, (from {T_1})? to {T_2}),
    coefficient of linear|thermal* expansion of|for SOLID {alpha@expansion coefficient} is {alpha#}
  dL? by? how much
  dL?? by? how much do|will length (of [bar])? increase|change, how much longer do|will [bar] get|become|be
an ideal heat engine
  laws carnot_efficiency
  ${RESERVOIRS}
  let eta carnot|maximum|best|highest|greatest|possible|theoretical|thermal|ideal* efficiency limit?, carnot limit (on efficiency)?
  cue carnot, reversible, ideal, at best, maximum|best|highest|greatest, efficiency limit
  thing engine eta: perfectly? carnot|ideal|reversible? (heat|steam? engine|turbine, cycle, power plant|station)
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
  let P rate of heat loss|transfer|flow|conduction, heat loss|flow rate?; L thickness; dT temperature difference
  let T_h [K] inside|inner|indoor temperature; T_c [K] outside|outer|outdoor temperature
  thing wall: (SOLID {k@thermal conductivity})? (wall|window|slab|sheet|plate|door|panel, window? pane)
  wall has A! L k P(through) dT(across)
  wall is {L} thick
  P?? at what rate is heat conduct|lose|transfer through [wall]
a body that radiates
  laws stefan_boltzmann; wien_law
  let T surface? temperature; P total? radiated? power output?, luminosity; lambda peak wavelength,
    wavelength of peak|maximum emission|intensity
  cue radiate, blackbody, black body, peak, luminosity, emissivity, maximum emission|intensity
  thing body T! A P epsilon lambda: star, surface, sphere, object, filament, plate, black? body, blackbody
  body is at {T}
  event body > radiate|emit > P
  says spectrum|radiation|emission (of [body])? peak at {lambda}
  lambda?? at what wavelength do radiation|spectrum|emission (of [body])? peak
a sphere that radiates
  laws stefan_boltzmann; A = 4*pi*r^2
  ${round("body")}
  let T surface? temperature; P total? radiated? power output?, luminosity
  cue star, sphere
  thing body T! P epsilon: star, black? sphere
  body is at {T}
  event body > radiate|emit > P
`;
