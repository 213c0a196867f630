// Cues for kinematics and mechanics. The notation is in `index.ts`.
import { ANY_MASS, RADIUS, WITH_GRAVITY } from "./phrases.ts";

const ACCELERATED = `things THING
  ${ANY_MASS}
  about MOVES, ALONG, take, can ~accelerate|~SLOWS, ~_ and then ~accelerate|~SLOWS, uniformly, steadily, STEADY|average ~acceleration|~deceleration|~rate
  v_0: from #, land|touch down? at|with #, ATREST => 0 m/s, start|begin at|with #, initially MOVES? at? #,
    !FASTER !SLOWS SPEED ... ~FASTER|~SLOWS|~TOREST|~acceleration
  v: to #, reach|attain #, TOREST => 0 m/s
  v_0? what was NAME
  v? how fast, ASK speed, ASK speed ~.. reach|attain
  s: ~SPEEDS . over|in|within|for distance? of? #, ~what|~how|~FIND .. after|over|in MOVES? #,
    ~SPEEDS . MOVES #, MOVES # ~. ~SPEEDS, ~ATREST ~and MOVES # ~in,
    ~accelerate ~ATREST? ~at ~_ ~and MOVES #
  s? how far, how long ~must|~should|~is runway be? ... END !PARTWAY,
    ASK minimum? runway? length of? runway? ... END !PARTWAY
  t: ~SPEEDS . in|over|within|for #, ~what|~how|~FIND .. in #, AFTER, take it? # ~. ~SPEEDS,
    ~ATREST ~and ~MOVES ~_ in #, in # ~. ~SPEEDS
  t? how long ~.. ~take, how long before|until, for how long`;

const SPEEDING = `${ACCELERATED}
  about accelerate, speed up, MAGNITUDE, need? to take off, leave blocks|station|lights, need ~to ~reach
  a: at|with STEADY? rate? of? #, accelerate #
  only 0 <= a, v_0 <= v`;

const SLOWING = `${ACCELERATED}
  cue SLOWS, TOREST
  a: at|with STEADY? rate? of? # => -#, deceleration LINK* FIGURE => -#, at #
  only 0 <= v_0 + a*t, a < 0, v <= v_0`;

const MEAN_SPEED = `mean_speed: s = (v_0 + v)*t/2
  let s [m] distance; v_0 [m/s] initial speed; v [m/s] final speed; t [s] time
  assumes constant acceleration in a straight line`;

const FROM_HEIGHT = "from|off top|edge? of? ~_? ~high|~tall? tall? HEIGHTS";

const FALLING = `cue fall, drop, release
  things BODY
  ${ANY_MASS}
  about PERSON .. ~drop|~release, ENDS, just? before ~LANDS, freely, free ~fall, from rest, NOAIR,
    ~fall|~drop|~release ~. ${FROM_HEIGHT}, ^ ${FROM_HEIGHT}, down|into ~_? ~deep? well|shaft, take,
    ~is ~it move|go|travel
  owner h: HEIGHTS
  let h [m] vertical height
  h: height of ~HEIGHTS LINK* FIGURE, from|through #, ~fall|~drop #, # high|tall|deep, # ~HEIGHTS|~well, # above GROUND,
    from ~WORD ~_
  h? how far ~.. ~fall, ~HEIGHTS ... how high|tall|deep is HEIGHTS, from what height,
    ~HEIGHTS ... ASK depth|height of HEIGHTS, how high|tall|deep is HEIGHTS ~if .. ~LANDS
  let v [m/s] impact speed, final speed
  v: LANDS at|with #, reach #
  v? how fast ~is|~do|~will ~. ~move|~go|~travel|~fall|~LANDS, ASK speed
  t: DURATION, LANDS in|after #, LANDS # later
  t? how long, how long ~.. in air`;

const THROWN = `cue LAUNCH
  things BODY
  ${ANY_MASS}
  about PERSON|cannon|gun|catapult ~LAUNCH, leave club|bat|cannon|gun|ground|foot, from ground level?, NOAIR, take,
    on|over|from level|flat|horizontal ground|field`;

const FLYING = `${THROWN}
  H? how high ~.. rise|go|get|reach, ASK greatest|peak|maximum? height ~.. reach
  t? how long ~.. stay|remain? in air, how long ~.. LANDS, ASK total? time in air`;

