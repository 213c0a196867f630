// The bodies, materials and particles that a story names, and the figures that they can supply.
import { findBody } from "../../../science/knowledge/bodies.ts";
import { findFact } from "../../../science/knowledge/lookup.ts";
import { MATERIALS } from "../../../science/knowledge/materials.ts";
import { readUnit } from "../../../science/units/read.ts";
import type { Story } from "../reading/story.ts";
import { stemsOf } from "../reading/words.ts";
import type { Relation } from "./relations.ts";
import { type Slot, sameKind } from "./slots.ts";

export interface Subject {
  readonly kind: "body" | "gas" | "liquid" | "solid" | "particle";
  readonly name: string;
  readonly stems: readonly string[];
}

const SUBSTANCES = MATERIALS.flatMap(({ names, figures }) =>
  names
    .filter((name) => name.length > 2)
    .map(
      (name): Subject => ({
        kind: figures.gamma ? "gas" : figures.mu ? "liquid" : "solid",
        name,
        stems: stemsOf(name),
      }),
    ),
).sort((a, b) => b.stems.length - a.stems.length);

export function subjectsIn({ words, text }: Story): Subject[] {
  const subjects: Subject[] = [];
  const free = new Set(words.map(({ stem }) => stem));

  for (const { written, stem } of words) {
    const isCommonNoun = written === "mercury" || (written === "moon" && !/the moon/i.test(text));
    const body = isCommonNoun ? undefined : findBody(written.replace(/'s?$/, ""));
    const isParticle = /^(electron|proton|neutron|muon)$/.test(stem);
    if ((body || isParticle) && free.delete(stem))
      subjects.push({ kind: body ? "body" : "particle", name: body?.name ?? stem, stems: [stem] });
  }
  for (const substance of SUBSTANCES) {
    if (!substance.stems.every((stem) => free.has(stem))) continue;
    for (const stem of substance.stems) free.delete(stem);
    subjects.push(substance);
  }
  return subjects;
}

/** A body's radius is the distance from its centre only on its surface. */
const AT_SURFACE = /^(escape_velocity|surface_gravity)$/;

function propertyFor(
  { kind, name }: Subject,
  { law }: Relation,
  slot: Slot,
  story: Story,
): string | undefined {
  if (kind === "particle") {
    if (slot.meaning === "charge")
      return /neutron/.test(name) || slot.name === "Q" || /point_charge/.test(law.name)
        ? undefined
        : "elementary charge";
    return /^(rest )?mass$/.test(slot.meaning) ? `${name} mass` : undefined;
  }
  if (kind === "body") {
    const isGravity = law.field === "gravitation" || /^(schwarzschild|hawking)/.test(law.name);
    if (slot.name === "g") return isGravity || name === "Earth" ? undefined : `${name} gravity`;
    if (isGravity && /mass/.test(slot.meaning)) return `${name} mass`;
    if (slot.meaning === "body radius") return `${name} radius`;
    return AT_SURFACE.test(law.name) && slot.name === "r" ? `${name} mean radius` : undefined;
  }

  if (law.field === "fluid mechanics" && kind === "solid") return undefined;
  if (law.name === "latent_heat")
    return /boil|vapori[sz]|evaporat/i.test(story.text)
      ? `${name} latent heat of vaporization`
      : undefined;
  return `${name} ${slot.meaning.replace(/^fluid /, "").replace(/ of the fluid/, "")}`;
}

/** The name under which am_units has the subject's figure for the slot. */
export function factFor(
  subject: Subject,
  relation: Relation,
  slot: Slot,
  story: Story,
): string | undefined {
  const name = propertyFor(subject, relation, slot, story);
  const fact = name ? findFact(name) : undefined;
  return fact && sameKind(readUnit(fact.unit), slot.unit) ? name : undefined;
}
