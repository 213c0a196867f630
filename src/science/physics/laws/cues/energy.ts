// Scenes of work, energy and power. The notation is in `index.ts`.
import { ON_A_WORLD, SHAPES, WITH_GRAVITY } from "./phrases.ts";

const POWER = `laws power(E=W)
  let P average|useful|minimum|mechanical? output? power output?; t time
  agent has P!
  event agent > deliver|develop|produce|expend|supply|provide|generate > P`;

export const ENERGY = `
a body in motion
  laws momentum; kinetic_energy
  let E translational? kinetic energy; p linear? momentum
  thing body m! v p E: BODY, VEHICLE|PERSON|ANIMAL {way=moving}, PARTICLE {m@mass}
  thing agent: PERSON
  event body > (!roll MOVES)|do {way=moving}: at|with? {v}, with {p!}|{E!}, ALONG, to have {p!}|{E!}
  event agent > LAUNCH|pitch|serve|bowl {way=sent} > body: at|with {v}, off tee, horizontally, from gun|rifle|cannon|bow
  event body > carry|possess > p E
  event body > leave bow|gun|rifle|bat|racket|hand: at|with {v}, with {E!}|{p!}
  only v < 3e7
a smooth descent
  ${ON_A_WORLD}
  laws impact_speed
  let m [kg] mass; h vertical? height; v final speed
  cue frictionless, smooth, ignore|neglect|no|without|negligible friction
  cue rest
  cue bottom
  thing body m! v: BODY, VEHICLE, PERSON
  thing slope h: incline, slope, ramp, hill, slide, track
  slope is frictionless|smooth, {h} high|tall
  then body > descend > slope?: through {h!}, from rest
  then body > start|slide|ski|coast: from|at rest, down [slope], through {h!}, at|from top of [slope], from|at {h!}
  then > release > body: from rest, at|from top of [slope], from {h!}
  last body > reach bottom (of [slope])?: +v
  event body > move|go|travel: +v
  ignores DRAG, friction
  with starting from rest, {v?} at bottom (of [slope])?
  v? speed, how fast
a round body that rolls down a slope
  ${WITH_GRAVITY}
  laws v = sqrt(2*g*h/(1 + k))
  let v [m/s] linear|translational|final? speed (of centre (of mass)?)?; h [m] vertical? height; k []; m [kg] mass; r [m] radius
  assumes it rolls without slipping
  cue rest
  cue bottom
  thing body m! r v: uniform? (${SHAPES.map(([share, shape]) => `(${shape}) {k=${share}}`).join(", ")})
  thing slope h: incline, slope, ramp, hill, inclined plane
  slope is {h} high|tall
  first body > start: from|at rest, at|from top of [slope]
  first > release > body: from rest, at|from top of [slope]
  then body > roll: without slip, down [slope], from rest
  last body > reach bottom (of [slope])?: +v
  with {v?} at bottom (of [slope])?
  cue roll
a body that a spring sends off
  laws k*x^2 = m*v^2
  let k [N/m] spring|force constant, stiffness; x [m] compression; m [kg] mass; v [m/s] launch|maximum? speed
  assumes all the spring's energy goes to the body, on a level surface
  cue frictionless, smooth, horizontal, horizontally
  cue launch, release, fire
  ignores friction, DRAG
  thing spring k!: horizontal|light|ideal? spring
  thing body m! v: BODY, cart, trolley
  first > compress > spring: by? {x}, by [body]
  first > press|push > body: against [spring], compress [spring] by? {x}, compress it by? {x}
  then spring > launch|fire > body: horizontally
  then > release > body
  last body > reach|attain > v
  with SMOOTH, when release, {v?} when|as it leave [spring]
  v? how fast
a body at a height
  ${ON_A_WORLD}
  laws potential_energy
  let E gravitational? potential energy, 'GPE; h height
  thing body m! E: THING
  thing place h: HEIGHTS, hill, diving board, mountain
  thing ground: GROUND
  body is {h} above [ground], at {h} (above [ground])?, on|at (top of)? [place]
  place is {h#} ~(!LONG HEIGHTS|hill|diving|mountain), {h} high|tall, {h} above [ground]
  event body > hang: at? {h} above [ground], at {h!}
  event body > sit|rest|stand: on|at (top of)? [place], at? {h} above [ground], at {h!}
  event > hold|place > body: on [place], at? {h} above [ground], at {h!}
  with (relative, with respect) to (~ground|floor, <told:ground>) [ground]
  h?? (how high is [body], ASK height (of [body])?) above [ground], how high is [body]
a load that is lifted
  ${WITH_GRAVITY}
  ${POWER}
  laws potential_energy(E=W); weight(W=F); work(d=h); mechanical_power; uniform_motion(d=h)
  let W work, (increase|change|gain in)? gravitational? potential energy, energy; h vertical? height|distance
  let F weight; v speed; theta
  assumes it is lifted at a steady speed
  cue lift, raise, hoist
  thing body m! F!: BODY|VEHICLE|LIQUID|elevator !(with FIGURE)
  thing agent: PERSON, MACHINE
  event agent > lift|raise|hoist > body: by|through|to? {h} (above [ground], high, up)?, vertically, straight? up|upward,
    in {t}, at STEADY speed, at {v}, from [ground], onto|to (shelf|platform|table {h} high, {h#} high shelf|platform|table), +W +P
  event agent > do|perform > W: on [body], against gravity
  event body > gain > W
  event agent > store > W
  thing ground: GROUND
  with relative to <told:ground> [ground]
  W?? ASK (increase|change|gain in)? gravitational? potential energy (of [body])?
  h? how high
a climb
  ${ON_A_WORLD}
  ${POWER}
  laws potential_energy(E=W)
  let W work, (increase|change|gain in) gravitational? potential energy; h vertical? height
  thing agent m! W: PERSON
  thing stairs+ h: (flight of)? stairs|staircase, hill, mountain, {h#} of 'stairs, {h#}? vertical? ladder|rope|cliff|tower
  stairs is {h} high|tall
  event agent > climb|(run|walk up)|(climb up) > stairs?: in {t}, {h!}, {h#} vertically, +W +P
  with {P?} against gravity
  event agent > do|gain > W: against gravity
  W? gravitational? potential energy ~(do [agent] gain)
a body that is pushed along
  ${POWER}
  laws work; P = F*v*cos(theta)
  let W work; F horizontal|applied|average|driving? force; d distance, displacement; theta angle
  let m [kg] mass; v [m/s] speed
  usual theta = 0 deg
  kind:cue do by, he|she|force|AGENT do
  thing body m!: BODY, VEHICLE
  thing agent: AGENT|tractor|tugboat|locomotive {way=agent}
  event F agent > push|pull|drag|tow|move > body: through|over|for? {d}, with|by|using {F}, in {t}, at {v}, horizontally,
    directed? at? {theta} above|below|to|with horizontal|motion|displacement, directed? at? {theta:90 deg - #} from|to vertical, ALONG,
    !(on|across|along|over rough) ROUGH, ~(on|across|along|over rough) ROUGH {kind=rough}, in|along direction of force|motion|travel {theta=0 deg}, +W +P
  event agent > apply|exert|provide > F: on|to [body], through|over {d}, to push|pull|move [body] {d}, at {v}
  event F > act {way=alone}: on [body], through|over {d}, in direction of motion {theta=0 deg}
  event body > move|slide: {d}, in direction of force {theta=0 deg}, at {v}
  event agent F > do|perform > W: on [body], in {t}
work that is done in a time
  ${POWER}
  let W work, energy
  thing agent P!: AGENT, athlete
  event agent > do|perform|deliver|transfer|supply|expend|produce > W: in {t}, +P
  event agent > run|operate|work: for {t}
a machine's efficiency
  laws eta = W/E; eta = P/P_i
  let eta [] efficiency; W [J] useful? (energy|work output, output energy|work), useful work|energy
  let E [J] total? (energy|work input, input energy|work); P [W] useful? (power output, output power), useful power
  let P_i [W] total? (power input, input power)
  thing machine eta W E P P_i: MACHINE, APPLIANCE, bulb, lamp
  machine is {eta#} efficient
  event machine > use|consume|draw|(take in)|receive > E P_i
  event machine > do|deliver|produce|output > W P
  only eta <= 1
a machine that lifts a load, with losses
  ${WITH_GRAVITY}
  laws eta = m*g*h/E
  let eta [] efficiency; E [J] energy input?, input energy; m [kg] mass; h [m] vertical? height|distance
  assumes it is lifted at a steady speed
  thing machine eta: MACHINE
  thing body m!: BODY
  machine is {eta#} efficient
  event machine > use|consume|receive > E
  event > supply > machine: with {E}
  event machine > lift|raise > body: by|through? {h}, vertically
  only eta <= 1
`;
