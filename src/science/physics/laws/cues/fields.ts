// Scenes of electric and magnetic fields. The notation is in `index.ts`.
import { BORE, section } from "./phrases.ts";

const CHARGE = `thing charge: (positive|point|test|electric, negative {kind=negative})* charge, charged|alpha? particle|ion|sphere|ball|object|bead|(dust? speck)|(oil? drop|droplet),
    (electron {m@mass} {kind=negative}, proton {m@mass}) {q@=elementary charge}
  charge has q! m F(on)
  size q`;

const FIELD = `let B magnetic? field strength?, magnetic flux density, strength of magnetic? field
  thing field B!: uniform? magnetic? field
  field is of strength|magnitude {B}`;

const ACROSS = `SQUARELY {theta=90 deg} (to [field]|it)?, at {theta} to|with [field], in|through|into [field]`;

export const FIELDS = `
two charges
  laws coulomb_law; k = 1/(4*pi*epsilon_0)
  let F electric|electrostatic|coulomb? force, force of attraction|repulsion; r distance, separation
  let k [N*m^2/C^2] coulomb constant; q_1 first charge; q_2 second charge
  size q_1 q_2
  assumes the size of the force: like charges repel, and unlike ones attract
  thing charges+: two? point? 'charges (COMMA? of? {q_1} and {q_2} COMMA?)?, {q_1#} point? charge? and {q_2#} point? charge,
    two identical|equal? point? 'charges of {q_2~} {q_1#} each?, two identical|equal? {q_2~} {q_1#} point? 'charges,
    two small? 'beads|'spheres|'balls|'particles carry|with 'charges of {q_1} and {q_2},
    two 'electrons|'protons {q_1@=elementary charge} {q_2@=elementary charge}
  charges has F(between) r(between)
  charges is {r} apart
  says (point? charge of {q_1#}, {q_1#} point? charge) is place|locate? {r} away? from (another|second? point? charge of {q_2#}, {q_2#} point? charge)
  F?? ASK (MAGNITUDE of)? electric|electrostatic? force (between them, that? each exert on other)
  event > separate|place|hold > charges: by {r}, {r} apart
  event charges > attract|repel (each other)?: with {F}
  event F > act: between [charges]
  with in vacuum|air
  r?? how far apart (is|are [charges], must [charges] be (for them)? to attract|repel with {F})
the field of a point charge
  laws point_charge_field
  let E electric? field strength?, strength of electric? field; r distance
  thing charge q! E: positive|negative? point? charge, electron|proton {q@=elementary charge}
  size q
  assumes the size of the field
  event charge > produce|create > E
  with at? (point)? {r} away? from [charge]|it, at? point? {r} away, at {r!}, due to [charge], in vacuum|air
the potential of a point charge
  laws point_charge_potential
  let V electric? potential; r distance
  signed q V
  thing charge q! V: point? charge
  event charge > produce|create > V
  with at? (point)? {r} away? from [charge]|it, at? point? {r} away, at {r!}, due to [charge], in vacuum|air
a charge in an electric field
  laws electric_force; newton_second_law
  let E electric? field strength?, strength|magnitude of electric? field; F electric|electrostatic? force
  ${CHARGE}
  thing field E!: uniform? electric? field
  field is of strength|magnitude {E}
  charge has a
  event charge > experience > F
  event > place > charge
  event F > act: on [charge]
  event field > exert > F: on [charge]
  with in [field]
a charge that crosses a voltage
  laws W = q*V; W = m*v^2/2
  let W [J] kinetic? energy, work {kind=positive}; q [C] charge; V [V] potential difference, voltage; m [kg] mass; v [m/s] final? speed
  assumes it starts from rest
  ignores relativity, relativistic effect
  ${CHARGE.replace(" F(on)", "").replace("size q", "")}
  charge has v W
  event > ({v-} {W-}, {?}) move|accelerate|carry > charge: from rest, through|across|by {V}, +W
  event charge > gain|acquire|reach > W v
  event > do > W: on [charge], in move [charge] through|across {V}
  v:cue rest
  W:cue rest, work, gain, acquire, accelerate
  only v < 3e7
a charge in a magnetic field
  laws lorentz_force; r = m*v*sin(theta)/(q*B); omega = q*B/m
  let F magnetic|lorentz? force; m [kg] mass; r [m] radius (of circular? path|orbit)?; omega [rad/s] cyclotron frequency
  ${CHARGE}
  ${FIELD}
  needs theta
  charge has v
  event charge > move|travel|enter > field?: at|with {v}, ${ACROSS}
  event charge > experience > F
  event F > act: on [charge]
  only v < 3e7
a current in a magnetic field
  laws force_on_wire
  let F magnetic? force
  ${FIELD}
  needs theta
  thing wire L! I(in) F(on): straight|horizontal* (length|segment|section of)? wire|rod|conductor
  wire is {L} long, ${ACROSS}
  event wire > carry|experience > I F: ${ACROSS}
  event wire > lie|sit|run|make: ${ACROSS}, {theta!} with [field]
  event > place|hold|orient > wire: ${ACROSS}
  event F > act: on [wire]
a rod that moves in a magnetic field
  laws motional_emf
  let emf induced|motional? emf|voltage
  ${FIELD}
  cue SQUARELY
  thing wire L! v emf(in|across): straight|conducting* wire|rod|conductor|bar
  wire is {L} long
  event >> move|slide|pull > wire: at|with {v}, SQUARELY to|through [field], through|in [field], SQUARELY to it
  event > induce > emf: in|across [wire], across|between end
the field of a long wire
  laws wire_field
  let B magnetic? field strength?, strength of magnetic? field, magnetic flux density; r distance
  thing wire I(in) B: long? COMMA? straight? wire|conductor|cable
  r?? how far from [wire] is magnetic? field {B#}
  event wire > carry|produce > I B
  with at? point? {r} away? from [wire], at? {r} away, at {r!}
  cue wire, conductor, cable
a solenoid
  laws solenoid_field; solenoid_inductance(L=H l=L)
  ${section("coil", BORE)}
  let B magnetic? field strength?, strength of magnetic? field; N (number of)? 'turns, turn; L length; H self? inductance
  cue solenoid
  thing coil L! N I(in|through) H B(inside|in|of): long? solenoid
  coil is {L} long
  event coil > carry|produce > I B
  event coil > have: {N} wound? over|in {L}
  with ({B?}, !{B-}) (inside it?, at centre (of [coil])?)
  only 4*D <= L
a flux that changes
  laws faraday_law; dPhi = Phi_2 - Phi_1
  let Phi_1 [Wb]; Phi_2 [Wb]
  only Phi_1 < Phi_2
  let emf average? induced? emf|voltage; N (number of)? 'turns, turn; dPhi change in magnetic? flux; dt time
  assumes the size of the emf
  cue flux
  thing coil N emf(in): coil, loop
  event > induce > emf: in [coil]
  says magnetic? flux through [coil] (change|increase|decrease EVENLY? by {dPhi}, change|increase EVENLY? from {Phi_1} to {Phi_2},
    change|decrease|drop|fall EVENLY? from {Phi_2} to {Phi_1}) EVENLY? in {dt}
a field that changes through a coil
  laws emf = N*A*(B_2 - B_1)/t
  ${section("coil")}
  let emf [V] average? induced? emf|voltage; N [] (number of)? 'turns, turn; B_1 [T]; B_2 [T]; t [s] time
  assumes the size of the emf
  thing coil N emf(in): flat|circular? coil
  event > induce > emf: in [coil]
  says uniform? magnetic field SQUARELY to (plane of)? [coil] (change|increase EVENLY? from {B_1} to {B_2},
    change|decrease|drop|fall EVENLY? from {B_2} to {B_1}) in {t}
  only B_1 < B_2
`;