const UPWARDS = "straight|vertically? up|upward => 90 deg, vertically => 90 deg";

const ANGLED = `theta: at? # above|to|with|from horizontal|ground, at #, at? # of? elevation,
    at? # from|to|with vertical => 90 deg - #`;

const CIRCLING = `things THING
  about MOVES, round|around|in|on|take horizontal|flat|level? circular? ~_? ~radius? ~diameter?
    PATH, whirl|swing, MAGNITUDE, act, keep it, experience
  owner r: PATH|string|rope|cord
  let r [m] path radius
  r: ~PATH of|with|whose|have radius LINK* FIGURE, radius of ~PATH LINK* FIGURE, FIGURE radius ~circular? ~PATH,
    ~PATH FIGURE in radius, ~PATH of|with|whose|have diameter LINK* FIGURE => #/2,
    ~PATH FIGURE in diameter => #/2, FIGURE diameter ~circular? ~PATH => #/2, on|of # long? string|rope|cord
  r? ASK radius of ~PATH
  v? how fast`;

const COLLIDING = `things THING+
  about MOVES, collide|collision, hit|strike, run|crash into, another, SMOOTH, perfectly, head on
  m_1: MASS ... ~collide|~hit|~strike|~crash|~into
  v_1: SPEED ... ~collide|~hit|~strike|~crash|~into
  m_2: ~collide|~hit|~strike|~crash|~into ... MASS
  v_2: ~collide|~hit|~strike|~into .. stationary => 0 m/s, ~with|~hit|~strike|~into .. initially? at rest => 0 m/s,
    ~collide|~hit|~strike|~into .. SPEED in same direction`;

const SHAPES = [
  ["2/5", "solid sphere|ball"],
  ["2/3", "thin? hollow sphere|ball, thin? spherical shell"],
  ["1/2", "solid? disc|disk, solid cylinder"],
  ["1", "thin? ring|hoop"],
].map(
  ([share, shape]) => `
inertia: I = ${share}*m*r^2
  let I [kg*m^2] moment of inertia, rotational inertia; m [kg] mass; r [m] radius
  cue ${shape}
  about uniform, about central|own? centre|axis, axis through centre
  assumes a uniform body, turning about its axis of symmetry
  m: #
  r: ${RADIUS}`,
);

