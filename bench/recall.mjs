// How often search finds the right entry of the built-in knowledge among its five passages.
//   node bench/recall.mjs [--embedding-model NAME] [--model-url URL] [--model-api API]
import { parseArgs } from "node:util";
import { createAssay } from "assay-math";

// Each query has the entries that answer it. All are model-labelled.
const IN_ITS_TERMS = [
  ["time constant of an RC circuit", "rc_time_constant"],
  ["resistors in parallel", "parallel_resistors"],
  ["pressure drop in a pipe with friction", "darcy_weisbach poiseuille"],
  ["escape velocity of a planet", "escape_velocity"],
  ["peak wavelength of a black body", "wien_law"],
  ["range of a projectile", "projectile_range"],
  ["focal length and image distance of a lens", "thin_lens"],
  ["radioactive half-life", "half_life radioactive_decay"],
  ["buckling load of a column", "euler_buckling"],
  ["efficiency of a Carnot engine", "carnot_efficiency"],
  ["Mach number behind a normal shock", "normal_shock_mach"],
  ["period of a simple pendulum", "pendulum_period"],
  ["Hohmann transfer between circular orbits", "hohmann"],
  ["kinetic energy of photoelectrons", "photoelectric_effect"],
  ["deflection of a cantilever beam", "cantilever_deflection"],
];
const IN_OTHER_WORDS = [
  ["why a boat floats", "buoyancy"],
  ["how fast a skydiver ends up falling", "terminal_velocity"],
  ["a siren changes pitch as it passes", "doppler_effect"],
  ["my coffee going cold", "newton_cooling"],
  ["how much fuel a spacecraft needs", "rocket_equation rocket staging"],
  ["light bending as it enters water", "snell_law"],
  ["a rail gets longer on a hot day", "thermal_expansion"],
  ["size of a black hole's event horizon", "schwarzschild_radius"],
  ["moving clocks run slow", "time_dilation"],
  ["energy needed to melt ice", "latent_heat"],
  ["carbon dating a bone", "half_life radioactive_decay"],
  ["smallest detail a telescope can see", "rayleigh_criterion"],
  ["the squeeze on a diver deep under the sea", "hydrostatic_pressure"],
  ["how loud a noise is", "sound_level"],
  ["thin air on a mountain top", "barometric_formula"],
  ["slingshot past Jupiter", "flyby"],
  ["water creeping up a narrow straw", "capillary_rise"],
  ["chemical reactions go faster when warm", "arrhenius"],
  ["galaxies receding as the universe expands", "hubble_law"],
  ["two cars crash and stick together", "inelastic_collision"],
];
const UNRELATED = [
  "a recipe for lentil soup",
  "who won the league last season",
  "symptoms of hay fever",
  "the causes of the French Revolution",
  "how to prune an apple tree",
  "mortgage rates for first-time buyers",
  "learning to play the violin",
  "cheap hotels in Lisbon",
];

const text = { type: "string" };
const { values: flags } = parseArgs({
  options: { "embedding-model": text, "model-url": text, "model-api": text },
});
const { "embedding-model": embeddingModel, "model-url": modelUrl, "model-api": modelApi } = flags;
const assay = createAssay({ planner: true, embeddingModel, modelUrl, modelApi });

async function entriesFor(query) {
  const reply = await assay.call("am_search", { query });
  if (reply.retry) return entriesFor(query);
  const fault = reply.warnings?.find((warning) => warning.startsWith("lexical-only"));
  if (fault) throw new Error(fault);
  return (reply.passages ?? []).map(({ source }) => source.split("/").at(-1));
}

async function count(title, rows, isGood) {
  let good = 0;
  for (const [query, wanted = ""] of rows) {
    if (isGood(await entriesFor(query), wanted.split(" "))) good++;
    else console.log(`  missed: ${query}`);
  }
  console.log(`${title}: ${good} of ${rows.length}`);
}

const isFound = (entries, wanted) => entries.some((entry) => wanted.includes(entry));
await count("In the entry's terms", IN_ITS_TERMS, isFound);
await count("In other words", IN_OTHER_WORDS, isFound);
await count(
  "Unrelated, and declined",
  UNRELATED.map((query) => [query]),
  (entries) => entries.length === 0,
);
await assay.close();
