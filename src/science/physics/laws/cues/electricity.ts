// Scenes of circuits and fields. The notation is in `index.ts`.
import { BORE, section } from "./phrases.ts";

const SUPPLY = "thing source V!: dc|ac|power|voltage|wall? SOURCE";
/** On an alternating one, a capacitor has no one charge. */
const DC_SUPPLY = "thing source V!: dc|power|voltage? !outlet|socket SOURCE";

/** A supply that is brought in after a voltage was given may have another. */
const SOURCED = "(({V-}, <the>) [source], {V})";
const CONNECTED = `to|across|into ${SOURCED}`;

/** One part on one supply. */
const POWERED = `${SUPPLY}
  laws electrical_power; power; electric_charge
  let V voltage|potential drop, voltage, potential difference, emf, 'U; I electric? current; Q electric|total? charge
  let P electric|average? power rating|consumption?; E electric|total? energy; t time
  part has P! V(across|of) I(in|through|of) Q(through)
  part is rated at? {P}|{V} (at|on|and {P}|${SOURCED})?, on for {t}, at|on {I}|${SOURCED}
  event part > draw|take > I: from|at|on ${SOURCED}, for {t}
  event part > use|consume|draw|transfer|take > P E: from|at|on ${SOURCED}, at {I}, in|for {t}, in [part]
  event part > run|operate: on|at|from ${SOURCED}, for {t}
  event > use|(left|switch|turn on)|operate > part: for {t}
  event > connect|plug|attach > part: ${CONNECTED}
  event > connect|apply > source V: to|across [part]
  event I Q > flow|pass: through|in [part], for|in {t}, through|past? point (in [part])?
  event source V > drive|supply|deliver|provide|send|push|produce > I P: through|to|in [part], for {t}
  t? how long`;

