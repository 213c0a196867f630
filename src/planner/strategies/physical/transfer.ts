// Transfers between circular orbits, and the propellant that they take.
import { findBody, parentOf } from "../../../science/knowledge/bodies.ts";
import type { Proposal } from "../../proposal.ts";
import { accounted, lacking, unclear } from "../outcome.ts";
import type { Given, Story } from "../reading/story.ts";
import { vocabulary } from "../reading/words.ts";
import {
  bodiesIn,
  fill,
  leftOver,
  missingForRocket,
  orbitGoal,
  orbitPlan,
  outputAsked,
  ROCKET_WORDS,
  slotsOf,
} from "./trajectory.ts";

const CUE =
  /hohmann|bi-?elliptic|\btransfer\b.*\b(orbit|GEO|from)|\borbit.*\btransfer|deltav.*\b(from|to|between)\b.*\b(orbit|GEO|geostationary|altitude|Mars|Venus)|\b(raise|lower|move|go|get)\b.*\borbit\b.*deltav/i;
const GEO = /^(geo|geostationary|geosynchronous|gso)$/i;
const WORDS = `hohmann bi elliptic bielliptic transfer circular coplanar leo low geo gso geostationary geosynchronous parking
  altitude radius above surface high height up one another between deltav budget cost burn both two impulse impulsive time
  duration flight long last trip journey minimum minimal least propellant optimal efficient most raise lower boost reach
  start initial initially final target destination currently heliocentric interplanetary centre overall sum combined way fly send planet`;
const PLANE_WORDS = "plane inclination change including include";
const VIA_WORDS = "via intermediate apoapsis apogee";

const [ALTITUDE, RADIUS, VIA] = [
  vocabulary("altitude above high height up"),
  vocabulary("radius centre"),
  vocabulary(VIA_WORDS),
];

interface End {
  readonly position: number;
  readonly name?: string;
  readonly length?: Given;
}

/** Whether a length is an altitude or a radius. One that does not say is like the one that does. */
function measuredAs(length: Given, lengths: readonly Given[], story: Story): string | undefined {
  const said = (given: Given) => {
    const word =
      given.label.find((one) => ALTITUDE.has(one) || RADIUS.has(one)) ?? given.symbol?.[0];
    if (given.label.includes("centr") || word === "r") return "radius";
    return (
      word &&
      (RADIUS.has(word) ? "radius" : ALTITUDE.has(word) || word === "h" ? "altitude" : undefined)
    );
  };
  const kinds = new Set(lengths.map(said).filter(Boolean));
  const shared = kinds.size === 1 ? [...kinds][0] : undefined;
  if (/^au$|^astronomical/i.test(length.unitText)) return said(length) ?? "radius";

  // By custom a low orbit goes by its altitude, and no orbit of the Earth has so small a radius.
  const isLow = (given: Given) => given.number * given.unit.factor < 2.5e6;
  const isCustomary =
    kinds.size === 0 && (isLow(length) || (lengths.some(isLow) && !/radi/i.test(story.text)));
  return said(length) ?? shared ?? (isCustomary ? "altitude" : undefined);
}

/** "To GEO from 400 km" names the destination first. */
function inOrder(ends: readonly End[], { words }: Story): End[] {
  const sorted = ends.toSorted((a, b) => a.position - b.position);
  const between = words.filter(
    ({ position }) =>
      position > (sorted[0]?.position ?? 0) && position < (sorted[1]?.position ?? 0),
  );
  const marker = between.findLast(({ stem }) =>
    /^(from|to|start|initial|initially|currently)$/.test(stem),
  );
  return marker && marker.stem !== "to" ? sorted.reverse() : sorted;
}

