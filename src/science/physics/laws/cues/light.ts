// Scenes of light, atoms and relativity. The notation is in `index.ts`.

const RAY = "thing ray: (ray|beam of)? COLOUR? laser? light ray|beam?, laser? ray|beam";

/** A medium with its index. Air's goes without saying. */
const medium = (
  role: string,
  n: string,
) => `thing ${role}: (block|slab|surface of)? crown|flint|transparent?
    (air {${n}=1}, glass|water|diamond|oil|plastic|medium|material|liquid|ice|quartz|acrylic) block|surface|slab?
  let ${n} refractive index, index (of refraction)?, 'n
  ${role} has ${n}`;

/** A story is of one kind of light. */
const BAND = "(COLOUR|radio|microwave {band@})";

const INCIDENCE =
  "at|with {theta_1} (to|from|with normal)?, at {theta_1:90 deg - #} to|from|with surface";

const IMAGES = [
  ["converging lens", "thin? converging|convex? lens", ""],
  ["diverging lens", "thin? diverging|concave lens", "-"],
  ["concave mirror", "concave|converging spherical? mirror", ""],
  ["convex mirror", "convex|diverging spherical? mirror", "-"],
].map(
  ([kind, nouns, sign]) => `
a ${kind}
  laws ${sign ? "thin_lens(f=f_s); f_s = -f" : "thin_lens"}; M = -d_i/d_o; h_i = M*h_o; P = ${sign}1/f
  let f [m] focal length; f_s [m]; d_o object distance; d_i image distance; M [] signed magnification
  let h_o [m] object height; h_i [m] signed image height; P [1/m] optical? power
  ${kind?.endsWith("mirror") ? "laws R = 2*f\n  let R [m] radius (of curvature)?\n  lens has R" : ""}
  signed f_s d_i M h_i P
  ${sign ? "size f\n  f_s?? ASK focal length (of [lens])?" : ""}
  assumes a virtual image has a negative distance, and an inverted one a negative magnification and height
  cue ${nouns}
  thing lens f P: ${nouns}
  thing object h_o: BODY, candle, pin, bulb, lamp, toy, figurine, flower, insect, pencil
  object is {h_o} tall|high, at? {d_o} (away? from|before|(in front of) [lens], away)
  event > place|hold|locate|put|position > object: at? {d_o} (away? from|before|(in front of)|(to left of) [lens], away)
  event object > stand|sit: at? {d_o} (away? from|before|(in front of) [lens], away)
  ${sign ? "" : "says real image is? form? {d_i} from [lens]\n  event lens object > form|produce real image: {d_i} (from [lens], away)"}
  d_i?? where is|do|will image form|locate|be*, ASK position|location of image, ASK distance of image from [lens],
    how far from [lens] is|do|will image form|be?
  M?? ASK linear|lateral? magnification (of image|[lens])?
  h_i?? ASK (image height, height of image)
  only 0 < f${sign ? ", d_i < 0" : ""}`,
);

const DECAYS = [
  ["kg", "mass"],
  ["Bq", "activity"],
  ["mol", "amount"],
].map(
  ([unit, noun]) => `
a sample that decays
  laws N = N_0*2^(-t/t_half)
  let N [${unit}] remaining|final ${noun}; N_0 [${unit}] initial|original ${noun}; t [s] time; t_half [s] half life
  assumes one nuclide
  thing nuclide t_half: radioactive? (ISOTOPE|isotope|substance|element|material)
  thing sample N_0! t_half N: radioactive? sample|source (of [nuclide])?
  first sample > contain|have|(start with): {N_0} (of [nuclide])?, initially
  then sample > decay: from {N_0}, to {N}, in {t}
  with {?} after {t}
  says ${noun} (of [sample])? fall|drop|decrease from {N_0} to {N} in {t}
  N? ${noun} ~((of [sample])? after)
  N?? how much (of ([sample], {N_0} of [nuclide], it))? (will? remain, is|(will be) left), what ${noun} (will? remain, is left)
  t? how long`,
);

const FAST = `thing body v m!: VEHICLE, PARTICLE {m@mass}, particle, object, rod
  let m [kg] rest? mass
  event body > MOVES|pass: at {v}, (past|(relative to))? earth
  v? how fast`;

