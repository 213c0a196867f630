// Cues for oscillations, waves, light, atoms and relativity. The notation is in `index.ts`.
import { ANY_MASS } from "./phrases.ts";

const CYCLE = `T? how long ~.. one|each complete|full? oscillation|cycle take, ASK time for one complete|full? oscillation|cycle
  about oscillate|oscillation|vibrate|vibration`;

const OSCILLATOR = `things BODY, spring
  owner k: spring|system; m: BODY|system; *: BODY|spring|system
  let k force constant
  about simple? harmonic motion?, oscillator|oscillate|oscillation|vibrate|vibration, HANGS,
    mass spring system?, spring mass system?, SMOOTH, create|define|model|picture, let us, start|work with`;
const DAMPED = `${OSCILLATOR}
  about add|include|apply some? ~damping|~damper, damping|damper, give it`;

const IMAGED = `things BODY|candle|pin|bulb|lamp|toy|figurine|flower|insect|pencil
  owner f: lens|mirror
  signed f d_i
  about ~far ~from|~behind lens|mirror, place|hold|stand|sit|locate|put
  d_o: ~object|~THING|~candle|~pin|~bulb|~lamp|~toy|~flower|~pencil ~is|~place|~hold|~stand|~sit|~locate|~at* # away|from|before|in|front|of*
  d_i? where is|do|will image form|locate|be*, ASK position|location of image`;

const DECAYS = [
  ["kg", "mass"],
  ["Bq", "activity"],
  ["mol", "amount"],
].map(
  ([unit, noun]) => `
decay: N = N_0*2^(-t/t_half)
  let N [${unit}] remaining ${noun}; N_0 [${unit}] initial ${noun}; t [s] time; t_half [s] half life
  things ISOTOPE|isotope|substance|element|material, sample|source
  owner *: ISOTOPE|isotope|substance|element|material|sample|source
  about radioactive, take
  assumes one nuclide
  N_0: # ~of? ~sample|~source|~ISOTOPE, start with #, from #, ~sample|~source ~of|~have|~contain contain? #
  N: decay|fall|drop? to #
  N? how much ~.. remain|left, ASK ${noun} ~.. remain|left|~after
  t: in #, AFTER
  t? how long`,
);

