// Cues for circuits and fields. The notation is in `index.ts`.
import { SECTION } from "./phrases.ts";

const VOLTAGE = "V: from|to|by? # SORT* SOURCE?, SOURCE of #, voltage drop LINK* FIGURE";
const POWERED = `owner V: RESISTOR|APPLIANCE|SOURCE|wire
  about CURRENT, use|consume|dissipate|take, electric ~power|~current, get|give ~_|~current
  P: #, rate at? #
  ${VOLTAGE}`;

/** Resistors and capacitors together, two or three at a time. */
const NETWORKS = [
  ["R", "ohm", "resistance", "resistor", "series", "parallel"],
  ["C", "F", "capacitance", "capacitor", "parallel", "series"],
].flatMap(([x = "", unit, noun, part, adding, sharing]) =>
  [2, 3].flatMap((count) => {
    const parts = [1, 2, 3].slice(0, count).map((k) => `${x}_${k}`);
    const each = `# ${part}?, ${count === 2 ? "two" : "three"} identical|equal? # => each`;
    return [adding, sharing].map((way) => {
      const [whole, ...terms] = [x, ...parts].map((one) => (way === adding ? one : `1/${one}`));
      return `
network: ${whole} = ${terms.join(" + ")}
  let ${x} [${unit}] total ${noun}, equivalent ${noun}, combined ${noun}, effective ${noun}
  cue in ${way}, ${way} combination
  about connect|put|wire|place|join|combine, ~_|~two|~three|~identical|~equal '${part}s, '${part}s ~of, ${count === 2 ? "two" : "three"} ~'${part}s
  ${x}? ASK ${noun} ~of|$, what do you get
  ${parts.map((one) => `let ${one} [${unit}] ${noun} of a part\n  ${one}: ${each}`).join("\n  ")}
  only ${x}_1 <= ${x}_2, ${x}_2 <= ${x}_3`;
    });
  }),
);

/** A part that a law has no figure for would make it another circuit. */
const CIRCUITS = [
  ["rc_time_constant & rc_cutoff", "rc|resistor|capacitor"],
  ["rl_time_constant", "rl|resistor|inductor|coil"],
  ["lc_resonance", "lc|rlc|capacitor|inductor|coil"],
  ["rlc_impedance", "rlc|resistor|capacitor|inductor|coil"],
].map(
  ([laws, parts]) => `
${laws}
  owner R: resistor|circuit; L: inductor|coil|circuit; C: capacitor|circuit; *: circuit
  about ${parts}, series|tuned|ac? circuit, in? series, connect, contain, consist,
    charge|discharge through, low|high pass, filter, resonate
  let tau time constant
  f: #`,
);

const CHARGE =
  "PARTICLE? #, PARTICLE? # => -#, electron@=elementary_charge, proton@=elementary_charge";

