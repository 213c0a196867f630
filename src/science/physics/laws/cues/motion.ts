// Scenes of kinematics. The notation is in `index.ts`.
import { ON_A_WORLD, WITH_GRAVITY } from "./phrases.ts";

const ANY_MASS = "let m [kg] mass";

const STEADY = `laws uniform_motion
  ${ANY_MASS}; d total? distance; t total? time
  thing body m! v: THING, sound
  t? how long`;

/** The distance of a last event is that of the change of speed only while no final speed is known. */
const CHANGING = `laws velocity_time; velocity_displacement; s = (v_0 + v)*t/2
  laws kinetic_energy(E=K); kinetic_energy(E=K_0 v=v_0)
  let v_0 initial|original|starting speed, 'u; v (final, takeoff, take off) speed; s total? distance, displacement
  let a average? acceleration; t total? time, time interval; K final kinetic energy; K_0 initial kinetic energy
  assumes constant acceleration in a straight line
  thing body m! v_0 v a s K K_0 F(on): !FLIER|PERSON THING, FLIER {way=up}, PARTICLE,
    !skydiver|paratrooper (!driver|motorist|rider|motorcyclist, {m-}) PERSON {kind=person}
  let spin; slope; limit
  apart spin K K_0 W; slope F W P; limit t; heading F
  body is <first> initially MOVES at {v_0}
  first body > (!roll MOVES|do, roll {spin=yes}, land|(touch down) {kind=craft}): at|with? !STEADY {v_0}, ALONG, initially, horizontally
  first body > have: {v_0!}
  first body > pass point|signpost|sign|marker|checkpoint|(traffic lights): at|with {v_0}
  later body > reach|attain|achieve > v: in|after|within {t}, in|over|after {s}, after GOES {s}, +a +F
  later body > cover|GOES (~{v-} ~{s}, {?}) > s?: ({v-}, !{?}) in {t}, {v-} {t-} in next {t}, ALONG, in|during (that|same? time|interval|period)
  later body > move|go|travel {v?}: +v
  ignores DRAG
  with {?} ((after, at end of) {t}, {t} later, at <t>), {v?} after GOES? {s}, {v?} at end (of time|interval|period)?, ALONG
  ideal particle, (point mass)
  with assume that? (acceleration|deceleration (is, to be) STEADY, STEADY acceleration|deceleration)
  says ([body]? speed, speed of [body]) is? change|increase|decrease|reduce|drop uniformly? from {v_0} to {v} in|over {t}|{s}
  v? speed, how fast !'was|'were|'had
  v_0?? how fast was [body] (initially MOVES, MOVES initially|originally)
  t? how long`;

const SPAN =
  "in|for|over|during|within {t}, over|in|within|through|for {s}, uniformly, steadily, constantly";

const FALLING = `${ON_A_WORLD}
  laws free_fall; impact_speed; velocity_time(a=g); kinetic_energy(E=K)
  usual v_0 = 0 m/s; g = 9.80665 m/s^2
  let v_0; K kinetic energy
  assumes from rest, with no air resistance
  cue fall, drop, release, let go
  thing body m! v K: BODY
  thing agent: PERSON
  ignores DRAG
  with freely, in free fall, from rest
  v? speed, how fast
  t? how long`;

const HEIGHT = `thing height h: tall|high|vertical|horizontal? HEIGHTS, dry? well, mine? shaft
  height is {h#} ~(tall|vertical|deep|dry|mine* !LONG HEIGHTS|well|shaft), {h} high|tall|up, {h} above [ground]
  h?? how high is [height] above [ground]
  thing ground: level|flat|horizontal? GROUND below?`;

const FROM = `(from|off, from|off|at top|edge|roof of) [height],
    (from {h}, at {h!}, {h} ~above) {way=above} (above [ground])?`;
const LANDS = "(hit|reach|strike [ground], land (on|in [ground])?)";
const IMPACT = `with {?} !{h?} !{t?} (on|at impact, just? before ('hitting|'striking|'reaching [ground], impact, landing),
    just? before [body] ${LANDS})`;

