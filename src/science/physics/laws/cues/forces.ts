// Scenes of forces, energy, momentum and rotation. The notation is in `index.ts`.
import { GRAVITY, ON_A_WORLD, round, WITH_GRAVITY, WORLDS } from "./phrases.ts";

const POWER = `laws power(E=W)
  let P average|useful|minimum|mechanical? output? power output?; t time
  agent has P!
  event agent > deliver|develop|produce|expend|supply|provide|generate > P`;

const ON_FLOOR = "on|across|along|over rough|horizontal|level|flat|wooden|concrete* FLOOR";

const COLLIDING = `let m_1 mass; m_2 mass; v_1 first speed; v_2 second speed
  thing one m_1!: THING
  thing other m_2!: another|second? THING (of wood)?
  other is (stationary, initially? at rest, parked) {v_2=0 m/s}
  with SMOOTH
  first one > MOVES: at|with {v_1}
  other is stand|sit at rest {v_2=0 m/s}, ~PARTICIPLE MOVES (at|with {v_2} in same direction, in same direction at {v_2},
    at|with {v_2:-#} in opposite direction, in opposite direction at {v_2:-#})
  only v_2 < v_1, 0 <= v`;

const SPRING = `laws hooke_law; spring_energy
  let k spring|force constant, stiffness, constant; x extension, stretch, displacement, elongation
  let E stored|elastic? potential? energy, work; F restoring|applied|spring? force, load, weight
  thing spring k! x E(in|of): light|vertical|ideal|coil? spring
  event spring > exert|store > F E: in [spring], +x
  x? how far|much, by how much`;

const STRETCHED = `spring: by? {x}, +E,
    from|beyond natural|rest|equilibrium|unstretched|original|relaxed length|position?`;

const SHAPES = [
  ["2/5", "solid sphere|ball"],
  ["2/3", "thin? hollow sphere|ball, thin? spherical shell"],
  ["1/2", "solid? disc|disk, solid cylinder"],
  ["1", "thin? ring|hoop"],
];

const TURNING = `laws rotational_dynamics; rotational_energy; angular_momentum; shaft_power
  let E rotational? kinetic? energy; tau net? torque; I moment of inertia, rotational inertia
  let P power output?
  rotor has I omega alpha E L P tau(of|on)
  event rotor > spin|rotate|turn|revolve|run: at|with {omega}
  event rotor > store|deliver|produce|develop|transmit > E P tau: at {omega}
  event tau > act on? > rotor?
  event > apply|exert > tau: to|on [rotor]
  event tau > give|produce > rotor: {alpha!}`;

const SPINNERS = SHAPES.map(
  ([share, shape]) => `
a round body that turns about its axis
  ${TURNING}
  ${round("rotor")}
  laws I = ${share}*m*r^2
  let m [kg] mass
  assumes a uniform body, turning about its axis of symmetry
  thing rotor m!: uniform? (${shape})
  with about central|own? centre|axis, about axis through centre`,
);

