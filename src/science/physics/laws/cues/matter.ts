// Scenes of solids and fluids. The notation is in `index.ts`.
import { BORE, GRAVITY, ON_A_WORLD, round, section } from "./phrases.ts";

const STUFF = "MATERIAL|ice {rho@density}";

const DENSE = `laws density
  thing lump m! V! rho: (solid|uniform|rectangular)? (SHAPE (of ${STUFF})?, ${STUFF} SHAPE?),
    (sample|cube of)? (FLUID {rho@density}, GAS) sample?
  event lump > occupy > V
  event lump > weigh: {m}
  says [lump] is make of ${STUFF}, density of MATERIAL|ice|FLUID|GAS {rho@density} {substance=named} is {rho#}`;

const LIQUID = `let rho fluid|liquid|water? density
  thing fluid: fresh? FLUID {rho@density}
  fluid has rho`;

const BY_DIAMETER = `let L ${BORE} diameter, characteristic length
  pipe has L
  pipe is {L#} in diameter, ~GAUGE {L#} ~(pipe, tube)
  with based on diameter`;

const IN_FLUIDS = [
  ["reynolds_number", "reynolds", BY_DIAMETER],
  ["reynolds_kinematic", "kinematic", `${BY_DIAMETER}\n  fluid has nu`],
  ["dynamic_pressure", "dynamic", ""],
  [
    "drag_force",
    "drag",
    "body has A C_d F(on)\n  event body > experience > F\n  let C_d + 'Cd\n  F?? how much drag is there",
  ],
  ["lift_force", "lift", "body has A C_l F(on)"],
  ["terminal_velocity", "terminal", "body has A C_d m!\n  let v terminal speed\n  only rho < 10"],
].map(
  ([law, cue, lines]) => `
a flow past a body
  laws ${law}
  cue ${cue}
  let rho [kg/m^3] air|fluid? density; mu [Pa*s] dynamic? viscosity
  thing body v: THING|wing {way=past}
  thing pipe: pipe|tube|artery|duct|hose {way=through}
  thing fluid rho mu v(at): wind {way=wind} {rho@=air density}, FLUID|air {rho@density} {mu@dynamic viscosity}
  event body fluid > MOVES|flow|fall: at {v}
  with in|through|with|for [fluid], in|through [pipe]
  ${lines}`,
);

