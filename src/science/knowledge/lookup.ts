// Finds a figure by name. Every word of the name must be accounted for, so "water density at 80 degC"
// does not get the figure for 20 degC.

import { roundToDigits } from "../../present/numbers.ts";
import {
  BODIES,
  BODY_ALIASES,
  BODY_SOURCES,
  type Body,
  parentOf,
  sphereOfInfluence,
  synchronousRadius,
} from "./bodies.ts";
import { CONSTANTS, constantNamed } from "./constants.ts";
import type { Fact } from "./fact.ts";
import { MATERIALS, type Material } from "./materials.ts";
import { molarMassIn } from "./molar-mass.ts";
import { type Figures, PROPERTIES } from "./properties.ts";
import { nameKey, wordsOf } from "./words.ts";

interface Property {
  readonly names: readonly string[];
  readonly value: number | undefined;
  readonly unit: string;
  readonly source: string;
  readonly uncertainty?: number;
}

interface Subject {
  readonly names: readonly string[];
  properties(): Property[];
}

function propertiesFrom(source: string) {
  return (names: string, value: number | undefined, unit: string): Property => {
    return { names: names.split(", "), value, unit, source };
  };
}

function bodyProperties(body: Body): Property[] {
  const { mu, radius, polarRadius, rotation, orbit } = body;
  const gravitation = constantNamed("gravitational constant");
  const mass = mu / gravitation.value;
  const meanRadius = Math.cbrt(radius ** 2 * polarRadius);
  const volume = (4 / 3) * Math.PI * meanRadius ** 3;
  const synchronous = synchronousRadius(body);
  const speed = orbit && Math.sqrt(((parentOf(body)?.mu ?? 0) + mu) / orbit.axis);
  // The Sun perturbs the Moon too much for Kepler's law, but the Moon turns once an orbit.
  const period =
    body.name === "Moon" ? rotation : orbit && speed && (2 * Math.PI * orbit.axis) / speed;

  const shape = propertiesFrom(BODY_SOURCES.radius);
  const path = propertiesFrom(BODY_SOURCES.orbit);
  const derived = propertiesFrom(`from GM (${BODY_SOURCES.mu}) and the tabulated size and orbit`);
  const rounded = (x: number | undefined, digits = 5) => x && roundToDigits(x, digits);
  return [
    propertiesFrom(BODY_SOURCES.mu)(
      "gravitational parameter, standard gravitational parameter, GM, mu",
      mu,
      "m^3/s^2",
    ),
    propertiesFrom(BODY_SOURCES.rotation)(
      "rotation period, sidereal day, sidereal rotation period, rotational period",
      rotation,
      "s",
    ),
    propertiesFrom(BODY_SOURCES.j2)("J2, J2 coefficient, second zonal harmonic", body.j2, ""),
    shape("equatorial radius, radius", radius, "m"),
    shape("polar radius", polarRadius, "m"),
    shape("mean radius, average radius", rounded(meanRadius, 6), "m"),
    shape("equatorial diameter, diameter", 2 * radius, "m"),
    shape("volume", rounded(volume), "m^3"),
    path(
      "semi-major axis, orbital radius, orbit radius, orbital distance, mean distance, distance, semimajor axis",
      orbit?.axis,
      "m",
    ),
    path(
      `distance from ${orbit?.parent}, ${orbit?.parent} distance, mean distance from ${orbit?.parent}`,
      orbit?.axis,
      "m",
    ),
    path("eccentricity, orbital eccentricity", orbit?.eccentricity, ""),
    {
      ...derived("mass", rounded(mass, 6), "kg"),
      uncertainty: (mass * (gravitation.uncertainty ?? 0)) / gravitation.value,
    },
    derived("mean density, density", rounded(mass / volume, 4), "kg/m^3"),
    derived(
      "surface gravity, gravity, gravitational acceleration, g",
      rounded(mu / meanRadius ** 2, 4),
      "m/s^2",
    ),
    derived("escape velocity, escape speed", rounded(Math.sqrt((2 * mu) / meanRadius)), "m/s"),
    derived("orbital speed, orbital velocity, mean orbital speed", rounded(speed, 3), "m/s"),
    derived("orbital period, year, sidereal period", rounded(period, 4), "s"),
    derived("sphere of influence", orbit && rounded(sphereOfInfluence(body), 3), "m"),
    derived("synchronous orbit radius, synchronous radius", rounded(synchronous, 7), "m"),
    derived(
      "synchronous orbit altitude, synchronous altitude",
      rounded(synchronous && synchronous - radius, 7),
      "m",
    ),
  ];
}

