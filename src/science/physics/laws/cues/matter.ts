// Scenes of solids and fluids. The notation is in `index.ts`.
import { BORE, GRAVITY, ON_A_WORLD, round, section } from "./phrases.ts";

const STUFF = "MATERIAL|ice {rho@density}";

const DENSE = `laws density
  thing lump m! V! rho: (solid|uniform|rectangular)? (SHAPE (of ${STUFF})?, ${STUFF} SHAPE?),
    (sample|cube of)? FLUID|GAS {rho@density} sample?
  event lump > occupy|displace > V
  event lump > weigh: {m}
  says [lump] is make of ${STUFF}, density of MATERIAL|ice|FLUID|GAS {rho@density} is {rho#}`;

const LIQUID = `let rho fluid|liquid|water? density
  thing fluid: fresh? FLUID {rho@density}
  fluid has rho`;

const IN_FLUIDS = [
  ["reynolds_number", "reynolds", "pipe has L\n  let L diameter, characteristic length"],
  ["dynamic_pressure", "dynamic", ""],
  ["drag_force", "drag", "body has A C_d F(on)"],
  ["lift_force", "lift", "body has A C_l F(on)"],
  ["terminal_velocity", "terminal", "body has A C_d m!\n  let v terminal speed\n  only rho < 10"],
].map(
  ([law, cue, lines]) => `
a flow past a body
  laws ${law}
  cue ${cue}
  let rho air|fluid? density; mu [Pa*s] dynamic? viscosity
  thing body v: THING, skydiver, wing
  thing pipe: pipe, tube
  thing fluid rho mu: FLUID|air {rho@density} {mu@dynamic viscosity}
  event body fluid > MOVES|flow|fall: at {v}
  with in|through [fluid]|[pipe]
  ${lines}`,
);

