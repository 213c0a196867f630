// Problems of heat, circuits, light and orbits that nearly parse as what they are not.
import { isNotMisledBy } from "./support.ts";

const { asin, PI, sin, sqrt } = Math;
const R = 8.314462;
const h = 6.62607e-34;

isNotMisledBy([
  [
    "An ideal heat pump has a source temperature of 280 K and a COP of 8. What is the sink temperature?",
    320,
  ],
  [
    "A Carnot refrigerator rejects heat at 300 K. Its coefficient of performance is 5. What is the source temperature?",
    250,
  ],
  [
    "2 mol of gas is at 300 K and 200 kPa gauge. The atmospheric pressure is 70 kPa. What is its volume?",
    (2 * R * 300) / 270e3,
  ],
  [
    "A ray of light passes from air into glass of index 1.5. The angle of refraction is 20 degrees. At what angle to the surface does the ray strike the glass?",
    PI / 2 - asin(1.5 * sin(PI / 9)),
  ],
  [
    "An observer hears 550 Hz. The source frequency is 500 Hz. Sound travels at 340 m/s. At what speed away from the observer does the siren move?",
  ],
  [
    "A ray of light in air enters glass of index 1.5 and travels at 20 degrees to the normal. What is the angle of refraction?",
    PI / 9,
  ],
  [
    "A 500 Hz siren recedes. The source speed is 30 m/s. The speed of sound is 340 m/s. What is the observed frequency?",
    459.5,
  ],
  [
    "A 500 Hz siren recedes. An observer hears 450 Hz. Sound travels at 340 m/s. What is the source speed?",
    37.78,
  ],
  [
    "A planet has a radius of 6400 km. The escape speed from the planet is 11.2 km/s. What is the gravitational acceleration at a height of 6400 km?",
    2.45,
  ],
  [
    "A planet has a radius of 6400 km. The acceleration due to gravity is 9.8 m/s^2. What is the escape speed at an altitude of 6400 km?",
    7920,
  ],
  [
    "A sphere of radius 0.1 m at 500 K has an emissivity of 0.5. Treat the sphere as a black body. What power does it radiate?",
    445.35,
  ],
  [
    "A plate of area 2 m^2 at 500 K has an emissivity of 0.5. Assuming it is a perfect blackbody, what power does it radiate?",
    7088,
  ],
  ["What is the rms speed of heavy hydrogen at 300 K?", sqrt((3 * R * 300) / 0.004028)],
  ["How much energy is needed to boil 2 kg of heavy water at its boiling point?", 2 * 2.07e6],
  [
    "1 kg of water was heated by 30 °C and is currently at 50 °C. What is the final temperature?",
    323.15,
  ],
  [
    "A mass spring system has m = 2 kg, k = 200 N/m and a damping ratio of 0.6. What is its angular frequency?",
    8,
  ],
  [
    "A mass spring system has m = 2 kg and a damping ratio of 0.6. It has an angular frequency of 8 rad/s. What is the stiffness?",
    200,
  ],
  [
    "An open pipe is 1 m long. The speed of sound is 340 m/s and n = 2. What is the fundamental frequency?",
    170,
  ],
  ["A 2 mm copper wire has a resistance of 0.5 ohm. What is its cross-sectional area?", PI * 1e-6],
  ["A 15 mm copper pipe is heated by 60 °C. By how much does it lengthen?"],
  ["A lunar probe transfers from a 200 km LEO to a 1000 km orbit. What is the delta-v?", 433.8],
  ["What is the delta-v for a transfer from a 200 km LEO to a 100 km Moon orbit?"],
  ["A spacecraft goes from a 300 km parking orbit to a 400 km Mars orbit. What is the delta-v?"],
  ["A satellite with an ion engine moves from a 300 km orbit to GEO. What is the delta-v?", 4650],
  ["A satellite with an ion thruster transfers from a 300 km orbit to GEO. How long does it take?"],
  [
    "A satellite in a 300 km orbit reaches an altitude of 1000 km. What is the minimum delta-v?",
    189.6,
  ],
  [
    "What is the minimum delta-v for a transfer from a circular orbit of radius 7000 km to a circular orbit of radius 280000 km?",
  ],
  [
    "What is the energy of the quantum harmonic oscillator for level 1 and a frequency of 1e14 /s?",
    1.5 * h * 1e14,
  ],
  [
    "What is the heat flow for heat conduction through a cylindrical wall at 100 °C, for a conductivity of 0.05 W/(m K), a length of 2 m, an inner radius of 5 cm and an outer radius of 10 cm?",
  ],
  [
    "Using the Darcy-Weisbach equation, what is the speed at 200 kPa for a friction factor of 0.02, a length of 100 m, a diameter of 0.1 m and a density of 1000 kg/m^3?",
  ],
  [
    "Using Hubble's law, what is the speed at a distance of 1 AU for a Hubble constant of 70 km/s/Mpc?",
  ],
  ["A rocket at 2000 m/s burns propellant at 5 kg/s. What is the thrust?"],
  ["A 2 kg block at 3 m/s is on a spring of stiffness 200 N/m. What is its total energy?"],
  ["An electron at 2e6 m/s is accelerated. What is the potential difference?"],
  ["An electron with a speed of 2e6 m/s is accelerated. How much kinetic energy does it gain?"],
  ["A resistor draws 2 A. What voltage gives a power of 90 W?"],
  ["A 60 W bulb is connected to a supply. What voltage gives a current of 0.1 A?"],
  ["A pendulum has a period of 2 s. What is its frequency if the gravity is 1.62 m/s^2?"],
  ["A rocket goes from an altitude of 0 km to a 400 km orbit. What is the delta-v?"],
  ["A lander goes from a 100 km orbit to an altitude of 0 km above the Moon. What is the delta-v?"],
  ["A spacecraft of height 400 m orbits the Earth. What is its speed?"],
  ["A rocket with a height of 50 m orbits the Earth. What is its orbital speed?"],
  ["A satellite orbits an asteroid of mass 1e18 kg and radius 50 km at 100 km. What is its speed?"],
  [
    "A satellite orbits a planet of mass 6e23 kg and radius 3400 km. It is at 5000 km. What is its speed?",
  ],
  ["What is the delta-v for a Hohmann transfer from Io to Europa around the Sun?"],
  ["What is the gravitational force between two 1000 kg spheres 1 mm apart?"],
  ["2 mol of carbon dioxide is at 100 K in a 20 L tank. What is the pressure?"],
  [
    "Air at 300 K occupies 2 L. It is cooled at constant pressure to 20 K. What is the final volume?",
  ],
  ["What is the density of ammonia at 300 K and 20 atm?"],
  [
    "Ammonia at 1 atm occupies 10 L. It is compressed at constant temperature to 0.1 L. What is the final pressure?",
  ],
  ["What is the speed of sound in nitrogen at 40 K?"],
  ["What is the speed of sound in ammonia at -60 °C?"],
  ["How much heat is needed to warm 1 kg of copper from 4 K to 20 K?"],
  ["A 1 m copper rod is heated from 4 K to 20 K. By how much does it expand?"],
  ["How much heat is needed to warm 1 kg of polyethylene from 20 °C to 300 °C?"],
  ["A 2 m nylon rod is heated from 20 °C to 300 °C. By how much does it expand?"],
  [
    "A 0.2 kg lump of tin with a specific heat of 228 J/(kg K) at 300 °C is dropped into 1 kg of water at 20 °C. What is the final temperature?",
  ],
  ["How long does a 2 kW kettle take to boil 1 kg of water?"],
  ["A kettle boils 1 kg of water in 3 minutes. What is its power?"],
  ["A filament at 2500 K radiates 60 W. What is its area?"],
  ["A plate of area 2 m^2 radiates 1000 W. What is its temperature?"],
  ["A 5 ohm wire carries 100 kW. What is the current?"],
  ["A wire carries 10 A at 230 V. What is its resistance?"],
  ["A fuse is rated at 250 V and carries 5 A. What is its resistance?"],
  [
    "A resistor with a power rating of 2 W is connected to a 12 V battery. What current does it draw?",
  ],
  [
    "A resistor has a power rating of 2 W. It is connected to a 12 V battery. What is its resistance?",
  ],
  [
    "A 20 ohm heater is rated at 240 V. A battery is connected to it. What current flows through it?",
  ],
  ["A coil draws 2 A from a 230 V outlet. What is its resistance?"],
  ["A coil of resistance 10 ohm is connected to the 230 V mains. What current does it draw?"],
  ["A 12 V battery delivers 1200 J. What is its capacity?"],
  [
    "A 12 V battery supplies 1200 J. A fan draws 2 A from the battery. How long will the battery last?",
  ],
  ["A 10 uF capacitor is connected to a 230 V line. What is the charge on the capacitor?"],
  [
    "Two parallel plates of area 1 cm^2 are 1 m apart with 100 V across them. What is the electric field between the plates?",
  ],
  ["An electron is moved through 100 V. How much work is done?"],
  ["A negative charge of 2 C is moved across 12 V. How much work is done on the charge?"],
  [
    "An iron solenoid 50 cm long has 500 turns and carries 2 A. What is the magnetic field inside it?",
  ],
  ["A 2 kg mass hangs from a heavy spring of stiffness 200 N/m. What is its period?"],
  [
    "An ocean wave has a wavelength of 100 m. The speed of sound is 1500 m/s. What is its frequency?",
  ],
  ["A water wave has a frequency of 2 Hz and a wavelength of 3 m. What is the speed of sound?"],
  [
    "A siren has a source frequency of 500 Hz. The source speed is 30 m/s and the speed of sound is 340 m/s. What is the observed frequency?",
  ],
  [
    "A ship sends a sonar pulse to a wreck. The pulse returns after 2 s. Sound travels at 1500 m/s. How deep is the sea?",
  ],
  [
    "A man shouts at a cliff and hears the echo 2 s later. Sound travels at 340 m/s. What is the depth?",
  ],
  ["A source emits 100 W of light. What is the sound level 2 m away?"],
  ["What is the sound intensity 2 m from a 60 W bulb?"],
  ["A radio station broadcasts at 100 MHz. What is the wavelength of red light?"],
  ["A laser has a wavelength of 650 nm. What is the energy of an x-ray photon?"],
  ["The speed of light is 2.99e8 m/s. What is the refractive index of glass?"],
  [
    "A converging lens has a focal length of 10 cm. The image distance is 5 cm. What is the object distance?",
  ],
  [
    "A gas at 100 kPa occupies 2 L. It is compressed at constant temperature to 5 L. What is the final pressure?",
  ],
  [
    "A gas at 100 kPa and 300 K is in a rigid tank. It is cooled to 400 K. What is the final pressure?",
  ],
  [
    "A gas in a rigid tank occupies 2 L at 300 K. It is heated at constant pressure to 600 K. What is the final volume?",
  ],
  [
    "A gas at 300 K and 100 kPa is heated adiabatically to 200 kPa. gamma = 1.4. What is the final temperature?",
  ],
  [
    "A step down transformer has 100 turns on the primary and 500 turns on the secondary. The input is 230 V. What is the output voltage?",
  ],
  [
    "A concave mirror of focal length 10 cm forms a real image 30 cm behind the mirror. What is the object distance?",
  ],
]);
