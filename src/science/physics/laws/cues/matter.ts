// Cues for solids, fluids and heat. The notation is in `index.ts`.
import { RADIUS, SECTION } from "./phrases.ts";

const ofStuff = (property: string) =>
  `~_|~LUMP|~mass|~volume ~of SOLID@${property}|LIQUID@${property}, SOLID@${property} ~LUMP`;

const LENGTH = "# long, # ~SORT* ~ROD|~SPAN";
const DENSITY = `let rho [kg/m^3] fluid density, liquid density
  owner rho mu: FLUID|air
  rho: LIQUID@density, ~FLUID ~of|~with|~have? #, density of ~FLUID LINK* FIGURE`;
const ABSOLUTE = "absolute? #, gauge # => # + 1 atm, # gauge => # + 1 atm";

const GAS = `things CONTAINER, GAS, gas
  owner p V T p_1 V_1 T_1 p_2 V_2 T_2: CONTAINER|GAS|gas|sample; n: CONTAINER|GAS|gas|sample; *: GAS|gas|sample
  about ideal|perfect ~gas, ~GAS gas, ~GAS ... of gas, sample of, occupy by, sealed|closed, hold|contain|occupy|fill|keep|confine|enclose,
    confine to, trap|store|sit, inside, at room temperature ~_, gas sample, treat ~it? ~gas? as ideal, it? behave ideally, ideal behaviour|behavior`;

/** What is told before the change, or before a question with figures of its own, is the first state. */
const STATES = ["p", "V", "T"].map((name) => {
  const noun = { p: "pressure", V: "volume", T: "temperature" }[name];
  return `${name}_1: from #, initially . #, STATE ... ~CHANGES ... _, STATE ... ~what|~FIND ... _
  ${name}_2: ${noun}? is? CHANGES? to #, ~to _ .. STATE, ~what|~FIND ... at #,
    ~what|~FIND ... ~at|~if|~when .. STATE
  ${name}_2? ASK new? ${noun}`;
});
const CHANGING = `${GAS}
  let p_1 P_1; p_2 P_2
  about compress|squeeze|expand, become, slowly, by? piston
  ${STATES.join("\n  ")}`;
const held = (noun: string) => `FIXED ${noun}, ${noun} STAYS FIXED, keep ${noun} FIXED`;

/** A pool's depth is a diver's only at its bottom. */
const SUBMERGED = `things DIVER, FLUID
  about in|of lake|pool|ocean|sea|tank, at bottom ~of ~_, dive|swim, experience|exert|feel
  ${DENSITY}
  owner p: DIVER|FLUID|lake|pool|ocean|sea; h: DIVER, ~under ~_ ~of FLUID,
    FLUID|lake|pool|ocean|sea ... ~bottom, ~bottom ... FLUID|lake|pool|ocean|sea, FLUID ... END !DIVER
  let h [m] depth
  h: # deep, # below|beneath|under surface?, # underwater, to #, # high|tall? column
  h? how deep`;

const RESERVOIRS = `owner *: engine|source|pump|refrigerator|fridge|freezer|river|lake
  about between, operate|work|run, heat? engine|cycle|turbine, steam|power ~engine|~turbine|~plant,
    plant, can|could, possible|possibly, theoretical|theoretically, achieve|reach, thermal, reservoir,
    perfectly, temperature ~of ~_, isotherm ~are ~at, ~carnot limit ~on
  T_h: between|and #, hot|heat? source|boiler|furnace|hot side|reservoir|bath? LINK* #, # source|boiler|hot,
    take|absorb|receive in? heat from? reservoir? at #, ~reservoir|~isotherm are? at #
  T_c: between|and #, cold|heat? sink|condenser|surroundings|cold side|reservoir|bath? LINK* #,
    # sink|condenser|cold|river|lake, reject|dump|exhaust|expel it|heat? to? reservoir? at #
  T_h? ASK temperature of hot reservoir|source
  T_c? ASK temperature of cold reservoir|sink
  only T_c < T_h`;

const WARMING = `let dT [delta_K] temperature change; T_1 [K] initial temperature; T_2 [K] final temperature
  T_1: from #, at # ... ~to _
  T_2: to #`;

/** Water that freezes or boils on the way takes latent heat too. */
const UNFROZEN = "only 273.1 <= T_1, 273.1 <= T_2, T_1 <= 373.2, T_2 <= 373.2";

const HEATED = `things SPECIMEN
  passing Q
  let c heat capacity; Q heat energy, thermal energy
  about take, by ~STUFF|~LUMP
  m: MASS, # ~SORT* ~LUMP
  c: #, ${ofStuff("specific_heat")}`;

const IN_FLUIDS = [
  ["reynolds_number", "reynolds"],
  ["dynamic_pressure", "dynamic"],
  ["drag_force", "drag"],
  ["lift_force", "lift"],
  ["terminal_velocity", "terminal"],
].map(
  ([law, cue]) => `${law}
  cue ~${cue}
  things THING|skydiver|pipe|wing, FLUID|air
  about MOVES, flow|fall, through, cross sectional, aerodynamic, act
  ${DENSITY}
  let rho air density
  m: #
  rho: air@density, ~air ~of|~with? #, density of air LINK* FIGURE
  mu: #, LIQUID@dynamic_viscosity, air@dynamic_viscosity`,
);