export const MATTER = `
a lump of one substance
  ${DENSE.replaceAll("SHAPE", "LUMP|brick|coin|statue|marble|pebble|crown|nugget")}
a ball of one substance
  ${DENSE.replaceAll("SHAPE", "sphere|ball")}
  ${round("lump")}
  laws V = 4*pi*r^3/3
  cue sphere, ball
a cube of one substance
  ${DENSE.replaceAll("SHAPE", "cube")}
  laws V = a^3
  let a [m] side|edge length?, side|edge of length
  cue cube
  lump has a
  lump is {a#} on each? side|edge
a circle
  ${round("circle")}
  laws A = pi*r^2; C = 2*pi*r
  let A [m^2] area; C [m] circumference
  thing circle A C: circle, disc, disk
  cue circle, disc, disk
a force on an area
  ${ON_A_WORLD}
  ${section("face")}
  laws pressure; weight(W=F)
  cue pressure
  let p average? pressure; F normal|perpendicular|total? force, weight; A total? surface|contact|base? area; m mass
  thing face p(on) F(on): circular? piston|surface|plate|window
  thing body m! F!: PERSON, BODY, elephant
  event F > act|press|push: on|over [face]|{A}, SQUARELY to [face], evenly|uniformly
  event body F > apply|exert|spread|distribute > F p: to|on|over [face]|{A}|floor|ground, evenly|uniformly, SQUARELY
  event body > rest|stand|sit: on floor|ground|table|(one heel|foot ~with), on|over|with (face|base of)? {A}
a rod under load
  ${ON_A_WORLD}
  ${section("rod")}
  laws pressure(p=sigma); stress_strain; bar_extension; epsilon = dL/L; weight(W=F)
  let sigma tensile|compressive|normal|axial|average? stress; epsilon tensile|axial? strain; m mass
  let F tensile|compressive|axial? force|load, tension; E + young? modulus; L original? length
  let dL extension, elongation, increase|change in length
  thing rod: solid|round|circular|cylindrical* (SOLID {E@Young's modulus})? ROD
  thing body m!: BODY
  rod has L! E dL sigma(in|of|on) epsilon(in|of) F(in|on)
  rod is {L} long, under {F}|{sigma}
  event rod > carry|support > F body
  event F >> stretch|extend|elongate|lengthen|pull > rod: by? {dL}, with|under {F}
  event > subject > rod: to {F}|{sigma}
  event > apply > F: to [rod]
  event >> hang|suspend > body: from [rod]
  says young modulus of|for SOLID {E@Young's modulus} is {E#}
  dL? by? how much|far
  dL:cue stretch, extend, elongate, lengthen, pull, hang, suspend, tensile, tension, extension, elongation, wire
  only sigma < 0.01*E
a depth in a liquid
  ${GRAVITY}
  ${LIQUID}
  laws hydrostatic_pressure; P = p_0 + p
  let p gauge|hydrostatic|water? pressure; P [Pa] absolute|total pressure; p_0 [Pa] atmospheric pressure; h depth
  usual p_0 = 1 atm; g = 9.80665 m/s^2
  cue depth, deep, below, beneath, column, hydrostatic
  thing diver p(on) P(on) h: PERSON, submarine, fish
  thing pool: swimming|freshwater? lake|pool {rho@=water density}, ocean|sea {rho@=seawater density}, tank of [fluid]
  diver is {h} deep|underwater
  event diver > dive|swim|descend: to|at {h}
  event diver > experience|feel > p P
  with at? {h} below|beneath|under surface (of [pool]|[fluid])?, at {h!}, in [fluid]|[pool], due to ([fluid], water alone, column of [fluid] {h} high),
    at bottom of ({h#} deep [pool], [pool] (that|which is)? {h} deep, {h#} high|tall? column of [fluid])
  h? how deep
a body under a liquid
  ${ON_A_WORLD}
  ${LIQUID}
  laws buoyancy
  let F buoyant|buoyancy force, upthrust; V displaced? volume; m [kg] mass
  cue submerge, immerse, displace
  thing body V! m! F(on): BODY, LUMP (of MATERIAL)?
  event > submerge|immerse > body: fully, completely, totally, in|under [fluid]
  event body > displace: {V} of [fluid]
  event body > experience > F
  event F > act: on [body]
a hydraulic press
  laws F_1/A_1 = F_2/A_2
  let F_1 [N] input force; F_2 [N] output force; A_1 [m^2] input area; A_2 [m^2] output area
  assumes the pistons are level
  cue hydraulic
  thing press: hydraulic press|lift|jack|system
  thing small: small|smaller|input piston
  thing large: large|larger|output piston
  small is of|with? {A_1}
  large is of|with? {A_2}
  event small > have: {A_1}
  event large > have: {A_2}
  event press > have: [small] and [large]
  event > apply|exert > F_1: to|on [small]
  with in|of [press]
  F_2?? (ASK force, what force is exert|produce) on|by|at [large]
a flow along a pipe
  ${section("pipe", BORE)}
  laws flow_rate; V = Q*t
  let Q volume|volumetric? flow rate, rate of flow, discharge; v average|flow? speed; V [m^3] volume; t [s] time
  thing pipe Q(in|through|of): garden|horizontal|circular? pipe|hose|tube|duct
  thing fluid v: FLUID, air, blood
  event fluid > flow|move|travel: at|with {v}|{Q}, at rate of {Q}, through|in|along [pipe]
  event pipe > carry|deliver > fluid: at {v}|{Q}
a pipe that changes its width
  ${section("pipe", BORE)}
  laws continuity(A_1=A); D_2 = 2*r_2; A_2 = pi*r_2^2
  let v_1 initial speed; v_2 new|final speed; A_2 new area; D_2 [m] new diameter; r_2 [m] new radius
  cue narrow, constrict, nozzle
  thing pipe: horizontal? pipe|hose|tube|duct
  thing fluid: FLUID
  first fluid > flow|move: at|with {v_1}, through|in [pipe]
  then pipe > narrow|constrict: to ({A_2}, {D_2!}, {r_2!})
  v_2?? ASK speed (of [fluid])? (in (narrow|narrower|constricted section|part, constriction, nozzle)
    (of|with {A_2!}|{D_2!}|{r_2!})?, there)
  only A_2 < A
${IN_FLUIDS.join("")}
`;
