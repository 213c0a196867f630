// Stories of solids, fluids, gases and heat.
import { g, R } from "./figures.ts";
import { answers, isNotMisledBy, PI, sqrt } from "./support.ts";

answers([
  [
    "A 20 kg crate rests on a horizontal floor. The coefficient of static friction is 0.45. What is the maximum force of static friction?",
    9 * g,
  ],
  [
    "What is the pressure at a depth of 30 m in seawater of density 1025 kg/m^3, due to the water alone?",
    30750 * g,
  ],
  [
    "An aluminum cube has sides of length 4.0 cm. If the density of aluminum is 2700 kg/m^3, what is its mass?",
    0.1728,
  ],
  [
    "How much heat is required to raise the temperature of 250 g of water from 22 °C to 85 °C?",
    0.25 * 4182 * 63,
  ],
  [
    "How much heat must be added to 0.50 kg of ice at 0 °C to melt it completely? The latent heat of fusion of ice is 3.34e5 J/kg.",
    1.67e5,
  ],
  [
    "A sample of gas occupies 500 mL at a pressure of 1.0 atm. What volume will it occupy at 2.5 atm, assuming the temperature remains constant?",
    2e-4,
  ],
  [
    "Calculate the volume occupied by 3.0 mol of an ideal gas at 27 °C and 1.5 atm.",
    (3 * R * 300.15) / 151987.5,
  ],
  [
    "A heat engine operates between a hot reservoir at 600 K and a cold reservoir at 350 K. What is its maximum possible efficiency?",
    250 / 600,
  ],
  [
    "A 1500 W electric heater is used for 3 hours. How many kilowatt-hours of energy does it consume?",
    1.62e7,
  ],
  ["A liquid has a mass of 92 g and a volume of 115 mL. Calculate its density in g/cm^3.", 800],
  [
    "A woman exerts a force of 600 N on the floor over an area of 0.03 m^2. What pressure does she exert?",
    20000,
  ],
  [
    "A 2.0 kg block of iron absorbs 18 kJ of heat. The specific heat of iron is 450 J/(kg·K). What is the change in its temperature?",
    20,
  ],
  [
    "A gas in a sealed rigid container has a pressure of 150 kPa at 300 K. What is the pressure when the temperature is raised to 400 K?",
    2e5,
  ],
  [
    "How many moles of oxygen are contained in a 12 L cylinder at a pressure of 5 atm and a temperature of 25 °C?",
    (5 * 101325 * 0.012) / R / 298.15,
  ],
  [
    "A copper rod is 1.5 m long at 20 °C. By how much does its length increase when it is heated to 120 °C? The coefficient of linear expansion is 1.7e-5 /K.",
    1.5 * 1.7e-3,
  ],
  ["A tyre is inflated to 32 psi. Give that pressure in bar.", 32 * 6894.757],
  [
    "A 5 litre cylinder holds 0.8 mol of nitrogen at 300 K. Treating it as ideal, what's the pressure?",
    (0.8 * R * 300) / 0.005,
  ],
  [
    "How many moles of gas are in a 20 L tank at 150 kPa and 20 degrees Celsius?",
    (150e3 * 0.02) / R / 293.15,
  ],
  [
    "A gas at 100 kPa fills 4 L. It's squeezed to 1 L at constant temperature. What's the new pressure?",
    4e5,
  ],
  [
    "A heat engine takes heat from a reservoir at 800 K and dumps it at 300 K. What is the best efficiency it could possibly have?",
    0.625,
  ],
  ["Cold side 40 °F, hot side 400 °F: Carnot efficiency?", 1 - 499.67 / 859.67],
  ["How much heat is needed to warm 2 kg of water from 20 °C to 80 °C?", 2 * 4182 * 60],
  [
    "Water flows at 2 m/s through a pipe 5 cm in diameter. What is the flow rate?",
    2 * PI * 0.025 ** 2,
  ],
  ["n = 0.25 mol, T = 310 K, V = 500 mL. Find P.", (0.25 * R * 310) / 5e-4],
  [
    "Half a mole of argon is kept at 400 K inside a two-litre flask. Assuming ideal behaviour, how high is the pressure?",
    (0.5 * R * 400) / 0.002,
  ],
  [
    "A turbine runs between a 600 °C boiler and a 25 °C river. What's the maximum theoretical efficiency?",
    1 - 298.15 / 873.15,
  ],
  [
    "What fraction of the heat can an ideal engine convert into work when operating between 500 K and 300 K?",
    0.4,
  ],
  [
    "How efficient could a perfectly reversible engine be if it absorbs heat at 227 °C and rejects it at 27 °C?",
    1 - 300.15 / 500.15,
  ],
  ["What is the COP of a Carnot refrigerator between -18 °C and 25 °C?", 255.15 / 43],
  ["A pressure gauge shows 2.2 bar. What would it show in psi?", 2.2e5],
  [
    "Inside a rigid 50 L tank there are 3 mol of an ideal gas at a temperature of 127 °C. Determine the absolute pressure.",
    (3 * R * 400.15) / 0.05,
  ],
  [
    "A balloon is filled with 0.4 mol of helium at room temperature (22 °C) and 101 kPa. How large is its volume?",
    (0.4 * R * 295.15) / 101e3,
  ],
  [
    "A scuba tank of volume 12 L is pressurised to 200 bar at 20 °C. How many moles of air does it contain?",
    (2e7 * 0.012) / R / 293.15,
  ],
  [
    "Suppose 2.5 mol of an ideal gas is confined to 15 litres at 60 °C. Calculate the resulting pressure in atmospheres.",
    (2.5 * R * 333.15) / 0.015,
  ],
  ["How much space does 1 mol of an ideal gas take up at 273.15 K and 1 atm?", 0.022414],
  [
    "At best, what efficiency can an engine have if its heat source is at 900 K and its surroundings are at 300 K?",
    2 / 3,
  ],
  [
    "Find the pressure exerted by 1.75 moles of ideal gas occupying 22 litres at a temperature of 290 K.",
    (1.75 * R * 290) / 0.022,
  ],
  [
    "An ideal gas sample (0.9 mol) sits in a 6.5 L chamber at −20 °C. Pressure in bar?",
    (0.9 * R * 253.15) / 0.0065,
  ],
  [
    "What efficiency would an ideal heat engine have with reservoirs at 1100 K and 400 K?",
    1 - 4 / 11,
  ],
  [
    "Between a hot bath at 90 °C and a cold bath at 10 °C, what is the maximum possible efficiency of a heat engine?",
    1 - 283.15 / 363.15,
  ],
  ["What is the pressure of 2 mol of ideal gas in 10 L at 536.67 degrees Rankine?", 495791],
  ["What is the maximum efficiency of an engine between 30 degC and 550 degC?", 0.631719],
  [
    "What pressure do you get when you put 6 moles of ideal gas into half a cubic metre at 20 °C?",
    (6 * R * 293.15) / 0.5,
  ],
  ["Compute the efficiency of a Carnot cycle whose isotherms are at 620 K and 310 K.", 0.5],
  ["A block has a mass of 540 g and a volume of 200 cm^3. What is its density?", 2700],
  [
    "Calculate the pressure of 3 moles of helium in a 25 litre tank at 310 K.",
    (3 * R * 310) / 0.025,
  ],
  [
    "A cylinder contains 0.5 mol of argon at 2 bar and 350 K. What volume does the gas occupy?",
    (0.5 * R * 350) / 2e5,
  ],
  [
    "A gas occupies 3 L at 300 K. It is heated to 450 K at constant pressure. Find the new volume.",
    0.0045,
  ],
  ["How much energy is needed to heat 1.5 kg of water by 40 K?", 1.5 * 4182 * 40],
  ["A force of 200 N acts on an area of 0.5 m^2. What is the pressure?", 400],
  [
    "A sealed 2 L flask holds 0.1 mol of gas at 20 °C. What is the pressure inside the flask?",
    (0.1 * R * 293.15) / 0.002,
  ],
  [
    "We have 4 mol of an ideal gas at 500 kPa in a 30 L container. How hot is the gas?",
    15000 / 4 / R,
  ],
  ["A steam engine operates between 450 K and 300 K. What is its maximum efficiency?", 1 / 3],
  [
    "What is the Carnot efficiency for a hot reservoir of 700 K and a cold reservoir of 280 K?",
    0.6,
  ],
  [
    "A tank with a volume of 0.2 m^3 contains 8 mol of oxygen. The temperature is 290 K. Find the pressure of the gas.",
    (8 * R * 290) / 0.2,
  ],
  [
    "A vessel of 15 L holds 1.2 mol of gas at 35 °C. Assume it behaves ideally. What is the pressure in kPa?",
    (1.2 * R * 308.15) / 0.015,
  ],
  [
    "An engine takes in heat at 650 K and rejects it at 290 K. Find the Carnot efficiency of the engine.",
    1 - 290 / 650,
  ],
  ["My boss wants to know the Carnot efficiency between 400 °C and 20 °C.", 1 - 293.15 / 673.15],
  [
    "A piece of metal has a mass of 390 g and a volume of 50 cm^3. Find the density of the metal.",
    7800,
  ],
  ["How many moles of ideal gas occupy 5 L at 2 atm and 300 K?", (2 * 101325 * 0.005) / R / 300],
  ["At what temperature does 1.5 mol of gas in 20 L reach a pressure of 250 kPa?", 5000 / 1.5 / R],
  [
    "Estimate the pressure in a 40 L cylinder holding 6 mol of nitrogen at 15 °C.",
    (6 * R * 288.15) / 0.04,
  ],
  [
    "What's the highest possible efficiency of a heat engine running between 900 K and 300 K?",
    2 / 3,
  ],
  [
    "What is the theoretical efficiency limit for an engine with a 500 °C source and a 25 °C sink?",
    1 - 298.15 / 773.15,
  ],
  ["An ideal heat engine works between 600 K and 300 K. How efficient is it?", 0.5],
  ["What is the volume of 2 mol of ideal gas at 101.3 kPa and 273 K?", (2 * R * 273) / 101300],
  [
    "If 0.75 mol of helium fills a 9 L balloon at 295 K, what is its pressure?",
    (0.75 * R * 295) / 0.009,
  ],
  [
    "A gas has a volume of 6 L at 120 kPa. What is its volume at 360 kPa if the temperature stays constant?",
    0.002,
  ],
  [
    "A power plant runs between 540 °C and 35 °C. What is the Carnot efficiency, as a percentage?",
    1 - 308.15 / 813.15,
  ],
  [
    "Work out the maximum efficiency of an engine whose source is at 1000 K and whose sink is at 350 K.",
    0.65,
  ],
  ["Find the mass of 2 L of a liquid with a density of 800 kg/m^3.", 1.6],
  ["How much energy does it take to raise the temperature of 3 kg of water by 10 °C?", 125460],
  [
    "Determine the pressure of 0.3 mol of an ideal gas kept in a 2.5 L flask at 40 °C.",
    (0.3 * R * 313.15) / 0.0025,
  ],
  [
    "I've got 5 mol of gas at 320 K in a 60 litre drum. What pressure should I expect?",
    (5 * R * 320) / 0.06,
  ],
  [
    "A gas at 2 bar and 290 K in a rigid container is heated to 435 K. What is the final pressure?",
    3e5,
  ],
  ["What is the best efficiency a heat engine can reach between 750 K and 300 K?", 0.6],
  [
    "A Carnot engine has an efficiency of 35% and a cold reservoir at 290 K. Find the temperature of the hot reservoir.",
    290 / 0.65,
  ],
  [
    "2.2 mol of an ideal gas is held at 310 K in a volume of 18 L. Calculate its pressure.",
    (2.2 * R * 310) / 0.018,
  ],
  ["How many moles of air are in a 50 m^3 room at 101 kPa and 293 K?", (50 * 101e3) / R / 293],
  [
    "Find the temperature of 0.5 mol of gas that occupies 12 L at 1 atm.",
    (101325 * 0.012) / 0.5 / R,
  ],
  ["What is the efficiency of a reversible engine operating between 373 K and 273 K?", 100 / 373],
  [
    "The hot reservoir is at 850 K and the cold reservoir is at 310 K. What is the Carnot efficiency?",
    1 - 310 / 850,
  ],
  ["A 600 N force acts on a piston of diameter 5 cm. What is the pressure?", 600 / PI / 0.025 ** 2],
  [
    "What is the gauge pressure 25 m below the surface of a lake? The density of water is 1000 kg/m^3.",
    25000 * g,
  ],
  [
    "Water flows at 1.5 m/s in a pipe of diameter 6 cm that narrows to a diameter of 3 cm. What is the speed in the narrow section?",
    6,
  ],
  ["How much heat is released when 0.5 kg of water cools from 90 °C to 25 °C?", 0.5 * 4182 * 65],
  [
    "How much energy is needed to melt 0.3 kg of ice? The latent heat of fusion is 334 kJ/kg.",
    100200,
  ],
  [
    "A steel bridge 200 m long is heated from 5 °C to 35 °C. How much does it expand? Take α = 1.2e-5 /K.",
    0.072,
  ],
  [
    "A balloon has a volume of 2.5 L at 20 °C. What is its volume at 60 °C if the pressure is constant?",
    (2.5e-3 * 333.15) / 293.15,
  ],
  [
    "A gas absorbs 800 J of heat and does 300 J of work. What is the change in its internal energy?",
    500,
  ],
  ["Find the rms speed of nitrogen molecules at 300 K.", sqrt((900 * R) / 0.028014)],
  [
    "A 25 kg crate is pulled along a horizontal floor by a force of 120 N. The coefficient of kinetic friction is 0.30. Find the acceleration of the crate.",
    4.8 - 0.3 * g,
  ],
  [
    "A force of 48 N is required to start a 5.0 kg box moving across a horizontal concrete floor. What is the coefficient of static friction between the box and the floor?",
    48 / 5 / g,
  ],
  [
    "What is the maximum speed with which a 1050 kg car can round a turn of radius 77 m on a flat road if the coefficient of static friction is 0.80?",
    sqrt(0.8 * g * 77),
  ],
  ["What is the density of a rock that has a mass of 250 g and a volume of 100 cm^3?", 2500],
  ["What is the volume of a 2.0 kg piece of aluminum whose density is 2700 kg/m^3?", 2 / 2700],
  ["Calculate the pressure exerted by a force of 500 N acting over an area of 0.25 m^2.", 2000],
  [
    "What is the gauge pressure at the bottom of a swimming pool that is 3.0 m deep?",
    998.2 * g * 3,
  ],
  [
    "A submarine is at a depth of 200 m in seawater of density 1030 kg/m^3. What is the gauge pressure on it?",
    1030 * g * 200,
  ],
  [
    "An object with a volume of 0.002 m^3 is completely submerged in water. What is the buoyant force on the object?",
    998.2 * g * 0.002,
  ],
  [
    "Water flows through a pipe with a cross-sectional area of 0.02 m^2 at a speed of 3 m/s. What is the volume flow rate?",
    0.06,
  ],
  [
    "How much heat is needed to raise the temperature of 30 kg of water from 15 °C to 95 °C?",
    30 * 4184 * 80,
  ],
  [
    "How much energy is required to vaporize 2.0 kg of water at 100 °C? The latent heat of vaporization of water is 2.26e6 J/kg.",
    4.52e6,
  ],
  [
    "A 500 g aluminum block is heated from 20 °C to 80 °C. How much heat does it absorb? (The specific heat of aluminum is 900 J/(kg·K).)",
    27000,
  ],
  [
    "A steel rod has a length of 2.0 m at 20 °C. What is the increase in its length when its temperature is raised to 70 °C? The coefficient of linear expansion for steel is 1.2e-5 /K.",
    1.2e-3,
  ],
  [
    "What volume is occupied by 2.0 moles of an ideal gas at a pressure of 101 kPa and a temperature of 300 K?",
    (600 * R) / 101e3,
  ],
  [
    "A gas has a volume of 2.0 L at a pressure of 3.0 atm. If the pressure is reduced to 1.0 atm at constant temperature, what is the new volume?",
    0.006,
  ],
  [
    "A gas at 27 °C occupies 6.0 L. If the pressure is held constant, what volume will it occupy at 127 °C?",
    (0.006 * 400.15) / 300.15,
  ],
  [
    "A heat engine absorbs 2000 J of heat from a hot reservoir and exhausts 1500 J to a cold reservoir. What is its efficiency?",
    0.25,
  ],
  [
    "What is the maximum efficiency of a heat engine whose operating temperatures are 580 °C and 380 °C?",
    200 / 853.15,
  ],
  [
    "A system absorbs 500 J of heat while doing 200 J of work on its surroundings. What is the change in the internal energy of the system?",
    300,
  ],
  [
    "What is the average kinetic energy of a gas molecule at a temperature of 300 K?",
    450 * 1.380649e-23,
  ],
  [
    "A 50 kg crate slides across a floor. If the coefficient of kinetic friction is 0.25, what is the force of friction on the crate?",
    12.5 * g,
  ],
  [
    "A horizontal force of 150 N is needed to push a 40 kg box across the floor at constant velocity. Find the coefficient of kinetic friction.",
    150 / 40 / g,
  ],
  [
    "A hockey puck sliding at 12 m/s comes to rest after traveling 60 m. What is the coefficient of kinetic friction between the puck and the ice?",
    144 / 120 / g,
  ],
  [
    "A motor has an input power of 500 W and a useful output power of 400 W. What is its efficiency?",
    0.8,
  ],
  ["A block of wood has a volume of 0.004 m^3 and a density of 600 kg/m^3. What is its mass?", 2.4],
  [
    "A 60 kg woman stands on one heel with an area of 1.0 cm^2. What pressure does she exert on the floor?",
    (60 * g) / 1e-4,
  ],
  [
    "What is the absolute pressure at a depth of 10 m in a lake? Atmospheric pressure is 101 kPa.",
    101e3 + 9982 * g,
  ],
  [
    "At what depth in water is the gauge pressure equal to 200 kPa? The density of water is 1000 kg/m^3.",
    200 / g,
  ],
  ["A stone displaces 500 cm^3 of water. What is the buoyant force on it?", 998.2 * 5e-4 * g],
  [
    "How much heat is required to warm 200 g of copper from 25 °C to 75 °C? The specific heat capacity of copper is 385 J/(kg·K).",
    3850,
  ],
  [
    "If 5000 J of heat is added to 0.20 kg of water, what is the rise in temperature?",
    25000 / 4184,
  ],
  ["How much heat must be removed from 2.0 kg of water to cool it from 60 °C to 20 °C?", 80 * 4184],
  [
    "A 2000 W kettle heats 1.0 kg of water from 20 °C to 100 °C. How long does this take?",
    (80 * 4184) / 2000,
  ],
  ["How much heat is needed to melt 500 g of ice at 0 °C? (Lf = 334 kJ/kg)", 167000],
  [
    "An aluminum rod is 3.0 m long. How much does it expand when its temperature increases by 40 °C? The coefficient of linear expansion of aluminum is 2.4e-5 /°C.",
    2.88e-3,
  ],
  [
    "A container holds 0.50 mol of an ideal gas at 300 K. If its volume is 10 L, what is the pressure of the gas?",
    15000 * R,
  ],
  [
    "A gas occupies 10 L at 1.0 atm. It is compressed isothermally to a volume of 2.5 L. Find the final pressure.",
    4 * 101325,
  ],
  [
    "A sample of gas has a volume of 400 mL at 25 °C and 1.0 atm. What is its volume at 50 °C and 2.0 atm?",
    (2e-4 * 323.15) / 298.15,
  ],
  ["A Carnot engine operates between reservoirs at 500 K and 300 K. What is its efficiency?", 0.4],
  [
    "An engine takes in 800 J of heat and does 200 J of work in each cycle. What is its thermal efficiency?",
    0.25,
  ],
  [
    "A gas expands from 2.0 L to 5.0 L at a constant pressure of 150 kPa. How much work is done by the gas?",
    450,
  ],
]);