export const MATTER = `
density
  things SPECIMEN
  about occupy, solid|uniform ~SORT* ~LUMP, make of
  m: #, weigh #
  V: #, <ball.V, <cube.V
  rho: #, ${ofStuff("density")}
ball: V = 4*pi*r^3/3
  let V [m^3] volume; r [m] radius
  cue ~sphere, ~ball
  r: ${RADIUS}
cube: V = a^3
  let V [m^3] volume; a [m] side, edge, side length
  cue ~cube
  a: # on each? side, side|edge of length LINK* FIGURE
diameter: D = 2*r
  let D [m] diameter; r [m] radius
  things circle|sphere|wheel
circle: A = pi*r^2
  let A [m^2] area; r [m] radius
  cue circle, disc, disk
  r: ${RADIUS}
pressure
  things ROD|piston|surface|plate|floor|ground
  owner A: ROD|piston|surface|plate; *: ROD|piston|surface|plate|floor|ground|PERSON
  about PERSON ~exert, act|apply|exert|press|push|pull|spread|distribute|support, evenly|uniformly, over, SQUARELY,
    tensile|compressive|normal|axial|average ~stress|~load|~force, solid|round|circular|cylindrical ~SORT* ~ROD
  F: FORCE, tension LINK* FIGURE, <weight.W
  A: ${SECTION}
stress_strain & bar_extension
  things ROD
  about tensile|axial ~stress|~load|~force|~strain, under, pull|apply, STRETCHES, subject, produce
  let E modulus, young modulus
  sigma: under #
  E: SOLID@Young's_modulus
  F: FORCE, tension LINK* FIGURE, <weight.W
  L: ${LENGTH}
  A: ${SECTION}
  dL: ~STRETCHES by? #
  dL? by? how much|far ~.. ~STRETCHES
cantilever_deflection
  cue cantilever
  about beam, at free? tip|end, point ~load, tip|maximum ~deflection
  L: # long, # ~cantilever
  E: #, SOLID@Young's_modulus
hoop_stress
  cue hoop
  things CONTAINER|pipe
  about thin walled?, cylindrical, internal ~pressure, pressure ~vessel
  p: at|under #
  r: ${RADIUS}
  t: # thick? wall?
hydrostatic_pressure
  cue ~depth, ~deep, ~below, ~beneath, ~column, hydrostatic
  ${SUBMERGED}
  about due to ~FLUID, due to FLUID alone
absolute_pressure: p = p_0 + rho*g*h
  let p [Pa] absolute pressure, total pressure; p_0 [Pa] atmospheric pressure
  let h [m] depth
  cue ~absolute|~total ~pressure
  let g [m/s^2] gravitational acceleration, gravity
  g: $ => 9.80665 m/s^2
  ${SUBMERGED}
  p_0: $ => 1 atm
buoyancy
  cue fully|completely|totally? submerge|immerse, displace ~_|~volume, ~volume ~of? ~FLUID? displace
  things BODY|LUMP, FLUID
  about when ~it? ~is? ~fully, under ~LIQUID, act, experience
  ${DENSITY}
flow_rate
  things pipe|hose|tube|duct, FLUID|air
  owner v: FLUID|air; Q: pipe|hose|tube|duct|FLUID|air
  about flow|move|travel, through, volume|volumetric ~flow, average ~speed, inner|internal ~radius|~diameter
  A: ${SECTION}
  v? how fast
continuity
  cue narrow|widen|constrict
  things pipe|hose|tube|duct, FLUID
  owner v_1 v_2: FLUID
  about flow|move, through
  A_1: ${SECTION.replaceAll(/(#|FIGURE(?: in\? \w+)?)(?=,| =>)/g, "$1 ... ~narrow|~widen|~constrict")}
  A_2: ${SECTION.replaceAll(/(^|,\s+)(?!\+)/g, "$1~narrow|~widen|~constrict to ")}
  v_1: SPEED ... ~narrow|~widen|~constrict
  v_2? ~narrow|~constrict ... ASK new? speed in narrow|narrower section|part,
    ~widen ... ASK new? speed in wide|wider section|part, ASK new speed, ASK speed there
${IN_FLUIDS.join("\n")}
ideal_gas & gas_density
  ${GAS}
  about rigid ~_? ~CONTAINER, exert by?, put, into ~_? ~CONTAINER, into ~_, pressurise, reach, 'PV = 'nRT
  p: ${ABSOLUTE}, pressurise to #
  let p P
  T: at #, ~at _ and #, ^ #
  n: #, <moles.n
  M: #, GAS@molar_mass
  T? how hot
  V? how much space ~.. take up
moles: n = m/M
  let n [mol] amount of substance, moles, number of moles; m [kg] mass; M [kg/mol] molar mass
  owner m M: STUFF
  M: #, GAS@molar_mass, LIQUID@molar_mass
boyle_law
  cue ${held("temperature")}, isothermal, isothermally, boyle
  ${CHANGING}
charles: V_1/T_1 = V_2/T_2
  let V_1 [m^3] initial volume; V_2 [m^3] final volume; T_1 [K] initial temperature; T_2 [K] final temperature
  cue ${held("pressure")}, isobaric, isobarically, charles law
  assumes an ideal gas at constant pressure
  about heat|cool|warm
  ${CHANGING}
gay_lussac: p_1/T_1 = p_2/T_2
  let p_1 [Pa] initial pressure; p_2 [Pa] final pressure; T_1 [K] initial temperature; T_2 [K] final temperature
  cue ${held("volume")}, isochoric, isochorically, rigid, gay lussac law
  assumes an ideal gas at constant volume
  ${GAS}
  about heat|cool|warm, become
  ${STATES.join("\n  ")}
combined_gas_law
  about heat|cool|warm
  ${CHANGING}
adiabatic_process & adiabatic_temperature
  cue adiabatic, adiabatically, isentropic, isentropically
  let gamma gamma
  about reversibly
  ${CHANGING}
first_law
  cue ~internal
  cue ~gas|~system|~and|~it|~while do _, ~do by
  things gas|system
  about ~on|~from|~to|~by surroundings
  Q: absorb|gain|receive #, # is add|supply, lose|release # => -#
  W: ~gas|~system|~and|~it|~while do #, while do #, # is do by
rms_speed & speed_of_sound
  cue ~rms, root mean square, ~sound
  things GAS, gas
  about molecule|atom, ideal ~gas
  M: #, GAS@molar_mass
thermal_energy
  cue molecule|atom
  cue average|mean translational? ~kinetic
  things GAS, gas
  about ideal ~gas
sensible_heat
  cue HEATS, absorb, is|are|be add|supply, add ~_, add|supply ~to
  ${HEATED}
  dT? by how much ~.. temperature rise|increase, ASK rise|change|increase in temperature
sensible_heat
  cue cool down?
  cue release|lose|remove, give off|out
  ${HEATED}
  dT: by #, <cooling.dT
warming: dT = T_2 - T_1
  ${WARMING}
  cue ~water|~LIQUID|~liquid|~oil
  ${UNFROZEN}, T_1 < T_2
warming: dT = T_2 - T_1
  ${WARMING}
  cue ~SOLID|~metal|~ROD|~SPAN
  only T_1 < T_2
cooling: dT = T_1 - T_2
  ${WARMING}
  ${UNFROZEN}, T_2 < T_1
latent_heat
  cue melt
  passing Q
  things ice|SOLID|metal|substance|material
  let L latent heat of fusion, heat of fusion
  about add|supply to, completely, take, at melting point, ~ice at 0
latent_heat
  cue freeze
  cue release|remove|lose, give off|out
  passing Q
  things FLUID|substance
  let L latent heat of fusion, heat of fusion
  about completely, from, at freezing point, ~water at 0
latent_heat
  cue boil|evaporate|vaporise|condense
  things STUFF
  passing Q
  let L latent heat of vaporisation, heat of vaporisation
  about add|supply to, completely, take, away, at boiling point, ~water at 100
  L: #, ~vaporise|~evaporate ~_ ~of water@latent_heat_of_vaporization
thermal_expansion
  things ROD|SPAN
  let alpha coefficient of linear expansion, linear expansion coefficient, thermal expansion coefficient
  about HEATS, expand|lengthen|grow
  L: ${LENGTH}
  alpha: #, SOLID@expansion_coefficient
  dL? by? how much ~do length increase, by? how much ~.. ~expand|~lengthen|~grow, how much longer ~.. get|become|be, ASK increase in length
carnot_efficiency
  cue carnot, reversible, ideal ~heat? ~engine, at best, maximum|best|highest|greatest ~WORD* ~efficiency,
    ~efficiency limit
  ${RESERVOIRS}
  eta? how efficient, ASK carnot limit, what fraction of heat ~.. convert|turn into|to work
refrigerator_cop
  let COP cop
  cue refrigerator|fridge|freezer
  cue carnot|ideal|reversible|maximum
  ${RESERVOIRS}
heat_pump_cop
  let COP cop
  cue heat pump
  cue carnot|ideal|reversible|maximum
  ${RESERVOIRS}
fourier_conduction
  things wall|window|pane|slab|sheet|plate|door|panel
  let P rate of heat loss, rate of heat transfer, rate of heat flow, rate of heat conduction, heat loss
  about through, across, conduct
  k: #, SOLID@thermal_conductivity
  L: # thick
  dT: NAMED
stefan_boltzmann & wien_law
  cue radiate, blackbody, black body, ~peak, ~luminosity, ~emissivity
  things star|surface|sphere|object|filament|plate|body
  owner *: star|surface|sphere|object|filament|plate|body
  about emit, radiation, emission, spectrum, total ~power, surface ~temperature
  A: #, radius LINK* FIGURE ... ~sphere|~star => 4*pi*#^2, ~sphere|~star ... radius LINK* FIGURE => 4*pi*#^2
  lambda: peak at #
  lambda? at what wavelength ~.. peak
`;
