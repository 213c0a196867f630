// Scenes of oscillations, waves and sound. The notation is in `index.ts`.
import { ON_A_WORLD } from "./phrases.ts";

const CYCLES = `laws frequency_period
  let T time? period (of oscillation|vibration|motion)?, time for one complete|full? oscillation|cycle
  T?? how long do one|each complete|full? oscillation|cycle take`;

const OSCILLATOR = `thing body m!: BODY, glider, cart, trolley
  thing spring k!: light|ideal|horizontal|vertical? spring
  thing system m k omega_n: simple? harmonic? oscillator, (mass spring, spring mass) system|oscillator
  body is on (end of)? [spring]
  body is bounce on [spring]
  event >> hang|suspend|attach|connect > body: from|on|to (end of)? [spring]
  ignores friction
  with SMOOTH`;

export const WAVES = `
a pendulum
  ${ON_A_WORLD}
  ${CYCLES}
  laws pendulum_period
  let m [kg] mass; f frequency (of oscillation)?
  cue pendulum
  lasting L
  thing pendulum L! T f: simple? pendulum
  thing bob m!: bob
  pendulum is {L} long, with [bob]
  event pendulum > swing|oscillate: with {T!}|{f!}
  event pendulum > have: [bob]
  with for small oscillation|angle, {L?} to have {T!}|{f!}
  says {?} it is {L} long
  L?? what length (of [pendulum] have|give {T!}|{f!}, must [pendulum] have for period to be {T})
a mass on a spring
  ${CYCLES}
  laws spring_period; natural_frequency; angular_frequency(omega=omega_n); oscillator_energy(omega=omega_n)
  laws v = omega_n*A; a = omega_n^2*A
  let k spring|force constant, stiffness, constant; omega_n undamped? natural? angular frequency, 'omega, 'omega0
  let f frequency (of oscillation|vibration)?; E total? mechanical? energy; v [m/s] maximum speed
  let a [m/s^2] maximum acceleration
  cue spring, oscillator, oscillate, harmonic
  ${OSCILLATOR}
  body has T f omega_n A v a E
  system has T f A E
  omega_n? undamped? natural frequency
  event body system > oscillate|vibrate|(undergo|execute|perform|(move in) simple harmonic motion): with {T!}|{f!}|{A!}, at {f}, on [spring]
a damped oscillator
  laws natural_frequency; damping_ratio; damped_frequency; angular_frequency(omega=omega_n f=f_n)
  laws angular_frequency(omega=omega_d f=f_d); frequency_period(f=f_d T=T_d)
  let k spring|force constant, stiffness; omega_n undamped? natural angular? frequency, angular frequency {zeta-} {b-}, 'omega, 'omega0
  let f_n undamped? natural frequency; f_d; T_d damped period; zeta damping? ratio, zeta, damping
  let omega_d damped natural|angular? frequency (of oscillation)?, frequency of damped oscillation
  ${OSCILLATOR}
  system has zeta b omega_d T_d f_n
  body has omega_n
  system is at {omega_n}
  says (let us|s)? add|include|apply some? damping|damper (with|=|COMMA? say? {zeta!}|{b!})?, give it <zeta>, damped
  f_n:cue UNIT
a wave
  ${CYCLES}
  laws wave_speed; uniform_motion
  lasting v
  let v wave? speed, speed of propagation, speed of sound {kind=sound}; d distance; t time
  thing wave+: (sound|longitudinal|periodic|ultrasound|ultrasonic, water|ocean|transverse|seismic {kind=other})* wave,
    (water)? ripple {kind=other}, sound, note, tone, signal
  thing source f! T: tuning fork, speaker, loudspeaker, source, bat, whistle
  wave has f! T v lambda
  wave is that? [source] produce|emit
  event wave > travel|move|propagate|arrive: at|with {v}|{f}, {d}, in {t}, with {lambda!}
  event source > vibrate|oscillate: at|with {f}
  thing medium: string, rope, lake, pond, ripple tank, ocean, spring, medium, air, water
  with (!{?}, {v-} {lambda-}) on|in|along|across|through [medium]
  event source > produce|emit > wave
a sound in air or water
  ${CYCLES}
  laws wave_speed
  let v speed (of sound)?
  lasting v
  cue sound, note, tone
  cue air, water
  thing wave+ f! T lambda: sound wave?, note, tone
  thing medium: air|water {v@speed of sound}
  event wave > travel|move|propagate: at {v}, through [medium]
  says sound travel at {v}
  with (!{?}, {v-} {lambda-}) in [medium]
the speed of sound in a gas
  laws speed_of_sound
  let a speed of sound; gamma + gamma
  cue sound
  thing gas a(in) M gamma T: ideal? (NAMEDGAS {gamma@heat capacity ratio} gas?, gas)
  let T_x [K]
  only T_x < T
  with at {T}
an echo
  laws d = v*t/2
  let d [m] distance, depth {place=water}; v [m/s] speed of sound; t [s] time
  assumes the sound goes there and back, so the time one way is half
  cue echo, come|bounce|reflect back, return
  thing sender: PERSON, ship, boat, bat
  thing sound: sonar|sound|ultrasound|ultrasonic? ping|pulse|signal, echo, sound
  thing wall: (seabed, sea|ocean floor|bed, wreck {kind=wreck}) {place=water}, (canyon? wall, cliff, mountain) {place=air}
  with in (air {place=air}, LIQUID {place=water})
  event sender > send|emit out? > sound: to|toward|towards [wall]
  event sender > shout|clap|yell: at|toward|towards [wall]
  event sender > hear|receive|detect echo: from [wall], {t} later, after {t}
  event sound > return|(come|bounce|reflect back): from [wall], {t} (later, after it is send|emit), after|in {t}
  says sound travel at {v}, echo is hear|receive ({t} later, after {t})
  d?? (how deep is, ASK depth of) sea|water|ocean {place=water} {kind=floor}, how far away? is [wall] away?, ASK distance to [wall]
a stretched string
  laws string_wave_speed; standing_wave; mu = m/L
  f?? ASK frequency of (first {n=1}, second {n=2}, third {n=3}, fourth {n=4}, fifth {n=5}) harmonic
  event string > carry transverse? wave: at {v}
  lasting mu
  let mu linear mass? density, mass per unit? length; f fundamental frequency? {n=1}; m [kg] mass
  let v wave speed, speed of transverse? wave|pulse; F tension; n
  thing string L! m mu f F(in|of) v(on|along|in): guitar|violin|piano|stretched? string|rope|wire|cord|(washing line)
  string is on|along which transverse? wave travel at {v}, {L} long, under {F}, fix at both end
  event > stretch|keep|hold > string: under|with|to|at {F}
  F?? what tension make transverse? wave travel at {v} along|on [string]
  says transverse? wave|pulse travel (along|on [string] at {v}, at {v} along|on [string])
  v?? how fast do transverse? wave travel along|on [string]
a pipe that is open at both ends
  laws standing_wave
  let f fundamental frequency? {n=1}; v speed of sound (in air)?; n
  ignores end correction
  cue open at both end, open organ? pipe|tube
  thing pipe L! f: open? organ? pipe|tube
  pipe is {L} long, open at both end
a pipe that is closed at one end
  laws f = v/(4*L)
  let f [Hz] fundamental frequency; v [m/s] speed of sound (in air)?; L [m] length
  cue closed at one end
  thing pipe L! f: organ? pipe|tube
  pipe is {L} long, closed at one end
a source of sound that moves
  laws doppler_effect
  let f observed|apparent? frequency; f_0 source|emitted frequency; v speed of sound (in air)?; v_s; v_o
  needs v_s
  thing source: police|fire? ambulance|train|car|truck|engine? siren|horn|whistle|source, police|fire? ambulance|train|car|truck|engine
  thing listener: stationary observer|listener|PERSON, observer|listener|pedestrian,
    observer|listener|PERSON (at rest, stand (still, on platform|ground, by road|roadside|track))
  source has f_0!
  source is with {f_0#} siren|horn|whistle, with siren|horn|whistle of {f_0}
  event source > emit|sound|produce|blow: (sound|tone|note|siren|horn|whistle of|at|with)? {f_0}, {f_0#} sound|tone|note|siren|horn
  event source > approach > listener?: at {v_s}
  event source > MOVES|recede: at {v_s} toward|towards [listener], toward|towards [listener] at {v_s},
    directly? away? from [listener] at {v_s:-#}, at {v_s:-#} directly? away from [listener], directly toward|towards [listener] at {v_s}
  event listener > hear|detect > f
  says sound travel at {v}
  f:cue hear, detect, observed, apparent
two notes that beat
  laws f = abs(f_1 - f_2)
  let f [Hz] beat frequency; f_1 [Hz]; f_2 [Hz]
  cue beat
  thing sources+: two (tuning fork, string, note, tone, sound wave?) COMMA? (of|with|at (frequency of?)?)? {f_1#} and {f_2#} COMMA?
  event >> sound|play|strike > sources: together, simultaneously
  f?? what beat frequency (is hear|produce, do|will i|you hear)
  only f < 0.2*f_1
a source that spreads in all directions
  laws sound_level; inverse_square_law
  let band; L sound? intensity? level {band=sound}, level in decibel {band=sound}; I intensity, sound intensity {band=sound}; P sound|acoustic? power output?; r distance
  thing source P!: point? source|speaker|loudspeaker|siren, bulb|lamp|star !{L?} {L-} {band=light}
  thing sound I L: sound wave? {band=sound}
  let I_0 reference intensity, threshold of hearing
  ideal point source
  event source > emit|radiate > P sound: of sound|light {band@}, isotropically|uniformly|equally, in all direction
  with at? {r} away? from [source], at? {r} away, at {r!}, {L?} in decibel|db (of [sound])?, relative to {I_0#}
`;
