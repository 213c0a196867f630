// Transfers between circular orbits, and the propellant that they take.
import { at } from "../../../base/lists.ts";
import { findBody, parentOf } from "../../../science/knowledge/bodies.ts";
import type { Proposal } from "../../proposal.ts";
import { accounted, lacking, unclear } from "../outcome.ts";
import { isIn, sizeOf } from "../reading/measures.ts";
import { type Given, type Story, turnOf } from "../reading/story.ts";
import { vocabulary } from "../reading/words.ts";
import { massAsked, planRocket } from "./rocket.ts";
import { bodiesIn, leftOver, orbitGoal, orbitPlan, outputAsked } from "./trajectory.ts";

const CUE =
  /hohmann|bi-?elliptic|\btransfer\b|\btwo[- ](burn|impuls)|^(?=.*\b(deltav|isp)\b).*\b(orbits?|GEO|geostationary|geosynchronous|altitudes?|from \p{L}+ to)\b/iu;
const GEO = /^(geo|geostationary|geosynchronous|gso)$/i;
const WORDS = `hohmann bi elliptic bielliptic transfer circular circle coplanar leo meo low medium geo gso geostationary
  geosynchronous parking altitude radius above high height up down one another between deltav budget cost burn both two
  impulse impulsive time duration flight long last trip journey minimum least propellant optimal efficient cheapest most
  raise lower boost lift climb descend reach start begin initial initially final target destination heliocentric
  interplanetary centre sum combined together way send planet energy coast spend transit shift hop jump slot drop off deploy move push bump elevate ascend hoist lift leg journey voyage cruise require payload release insert deliver chaser operational working new navigation observation imaging mapping relay broadcast science research gps higher finish end ellipse
  instead relocate switch inner outer complete equatorial instantaneous textbook classic`;
const PLANE_WORDS = "inclination change including include";
const VIA_WORDS = "via intermediate apoapsis apogee";

const [ALTITUDE, RADIUS, VIA] = [
  vocabulary("altitude above high height up"),
  vocabulary("radius centre"),
  vocabulary(VIA_WORDS),
];
/** In kilometres. Each is well known as what it is. */
const GEO_FIGURES = new Map([
  [35786, "altitude"],
  [42164, "radius"],
]);
/** What a question about a transfer may name. */
const GIVES = vocabulary(
  "deltav cost budget burn impulse time duration angle total sum transfer orbit trajectory manoeuvre mission hohmann",
);
const ONLY_THESE = "A transfer gives its delta-v, its burns, its duration and its phase angle.";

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
  const ofGeo = GEO_FIGURES.get(Math.round(sizeOf(length) / 1000));
  if (ofGeo) return said(length) ?? ofGeo;

  // By custom a low orbit goes by its altitude, and no orbit of the Earth has so small a radius.
  const isLow = (given: Given) => sizeOf(given) < 2.5e6;
  const isCustomary =
    kinds.size === 0 && (isLow(length) || (lengths.some(isLow) && !/radi/i.test(story.text)));
  return said(length) ?? shared ?? (isCustomary ? "altitude" : undefined);
}

/** The last word before an end that says which end it is. */
function sideOf(end: End, after: number, { words }: Story): "from" | "to" | undefined {
  const marker = words.findLast(
    ({ position, stem }) =>
      position > after &&
      position < end.position &&
      /^(from|to|start|begin|initial|initially|currently|reach|target|final)$/.test(stem),
  );
  return marker && (/^(to|reach|target|final)$/.test(marker.stem) ? "to" : "from");
}

/** "To GEO from 400 km" names the destination first, and a later turn may replace either end. */
function inOrder(ends: readonly End[], story: Story): End[] {
  const [first, second, ...later] = ends.toSorted((a, b) => a.position - b.position);
  if (!first || !second) return [...ends];

  const pair = sideOf(second, first.position, story) === "from" ? [second, first] : [first, second];
  for (const end of later) {
    const side = turnOf(end) > turnOf(second) && sideOf(end, end.position - 5, story);
    if (!side) return [...ends];
    pair[side === "from" ? 0 : 1] = end;
  }
  return pair;
}

