// Oscillators, waves and sound.
import { constant, fraction, lawsOf, magnitude, positive, signed, usually } from "../law.ts";
import {
  distance,
  frequency,
  g,
  heatRatio,
  length,
  mass,
  period,
  R,
  stiffness,
  temperature,
  wavelength,
} from "./common.ts";

const law = lawsOf("waves and oscillations");

export const WAVES = [
  law(
    "frequency_period",
    "Frequency and period",
    "f = 1/T",
    { f: frequency, T: period },
    "any periodic motion",
  ),
  law(
    "angular_frequency",
    "Angular frequency",
    "omega = 2*pi*f",
    { omega: positive("rad/s", "angular frequency, angular speed, w"), f: frequency },
    "any periodic motion",
  ),
  law(
    "pendulum_period",
    "Period of a simple pendulum",
    "T = 2*pi*sqrt(L/g)",
    { T: period, L: length, g },
    "small swings: 1% short at 23 degrees",
  ),
  law(
    "spring_period",
    "Period of a mass on a spring",
    "T = 2*pi*sqrt(m/k)",
    { T: period, m: mass, k: stiffness },
    "a light, linear spring with no damping",
  ),
  law(
    "natural_frequency",
    "Natural frequency of a harmonic oscillator",
    "omega_n = sqrt(k/m)",
    {
      omega_n: positive("rad/s", "natural frequency, angular frequency, omega, w_n"),
      k: stiffness,
      m: mass,
    },
    "a light, linear spring",
  ),
  law(
    "damping_ratio",
    "Damping ratio",
    "zeta = b/(2*sqrt(k*m))",
    {
      zeta: magnitude("", "damping ratio"),
      b: magnitude("kg/s", "damping coefficient, c"),
      k: stiffness,
      m: mass,
    },
    "viscous damping",
  ),
  law(
    "damped_frequency",
    "Damped natural frequency",
    "omega_d = omega_n*sqrt(1 - zeta^2)",
    {
      omega_d: magnitude("rad/s", "damped natural frequency, damped frequency, w_d"),
      omega_n: positive("rad/s", "natural frequency, undamped natural frequency, omega, w_n"),
      zeta: fraction("damping ratio, damping"),
    },
    "an underdamped linear oscillator",
  ),
  law(
    "oscillator_energy",
    "Energy of a harmonic oscillator",
    "E = m*omega^2*A^2/2",
    {
      E: magnitude("J", "energy"),
      m: mass,
      omega: positive("rad/s", "angular frequency, natural frequency"),
      A: magnitude("m", "amplitude"),
    },
    "simple harmonic motion",
  ),
  law(
    "wave_speed",
    "Wave speed, frequency and wavelength",
    "v = f*lambda",
    { v: positive("m/s", "wave speed, speed, velocity"), f: frequency, lambda: wavelength },
    "v is the phase velocity",
  ),
  law(
    "string_wave_speed",
    "Speed of a wave on a string",
    "v = sqrt(F/mu)",
    {
      v: positive("m/s", "wave speed, speed"),
      F: positive("N", "tension, T"),
      mu: positive("kg/m", "linear density, mass per length"),
    },
    "small transverse waves",
  ),
  law(
    "standing_wave",
    "Harmonics of a string or open pipe, standing wave",
    "f = n*v/(2*L)",
    {
      f: frequency,
      n: usually(1, positive("", "harmonic number, harmonic")),
      v: positive("m/s", "wave speed, speed"),
      L: length,
    },
    "both ends fixed, or both open",
  ),
  law(
    "speed_of_sound",
    "Speed of sound in an ideal gas",
    "a = sqrt(gamma*R*T/M)",
    {
      a: positive("m/s", "speed of sound, speed, v, c"),
      gamma: heatRatio,
      R,
      T: temperature,
      M: positive("kg/mol", "molar mass"),
    },
    "an ideal gas",
  ),
  law(
    "doppler_effect",
    "Doppler effect for sound",
    "f = f_0*(v + v_o)/(v - v_s)",
    {
      f: positive("Hz", "observed frequency"),
      f_0: positive("Hz", "source frequency, emitted frequency"),
      v: positive("m/s", "speed of sound, wave speed"),
      v_o: usually(0, signed("m/s", "observer speed")),
      v_s: usually(0, signed("m/s", "source speed")),
    },
    "a still medium; speeds are positive towards the other",
    { requires: "v_s < v" },
  ),
  law(
    "sound_level",
    "Sound intensity level, decibels",
    "L = 10*log10(I/I_0)",
    {
      L: signed("", "level in decibels, sound level, level"),
      I: positive("W/m^2", "intensity"),
      I_0: constant("reference sound intensity"),
    },
    "L is a bare number of decibels",
  ),
  law(
    "inverse_square_law",
    "Inverse square law, intensity of a point source",
    "I = P/(4*pi*r^2)",
    {
      I: positive("W/m^2", "intensity, flux, irradiance"),
      P: positive("W", "power, luminosity"),
      r: distance,
    },
    "an isotropic source with no absorption",
  ),
];