export const FORCES = `
a body in motion
  laws momentum; kinetic_energy
  let E translational? kinetic energy; p linear? momentum
  thing body m! v p E: THING, PARTICLE {m@mass}
  thing agent: PERSON
  event body > !roll MOVES: at|with? {v}, with {p!}|{E!}, ALONG, to have {p!}|{E!}
  event agent > LAUNCH|pitch|serve|bowl > body: at|with {v}, off tee, horizontally, from gun|rifle|cannon|bow
  event body > carry|possess > p E
  only v < 3e7
a body's weight
  ${GRAVITY}
  laws weight
  let W weight, force of gravity, gravitational force; m mass
  thing body m! W!(of|on): THING
  event body > weigh: {W}, {m#} ~STOP, ${WORLDS}, on planet
  with {W?} ${WORLDS}
  says (acceleration due to gravity, gravity, gravitational acceleration) ${WORLDS} COPULA {g#}
  W? how much, what
a body's weight on two worlds
  ${GRAVITY}
  laws weight; weight(W=W_E g=g_E)
  let W weight; W_E weight on earth; g_E; m mass
  needs g
  cue earth
  thing body W W_E m: THING
  event body > weigh: {W_E} on earth
  event body > weigh: +W
  with {?} on (surface of)? ALIEN {g@gravity}
  W? how much, what
a body that is pushed against friction
  ${ON_A_WORLD}
  laws friction(F=f); weight(W=N); F_n = F - f; newton_second_law(F=F_n)
  let f kinetic|sliding? (frictional|friction force, friction), force of kinetic|sliding? friction
  let mu coefficient of kinetic|sliding? friction (between [body] and FLOOR)?, 'muk; F [N] applied|horizontal|pulling|pushing force
  let F_n net|resultant force; N normal force|reaction; m mass; a acceleration
  assumes a level surface, and a horizontal push
  cue friction, frictional, normal
  thing body m! a f(on) N(on) F_n(on): BODY, VEHICLE
  thing agent: AGENT
  event F agent > push|pull|drag|move > body: with {F}, horizontally, at STEADY speed {a=0 m/s^2}, against {f!}
  event agent > apply|exert > F: on|to [body], horizontally
  event F > act on? > body?
  event f > act|oppose: on [body], motion
  event body > slide|move|experience: at STEADY speed {a=0 m/s^2}, <f>
  event F >> accelerate > body: at {a}
  event F > keep > body: move|slide at STEADY speed {a=0 m/s^2}
  with !{F_n?} ${ON_FLOOR}
  F? force ~(is|are NEEDED, NEEDED, must)
  f:cue slide, push, pull, drag, move, normal
  only f <= F
a body that is about to slip
  ${ON_A_WORLD}
  laws friction; weight(W=N)
  let F maximum static friction|frictional force, maximum (force of)? static friction
  let mu coefficient of static friction (between [body] and FLOOR)?, 'mus; N normal force|reaction; m mass
  cue static, normal
  thing body m! N(on) F(on): BODY, VEHICLE
  event body > rest|sit|lie|stand:
  event F > start|set|get > body: move|slide, in motion
  with ${ON_FLOOR}
  F? minimum? horizontal? force ~(is? NEEDED to)
a body that is lifted by a rope, or rides in a lift
  ${WITH_GRAVITY}
  laws T = m*(g + a)
  let T [N] apparent weight, tension ~(in, must), normal force ~(on, STOP) ~{way=up}; way; m [kg] mass; a [m/s^2] upward acceleration
  signed a
  thing body m! T(on|of): BODY, PERSON, elevator|lift
  thing rope T(in|of): light|supporting? rope|cable|string|cord {way=down}
  thing cabin: elevator|lift
  event rope > withstand|exert > T
  event rope > accelerate|pull > body: vertically? upward (by [rope])? at|with ({a}, STEADY speed {a=0 m/s^2})
  event body > hang: at rest {a=0 m/s^2}, from|on [rope] ~STOP {a=0 m/s^2}
  event > suspend > body: from|by [rope] ~STOP {a=0 m/s^2}
  event rope > lift|raise|hoist > body: upward|up|vertically, with {a!}, at STEADY speed {a=0 m/s^2}
  event body > stand|ride: in [cabin]
  event body cabin > accelerate: upward|up at {a}, downward|down at {a:-#}, at {a} upward, at {a:-#} downward
a body that slides down a slope
  ${ON_A_WORLD}
  laws incline_acceleration; velocity_displacement(s=L); displacement_time(s=L); h = L*sin(theta)
  let mu coefficient of kinetic? friction, 'muk; theta angle (of inclination|incline)?; m [kg] mass
  let L length; h [m] height; v final speed; v_0; t time; a acceleration
  needs mu
  thing body m! a v: !ROUND BODY, ROUND ~slide, VEHICLE, PERSON
  thing slope theta! L mu: incline, slope, ramp, hill, inclined? plane
  slope is frictionless|smooth {mu=0}, rough, {L} long, inclined? at {theta} (to|above|with horizontal)?
  then body > slide|ski|sled|accelerate ~(down, from, FIGURE): {L}? down [slope], from rest {v_0=0 m/s}, +t +a
  then > release > body: from rest {v_0=0 m/s}, on|(at|from top of) [slope]
  last body > reach bottom (of [slope])?: +v +t
  with ignore|neglect friction {mu=0}, {a?} down [slope], {v?} at bottom (of [slope])?
  v? speed, how fast
  v:cue bottom, final
  only 0 < a
a smooth descent
  ${ON_A_WORLD}
  laws impact_speed
  let m [kg] mass; h vertical? height; v final speed
  cue frictionless, smooth, ignore|neglect|no|without friction
  cue rest
  cue bottom
  thing body m! v: BODY, VEHICLE, PERSON
  thing slope h: incline, slope, ramp, hill, slide, track
  slope is frictionless|smooth, {h} high|tall
  then body > start|slide|ski|coast: from|at rest, down [slope], at|from top of [slope], from|at {h!}
  then > release > body: from rest, at|from top of [slope], from {h!}
  last body > reach bottom (of [slope])?: +v
  event body > move|go|travel: +v
  with starting from rest, ignore|neglect|without friction, NOAIR, {v?} at bottom (of [slope])?
  v? speed, how fast
a body at a height
  ${ON_A_WORLD}
  laws potential_energy
  let E gravitational? potential energy, 'GPE; h height
  thing body m! E: THING
  thing place h!: HEIGHTS, hill, diving board, mountain
  thing ground: GROUND
  body is {h} above [ground], at {h} (above [ground])?, on|at (top of)? [place]
  place is {h} high|tall, {h} above [ground]
  event body > sit|rest|stand|hang: on|at (top of)? [place], at? {h} above [ground], at {h!}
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
  thing body m! F!: BODY, VEHICLE, LIQUID, elevator
  thing agent: PERSON, MACHINE
  event agent > lift|raise|hoist > body: by|through|to? {h} (above [ground], high, up)?, vertically, straight? up|upward,
    in {t}, at STEADY speed, at {v}, from [ground], onto|to (shelf|platform|table {h} high, {h#} high shelf|platform|table), +W +P
  event agent > do|perform > W: on [body], against gravity
  event body > gain > W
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
  thing stairs+ h: (flight of)? stairs|staircase, hill, mountain, {h#}? vertical? ladder|rope|cliff|tower
  stairs is {h} high|tall
  event agent > climb|(run|walk up)|(climb up) > stairs: in {t}, {h!}, +W +P
  event agent > do|gain > W: against gravity
  W? gravitational? potential energy ~(do [agent] gain)
a body that is pushed along
  ${POWER}
  laws work; P = F*v*cos(theta)
  let W work; F horizontal|applied|average|driving? force; d distance, displacement; theta angle
  let m [kg] mass; v [m/s] speed
  usual theta = 0 deg
  thing body m!: BODY, VEHICLE
  thing agent: AGENT, tractor, tugboat
  event F agent > push|pull|drag|tow|move > body: through|over|for? {d}, with|by|using {F}, in {t}, at {v}, horizontally,
    directed? at? {theta} above|below|to|with horizontal|motion|displacement, ALONG, ${ON_FLOOR}, in direction of force, +W +P
  event agent > apply|exert|provide > F: on|to [body], through|over {d}, to push|pull|move [body] {d}, at {v}
  event F > act: on [body], through|over {d}, in direction of motion
  event body > move|slide: {d}, in direction of force, at {v}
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
a force that acts for a time
  laws J = F*t; J = m*dv
  let J [N*s] impulse, change in momentum; F [N] average|net? force; t [s] time, contact time
  let m [kg] mass; dv [m/s] change in speed, deltav
  assumes a steady force along the line of motion
  thing body m! dv J(on|of) F(on): THING
  thing agent: PERSON, bat, racket, club
  event F > act: on [body], for {t}
  event agent > apply|exert > F: on|to [body], for {t}
  event agent > hit|strike|kick|push > body: with {F}, for {t}
  event agent F > deliver|give|impart > J: to [body]
  event body > receive|experience > J F: for {t}
a collision in which the bodies stick
  laws inelastic_collision
  ${COLLIDING}
  let v common|combined|final speed
  cue stick|couple|lock|join|move off? together, couple, embed, inelastic, inelastically
  then one > (collide (head on)? (perfectly|completely inelastically)? with)|hit|strike|grab|catch|(run|crash into) > other: head on
  last one > stick|couple (to|with [other])?, embed itself? in [other]:
  says (they|two|both) THING|vehicle? (stick|couple|lock|join|(move off?) together, couple),
    collision is perfectly|completely inelastic
  with {?} (afterwards, immediately|just? after collision|impact)
  v? <their> speed, speed ~(after, afterwards, just, immediately)
  v?? how fast do|will they move off? together?, ASK speed of (combined mass, wreckage, pair, combination, [other] ~(after, afterwards))
a recoil
  laws m_1*v_1 = m_2*v_2
  let m_1 [kg] mass; m_2 [kg] mass; v_1 [m/s] recoil speed; v_2 [m/s] muzzle speed
  assumes the gun is at rest, and free to move
  cue recoil
  thing gun m_1! v_1: gun, rifle, cannon, pistol
  thing shot m_2! v_2: bullet, shell, cannonball, projectile, pellet
  event gun > fire|shoot > shot: at|with {v_2}, horizontally, from [gun]
  event gun > recoil: at|with {v_1}
  v_1? how fast
motion in a circle
  laws centripetal_acceleration; centripetal_force; newton_second_law; tangential_speed; v = 2*pi*r/T
  ${round("path")}
  let a centripetal|radial? acceleration; F centripetal|net? force; v linear|tangential? speed
  let T [s] period; omega angular speed; r radius, distance ~(of FIGURE from)
  cue centripetal, circle, circular, curve, bend
  thing body m! v a omega T F(on): THING, PARTICLE {m@mass}
  thing path: horizontal|flat|level|unbanked|circular* circle|track|path|curve|bend|turn|corner
  thing agent: PERSON
  event body > MOVES: at|with? {v}|{omega}, round|around|in|on|along [path], once every {T}
  event body > round|take|negotiate > path: at|with {v}
  event agent > whirl|swing > body: at|with {v}|{omega}, round|around? in [path], on {r#} long? string|rope|cord
  event F > act|keep: on? [body], (move)? in|on [path]
  event body > experience > F a
  body is tie|attach to {r#} long? string|rope|cord
  with at? {r} from centre (of [path])?, on (merry go round, carousel)
a vehicle that takes a flat bend
  ${WITH_GRAVITY}
  ${round("path")}
  laws v = sqrt(mu*g*r)
  let v [m/s] maximum|greatest|highest safe? speed; mu [] coefficient of static? friction (between tyre|tire and road)?
  cue maximum, greatest, highest
  cue flat, level, unbanked
  thing body v m!: VEHICLE
  thing path: horizontal|flat|level|unbanked|circular* track|curve|bend|turn|corner
  let m [kg] mass
  event body > round|take|negotiate > path: at|with {v}, without skid|slip|slide, on flat|level road
a body on a string, in a horizontal circle
  laws centripetal_force
  ${round("path")}
  let F tension, centripetal force
  assumes the string is horizontal, so that its tension is the centripetal force
  cue horizontal circle
  thing body m! v: BODY
  thing path: horizontal circle
  thing string F(in|of): string, rope, cord
  body is on|at (end of)? [string], tie|attach to [string]
  event > whirl|swing > body: at|with {v}, in [path]
  event body > move: at|with {v}, in [path]
a force on a lever
  laws torque
  let r lever arm, length, perpendicular? distance; F perpendicular? force; theta angle
  cue torque, moment
  thing lever r!: wrench, spanner, lever
  thing agent: PERSON
  lever is {r} long
  event agent > apply|exert > F: SQUARELY, to|at|on (end|handle of)? [lever], to|on door, at {theta} to [lever]|handle,
    at? {r} from pivot|hinge|bolt|axis|nut|fulcrum
  event agent > push|pull: with {F}, SQUARELY, to|at|on end of [lever]
  event F > act: SQUARELY, at|on end of [lever], at? {r} from pivot|hinge|axis|fulcrum, at {theta} to [lever]
  event agent F > apply|exert|produce > tau
  with {tau?} on|to|about pivot|hinge|bolt|nut
a wheel that turns
  ${TURNING}
  ${round("rotor")}
  laws tangential_speed; angular_frequency; frequency_period
  let v linear|tangential speed; omega angular|rotational speed
  thing rotor: ROTOR blade?, engine
  with {v?} (of point)? on|at|of rim|edge|tip (of [rotor])?
  v?? ASK speed of point on rim|edge (of [rotor])?, how fast is|do point on rim|edge move
a wheel that speeds up
  laws omega = omega_0 + alpha*t; theta = (omega_0 + omega)*t/2; rotational_dynamics
  let omega [rad/s] final angular speed; omega_0 [rad/s] initial angular speed; t [s] time
  let theta [rad] angular displacement, angle; tau net? torque
  assumes constant angular acceleration
  signed alpha
  thing rotor omega omega_0 alpha theta I tau(on): ROTOR
  first rotor > spin|rotate|turn: at {omega_0}, initially
  first rotor > start: from rest {omega_0=0 rad/s}
  then rotor > accelerate|(speed|spin up): from {omega_0}, from rest {omega_0=0 rad/s}, to {omega}, at|with {alpha}, in|for {t}, uniformly
  later rotor > reach > omega: in|after {t}
  with {?} after {t}
  omega? angular speed
${SPINNERS.join("")}
a spring that is stretched
  ${SPRING}
  let x + compression
  thing agent: PERSON
  event F agent >> stretch|extend|compress|elongate > ${STRETCHED}, under|with {F}
  event > apply > F: to [spring]
  event F > hold > spring: stretch|compress by? {x}
  event agent > do > E: on [spring]
a spring from which a load hangs
  ${SPRING}
  ${ON_A_WORLD}
  laws weight(W=F)
  cue hang, suspend
  thing body m! F!: BODY
  event body >> stretch|extend|elongate > ${STRETCHED}
  event >> hang|suspend > body: vertically, from|on (end of)? [spring]
`;
