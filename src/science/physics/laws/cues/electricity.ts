// Scenes of circuits. The notation is in `index.ts`.
import { section } from "./phrases.ts";

const SUPPLY =
  "thing source V!: dc|power|voltage? !outlet|socket|line SOURCE, (ac SOURCE, power|wall? outlet|socket|line) {kind=ac}";
/** On an alternating one, a capacitor has no one charge. */
const DC_SUPPLY = "thing source V!: dc|power|voltage? !outlet|socket|line|generator SOURCE";

/** A supply that is brought in after a voltage was given may have another. */
const SOURCED = "(({V-}, <the>) [source], {V})";
const CONNECTED = `to|across|into ${SOURCED}`;

/** One part on one supply. */
const POWERED = `${SUPPLY}
  laws electrical_power; power; electric_charge
  let V voltage|potential drop, voltage, potential difference, emf, 'U; I electric? current; Q electric|total? charge
  let P electric|average? power consumption?, power rating {rating=power}; E electric|total? energy; t time
  let rating
  part has P! V(across|of) I(in|through|of) Q(through)
  part is (rated at?, design for) {P}|({V} {rating=voltage}) (at|on|and|COMMA {P}|${SOURCED})?, on for {t}, at|on {I}|${SOURCED}
  event part > draw|take|pull > I: from|at|on ${SOURCED}, for {t}
  event part > use|consume|draw|transfer|take > P E: from|at|on ${SOURCED}, at {I}, in|for {t}, in [part]
  event part > run|operate: on|at|from ${SOURCED}, for {t}
  event > use|(left|switch|turn on)|operate > part: for {t}
  event > connect|plug|attach > part: ${CONNECTED}
  event > {rating-} connect|apply|put > source V: to|across [part]
  event I Q > flow|pass: through|in [part], for|in {t}, through|past? point (in [part])?
  event source V > drive|supply|deliver|provide|send|push|produce > I P: through|to|in [part], for {t}
  event I > deliver|transfer|carry > Q: to|through [part]
  says [source] is {V#}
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
  C: "thing capacitor C!: capacitor, cap",
};

const RESONANCE = `let f resonant|resonance|natural? frequency; omega resonant? angular frequency
  event circuit > resonate|oscillate: at {f}
  C?? what capacitor|capacitance (make [inductor], with [inductor] will?) resonate at {f#}`;

const CIRCUITS = (
  [
    ["rc_time_constant; rc_cutoff", "RC", "tau f", "let f cutoff|corner|(cut off) frequency"],
    ["rl_time_constant", "RL", "tau", ""],
    ["lc_resonance; angular_frequency", "LC", "f omega", RESONANCE],
    ["rlc_impedance", "RLC", "Z f", "with at {f}\n  event > drive > circuit: at {f}\n  cue series"],
  ] as const
).map(([laws, symbols, results, lines]) => {
  const own = [...symbols] as (keyof typeof PARTS)[];
  const part = own.map((x) => `{${x}#}|[${PARTS[x].split(/ |:/)[1]}]`).join("|");
  return `
an ${symbols} circuit
  laws ${laws}
  ${own.map((x) => PARTS[x]).join("\n  ")}
  thing circuit: series|tuned|ac|${symbols.toLowerCase()}* circuit, ${symbols.toLowerCase()}? ((low|high pass)? filter, low|high pass)
  circuit has ${own.join(" ")} ${results}
  with (for|with|of) ${part} (COMMA? and ${part})*, in series
  event circuit > contain|have|(consist of): ${part}
  says ${part} (COMMA? and? ${part})* (is|are connect|charge|discharge)? (in series)? (with|through|to ${part})?
  ${lines}`;
});

export const ELECTRICITY = `
a resistor on a supply
  laws ohm_law; joule_heating; resistor_power
  ${POWERED}
  thing part R!: heating|light|immersion|tumble? !resistor|coil|wire|conductor|LIGHTS RESISTOR, heating coil, coil {kind=dc},
    heating? wire|conductor !(carry FIGURE at), light? LIGHTS {way=light}, resistor {P-} {rating=none} !(is? rated)
  let E + heat {way=heat}, thermal energy {way=heat}
  event part > carry > I: at {V}, in|for {t}
  event part > dissipate|convert|develop > P E: in [part], at {I}|{V}, in|for {t}
  event part > produce|generate > E: in [part], in|for {t}
  event R > give|draw|allow > I: from ${SOURCED}
  event I > flow|pass: through {R}
  event V > drive > I: through {R}
  R?? what resistor do i need to get {I} from {V}
  P?? at what rate is heat|energy produce|generate|dissipate (in [part])? {way=heat}
a battery that is run down
  laws electric_charge; E = Q*V
  let Q capacity, charge; I current draw?, draw, load; E [J] stored? energy; V [V] voltage
  assumes a steady current and voltage, and that all of its capacity can be used
  cue last, capacity, store, energy is in
  thing source Q! V! E(in|of): car|phone|laptop|(e? bike)? battery pack?
  thing part: APPLIANCE, device, load
  event source > supply|deliver > I
  event source > store|hold > E
  event part > draw > I: from [source]
  t?? how long do|will|would|can [source] last (at {I})?
a light-emitting diode and its resistor
  laws R = (V - V_f)/I
  let R [ohm] series? resistance|resistor; V [V] supply voltage; V_f [V] forward (voltage drop?, drop); I [A] forward? current
  cue led
  ${SUPPLY}
  thing diode V_f I: COLOUR? led
  event >> run|drive|power|operate > diode: at {I}, from|on|off [source]
  R?? what series? resistor (do i|you|we need, is NEEDED) <infinitive>?
  only V_f < V
a voltage divider
  laws voltage_divider
  let V_in input|supply voltage; R_1 upper|top resistance|resistor; R_2 lower|bottom resistance|resistor
  assumes nothing is drawn from the output
  cue divider
  thing divider R_1 R_2 V_in V_out: voltage|potential|resistive divider
  divider is with {R_1#} resistor? on top and {R_2#} resistor? (to ground, on bottom), {V_in#} in
  event divider > have: {R_1#} resistor? on top and {R_2#} resistor? (to ground, on bottom)
  event > feed|supply|power|drive > divider: from|with|by {V_in} supply?
  with {?} across <the> {R_2#} resistor
two resistors that share a voltage
  laws voltage_divider
  let V_in supply voltage; R_1; R_2; V_out
  cue series
  ${SUPPLY.replace("V!", "V_in!")}
  thing parts+: {R_1#} resistor (and, in series with) {R_2#} resistor, {R_2#} resistor (and, in series with) {R_1#} resistor,
    two? resistors of ({R_1#} and {R_2#}, {R_2#} and {R_1#})
  parts is in series, across [source]
  event > connect > parts: in series, to|across [source]|{V_in}
  says voltage|potential divider consist of [parts]
  V_out?? ASK (voltage drop?, potential difference) across <the> {R_2#} resistor
a resistor on a battery with a resistance of its own
  laws I = emf/(R + r); ohm_law; joule_heating
  let emf [V] emf, electromotive force; r [ohm] internal resistance; V terminal voltage|(potential difference)
  let R external|load? resistance; P
  cue internal
  thing source emf! r V(of|across): battery, cell
  thing part R! I(in|through): external? RESISTOR
  event > connect > source part: to|across [source]|[part]
  event I > flow: through|in [part]|circuit
  event source > supply|deliver > I: to [part]
  event source > have: <V>
  with {I?} in circuit
an appliance on a supply
  ${POWERED}
  thing part: vacuum|washing|air? APPLIANCE, microwave oven
${NETWORKS.join("")}
a length of wire
  laws wire_resistance
  ${section("wire")}
  thing wire: (SOLID|nichrome|constantan {rho@resistivity})? (wire|cable|rod|conductor), length of (SOLID|nichrome|constantan {rho@resistivity})? wire
  wire has L! R rho
  wire is {L} long
  says resistivity of SOLID {rho@resistivity} {substance=named} is {rho#}
  rho?? ASK resistivity of metal|material
a capacitor
  laws capacitor_charge; capacitor_energy
  ${DC_SUPPLY}
  let E stored|electric? potential? energy ~!(is? NEEDED, do it take); Q charge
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
  only d^2 < A/25
  thing plates+: two? parallel? 'plates, (air filled)? parallel plate capacitor
  plates has A d C E(between) V(across|between) epsilon_r
  plates is {d} apart, each of|with {A}, with {V} across|between them, in vacuum|air
  event > separate > plates: by {d} (of air)?
  event > connect > plates: ${CONNECTED}
  event > apply > V: across|between|to [plates]
  event plates > have: plate of|with {A}, separate by {d} (of (air, vacuum, material|dielectric with|of <epsilon_r>))?, {d} apart, {V} between|across them
  E?? how strong is electric? field between [plates]
an inductor
  laws inductor_energy
  let E stored|magnetic? energy
  thing coil L! I(in|through) E(in|of): inductor, coil, choke
  coil is with {I} flow? through it
  event coil > carry|store > I E: in [coil]
  event I > flow|pass: through|in [coil]
${CIRCUITS.join("")}
a capacitor's reactance
  laws X = 1/(2*pi*f*C)
  let X [ohm] capacitive? reactance; f [Hz] frequency; C [F] capacitance
  thing part C! X: capacitor
  with at {f}
an inductor's reactance
  laws X = 2*pi*f*L
  let X [ohm] inductive? reactance; f [Hz] frequency; L [H] inductance
  thing part L! X: inductor, coil, choke
  with at {f}
a sinusoidal voltage
  laws V_p = sqrt(2)*V
  let V_p [V] peak voltage|value, amplitude; V [V] rms voltage|value
  cue sine, sinusoidal, sinusoid, ac, mains
  thing wave V_p V: ({V#} rms, {V_p#} peak)? (sine wave, sinusoid, sinusoidal|ac voltage|supply|source|signal, mains supply?)
a capacitor that charges
  laws capacitor_charging
  ${PARTS.R}
  ${DC_SUPPLY.replace("V!", "V_0!")}
  let V final voltage; V_0 supply voltage; t time
  cue uncharged
  thing capacitor C! V(across|of): capacitor
  capacitor is initially? uncharged
  event > connect|charge > capacitor: through|(in series with) [resistor], to|from|by|across [source], for {t}
  with {V?} (after {t}, {t} later)
  V? voltage, potential difference
a capacitor that discharges
  laws capacitor_discharge
  ${PARTS.R}
  ${PARTS.C}
  let V final voltage; V_0 initial voltage; t time
  cue discharge
  capacitor has V(across|of) V_0
  first > charge > capacitor: to {V_0}, initially
  then >> discharge > capacitor: through [resistor], from {V_0}, to {V}, for {t}
  with {V?} (after {t}, {t} later)
  V? voltage, potential difference
  t?? (how long do it take, ASK time NEEDED?) for (voltage, potential difference) to fall|drop to {V}
a transformer
  laws transformer; V_p*I_p = V_s*I_s
  let V_p primary|input voltage; V_s secondary|output voltage; I_p [A] primary|input current
  let I_s [A] secondary|output current; N_p primary 'turns; N_s secondary 'turns
  assumes an ideal transformer
  cue transformer
  lasting N_p; N_s
  thing transformer V_p V_s I_p I_s N_p N_s: ideal? (step up {V_p<V_s}, step down {V_s<V_p})? transformer
  thing primary: primary coil|winding?
  thing secondary: secondary coil|winding?
  event transformer > have: {N_p} on|in [primary], {N_s} on|in [secondary]
  event transformer > step|convert|change|reduce up|down?: {V_p} up|down? to {V_s}
  event primary > have: {N_p}
  event secondary > have: {N_s}
  event > connect > primary: to {V_p} ac? (!battery|cell SOURCE)?
  event > apply > V_p: to|across [primary]
  says input is {V_p#}, output is {V_s#}
  with of [transformer]
  says voltage across [primary] is {V_p#}, current in [primary] is {I_p#}, current in [secondary] is {I_s#}
  V_s?? ASK voltage across|on|in [secondary]
  I_s?? ASK current in [secondary]
  I_p?? ASK current in [primary]
  N_s?? how many turn (is|are on|in [secondary], do|must|should [secondary] have, has [secondary])
`;
