// Problems of mechanics that nearly parse as what they are not.
import { isNotMisledBy } from "./support.ts";

const { hypot } = Math;
const g = 9.80665;

isNotMisledBy([
  ["A ball is dropped from a height of 20 m. What is its speed after hitting the ground?"],
  ["A car accelerates from rest at 2 m/s^2. How far does it travel after reaching 20 m/s?"],
  ["A car moving at 20 m/s brakes at 5 m/s^2 for 2 s. What is its speed while braking?"],
  ["A stone falls for 2 s. What is its speed while falling?"],
  ["A car accelerates from rest to 20 m/s. How far does it travel in the next 5 s?"],
  [
    [
      "A car accelerates from rest at 2 m/s^2 for 5 s. How far does it travel?",
      "How far does it travel in the next 5 s?",
    ],
    75,
  ],
  ["A car brakes at 5 m/s^2 for 2 s over 30 m. How fast had it been going?", 20],
  ["You brake at 5 m/s^2 for 2 s over 30 m. How fast were you going?", 20],
  [
    "A ball is thrown straight down from a 20 m cliff and hits the ground after 1 s. How fast was it going?",
  ],
  [
    "A car has a speed of 20 m/s. It has been accelerating at 2 m/s^2 for 5 s. How far has it travelled?",
    75,
  ],
  [
    "A skater spins at 2 rad/s. She pulls in her arms. Her moment of inertia is 2 kg m^2 and her final angular speed is 6 rad/s. What is the final moment of inertia?",
    2,
  ],
  ["A boy kicks a 0.4 kg ball moving at 3 m/s. What is its kinetic energy?"],
  ["A stone is already falling. How far does it fall in 2 s?"],
  ["I throw a 2 kg ball at 10 m/s. What is my kinetic energy?"],
  ["I hold a ball at a height of 2 m. My mass is 70 kg. What is the potential energy of the ball?"],
  ["A boy pushes a girl with a force of 60 N. His mass is 40 kg. What is her acceleration?"],
  ["A man pushes a 30 kg girl with a force of 60 N. What is his acceleration?"],
  ["A man throws a 2 kg ball while running at 3 m/s. What is the kinetic energy of the ball?"],
  ["A girl throws a 1 kg ball while skating at 4 m/s. What is the momentum of the ball?"],
  ["A box is lifted 2 m by a man, weighing 70 kg. How much work does he do?"],
  [
    "A cart is pulled with a force of 500 N by a horse, weighing 400 kg. What is the acceleration of the cart?",
  ],
  ["A diver is in a pool 5 m deep. What is the gauge pressure on the diver?"],
  ["A fish is in a lake 50 m deep. What is the absolute pressure on the fish?"],
  ["A 20 kg box rests on a table with an area of 2 m^2. What is the pressure?"],
  ["A 60 kg woman stands on a floor with an area of 20 m^2. What pressure does she exert?"],
  [
    "A 1 kg ball is at rest. A 2 kg ball moving at 3 m/s hits it head on. The collision is elastic. What is the velocity of the first ball after the collision?",
    4,
  ],
  ["A force of 50 N acts on a car. A tractor tows the car 5 m. How much work does the tractor do?"],
  [
    "A wheel with a moment of inertia of 2 kg m^2 spins at 10 rad/s. How much energy is needed to give an angular acceleration of 3 rad/s^2?",
  ],
  ["A turbine with a radius of 40 m runs at 12 m/s. What is its angular speed?"],
  [
    "A 2 kg block moving at 5 m/s is brought to rest in 2 s. Ignore friction. What is the frictional force?",
    0,
  ],
  [
    "A 2 kg block sliding at 5 m/s on a frictionless floor is stopped by a force of 10 N. What is the coefficient of friction?",
    0,
  ],
  ["A 1000 kg car can deliver 100 kW. It travels at a constant 20 m/s. What is the resistance?"],
  ["A rope can withstand a tension of 500 N. A box hangs from the rope. What is its mass?"],
  ["A 1 m cord is stretched by 0.5 m. What is its length in centimetres?", 1.5],
  ["A skydiver falls at 30 m/s. What is his terminal speed in km/h?"],
  ["A ball is thrown at 10 m/s from a 20 m cliff. What is the horizontal range?"],
  [
    "A car travels at 20 m/s. Its engine delivers a constant power of 50 kW. What is the resistance?",
  ],
  ["A flywheel stores 500 J at 100 rad/s. What is its power?"],
  ["A motor produces 200 N m at 100 rad/s. What is its moment of inertia?"],
  ["A rock weighs 98 N on Earth, where g = 9.8 m/s^2. What does it weigh on the Moon?", 16.2],
  ["A man weighs 120 N on the Moon. Take g = 9.8 m/s^2. What is his mass?", 120 / 1.62],
  [
    "A rock weighs 98 N. The acceleration due to gravity on the Moon is 1.6 m/s^2. What is its mass?",
    10,
  ],
  ["A wooden block has a volume of 2 L. The density of water is 1000 kg/m^3. What is its mass?"],
  [
    "A wooden rod 1 m long has a diameter of 2 cm and is pulled with 1 kN. The Young's modulus of steel is 200 GPa. What is its extension?",
  ],
  [
    "A block sliding at 5 m/s is stopped by a force of 10 N. The coefficient of friction is 0.2. How far does it slide?",
  ],
  ["A block is submerged in water. A force of 10 N acts on it. What is its volume?"],
  ["A 1000 kg car moving at 20 m/s in a circle experiences a force of 500 N. What is the radius?"],
  [
    "A 2 kg ball is moving north at 10 m/s. A force of 4 N acts on it for 2 s. What is its final speed?",
  ],
  [
    "A 0.15 kg baseball is hit by a bat with a force of 500 N for 0.02 s. What is its change in speed?",
  ],
  ["A 2 kg ball rolls at 3 m/s and comes to rest. What is the loss of kinetic energy?"],
  [
    "A 70 kg gymnast lands at 6 m/s and comes to rest in 0.5 s. What is the average stopping force?",
    70 * (12 + g),
  ],
  [
    "A 70 kg skydiver moving at 50 m/s slows to 5 m/s in 3 s. What is the average retarding force?",
    70 * (15 + g),
  ],
  ["A car travelling at 20 m/s slows to 10 m/s in 5 s. What is the coefficient of friction?"],
  [
    "A man pushes a 10 kg box. It slides down a ramp with an acceleration of 2 m/s^2. What force does he exert?",
  ],
  [
    "A 10 kg box slides down a ramp with an acceleration of 2 m/s^2. What is the horizontal force on it?",
  ],
  [
    "A 70 kg driver travelling at 20 m/s applies the brakes and stops in 4 s. What is the braking force?",
  ],
  [
    "A plane accelerates from rest at 2 m/s^2. The runway is 3000 m long. What is its takeoff speed?",
  ],
  [
    "A plane needs to reach 60 m/s to take off. It accelerates from rest for 10 s. What is its acceleration?",
  ],
  ["A stone is dropped from a 300 m bridge. How long does it take to hit the water?"],
  ["A 1000 kg car is on a 500 m bridge. What is its potential energy?"],
  ["A stone is dropped from a height of 1 m into a well. How long does it take to hit the water?"],
  ["A ball is thrown horizontally at 10 m/s at a wall 5 m high. How far away does it land?"],
  ["A ball is thrown straight down at 5 m/s at a table 1 m high. What is its impact speed?"],
  ["A tile slides off a roof 5 m high at 3 m/s. How far from the base does it land?"],
  [
    "A projectile is fired straight up at 9000 m/s. How long does it take to reach its highest point?",
  ],
  ["A rock is thrown straight down at 10 m/s from a height of 5000 km. What is its impact speed?"],
  ["A ball is thrown straight up at 20 m/s and lands. What is its height?", 0],
  ["A ball is kicked at 20 m/s at 30°. How high is it?"],
  ["A man crosses a 10 m wide bridge at 1 m/s. How long does it take?"],
  ["A runner runs 400 m on a track in 50 s. What is her average velocity?"],
  ["What is the gravitational force on a 1000 kg spacecraft near Jupiter?"],
  ["Forces of 3 N and 4 N act perpendicularly on a plate. What is the resultant force?"],
  ["Two masses of 3 kg and 5 kg hang from a rope. What is the tension in the rope?", 8 * g],
  ["Two masses of 3 kg and 5 kg are suspended from a string. What is their acceleration?", 0],
  [
    "A 70 kg man stands in an elevator that accelerates upward at 2 m/s^2. What tension must the cable withstand?",
  ],
  ["A 10 kg box hangs from a rope. It rides in an elevator. What is the tension in the rope?"],
  [
    "A 1000 kg car moves at constant speed on a level road. The coefficient of friction is 0.8. What is the frictional force?",
  ],
  [
    "A bicycle is released from rest on a 30° slope. The coefficient of friction is 0.5. What is its acceleration?",
  ],
  [
    "A box slides 2 m down a frictionless 30° slope from rest. How long does it take to reach the bottom?",
  ],
  [
    "A force of 50 N acts at 30° to a wrench at a perpendicular distance of 0.3 m from the pivot. What is the torque?",
    15,
  ],
  ["A force of 100 N is applied to a 13 mm spanner. What is the torque?"],
  ["A 2 mm steel wire stretches by 0.01 mm. What is the strain?"],
  [
    "A block hangs from a spring of stiffness 200 N/m. The spring is stretched 0.1 m from its equilibrium position. How much energy is stored in the spring?",
  ],
  ["A bungee cord with a stiffness of 200 N/m is compressed by 0.5 m. How much energy is stored?"],
  ["A driver hits a 100 kg deer at 20 m/s. What is the kinetic energy of the deer?"],
  ["A hunter shoots a 100 kg deer at 400 m/s. What is the momentum of the deer?"],
  ["A 2 kg picture hangs on a wall 3 m high. What is its potential energy?"],
  ["A man lifts a box with 100 N through 2 m. What is the gain in potential energy?"],
  ["An elevator lifts a 70 kg sack 10 m in 5 s. What is the power of the elevator?"],
  [
    "A man pulls a box 5 m in the direction of the force with a force of 50 N at 30° to the horizontal. How much work does he do?",
    250,
  ],
  [
    "A man pulls a box 5 m at 30° to the horizontal with a force of 50 N in the direction of motion. How much work does he do?",
    250,
  ],
  [
    "A 0.2 kg ball hits a wall at 10 m/s and bounces off horizontally at 8 m/s. What is the impulse?",
  ],
  [
    "A car rounds a flat curve of radius 50 m at 10 m/s without skidding. What is the coefficient of friction?",
  ],
  [
    "A car rounds a flat curve at 10 m/s without skidding. The coefficient of friction is 0.8. What is the radius?",
  ],
  [
    "A 2 kg ball on a string is whirled at 1 m/s in a horizontal circle of radius 1 m. What is the tension in the string?",
    hypot(2, 2 * g),
  ],
  ["A car goes round a track at 30 m/s once every 100 s. What is its centripetal acceleration?"],
  [
    "A motor with a moment of inertia of 2 kg m^2 runs at 100 rad/s. How much energy does it deliver?",
  ],
  [
    "A motor with a moment of inertia of 2 kg m^2 delivers 5 kW at 100 rad/s. What is its angular acceleration?",
  ],
  ["A sample of nitrogen occupies 2 L. What is its mass?"],
  ["A 2 kg wooden block displaces 2 L. What is its density?"],
  ["A 1 kg log displaces 1 L of water. What is its volume in cubic metres?"],
  ["A rugby ball has a diameter of 19 cm. What is its volume?"],
  ["A man exerts a pressure of 20 kPa on a window of area 0.01 m^2. What is his mass?"],
  ["What is the total pressure due to the water alone at a depth of 10 m in a lake?", 998 * g * 10],
  ["A 10 L bucket is submerged in water. What is the buoyant force on it?"],
  ["Honey flows out of a small hole 0.2 m below the surface. How fast does it emerge?"],
  ["A pump that is 70% efficient moves 10 L/s of water through 200 m. What is the shaft power?"],
  ["A pump with a height of 0.5 m moves 10 L/s of water. What is the hydraulic power?"],
  ["A canal 2 m across carries water at 1 m/s. What is the flow rate?"],
  ["Water flows at 2 m/s through a 10 m pipe. What is the Reynolds number?"],
  ["A ball moves at 2 m/s through water in a pipe of diameter 0.5 m. What is the Reynolds number?"],
  [
    "A car with an area of 2 m^2 and a drag coefficient of 0.3 travels at 20 m/s in the wind. What is the drag force?",
  ],
  ["A plane flies in a wind at 10 m/s. What is the dynamic pressure?"],
  [
    "A compressive force of 10 kN is applied to a rod with a diameter of 2 cm. What is the tensile stress?",
  ],
  [
    "A steel pillar 2 m long and 10 cm in diameter supports a 1000 kg statue. How much does it stretch?",
  ],
  ["A 5 m rope is pulled 2 m. What is the strain?"],
  ["A steel wire extends 2 m. Its diameter is 1 mm and it carries 100 N. What is its length?", 2],
  ["A 10 kg sign hangs from a pole 5 cm in diameter. What is the stress in the pole?"],
  [
    "A shaft has a polar moment of area of 1e-6 m^4 and carries 500 N m. What is the maximum shear stress?",
  ],
]);
