// Motion, without its causes.
import { acuteAngle, lawsOf, magnitude, signed } from "../law.ts";
import { angularSpeed, causal, g, holdsFor, low, radius, slow, speed, time } from "./common.ts";

const law = lawsOf("mechanics");

export const KINEMATICS = [
  law(
    "uniform_motion",
    "Uniform motion, speed distance time, average speed",
    "d = v*t",
    { d: magnitude("m", "distance, distance travelled"), v: speed, t: time },
    "constant or average speed",
    holdsFor(causal("v")),
  ),
  law(
    "velocity_time",
    "Velocity under constant acceleration, first equation of motion, suvat",
    "v = v_0 + a*t",
    {
      v: signed("m/s", "final velocity, final speed, v_f"),
      v_0: signed("m/s", "initial velocity, initial speed, u, v_i"),
      a: signed("m/s^2", "acceleration"),
      t: time,
    },
    "constant acceleration in a line",
    holdsFor(slow("v", "v_0")),
  ),
  law(
    "displacement_time",
    "Displacement under constant acceleration, second equation of motion, suvat",
    "s = v_0*t + a*t^2/2",
    {
      s: signed("m", "displacement, distance, x, d"),
      v_0: signed("m/s", "initial velocity, initial speed, u, v_i"),
      a: signed("m/s^2", "acceleration"),
      t: time,
    },
    "constant acceleration in a line",
    holdsFor(slow("v_0", "v_0 + a*t")),
  ),
  law(
    "velocity_displacement",
    "Velocity after a displacement, third equation of motion, suvat, stopping distance",
    "v^2 = v_0^2 + 2*a*s",
    {
      v: magnitude("m/s", "final speed, final velocity, v_f"),
      v_0: magnitude("m/s", "initial speed, initial velocity, u, v_i"),
      a: signed("m/s^2", "acceleration"),
      s: signed("m", "displacement, distance, x, d"),
    },
    "constant acceleration in a line",
    holdsFor(slow("v", "v_0")),
  ),
  law(
    "free_fall",
    "Free fall, time to fall, drop time",
    "h = g*t^2/2",
    { h: magnitude("m", "height, drop, distance"), g, t: time },
    "from rest, with no air resistance",
    holdsFor(low("h")),
  ),
  law(
    "impact_speed",
    "Speed after a fall, impact speed, Torricelli's law, efflux speed",
    "v = sqrt(2*g*h)",
    {
      v: magnitude("m/s", "speed, velocity, impact speed"),
      g,
      h: magnitude("m", "height, drop, depth, head"),
    },
    "from rest, with no losses",
    holdsFor(low("h"), slow("v")),
  ),
  law(
    "projectile_range",
    "Range of a projectile",
    "R = v^2*sin(2*theta)/g",
    {
      R: magnitude("m", "range, horizontal distance"),
      v: magnitude("m/s", "launch speed, speed, velocity, initial speed, v_0"),
      theta: acuteAngle("launch angle, angle"),
      g,
    },
    "level ground, no air resistance",
    holdsFor(low("R"), low("(v*sin(theta))^2/(2*g)")),
  ),
  law(
    "projectile_height",
    "Greatest height of a projectile, maximum height",
    "H = (v*sin(theta))^2/(2*g)",
    {
      H: magnitude("m", "maximum height, height"),
      v: magnitude("m/s", "launch speed, speed, velocity, initial speed, v_0"),
      theta: acuteAngle("launch angle, angle"),
      g,
    },
    "no air resistance",
    holdsFor(low("H"), low("v^2*sin(2*theta)/g")),
  ),
  law(
    "projectile_time",
    "Time of flight of a projectile",
    "t = 2*v*sin(theta)/g",
    {
      t: magnitude("s", "time of flight, time"),
      v: magnitude("m/s", "launch speed, speed, velocity, initial speed, v_0"),
      theta: acuteAngle("launch angle, angle"),
      g,
    },
    "level ground, no air resistance",
    holdsFor(low("g*t^2/8"), low("v*t*cos(theta)")),
  ),
  law(
    "centripetal_acceleration",
    "Centripetal acceleration",
    "a = v^2/r",
    { a: magnitude("m/s^2", "centripetal acceleration, acceleration"), v: speed, r: radius },
    "uniform circular motion",
    holdsFor(causal("v")),
  ),
  law(
    "tangential_speed",
    "Tangential speed, rim speed",
    "v = omega*r",
    { v: speed, omega: angularSpeed, r: radius },
    "rigid rotation",
    holdsFor(causal("v")),
  ),
];