export const MOTION = `
uniform_motion
  things THING
  about MOVES, ALONG, take, STEADY|average|mean ~speed, journey|trip ~take
  d: MOVES for? #, complete|finish? # 'race|'journey|'trip|'lap
  d? how far
  v? how fast
  t? how long ~.. ~take
velocity_time & displacement_time & velocity_displacement
  ${SPEEDING}
velocity_time & displacement_time & velocity_displacement
  ${SLOWING}
${MEAN_SPEED}
  cue accelerate, speed up
  ${SPEEDING}
${MEAN_SPEED}
  ${SLOWING}
deceleration: b = -a
  let b [m/s^2] deceleration; a [m/s^2] signed acceleration
  cue SLOWS, TOREST
  a: <velocity_time.a, <velocity_displacement.a
  b? ASK magnitude of acceleration|deceleration
fall_speed: v = g*t
  let v [m/s] speed; t [s] time
  assumes from rest, with no air resistance
  ${FALLING}
  ${WITH_GRAVITY}
free_fall
  ${FALLING}
impact_speed
  ${FALLING}
  cue LANDS, after? fall through? ~#
horizontal_throw: R = v*t
  let R [m] range, horizontal distance; v [m/s] speed, initial speed, horizontal speed; t [s] time of flight
  cue SIDEWAYS
  R? how far away? ~.. ~land, how far from base|foot of? HEIGHTS? ~.. ~land
  t: <flight_time.t
flight_time: t = sqrt(2*h/g)
  let t [s] time of flight; h [m] height
  ${WITH_GRAVITY}
  cue SIDEWAYS
  things BODY
  about ENDS, NOAIR, from|off top|edge? of? ~_? ~high|~tall? HEIGHTS
  owner h: HEIGHTS
  assumes level ground below, and no air resistance
  h: from #, # high|tall, # ~HEIGHTS, # above GROUND
projectile_range & projectile_height & projectile_time
  ${FLYING}
  ${ANGLED}
  let R horizontal range
  R? how far away? ~.. land|go|travel
projectile_height & projectile_time
  ${FLYING}
  theta: ${UPWARDS}
rise_time: t = v*sin(theta)/g
  let t [s] rise time; v [m/s] launch speed, initial speed, speed; theta [rad] launch angle, angle
  ${WITH_GRAVITY}
  ${THROWN}
  cue to reach highest|maximum|greatest point|height, to reach top|peak
  assumes no air resistance
  theta: ${UPWARDS}, at? # above horizontal
  t? how long ~. ~take, ASK time
centripetal_acceleration
  cue centripetal, circle, circular, curve, bend
  ${ANY_MASS}
  ${CIRCLING}
centripetal_force
  cue centripetal, circle, circular, curve, bend
  ${CIRCLING}
centripetal_force
  cue ~horizontal circle
  ${CIRCLING}
  about on|at? end of string|rope|cord, tie|attach to string|rope|cord
  assumes the string is horizontal, so that its tension is the centripetal force
  owner F: string|rope|cord
  F? ASK tension in string|rope|cord
tangential_speed
  cue tangential|linear ~speed, point? on|at|of rim|edge|tip
  things ROTOR
  about SPINS, move
  r: ${RADIUS}
  v? how fast
newton_second_law
  things THING
  about PERSON ~push|~pull, act, apply, push, pull, give, cause, produce, experience, accelerate, SMOOTH,
    net|resultant|unbalanced|horizontal|average|STEADY ~_? external? ~force, start race, horizontally, ~act on by
  F: FORCE, +MAGNITUDE
  a: #, +MAGNITUDE, at rate of #, <velocity_time.a, <velocity_displacement.a
  only 0 <= a
weight
  cue weigh, weight
  things THING
  g: ~weigh|~weight .. on surface? of? ALIEN@gravity, on ALIEN@gravity .. ~weigh|~weight, +on planet|ALIEN
  W: weigh #
  W? what|how much? do|would|will ~.. weigh
weight
  cue ~BODY .. hang|suspend from|on?, hang|suspend|support ~_|~BODY
  things BODY
  W: weigh #
momentum & kinetic_energy
  cue ~momentum, ~kinetic, ~'KE
  things THING|PARTICLE
  about MOVES, ALONG, throw|kick|pitch|serve|fire|hit ~at|~with, carry|possess $, MAGNITUDE, translational
  m: MASS, PARTICLE@mass
  v? how fast
  only v < 3e7
impulse
  cue deltav, change in speed
  things THING
  about act, apply
impulse_of_force: J = F*t
  let J [N*s] impulse; F [N] force, average force; t [s] time
  things THING
  about act, apply, exert, deliver|give|impart to?
  passing J
  assumes a steady force
potential_energy
  cue gravitational? potential, 'PE, 'GPE
  things THING
  about PERSON|MACHINE ~LIFTS, !HEIGHTS LIFTS|climb, gain, store, sit|rest|hold|place|stand, on shelf|table|ledge|roof|platform,
    relative to GROUND, increase|change|gain in
  let h [m] vertical height
  h: by|through|to|at #, # high|up|vertically, # above GROUND, ~LIFTS|~climb ~_? ~SORT* ~THING? #
  h? how high, ASK height, at|to what height
potential_energy
  cue LIFTS
  let E work, work done
  passing E
  things BODY|VEHICLE
  about PERSON|MACHINE ~LIFTS, at STEADY speed, against gravity, vertically, take, WORKS,
    by PERSON|MACHINE
  assumes it is lifted at a steady speed
  let h [m] vertical height
  h: by|through|to #, # up, ~LIFTS ~_? ~SORT* ~THING? #, onto|to shelf|platform|table # high,
    onto|to # high shelf|platform|table
potential_energy
  cue climb|run|walk up? flight? of? stairs|staircase ~_ ~high, climb|run|walk up? ~_ ~high flight? of? stairs|staircase
  let E work, work done
  passing E
  things PERSON
  about WORKS, against gravity
  let h [m] vertical height
  h: # high
work
  cue work
  passing W
  things BODY|VEHICLE
  about PERSON|ANIMAL ~push|~pull|~drag|~apply|~exert, push, pull, drag, move, apply, act, ALONG,
    along|across level|horizontal? floor|ground|snow|ice|surface, by ~STEADY? ~horizontal? ~force, horizontal|STEADY ~_? ~force, horizontally, in direction of force|motion,
    WORKS
  d: through|over|for #, ~push|~pull|~drag|~move ~WORD* ~it? #
  theta: at? # above|to|with horizontal|motion|displacement
power
  things RESISTOR|APPLIANCE|MACHINE|PERSON
  about use|consume|transfer|convert, run|operate, leave|left|switch on, average ~power, rate ~at, take,
    electric ~energy
  passing E
  E: #, <sensible_heat.Q
  P: #, <electrical_power.P
  t? how long
power
  things MACHINE|PERSON
  about deliver|develop|produce|perform, output, WORKS, by MACHINE|PERSON,
    average|useful|minimum ~power, take
  passing E
  E: #, <potential_energy.E, <work.W
  t? how long
mechanical_power
  owner P: AGENT, !AGENT BODY|VEHICLE
  things BODY|VEHICLE
  about PERSON|ANIMAL|MACHINE ~push|~pull|~tow|~exert, push|pull|tow, MOVES, deliver|develop, output,
    driving ~force
friction
  cue friction|frictional
  cue ~slide, ~normal, ~kinetic
  things BODY
  about kinetic|sliding ~friction, slide, on|across|along rough? horizontal|level? floor|surface|table
  let F frictional force, force of friction, force of kinetic friction; mu coefficient of kinetic friction
  F: NAMED
  N: <pressing.N
friction
  cue maximum ~force? ~of? static ~friction|~frictional
  things BODY
  about static ~friction, rest|sit, on rough? horizontal|level floor|surface|table
  let F maximum force of static friction, maximum static friction force; mu coefficient of static friction
  F: NAMED
  N: <pressing.N
pressing: N = m*g
  let N [N] normal force; m [kg] mass
  ${WITH_GRAVITY}
  cue ~slide|~rest|~sit .. horizontal|level floor|surface|table
incline_acceleration
  cue slide down, release
  things BODY|VEHICLE|PERSON
  ${ANY_MASS}
  let mu coefficient of kinetic friction
  about incline|slope|ramp|hill, inclined? plane, from rest, MAGNITUDE, ~acceleration down
  theta: # ~incline|~slope|~ramp|~hill, at|of #, at? # to|above|with horizontal
  mu: SMOOTH => 0, +rough
  needs mu
inelastic_collision
  cue stick|couple|lock|join|move together, couple, embed, inelastic, inelastically
  ${COLLIDING}
  about two, afterwards, after ~collision, immediately|just ~after, off
  v? ASK common|combined|final? speed ~after|~afterwards|$, how fast ~.. ~they
torque
  cue torque, moment
  things wrench|spanner|door|lever, PERSON
  about push|pull|apply|exert|produce|act, SQUARELY, end of, handle, on bolt|nut,
    about pivot|hinge|bolt|nut, MAGNITUDE
  r: # long? ~wrench|~spanner|~lever, ~apply|~act|~force|~push|~pull .. # from pivot|hinge|bolt|axis|nut,
    ~wrench|~spanner|~lever # long
  theta: at # to ~wrench|~spanner|~lever|~handle
rotational_dynamics & rotational_energy & angular_momentum & shaft_power
  things ROTOR|MACHINE
  about SPINS, run, store, apply|act, produce|deliver|develop|transmit, output, net ~torque,
    rotational? kinetic ~energy
  I: #, <inertia.I
${SHAPES.join("")}
hooke_law & spring_energy
  cue ~spring
  things spring
  owner x k: spring
  let k force constant, constant
  about STRETCHES, from natural|rest|equilibrium|unstretched length|position?, exert|apply, store, take, WORKS,
    elastic? potential ~energy, restoring ~force, hold it, MAGNITUDE
  F: FORCE, <weight.W
  x: by #, ~STRETCHES ~spring|~it? #
  x? how far|much ~.. ~STRETCHES, by how much
  E? ASK work ~.. ~to|~in ~STRETCHES, how much work ~.. ~to|~in ~STRETCHES
`;
