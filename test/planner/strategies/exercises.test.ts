// Exercises as textbooks and examiners word them, by a model that had not seen the scenes.
import { g } from "./figures.ts";
import { answers } from "./support.ts";

const { PI, asin, atan, cos, exp, hypot, log, log10, min, sin, sqrt } = Math;

answers([
  [
    "A juggler throws a club straight upward with an initial speed of 7.40 m/s. How high above the release point does it rise?",
    7.4 ** 2 / (2 * g),
  ],
  [
    "A golf ball leaves level ground at 42.0 m/s at an angle of 28.0° above the horizontal. Ignoring air resistance, determine its horizontal range.",
    (42 ** 2 * sin((56 * PI) / 180)) / g,
  ],
  [
    "A marble rolls off a horizontal tabletop 0.920 m high with a speed of 1.80 m/s. How far from the base of the table does it land?",
    1.8 * sqrt((2 * 0.92) / g),
  ],
  [
    "A net force of 156 N acts on a 48.0-kg sled that is initially at rest. What is the speed of the sled 3.50 s later?",
    (156 / 48) * 3.5,
  ],
  [
    "A block slides down a plane inclined at 33.0° to the horizontal. The coefficient of kinetic friction between block and plane is 0.180. Find the acceleration of the block.",
    g * (sin((33 * PI) / 180) - 0.18 * cos((33 * PI) / 180)),
  ],
  [
    "In an Atwood machine, masses of 3.20 kg and 4.70 kg hang from a light cord passing over a massless, frictionless pulley. Calculate the tension in the cord.",
    (2 * 3.2 * 4.7 * g) / (3.2 + 4.7),
  ],
  [
    "A 64.0-kg student stands on a scale in an elevator that is accelerating upward at 1.70 m/s^2. What does the scale read, in newtons?",
    64 * (g + 1.7),
  ],
  [
    "At what angle should a highway curve of radius 240 m be banked so that a car moving at 26.0 m/s needs no friction to negotiate it?",
    atan(26 ** 2 / (240 * g)),
  ],
  [
    "A traveler pulls a suitcase 35.0 m along a level corridor with a 46.0-N force directed 40.0° above the horizontal. How much work does she do on the suitcase?",
    46 * 35 * cos((40 * PI) / 180),
  ],
  [
    "A 0.250-kg block is pressed against a horizontal spring of force constant 620 N/m, compressing it by 7.00 cm. When released on a frictionless surface, what speed does the block attain?",
    0.07 * sqrt(620 / 0.25),
  ],
  [
    "A 9500-kg freight car moving at 3.20 m/s collides and couples with a stationary 14,500-kg car. Find their common speed just after the collision.",
    (9500 * 3.2) / (9500 + 14500),
  ],
  [
    "A 58.0-g tennis ball, initially at rest, leaves a racket at 47.0 m/s. If the contact lasts 4.50 ms, what is the average force on the ball?",
    (0.058 * 47) / 0.0045,
  ],
  [
    "A skater spinning at 5.50 rad/s pulls in her arms, reducing her moment of inertia from 3.60 kg·m^2 to 1.40 kg·m^2. What is her final angular speed?",
    (5.5 * 3.6) / 1.4,
  ],
  [
    "A uniform solid sphere starts from rest and rolls without slipping down a ramp of vertical height 1.30 m. What is the speed of its center at the bottom?",
    sqrt((10 * g * 1.3) / 7),
  ],
  [
    "A 0.650-kg glider attached to a spring of force constant 28.0 N/m oscillates on a frictionless air track. Determine the period of the motion.",
    2 * PI * sqrt(0.65 / 28),
  ],
  [
    "A sphere of radius 9.00 cm is completely submerged in oil of density 870 kg/m^3. Calculate the buoyant force on it.",
    ((870 * g * 4) / 3) * PI * 0.09 ** 3,
  ],
  [
    "A block of wood of density 640 kg/m^3 floats in brine of density 1180 kg/m^3. What fraction of its volume is submerged?",
    640 / 1180,
  ],
  [
    "Water moves at 1.60 m/s through a pipe of diameter 5.00 cm that narrows to a diameter of 2.20 cm. What is the flow speed in the narrow section?",
    1.6 * (5 / 2.2) ** 2,
  ],
  [
    "A large open tank develops a small hole 2.70 m below the water surface. At what speed does the water emerge?",
    sqrt(2 * g * 2.7),
  ],
  [
    "Water (density 1000 kg/m^3) flows in a horizontal pipe at 2.50 m/s where the pressure is 185 kPa. Find the pressure at a constriction where the speed is 9.00 m/s.",
    185000 + 500 * (2.5 ** 2 - 81),
  ],
  [
    "A liquid of viscosity 0.0450 Pa·s flows through a tube of radius 2.00 mm and length 0.600 m under a pressure difference of 8.00 kPa. Assuming laminar flow, find the volume flow rate.",
    (PI * 0.002 ** 4 * 8000) / (8 * 0.045 * 0.6),
  ],
  [
    "Blood of density 1060 kg/m^3 and viscosity 3.50 × 10^-3 Pa·s flows at 0.280 m/s through an artery 6.00 mm in diameter. Compute the Reynolds number based on the diameter.",
    (1060 * 0.28 * 0.006) / 3.5e-3,
  ],
  [
    "A 78.0-kg skydiver has a frontal area of 0.750 m^2 and a drag coefficient of 0.950. Taking the density of air as 1.20 kg/m^3, find his terminal speed.",
    sqrt((2 * 78 * g) / (1.2 * 0.75 * 0.95)),
  ],
  [
    "A steel wire 3.20 m long and 1.40 mm in diameter is placed under a tension of 260 N. If Young's modulus for steel is 2.00 × 10^11 Pa, by how much does the wire stretch?",
    (260 * 3.2) / (PI * 0.0007 ** 2 * 2e11),
  ],
  [
    "A 450-kg sculpture hangs from a rod of cross-sectional area 1.80 cm^2. What is the tensile stress in the rod?",
    (450 * g) / 1.8e-4,
  ],
  [
    "A cantilever of length 1.50 m carries a point load of 900 N at its free end. Given E = 70.0 GPa and a second moment of area of 2.40 × 10^-6 m^4, determine the deflection of the tip.",
    (900 * 1.5 ** 3) / (3 * 70e9 * 2.4e-6),
  ],
  [
    "Determine the Euler buckling load of a 3.60-m column pinned at both ends, for which E = 200 GPa and I = 4.50 × 10^-6 m^4.",
    (PI ** 2 * 200e9 * 4.5e-6) / 3.6 ** 2,
  ],
  [
    "A 0.400-kg copper block (c = 387 J/(kg·K)) at 140°C is dropped into 0.900 kg of water (c = 4186 J/(kg·K)) at 18.0°C in an insulated container. Find the equilibrium temperature.",
    (0.4 * 387 * 140 + 0.9 * 4186 * 18) / (0.4 * 387 + 0.9 * 4186) + 273.15,
  ],
  [
    "A steel bridge span is 86.0 m long at -12.0°C. By how much does it lengthen when warmed to 34.0°C, if the coefficient of linear expansion is 1.20 × 10^-5 K^-1?",
    86 * 1.2e-5 * 46,
  ],
  [
    "Three moles of an ideal gas expand isothermally and reversibly at 320 K from 12.0 L to 42.0 L. How much work is done by the gas?",
    3 * 8.314462618 * 320 * log(42 / 12),
  ],
  [
    "A gas with γ = 1.40, initially at 295 K, is compressed reversibly and adiabatically from 900 cm^3 to 100 cm^3. What is its final temperature?",
    295 * 9 ** 0.4,
  ],
  [
    "A brass rod 0.450 m long with a cross-sectional area of 3.00 cm^2 has its ends held at 100°C and 15.0°C and its sides insulated. If the thermal conductivity of brass is 109 W/(m·K), at what rate is heat conducted along the rod?",
    (109 * 3e-4 * 85) / 0.45,
  ],
  [
    "A sphere of radius 6.00 cm and emissivity 0.720 is maintained at 850 K. At what rate does it emit radiant energy?",
    0.72 * 5.670374419e-8 * 4 * PI * 0.06 ** 2 * 850 ** 4,
  ],
  [
    "Point charges of +3.40 μC and -5.10 μC are separated by 18.0 cm. What is the magnitude of the force each exerts on the other?",
    (3.4e-6 * 5.1e-6) / (4 * PI * 8.8541878128e-12 * 0.18 ** 2),
  ],
  [
    "An electron is accelerated from rest through a potential difference of 420 V. Neglecting relativistic effects, find its final speed.",
    sqrt((2 * 1.602176634e-19 * 420) / 9.1093837015e-31),
  ],
  [
    "A parallel-plate capacitor has plates of area 65.0 cm^2 separated by 0.400 mm of a material with dielectric constant 3.70. What is its capacitance?",
    (3.7 * 8.8541878128e-12 * 65e-4) / 0.0004,
  ],
  [
    "An uncharged 22.0-μF capacitor is connected through a 150-kΩ resistor to a 9.00-V battery. What is the voltage across the capacitor 2.00 s later?",
    9 * (1 - exp(-2 / (150e3 * 22e-6))),
  ],
  [
    "A long solenoid has 850 turns wound over a length of 32.0 cm and carries 2.30 A. Find the magnetic field at its center.",
    (1.25663706212e-6 * 850 * 2.3) / 0.32,
  ],
  [
    "The magnetic field perpendicular to a 140-turn coil of area 25.0 cm^2 increases steadily from 0.100 T to 0.750 T in 0.200 s. What is the magnitude of the induced emf?",
    (140 * 25e-4 * 0.65) / 0.2,
  ],
  [
    "A series RLC circuit with R = 75.0 Ω, L = 0.420 H and C = 30.0 μF is driven at 60.0 Hz. Calculate its impedance.",
    hypot(75, 2 * PI * 60 * 0.42 - 1 / (2 * PI * 60 * 30e-6)),
  ],
  [
    "A string 0.640 m long, fixed at both ends, carries waves at 285 m/s. Find the frequency of its third harmonic.",
    (3 * 285) / (2 * 0.64),
  ],
  [
    "What is the sound level in decibels of a sound whose intensity is 4.20 × 10^-5 W/m^2? The reference intensity is 1.00 × 10^-12 W/m^2.",
    10 * log10(4.2e-5 / 1e-12),
  ],
  [
    "Light of wavelength 546 nm illuminates two slits 0.280 mm apart. What is the spacing of adjacent bright fringes on a screen 1.90 m away?",
    (546e-9 * 1.9) / 0.00028,
  ],
  [
    "Using the Rayleigh criterion, find the angular resolution of a telescope of aperture diameter 18.0 cm for light of wavelength 560 nm.",
    (1.22 * 560e-9) / 0.18,
  ],
  [
    "A radioactive sample with a half-life of 14.3 days has an initial activity of 6.40 MBq. What is its activity 40.0 days later?",
    6.4e6 * 0.5 ** (40 / 14.3),
  ],
  [
    "An electron is confined to a one-dimensional infinite square well of width 0.350 nm. What is its ground-state energy?",
    6.62607015e-34 ** 2 / (8 * 9.1093837015e-31 * 0.35e-9 ** 2),
  ],
  [
    "Two lead spheres of masses 160 kg and 0.750 kg have their centers 23.0 cm apart. Find the gravitational force between them.",
    (6.6743e-11 * 160 * 0.75) / 0.23 ** 2,
  ],
  [
    "A planet has a mass of 8.10 × 10^24 kg and a radius of 7.30 × 10^6 m. What is the free-fall acceleration at its surface?",
    (6.6743e-11 * 8.1e24) / 7.3e6 ** 2,
  ],
  [
    "A satellite moves in a circular orbit 780 km above the surface of the Earth (mass 5.97 × 10^24 kg, radius 6370 km). Find its orbital speed.",
    sqrt((6.6743e-11 * 5.97e24) / 7.15e6),
  ],
  [
    "A rocket engine ejects gas at a rate of 135 kg/s with a speed of 2650 m/s relative to the rocket. What thrust does it produce?",
    135 * 2650,
  ],
  ["Use the Euclidean algorithm to find the greatest common divisor of 4662 and 1554.", 1554],
  [
    "A motorbike passes a signpost at 11 m/s and accelerates at 2.4 m/s² for 6.0 s. Work out the distance it travels in this time.",
    11 * 6 + 0.5 * 2.4 * 36,
  ],
  [
    "A driver travelling at 18 m/s has a reaction time of 0.70 s. The brakes then give a constant deceleration of 6.0 m/s². Calculate the total stopping distance.",
    18 * 0.7 + 18 ** 2 / 12,
  ],
  [
    "A rover has a mass of 185 kg. The gravitational field strength on Mars is 3.7 N/kg. Calculate the weight of the rover on Mars.",
    185 * 3.7,
  ],
  [
    "A car of mass 1250 kg has a driving force of 3400 N. The total resistive force is 900 N. Calculate the acceleration of the car.",
    2500 / 1250,
  ],
  [
    "Two forces of 28 N and 45 N act on an object at right angles to each other. Determine the magnitude of the resultant force.",
    hypot(28, 45),
  ],
  [
    "A box of mass 7.5 kg rests on a slope inclined at 24° to the horizontal. Calculate the component of its weight acting down the slope.",
    7.5 * g * sin((24 * PI) / 180),
  ],
  [
    "A bungee cord with a spring constant of 85 N/m is stretched by 12 m. Calculate the elastic potential energy stored in the cord.",
    0.5 * 85 * 144,
  ],
  [
    "A climber of mass 58 kg gains 26 000 J of gravitational potential energy. Calculate the height she climbs. (gravitational field strength = 9.8 N/kg)",
    26000 / (58 * 9.8),
  ],
  [
    "A train travels at a constant 42 m s^-1 against a total resistive force of 36 kN. Calculate the useful output power of the engine.",
    42 * 36000,
  ],
  [
    "An electric motor is supplied with 1500 J of energy and lifts a 12 kg load through 8.0 m. Calculate the efficiency of the motor. Take g as 10 N/kg.",
    (12 * 10 * 8) / 1500,
  ],
  [
    "A cannon of mass 640 kg, initially at rest, fires a 4.8 kg ball horizontally at 150 m/s. Calculate the recoil speed of the cannon.",
    (4.8 * 150) / 640,
  ],
  [
    "A ball of mass 0.42 kg hits a wall at right angles at 9.0 m/s and rebounds at 6.5 m/s. Calculate the magnitude of the impulse on the ball.",
    0.42 * 15.5,
  ],
  [
    "A mechanic applies a force of 85 N at right angles to a spanner, 24 cm from the nut. Calculate the moment of the force.",
    85 * 0.24,
  ],
  [
    "A child weighing 320 N sits 1.8 m from the central pivot of a uniform seesaw. How far from the pivot must a child weighing 480 N sit to balance it?",
    (320 * 1.8) / 480,
  ],
  [
    "A rubber bung of mass 45 g moves in a horizontal circle of radius 0.80 m, completing one revolution every 0.60 s. Calculate the centripetal force on the bung.",
    0.045 * 0.8 * ((2 * PI) / 0.6) ** 2,
  ],
  [
    "In a hydraulic brake system a force of 140 N acts on a master piston of area 2.5 cm². Calculate the force produced at a slave piston of area 18 cm².",
    (140 * 18) / 2.5,
  ],
  [
    "An anchor of volume 0.012 m³ is fully immersed in sea water of density 1030 kg/m³. Calculate the upthrust on the anchor.",
    0.012 * 1030 * g,
  ],
  [
    "A ball bearing of radius 1.5 mm falls at 0.040 m s^-1 through glycerol of viscosity 1.4 Pa s. Use Stokes' law to calculate the viscous drag on it.",
    6 * PI * 1.4 * 0.0015 * 0.04,
  ],
  [
    "A wire of original length 2.4 m and cross-sectional area 1.6 × 10^-7 m² extends by 5.0 mm under a tension of 40 N. Determine the Young modulus of the material.",
    (40 * 2.4) / (1.6e-7 * 0.005),
  ],
  [
    "A light beam of span 5.0 m is simply supported at its ends and carries a load of 6.4 kN at its midpoint. Calculate the maximum bending moment.",
    (6400 * 5) / 4,
  ],
  [
    "A student supplies 9600 J to a 0.80 kg metal block and its temperature rises by 26 °C. Calculate the specific heat capacity of the metal.",
    9600 / (0.8 * 26),
  ],
  [
    "A 48 W heater warms 0.25 kg of oil for 5.0 minutes. The specific heat capacity of the oil is 1900 J kg^-1 K^-1. Calculate the temperature rise, assuming no energy is lost.",
    (48 * 300) / (0.25 * 1900),
  ],
  [
    "The specific latent heat of fusion of ice is 334 000 J/kg. Calculate the energy needed to melt 75 g of ice at 0 °C.",
    0.075 * 334000,
  ],
  [
    "A hairdryer is rated at 1800 W, 230 V. Calculate the current it draws in normal use.",
    1800 / 230,
  ],
  [
    "A potential divider consists of a 2.2 kΩ resistor in series with a 6.8 kΩ resistor across a 12 V supply. Calculate the p.d. across the 6.8 kΩ resistor.",
    (12 * 6.8) / 9,
  ],
  [
    "A cell of e.m.f. 1.56 V has a terminal p.d. of 1.32 V when it delivers a current of 0.40 A. Determine the internal resistance of the cell.",
    0.24 / 0.4,
  ],
  [
    "A wire of length 0.85 m and cross-sectional area 1.1 × 10^-7 m² has a resistance of 3.8 Ω. Calculate the resistivity of the metal.",
    (3.8 * 1.1e-7) / 0.85,
  ],
  ["A 680 μF capacitor is charged to a p.d. of 15 V. Calculate the charge stored.", 680e-6 * 15],
  [
    "A 470 μF capacitor charged to 10 V is discharged through a 33 kΩ resistor. Calculate the time taken for the p.d. to fall to 2.5 V.",
    470e-6 * 33000 * log(4),
  ],
  [
    "Two parallel plates 16 mm apart have a potential difference of 2.4 kV between them. Calculate the electric field strength between the plates.",
    2400 / 0.016,
  ],
  [
    "Waves in a ripple tank have a frequency of 14 Hz and a wavelength of 1.8 cm. Calculate the wave speed.",
    14 * 0.018,
  ],
  [
    "A ship sends an ultrasound pulse to the sea bed and detects the echo 0.46 s later. The speed of sound in sea water is 1500 m/s. Calculate the depth of the sea.",
    (1500 * 0.46) / 2,
  ],
  [
    "A wire of length 0.75 m and mass per unit length 1.8 × 10^-3 kg m^-1 is fixed at both ends under a tension of 62 N. Calculate the frequency of the first harmonic.",
    sqrt(62 / 1.8e-3) / 1.5,
  ],
  [
    "An ambulance with a 760 Hz siren moves directly away from a stationary pedestrian at 22 m/s. The speed of sound is 340 m/s. What frequency does the pedestrian hear?",
    (760 * 340) / 362,
  ],
  [
    "The refractive index of a gemstone is 1.77. Calculate the speed of light in the gemstone.",
    299792458 / 1.77,
  ],
  [
    "A type of glass has a refractive index of 1.54. Calculate the critical angle at its boundary with air.",
    asin(1 / 1.54),
  ],
  [
    "Light of wavelength 635 nm is incident normally on a diffraction grating with 400 lines per mm. Calculate the angle of the second-order maximum.",
    asin(2 * 635e-9 * 400e3),
  ],
  [
    "A lens forms a sharp image on a screen 60 cm from the lens when the object is 20 cm from the lens. Calculate the focal length of the lens.",
    1 / (1 / 0.6 + 1 / 0.2),
  ],
  [
    "An electron in an atom drops from an energy level of -1.51 eV to one of -3.40 eV. Calculate the wavelength of the emitted photon.",
    (6.62607015e-34 * 299792458) / (1.89 * 1.602176634e-19),
  ],
  [
    "A sample contains 4.5 × 10^15 nuclei of an isotope with a decay constant of 2.1 × 10^-6 s^-1. Calculate the activity of the sample.",
    4.5e15 * 2.1e-6,
  ],
  [
    "In a nuclear reaction the total mass decreases by 3.2 × 10^-28 kg. Calculate the energy released.",
    3.2e-28 * 299792458 ** 2,
  ],
  [
    "A probe is in a circular orbit of radius 1.9 × 10^6 m around the Moon, which has a mass of 7.35 × 10^22 kg. Calculate the period of the orbit.",
    2 * PI * sqrt(1.9e6 ** 3 / (6.6743e-11 * 7.35e22)),
  ],
  [
    "A rocket of mass 42 000 kg lifts off vertically from the Earth with a thrust of 610 kN. Calculate its initial acceleration. Take g = 9.81 N/kg.",
    610000 / 42000 - 9.81,
  ],
  ["A tumble dryer uses 3.4 kWh of energy. Give this energy in joules.", 3.4 * 3.6e6],
  [
    "A curve has equation y = 2x^3 - 5x^2 + 4. Find the gradient of the curve at the point where x = 3.",
    6 * 9 - 10 * 3,
  ],
  [
    "An arithmetic sequence has first term 7 and common difference 4. Find the sum of the first 35 terms.",
    (35 / 2) * (14 + 34 * 4),
  ],
  [
    "Asha, Ben and Carl must each be given a different one of the tasks P, Q and R. Their costs in pounds for P, Q and R are: Asha 14, 11, 17; Ben 12, 16, 13; Carl 15, 12, 19. Given that Ben cannot do task R, find the least possible total cost.",
    min(14 + 16 + 19, 11 + 12 + 19, 17 + 12 + 12, 17 + 16 + 15),
  ],
  ["How much kinetic energy does a 145 g baseball have at 38 m/s?", 0.5 * 0.145 * 38 ** 2],
  [
    "What's the fastest a car can take a flat curve of radius 55 m without skidding if the coefficient of static friction is 0.7?",
    sqrt(0.7 * g * 55),
  ],
  ["A motor delivers 7.5 kW at 1440 rpm. What is the shaft torque?", 7500 / ((1440 * 2 * PI) / 60)],
  [
    "My car has a drag coefficient of 0.29 and a frontal area of 2.2 m^2. What is the drag force at 30 m/s in air of density 1.2 kg/m^3?",
    0.5 * 1.2 * 900 * 0.29 * 2.2,
  ],
  [
    "A simply supported beam spans 6 m and carries a uniformly distributed load of 4 kN/m. Determine the maximum bending moment.",
    (4000 * 36) / 8,
  ],
  [
    "Water moves through a hose with an inside diameter of 19 mm at an average speed of 2.4 m/s. What is the volume flow rate?",
    PI * 0.0095 ** 2 * 2.4,
  ],
  [
    "A 2 kW kettle holds 1.2 kg of water at 20 °C. Assuming no losses and c = 4200 J/(kg K), how long does it take to reach 100 °C?",
    (1.2 * 4200 * 80) / 2000,
  ],
  [
    "If I mix 2 kg of water at 80 °C with 3 kg of water at 15 °C in an insulated bucket, what is the final temperature?",
    (2 * 80 + 3 * 15) / 5 + 273.15,
  ],
  [
    "A sealed rigid can contains gas at 250 kPa absolute and 20 °C. What does the pressure become when it is heated to 120 °C?",
    (250e3 * 393.15) / 293.15,
  ],
  [
    "Air at 25 °C blows over a 0.6 m^2 plate held at 85 °C. With a convection coefficient of 35 W/(m^2 K), what is the heat transfer rate?",
    35 * 0.6 * 60,
  ],
  [
    "A battery with an emf of 12 V and an internal resistance of 0.4 Ω supplies 5 A. What is its terminal voltage?",
    12 - 0.4 * 5,
  ],
  [
    "The magnetic flux through a 250-turn coil falls steadily from 8 mWb to 2 mWb in 0.05 s. Find the magnitude of the induced emf.",
    (250 * 0.006) / 0.05,
  ],
  [
    "A muon lives for 2.2 µs in its own rest frame. How long does it live in the lab frame if it moves at 0.95c?",
    2.2e-6 / sqrt(1 - 0.95 ** 2),
  ],
  [
    "Find the speed of a satellite in a circular orbit of radius 7200 km around Earth (mass 5.972e24 kg).",
    sqrt((6.6743e-11 * 5.972e24) / 7.2e6),
  ],
  [
    "If I drop a pebble down a 45 m deep dry well, how long does it take to reach the bottom? Ignore air resistance.",
    sqrt((2 * 45) / g),
  ],
  [
    "A jet needs 72 m/s to take off. Starting from rest with a constant acceleration of 2.1 m/s^2, how much runway does it use?",
    72 ** 2 / (2 * 2.1),
  ],
  [
    "Masses of 5 kg and 3 kg hang from the ends of a light string over a frictionless pulley. Find the acceleration of the system.",
    (2 * g) / 8,
  ],
  [
    "A 900 N crate rests on a base of area 0.36 m^2. What pressure does it put on the floor?",
    900 / 0.36,
  ],
  [
    "A pump lifts 0.02 m^3/s of water (1000 kg/m^3) through a head of 35 m. Calculate the hydraulic power.",
    1000 * g * 0.02 * 35,
  ],
  [
    "A simply supported beam 4 m long carries a 10 kN load at midspan. Find the maximum deflection, given E = 200 GPa and I = 2.5e-5 m^4.",
    (1e4 * 64) / (48 * 200e9 * 2.5e-5),
  ],
  [
    "A thin-walled cylindrical tank has a diameter of 1.2 m and a wall thickness of 8 mm. What is the hoop stress at an internal gauge pressure of 1.5 MPa?",
    (1.5e6 * 0.6) / 0.008,
  ],
  ["Find the reactance of a 150 mH inductor at 60 Hz.", 2 * PI * 60 * 0.15],
  ["Two tuning forks of 440 Hz and 446 Hz are sounded together. What is the beat frequency?", 6],
  [
    "Polarized light of intensity 40 W/m^2 meets a polarizer whose axis is at 30° to the direction of polarization. What intensity gets through?",
    40 * cos(PI / 6) ** 2,
  ],
  [
    "A metal has a work function of 4.3 eV. What is its threshold frequency for the photoelectric effect?",
    (4.3 * 1.602176634e-19) / 6.62607015e-34,
  ],
  [
    "How many photons per second does a 5 mW laser emit at 650 nm?",
    (5e-3 * 650e-9) / (6.62607015e-34 * 299792458),
  ],
  [
    "An asteroid has a mass of 2.6e20 kg and a radius of 260 km. How fast must a rock be launched from its surface to escape?",
    sqrt((2 * 6.6743e-11 * 2.6e20) / 2.6e5),
  ],
  [
    "A rocket in deep space burns fuel until its mass drops from 15 tonnes to 4 tonnes. If the exhaust speed is 3.4 km/s, what is its change in velocity?",
    3400 * log(15 / 4),
  ],
  ["A ferry crosses a 14 km strait at a steady 8 m/s. How long does the crossing take?", 14000 / 8],
  [
    "A van travelling at 72 km/h brakes at 5 m/s^2 until it stops. How far does it travel while braking?",
    (72 / 3.6) ** 2 / (2 * 5),
  ],
  [
    "It takes a horizontal push of 98 N to keep a 28 kg crate sliding steadily over a level floor. Find the coefficient of kinetic friction.",
    98 / (28 * g),
  ],
  [
    "A spring stretches by 6 cm when a 1.5 kg bag of flour is hung from it. Find the spring constant.",
    (1.5 * g) / 0.06,
  ],
  [
    "A metal ornament has a mass of 534 g and a volume of 60 cm^3. What is its density?",
    0.534 / 60e-6,
  ],
  [
    "Oil moves at 0.6 m/s in a pipe of cross-section 30 cm^2. How fast does it move where the pipe narrows to 12 cm^2?",
    (0.6 * 30) / 12,
  ],
  [
    "A test bar shows a strain of 0.0012 under a stress of 84 MPa. What is the Young's modulus of the material?",
    84e6 / 0.0012,
  ],
  [
    "Can you work out the hoop stress in a thin-walled tank with radius 0.4 m, wall thickness 5 mm and internal pressure 1.2 MPa?",
    (1.2e6 * 0.4) / 0.005,
  ],
  [
    "A pump lifts 0.02 m^3/s of water (1000 kg/m^3) through a head of 15 m at an efficiency of 70%. What input power does it need?",
    (1000 * g * 0.02 * 15) / 0.7,
  ],
  [
    "A gas absorbs 850 J of heat and does 320 J of work on a piston. By how much does its internal energy increase?",
    850 - 320,
  ],
  [
    "A black sphere 10 cm in diameter is held at 700 K. Treating it as a black body, find the power it radiates.",
    5.670374419e-8 * PI * 0.1 ** 2 * 700 ** 4,
  ],
  ["A torch bulb draws 0.3 A from a 4.5 V battery. What is its resistance?", 4.5 / 0.3],
  [
    "A current of 3.5 A flows in a 12 ohm heating coil. At what rate is heat produced?",
    3.5 ** 2 * 12,
  ],
  [
    "A camera flash capacitor of 220 µF is charged to 300 V. How much energy does it store?",
    (220e-6 * 300 ** 2) / 2,
  ],
  [
    "A doorbell transformer steps 240 V down to 12 V. If the primary has 1600 turns, how many turns has the secondary?",
    (1600 * 12) / 240,
  ],
  [
    "How far from a long straight cable carrying 50 A is the magnetic field 40 µT?",
    (1.25663706212e-6 * 50) / (2 * PI * 40e-6),
  ],
  [
    "A tuning circuit consists of a 180 µH coil and a 120 pF capacitor. At what frequency does it resonate?",
    1 / (2 * PI * sqrt(180e-6 * 120e-12)),
  ],
  [
    "A washing line of linear density 20 g/m is under a tension of 72 N. Find the speed of a transverse pulse along it.",
    sqrt(72 / 0.02),
  ],
  [
    "A medical tracer has a half-life of 6 hours. What fraction of it remains after 15 hours?",
    2 ** (-15 / 6),
  ],
  [
    "A coconut falls from a palm and strikes the sand at 16 m/s. Neglecting air resistance, from what height did it fall?",
    16 ** 2 / (2 * g),
  ],
  [
    "A rugby ball is kicked from level ground at 22 m/s and 50 degrees above the horizontal. For how long is it in the air?",
    (2 * 22 * sin((50 * PI) / 180)) / g,
  ],
  [
    "A torque of 6 N m acts on a potter's wheel of moment of inertia 0.8 kg m^2. Find its angular acceleration.",
    6 / 0.8,
  ],
  [
    "A ventilation duct of cross-sectional area 0.06 m^2 carries 0.27 m^3 of air per second. What is the mean speed of the air?",
    0.27 / 0.06,
  ],
  [
    "How much heat does it take to warm 3 kg of water from 50 °F to 140 °F? Use 4180 J/(kg K) for the specific heat.",
    (3 * 4180 * 90 * 5) / 9,
  ],
  [
    "A rod 80 cm long lengthens by 1.1 mm when heated through 60 K. Find its coefficient of linear expansion.",
    0.0011 / (0.8 * 60),
  ],
  [
    "A lamp filament has a surface area of 40 mm^2 and an emissivity of 0.35. What power does it radiate at 2700 K?",
    0.35 * 5.670374419e-8 * 40e-6 * 2700 ** 4,
  ],
  ["cutoff frequency of an RC low-pass with 3.3 kΩ and 10 nF?", 1 / (2 * PI * 3300 * 10e-9)],
  [
    "A charged dust speck feels a force of 6e-5 N in an electric field of 2e4 N/C. What is the size of its charge?",
    6e-5 / 2e4,
  ],
  [
    "An object is placed 30 cm in front of a diverging lens of focal length 20 cm. Find the image distance, taking a virtual image distance as negative.",
    1 / (-1 / 0.2 - 1 / 0.3),
  ],
  [
    "Light of wavelength 350 nm ejects electrons with a maximum kinetic energy of 1.1 eV from a metal plate. What is the work function of the metal?",
    (6.62607015e-34 * 299792458) / 350e-9 - 1.1 * 1.602176634e-19,
  ],
  [
    "just curious, what's the de Broglie wavelength of a 58 g tennis ball at 45 m/s?",
    6.62607015e-34 / (0.058 * 45),
  ],
]);
