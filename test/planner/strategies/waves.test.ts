// Stories of oscillations, waves, light and atoms.
import { c, DEGREE, eV, g, h } from "./figures.ts";
import { answers, asin, isNotMisledBy, log10, PI, sin, sqrt } from "./support.ts";

answers([
  ["Find the length of a simple pendulum whose period is 1.5 s.", g * (1.5 / 2 / PI) ** 2],
  [
    "A tuning fork vibrates at 256 Hz. If the speed of sound is 343 m/s, what is the wavelength of the sound it produces?",
    343 / 256,
  ],
  [
    "The speed of light in a certain type of glass is 2.0e8 m/s. What is the index of refraction of the glass?",
    c / 2e8,
  ],
  [
    "An object is located 20 cm from a converging lens with a focal length of 8 cm. Where is the image formed?",
    1 / (1 / 0.08 - 5),
  ],
  ["What is the frequency of green light that has a wavelength of 530 nm?", c / 530e-9],
  [
    "The half-life of carbon-14 is 5730 years. What fraction of the original sample remains after 17190 years?",
    0.125,
  ],
  [
    "A 0.5 kg mass attached to a spring oscillates with a period of 0.8 s. Determine the spring constant.",
    0.5 * ((2 * PI) / 0.8) ** 2,
  ],
  [
    "Ocean waves with a wavelength of 12 m arrive at a frequency of 0.25 Hz. What is the speed of the waves?",
    3,
  ],
  [
    "A radio station transmits at a frequency of 102 MHz. Find the wavelength of the radio waves.",
    c / 102e6,
  ],
  [
    "A ray of light travelling in air enters water (n = 1.33) at an angle of incidence of 50°. What is the angle of refraction?",
    Math.asin(sin(50 * DEGREE) / 1.33),
  ],
  [
    "An object is placed 12 cm in front of a concave mirror that has a focal length of 4 cm. How far from the mirror is the image?",
    0.06,
  ],
  ["What is the energy of a photon of blue light with a wavelength of 450 nm?", (h * c) / 450e-9],
  [
    "A radioactive isotope has a half-life of 6 hours. If the initial activity is 800 Bq, what is the activity after 24 hours?",
    50,
  ],
  ["What is the period of a 2 m pendulum?", 2 * PI * sqrt(2 / g)],
  ["What is the frequency of a 0.5 m long pendulum?", sqrt(g / 0.5) / 2 / PI],
  ["How long should a pendulum be to have a period of 2 s?", g / PI ** 2],
  ["How long does light take to travel 150 million km?", 1.5e11 / c],
  ["What fraction of a sample with a half-life of 8 days remains after 24 days?", 0.125],
  ["What is the Lorentz factor at 0.8c?", 1 / 0.6],
  ["An object is 30 cm from a lens of focal length 10 cm. Where is the image?", 0.15],
  ["Light has a frequency of 6e14 Hz. What is the energy of one photon?", h * 6e14],
  ["What is the wavelength of a 440 Hz sound wave travelling at 343 m/s?", 343 / 440],
  [
    "A 0.5 kg mass hangs on a spring with k = 200 N/m. What is the period of oscillation?",
    2 * PI * 0.05,
  ],
  ["What's the energy of a 500 nm photon in eV?", (h * c) / 5e-7],
  ["A wave has a frequency of 50 Hz and a wavelength of 4 m. How fast does it travel?", 200],
  ["What's the frequency of a wave with a period of 0.02 s?", 50],
  ["What length of pendulum has a period of 1 s?", g / 4 / PI ** 2],
  ["What is the wavelength of light with a frequency of 5e14 Hz?", c / 5e14],
  ["What is the wavelength of a 440 Hz sound wave in air?", 343.34 / 440],
  [
    "A star has a surface temperature of 5800 K. At what wavelength does its radiation peak?",
    2.897772e-3 / 5800,
  ],
  [
    "Light passes from air into glass (n = 1.5) at an angle of incidence of 40°. Find the angle of refraction.",
    asin(sin(40 * DEGREE) / 1.5),
  ],
  ["How fast does light travel in diamond, which has a refractive index of 2.42?", c / 2.42],
  [
    "An object is placed 30 cm in front of a convex mirror of focal length 15 cm. Find the image distance.",
    -0.1,
  ],
  [
    "Light with a wavelength of 250 nm strikes a metal with a work function of 4.3 eV. Find the maximum kinetic energy of the photoelectrons.",
    (h * c) / 250e-9 - 4.3 * eV,
  ],
  ["What is the de Broglie wavelength of an electron moving at 3e6 m/s?", h / 9.1093837e-31 / 3e6],
  ["A 200 g sample has a half-life of 5 years. How much is left after 15 years?", 0.025],
  [
    "An ambulance siren emits 700 Hz and approaches a stationary observer at 30 m/s. The speed of sound is 340 m/s. What frequency does the observer hear?",
    (700 * 340) / 310,
  ],
  ["A 0.25 kg block on a spring with k = 100 N/m oscillates. What is the period?", PI / 10],
  [
    "When a 4.0 kg mass is hung vertically on a light spring, the spring stretches 2.5 cm. Find the force constant of the spring.",
    160 * g,
  ],
  ["What is the period of a simple pendulum 80 cm long?", 2 * PI * sqrt(0.8 / g)],
  ["How long must a simple pendulum be if it is to have a period of 1.0 s?", g / 4 / PI / PI],
  [
    "A 0.60 kg mass is attached to a spring of force constant 130 N/m. Find the frequency of vibration.",
    sqrt(130 / 0.6) / 2 / PI,
  ],
  [
    "A sound wave in air has a frequency of 262 Hz and travels with a speed of 343 m/s. What is its wavelength?",
    343 / 262,
  ],
  [
    "Waves on a lake have a wavelength of 6.5 m and a period of 3.0 s. How fast are the waves traveling?",
    6.5 / 3,
  ],
  [
    "A hiker shouts toward a cliff and hears the echo 2.0 s later. How far away is the cliff? The speed of sound is 343 m/s.",
    343,
  ],
  ["What is the sound level of a sound whose intensity is 2.0e-6 W/m^2?", 10 * log10(2e6)],
  [
    "A string of length 0.65 m has a mass of 3.0 g and is under a tension of 80 N. Find the speed of waves on the string.",
    sqrt((80 * 0.65) / 0.003),
  ],
  [
    "A police car's siren emits a frequency of 1200 Hz. What frequency is heard by a stationary observer if the car moves toward the observer at 25 m/s? Take the speed of sound to be 343 m/s.",
    (1200 * 343) / 318,
  ],
  ["What is the speed of light in water, whose index of refraction is 1.33?", c / 1.33],
  [
    "A beam of light in air strikes a glass surface (n = 1.52) at an angle of 45° with the normal. What is the angle of refraction?",
    asin(sin(45 * DEGREE) / 1.52),
  ],
  [
    "What is the critical angle for a diamond-air interface if the index of refraction of diamond is 2.42?",
    asin(1 / 2.42),
  ],
  [
    "An object is placed 15 cm in front of a converging lens of focal length 10 cm. What is the magnification?",
    -2,
  ],
  [
    "An object 4.0 cm high is placed 30 cm from a concave mirror with a radius of curvature of 20 cm. Find the position of the image.",
    0.15,
  ],
  ["What is the power of a lens whose focal length is 25 cm?", 4],
  [
    "Light of wavelength 600 nm falls on two slits 0.20 mm apart. What is the fringe spacing on a screen 2.0 m away?",
    0.006,
  ],
  ["What is the wavelength of a 100 MHz radio wave?", c / 1e8],
  ["What is the energy of a photon with a wavelength of 500 nm?", (h * c) / 5e-7],
  ["What is the de Broglie wavelength of a 0.15 kg baseball moving at 40 m/s?", h / 6],
  ["A radioactive sample has a half-life of 10 days. What fraction remains after 30 days?", 0.125],
  ["What is the frequency of a pendulum that is 0.25 m long?", sqrt(4 * g) / 2 / PI],
  [
    "A simple pendulum of length 1.0 m has a period of 2.01 s. What is the acceleration due to gravity?",
    (4 * PI * PI) / 2.01 ** 2,
  ],
  [
    "A 2.0 kg object attached to a spring oscillates with a frequency of 1.5 Hz. What is the spring constant?",
    2 * (3 * PI) ** 2,
  ],
  ["A wave travels at 12 m/s and has a wavelength of 3.0 m. What is its frequency?", 4],
  ["What is the period of a wave whose frequency is 250 Hz?", 0.004],
  [
    "The speed of sound in air is 340 m/s. Calculate the wavelength of a note of frequency 680 Hz.",
    0.5,
  ],
  ["What is the fundamental frequency of a 0.60 m string on which waves travel at 240 m/s?", 200],
  [
    "A speaker emits 10 W of sound uniformly in all directions. What is the intensity 5.0 m from the speaker?",
    10 / 100 / PI,
  ],
  [
    "A train whistle has a frequency of 500 Hz. The train approaches a stationary listener at 20 m/s. What frequency does the listener hear? The speed of sound is 343 m/s.",
    (500 * 343) / 323,
  ],
  [
    "Light travels through a material at 2.0e8 m/s. What is the refractive index of the material?",
    c / 2e8,
  ],
  [
    "A light ray passes from water (n = 1.33) into air at an angle of incidence of 30°. Find the angle of refraction.",
    asin(0.665),
  ],
  [
    "A ray of light enters a glass block from air at an angle of incidence of 60° and is refracted at 35°. What is the refractive index of the glass?",
    sin(60 * DEGREE) / sin(35 * DEGREE),
  ],
  ["Calculate the critical angle for glass with a refractive index of 1.5 in air.", asin(1 / 1.5)],
  [
    "A converging lens has a focal length of 20 cm. An object is placed 30 cm from the lens. Where is the image located?",
    0.6,
  ],
  [
    "An object placed 20 cm from a convex lens produces a real image 60 cm from the lens. What is the focal length of the lens?",
    0.15,
  ],
  [
    "Light of wavelength 500 nm is incident on a diffraction grating with a slit spacing of 2.0 µm. At what angle is the first-order maximum?",
    asin(0.25),
  ],
  ["What is the frequency of red light with a wavelength of 700 nm?", c / 7e-7],
  [
    "Calculate the energy of a photon of frequency 5.0e14 Hz. Take h = 6.63e-34 J·s.",
    6.63e-34 * 5e14,
  ],
  [
    "The half-life of a radioactive isotope is 5 years. How much of an 80 g sample will remain after 15 years?",
    0.01,
  ],
]);