export const MATTER = `
a lump of one substance
  ${DENSE.replaceAll("SHAPE", "LUMP|brick|coin|statue|marble|pebble|crown|nugget|ornament")}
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
  thing face p(on) F(on): circular? piston|surface|plate, circular? window {way=upright}
  apart way m
  thing body m! F!: PERSON, BODY, elephant
  event F > act|press|push: on|over [face]|{A}, SQUARELY to [face], evenly|uniformly
  event body F > apply|exert|put|spread|distribute > F p: to|on|over [face]|{A}|floor|ground, evenly|uniformly, SQUARELY
  event body > rest|stand|sit: on floor|ground|table|(one heel|foot ~with),
    on one heel|foot with {A},
    (on|over (face|base of)?, with (face|base of, ~(contact|base|total, FIGURE of contact))) {A}
a depth in a liquid
  ${GRAVITY}
  ${LIQUID}
  laws hydrostatic_pressure; P = p_0 + p
  p:cue gauge, hydrostatic, water pressure, due to, column
  let p gauge|hydrostatic|water? pressure; P [Pa] absolute|total pressure; p_0 [Pa] atmospheric pressure; h depth
  usual p_0 = 1 atm; g = 9.80665 m/s^2
  cue depth, deep, below, beneath, column, hydrostatic
  thing diver p(on) P(on) h: PERSON, submarine, fish
  thing pool: swimming|freshwater? lake|pool {rho@=water density}, ocean|sea {rho@=seawater density}, tank of [fluid]
  diver is {h} deep|underwater|down
  event diver > dive|swim|descend: to|at {h}
  event diver > experience > p P
  with at? {h} below|beneath|under surface (of [pool]|[fluid])?, at {h!}, in [fluid]|[pool], due to ([fluid], water alone, column of [fluid] {h} high) {way=alone},
    at bottom of ({h#} deep [pool], [pool] (that|which is)? {h} deep, {h#} high|tall? column of [fluid])
  h? how deep
  apart way P
a barometer
  ${GRAVITY}
  ${LIQUID}
  laws hydrostatic_pressure
  let p atmospheric pressure; h height (of mercury? column)?, column height
  cue barometer
  with in|of [fluid] barometer
  says density of FLUID {rho@density} is {rho#}
a body under a liquid
  ${ON_A_WORLD}
  ${LIQUID}
  laws buoyancy; V = 4*pi*r^3/3
  let F buoyant|buoyancy force, upthrust; V displaced? volume; m [kg] mass; r [m]
  cue submerge, immerse, displace, completely|fully under
  thing body V! m! F(on): !OPEN BODY, LUMP (of MATERIAL)?, drum, buoy, sphere|ball (of|with radius of? {r#}, of|with diameter of? {r:#/2})
  event > hold > body: completely|fully under [fluid]
  event > submerge|immerse > body: fully, completely, totally, in|under [fluid]
  event body > displace: {V} of [fluid]
  event body > experience ({?}, ~(buoyant|buoyancy|upthrust)) > F
  event F > {F?} act: on [body]
a body that floats
  laws f = rho_b/rho
  ${LIQUID}
  let rho [kg/m^3] fluid|liquid|water? density; rho_b [kg/m^3] density; f []
  cue float
  thing body rho_b: (LUMP of)? MATERIAL|ice LUMP?, LUMP, iceberg, log
  event body > float: in|on [fluid]
  f?? what fraction|percentage|percent of (volume (of [body])?, [body]) is|will be? (submerge, underwater, below|under surface)
  only f < 1
a hole in an open tank
  ${GRAVITY}
  usual g = 9.80665 m/s^2
  laws v = sqrt(2*g*h)
  let v [m/s] exit|efflux speed, speed of efflux; h [m] depth
  assumes a wide, open tank, and no viscosity
  cue hole, opening
  thing tank: (large|big|open|wide|water COMMA?)* tank|container|reservoir|barrel
  thing hole: small? hole|opening
  thing fluid: !honey|syrup|glycerol FLUID
  hole is {h} below|beneath FLUID? surface|level (of [fluid]|[tank])?, in (side of)? [tank]
  event tank > have|develop > hole
  event fluid > emerge|leave|exit|escape|(come|flow out): from|of? [hole], at|with {v}
  v? how fast
a level flow that changes its speed
  ${LIQUID}
  laws bernoulli
  let p_1 initial pressure; p_2 final pressure; v_1 initial speed; v_2 final speed; h_1; h_2
  cue horizontal, level
  thing pipe: horizontal|level pipe|tube
  first fluid > flow|move: at|with {v_1}, through|in|along [pipe], (where pressure is, at|with pressure of) {p_1#}
  p_2?? ASK pressure at|in (constriction, point, narrow|narrower|wider? section|part) where speed is {v_2#}
a laminar flow along a tube
  laws poiseuille
  ${round("pipe", BORE)}
  let Q volume|volumetric? flow rate; dp pressure drop|difference; L length
  cue laminar, laminarly, poiseuille
  only Q < 4*mu*r
  ideal laminar flow?, flow is laminar
  thing pipe L! dp(across|along) Q(through|in): horizontal|capillary? pipe|tube|needle
  thing fluid mu: FLUID {mu@dynamic viscosity}
  pipe is {L} long
  event fluid > flow: laminarly, through|in|along [pipe], at (rate of)? {Q}, under <dp>
a pump that lifts a liquid
  ${LIQUID}
  laws pump_power; P_h = rho*g*Q*H
  let P shaft|input power; P_h [W] hydraulic|useful power; Q volume? flow rate; H total? head, height; g
  usual g = 9.80665 m/s^2
  needs eta
  cue pump
  thing pump P P_h eta Q: pump
  pump is with|of total? head of {H#}
  fluid is {rho#}
  pump is {eta#} efficient
  event pump > lift|raise|move|deliver|pump: {Q} (of [fluid])?, [fluid] at (rate of)? {Q}, through|against|to {H!}, at {eta!}
  only eta <= 1
a small sphere in a thick liquid
  laws stokes_drag
  ${round("body")}
  let F viscous? drag force?, viscous force
  cue stokes, viscous
  thing body v F(on): (ball bearing?, sphere, droplet, bead)
  thing fluid mu: FLUID|air {mu@dynamic viscosity}
  event body > fall|move|sink: at {v}, through|in [fluid]
  only 2000*r*v < mu
a tank that is filled
  laws V = Q*t
  let V [m^3] volume, capacity; Q [m^3/s] volume? flow rate, rate; t [s] time
  assumes it starts empty
  cue fill
  thing tank V!: empty? swimming|water? tank|pool|bath|bathtub|bucket|barrel
  thing tap Q: garden? hose|tap|pump|pipe
  event tap >> fill > tank: at {Q}, in {t}
  event tap > deliver|supply: {Q}
  t? how long
a hydraulic press
  laws F_1/A_1 = F_2/A_2
  let F_1 [N] input force; F_2 [N] output force; A_1 [m^2] input area; A_2 [m^2] output area
  assumes the pistons are level
  cue hydraulic
  thing press: hydraulic brake? press|lift|jack|system
  thing small: small|smaller|input|master piston, piston ~(of|with area)
  thing large: large|larger|output|slave piston
  small is of|with? {A_1}
  large is of|with? {A_2}, whose area is {A_2#}
  event small > have: {A_1}
  event large > have: {A_2}
  event press > have: [small] and [large]
  event > apply|exert > F_1: to|on [small]
  event F_1 > act: on [small]
  with in|of [press]
  F_2?? (ASK force produce?, what force is exert|produce) on|by|at [large]
  only A_1 < A_2
a flow along a pipe
  ${section("pipe", BORE)}
  laws flow_rate; V = Q*t
  let Q volume|volumetric? flow rate, rate of flow, discharge; v average|mean? flow? speed; V [m^3] volume; t [s] time
  thing pipe Q(in|through|of): horizontal|circular? pipe|hose|tube|duct|canal|channel|artery
  thing fluid v: FLUID, air
  event fluid > flow|move|travel|go: at|with {v}|{Q}, at rate of {Q}, through|in|along [pipe]
  event pipe > carry|deliver > fluid: at {v}|{Q}
  event pipe > carry|deliver: {Q} (of [fluid])?
  says i|we am|are? pump {Q} through [pipe]
a pipe that changes its width
  ${section("pipe", BORE)}
  laws continuity(A_1=A); D_2 = 2*r_2; A_2 = pi*r_2^2
  let v_1 initial speed; v_2 new|final speed; A_2 new area; D_2 [m] new diameter; r_2 [m] new radius
  cue narrow, constrict, nozzle
  thing pipe: horizontal? pipe|hose|tube|duct
  thing fluid: FLUID
  ideal incompressible
  first fluid > flow|move: at|with {v_1}, through|in [pipe]
  then fluid > leave|exit|emerge (by|through|from nozzle of|with): {A_2!}, {D_2!}, {r_2!}
  v_2?? ASK speed of jet, how fast do|is [fluid] flow|move where [pipe] narrow to ({A_2}, {D_2!}, {r_2!})
  then pipe > narrow|constrict: to ({A_2}, {D_2!}, {r_2!})
  then pipe > narrow|constrict {r-} {A-}: to {D_2#}
  v_2?? (ASK flow? speed (of [fluid])?, how fast do|is [fluid] flow|move) (in (narrow|narrower|constricted section|part, constriction, nozzle)
    (of|with {A_2!}|{D_2!}|{r_2!})?, there)
  only A_2 < A, v_2 < 300
${IN_FLUIDS.join("")}
`;