export const WAVES = `
frequency_period
  things wave|signal|sound|tone
  ${CYCLE}
  T: <pendulum_period.T
  f: #, <angular_frequency.f
angular_frequency
  things wave|signal|ROTOR
  owner *: wave|signal|ROTOR|circuit|BODY|spring|system
  about oscillate|oscillation|SPINS
  let omega resonant angular frequency
  f: #, <lc_resonance.f
  omega: #, <natural_frequency.omega_n, <damped_frequency.omega_d
pendulum_period
  cue simple? pendulum
  ${ANY_MASS}
  ${CYCLE}
  about swing, small ~oscillation, ~_ bob, bob ~of|~have ~mass
  L: # long, # ~simple? ~pendulum, on # long? string
  L? how long ~should|~must|~is ~simple? ~pendulum
spring_period
  ${OSCILLATOR}
  ${CYCLE}
natural_frequency
  ${OSCILLATOR}
  let omega_n natural angular frequency, undamped natural frequency
damping_ratio
  ${DAMPED}
damped_frequency
  cue ~damped
  ${DAMPED}
  let omega_n angular frequency, natural angular frequency, omega_0; zeta zeta, ratio
  let omega_d damped angular frequency, frequency of damped oscillation
  omega_n: 'omega = FIGURE, <natural_frequency.omega_n
  omega_d: 'omegad = FIGURE
  zeta: <damping_ratio.zeta
wave_speed
  things WAVE, air|water
  owner *: WAVE, ocean|water ~wave
  about sound ~'waves, water|ocean ~wave, travel|move|propagate, along|on string|rope, speed of sound, tuning fork, vibrate|arrive ~at, 'waves, produce|emit
  v: SPEED, speed of sound ~in? air? LINK* FIGURE, ~sound ... in air@speed_of_sound, ~sound ... in water@speed_of_sound
  v? how fast
  lambda: # long? ~wave
wave_speed
  cue LIGHT
  owner *: LIGHT|signal|wave
  about broadcast|transmit|emit|travel, signal|wave, in vacuum|air, COLOUR
  v: LIGHT@=speed_of_light
  lambda: # ~LIGHT
uniform_motion
  cue light|sunlight, radio signal|wave
  about to? travel|cover|cross, take, in|through vacuum|space
  v: light@=speed_of_light, sunlight@=speed_of_light, radio@=speed_of_light
  d: ~travel|~cover|~cross #
  d? how far
  t? how long
uniform_motion
  cue echo, come|bounce|reflect back, return
  cue sound, echo, sonar, ultrasound
  things PERSON|ship|boat|bat, seabed|wall|cliff|bottom|sea|ocean|canyon|mountain|wreck
  owner d: sea|ocean|water|seabed|wall|cliff|bottom|mountain|wreck; v t: sound|echo
  about ping|pulse|signal, send|emit|shout|clap|hear|receive|detect, from, after it is send, travel ~at|~in,
    in air|water|seawater, ~deep is sea|water|ocean
  assumes the sound goes there and back, so the time one way is half
  v: at #, speed of sound ~in? ~WORD? LINK* FIGURE
  t: after|in # => #/2, # later|~after => #/2
  d? how deep is sea|water|ocean?, how far away? ~is ~seabed|~wall|~cliff|~bottom|~mountain|~wreck|~it, ASK depth
string_wave_speed & standing_wave
  things string|rope|wire|cord
  let mu linear mass density, mass per unit length; f fundamental frequency
  owner v: wave
  about guitar|violin|piano, transverse? wave, travel, along, under, stretch, fix at both end
  F: under|with #
  L: # long, # ~WORD? ~string
  v? how fast
doppler_effect
  things ambulance|train|car|truck|source|engine, siren|horn|whistle
  about emit|sound, stationary LISTENER, police|fire, MOVES, in air
  owner f_0: ambulance|train|car|truck|source|engine|siren|horn|whistle
  f_0: #
  v_s: approach|toward|towards ~stationary? ~LISTENER at #, at # toward|towards ~stationary? ~LISTENER,
    away from ~stationary? ~LISTENER at # => -#
  v: speed of sound ~in? ~air? LINK* FIGURE
  f? ASK frequency ~do|~will ~stationary? LISTENER hear, ASK frequency is? hear by? LISTENER?
  needs v_s
sound_level & inverse_square_law
  things source|speaker|loudspeaker|bulb|lamp|star
  let L intensity level
  about sound|light, point ~source, emit|radiate, isotropic|isotropically|uniformly, in all direction, in decibel|db
  I: #
  r: # away? from, at #, # away
snell_law
  owner n_1 n_2: MEDIUM; theta_2: LIGHT|ray|beam; *: LIGHT|ray|beam|MEDIUM
  about LIGHT|ray|beam, travel|pass|go
  n_1: in|from MEDIUM INDEX, in|from air => 1
  n_2: strike|enter|into|to|hit|on surface? of? MEDIUM surface|block? INDEX, enter|into|to air => 1
  theta_1: at #, at # to|from|with normal, at # to|from|with surface => 90 deg - #
critical_angle
  cue ~critical
  about LIGHT|ray, travel|pass|go, boundary|interface|surface, total internal reflection
  n_1: from|in|for|of? MEDIUM INDEX
  n_2: into|to|in|and MEDIUM INDEX, into|to|in|and|~MEDIUM air => 1
  only n_2 < n_1
refractive_index
  cue ~refractive|~refraction|~index|~'n
  things MEDIUM
  about light, travel, through
  n: 'n = FIGURE, index LINK* FIGURE
  v: speed of light ~in ~. ~MEDIUM LINK* FIGURE, ~travel ~. at #
  v? how fast
thin_lens
  cue thin? converging|convex? lens, concave|converging mirror
  ${IMAGED}
  d_i? how far from|behind ~lens|~mirror ~.. image form|be?
  d_i: real image is|form* # from|behind
  only 0 < f
thin_lens
  cue thin? diverging|concave lens, convex|diverging mirror
  ${IMAGED}
  assumes a diverging lens or mirror has a negative focal length, and a virtual image a negative distance
  f: focal length OWNER? LINK* FIGURE => -#, FIGURE focal length => -#
  only f < 0, d_i < 0
photon_energy & photon_wavelength
  cue photon
  about LIGHT, COLOUR, emit|carry, one|single|each|per ~photon
  lambda: # ~COLOUR? ~LIGHT, ~LIGHT ~of|~at #
photoelectric_effect
  things metal|surface|SOLID
  owner lambda f: LIGHT; phi: metal|surface|SOLID; *: photoelectron|electron
  about LIGHT, shine|strike|hit|fall|illuminate|incident, 'ejected|'emitted, eject|emit ~electron|~photoelectron,
    photoelectron|electron
  lambda: # ~LIGHT
  phi: NAMED
de_broglie & de_broglie_energy
  cue de? broglie, ~PARTICLE
  things BODY|PARTICLE
  about MOVES
  m: MASS, PARTICLE@mass
  only v < 3e7
radioactive_decay & half_life
  things ISOTOPE|isotope|substance|element|material, sample
  owner *: ISOTOPE|isotope|substance|element|material|sample
  about radioactive, original, take
  t: in #, AFTER
  t? how long ~.. ~to ~_
  f: decay|fall|drop to #
  f? what fraction|percentage|percent ~.. remain|left|undecayed
${DECAYS.join("")}
lorentz_factor & relativistic_kinetic_energy & relativistic_momentum
  cue ~lorentz, ~kinetic, ~momentum
  things VEHICLE|PARTICLE|particle|object
  about MOVES, relativistic
  m: MASS, PARTICLE@mass
  only 3e7 <= v
time_dilation
  things VEHICLE|PARTICLE|particle
  about MOVES, pass|past|relative|from to? earth, between two? flash|tick|event|them, time dilation
  t_0: own|onboard clock record|measure|show|read #, # on board, # aboard, # in rest frame,
    proper lifetime LINK* FIGURE, +on board
  t? how much time pass|elapse ~.. observer? on earth, how long ~.. observer on earth, ASK lifetime in lab|laboratory frame?
length_contraction
  things VEHICLE|rod
  about MOVES, pass|past|relative to? earth, length contraction
  L_0: # long? at rest, # long? in own|rest frame
  L? how long ~.. appear|measure ~.. stationary? observer on? earth?, ASK length ~.. stationary? observer on? earth? measure?
mass_energy
  cue ~rest ~energy, equivalent to?, convert|annihilate
  about completely|entirely, into energy, into? ~energy, release, matter
  m: #, PARTICLE@mass
schwarzschild_radius & hawking_temperature
  cue schwarzschild, event horizon, hawking
  about black hole
  M: #, WORLD@mass
`;