export function byTransfer(story: Story): Proposal | undefined {
  if (!CUE.test(story.text)) return undefined;
  const operation = /bi-?elliptic/i.test(story.text) ? "bielliptic" : "hohmann";

  const isKind = (dimension: string) => (given: Given) =>
    given.unit.dimension.join("") === dimension && !given.isVector;
  const lengths = story.givens.filter(isKind("1000000"));
  const via =
    operation === "bielliptic"
      ? lengths.find(({ label }) => label.some((word) => VIA.has(word)))
      : undefined;
  const angle = /plane|inclination change|change (of|in) inclination/i.test(story.text)
    ? story.givens.find(({ unit }) => unit.angle === 1)
    : undefined;

  const bodies = bodiesIn(story);
  const positionOf = (name: string) =>
    story.words.find(({ written }) => findBody(written.replace(/'s$/, ""))?.name === name)
      ?.position ?? 0;
  const geo = story.words.find(({ written }) => GEO.test(written));
  const orbits: End[] = [
    ...lengths
      .filter((length) => length !== via)
      .map((length) => ({ position: length.position, length })),
    ...(geo ? [{ position: geo.position, name: "GEO" }] : []),
  ];
  // "GEO (35786 km)" is one orbit, and its figure is the more exact.
  const distinct =
    orbits.length === 3 &&
    geo &&
    lengths.some(
      ({ position, number }) =>
        Math.abs(position - geo.position) < 6 && /^(35786|42164)/.test(String(number)),
    )
      ? orbits.slice(0, 2)
      : orbits;
  const travellers = bodies.filter(
    (name) =>
      !bodies.some(
        (other) =>
          parentOf(findBody(other) ?? { name, mu: 0, radius: 0, polarRadius: 0 })?.name === name,
      ),
  );
  const planets =
    distinct.length === 0 ? travellers.map((name) => ({ position: positionOf(name), name })) : [];
  const ends = inOrder([...distinct, ...planets], story);
  if (ends.length < 2)
    return lacking("both orbits, each as a planet, GEO, an altitude or a radius");
  if (ends.length > 2 || (planets.length === 0 && bodies.length > 1))
    return unclear("A transfer joins two orbits of one body, and more are named.");

  const transfer: Record<string, string> = {};
  for (const [side, { name, length }] of [
    ["from", ends[0]],
    ["to", ends[1]],
    ["via", { length: via }],
  ] as [string, End][]) {
    const kind = length && measuredAs(length, lengths, story);
    if (length && !kind) return unclear(`Say whether ${length.text} is an altitude or a radius.`);
    if (length) transfer[`${side}_${kind}`] = length.text;
    else if (name) transfer[side] = name;
  }
  const body =
    planets.length > 0
      ? undefined
      : (bodies[0] ?? (lengths.some(({ unitText }) => /^au$/i.test(unitText)) ? "Sun" : undefined));
  if (body) transfer.body = body;
  if (angle) transfer.plane_change = angle.text;
  if (operation === "bielliptic" && !via) return lacking("the intermediate apoapsis");

  const others = story.givens.filter((given) => !lengths.includes(given) && given !== angle);
  const mu = others.find(isKind("30-20000"));
  if (mu && !body) transfer.mu = mu.text;
  const rest = others.filter((given) => !(given === mu && !body));
  const words = `${WORDS} ${angle ? PLANE_WORDS : ""} ${via ? VIA_WORDS : ""}`;
  const first = orbitGoal(operation, transfer);

  const mass = outputAsked(story, {
    propellant_mass: "propellant",
    wet_mass: "wet initial",
    dry_mass: "dry final mass",
  });
  if (!mass) {
    const burn =
      /\b(first|departure|initial|second|arrival|final|circulari[sz]ation) (burn|impulse)\b/i.exec(
        story.text,
      )?.[1];
    const index =
      burn && operation === "hohmann" && !story.question?.isSeveral
        ? Number(!/first|departure|initial/i.test(burn))
        : undefined;
    const asked = outputAsked(story, { transfer_time: "time duration", phase_angle: "phase" });
    const output = index === undefined ? (asked ?? "delta_v_total") : `delta_v.${index}`;
    const left = leftOver(
      story,
      rest.filter((given) => !given.isInherited),
      `${words} ${index === undefined ? "" : burn} ${asked === "phase_angle" ? "phase angle" : ""}`,
    );
    return accounted(orbitPlan(story, [first], output), left);
  }

  const slots = slotsOf("rocket");
  const { given, unused, doubt } = fill(
    "rocket",
    rest,
    slots.filter(({ name }) => name !== mass && name !== "delta_v"),
  );
  const rocket = { ...given, delta_v: `{{${operation}.values.delta_v_total}}` };
  const missing = missingForRocket(rocket, mass);
  const left = leftOver(story, unused, `${words} ${ROCKET_WORDS}`, slots);
  if (missing.length > 0) return accounted(lacking(...missing), left);
  if (doubt) return accounted(unclear(`${doubt}: say which.`), left);
  return accounted(orbitPlan(story, [first, orbitGoal("rocket", rocket)], mass), left);
}
