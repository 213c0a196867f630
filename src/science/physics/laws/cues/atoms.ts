// Scenes of quanta, decay and relativity. The notation is in `index.ts`.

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
  lasting t_half
  thing nuclide t_half: radioactive? (ISOTOPE|isotope|substance|element|material)
  thing sample N_0! t_half N: radioactive? sample|source (of [nuclide])?
  first sample > contain|have|(start with): {N_0} (of [nuclide])?, initially
  then sample > decay: from {N_0}, to {N}, in {t}
  with {?} (after {t}, {t} later)
  says ${noun} (of [sample])? fall|drop|decrease from {N_0} to {N} in {t}
  N? ${noun} ~((of [sample])? (after, FIGURE later))
  N?? how much (of ([sample], {N_0} of [nuclide], it))? (will? remain, is|(will be) left), what ${noun} (will? remain, is left)
  t? how long`,
);

const FAST = `thing body v m!: VEHICLE, PARTICLE {m@mass}, pion, unstable? particle, object, rod
  let m [kg] rest? mass
  event body > MOVES|pass: past ~at, at {v}, (past|(relative to))? earth
  v? how fast`;

export const ATOMS = `
light on a metal
  laws photoelectric_effect; wave_speed(v=c); phi = h*f_0
  let K maximum kinetic energy; f_0 [Hz] threshold frequency; c speed of light; h planck constant
  usual c = speed of light; h = Planck constant
  cue work function
  thing light lambda! f!: COLOUR? light|radiation
  thing metal phi f_0: (metal|SOLID|sodium|potassium|cesium|caesium) surface|plate?, surface
  thing electrons+ K: 'ejected|'emitted? photoelectron|electron
  event light > MEETS > metal
  event light > eject > electrons: from [metal]
  with for|in photoelectric effect
a matter wave
  laws de_broglie; de_broglie_energy
  let lambda (de broglie)? wavelength; E kinetic energy
  cue broglie, PARTICLE
  thing body m! v E lambda: BODY, PARTICLE {m@mass}
  event body > MOVES: at|with {v}
  only v < 3e7, E < 0.005*m*9e16
a particle in a box
  laws particle_in_box
  let L width, length; E energy
  cue infinite, one dimensional
  thing body m! E: PARTICLE {m@mass}, particle
  thing well L: (one dimensional|dimension, infinite, square, potential)* box|well
  well is {L} wide|long
  body is in [well]
  event > confine|trap > body: to|in [well]
  E?? ASK (ground state {n=1}, first excited state {n=2}) energy (of [body])?
an electron that drops between levels
  laws photon_energy; photon_wavelength; E = E_1 - E_2
  let E energy; E_1 [J]; E_2 [J]
  signed E_1 E_2
  thing photon E f lambda: emitted photon, photon (that is)? emit
  says electron (in hydrogen? atom)? drop|fall|move from (energy? level of|at)? {E_1#} level? to (one|(energy? level) of|at)? {E_2#} level?
  only E_2 < E_1
the activity of a sample
  laws A = lambda*N; half_life
  let A [Bq] activity; N [] (number of)? 'nuclei|'atoms; lambda decay constant
  thing nuclide t_half lambda: radioactive? (ISOTOPE|isotope)
  thing sample A t_half lambda: radioactive? sample|source
  event sample > contain|have: {N#} undecayed|radioactive? 'nuclei|'atoms (of [nuclide])?
a share that decays
  laws radioactive_decay; half_life
  let f fraction remaining; t time, age
  thing nuclide t_half lambda: radioactive? (ISOTOPE|isotope|substance|element|material|tracer)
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
    [body] (have lifetime of, live for?) {t_0} (in own? rest frame, at rest), {t_0} pass|elapse (on board, aboard)
  t?? how much time pass|elapse (between them)? (for observer)? on earth, ASK lifetime in lab|laboratory frame?,
    how long do [body] live in lab|laboratory frame?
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
  cue rest, equivalent, convert, turn, annihilate, nuclear
  thing body m! E: PARTICLE {m@mass}, matter, mass
  E?? how many <unit> (is that, would that be)
  event > convert|turn > body m: completely|entirely, into|to energy
  says (in nuclear reaction)? total? mass decrease by {m}
  E?? ASK energy release, how much energy is (release|produce ~(when|if), equivalent to [body])
a black hole
  laws schwarzschild_radius; hawking_temperature
  let r schwarzschild radius, radius of event horizon; T hawking temperature
  cue schwarzschild, event horizon, hawking
  thing hole M! r T: black hole, WORLD {M@mass}
`;
