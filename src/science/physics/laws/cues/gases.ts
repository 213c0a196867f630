// Scenes of gases. The notation is in `index.ts`.

const GAS = `thing gas: (sample of)? ideal|perfect? (NAMEDGAS gas?, gas sample?)
  let T_x [K]
  only T_x < T, T_x < T_2, p < 1e5 + 1e7*(T/T_x - 1)^2, p_2 < 1e5 + 1e7*(300/T_x - 1)^2
  thing vessel: sealed|closed|gas|air* (!tyre|tire CONTAINER, tyre|tire {kind=tyre})
  kind:cue absolute, gauge
  vessel is rigid {way=rigid}
  ideal ideal gas|behaviour|behavior?
  says ideal behaviour|behavior, [gas] behave ideally
  event > keep|hold|confine|enclose|contain|trap|store|seal > gas: in|inside [vessel]`;

const STATE = "({p} absolute?)|{V}|{T}|({p_g#} gauge)";

const SQUEEZED = "expand {V_1<V_2}, contract|compress|squeeze {V_2<V_1}";
const HEATED = "heat|warm {T_1<T_2}, cool {T_2<T_1}";

/** What is told before the change is the first state. The second is what it goes to, or what is supposed in the question. */
const changing = (symbols: string, isHeated = symbols.includes("T")) => {
  const verbs = [symbols.includes("V") && SQUEEZED, isHeated && HEATED].filter(Boolean).join(", ");
  const [before, after] = ["1", "2"].map((k) =>
    [...symbols].map((x) => (x === "p" ? `({p_${k}} absolute?)` : `{${x}_${k}}`)).join("|"),
  );
  const each = [...symbols].map((x) => {
    const [noun, unit] = { p: ["absolute? pressure", "Pa"], V: ["volume", "m^3"] }[x] ?? [
      "temperature",
      "K",
    ];
    return `let ${x}_1 [${unit}] initial|original ${noun}, '${x.toUpperCase()}1
  let ${x}_2 [${unit}] final|new ${noun}, '${x.toUpperCase()}2
  ${x}_2? ${noun}
  ${x}_2?? what do|will ${noun} become
  says ${noun} (of [gas])? (is then? CHANGE, CHANGE) (from {${x}_1})? to {${x}_2}, {?} ${noun} is|become {${x}_2},
    <first> !{?} ${noun} of [gas] is {${x}_1#} at ${before}`;
  });
  return `${GAS}
  ${each.join("\n  ").replaceAll("CHANGE", "raise|lower|increase|decrease|reduce|change|rise|drop|fall")}
  let M [kg/mol] molar mass
  gas has ${[...symbols].map((x) => `${x}_1 ${x}_2`).join(" ")}
  vessel has ${[...symbols].map((x) => `${x}_2(of|in|inside)`).join(" ")}
  gas is in [vessel], <first> initially? at ${before} (and ${before})*, <first> with ${before} (and ${before})*
  first gas vessel > occupy|fill|have|hold|contain: initially, ${before}, at ${before} (and ${before})*, of? [gas]
  later gas vessel > (${verbs}): from ${before}, to ${after} (and|at ${after})*, slowly
  later >> (${verbs}) > gas vessel: from ${before}, to ${after} (and|at ${after})*, slowly
  ${symbols.includes("V") ? "later gas vessel > occupy|become: +V_2\n  apart way V_2" : ""}
  with {?} at ${after} (and ${after})*`;
};

const held = (noun: string, adverb: string) => {
  const phrases = `at|under FIXED ${noun}, ${noun} STAYS FIXED, keep ${noun} FIXED, with ${noun} STAYS FIXED, ${noun} do not change, ${adverb}`;
  return `with ${phrases}\n  cue ${phrases}`;
};