/** Resistors and capacitors together, two or three at a time. */
const NETWORKS = [
  ["R", "ohm", "resistance", "resistor", "series", "parallel"],
  ["C", "F", "capacitance", "capacitor", "parallel", "series"],
].flatMap(([x = "", unit, noun, part, adding, sharing]) =>
  [2, 3].flatMap((count) => {
    const parts = [1, 2, 3].slice(0, count).map((k) => `${x}_${k}`);
    const listed = (after: string) => parts.map((one) => `{${one}#}${after}`).join(" COMMA? and? ");
    const alike = parts.map((one, k) => `{${one}${k < count - 1 ? "~" : "#"}}`).join(" ");
    const many = count === 2 ? "two" : "three";
    return [adding, sharing].map((way) => {
      const [whole, ...terms] = [x, ...parts].map((one) => (way === adding ? one : `1/${one}`));
      return `
${part}s in ${way}
  laws ${whole} = ${terms.join(" + ")}; ${x === "R" ? "ohm_law; resistor_power" : "capacitor_charge; capacitor_energy"}
  let ${x} [${unit}] total|equivalent|combined|effective|net ${noun}
  let ${parts.map((one) => `${one} [${unit}] '${one.replace("_", "")}`).join("; ")}; V supply|battery? voltage
  let ${x === "R" ? "I total current; P total power" : "Q total charge; E total energy"}
  cue ${way}
  ${x === "R" ? SUPPLY : DC_SUPPLY}
  thing parts+: ${many}? ${part} COMMA? (of|with (${noun} of?)?)? ${listed("")} COMMA?, ${many}? ${listed(` ${part}?`)},
    ${many} identical|equal? ${alike} ${part}
  thing circuit: ${way}? circuit|combination
  parts has ${x}
  parts is in ${way}
  circuit has ${x} ${x === "R" ? "I(in|through) P" : "Q(on) E(in)"}
  event > connect|put|wire|place|join|combine > parts circuit: in ${way}, ${CONNECTED}, with [source]
  event > connect > source: to|across [parts]|[circuit]
  event source > supply|deliver|provide > ${x === "R" ? "I P" : "Q"}
  ${x === "R" ? "event circuit > draw|dissipate > I P: from [source]\n  event I > flow: in|through [circuit], from [source]\n  I? current\n  P? power" : "event > store > Q E"}
  ${x}? ${noun} ~(of [parts]|[circuit], STOP)
  ${x}?? what do you get if you put|connect [parts]`;
    });
  }),
);

/** A part that a law has no figure for would make it another circuit. */
const PARTS = {
  R: "thing resistor R!: resistor",
  L: "thing inductor L!: inductor, coil",
  C: "thing capacitor C!: capacitor",
};

const RESONANCE = "let f resonant|resonance|natural? frequency; omega resonant? angular frequency";

const CIRCUITS = (
  [
    ["rc_time_constant; rc_cutoff", "RC", "tau f", "let f cutoff|corner|(cut off) frequency"],
    ["rl_time_constant", "RL", "tau", ""],
    ["lc_resonance; angular_frequency", "LC", "f omega", RESONANCE],
    ["rlc_impedance", "RLC", "Z f", "with at {f}"],
  ] as const
).map(([laws, symbols, results, lines]) => {
  const own = [...symbols] as (keyof typeof PARTS)[];
  const part = own.map((x) => `{${x}#}|[${PARTS[x].split(/ |:/)[1]}]`).join("|");
  return `
an ${symbols} circuit
  laws ${laws}
  ${own.map((x) => PARTS[x]).join("\n  ")}
  thing circuit: series|tuned|ac|${symbols.toLowerCase()}* circuit, ${symbols.toLowerCase()}? (low|high pass)? filter
  circuit has ${own.join(" ")} ${results}
  with (for|with|of) ${part} (COMMA? and ${part})*, in series
  event circuit > contain|have|(consist of): ${part}
  says ${part} (COMMA? and? ${part})* (is|are connect|charge|discharge)? (in series)? (with|through|to ${part})?
  ${lines}`;
});

const CHARGE = `thing charge: positive|negative|point|test|electric* charge, charged|alpha? particle|ion|sphere|ball|object,
    electron|proton {q@=elementary charge} {m@mass}
  charge has q! m F(on)
  size q`;

const FIELD = `let B magnetic? field strength?, magnetic flux density, strength of magnetic? field
  thing field B!: uniform? magnetic? field
  field is of strength|magnitude {B}`;

const ACROSS = `SQUARELY {theta=90 deg} (to [field]|it)?, at {theta} to|with [field], in|through|into [field]`;

export const ELECTRICITY = `
a resistor on a supply
  laws ohm_law; joule_heating; resistor_power
  ${POWERED}
  thing part R!: heating|light|immersion? !resistor RESISTOR, resistor {P-} !(is? rated)
  let E + heat, thermal energy
  event part > dissipate|convert|carry|develop > P E I: in [part], at {I}|{V}, in|for {t}
  event part > produce|generate > E: in [part], in|for {t}
  event R > give|draw|allow > I: from ${SOURCED}
  event I > flow|pass: through {R}
  event V > drive > I: through {R}
  R?? what resistor do i need to get {I} from {V}
a resistor on a battery with a resistance of its own
  laws I = emf/(R + r); ohm_law; joule_heating
  let emf [V] emf, electromotive force; r [ohm] internal resistance; V terminal voltage|(potential difference)
  let R external|load? resistance; P
  cue internal
  thing source emf! r V(of|across): battery, cell
  thing part R! I(in|through): external? RESISTOR
  event > connect > source part: to|across [source]|[part]
  event I > flow: through|in [part]|circuit
  with {I?} in circuit
an appliance on a supply
  ${POWERED}
  thing part: vacuum|washing|air? APPLIANCE, microwave oven
${NETWORKS.join("")}
a length of wire
  laws wire_resistance
  ${section("wire")}
  thing wire: (SOLID {rho@resistivity})? (wire|cable|rod|conductor), length of (SOLID {rho@resistivity})? wire
  wire has L! R rho
  wire is {L} long
  says resistivity of SOLID {rho@resistivity} is {rho#}
a capacitor
  laws capacitor_charge; capacitor_energy
  ${DC_SUPPLY}
  let E stored|electric? potential? energy; Q charge
  thing capacitor C! V(across|of) Q(on|in|of) E(in|of): capacitor
  capacitor is at {V}
  event capacitor > store|hold|carry > Q E: on|in [capacitor], at {V}
  event source > charge|connect > capacitor: fully, ${CONNECTED}, with {Q}
  event > apply|connect > V source: to|across [capacitor]
  says potential difference|voltage across plate is {V#}
  Q?? (how much charge is, ASK charge) on each? plate of [capacitor]
parallel plates
  laws uniform_field; parallel_plate_capacitor; capacitor_charge
  ${DC_SUPPLY}
  let E uniform? electric? field strength?, strength of electric? field; d plate? separation|spacing, gap, distance
  let A plate? area; Q charge
  cue plate
  thing plates+: two? parallel? 'plates, (air filled)? parallel plate capacitor
  plates has A d C E(between) V(across|between) epsilon_r
  plates is {d} apart, each of|with {A}, with {V} across|between them, in vacuum|air
  event > separate > plates: by {d} (of air)?
  event > connect > plates: ${CONNECTED}
  event > apply > V: across|between|to [plates]
  event plates > have: plate of|with {A}, separate by {d}, {d} apart
an inductor
  laws inductor_energy
  let E stored|magnetic? energy
  thing coil L! I(in|through) E(in|of): inductor, coil
  event coil > carry|store > I E: in [coil]
  event I > flow|pass: through|in [coil]
${CIRCUITS.join("")}
a capacitor that discharges
  laws capacitor_discharge
  ${PARTS.R}
  ${PARTS.C}
  let V final voltage; V_0 initial voltage; t time
  cue discharge
  capacitor has V(across|of) V_0
  first > charge > capacitor: to {V_0}, initially
  then >> discharge > capacitor: through [resistor], from {V_0}, to {V}, for {t}
  with {V?} after {t}
  V? voltage
  t?? how long do it take for voltage to fall|drop to {V}
a transformer
  laws transformer; V_p*I_p = V_s*I_s
  let V_p primary|input voltage; V_s secondary|output voltage; I_p [A] primary|input current
  let I_s [A] secondary|output current; N_p primary 'turns; N_s secondary 'turns
  assumes an ideal transformer
  cue transformer
  thing transformer V_p V_s I_p I_s N_p N_s: ideal? (step up|down)? transformer
  thing primary: primary coil|winding?
  thing secondary: secondary coil|winding?
  event transformer > have: {N_p} on|in [primary], {N_s} on|in [secondary]
  event transformer > step|convert|change|reduce up|down?: {V_p} up|down? to {V_s}
  event primary > have: {N_p}
  event secondary > have: {N_s}
  event > connect > primary: to {V_p} ac? (!battery|cell SOURCE)?
  event > apply > V_p: to|across [primary]
  with of [transformer]
  says voltage across [primary] is {V_p#}, current in [primary] is {I_p#}, current in [secondary] is {I_s#}
  V_s?? ASK voltage across|on|in [secondary]
  I_s?? ASK current in [secondary]
  I_p?? ASK current in [primary]
  N_s?? how many turn (is|are on|in [secondary], do|must|should [secondary] have)
two charges
  laws coulomb_law; k = 1/(4*pi*epsilon_0)
  let F electric|electrostatic|coulomb? force, force of attraction|repulsion; r distance, separation
  let k [N*m^2/C^2] coulomb constant; q_1 first charge; q_2 second charge
  size q_1 q_2
  assumes the size of the force: like charges repel, and unlike ones attract
  thing charges+: two? point? 'charges (COMMA? of? {q_1} and {q_2} COMMA?)?, {q_1#} point? charge? and {q_2#} point? charge,
    two identical|equal? point? 'charges of {q_2~} {q_1#} each?, two identical|equal? {q_2~} {q_1#} point? 'charges,
    two 'electrons|'protons {q_1@=elementary charge} {q_2@=elementary charge}
  charges has F(between) r(between)
  charges is {r} apart
  says (point? charge of {q_1#}, {q_1#} point? charge) is place|locate? {r} away? from (another|second? point? charge of {q_2#}, {q_2#} point? charge)
  F?? ASK (MAGNITUDE of)? electric|electrostatic? force between them
  event > separate|place|hold > charges: by {r}, {r} apart
  event charges > attract|repel (each other)?: with {F}
  event F > act: between [charges]
  with in vacuum|air
  r?? how far apart is|are [charges]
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
  event charge > experience|feel > F
  event > place > charge
  event F > act: on [charge]
  event field > exert > F: on [charge]
  with in [field]
a charge that crosses a voltage
  laws W = q*V; W = m*v^2/2
  let W [J] work, kinetic? energy; q [C] charge; V [V] potential difference, voltage; m [kg] mass; v [m/s] final? speed
  assumes it starts from rest
  ${CHARGE.replace(" F(on)", "").replace("size q", "")}
  charge has v W
  event > move|accelerate|carry > charge: from rest, through|across|by {V}, +W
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
  thing wire I(in) B: long? COMMA? straight? wire|conductor
  event wire > carry|produce > I B
  with at? point? {r} away? from [wire], at? {r} away, at {r!}
  cue wire, conductor
a solenoid
  laws solenoid_field; solenoid_inductance(L=H l=L)
  ${section("coil", BORE)}
  let B magnetic? field strength?, strength of magnetic? field; N (number of)? 'turns, turn; L length; H self? inductance
  cue solenoid
  thing coil L! N I(in|through) H B(inside|in|of): long? solenoid
  coil is {L} long
  event coil > carry|produce > I B
  with {B?} (inside it?, at centre (of [coil])?)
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
  says magnetic? flux through [coil] (change|increase|decrease by {dPhi}, change|increase from {Phi_1} to {Phi_2},
    change|decrease|drop|fall from {Phi_2} to {Phi_1}) uniformly? in {dt}
`;
