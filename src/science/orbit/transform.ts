// The `transform` operation. A frame is a set of axes and a way of writing a position on them;
// cartesian, spherical and cylindrical are only the latter, and keep the other frame's axes.
import { InputError } from "../../base/errors.ts";
import { mapValues } from "../../base/records.ts";
import { type Check, checkWithin, measuredWithin, type Value } from "../report.ts";
import { readable } from "../units/express.ts";
import { type Axes, fromGeodetic, meanSiderealAngle, rotate, toGeodetic } from "./frames.ts";
import type { Inputs } from "./inputs.ts";
import { type Outcome, vectorFigure } from "./outcome.ts";
import { apparentSiderealAngle, libraryRotation, secondsAt } from "./sky.ts";
import { aboutZ, centred, norm, relativeDistance, type Vector, wrapped } from "./vector.ts";

interface Frame {
  readonly axes?: Axes;
  readonly style: "vector" | "geodetic" | "spherical" | "cylindrical" | "celestial";
}

type Coordinates = Partial<Record<"latitude" | "longitude" | "height" | "radius", number>>;

const FRAMES: readonly (readonly [names: RegExp, frame: Frame])[] = [
  [/^(geodetic|wgs84|lla|geographic)$/, { axes: "ecef", style: "geodetic" }],
  [/^(ecef|itrs|itrf)$/, { axes: "ecef", style: "vector" }],
  [/^(eci|teme)$/, { axes: "eci", style: "celestial" }],
  [/^(icrs|icrf|gcrs|gcrf|j2000|eme2000|equatorial)$/, { axes: "icrs", style: "celestial" }],
  [/^ecliptic$/, { axes: "ecliptic", style: "celestial" }],
  [/^galactic$/, { axes: "galactic", style: "celestial" }],
  [/^cartesian$/, { style: "vector" }],
  [/^spherical$/, { style: "spherical" }],
  [/^cylindrical$/, { style: "cylindrical" }],
];

const CONVENTIONS: Record<Axes, string> = {
  ecef: "ecef turns with the Earth and geodetic is on WGS84; UTC stands for UT1 and polar motion is left out, which may cost 500 m at the surface",
  eci: "eci is the equator and mean equinox of the date (of J2000 if there is no time); icrs has the axes of J2000",
  icrs: "in icrs, longitude is right ascension and latitude is declination; only the axes turn, and the origin stays",
  ecliptic: "the mean ecliptic and equinox of J2000",
  galactic: "the galactic pole of the Hipparcos catalogue",
};

function readFrame(inputs: Inputs, name: string): Frame {
  const word = inputs.word(name).toLowerCase();
  const frame = FRAMES.find(([names]) => names.test(word))?.[1];
  if (!frame) throw inputs.refusal(`"${word.slice(0, 40)}" is not a frame`);
  return frame;
}

/** A direction alone gives a unit vector. */
function vectorFrom(
  { latitude = 0, longitude = 0, height = 0, radius = 1 }: Coordinates,
  { style }: Frame,
): Vector {
  if (style === "geodetic") return fromGeodetic({ latitude, longitude, height });
  if (style === "cylindrical") return aboutZ(longitude, [radius, 0, height]);
  return aboutZ(longitude, [radius * Math.cos(latitude), 0, radius * Math.sin(latitude)]);
}

function coordinatesOf(r: Vector, { style }: Frame): Coordinates {
  const [x, y, z] = r;
  const longitude = Math.atan2(y, x);
  if (style === "geodetic") return toGeodetic(r);
  if (style === "cylindrical") return { radius: Math.hypot(x, y), longitude, height: z };

  const latitude = Math.atan2(z, Math.hypot(x, y));
  return {
    latitude,
    longitude: style === "celestial" ? wrapped(longitude) : longitude,
    radius: norm(r),
  };
}

