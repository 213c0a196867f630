// Scenes of rods, beams, columns, shafts and vessels under load. The notation is in `index.ts`.
import { BORE, ON_A_WORLD, round, section } from "./phrases.ts";

/** A slender member, whose stiffness is given by its modulus and its section. */
const member = (nouns: string) => `let E [Pa] young? modulus, elastic modulus, modulus of elasticity
  let I [m^4] (second moment, area moment of inertia) (of area)?, moment of inertia; L [m] length, span
  thing member L! E I: light|uniform|horizontal|slender* (SOLID {E@Young's modulus})? (${nouns})
  member is {L} long
  ignores own|self weight, weight of [member]
  event member > span: {L}
  says young modulus of|for SOLID {E@Young's modulus} {substance=named} is {E#}`;

/** With no strength known, a metal is taken to yield at the usual strain of 0.2%. */
const STRENGTH = "{S@tensile strength} (!{S-}, {S-} {sigma<0.002*E})";
const SENSE = "tensile {way=pull}, compressive {way=push}";

const SUPPORTS = {
  cantilever: `${member("cantilever beam?, cantilevered beam")}
  cue cantilever`,
  "simply supported beam": `${member("beam, joist, girder")}
  member is simply support (at both? end)?
  cue simply support`,
};

const AT_TIP = "at|on free? end|tip";
const AT_MIDDLE = "at|in|on (middle, centre, midpoint, midspan, mid span|point)";

/** Each with its greatest deflection and moment. A load must say where it is, or that it is spread. */
const BEAMS = (
  [
    ["cantilever", "F", "F*L^3/(3*E*I)", "F*L", AT_TIP],
    ["cantilever", "w", "w*L^4/(8*E*I)", "w*L^2/2", AT_TIP],
    ["simply supported beam", "F", "F*L^3/(48*E*I)", "F*L/4", AT_MIDDLE],
    ["simply supported beam", "w", "5*w*L^4/(384*E*I)", "w*L^2/8", AT_MIDDLE],
  ] as const
).map(([support, load, deflection, moment, place]) => {
  const [end, spot] =
    place === AT_TIP
      ? ["tip|end|(free end)", "tip|end"]
      : ["central|midspan|centre", "central|midspan"];
  const loading =
    load === "F"
      ? `({F:#} ${place}, ${spot} point|concentrated? load|force of? {F#}, {F#} ${spot} point? load)`
      : "{w} (over|along whole|entire|full? length|span)?";
  return `
a ${support} under a load
  laws delta = ${deflection}; M = ${moment}
  let F [N] point|concentrated? load|force; w [N/m] (uniform|uniformly? distributed, uniform)? load, udl
  let delta [m] (maximum, ${end})? deflection|sag; M [N*m] maximum bending moment
  assumes a slender, linear elastic beam, whose own weight is left out
  ${SUPPORTS[support]}
  member has delta M(in|of)
  member is with|under? ${loading}
  event member > carry|support: ${loading}
  says ${loading.replace(place, `is apply|place? ${place}`)} (of|to [member])?
  with {delta?} ${place} (of [member])?
  delta?? how much|far do|will [member] sag|deflect${place === AT_TIP ? ", ASK deflection of tip|(free end)" : ""}
  only delta < 0.1*L`;
});

export const STRUCTURES = `
a rod under load
  ${ON_A_WORLD}
  ${section("rod")}
  laws pressure(p=sigma); stress_strain; bar_extension; epsilon = dL/L; weight(W=F)
  let sigma (normal|axial|average, ${SENSE})? stress; epsilon (axial, ${SENSE})? strain; m mass
  let F (axial, ${SENSE})? force|load, tension {way=pull}; E + young? modulus; L original? length
  let dL extension, elongation, increase|change in length
  thing rod: solid|round|circular|cylindrical* ((!BRITTLE SOLID, BRITTLE {way=push}) {E@Young's modulus} ${STRENGTH})?
    (!column|pillar|post|strut|pole|bar ROD|line|rope, column|pillar|post|strut {way=push}, pole|bar {kind=stiff})
  thing body m!: BODY
  rod has L! E dL sigma(in|of|on) epsilon(in|of) F(in|on)
  rod is {L} long, under {F}|{sigma}
  event rod > carry|support > F body
  event rod > show|undergo|experience > epsilon sigma: under {F}|{sigma}
  event F >> stretch|elongate|lengthen {way=pull} > rod: by? {dL}, to {epsilon!}, with|under {F}
  event F >> extend|pull {way=pull} > rod: by {dL}, to {epsilon!}, with|under {F}
  event > subject > rod: to {F}|{sigma}
  event > place|put > rod: under {F}|{sigma}
  E?? ASK (young|elastic modulus, modulus of elasticity) of material|metal
  event > apply > F: to [rod]
  event >> hang|suspend {way=pull} {kind=hanging} > body: from [rod]
  says young modulus of|for SOLID {E@Young's modulus} {substance=named} is {E#}
  dL? by? how much|far
  dL:cue stretch, extend, elongate, lengthen, pull, hang, suspend, tensile, tension, extension, elongation, wire
  let S [Pa]
  lasting E
  only sigma < 0.005*E, sigma < 2*S
${BEAMS.join("")}
a column that buckles
  laws euler_buckling
  ${member("column, strut, post")}
  let F euler? critical|buckling load|force, euler? critical buckling load, euler load
  needs K
  cue buckle, critical, euler
  member has F K
  member is (pin ended?|jointed, pinned, pin|hinge at both|each end) {K=1}, fix|clamp at both end {K=0.5},
    fix|clamp at (base|bottom, one end) and free at (top, other end?) {K=2}
  F?? at|under what load do|will [member] buckle
a round shaft that is twisted
  laws torsion_stress; J = pi*r^4/2
  ${round("shaft")}
  let tau maximum? torsional? shear stress; J polar (moment of area|inertia, second moment of area)
  cue solid, polar
  cue solid, radius, diameter
  thing shaft T(on|in|of) tau(in|of) J: solid? circular|round? SOLID? shaft
  event shaft > carry|transmit > T
  event > subject > shaft: to {T}
  event > apply > T: to [shaft]
a thin cylinder under pressure
  laws hoop_stress; s = sigma/2
  ${round("vessel", BORE)}
  let sigma hoop|circumferential stress; s [Pa] longitudinal|axial stress; p internal|gauge* pressure
  let t wall? thickness, wall
  assumes a cylinder, and a pressure that is counted from the outside's
  cue hoop, cylinder, cylindrical, pipe
  thing vessel p(of|in|inside) t sigma(in|of) s(in|of): (thin wall)? cylindrical? SOLID? pressure|air? vessel|tank|cylinder|pipe|boiler
  vessel is {p} gauge inside?
  with at|under <p>
  event > subject|pressurise > vessel: to {p}
`;