function endsIn(story: Story, lengths: readonly Given[]): End[] {
  const orbits: End[] = lengths.map((length) => ({ position: length.position, length }));
  const geo = story.words.find(({ written }) => GEO.test(written));

  // "GEO (35786 km)" is one orbit, and its figure is the more exact.
  const isGeoFigure = (length: Given) =>
    Math.abs(length.position - (geo?.position ?? 0)) < 8 &&
    GEO_FIGURES.has(Math.round(sizeOf(length) / 1000));
  if (geo && !(lengths.length === 2 && lengths.some(isGeoFigure)))
    orbits.push({ position: geo.position, name: "GEO" });
  if (orbits.length > 0) return inOrder(orbits, story);

  const bodies = story.words.flatMap(({ written, position }) => {
    const body = findBody(written.replace(/'s?$/, ""));
    return body ? [{ body, position }] : [];
  });
  const travellers = bodies
    .filter(({ body }, k) => bodies.findIndex((other) => other.body === body) === k)
    .filter(({ body }) => !bodies.some((other) => parentOf(other.body) === body));
  return inOrder(
    travellers.map(({ body, position }) => ({ position, name: body.name })),
    story,
  );
}

const BURN =
  /\b(first|departure|initial|second|arrival|final|last|circulari[sz]\w+) (?:burn|impulse|deltav)\b|\b(?:burn|deltav) (?:at|on) (departure|arrival)/i;
/** Each is made of a transfer's own words, and means something else. */
const OTHER_MANOEUVRES = [
  // A part of one.
  /\bgeo\w* transfer orbit|\b(to|into|enter) (an?|the) (\w+ )?(transfer orbit|ellipse)/i,
  /\b(one|single|a|inner|outer|high\w*|low\w*) (burn|impulse)\b|how many (burn|impulse)/i,
  /how long.* burns? (take|last)|burn (time|duration)|(time|duration) of (the |each )?(\w+ )?burn/i,
  // One that does not join two circles.
  /(?<!bi[- ]?)elliptic (\S+ ){0,2}orbit|\bto (above|up)\b|\b(lift|take)s?[- ]?off\b/i,
  /\bto (start|begin|finish|end|plan|design) ?[?.]?$/i,
  // More than one.
  /\b(two|both|each)[- ]ways?|\b(transfers|again|same (orbit|altitude|one))\b|\bhome\b|up and down|\bthen (down|up|to)\b|\bto \p{Lu}\w+,? (and )?to \p{Lu}/u,
  // A faster one, or one by a difference of heights.
  /\b(minimum|least)[- ](\w+ )?time|\d+ ?\w+ (higher|lower|above (it|that|geo))/i,
  /\b(raise|lower|boost|lift)\b(?!.*\b(to|final|target)\b).* orbit \d/i,
];

/** Which of the transfer's figures is asked for, and the words that say so. */
function outputOf(story: Story, operation: string): { output?: string; words: string } {
  const [, before, after] = BURN.exec(story.text) ?? [];
  const burn = before ?? after;
  const asked = outputAsked(story, { transfer_time: "time duration", phase_angle: "phase" });
  if (story.question?.isSeveral) return { words: burn ? "first second" : "" };
  if (asked) return { output: asked, words: asked === "phase_angle" ? "phase angle" : "" };
  if (!burn || operation !== "hohmann") return { output: "delta_v_total", words: "" };
  return { output: `delta_v.${Number(!/first|departure|initial/i.test(burn))}`, words: burn };
}

export function byTransfer(story: Story): Proposal | undefined {
  if (!CUE.test(story.text)) return undefined;
  const operation = /bi-?elliptic/i.test(story.text) ? "bielliptic" : "hohmann";

  const lengths = story.givens.filter((given) => isIn("m", given));
  const isVia = ({ label }: Given) =>
    operation === "bielliptic" && label.some((word) => VIA.has(word));
  const via = lengths.find(isVia);
  const angle = /plane|inclination change|change (of|in) inclination/i.test(story.text)
    ? story.givens.find(({ unit }) => unit.angle === 1)
    : undefined;

  const bodies = bodiesIn(story);
  const ends = endsIn(
    story,
    lengths.filter((length) => length !== via),
  );
  const isBetweenBodies = ends.some(({ name }) => name && name !== "GEO");
  if (ends.length < 2)
    return /hohmann|elliptic|orbit/i.test(story.text)
      ? lacking("both orbits, each as a planet, GEO, an altitude or a radius")
      : undefined;
  if (ends.length > 2 || (!isBetweenBodies && bodies.length > 1))
    return unclear("A transfer joins two orbits of one body, and more are named.");
  const tilt = angle ? [] : [/(?<!same |one |equatorial |in[- ])\bplanes?\b/i];
  // Between planets, only the part about the Sun is known.
  const capture = isBetweenBodies ? [/\b(low|parking|LEO|around (?!the sun))\b/i] : [];
  const other = [...OTHER_MANOEUVRES, ...tilt, ...capture]
    .map((one) => one.exec(story.text)?.[0])
    .find(Boolean);
  if (other)
    return accounted(
      unclear("Only a whole transfer of least delta-v, between two stated orbits, is known."),
      [other],
    );
  if (operation === "bielliptic" && !via) return lacking("the intermediate apoapsis");

  const transfer: Record<string, string> = {};
  const sides = { from: at(ends, 0), to: at(ends, 1), via: { name: undefined, length: via } };
  for (const [side, { name, length }] of Object.entries(sides)) {
    const kind = length && measuredAs(length, lengths, story);
    if (length && (!kind || length.lead === "by"))
      return unclear(`Say whether ${length.text} is the altitude or the radius of an orbit.`);
    if (length) transfer[`${side}_${kind}`] = length.text;
    else if (name) transfer[side] = name;
  }

  const isSolar = lengths.some(({ unitText }) => /^au$/i.test(unitText));
  const body = isBetweenBodies ? undefined : (bodies[0] ?? (isSolar ? "Sun" : undefined));
  const mu = story.givens.find((given) => isIn("m^3/s^2", given));
  if (body) transfer.body = body;
  if (mu) transfer.mu = mu.text;
  if (angle) transfer.plane_change = angle.text;

  const rest = story.givens.filter((given) => ![...lengths, angle, mu].includes(given));
  const words = [
    WORDS,
    angle && PLANE_WORDS,
    via && VIA_WORDS,
    mu && "gravitational parameter mu gm",
    isBetweenBodies && !/deltav/.test(story.text) && "leave depart arrive",
    /above (\S+ ){1,2}surface/i.test(story.text) && "surface",
  ]
    .filter(Boolean)
    .join(" ");
  const goal = orbitGoal(operation, transfer);

  const mass = massAsked(story);
  if (mass) return planRocket(story, rest, mass, { goal, words });

  const { question, wanted } = story;
  if (wanted && !["m/s", "s", "rad"].some((unit) => isIn(unit, wanted))) return unclear(ONLY_THESE);
  const asked = question?.isImplied ? undefined : question?.stems.at(question.isLoose ? 0 : -1);
  if (asked && !wanted && !GIVES.has(asked)) return unclear(ONLY_THESE);
  if (
    /^(burn|impuls)$/.test(asked ?? "") &&
    !/burns|impulses/.test(story.text) &&
    !BURN.test(story.text)
  )
    return unclear("Say which burn: the first or the second.");
  const { output, words: asking } = outputOf(story, operation);
  const unused = rest.filter(({ isInherited }) => !isInherited);
  return accounted(orbitPlan(story, [goal], output), leftOver(story, unused, `${words} ${asking}`));
}