export const ELECTRICITY = `
ohm_law & joule_heating
  things RESISTOR
  ${POWERED}
  R? what resistor ~.. ~need
  P? ASK power ~.. lose
ohm_law
  cue ~across, ~drop, ~connect
  things wire
  ${POWERED}
joule_heating
  things wire
  about CURRENT, dissipate
  P: dissipate #
  P? ASK power ~.. lose
electrical_power
  things RESISTOR|APPLIANCE
  ${POWERED}
resistor_power
  things RESISTOR
  ${POWERED}
ohm_law & resistor_power
  cue ~series|~parallel
  about connect, across ~_ ~SOURCE, draw, flow, dissipate, total ~current|~power, in circuit, from|by SOURCE
  let V [V] supply voltage, battery voltage
  V: # SOURCE, SOURCE of #
  R: <network.R
${NETWORKS.join("")}
electric_charge
  passing Q
  things RESISTOR|APPLIANCE|wire
  about CURRENT, transfer|deliver, past? point, take
  t? how long
wire_resistance
  things wire|cable|rod|conductor
  L: # long, # of? ~SORT* ~wire|~cable|~rod
  A: ${SECTION}
  rho: #, SOLID@resistivity
capacitor_charge & capacitor_energy
  cue capacitor, ~capacitance
  about store|hold, connect, across plate?, fully? charge ~to|~by|~with|~from
  ${VOLTAGE}
inductor_energy
  things inductor|coil
  about store, carry|flow, through
${CIRCUITS.join("")}
capacitor_discharge
  cue discharge
  things capacitor, resistor
  owner R: resistor
  about through, across, take
  V_0: charge to #, from #
  V: fall|drop to #
  t? how long
transformer
  cue transformer
  owner *: transformer|coil
  about ideal, step up|down, coil|winding, connect
  let V_s output voltage; V_p input voltage
  V_p: # on|across|to ~primary, primary coil|winding? is? connect? to? # SOURCE?, +primary, step ~down|~up? #
  V_s: # on|across|from secondary, ~_ ~down|~up? to #
  V_s? ASK voltage across|on|in secondary
  N_p: # on|in? primary, primary coil|winding? have|of|with #
  N_s: # on|in? secondary, secondary coil|winding? have|of|with #
  N_s? how many turn ~.. secondary
coulomb_law
  about two, point? charge, electric|electrostatic ~force, between ~them|~two|~charge|~_|~point, MAGNITUDE,
    place ~_ ~apart, in vacuum|air
  signed q_1 q_2
  assumes the size of the force: like charges repel, and unlike ones attract
  q_1: #, # => -#, two identical|equal? point? charge? of? # each? => each
  q_2: #, # => -#, two identical|equal? point? charge? of? # each? => each
  r: # apart, separate by #
  r? how far apart
  only 0 < q_1, q_1 <= q_2
point_charge_field
  about point ~_? ~charge, MAGNITUDE, strength, produce|create, due to, at point, in vacuum|air
  signed q
  q: #, # => -#
  r: # away? from, at #, # away
  only 0 < q
point_charge_potential
  cue electric? ~potential
  signed q
  about point ~_? ~charge, produce|create, due to, at point, in vacuum|air
  r: # away? from, at #, # away
electric_force
  let E field strength, electric field strength, strength of field, strength of electric field
  about in electric? field, uniform, strength, MAGNITUDE, experience|feel|act|exert|place, electric ~force, point|test ~charge
  signed q
  q: ${CHARGE}
  only 0 < q
uniform_field & parallel_plate_capacitor
  cue plate
  about two, parallel, between, across, uniform, strength, MAGNITUDE, capacitor, connect, each ~of? ~area,
    in vacuum|air, air filled|gap, apply
  ${VOLTAGE}
  d: # apart, separate by #
lorentz_force & larmor_radius & cyclotron_frequency
  cue SQUARELY, at ~# to, ~cyclotron
  things particle|ion
  owner v q m F: particle|ion|PARTICLE; r: path|orbit
  about move|travel|enter, through|into, uniform, magnetic ~force, MAGNITUDE, strength, experience|act,
    circular? path|orbit, charged
  signed q
  q: ${CHARGE}
  m: #, PARTICLE@mass
  theta: at # to
  v: SPEED
  only 0 < q
force_on_wire & motional_emf
  cue SQUARELY, at ~# to
  things wire|rod|conductor|bar
  about straight, carry|move|lie|place|sit, through, uniform, magnetic ~force, MAGNITUDE, strength,
    experience|act|induce, across? end
  let emf emf
  L: # long, # of? ~straight? ~SORT* ~wire|~rod|~conductor|~bar
  theta: at # to
wire_field
  cue long? straight? wire
  about carry, MAGNITUDE, strength, produce
  r: # away? from, at #
solenoid_field & solenoid_inductance
  cue solenoid
  about carry, inside, at centre, MAGNITUDE, strength
  L: # long
  l: # long
  A: ${SECTION}
faraday_law
  cue magnetic? flux
  things coil|loop
  let emf emf
  about through, induce, average|MAGNITUDE
  dPhi: change|increase by #
`;
