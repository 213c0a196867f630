// Rays and interference.
import { acuteAngle, lawsOf, magnitude, positive, signed, usually, whole } from "../law.ts";
import { AS_STATED, c, EXACT, wavelength } from "./common.ts";

const law = lawsOf("optics");

export const OPTICS = [
  law(
    "snell_law",
    "Snell's law, refraction",
    "n_1*sin(theta_1) = n_2*sin(theta_2)",
    {
      n_1: positive("", "first refractive index"),
      theta_1: acuteAngle("angle of incidence, incident angle"),
      n_2: positive("", "second refractive index"),
      theta_2: acuteAngle("angle of refraction, refracted angle"),
    },
    "angles from the normal; past the critical angle nothing is refracted",
    EXACT,
  ),
  law(
    "critical_angle",
    "Critical angle, total internal reflection",
    "sin(theta) = n_2/n_1",
    {
      theta: acuteAngle("critical angle, angle"),
      n_1: positive("", "refractive index of the denser medium, refractive index"),
      n_2: positive("", "refractive index of the rarer medium"),
    },
    "light leaving the denser medium",
    EXACT,
  ),
  law(
    "brewster_angle",
    "Brewster's angle",
    "tan(theta) = n_2/n_1",
    {
      theta: acuteAngle("Brewster angle, angle"),
      n_1: positive("", "first refractive index"),
      n_2: positive("", "second refractive index"),
    },
    "transparent, non-magnetic media",
    EXACT,
  ),
  law(
    "refractive_index",
    "Refractive index, speed of light in a medium",
    "n = c/v",
    {
      n: positive("", "refractive index, index of refraction"),
      c,
      v: positive("m/s", "phase velocity, speed"),
    },
    "a transparent medium",
    EXACT,
  ),
  law(
    "thin_lens",
    "Thin lens equation, mirror equation",
    "1/f = 1/d_o + 1/d_i",
    {
      f: signed("m", "focal length"),
      d_o: signed("m", "object distance, u"),
      d_i: signed("m", "image distance, v"),
    },
    "paraxial rays; real is positive",
    AS_STATED,
  ),
  law(
    "lensmaker",
    "Lensmaker's equation",
    "1/f = (n - 1)*(1/R_1 - 1/R_2)",
    {
      f: signed("m", "focal length"),
      n: positive("", "refractive index"),
      R_1: signed("m", "first radius"),
      R_2: signed("m", "second radius"),
    },
    "a thin lens in air; a biconvex one has R_2 < 0",
    AS_STATED,
  ),
  law(
    "diffraction_grating",
    "Diffraction grating, double slit maxima",
    "d*sin(theta) = m*lambda",
    {
      d: positive("m", "slit spacing, spacing"),
      theta: acuteAngle("angle"),
      m: usually(1, whole(magnitude("", "order, n"))),
      lambda: wavelength,
    },
    "normal incidence, far field",
    AS_STATED,
  ),
  law(
    "bragg_law",
    "Bragg's law",
    "n*lambda = 2*d*sin(theta)",
    {
      n: usually(1, whole(positive("", "order"))),
      lambda: wavelength,
      d: positive("m", "plane spacing, spacing"),
      theta: acuteAngle("glancing angle, angle"),
    },
    "the angle is from the crystal planes",
    EXACT,
  ),
  law(
    "rayleigh_criterion",
    "Rayleigh criterion, angular resolution",
    "theta = 1.22*lambda/D",
    {
      theta: positive("rad", "angular resolution, angle"),
      lambda: wavelength,
      D: positive("m", "aperture, diameter"),
    },
    "a circular aperture; 1.22 is rounded",
    { holdsFor: "theta < 0.2" },
  ),
  law(
    "malus_law",
    "Malus's law, polariser",
    "I = I_0*cos(theta)^2",
    {
      I: magnitude("W/m^2", "transmitted intensity"),
      I_0: positive("W/m^2", "incident intensity"),
      theta: acuteAngle("angle"),
    },
    "polarised light and an ideal polariser",
    EXACT,
  ),
];
