// Scenes of motion in a circle, and of bodies that spin. The notation is in `index.ts`.
import { round, SHAPES, WITH_GRAVITY } from "./phrases.ts";

const TURNING = `laws rotational_dynamics; rotational_energy; angular_momentum; shaft_power
  let E rotational? kinetic? energy; tau net|shaft|output? torque; I moment of inertia, rotational? inertia
  let P power output?
  rotor has I omega alpha E L P tau(of|on)
  event rotor > spin|rotate|turn|revolve|run: at|with {omega}
  with {tau?} on|at shaft
  event rotor > store > E: at {omega}
  event rotor > deliver|produce|develop|transmit|make|(put out) {way=output} > P tau: at {omega}
  apart way alpha; P alpha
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

/** A string is the radius only if the body is fast enough to hold it level. */
const TAUT = "string|rope|cord {r<v^2/10}";

export const ROTATION = `
motion in a circle
  laws centripetal_acceleration; centripetal_force; newton_second_law; tangential_speed; v = 2*pi*r/T
  ${round("path")}
  let a centripetal|radial? acceleration; F centripetal|net? force; v linear|tangential? speed
  let T [s] period; omega angular speed; r radius, distance ~(of FIGURE from)
  cue centripetal, circle, circular, curve, bend
  cue circle, circular, radius, diameter, centre, string, rope, cord
  thing body m! v a omega T F(on): THING, PARTICLE {m@mass}
  thing path: horizontal|flat|level|unbanked|circular* circle|track|path|curve|bend|turn|corner
  thing agent: PERSON
  event body > MOVES: at|with? {v}|{omega}, round|around|in|on|along [path], once every {T}
  event body > complete|make (1|one) revolution|lap|circle?: every|in {T}
  event body > round|take|negotiate > path: at|with {v}
  event agent > whirl|swing > body: at|with {v}|{omega}, round|around? in [path], on {r#} long? ${TAUT}
  event F > ({F?} act)|keep: on? [body], (move)? in|on [path]
  event body > experience ({?}, ~(FIGURE? centripetal|net)) > F a
  body is tie|attach to {r#} long? ${TAUT}
  with at? {r} from centre (of [path])?, on (merry go round, carousel)
a vehicle that takes a flat bend
  ${WITH_GRAVITY}
  ${round("path")}
  laws v = sqrt(mu*g*r)
  let v [m/s] maximum|greatest|highest safe? speed; mu [] (STATIC, coefficient of friction) (between tyre|tire and road)?
  cue maximum, greatest, highest, fastest, fast can
  cue flat, level, unbanked
  thing body v m!: VEHICLE
  thing path: horizontal|flat|level|unbanked|circular* track|curve|bend|turn|corner
  let m [kg] mass
  event body > round|take|negotiate > path: at|with {v}, without skid|slip|slide, on flat|level road
  v?? (what is fastest, how fast) can? [body] can? round|take|negotiate [path] without skid|slip|slide
a banked bend that needs no friction
  ${WITH_GRAVITY}
  ${round("path")}
  laws theta = arctan(v^2/(r*g))
  let theta [rad] bank|banking? angle (of banking)?; v [m/s] ideal|design speed; m [kg] mass
  cue bank
  cue ideal, design, frictionless, friction
  thing body m!: VEHICLE
  thing path theta: (frictionless|highway|road|circular|banked)* curve|bend|turn|corner|track
  path is bank at {theta}
  ignores friction
  event body > round|take|negotiate > path: at|with {v}
  theta?? at what angle must|should [path] be bank (for {v}, so that [body] (MOVES at {v})? need no friction (to round|take|negotiate it)?)
  only theta < 1.5
a body on a string, in a horizontal circle
  laws centripetal_force
  ${round("path")}
  let F tension, centripetal force
  assumes the string is horizontal, so that its tension is the centripetal force
  cue horizontal circle
  only 10*r < v^2
  thing body m! v: BODY
  thing path: horizontal circle
  thing string F(in|of): string, rope, cord
  body is on|at (end of)? [string], tie|attach to [string]
  event > whirl|swing > body: at|with {v}, in [path]
  event body > move: at|with {v}, in [path]
a wheel that turns
  ${TURNING}
  ${round("rotor")}
  laws tangential_speed; angular_frequency; frequency_period
  let v linear|tangential speed; omega angular|rotational speed
  thing rotor: potter? ROTOR blade?, engine, skater, roundabout
  let v + tip|rim speed
  rotor has v
  with {v?} (of point)? on|at|of rim|edge|tip (of [rotor])?
  v?? ASK speed of point on rim|edge (of [rotor])?, how fast is|do point on rim|edge move
a wheel that speeds up
  laws omega = omega_0 + alpha*t; theta = (omega_0 + omega)*t/2; rotational_dynamics
  let omega [rad/s] final angular speed; omega_0 [rad/s] initial angular speed; t [s] time
  let theta [rad] angular displacement, angle; tau net? torque; I + inertia
  assumes constant angular acceleration
  signed alpha
  thing rotor omega omega_0 alpha theta I tau(on): ROTOR
  first rotor > spin|rotate|turn: at {omega_0}, initially
  first rotor > start: from rest {omega_0=0 rad/s}
  then rotor > accelerate|(speed|spin up)|(go ~from): from {omega_0}, from rest {omega_0=0 rad/s}, to {omega}, at|with {alpha}, in|for {t}, uniformly
  later rotor > reach > omega: in|after {t}
  with {?} after {t}
  omega? angular speed
a body that changes its shape as it spins
  laws I_1*omega_1 = I_2*omega_2
  let I_1 [kg*m^2] initial moment of inertia, <first> moment of inertia; I_2 [kg*m^2] final|new moment of inertia
  let omega_1 [rad/s] initial angular speed; omega_2 [rad/s] final|new angular speed
  assumes no outside torque
  thing body I_1 omega_2: figure|ice? skater, dancer
  first body > spin|rotate: at {omega_1}, with {I_1!}
  then body > (pull|draw|bring in 'arms, pull|draw|bring 'arms in, extend 'arms)
  later body > reduce|decrease|increase|change moment of inertia: from {I_1}, to {I_2}
  omega_2? angular speed
${SPINNERS.join("")}
`;
