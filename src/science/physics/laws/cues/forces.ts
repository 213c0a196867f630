// Scenes of forces on bodies. The notation is in `index.ts`.
import { GRAVITY, ON_A_WORLD, WITH_GRAVITY, WORLDS } from "./phrases.ts";

const SLOPE = `thing slope theta!: incline, slope, ramp, chute, hill, inclined? plane
  slope is inclined? at {theta} (to|above|with horizontal)?`;

const SPRING = `laws hooke_law; spring_energy
  let k spring|force constant, stiffness, constant; x extension, stretch, displacement, elongation
  let E stored|elastic? potential? energy, work; F restoring|applied|spring? force, load, weight
  thing spring k! x E(in|of): light|vertical|ideal|coil? spring, bungee|elastic cord|rope {way=pull}
  event spring > exert|store > F E: in [spring], +x
  x? how far|much, by how much`;

const STRETCHED = `spring: by? {x}, +E,
    from|beyond natural|rest|equilibrium|unstretched|original|relaxed length|position?`;

export const FORCES = `
a body's weight
  ${GRAVITY}
  laws weight
  let W weight, force of gravity, gravitational force; m mass
  thing body m! W!(of|on): !satellite|spacecraft|spaceship|probe THING, spacecraft|spaceship|probe ~(on, weigh, have, of, with)
  event body > weigh: {W}, {m#} ~STOP, ${WORLDS}, on (surface of)? distant|certain? planet
  g?? ASK (acceleration due to gravity, gravitational acceleration|(field strength)) there
  with {W?} ${WORLDS}
  says {W-} (acceleration due to gravity, gravity, gravitational acceleration|(field strength)) ${WORLDS} COPULA {g#}
  W? how much ~AUXILIARY, what ~AUXILIARY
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
  W? how much ~AUXILIARY, what ~AUXILIARY
a body that is pushed against friction
  ${ON_A_WORLD}
  laws friction(F=f); weight(W=N); F_n = F - f; newton_second_law(F=F_n)
  let f kinetic|sliding? (frictional|friction force, friction), force of kinetic|sliding? friction
  let mu FRICTION (between [body] and FLOOR)?, 'muk; F [N] applied|horizontal|pulling|pushing force, horizontal push|pull
  let F_n net|resultant force; N normal force|reaction; m mass; a acceleration
  assumes a level surface, and a horizontal push
  cue friction, frictional, normal
  lasting mu
  thing body m! a f(on) N(on) F_n(on): BODY, SLED
  thing agent: AGENT
  event F agent > push|pull|drag|move > body: with {F}, horizontally, at STEADY speed {a=0 m/s^2}, against {f!}
  event agent > apply|exert > F: on|to [body], horizontally
  event F > act on? > body?
  event f > act|oppose: on [body], motion
  event body > slide|move|experience: at STEADY speed {a=0 m/s^2}, <f>
  event F >> accelerate > body: at {a}
  event F > keep > body: move|slide (at STEADY speed, steadily) {a=0 m/s^2}
  with !{F_n?} ROUGH
  F? force ~(is|are NEEDED, NEEDED, must)
  f:cue slide, push, pull, drag, move, normal
  only f <= F
a body that is about to slip
  ${ON_A_WORLD}
  laws friction; weight(W=N)
  let F maximum static friction|frictional force, maximum (force of)? static friction
  let mu STATIC (between [body] and FLOOR)?, 'mus; N normal force|reaction; m mass
  cue static, normal
  thing body m! N(on) F(on): BODY, VEHICLE
  event body > rest|sit|lie|stand:
  event F > start|set|get > body: move|slide, in motion
  with ROUGH
  F? minimum? horizontal? force ~(is? NEEDED to)
  F?? how hard (do i|you|we have|need to, must i|you|we) push|pull horizontally? to start|get [body] move|slide
a body that is driven against resistance
  laws F_n = F - f; newton_second_law(F=F_n)
  let F [N] driving|forward|engine force, thrust; f [N] total? (resistive|drag force, resistance (to motion)?, drag)
  let F_n net|resultant force; m mass; a acceleration
  assumes level motion
  cue resistive, resistance, drag
  thing body m! a F(of|on) f(on) F_n(on): !FLIER VEHICLE, cyclist
  event body > experience > f
  event body > accelerate: at {a}
  event f F > act: on [body]
  with ALONG
  only f <= F
a vehicle at a steady speed, against resistance
  laws mechanical_power
  let F total? (resistive|drag|driving force, resistance, drag); P useful? output? power output?; v speed
  assumes level motion at a steady speed
  cue STEADY speed|FIGURE
  thing body v m! P: VEHICLE, cyclist
  thing engine+ P: engine, motor
  let m [kg] mass
  event body > MOVES: at {v}, against {F}, ALONG
  event F > act: on [body]
  event engine body > !<aided:can> develop|deliver|produce|provide > P
a rocket that lifts off
  ${WITH_GRAVITY}
  laws F = m*(g + a)
  let F [N] thrust; m [kg] mass; a [m/s^2] initial? upward? acceleration
  cue vertically, upward, straight up
  thing body m! F a: model? rocket
  event body > (lift|take|blast off)|accelerate: vertically, straight? up|upward, from earth|ground|(launch? pad), with {F}
  event >> launch > body: vertically, straight? up|upward, with {F}
two forces at right angles
  laws F = sqrt(F_1^2 + F_2^2)
  let F [N] resultant force?, net force; F_1 [N]; F_2 [N]
  cue SQUARELY (to each other, STOP), perpendicular 'forces
  thing forces+: two? perpendicular? 'forces COMMA? of? {F_1#} and {F_2#} COMMA?
  thing body F(on): BODY, point
  event forces > act: on|at [body], SQUARELY (to each other)?
two bodies on a string over a pulley
  ${GRAVITY}
  usual g = 9.80665 m/s^2
  laws a = abs(m_1 - m_2)*g/(m_1 + m_2); T = 2*m_1*m_2*g/(m_1 + m_2)
  let m_1 [kg]; m_2 [kg]; a [m/s^2] acceleration; T [N] tension
  assumes a light string and a light, smooth pulley
  cue hang, suspend, atwood
  cue pulley, atwood
  thing bodies+ a: two? 'masses|'blocks|'objects|'particles COMMA? (of mass?)? {m_1#} and {m_2#} COMMA?
  thing string T(in|of): (light|massless|inextensible COMMA?)* string|cord|rope
  thing pulley: (light|massless|smooth|frictionless|ideal|fixed COMMA|and?)* pulley
  string is that? pass? over [pulley]
  event >> hang|suspend|connect > bodies: from|by|on (end of)? [string], over [pulley], vertically, freely
  event > release > bodies: from rest
  with in atwood machine
  a?? ASK (MAGNITUDE of)? acceleration of system
a body at rest on a slope
  ${WITH_GRAVITY}
  laws F = m*g*sin(theta); N = m*g*cos(theta)
  let m [kg] mass; theta [rad] angle; N [N] normal force|reaction
  let F [N] component of weight acting? (down|along|(parallel to) [slope])
  thing body m! N(on): BODY, VEHICLE
  ${SLOPE}
  event body > rest|sit|lie|stand: on [slope]
  body is on [slope]
  only theta < 1.57
a body that is lifted by a rope, or rides in a lift
  ${WITH_GRAVITY}
  laws T = m*(g + a)
  let T [N] tension ~(in, must), apparent weight {way=up}, scale? reading {way=up}, normal force ~(on, STOP) {way=up}; m [kg] mass; a [m/s^2] upward acceleration
  signed a
  thing body m! T(on|of): BODY, PERSON, elevator|lift {way=down}
  thing scale: bathroom? scale|'scales {way=up}
  thing rope T(in|of): light|supporting? rope|cable|string|cord {way=down}
  thing cabin: elevator|lift {way=up}
  event rope > exert|({T?} withstand) > T
  event rope > accelerate|pull > body: vertically? upward (by [rope])? at|with ({a}, STEADY speed {a=0 m/s^2})
  event body > hang: at rest {a=0 m/s^2}, from|on [rope] ~STOP {a=0 m/s^2}
  event > suspend > body: from|by [rope] ~STOP {a=0 m/s^2}
  event rope > lift|raise|hoist > body: upward|up|vertically, with {a!}, at STEADY speed {a=0 m/s^2}
  event body > stand|ride: in [cabin], on [scale]
  T?? what do|will [scale] read|show, what force do [scale] exert on [body]
  event body cabin > accelerate: upward|up at {a}, downward|down at {a:-#}, at {a} upward, at {a:-#} downward
a body that slides down a slope
  ${ON_A_WORLD}
  laws incline_acceleration; velocity_displacement(s=L); displacement_time(s=L); h = L*sin(theta)
  let mu FRICTION (between [body] and [slope]|surface)?, 'muk; theta angle (of inclination|incline)?; m [kg] mass
  let L length; h [m] height; v final speed; v_0; t time; a acceleration
  needs mu
  thing body m! a v: !ROUND BODY, ROUND ~slide, SLED, !SLED VEHICLE {mu<0.001}, PERSON
  ${SLOPE}
  slope has L mu
  slope is frictionless|smooth {mu=0}, rough, {L} long
  then body > slide|ski|sled|accelerate ~(down, from, FIGURE): ({L} {way=part})? down [slope], from rest {v_0=0 m/s}, +t +a
  then > release > body: from rest {v_0=0 m/s}, on|(at|from top of) [slope]
  last body > reach bottom {way=whole} (of [slope])?: +v +t
  with ignore|neglect friction {mu=0}, {a?} down [slope], {v?} at bottom {way=whole} (of [slope])?
  v? speed, how fast
  v:cue bottom, final
  only 0 < a
a force on a lever
  laws torque
  let r lever arm {theta=90 deg}, length, distance, perpendicular distance {theta=90 deg}; F perpendicular? force; theta angle
  cue torque, moment
  thing lever r!: wrench, spanner, lever
  thing agent: PERSON
  lever is {r} long
  event agent > apply|exert > F: SQUARELY, to|at|on (end|handle of)? [lever], to|on door, at {theta} to [lever]|handle,
    at? {r} from pivot|hinge|bolt|axis|nut|fulcrum
  event agent > push|pull: with {F}, SQUARELY, to|at|on end of [lever]
  event F > act: SQUARELY, at|on end of [lever], at? {r} from pivot|hinge|axis|fulcrum, at {theta} to [lever]
  event agent F > apply|exert|produce > tau
  with {tau?} (on|to|about pivot|hinge|bolt|nut, of force)
a seesaw in balance
  laws W_1*d_1 = W_2*d_2; m_1*d_1 = m_2*d_2
  let W_1 [N] weight; W_2 [N] weight; m_1 [kg] mass; m_2 [kg] mass; d_1 [m]; d_2 [m]
  assumes the seesaw turns about its own centre of mass
  cue balance
  cue seesaw
  thing one W_1! m_1!: PERSON
  thing other W_2! m_2!: another|second? PERSON
  first one > sit: {d_1} from central? pivot|centre|fulcrum (of uniform|light? seesaw)?, on uniform|light? seesaw
  d_2?? (how far from pivot|centre|fulcrum, where) must|should [other] sit (on other|opposite side)? to balance it|seesaw?
a spring that is stretched
  ${SPRING}
  let x + compression
  thing agent: PERSON
  event F agent >> stretch|extend|(compress {way=push})|elongate > ${STRETCHED}, under|with {F}
  event > apply > F: to [spring]
  event F > hold > spring: stretch|compress by? {x}
  event agent > do > E: on [spring]
  event agent > pull on > spring: with {F}
a spring from which a load hangs
  ${SPRING}
  ${ON_A_WORLD}
  laws weight(W=F)
  cue hang, suspend
  thing body m! F!: BODY
  event body >> stretch|extend|elongate > ${STRETCHED.replace("rest|equilibrium|", "")}
  event >> hang|suspend > body: vertically, from|on (end of)? [spring]
`;