function materialProperties({ figures, source }: Material): Property[] {
  const listed = Object.entries(PROPERTIES).map(([key, [unit, scale, ...names]]) => {
    const figure = figures[key as keyof Figures];
    return { names, value: figure && figure * scale, unit, source };
  });

  const { mu, rho, resistivity, M, gamma } = figures;
  const derived = (names: string, value: number | undefined, unit: string) =>
    propertiesFrom(source)(names, value && roundToDigits(value, 4), unit);
  const molarGasConstant = constantNamed("molar gas constant").value;
  return [
    ...listed,
    derived("kinematic viscosity", mu && rho && (mu * 1e-6) / rho, "m^2/s"),
    derived("electrical conductivity", resistivity && 1e8 / resistivity, "S/m"),
    derived(
      "specific gas constant, gas constant",
      gamma && M && (1e3 * molarGasConstant) / M,
      "J/(kg*K)",
    ),
  ];
}

const SUBJECTS: readonly Subject[] = [
  ...BODIES.map((body) => ({
    names: [
      body.name,
      ...[...BODY_ALIASES].flatMap(([word, name]) => (name === body.name ? [word] : [])),
    ],
    properties: () => bodyProperties(body),
  })),
  ...MATERIALS.map((material) => ({
    names: material.names,
    properties: () => materialProperties(material),
  })),
];

function isListed(property: Property): property is Property & { value: number } {
  return property.value !== undefined;
}

/** The subjects that the words name, each with the words that are left. */
function subjectsIn(words: readonly string[]) {
  return SUBJECTS.flatMap((subject) =>
    subject.names
      .map(wordsOf)
      .filter((name) => name.every((word) => words.includes(word)))
      .map((name) => ({ subject, rest: words.filter((word) => !name.includes(word)) })),
  );
}

export function findFact(text: string): Fact | undefined {
  const key = nameKey(text);
  const constant = CONSTANTS.find(
    ({ names, symbols }) =>
      symbols.includes(text.trim()) || names.some((name) => nameKey(name) === key),
  );
  if (constant) return constant;
  const molarMass = molarMassIn(text);
  if (molarMass) return molarMass;

  const words = wordsOf(text.replace(/geo(stationary|synchronous)?\b/i, "Earth synchronous"));
  // Bodies come first, so "Mercury" is the planet; in lower case it is the metal.
  const subjects = subjectsIn(words);
  for (const { subject, rest } of text.includes("mercury") ? subjects.reverse() : subjects) {
    const wanted = rest.sort().join(" ");
    const property = subject
      .properties()
      .filter(isListed)
      .find(({ names }) => names.some((name) => nameKey(name) === wanted));
    if (property) return { ...property, name: `${subject.names[0]} ${property.names[0]}` };
  }
  return undefined;
}

/** What can be looked up that is near a name that cannot. */
export function factsNear(text: string): string {
  const words = wordsOf(text);
  const subject = subjectsIn(words).sort((a, b) => a.rest.length - b.rest.length)[0]?.subject;
  if (subject) {
    const properties = subject.properties().filter(isListed);
    return `For ${subject.names[0]} there is: ${properties.map(({ names }) => names[0]).join(", ")}.`;
  }

  const related = CONSTANTS.filter(({ name }) =>
    wordsOf(name).some((word) => word !== "constant" && words.includes(word)),
  );
  if (related.length > 0) return `Related: ${related.map(({ name }) => name).join(", ")}.`;
  return 'Name a constant, or a body or material with a property, such as "Mars radius".';
}
