// Scenes of impulses and collisions. The notation is in `index.ts`.

const COLLIDING = `let m_1 mass; m_2 mass; v_1 first speed; v_2 second speed
  thing one m_1!: THING
  thing other m_2!: another|second? THING (of wood)? ({m_1-} {way=backwards}, !{m_1-})
  other is (stationary, initially? at rest, parked) {v_2=0 m/s}
  ignores friction
  with SMOOTH
  first one > MOVES: at|with {v_1}
  other is stand|sit at rest {v_2=0 m/s}, ~PARTICIPLE MOVES (at|with {v_2} in same direction, in same direction at {v_2},
    at|with {v_2:-#} in opposite direction, in opposite direction at {v_2:-#})
  only v_2 < v_1, 0 <= v`;

export const COLLISIONS = `
a ball that is struck from rest
  laws impulse(dv=v); J = m*v
  let F average? force; t contact time, (time|duration of) contact; v speed; J [N*s] impulse
  cue rest, stationary, tee
  thing body m! F(on) J(on): ball, puck, football, baseball
  thing agent: PERSON, bat, racket, racquet, club, stick, foot
  body is initially? at rest, stationary, on tee
  event agent > hit|strike|kick > body: with {F}, from rest, off tee
  event agent > give > body: {v!}
  event body > leave > agent: at|with {v}
  event agent > exert > F: on [body]
  with during contact (last|of) {t}, in|over <t>
  says contact last (for? {t}), [body]|[agent] is in contact (with [agent]|[body])? for {t}
a ball that rebounds
  laws J = m*(u + v); J = F*t
  let J [N*s] impulse, change in momentum; m [kg] mass; u [m/s] initial speed; v [m/s] rebound speed
  let F [N] average force; t [s] contact time
  assumes it comes straight back; the answer is a size
  cue SQUARELY, head on, straight back
  cue rebound, bounce
  thing body m! J(on|of) F(on): ball, puck
  thing wall: vertical? wall
  first body > MOVES: at {u}, horizontally
  then body > hit|strike > wall: at|with {u}, SQUARELY, horizontally, head on
  last body > rebound|(bounce back|off): at|with {v}, straight back, horizontally
  says contact last (for? {t}), [body] is in contact (with [wall])? for {t}
a force that acts for a time
  laws J = F*t; J = m*dv
  let J [N*s] total? impulse, change in momentum; F [N] average|net? force; t [s] time, contact time
  let m [kg] mass; dv [m/s] change in 'velocity, deltav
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
  then one > (collide (head on)? (perfectly|completely inelastically)? (and couple|stick)? with)|hit|strike|grab|(catch (up with)?)|(run|crash into) > other: head on
  last one > stick|couple (to|with [other])?, embed itself? in [other]:
  says (they, two|both THING|vehicle?, 'trolleys|'cars|'carts|'wagons|'trucks|'blocks|'balls) (stick|couple|lock|join|(move off?) together, couple),
    collision is perfectly|completely inelastic
  with {?} (immediately|just? afterwards, immediately|just? after collision|impact)
  v? <their> speed, speed ~(after, afterwards, just, immediately)
  v?? (how fast, at what speed) do|will they move off? together?, ASK speed of (combined mass, wreckage, pair, combination, [other] ~(after, afterwards))
a head-on elastic collision
  laws elastic_collision; u = (2*m_1*v_1 + (m_2 - m_1)*v_2)/(m_1 + m_2)
  ${COLLIDING.replace(", 0 <= v", "")}
  let v; u [m/s]
  signed v u
  assumes a velocity is positive in the first body's direction
  cue elastic, elastically
  cue head on
  then one > (collide (elastically|(head on) and?)* with)|hit|strike > other: head on, elastically
  then one > make|undergo (perfectly? elastic|(head on) COMMA?)* collision with > other
  says collision is (perfectly? elastic|(head on) and?)*
  v?? {way-} ASK ('velocity of first THING (afterwards, after collision), final 'velocity of first THING)
  u?? {way-} ASK ('velocity of second THING (afterwards, after collision), final 'velocity of second THING)
a recoil
  laws m_1*v_1 = m_2*v_2
  let m_1 [kg] mass; m_2 [kg] mass; v_1 [m/s] recoil speed; v_2 [m/s] muzzle speed
  assumes the gun is at rest, and free to move
  cue recoil
  thing gun m_1! v_1: gun, rifle, cannon, pistol
  thing shot m_2! v_2: bullet, shell, cannonball, ball, projectile, pellet
  gun is initially? at rest
  event gun > fire|shoot > shot: at|with {v_2}, horizontally, from [gun]
  event gun > recoil: at|with {v_1}
  v_1? how fast
`;