function readPosition(inputs: Inputs, frame: Frame): { r: Vector; isDirection: boolean } {
  const { style } = frame;
  const others =
    style === "geodetic"
      ? ["latitude", "height"]
      : style === "cylindrical"
        ? ["radius", "height"]
        : ["latitude", "radius"];
  const takesVector = inputs.has("r") && (style === "vector" || style === "celestial");
  const taken = takesVector ? ["r"] : ["longitude", ...others];
  const stray = ["r", "latitude", "longitude", "height", "radius"].find(
    (name) => inputs.has(name) && !taken.includes(name),
  );
  if (stray)
    throw new InputError(
      `${stray} does not belong here: this position is given by ${taken.join(", ")}`,
    );
  if (takesVector) return { r: inputs.vector("r"), isDirection: false };

  const isCylindrical = style === "cylindrical";
  const coordinates = {
    longitude: inputs.number("longitude"),
    latitude: inputs.number("latitude", isCylindrical ? 0 : undefined),
    height: inputs.number("height", isCylindrical ? undefined : 0),
    radius: inputs.notNegative("radius", isCylindrical ? undefined : 1),
  };
  if (Math.abs(coordinates.latitude) > Math.PI / 2 + 1e-12)
    throw new InputError("latitude lies between -90 and 90 deg");
  if (style === "geodetic" && !inputs.has("height"))
    inputs.assumptions.push("a height of 0, as none was given");
  return {
    r: vectorFrom(coordinates, frame),
    isDirection: style !== "geodetic" && !inputs.has("radius"),
  };
}

/** The library's galactic pole is that of 1958, some 9 arcseconds away. */
export function checkAxes(axes: "ecliptic" | "galactic", inIcrs: Vector, turned: Vector): Check {
  const miss = relativeDistance(turned, libraryRotation(axes, inIcrs));
  return checkWithin(`${axes} axes`, "angle from Astronomy Engine's rotation, in rad", miss, 1e-4);
}

function secondOpinions(r: Vector, from: Axes, to: Axes, seconds: number | undefined): Check[] {
  const inIcrs = rotate(r, from, "icrs", seconds);
  return (from === to ? [] : [from, to]).flatMap((axes) => {
    if (axes === "ecliptic" || axes === "galactic")
      return checkAxes(axes, inIcrs, rotate(r, from, axes, seconds));
    if (axes !== "ecef" || seconds === undefined) return [];

    const gap = centred(apparentSiderealAngle(seconds) - meanSiderealAngle(seconds));
    return checkWithin(
      "sidereal time",
      "apparent less mean, which is only nutation, in rad",
      gap,
      1e-4,
    );
  });
}

export function transform(inputs: Inputs): Outcome {
  const [source, target] = [readFrame(inputs, "from_frame"), readFrame(inputs, "to_frame")];
  const from = source.axes ?? target.axes ?? "icrs";
  const to = target.axes ?? from;
  const needsTime = from !== to && (from === "ecef" || to === "ecef");
  const seconds = needsTime || inputs.has("time") ? secondsAt(inputs.date("time")) : undefined;

  const { r, isDirection } = readPosition(inputs, source);
  if (
    isDirection &&
    (target.style === "geodetic" ||
      target.style === "cylindrical" ||
      (!target.axes && target.style === "vector"))
  ) {
    throw inputs.refusal("radius is missing");
  }
  const turned = rotate(r, from, to, seconds);
  const coordinates = coordinatesOf(turned, target);
  const miss = relativeDistance(rotate(vectorFrom(coordinates, target), to, from, seconds), r);

  const isVector = !isDirection && (target.style === "vector" || target.style === "celestial");
  const { radius: _, ...angles } = coordinates;
  const shown = isDirection ? angles : target.style === "vector" ? {} : coordinates;
  const unitOf = (name: string) => (name.endsWith("itude") ? "rad" : "m");
  const parts = Object.entries(shown).map(
    ([name, x]) =>
      `${name} ${readable(Number(x.toFixed(name === "height" ? 6 : 15)), unitOf(name), 7)}`,
  );

  inputs.assumptions.push(
    ...new Set([source.axes, target.axes].flatMap((axes) => (axes ? CONVENTIONS[axes] : []))),
  );
  if ([source, target].some(({ style }) => style === "spherical"))
    inputs.assumptions.push("latitude is measured from the xy plane, not from the pole");
  return {
    values: {
      ...(isVector && { r: vectorFigure(turned, "m") }),
      ...mapValues<number, Value>(shown, (x, name) =>
        measuredWithin(x, unitOf(name), 1e-12 * (unitOf(name) === "m" ? norm(r) : 1)),
      ),
    },
    summary: [...(isVector ? [`r = ${readable(turned, "m", 7)}`] : []), ...parts].join(", "),
    checks: [
      checkWithin("round trip", "relative change on transforming back", miss, 1e-10),
      ...secondOpinions(r, from, to, seconds),
    ],
    method: "rotations of the axes, checked by transforming back",
  };
}