const THROWN = `${WITH_GRAVITY}
  ${ANY_MASS}; t time (of flight)?, total time (of flight)?, flight|hang time
  thing body: BODY, club, diver, car, long? jumper
  thing agent: PERSON, cannon, gun, rifle, catapult, launcher
  ideal particle, (point mass)
  ignores DRAG
  t? how long, how much later
  t?? for? how long is|was [body] in air|flight, how long (is it)? before [body] land|return|(come back) (to ground|hand)?, how long do|will [body] stay|remain|be in air|flight,
    ASK total? time ([body] is|spend|stay|remain)? in air`;

const RELEASE = "(release|launch|starting point, point of release)";

const FLYING = `${THROWN}
  laws projectile_height; projectile_time; t_up = v*sin(theta)/g
  let v launch|initial|muzzle speed; H maximum|greatest|peak height; t_up [s] rise time
  body has m! v H t
  later body > rise|go|get|climb|reach to? > H: above ${RELEASE}
  H?? how high above ${RELEASE} do|will [body] rise|go|get
  later body > reach (highest|maximum|greatest point|height, top|peak (of path|flight|trajectory)?): in|after {t_up}
  H? how high !is, height ~(AUXILIARY? (it, BODY)? rise|reach|attain|go|get|climb)
  only v < 1500
  t_up? how long, time ~(NEEDED, to, for, it, do)`;

const ANGLE = `at? {theta} (above|to|with|from (horizontal, level? ground|pitch|field), up|upward)?, at? {theta} of? elevation, at elevation of {theta#},
    at? {theta:90 deg - #} from|to|with vertical`;

