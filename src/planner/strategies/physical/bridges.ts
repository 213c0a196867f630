// Small relations that join a problem's data to a law's variables, such as a diameter to a radius.
// They are solved as equations by am_physics.
import {
  constant,
  fraction,
  type Law,
  lawsOf,
  magnitude,
  positive,
  signed,
} from "../../../science/physics/law.ts";
import {
  area,
  c,
  diameter,
  distance,
  frequency,
  g,
  mass,
  moles,
  radius,
  time,
  volume,
  wavelength,
} from "../../../science/physics/laws/common.ts";

const bridge = lawsOf("bridge");

const [T_1, T_2] = [positive("K", "initial temperature"), positive("K", "final temperature")];
const resistors = {
  R: positive("ohm", "equivalent resistance, total resistance"),
  R_1: positive("ohm", "first resistance"),
  R_2: positive("ohm", "second resistance"),
};
const R_3 = positive("ohm", "third resistance");

/** Each with its scene, as in `scenes.ts`. */
export const BRIDGES: readonly (readonly [law: Law, scene: string])[] = [
  [
    bridge("diameter", "Diameter", "D = 2*r", { D: diameter, r: radius }, "a circle"),
    "diameter | circle sphere wheel pipe",
  ],
  [
    bridge(
      "circumference",
      "Circumference",
      "C = 2*pi*r",
      { C: positive("m", "circumference"), r: radius },
      "a circle",
    ),
    "circumference | circle",
  ],
  [
    bridge("disc", "Area of a circle", "A = pi*r^2", { A: area, r: radius }, "a round section"),
    "circle circular wire pipe rod cable piston disc hose tube | round cross section",
  ],
  [
    bridge("sphere_area", "Area of a sphere", "A = 4*pi*r^2", { A: area, r: radius }, "a sphere"),
    "sphere spherical star |",
  ],
  [
    bridge(
      "sphere_volume",
      "Volume of a sphere",
      "V = 4*pi*r^3/3",
      { V: volume, r: radius },
      "a sphere",
    ),
    "sphere spherical ball | solid",
  ],
  [
    bridge(
      "cube_volume",
      "Volume of a cube",
      "V = a^3",
      { V: volume, a: positive("m", "side, edge, side length") },
      "a cube",
    ),
    "cube | solid",
  ],
  [
    bridge(
      "altitude",
      "Radius from altitude",
      "r = R + h",
      {
        r: positive("m", "orbital radius, distance from the centre"),
        R: positive("m", "body radius"),
        h: magnitude("m", "altitude"),
      },
      "altitude is above the equatorial radius",
    ),
    "altitude above height high up | surface",
  ],
  [
    bridge(
      "warming",
      "Change of temperature",
      "dT = T_2 - T_1",
      { dT: signed("delta_K", "temperature change, temperature rise"), T_1, T_2 },
      "the change is the final temperature less the initial",
    ),
    "|",
  ],
  [
    bridge(
      "deceleration",
      "Deceleration",
      "a = -b",
      { a: signed("m/s^2", "acceleration"), b: magnitude("m/s^2", "deceleration") },
      "a deceleration opposes the motion",
    ),
    "deceleration decelerate brake slow | down",
  ],
  [
    bridge(
      "mean_speed",
      "Distance under constant acceleration",
      "s = (v_0 + v)*t/2",
      {
        s: magnitude("m", "distance, displacement"),
        v_0: magnitude("m/s", "initial speed"),
        v: magnitude("m/s", "final speed"),
        t: time,
      },
      "constant acceleration in a straight line",
    ),
    "accelerate decelerate brake slow | speeding up down reach",
  ],
  [
    bridge(
      "mass_ratio",
      "Rocket equation",
      "dv = I_sp*g_0*ln(R)",
      {
        dv: magnitude("m/s", "delta v"),
        I_sp: positive("s", "isp"),
        g_0: constant("standard gravity"),
        R: positive("", "mass ratio"),
      },
      "the wet mass over the dry, with no losses",
    ),
    "ratio | stage reach tsiolkovsky",
  ],
  [
    bridge(
      "light_time",
      "Travel time of light",
      "d = c*t",
      { d: distance, c, t: time },
      "one way, in vacuum",
    ),
    "light radio laser | signal beam pulse vacuum space cross reach",
  ],
  [
    bridge(
      "decayed",
      "Radioactive decay",
      "f = 1 - 2^(-t/t_half)",
      { f: fraction("fraction"), t: time, t_half: positive("s", "half-life") },
      "the share of one nuclide that has decayed",
    ),
    "disintegrated | isotope after percentage percent original",
  ],
  [
    bridge(
      "lifting",
      "Work against gravity",
      "W = m*g*h",
      { W: magnitude("J", "work"), m: mass, g, h: magnitude("m", "height") },
      "lifted at a steady speed",
    ),
    "lift raise hoist | up vertically done against gravity crane load ground floor shelf",
  ],
  [
    bridge(
      "hanging",
      "Mass hanging from a spring",
      "k*x = m*g",
      {
        k: positive("N/m", "spring constant, stiffness"),
        x: positive("m", "extension, stretch"),
        m: mass,
        g,
      },
      "at rest",
    ),
    "hang hung suspend | spring equilibrium far",
  ],
  [
    bridge(
      "moles",
      "Amount from mass",
      "n = m/M",
      { n: moles, m: mass, M: positive("kg/mol", "molar mass") },
      "a pure substance",
    ),
    "|",
  ],
  [
    bridge("series", "Resistors", "R = R_1 + R_2", resistors, "ideal resistors in series"),
    "series | two connect combined effective circuit",
  ],
  [
    bridge(
      "series_of_three",
      "Resistors",
      "R = R_1 + R_2 + R_3",
      { ...resistors, R_3 },
      "ideal resistors in series",
    ),
    "series | three connect combined effective circuit",
  ],
  [
    bridge(
      "parallel_of_three",
      "Resistors",
      "1/R = 1/R_1 + 1/R_2 + 1/R_3",
      { ...resistors, R_3 },
      "ideal resistors in parallel",
    ),
    "parallel | three connect combined effective circuit",
  ],
  [
    bridge(
      "light_wave",
      "Frequency and wavelength",
      "c = f*lambda",
      { c, f: frequency, lambda: wavelength },
      "in vacuum",
    ),
    "light radio photon electromagnetic laser microwave | wave vacuum red green blue signal station broadcast fm",
  ],
  [
    bridge(
      "vertical_throw",
      "Vertical throw",
      "H = v^2/(2*g)",
      {
        H: magnitude("m", "maximum height, height"),
        v: magnitude("m/s", "launch speed, speed"),
        g,
      },
      "straight up, with no air resistance",
    ),
    "up upward upwards vertically | throw thrown launch fire shoot shot toss rise reach",
  ],
  [
    bridge(
      "fall_speed",
      "Speed in free fall",
      "v = g*t",
      { v: magnitude("m/s", "speed"), g, t: magnitude("s", "time") },
      "from rest, with no air resistance",
    ),
    "fall drop | after freely release rest",
  ],
  [
    bridge(
      "charles",
      "Charles's law",
      "V_1/T_1 = V_2/T_2",
      { V_1: positive("m^3", "initial volume"), T_1, V_2: positive("m^3", "final volume"), T_2 },
      "an ideal gas at constant pressure",
    ),
    "isobaric isobarically charles | gas heat cool warm expand raise rise become",
  ],
  [
    bridge(
      "gay_lussac",
      "Gay-Lussac's law",
      "p_1/T_1 = p_2/T_2",
      { p_1: positive("Pa", "initial pressure"), T_1, p_2: positive("Pa", "final pressure"), T_2 },
      "an ideal gas at constant volume",
    ),
    "isochoric isochorically rigid lussac | gas heat cool warm raise rise become",
  ],
  [
    bridge(
      "decay",
      "Radioactive decay",
      "m = m_0*2^(-t/t_half)",
      {
        m: positive("kg", "remaining mass"),
        m_0: positive("kg", "initial mass, sample"),
        t: magnitude("s", "time"),
        t_half: positive("s", "half-life"),
      },
      "one nuclide",
    ),
    "halflife | isotope after",
  ],
];