export const LIGHT = `
light in a vacuum
  laws wave_speed(v=c); photon_energy; photon_wavelength; frequency_period; p = E/c
  let E photon? energy, energy per photon; p [kg*m/s] momentum; c speed of light; h planck constant
  usual c = speed of light
  cue light, radio, electromagnetic, microwave, x|gamma ray, radiation, laser, station, photon
  let band
  thing light+: ${BAND}? laser|electromagnetic? light|wave|signal|radiation wave?, microwave {band@}, x|gamma {band@} ray
  thing source f! lambda!: ${BAND}? (helium neon)? laser pointer?, fm|am? radio? station|transmitter, microwave oven
  thing photon f! lambda! E! p: one|single|each? ${BAND}? (x|gamma {band@} ray)? photon
  light has f! lambda! T
  photon is of [light]
  event source > broadcast|transmit|emit|produce|operate|use > light?: at|on {f}|{lambda}
  event photon > carry > E
  with in vacuum|air
  E:cue photon
  p:cue photon
  lambda?? ASK wavelength of signal
light on its way
  laws uniform_motion
  let v speed of light
  usual v = speed of light
  cue light, sunlight, radio signal|wave
  thing light+: light, sunlight, radio signal|wave
  event light > travel|cover|cross: {d}, in {t}, in|through vacuum|space
a ray that is refracted
  laws snell_law
  ${RAY}
  ${medium("near", "n_1")}
  ${medium("far", "n_2")}
  ray has theta_1 theta_2
  ray is in [near]
  far has theta_2(in)
  event ray > travel|pass|go|move: in|from|through [near], into|to [far], ${INCIDENCE}
  event ray > strike|enter|hit > far: from [near], ${INCIDENCE}
  event >> refract > ray: at {theta_2} (to|from normal)?
  says [ray] is incident on [far] (from [near])? (${INCIDENCE})
total internal reflection
  laws critical_angle
  ${RAY}
  ${medium("near", "n_1")}
  ${medium("far", "n_2")}
  let theta critical angle (for total internal reflection)?
  cue critical
  event ray > travel|pass|go: from [near] into|to [far]
  with for [ray], for|of [near] (in|(surround by) [far]), for|at|of [near] to? [far] boundary|interface
  only n_2 < n_1
light in a medium
  laws refractive_index
  ${RAY}
  ${medium("medium", "n")}
  let v speed of light
  cue refractive, refraction, index, 'n
  medium has v(in)
  event ray > travel|move: in|through [medium], at {v}
  says speed of light in (certain type|kind of)? [medium] is {v#}
${IMAGES.join("")}
light through two slits
  laws y = lambda*L/d
  let y [m] fringe spacing|separation|width, (distance|spacing|separation between) adjacent bright? 'fringes
  let lambda [m] wavelength; L [m] screen distance, distance to screen; d [m] slit separation|spacing
  assumes small angles
  cue slit
  ${RAY}
  thing slits+: two? narrow? 'slits, double slit
  thing screen: screen
  ray has lambda!
  slits is {d} apart, separate by {d}
  screen is {L} (away, from|behind [slits])
  event ray > (pass through)|(fall|shine on)|illuminate|strike > slits: onto [screen]
  with in young? double slit experiment, on [screen]
  y?? ASK (distance|spacing|separation between) adjacent bright? fringe
  only 10*lambda < d
light through a grating
  laws diffraction_grating
  let d slit|line|grating spacing|separation; theta angle; m order
  needs m
  cue grating
  ${RAY}
  thing grating d: diffraction? grating
  ray has lambda!
  event ray > (pass through)|(fall|shine on)|strike|(is incident on) > grating
  theta?? (at what angle is|do, ASK angle of|for) (first {m=1}, second {m=2}, third {m=3}) order maximum (occur, appear)?
light on a metal
  laws photoelectric_effect; wave_speed(v=c); phi = h*f_0
  let K maximum kinetic energy; f_0 [Hz] threshold frequency; c speed of light; h planck constant
  usual c = speed of light; h = Planck constant
  cue work function
  thing light lambda! f!: COLOUR? light|radiation
  thing metal phi f_0: (metal|SOLID|sodium|potassium|cesium|caesium) surface|plate?, surface
  thing electrons+ K: 'ejected|'emitted? photoelectron|electron
  event light > strike|hit|illuminate|(shine|fall on) > metal
  says [light] is incident on [metal]
a matter wave
  laws de_broglie; de_broglie_energy
  let lambda (de broglie)? wavelength; E kinetic energy
  cue broglie, PARTICLE
  thing body m! v E lambda: BODY, PARTICLE {m@mass}
  event body > MOVES: at|with {v}
  only v < 3e7, E < 0.005*m*9e16
a share that decays
  laws radioactive_decay; half_life
  let f fraction remaining; t time, age
  thing nuclide t_half lambda: radioactive? (ISOTOPE|isotope|substance|element|material)
  thing sample t_half lambda: original? radioactive? sample (of [nuclide])?
  event sample nuclide > decay|fall|drop: to {f} (of original|initial amount|value|mass|activity)?, in {t}
  with {f?} after {t}
  f?? what fraction|percentage|percent (of [sample]|[nuclide]|it)? (will? remain undecayed?, is|(will be) left)
${DECAYS.join("")}
a body near the speed of light
  laws lorentz_factor; relativistic_kinetic_energy; relativistic_momentum
  ${FAST}
  let K relativistic? kinetic energy; p relativistic? momentum
  body has K p gamma
  with {gamma?} at {v}
  only 3e7 <= v
a clock that moves
  laws time_dilation
  ${FAST}
  let t_0 proper time|lifetime; t dilated time
  body has t_0
  says (own|onboard clock, clock on board) record|measure|show|read {t_0} (between two flash|tick|event)? (on board)?,
    [body] have lifetime of {t_0} (in rest frame, at rest), {t_0} pass|elapse (on board, aboard)
  t?? how much time pass|elapse (between them)? (for observer)? on earth, ASK lifetime in lab|laboratory frame?
a length that moves
  laws length_contraction
  ${FAST}
  body has L_0
  body is {L_0} long? (at rest, in own|rest frame)
  L?? how long do [body] appear to stationary? observer (on earth)?,
    (what length do stationary? observer (on earth)? measure, ASK length as? measure by stationary? observer (on earth)?)
mass as energy
  laws mass_energy
  let E rest mass? energy, energy equivalent
  cue rest, equivalent, convert, annihilate
  thing body m! E: PARTICLE {m@mass}, matter, mass
  event > convert > body m: completely|entirely, into|to energy
  E?? how much energy is (release|produce ~(when|if), equivalent to [body])
a black hole
  laws schwarzschild_radius; hawking_temperature
  let r schwarzschild radius, radius of event horizon; T hawking temperature
  cue schwarzschild, event horizon, hawking
  thing hole M! r T: black hole, WORLD {M@mass}
`;