isNotMisledBy([
  [
    "A spring has a mass of 2 kg and a spring constant of 100 N/m. What is the period of oscillation?",
  ],
  [
    "A wave in water has a frequency of 2 Hz and a wavelength of 3 m. How fast does the water move?",
  ],
  [
    "An object is 30 cm from a lens of focal length 10 cm. What is the image distance to the object?",
    0.45,
  ],
  ["The bob of a pendulum is 5 cm long. What is the period?"],
  [
    "A 40 mg sample has a half-life of 8 days. How long does it take to decay 10 mg?",
    8 * 86400 * Math.log2(4 / 3),
  ],
  ["A 2 kg mass oscillates on a spring with a period of 2 s. What is the mass of the spring?"],
  [
    "A train approaches a stationary observer at 30 m/s. The observer emits 700 Hz. The speed of sound is 340 m/s. What frequency do you hear?",
  ],
  ["A 100 W speaker emits sound in all directions. What is the intensity 2 m from the lamp?"],
  [
    "An object is 30 cm from a converging lens with a focal length of 10 cm. How far from the lens is the object?",
    0.3,
  ],
  ["A pendulum has a period of 2 s. How long is the bob?"],
  [
    "Light travels from water (n = 1.33) into glass (n = 1.5) at 40°. What is the angle of refraction in water?",
  ],
  [
    "A photon of wavelength 250 nm strikes a metal with a work function of 4.3 eV. What is the kinetic energy of the photon?",
    (h * c) / 250e-9,
  ],
  ["The sound intensity 2 m from a 100 W speaker is what in decibels?", 123],
  ["A wave has a frequency of 5 Hz and a wavelength of 2 m. What is the period of the sound?", 0.2],
  [
    "A sample of 40 mg has a half-life of 8 days. How much of the isotope has decayed after 16 days?",
    3e-5,
  ],
  [
    "A spaceship passes Earth at 0.8c. It is 100 m long at rest. How long does it take for an observer on Earth?",
  ],
  [
    "A string with a length of 2 m has a pendulum bob. The string is whirled at 3 m/s. What is the period of the pendulum?",
  ],
  [
    "A candle is 30 cm from a convex lens. The image is 15 cm behind the candle. Find the focal length.",
  ],
  [
    "A converging lens of focal length 10 cm is 30 cm from an image. Find the object distance.",
    0.15,
  ],
  [
    "A ray of light in glass (n = 1.5) strikes air at 30°. What is the angle of reflection?",
    30 * DEGREE,
  ],
  [
    "An ambulance siren emits 700 Hz. An observer approaches the stationary ambulance at 30 m/s. The speed of sound is 340 m/s. What frequency does the observer hear?",
    (700 * 370) / 340,
  ],
  [
    "A muon has a lifetime of 2.2 µs in the laboratory frame and moves at 0.9c. What is its proper lifetime?",
    2.2e-6 * sqrt(0.19),
  ],
  ["A pendulum swings with a period of 2 s on a planet. How long is the pendulum?"],
  ["A 0.5 kg mass on a spring with k = 200 N/m is on a 2 kg cart. What is the period?"],
  ["Two springs with k = 100 N/m hold a 2 kg mass. What is the period?"],
  ["An object 5 cm tall is in front of a lens of focal length 10 cm. Where is the image?"],
  ["A sonar ping returns after 2 s. The ship travels at 10 m/s. How deep is the sea?"],
  ["A guitar string 0.6 m long moves at 3 m/s. What is the fundamental frequency?"],
  ["A light wave has a frequency of 5e14 Hz in glass. What is its wavelength?"],
  [
    "An object 20 cm from a concave lens forms an image 10 cm from the lens. Find the focal length.",
    -0.2,
  ],
  ["A 100 g sample has 25 g left after 10 days. What is the mass after the half-life?", 0.05],
  [
    "A 2 kg mass is attached to a spring that has a mass of 1 kg and k = 100 N/m. What is the period?",
  ],
  [
    "A sound wave travels along a string at 200 m/s with a frequency of 100 Hz. What is its wavelength in air?",
    3.43,
  ],
  ["A radio wave has a wavelength of 3 m. What is the frequency of the light?"],
  [
    "An object is 30 cm from a mirror. A lens has a focal length of 10 cm. Find the image distance.",
  ],
  ["A pendulum 2 m long oscillates. What is the frequency of the wave?"],
  [
    "A wave in air has a frequency of 100 Hz and a wavelength of 3.4 m. What is its speed in water?",
  ],
  ["A photon has an energy of 3 eV. What is the wavelength of the electron?"],
  ["A lens has a focal length of 10 cm. A candle is 30 cm from a pin. Where is the image?"],
  ["A string 1 m long has a bob and swings as a pendulum. What is the period of the spring?"],
  ["A sound has a frequency of 200 Hz. A ripple has a wavelength of 0.1 m. What is the speed?"],
  [
    "A metal with a work function of 2 eV emits light of wavelength 400 nm. What is the maximum kinetic energy of the photoelectrons?",
  ],
  ["A lens of focal length 10 cm is 30 cm from a mirror. Where is the image?"],
  [
    "A siren approaches a stationary observer at 30 m/s. The observer hears 700 Hz. The speed of sound is 340 m/s. What is the frequency of the siren?",
    (700 * 310) / 340,
  ],
  ["A 2 m pendulum has a 3 kg bob. What is its period?", 2 * PI * sqrt(2 / g)],
  ["How long does a 2 m pendulum take to swing from one side to the other?", PI * sqrt(2 / g)],
  ["An echo returns after 2 s. Sound travels at 340 m/s. How far away is the wall?", 340],
  [
    "An object is 30 cm from a diverging lens of focal length 10 cm. What is the image distance?",
    -0.075,
  ],
  ["A sonar ping takes 2 s in water at 1500 m/s. How far away is the wreck?", 1500],
  ["What is the period of a 2 m conical pendulum?"],
  ["What is the period of a pendulum 2 m above the floor?"],
  ["What is the period of a pendulum that swings 2 m?"],
  ["What is the period of a pendulum with a 10 cm bob?"],
  ["What is the period of a pendulum with a 10 cm ball?"],
  ["A block has a mass of 2 kg. A spring has k = 200 N/m. What is the period?"],
  [
    "A ship sends a sonar pulse at 1500 m/s and hears the echo 2 s later. What distance does the sound travel?",
    3000,
  ],
  [
    "A man shouts and hears the echo after 2 s. The speed of sound is 340 m/s. What is the distance of the echo?",
  ],
  ["Red light has a wavelength of 650 nm. What is the energy of a blue photon?"],
  ["Green light has a frequency of 5.6e14 Hz. What is the wavelength of red light?"],
  [
    "A bat emits a ping at 340 m/s and hears the echo from a wall 0.1 s later. How far away is the echo?",
  ],
  ["Ultraviolet light has a wavelength of 300 nm. What is the frequency of infrared light?"],
  ["Yellow light has a wavelength of 580 nm. What is the energy of a violet photon?"],
  [
    "A man claps and hears the echo from a cliff after 3 s. The speed of sound is 340 m/s. How far does the echo travel?",
    1020,
  ],
  [
    "A flower is 40 cm from a concave mirror. A lens has a focal length of 10 cm. Where is the image?",
  ],
  ["A 60 W lamp is on for 10 s. How much light energy does it produce?"],
  ["A 2 m pendulum swings in a rocket. What is its period?"],
  ["A sample has a half-life of 8 days. What fraction is gone after 24 days?", 0.875],
  ["A sample has a half-life of 8 days. What fraction has it used after 24 days?", 0.875],
  ["A 0.5 kg mass is on a spring with k = 200 N/m and a spring. What is the period?"],
  ["Light travels 100 km through a cable. How long does it take?"],
  ["What is the wavelength of 100 MHz radio waves in glass?"],
  ["A 2 m pendulum swings at a large amplitude. What is its period?"],
  ["What is the period of a heavy rigid uniform 2 m pendulum?", 2 * PI * sqrt(4 / 3 / g)],
  ["How much is the speed of light in water?", 2.25e8],
  ["A lens of focal length 10 cm has an object 30 cm from the image. What is the image distance?"],
  ["A 1 kg mass on a spring with k = 100 N/m oscillates. How long does it take to come to rest?"],
  [
    "A pendulum of length 1 m is released. How long does it take to reach the bottom?",
    (PI / 2) * sqrt(1 / g),
  ],
  ["A 1 m pendulum swings. How long does one swing take?"],
  ["A sample has a half-life of 5 days. How long until it is gone?"],
  ["What is the wavelength of an electron of energy 100 eV?", 1.2264e-10],
  ["A sound wave of wavelength 2 m has a frequency of 170 Hz. How fast do the air particles move?"],
  ["What is the energy of an electron moving at 0.8c?", (9.1093837e-31 * c * c) / 0.6],
  [
    "A car approaches a siren at 30 m/s. The siren emits 700 Hz. The speed of sound is 340 m/s. What frequency do you hear?",
    (700 * 370) / 340,
  ],
  [
    "A lens of focal length 10 cm is concave. An object is 30 cm away. Find the image distance.",
    -0.075,
  ],
  ["An object is 30 cm from a concave mirror of radius 20 cm. Find the image distance.", 0.15],
  ["A ray in water (n = 1.33) strikes air at 30° to the surface. What is the angle of refraction?"],
  ["A simple pendulum hangs from a 2 m pendulum. What is its period?"],
  ["A 40 mg sample has a half-life of 8 days. How many mg was it 16 days ago?", 1.6e-4],
  ["What is the period of a 1 m pendulum on the Moon and on Earth?"],
  ["A bat hears an echo from a wall 17 m away. Sound travels at 340 m/s. What is the time?", 0.1],
  ["What is the frequency of a 2 kg mass on a 200 N/m spring?", sqrt(100) / 2 / PI],
  [
    "An image is 30 cm from a converging lens of focal length 10 cm. What is the image distance?",
    0.3,
  ],
  ["A pendulum has a period of 2 s on Mars. What is its period on Earth?", 2 * sqrt(3.728 / g)],
  ["What is the wavelength of a 100 MHz radio wave in water?"],
  [
    "A spaceship passes Earth at 0.8c. A clock on Earth records 30 s. How much time passes on board?",
    18,
  ],
  ["An electron and a proton move at 2e6 m/s. What is the de Broglie wavelength?"],
  [
    "A stone is dropped into a well and the sound returns after 2 s. Sound travels at 340 m/s. How deep is the well?",
  ],
  ["Sound travels at 340 m/s. A man hears an echo 2 s later. How far does the sound travel?", 680],
  ["A lamp uses 600 J in 10 s. What is the light power?"],
  ["A 1 m pendulum has a 2 kg bob. What is its angular frequency?", sqrt(g)],
  ["A string 0.5 m long is fixed at both ends. Waves travel at 200 m/s. What is the wavelength?"],
  [
    "A converging lens has a focal length of -10 cm. An object is 30 cm away. Find the image distance.",
  ],
  [
    "A diverging lens has a focal length of 10 cm. The image distance is 5 cm. Find the object distance.",
    0.1,
  ],
  ["What is the critical angle for light going from air into glass (n = 1.5)?"],
  ["A red laser and a 450 nm laser emit photons. What is the energy of a red photon?"],
  [
    "Light in glass (n = 1.5) enters air at an angle of refraction of 60°. Find the angle to the surface.",
    0.9553,
  ],
  [
    "A sample has a half-life of 8 days. 10 mg remains after 16 days. What is the mass of the sample?",
  ],
  ["A wave has a period of 0.5 s and a wavelength of 3 m. What is its frequency?", 2],
  ["A 2 m wave moves at 4 m/s. What is its height?"],
  [
    "A 500 Hz sound in water has a speed of 340 m/s in air. What is its wavelength in water?",
    2.964,
  ],
  ["A 2 kg mass on a spring has a period of 1 s. What is the period of a 4 kg mass?", sqrt(2)],
  ["A 100 W speaker emits sound. What is the intensity 2 m from a wall?"],
  ["A candle is 5 cm from a converging lens of focal length 10 cm. Find the image distance.", -0.1],
  [
    "A lens has an object distance of 30 cm and a virtual image distance of 10 cm. Find the focal length.",
    -0.15,
  ],
  [
    "A concave lens forms an image. The object distance is 30 cm and the image distance is 10 cm. Find the focal length.",
    -0.15,
  ],
  ["A photon has a wavelength of 500 nm in water. What is its energy?"],
  [
    "Light of wavelength 600 nm passes through two slits 1 μm apart onto a screen 2 m away. What is the distance between adjacent bright fringes?",
    1.5,
  ],
  [
    "A ship sends a sonar pulse, which returns from the seabed after 2 s. The speed of sound in air is 340 m/s. How deep is the sea?",
    1500,
  ],
  ["A diverging lens has a power of -2 dioptres. What is its focal length?", -0.5],
  ["What is the sound level at 2 m from a 60 W lamp?"],
]);