export const MOTION = `
steady motion
  ${STEADY}
  let v average|mean? speed
  v:cue !'velocity 'speed, how fast, straight, north, south, east, west, steady, constant
  event body > cover|MOVES|do: for? {d}, at|with? {v}, at average of {v}, in|for|during {t}, ALONG, steadily
  event body > complete|finish|run: {d#} race|journey|trip|course|dash|marathon|route, in {t}, +v
  event body > cross: {d#} (wide? strait|lake|channel, long? bridge), at|with {v}, in {t}, +v
  t?? how long do|will journey|trip|crossing take
a lap, over which the average velocity would be zero
  ${STEADY}
  let v average|mean? 'speed
  event body > complete|finish|run|swim: {d#} 'lap, in {t}, +v
a body that speeds up
  ${CHANGING}
  laws displacement_time; newton_second_law; W = K - K_0; J = m*(v - v_0); power(E=W)
  let F net|resultant|unbalanced|horizontal|average|external* force; P average power
  let W [J] net|total? work, change|increase|gain in kinetic energy; J [N*s] impulse, change in momentum
  thing agent: PERSON, ANIMAL, engine {way=level}
  body is <first> (at rest, stationary) {v_0=0 m/s}, initially (at rest, stationary) {v_0=0 m/s}
  body has W(on) J(on)
  ignores friction
  with SMOOTH
  with starting from rest {v_0=0 m/s}, in|along|down (rifle|gun? barrel {s} long, {s#} long? rifle|gun? barrel|runway)
  first body > start|begin|(set|move|pull off|away)|(leave blocks|station|lights): from|at rest|standstill {v_0=0 m/s}, at|with {v_0}
  then F agent >> accelerate|(speed up) > body: from {v_0}, from (rest|standstill, standing start) {v_0=0 m/s}, to {v},
    at|with (STEADY? rate of)? {a}, ${SPAN}, +F +W +P
  then body > do: from? {v_0} to {v}, 0 to {v} {v_0=0 m/s}, in {t}
  then F agent > get|take|bring > body: from rest {v_0=0 m/s} to {v}, from {v_0} to {v}, ${SPAN}, +F +W +P
  then body > go|increase|change speed? ~from: from {v_0} to {v}, from rest {v_0=0 m/s} to {v}, ${SPAN}
  then body > MOVES|(start race)|start (down hill|slope|ramp|incline {slope=yes}, ALONG)? with {a!}: from rest {v_0=0 m/s}, ${SPAN}
  then body > experience|undergo > F a: ${SPAN}
  then F > (act on?)|push|pull > body?: ${SPAN}
  then agent > push|pull > body: with {F}, horizontally, from rest {v_0=0 m/s}, ${SPAN}
  then agent > apply|exert > F: on|to [body], horizontally, ${SPAN}
  event F > give|cause|produce > body: {a!}, to accelerate at {a}, in|on [body]
  event agent F > do > W: on [body]
  says [body] (need to reach, must reach, need) {v} (to take off, for takeoff) {limit=yes}, !{limit-} runway is {s} long
  s?? how long must|should runway be, how much runway do [body] use|need, ASK minimum? (runway length, length of runway) NEEDED?
  only 0 <= a
a body that slows down
  ${CHANGING}
  ${WITH_GRAVITY}
  laws displacement_time(-t); a = -b; newton_second_law(a=b); W = K_0 - K; J = m*(v_0 - v); b = mu*g
  let b [m/s^2] average? deceleration, retardation, braking acceleration, magnitude of average? acceleration
  let F average? braking|retarding|stopping|frictional|friction? force, magnitude of average? net force
  let W [J] loss of|in kinetic energy, work; J [N*s] magnitude of (impulse, change in momentum)
  let mu [] FRICTION (between [body]|tyre|tire and FLOOR)?
  signed a
  apart F mu
  mu:cue skid, slide
  body has b
  thing agent: driver, brakes
  first body > MOVES: at ~STEADY {v_0}, ALONG
  W:cue NEEDED, must, loss
  then F >> brake|decelerate|(slow down?) > body: from {v_0}, to {v}, to STANDSTILL {v=0 m/s},
    at|with (STEADY|maximum? rate of)? {b}|{a}, until it (stop, come to STANDSTILL) {v=0 m/s}, ${SPAN}, +F
  then body agent > apply|(slam on) brakes: (produce|cause|give) {b!}, ${SPAN}
  then body > accelerate|(go ~from): from {v_0}, to {v}, to STANDSTILL {v=0 m/s}, at {a}, ${SPAN}
  event body > experience > b
  F?? what average force do [body] experience
  then F agent >> (stop|(come to STANDSTILL)|(skid|slide|coast to STANDSTILL)) {v=0 m/s} > body:
    from {v_0}, at|with {b}, after {t}, after GOES {s}, ${SPAN}, +F +W +J
  then F agent > bring > body: to STANDSTILL {v=0 m/s}, from {v_0}, ${SPAN}, +F +W +J
  event agent > do {W?} > W
  later body > GOES: {s}? (before|until|in it? (stop, come to STANDSTILL)) {v=0 m/s}
  with {?} (!{v?} while brake|decelerate|(slow down?), while stop {v=0 m/s})
  s?? ASK (stopping|braking distance) {v=0 m/s} (of|for [body])? (from {v_0})?
  t?? ASK stopping time {v=0 m/s}, (how long, ASK minimum? time NEEDED?) before|until [body] can? (stop, come to STANDSTILL) {v=0 m/s}
  only a < 0, 0 <= v
a driver who reacts, and then brakes
  laws s = v*t + v^2/(2*b)
  let s [m] total? stopping distance; v [m/s] initial? speed; t [s] reaction time; b [m/s^2] deceleration
  assumes a steady speed until the brakes act, and then a steady deceleration
  cue reaction
  thing body v: VEHICLE
  thing driver t: driver|motorist
  thing brakes+: 'brakes
  event body driver > MOVES: at {v}
  event brakes > (then? give|produce|provide) > b
  event body > brake|decelerate: at|with {b}
  body has s
a fall to the ground
  ${FALLING}
  ${HEIGHT}
  let h height; v impact|final speed; t time (of fall)?
  height is {h} deep
  then agent > drop|release|(let go of) > body: accidentally, ${FROM}, down|into ~(FIGURE? deep? mine|dry? well|shaft) [height] {way=into}
  then body > fall|drop: ${FROM}, down|into ~(FIGURE? deep? mine|dry? well|shaft) [height] {way=into}, through? {h}, for|in {t}, to [ground]
  last body > ${LANDS}: at|with {v}, in|after {t}, {t} later, {t} after (it is, being) drop|release, +K
  last agent > (see|'saw) [body] ${LANDS}: after {t}, {t} later
  event body > move|go|travel: +v
  ${IMPACT}
  v:cue hit, strike, land, reach, impact, final
  K:cue hit, strike, land, reach, impact
  h?? how far do|will [body] fall, ASK depth of [height]
  t?? how long is|was [body] in air
a part of a fall
  ${FALLING}
  let h distance; v final speed; t time
  thing height: tall|high? HEIGHTS
  then agent > drop|release > body: from|off (top|edge of)? [height]
  later body > fall|drop: from|off (top|edge of)? [height], through? {h}, for|in first? {t}, +v
  later body > reach > v: in|after {t}
  event body > move|go|travel: +v +h
  with {?} ((after, at end of) {t}, {t} later, at <t>), {?} {t} later, {?} after (it have)? fall through? {h}
  v:cue after, later, for, reach
a throw straight down
  ${THROWN}
  ${HEIGHT}
  laws velocity_time(a=g); velocity_displacement(a=g s=h); displacement_time(a=g s=h)
  let v_0 initial speed; v impact|final speed; h height
  cue down, downward
  body has m! v_0 v
  then agent > LAUNCH > body: straight|vertically? down|downward, at|with {v_0}, ${FROM}
  last body > ${LANDS}: at|with {v}, in|after {t}, {t} later
  event body > move|go|travel: +v
  ${IMPACT}
  v? speed, how fast !'was|'were|'had
  v:cue hit, strike, land, reach, impact, final
  only v_0 < v, v < 1500
a horizontal throw
  ${THROWN}
  ${HEIGHT}
  laws free_fall; uniform_motion(d=R v=u); v = sqrt(u^2 + 2*g*h)
  let u initial|horizontal|launch speed, initial horizontal speed, 'v0; v [m/s] impact|final speed
  let R horizontal? range, horizontal distance; h height
  assumes level ground below, and no air resistance
  cue horizontally, horizontal speed, roll|slide off !(FIGURE? high? roof)
  body has m! u v R
  then agent > LAUNCH > body: horizontally, at|with {u}, ${FROM}
  says airplane|plane|helicopter fly horizontally at {u} drop|release [body] from {h}
  then body > roll|slide|leave|run|drive|dive: horizontally, at|with {u}, off|from? (edge|top of)? [height]
  last body > ${LANDS}: {R} (away? from base|foot|bottom (of [height])?, away), at|with {v}, in|after {t}, {t} later
  ${IMPACT}
  R? how far (away? from base|foot|bottom (of [height])?, away)?
  R?? how far do|will [body] travel|move horizontally (before (it? land, it? hit|reach [ground]))?
  only R <= 63780, u < 1500
a throw over level ground
  ${FLYING}
  laws projectile_range; v_x = v*cos(theta); v_y = v*sin(theta)
  let theta launch? angle, angle of elevation|projection; R horizontal? range, horizontal distance
  let v_x [m/s] horizontal component of initial? speed; v_y [m/s] vertical component of initial speed
  body has R
  then agent > LAUNCH > body: at|with {v}, ${ANGLE}, from|at level|flat|horizontal? ground level?, into air
  then body > leave (club|bat|cannon|gun|foot, level|flat|horizontal? ground): at|with {v}, ${ANGLE}
  last body > land|(hit|reach|strike|(return to) ground): {R} away, in|after {t}, {t} later
  later body > travel|fly|go|jump ~(STOP, horizontally, before): horizontally, before (it? land, 'hitting ground), +R
  with on|over|across level|flat|horizontal ground|field|pitch
  says [body] land at same height|level
  R? how far away?
  only theta < 1.57
a throw straight up
  ${FLYING}
  laws u = v - g*t_y; y = v*t_y - g*t_y^2/2
  let theta; u [m/s] upward velocity then; y [m] height then; t_y [s] time since throw
  usual theta = 90 deg
  signed u
  cue up, upward, vertically
  then agent > LAUNCH > body: at|with {v}, straight|vertically|directly? up|upward, vertically, from ground level?, in|into air
  last body > land|(hit|reach|strike ground)|(return|(come back down?) (to (ground, thrower? hand (that throw it)?, thrower, starting point))?):
    in|after {t}, {t} later
  u?? ASK 'velocity (of [body])? after {t_y}
  y?? (ASK height (of [body])?, how high is [body]) after {t_y}
  only t_y <= t
`;
