// Scenes of light, lenses and mirrors. The notation is in `index.ts`.

const RAY = "thing ray: (ray|beam of)? COLOUR? laser? light ray|beam?, laser? ray|beam";

/** A medium with its index. Air's goes without saying. */
const medium = (
  role: string,
  n: string,
) => `thing ${role}: (block|slab|surface|(certain? type|kind) of)? crown|flint|transparent?
    (air {${n}=1}, glass|water|diamond|oil|plastic|medium|material|liquid|ice|quartz|acrylic|perspex|gemstone|crystal|ethanol) block|surface|slab?
  let ${n} refractive index, index (of refraction)?, 'n
  ${role} has ${n}`;

/** A story is of one kind of light. */
const BAND = "(COLOUR {band@} {kind=optical}, radio|microwave {band@} {kind=other})";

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
  lasting f
  ${sign ? "size f\n  f_s?? ASK focal length (of [lens])?" : ""}
  assumes a virtual image has a negative distance, and an inverted one a negative magnification and height
  cue ${nouns}
  thing lens f P: ${nouns}
  thing object h_o: BODY, subject, candle, pin, bulb, lamp, toy, figurine, flower, insect, pencil
  object is {h_o} tall|high, at? {d_o} (away? from|before|(in front of) [lens], away)
  event > place|hold|locate|put|position > object: at? {d_o} (away? from|before|(in front of)|(to left of) [lens], away)
  event object > stand|sit: at? {d_o} (away? from|before|(in front of) [lens], away)
  ${sign ? "" : `says real image is? form? {d_i} from [lens]\n  event lens object > form|produce (real image, sharp? image on screen): {d_i} (from [lens], away${kind?.endsWith("lens") ? ", behind [lens]" : ""})`}
  d_i?? where is|do|will image form|locate|be*, ASK position|location of image, ASK distance of image from [lens],
    how far from [lens] is|do|will image form|be? (of [object])?
  M?? ASK linear|lateral? magnification (of image|[lens])?
  with take virtual image distance as negative
  h_i?? ASK (image height, height of image)
  only 0 < f, 0 < d_o${sign ? ", d_i < 0" : ""}`,
);

export const LIGHT = `
light in a vacuum
  laws wave_speed(v=c); photon_energy; photon_wavelength; frequency_period; p = E/c
  let E photon? energy, energy per photon; p [kg*m/s] momentum; c speed of light; h planck constant
  usual c = speed of light
  cue light, radio, wifi, radar, electromagnetic, microwave, x|gamma ray, radiation, laser, station, photon
  let band
  thing light+: ${BAND}? laser|electromagnetic|wifi|radar? light|wave|signal|radiation wave?, microwave {band@}, x|gamma {band@} {kind=other} ray
  thing source f! lambda!: ${BAND}? (helium neon)? laser pointer? {kind=optical},
    (fm|am? radio? station|transmitter, microwave oven) {kind=other}
  thing photon f! lambda! E! p: one|single|each? ${BAND}? (x|gamma {band@} {kind=other} ray)? photon
  light has f! lambda! T
  photon is of [light]
  event source > broadcast|transmit|emit|produce|operate|use > light?: at|on {f}|{lambda}
  event photon > carry > E
  with in vacuum|air
  E:cue photon
  p:cue photon
  lambda?? ASK wavelength of signal
the photons of a beam
  laws photon_wavelength; photon_energy; N = P/E
  let N [1/s]; P [W] power output?; E
  thing source P! lambda f: COLOUR? (helium neon)? laser pointer?, monochromatic source
  event source > emit|produce light: at|of|with {lambda}|{f}
  with at {lambda}|{f}
  N?? how many photon (per second (do [source] emit, (are emit by, come out of, leave) [source]), (do [source] emit, are emit) per|each|every second)
light on its way
  laws uniform_motion
  let v speed of light
  usual v = speed of light
  cue light, sunlight, radio signal|wave
  thing light+: light, sunlight, radio signal|wave
  event light > travel|cover|cross: {d}, in {t}, in|through vacuum|space
a ray that is refracted
  laws snell_law
  lasting n_1; n_2
  ${RAY}
  ${medium("near", "n_1")}
  ${medium("far", "n_2")}
  ray has theta_1 theta_2
  ray is in [near]
  far has theta_2(in)
  first ray > travel|pass|go|move: in|from|through [near], into|to [far], ${INCIDENCE}
  then ray > strike|enter|hit > far: from [near], ${INCIDENCE}
  event >> refract > ray: at {theta_2} (to|from normal)?
  says [ray] is incident on [far] (from [near])? (${INCIDENCE})
  with {theta_2?} measure? from|to normal
total internal reflection
  laws critical_angle
  ${RAY}
  ${medium("near", "n_1")}
  ${medium("far", "n_2")}
  let theta critical angle (for total internal reflection)?
  cue critical
  event ray > travel|pass|go: from [near] into|to [far]
  with for [ray], for|of [near] (in|(surround by) [far]), for|at|of [near] to? [far] boundary|interface, at boundary|interface (with [far], between [near] and air {n_2=1})
  only n_2 < n_1
light in a medium
  laws refractive_index
  ${RAY}
  ${medium("medium", "n")}
  let v speed of light ~(in, inside, there)
  cue refractive, refraction, index, 'n
  medium has v(in)
  event ray > travel|move: in|through [medium], at {v}
  says speed of light in [medium] is {v#}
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
  event ray > (pass through)|MEETS > slits: onto [screen]
  with in young? double slit experiment, on [screen]
  y?? ASK (distance|spacing|separation between|of) adjacent bright? fringe
  only 10*lambda < d
light through a grating
  laws diffraction_grating
  let d slit|line|grating spacing|separation; theta angle; m order
  needs m
  cue grating
  ${RAY}
  thing grating d: diffraction? grating
  ray has lambda!
  laws d = 1/N
  let N [1/m]
  grating is with|having? {N#}
  event grating > have: {N#}
  event ray > (pass through)|MEETS > grating
  theta?? (at what angle is|do, ASK angle of|for) (first {m=1}, second {m=2}, third {m=3}) order maximum|line (occur, appear, 'seen, observe)?
  event grating > give|produce (first {m=1}, second {m=2}, third {m=3}) order maximum|line: at {theta}
polarised light through a polariser
  laws malus_law
  let I_0 incident|initial? intensity; I transmitted intensity; theta
  cue polarised
  thing ray I_0: (beam of)? plane|linearly? polarised light
  thing filter: ideal? polariser|analyser, polarising? filter
  filter is whose? transmission? axis (is at, at, make) {theta} to|with (direction|plane of polarisation, polarisation direction?)
  event ray > (pass through)|MEETS > filter
  I?? what intensity (is transmit, get through, emerge)
a round aperture
  laws rayleigh_criterion
  let D (aperture|objective|mirror? diameter, aperture); theta (diffraction limited)? angular resolution
  cue rayleigh, diffraction
  thing scope D theta: telescope, circular aperture
  ${RAY}
  ray has lambda!
  with for|with|in [ray], at <lambda>
`;