export const GASES = `
a gas in one state
  ${GAS}
  laws ideal_gas; gas_density; n = m/M; p = p_g + p_0
  let m [kg] mass; p absolute|gas? pressure, 'P; p_g [Pa] gauge pressure; p_0 [Pa] atmospheric pressure
  let n amount (of substance)?, (number of)? 'moles; T absolute|room? temperature; V volume, capacity
  usual p_0 = 1 atm
  gas has n! m! V! T M rho p(of|in) p_g
  vessel has V! T(of|in|inside) p(of|in|inside) p_g(of|in|inside) n(in|inside)
  event gas > occupy|fill|(take up) > V vessel
  event gas > exert|produce|reach > p: +T
  event gas > sit|is: in [vessel]
  event vessel > hold|contain > gas n m: of [gas]
  event vessel > show|read > p_g
  event > fill > vessel: with [gas]
  event > pressurise > vessel gas: to {p}
  event > confine|put > gas: to|into {V}|[vessel]
  with at ${STATE}|<p_g> (COMMA? and? ${STATE}|<p_g>)*, in|inside [vessel]|{V}, {n?} of [gas],
    using? 'PV = 'nRT
  says you put [gas] into {V}|[vessel], {n#}, {T#}, {V#}, {p#}, there is|are [gas]
  n?? how many <unit> (of [gas])? (is|are there|contain|present? (in|inside [vessel]?)?, do [vessel] hold|contain, occupy {V})
  T?? how hot is [gas], at what temperature do|will [gas] reach|have|exert {p}
  V? space
a gas at constant temperature
  laws boyle_law
  ${changing("pV")}
  ${held("temperature", "isothermally, boyle")}
a gas at constant pressure
  laws V_1/T_1 = V_2/T_2
  assumes an ideal gas at constant pressure
  ${changing("VT")}
  ${held("pressure", "isobarically")}
a gas at constant volume
  laws p_1/T_1 = p_2/T_2
  assumes an ideal gas at constant volume, and absolute pressures
  ${changing("pT")}
  ${held("volume", "isochorically, rigid")}
a gas that changes its state
  laws combined_gas_law
  ${changing("pVT")}
a gas that exchanges no heat
  laws adiabatic_process; adiabatic_temperature
  let gamma + gamma
  ${changing("pVT", false)}
  gas has gamma
  laws T_2 = T_1*(V_1/V_2)^(gamma - 1)
  only gamma <= 1.7
  with adiabatically, isentropically, reversibly and?
  cue adiabatically, isentropically
a gas that expands at constant temperature
  laws isothermal_work
  let W work; n amount; T temperature
  cue isothermally, isothermal, constant temperature
  thing gas n! T: ideal? gas, GAS
  event gas > expand: from {V_1}, to {V_2}, isothermally, reversibly, at constant temperature (of {T#})?
  event gas > do > W
  with in isothermal expansion, for [gas]
  W:cue by gas, gas|it do
  only V_1 < V_2
heat and work
  laws first_law
  let dU change|increase in internal energy; Q heat added|absorbed; W work done by gas|system
  signed dU Q W
  cue internal
  thing gas dU: ideal? gas, thermodynamic? system
  event gas > absorb|gain|receive: {Q} (of heat)?, from surroundings
  event gas > lose|release|(give off): {Q:-#} (of heat)?, to surroundings
  event gas > do|perform: {W} (of work)?, on surroundings|piston
  event gas > gain: {dU#} of internal energy
  says piston do {W:-#} on [gas]
  Q?? how much heat is|was|(must be) supply|add|absorb (to|by [gas])?
  says {Q} is add|supply|transfer to [gas], {W} is do by [gas], {W:-#} is do on [gas], {Q:-#} is remove from [gas]
  dU?? by how much do internal energy (of [gas])? change|increase
a gas that expands at constant pressure
  laws W = p*(V_2 - V_1)
  let W [J] work; p [Pa] pressure; V_1 [m^3] initial volume; V_2 [m^3] final volume
  cue constant
  thing gas: ideal? gas, GAS
  event gas > expand: from {V_1}, to {V_2}, at|against|under ~constant {p}
  event gas > do > W
  W:cue by gas, gas|it do
molecules of a gas
  laws rms_speed; thermal_energy
  let v (rms, root mean square) speed; E average|mean translational? kinetic energy
  cue molecule, atom, rms
  molecules is {M#}
  thing gas M T v: ideal? (GAS {M@molar mass} gas?, gas)
  thing molecules+ v E M: (GAS {M@molar mass}, gas)? molecule (of|in [gas])?,
    (helium|argon {M@molar mass}, gas)? atom (of|in ~(helium|argon|ideal|gas) [gas])?
  with at {T}
`;