isNotMisledBy([
  ["A rock is fully submerged in 5 L of water. Find the buoyant force."],
  [
    "A cylinder with a mass of 5 kg holds nitrogen at 300 K in a volume of 10 L. What is the pressure?",
  ],
  ["A diver is 10 m deep in water. What is the pressure at the bottom?"],
  [
    "A gas at 100 kPa occupies 4 L. What is its pressure when it expands 2 L at constant temperature?",
    4e5 / 6,
  ],
  ["Water flows at 2 m/s through a pipe of radius 4 cm. What is the flow rate of the air?"],
  [
    "A gas absorbs 800 J of heat and the surroundings do 300 J of work. What is the change in its internal energy?",
    1100,
  ],
  [
    "A gas does 300 J of work and the surroundings absorb 800 J. What is the change in internal energy of the gas?",
    -1100,
  ],
  [
    "A 20 kg crate rests on a horizontal floor. The coefficient of static friction is 0.45. What is the force of friction?",
    0,
  ],
  [
    "A 20 kg crate slides on a horizontal floor. The coefficient of static friction is 0.45. What is the force of friction?",
  ],
  [
    "A woman exerts a force of 600 N on the floor. The floor has an area of 20 m^2. What pressure does she exert?",
  ],
  [
    "A 1 m rod is heated from 20 °C to 120 °C. The coefficient of linear expansion is 1.7e-5 /K. How much does it expand when it is heated?",
    1.7e-3,
  ],
  [
    "The gas in a 10 L tank is at 300 K and the tank is at 200 kPa. How many moles of water does it hold?",
  ],
  [
    "A gas at 300 K and 2 L is cooled at constant pressure to 27 °C. What was the volume of the container?",
    2e-3,
  ],
  ["A 2 kg block of copper is heated by 10 K. How much heat is released?"],
  ["How much heat is needed to melt 2 kg of water? The latent heat is 2260 kJ/kg."],
  ["An ideal refrigerator works between 270 K and 300 K. What is the efficiency of the engine?"],
  [
    "A Carnot engine takes heat at 600 K and its efficiency is 40%. What is the temperature of the hot reservoir?",
    600,
  ],
  [
    "A tank with a volume of 2 m^3 is fully submerged in oil of density 900 kg/m^3 in water. Find the buoyant force.",
  ],
  ["A block is submerged in water with a volume of 3 L. What is the buoyant force?"],
  [
    "A steel ball of radius 2 cm is in a liquid with a density of 900 kg/m^3. What is the mass of the ball?",
    0.263,
  ],
  ["A submarine with a height of 8 m is in seawater. What is the hydrostatic pressure?"],
  [
    "Water flows at 6 m/s in a pipe that narrows from a diameter of 6 cm to a diameter of 3 cm. What is the speed in the wide section?",
  ],
  [
    "Water flows at 2 m/s in a pipe of radius 4 cm that narrows to a radius of 2 cm. What is the speed in the wider section?",
    2,
  ],
  ["A 2 kW kettle heats 1 kg of water by 50 K. How much energy does the kettle store?"],
  [
    "A gas is heated at constant volume from 300 K by 100 K. Its initial pressure is 100 kPa. What is the final pressure?",
    4e5 / 3,
  ],
  [
    "A gas has a pressure of 100 kPa at 20 °C in a rigid tank. The temperature rises 30 °C. What is the new pressure?",
    (1e5 * 323.15) / 293.15,
  ],
  [
    "A heat engine absorbs heat at 500 K and has a maximum efficiency of 30%. What is the temperature of the source?",
    500,
  ],
  [
    "A gas in a 5 L cylinder is at 200 kPa. The cylinder is in a room at 300 K. How many moles are in the room?",
  ],
  [
    "A balloon holds 2 L of helium at 300 K. What is its volume if it is cooled 100 K at constant pressure?",
    (2e-3 * 2) / 3,
  ],
  [
    "2 kg of water at 20 °C is heated by a 500 g copper block to 30 °C. How much heat does the copper absorb?",
  ],
  ["A steel rod 2 m thick is heated by 50 K. By how much does its length increase?"],
  [
    "A window 2 m wide with an area of 3 m^2 has a thermal conductivity of 0.8 W/(m K). The temperature difference is 10 K. Find the rate of heat loss.",
  ],
  [
    "A star has a temperature of 5800 K and a planet has a radius of 6000 km. What is the luminosity of the star?",
  ],
  ["What is the density of the Earth in the Sun?"],
  ["A flask of mass 200 g holds 2 L of helium at 300 K. What is the pressure?"],
  [
    "A piston with a diameter of 10 cm is pushed by a rod with a force of 200 N. What is the stress in the rod?",
  ],
  ["A diver is 5 m above the bottom of a pool of water. What is the gauge pressure?"],
  ["A 500 g aluminium pan holds water that is heated by 40 K. How much heat is needed?"],
  [
    "A gas at 300 K is compressed adiabatically from 4 L to 1 L at constant temperature. What is the new temperature?",
  ],
  [
    "A system releases 400 J of heat while 100 J of work is done on it. What is the change in internal energy?",
    -300,
  ],
  ["A tank holds 2 mol of gas at 300 K in 10 L. What is the pressure of the room?"],
  ["A 20 kg cylinder holds oxygen at 300 K and 200 kPa. What is its volume?"],
  [
    "A rock with a density of 2700 kg/m^3 has a volume of 1 L and is fully submerged. Find the buoyant force.",
  ],
  [
    "A block of steel has a mass of 2 kg. The oil has a density of 900 kg/m^3. What is the volume of the block?",
    2 / 7850,
  ],
  [
    "A gas at 100 kPa occupies 4 L at constant temperature. It is compressed to 2 L and expands. What is the new pressure?",
  ],
  ["A heater uses 600 J in 10 s. What is the power of the lamp?"],
  [
    "A 2 L bottle is in a tank of helium at 300 K and 100 kPa. How many moles of gas are in the tank?",
  ],
  [
    "A 3 kg rock is fully submerged in a liquid with a volume of 2 L and a density of 900 kg/m^3. Find the buoyant force.",
  ],
  ["A fish 2 m long swims in water. What is the hydrostatic pressure on it?"],
  ["A 2 kg sample of copper is heated by 10 K. How much heat does the oil absorb?"],
  [
    "A gas at 2 bar is in a 3 L cylinder at constant temperature. What is its pressure if it is compressed 1 L?",
    3e5,
  ],
  ["A cylinder holds 2 mol of helium at 300 K. A flask has a volume of 5 L. What is the pressure?"],
  [
    "A ball with a volume of 2 L displaces oil. The ball has a density of 500 kg/m^3. What is the buoyant force?",
  ],
  ["A pipe 3 m deep in water has a radius of 5 cm. What is the flow rate?"],
  ["A 1 kg block of steel heats 2 kg of water by 10 K. How much heat does the block absorb?"],
  [
    "A gas is heated 100 K at constant volume from a pressure of 1 bar and 300 K. What is the new pressure?",
    4e5 / 3,
  ],
  [
    "An engine has a source at 600 K. A refrigerator has a sink at 300 K. What is the Carnot efficiency?",
  ],
  [
    "What volume does 1 mol of gas occupy at a gauge pressure of 100 kPa and 300 K?",
    (R * 300) / 201325,
  ],
  ["What is the pressure of 2 mol of real gas in a 10 L vessel at 25 degC?"],
  ["What is the pressure at 30 m depth in water?", 998 * g * 30],
  ["What is the total pressure at 30 m depth in water?", 998 * g * 30 + 101325],
  ["What volume does 2 mol of ideal gas occupy at STP?", 0.0448],
  ["What is the pressure of 2 mol of water in a 10 L vessel at 25 degC?"],
  ["What is the pressure of 2 mol of iron in a 10 L vessel at 25 degC?"],
  [
    "What is the partial pressure if 2 mol of gas in a 10 L vessel at 25 degC is 20% oxygen?",
    0.2 * 495791,
  ],
  ["What is the actual efficiency of a diesel engine working between 550 degC and 30 degC?"],
  ["A tank holds 2 mol of gas in 10 L at 300 K and the valve opens. What is the pressure?"],
  ["A tank holds 2 mol of humid gas in 10 L at 300 K. What is the fugacity?"],
  ["What is the Carnot efficiency of an engine between 550 degC and 30 degC, with friction?"],
  ["What is the efficiency at maximum power of an engine between 550 degC and 30 degC?"],
  ["What fraction of heat is wasted by a Carnot engine between 500 K and 300 K?", 0.6],
  ["What's the pressure of 2 mol of ideal gas in a 10 L vessel at 25 degC above freezing?", 495791],
  ["What's the gauge pressure of 2 mol of ideal gas in a 10 L vessel at 25 degC?", 495791 - 101325],
  [
    "What pressure would a gauge read for 2 mol of ideal gas in a 10 L vessel at 25 degC?",
    495791 - 101325,
  ],
  ["What's the pressure of 2 mol of ideal gas in a half-full 10 L vessel at 25 degC?"],
  ["What's the pressure of 2 mol of ideal gas in two 10 L vessels at 25 degC?", 495791 / 2],
  ["What's the pressure of 2 mol of non-ideal gas in a 10 L vessel at 25 degC?"],
  [
    "What's the new pressure when I pump 2 mol of gas into a 10 L tank of air at 25 degC?",
    495791 + 101325,
  ],
  ["An engine runs 500 K hotter than its 300 K sink. Carnot efficiency?", 0.625],
  [
    "An engine has a cold side of 300 K and a temperature difference of 500 K. Carnot efficiency?",
    0.625,
  ],
  ["An engine's hot side is 500 K above its cold side of 300 K. Carnot efficiency?", 0.625],
  ["What is the minimum efficiency of an engine between 500 K and 300 K?"],
  [
    "What is the typical efficiency of a power plant with a boiler at 800 K and a river at 300 K, at most times?",
  ],
  ["What is 20 degC plus 10 degC in kelvin?", 303.15],
  ["What's the Carnot efficiency if the hot side is 300 K and the cold side is 500 K?"],
  ["What is the Carnot efficiency of an engine between 550 and 30 degrees?"],
  ["What is the Carnot inefficiency between 500 K and 300 K?", 0.6],
  ["What is the waste heat share of a Carnot engine between 500 K and 300 K?", 0.6],
  [
    "An inventor's engine operates between 400 K and 280 K. What is the highest efficiency thermodynamics allows?",
    0.3,
  ],
  [
    "How efficient is a Carnot engine running between boiling water at 100 °C and ice at 0 °C?",
    1 - 273.15 / 373.15,
  ],
  ["A tank holds 2 mol of gas at 300 K. Helium has a volume of 5 L. What is the pressure?"],
  [
    "A submarine is in an ocean of seawater 200 m deep. What is the hydrostatic pressure on the submarine?",
  ],
  ["A diver swims in a 5 m deep pool of water. What is the hydrostatic pressure on the diver?"],
  ["A block with a volume of 2 L displaces water. What is the buoyant force?"],
  ["A 2 kg block of copper is heated from 20 °C to 70 °C. How much heat is in the block?"],
  ["A 1 kg piece of iron is heated by 30 K. How much thermal energy does it have?"],
  ["A 2 kg block of aluminium is heated by 20 K. What is the thermal energy of the block?"],
  ["A steel bar with an area of 2 cm^2 carries a load of 4 kN. What is the stress in the load?"],
  ["A submarine is in seawater that is 300 m deep. What is the absolute pressure on it?"],
  ["A barrel with a volume of 50 L displaces water. What buoyant force acts on it?"],
  ["A 3 kg piece of copper is warmed by 15 K. What is the heat energy of the copper?"],
  ["2 kg of water boils at 100 °C. How much heat is in the water?"],
  ["2 mol of gas is in a 10 L tank in a room at 300 K. What is the pressure in the room?"],
  [
    "2 mol of gas at 300 K is pumped from a 10 L tank into a balloon. What is the pressure in the balloon?",
  ],
  ["A gas at 100 kPa fills 4 L. It is heated and expands to 8 L. What is the new pressure?"],
  ["A gas at 100 kPa and 4 L is compressed to 1 L. What is the temperature?"],
  [
    "A gas at 300 K in a rigid tank at 100 kPa is heated to 600 K. What is the rise in pressure?",
    1e5,
  ],
  [
    "A gas at 100 kPa fills 4 L. It is compressed to 1 L at constant temperature. What is the pressure increase?",
    3e5,
  ],
  ["What is the efficiency of a typical engine working between 800 K and 300 K?"],
  ["What is the least efficiency of an ideal engine between 800 K and 300 K?"],
  ["How much heat is needed to warm 2 kg of water at 20 degC?"],
  ["A car with a 50 L tank has a mass of 1000 kg. What is its density?"],
  ["A 2 L bottle of water has a mass of 2.1 kg. What is the density of the water?"],
  ["A 2 kg container holds 3 L of liquid. What is the density of the liquid?"],
  ["A 100 W motor runs for 10 s. How much heat does it produce?"],
  ["A 2 kg pot of water is heated from 20 degC to 80 degC. How much heat does the pot absorb?"],
  ["How much heat is needed to warm 2 kg of water in a pan from 20 degC to 120 degC?"],
  ["Water flows at 2 m/s through a 5 m pipe. What is the flow rate?"],
  ["A Carnot engine works between 500 K and 300 K. What is the efficiency of the boiler?"],
  [
    "A Carnot engine has an efficiency of 40% and a sink at 300 K. What is the temperature of the room?",
  ],
  ["2 mol of gas is added to a 10 L tank of gas at 300 K. What is the pressure?"],
  ["A 10 L tank already holds gas, and I put in 2 mol at 300 K. What is the total pressure?"],
  ["A 10 L tank contains some liquid and 2 mol of gas at 300 K. What is the pressure?"],
  ["A 10 L tank holds 2 mol of nitrogen and some oxygen at 300 K. What is the pressure?"],
  ["A 10 L tank holds 2 mol of nitrogen in air at 300 K. What is the pressure of the oxygen?"],
  [
    "A 10 L tank holds 2 mol of gas. The lab is at 300 K and the gas is heated. What is the pressure?",
  ],
  [
    "A gas at 200 kPa fills 4 L. It expands isothermally to 8 L. What was the original pressure?",
    2e5,
  ],
  [
    "An engine claims an efficiency of 90% with a sink at 300 K. What is the highest source temperature?",
  ],
  ["What is the Carnot efficiency of two engines between 500 K and 300 K?", 0.4],
  ["How much heat does 2 kg of water contain at 300 K?"],
  [
    "How much heat is needed to warm 2 kg of water to 80 degC from 20 degC on a stove?",
    2 * 4182 * 60,
  ],
  ["A 2 kW kettle heats water for 60 s. How much water is there?"],
  ["A gas at 1 atm and 300 K in a balloon is heated to 600 K. What is the new pressure?"],
  ["A gas at 100 kPa and 4 L is compressed quickly to 1 L. What is the new pressure?"],
  ["A gas at 100 kPa fills 4 L. More is pumped in until it fills 8 L. What is the new pressure?"],
  ["A gas at 100 kPa fills 4 L. It is inflated to 8 L. What is the new pressure?"],
  ["What is the efficiency of a Carnot engine at 500 K in a 300 K room in reverse?"],
  [
    "What is the efficiency of a steam turbine with steam at 800 K and a condenser at 300 K in a nuclear plant with an ideal site?",
  ],
  ["What is the efficiency of the most ordinary engine between 800 K and 300 K?"],
  [
    "A 5 kg block is on a surface with a coefficient of friction of 0.3, pushed with 20 N. What is the friction force?",
    1.5 * g,
  ],
  ["How much heat is needed to bring 2 kg of water at 20 degC to the boil?", 2 * 4182 * 80],
  ["How much heat is needed to warm 2 kg of ice to 10 degC from 0 degC?"],
  ["How much heat does it take to boil 2 kg of cold water?"],
  ["A tyre at 200 kPa and 280 K warms to 300 K at constant volume. What does the gauge read?"],
  [
    "A gas at 100 kPa and 300 K is heated to 600 K at constant volume. By how much does the pressure rise?",
    1e5,
  ],
  ["What is the pressure of 2 g of gas in 10 L at 300 K?"],
  ["What is the pressure of 2 mol of steam in 1 L at 300 K?"],
  ["What is the maximum efficiency of a heat pump between 300 K and 270 K?", 10],
  ["What is the maximum efficiency of a refrigerator between 300 K and 270 K?", 9],
  ["A 2 kW heater runs for 3 h a day. How much energy does it use in a week?", 2e3 * 3 * 3600 * 7],
  ["A cube of side 2 m has a mass of 16 kg. What is the pressure under it?", 4 * g],
  ["A diver is 10 m deep in water. What is the absolute pressure?", 101325 + 998 * g * 10],
  ["A 2 m^3 block floats in water. What is the buoyant force?"],
  ["A 2 m^3 boat is in water. What is the buoyant force?"],
  ["What is the pressure of 1 mol of gas in a 10 L cylinder with a free piston at 300 K?"],
  ["An open 10 L flask holds 1 mol of gas at 300 K. What is the pressure?"],
  ["How many molecules are in 10 L of gas at 100 kPa and 300 K?", (1000 / R / 300) * 6.02214e23],
  ["How much heat does a Carnot engine between 500 K and 300 K reject?"],
  ["A Carnot engine between 500 K and 300 K takes in 1000 J. How much heat does it reject?", 600],
  ["A 3 kg block of copper cools from 90 degC to 20 degC. How much heat does the water gain?"],
  ["A 10 L tank holds 2 mol of gas at 300 K. What pressure can the tank hold?"],
  ["A 10 L tank holds 2 mol of gas at 300 K. What is the pressure outside?"],
  ["A 10 L tank is designed for 500 kPa at 300 K. How many moles are in it now?"],
  ["What efficiency is lost by a Carnot engine between 500 K and 300 K?", 0.4],
  ["What is the Carnot efficiency when the 500 K source cools to the 300 K sink?"],
  ["A 1 kW heater warms 2 kg of water for 60 s. What is the final temperature?"],
  ["A 1 m steel rod is heated by 100 K. What is its new length?", 1.0012],
  [
    "A balloon holds 2 L at 300 K. It is heated to 330 K at constant pressure. How much does it expand?",
    2e-4,
  ],
  [
    "A 5 L tank holds 1 mol of gas at 300 K. What is the pressure on a piston of it?",
    (R * 300) / 0.005,
  ],
  ["A 5 L tank can hold 1 mol of gas at 300 K. What is the pressure when it is empty?", 0],
  [
    "An engine between 600 K and 300 K has half the Carnot efficiency. What is its efficiency?",
    0.25,
  ],
  ["What is the Carnot efficiency between 600 K and a sink 300 K cooler?", 0.5],
  [
    "A rock of density 2700 kg/m^3 and volume 0.01 m^3 is fully submerged in water. Find the buoyant force.",
    9.982 * g,
  ],
  [
    "A gas absorbs 500 J of heat, and the work on the gas is 200 J. What is the change in internal energy?",
    700,
  ],
  ["A pipe with a diameter of 40 mm carries a load of 12 kN. Find the stress."],
  ["A 2 kg rock in water has a volume of 1 L. What is the density of the water?", 998],
  [
    "A 10 L tank holds gas at 200 kPa gauge and 300 K. How many moles does it hold?",
    3013.25 / R / 300,
  ],
  [
    "A gas at a gauge pressure of 100 kPa fills 4 L. It is compressed isothermally to 2 L. Find the new pressure.",
    402650,
  ],
  [
    "A gas at 100 kPa fills 4 L. It is compressed by 1 L at constant temperature. Find the new pressure.",
    4e5 / 3,
  ],
  [
    "A gas at 300 K and 2 L is heated by 100 K at constant pressure. What is the new volume?",
    0.008 / 3,
  ],
  ["How much heat is needed to warm 2 kg of water by 10 K in a copper block?"],
  [
    "A 2 m steel rod with an expansion coefficient of 1.2e-5 /K is heated to 50 °C. How much does it expand?",
  ],
  ["A block of volume 2 L is in oil of density 900 kg/m^3. What is its mass?"],
  [
    "A box slides down a smooth 30° slope with a coefficient of friction of 0.2. Find its acceleration.",
  ],
  [
    "What is the absolute pressure 10 m deep in water if the atmospheric pressure is 90 kPa?",
    9e4 + 9982 * g,
  ],
  [
    "A diver with a density of 985 kg/m^3 is 10 m deep in water. What is the gauge pressure?",
    9982 * g,
  ],
  ["A 10 L tank holds 2 mol of gas at 300 K. What is the pressure on the gauge?", 397543],
  [
    "A gas is compressed to 1 L from 4 L at constant temperature. The final pressure is 400 kPa. Find the initial pressure.",
    1e5,
  ],
  ["How much heat is needed to melt 2 kg of ice? The latent heat of vaporisation is 2260 kJ/kg."],
  ["How much heat is needed to warm 1 kg of water from 90 °C to 110 °C?"],
  ["A Carnot engine rejects heat at 600 K and absorbs heat at 300 K. What is its efficiency?"],
  [
    "A 10 kg box is on a 30° slope with a coefficient of friction of 0.2. What is the friction force?",
  ],
  [
    "A wire of diameter 2 mm supports a 10 kg mass on the Moon. What is the stress?",
    16.24 / PI / 1e-6,
  ],
  [
    "A block with a density of 500 kg/m^3 and a volume of 1 L is fully submerged in oil. Find the buoyant force.",
  ],
  ["Water flows at 2 m/s in a pipe of radius 4 cm that narrows by 2 cm. What is the new speed?", 8],
  ["A 2 L flask holds 4 g of helium and nitrogen at 300 K. What is the pressure?"],
  [
    "A rigid tank of gas at 300 K and 100 kPa is cooled by 50 K. What is the new pressure?",
    1e5 / 1.2,
  ],
  ["A 2 kW kettle heats 1 kg of water from 20 °C to 100 °C and boils it. How long does it take?"],
  ["A 3 kg copper block cools from 90 °C to 20 °C. How much heat does it absorb?", -3 * 385 * 70],
  ["A refrigerator works between 270 K and 300 K. What is its coefficient of performance?"],
  ["A 2 L flask holds 4 g of nitrogen in helium at 300 K. What is the pressure?"],
  ["What is the rms speed of helium and nitrogen at 300 K?"],
  ["How much heat is needed to warm 2 kg of copper and water by 10 K?"],
  ["What is the gauge pressure 2 m deep in oil and water?"],
  ["A gas at 2 bar and 3 L expands to 6 L at constant pressure. What is the new pressure?", 2e5],
  ["What is the absolute pressure 10 m deep in water on Mars?"],
  ["What is the volume of a 2 kg ball of radius 10 cm in water?", (4 * PI) / 3000],
  ["A rod of diameter 10 mm carries 5 kN. What is the shear stress?"],
  ["A 0.002 m^3 block is partly submerged in water. Find the buoyant force."],
  [
    "A tank holds 2 mol of gas at 300 K and a gauge pressure of 100 kPa. What is its volume?",
    (600 * R) / 201325,
  ],
  [
    "A gas is heated from 20 °C to 40 °C at constant pressure. Its final volume is 3 L. What is the new temperature?",
    313.15,
  ],
  ["How much heat is needed to warm 2 kg of ice from -10 °C to 10 °C? Take c = 2100 J/(kg K)."],
  [
    "A window of area 2 m^2 is 5 mm thick, with conductivity 0.8 W/(m K), at 20 °C. Find the rate of heat loss.",
  ],
  ["What is the pressure 10 m deep in a lake on a planet?"],
  ["A 5 L tank contains 2 mol of gas at -20 °C gauge. What is the pressure?"],
  ["A copper rod 2 m long cools by 50 K. How much does it expand?", -0.00165],
  [
    "An ideal engine with a sink at 300 K has an efficiency of 40%. What is the temperature of the engine?",
  ],
  [
    "A 2 m steel rod is heated by 50 °C. The coefficient of linear expansion of copper is 1.7e-5 /K. How much does it expand?",
    1.2e-3,
  ],
  [
    "A rock of volume 1 L is submerged in water. The density is 2500 kg/m^3. What is the buoyant force?",
    9.79,
  ],
  [
    "A steel ball has a volume of 100 cm^3. The density of wood is 600 kg/m^3. What is its mass?",
    0.785,
  ],
  [
    "A diver swims in a lake at a depth of 5 m. The density of oil is 900 kg/m^3. What is the pressure on the diver?",
    998.2 * g * 5,
  ],
  [
    "A 1 kg ball with an area of 0.01 m^2 and a drag coefficient of 0.5 falls through water. What is its terminal velocity?",
    0.99,
  ],
  [
    "A steel wire 2 m long with a diameter of 1 mm supports a 500 kg mass. By how much does it stretch?",
  ],
  ["A lead rod 1 m long is heated from 20 °C to 500 °C. By how much does it expand?"],
  ["A 1 kg block of lead absorbs 100 kJ of heat. By how much does its temperature rise?"],
  [
    "How much heat is needed to melt 2 kg of lead at 0 °C? The latent heat of fusion is 23 kJ/kg.",
    130000,
  ],
  ["What is the density of nitrogen at 70 K and 1 atm?", 838],
  ["What is the rms speed of hydrogen atoms at 6000 K?", 12185],
  ["What is the absolute pressure at a depth of 10 m in water on Mars?", 37700],
  ["What is the volume of 1 kg of solid carbon dioxide?", 6.4e-4],
  ["How much heat is needed to heat 1 kg of steel from 20 °C to 1700 °C?"],
  [
    "A steel rod 2 m long with an area of 1 cm^2 carries a compressive load of 10 kN. What is the change in length?",
    -1e-3,
  ],
  [
    "What is the deflection of a cantilever beam with a uniform load of 1000 N, a length of 2 m, a Young's modulus of 200 GPa and a second moment of area of 1e-6 m^4?",
    0.005,
  ],
  [
    "What is the flow rate in a pipe with a radius of 0.1 m, a length of 10 m, a pressure drop of 10 kPa and a viscosity of 0.001 Pa s?",
  ],
]);
