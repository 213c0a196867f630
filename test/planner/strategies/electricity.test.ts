// Stories of circuits and fields.
import { COULOMB, eV, h } from "./figures.ts";
import { answers, exp, isNotMisledBy, PI, sqrt } from "./support.ts";

answers([
  [
    "A potential difference of 12 V is applied across a 4.0 Ω resistor. How much current flows through the resistor?",
    3,
  ],
  [
    "What is the resistance of a light bulb that draws 0.5 A when connected to a 120 V source?",
    240,
  ],
  [
    "Two resistors, 6 Ω and 3 Ω, are connected in parallel. What is their equivalent resistance?",
    2,
  ],
  [
    "How much charge is stored on a 4.7 µF capacitor when the potential difference across its plates is 9 V?",
    4.23e-5,
  ],
  [
    "Two point charges of 4 nC and 6 nC are separated by a distance of 3 cm. Calculate the electrostatic force between them.",
    (COULOMB * 24e-18) / 9e-4,
  ],
  [
    "A charge of 2 µC experiences a force of 0.05 N in an electric field. What is the strength of the field?",
    25000,
  ],
  [
    "A straight wire 25 cm long carries a current of 6 A perpendicular to a uniform magnetic field of 0.4 T. Find the magnitude of the force on the wire.",
    0.6,
  ],
  [
    "Calculate the energy, in electron volts, of a photon whose frequency is 7.5e14 Hz.",
    h * 7.5e14,
  ],
  [
    "An electric iron draws a current of 5 A from a 220 V line. Calculate the resistance of the iron.",
    44,
  ],
  [
    "How much power is dissipated by a 100 Ω resistor when a current of 0.2 A passes through it?",
    4,
  ],
  ["A charge of 30 C passes through a wire in 2 minutes. What is the current in the wire?", 0.25],
  [
    "Find the equivalent resistance of three resistors of 2 Ω, 3 Ω and 6 Ω connected in parallel.",
    1,
  ],
  [
    "A capacitor stores 60 µC of charge when connected to a 12 V battery. What is its capacitance?",
    5e-6,
  ],
  [
    "What is the electric field strength at a distance of 0.5 m from a point charge of 8 µC?",
    (COULOMB * 8e-6) / 0.25,
  ],
  [
    "An electron travels at 5e6 m/s at right angles to a magnetic field of 0.02 T. Calculate the magnetic force acting on the electron.",
    1e5 * eV,
  ],
  [
    "A step-down transformer has 1000 turns in its primary coil and 50 turns in its secondary coil. If the input voltage is 240 V, what is the output voltage?",
    12,
  ],
  ["How much power does a 10 Ω resistor dissipate at 2 A?", 40],
  ["How much energy is stored in a 470 µF capacitor charged to 25 V?", 0.5 * 470e-6 * 625],
  ["Find the time constant of an RC circuit with R = 4.7 kΩ and C = 100 nF.", 4.7e-4],
  ["Two charges of 2 μC and 3 μC are 10 cm apart. What is the force between them?", 5.3925],
  ["What resistance gives a current of 20 mA from a 9 V battery?", 450],
  ["An electric heater rated 2 kW runs on 230 V. How much current does it draw?", 2000 / 230],
  ["What is the voltage across a 330 ohm resistor carrying 15 mA?", 4.95],
  ["A 9 V battery is connected to a 45 ohm lamp. Find the current.", 0.2],
  ["What is the equivalent resistance of 100 ohm and 300 ohm resistors in parallel?", 75],
  ["How much charge flows when 3 A passes for 2 minutes?", 360],
  ["A toaster draws 5 A from a 230 V supply. What is its power?", 1150],
  [
    "A current of 0.5 A flows through a 24 ohm resistor. What is the potential difference across the resistor?",
    12,
  ],
  ["What resistor do I need to get 10 mA from 5 V?", 500],
  ["A 10 µF capacitor is connected to a 12 V battery. What charge does it store?", 1.2e-4],
  [
    "A heater has a resistance of 20 ohms and is plugged into 240 V. What power does it draw?",
    2880,
  ],
  ["A lamp draws 0.25 A at 240 V. What is its resistance?", 960],
  ["Find the total resistance of 47 ohm and 68 ohm in series.", 115],
  ["How much current does a 3 kW kettle take from the 230 V mains?", 3000 / 230],
  ["What power is dissipated in a 50 ohm resistor with 10 V across it?", 2],
  ["What voltage is needed to drive 3 A through 8 ohms?", 24],
  ["Calculate the energy stored in a 2 mH inductor carrying 5 A.", 0.025],
  ["A hair dryer is rated at 1500 W on a 120 V supply. What current does it draw?", 12.5],
  [
    "Three resistors of 10 Ω, 20 Ω and 30 Ω are connected in series. Find the total resistance.",
    60,
  ],
  ["Two 100 µF capacitors are connected in series. What is the equivalent capacitance?", 5e-5],
  [
    "What is the resistance of a 20 m copper wire with a diameter of 1 mm? The resistivity is 1.7e-8 Ω·m.",
    3.4e-7 / PI / 2.5e-7,
  ],
  [
    "Charges of +3 µC and -5 µC are 20 cm apart. What is the magnitude of the force between them?",
    (COULOMB * 15e-12) / 0.04,
  ],
  [
    "A proton moves at 2e6 m/s perpendicular to a 0.4 T magnetic field. Find the force on it.",
    8e5 * eV,
  ],
  ["A 0.5 m wire carrying 4 A lies at right angles to a 0.3 T field. What force acts on it?", 0.6],
  ["What is the magnetic field 5 cm from a long straight wire carrying 12 A?", 4.8e-5],
  [
    "A 10 µF capacitor charged to 9 V discharges through a 100 kΩ resistor. What is the voltage after 2 s?",
    9 * exp(-2),
  ],
  ["What is the resistance of a toaster if 120 V produces a current of 4.2 A?", 120 / 4.2],
  ["What voltage will produce 0.25 A of current through a 3800 Ω resistor?", 950],
  [
    "A 9.0 V battery is connected to a bulb whose resistance is 1.6 Ω. What is the current in the circuit?",
    9 / 1.6,
  ],
  [
    "A current of 1.3 A flows in a wire for 5.0 minutes. How much charge passes through the wire?",
    390,
  ],
  ["What is the resistance of a 60 W light bulb designed to operate at 120 V?", 240],
  ["An electric heater draws 15 A on a 120 V line. How much power does it consume?", 1800],
  [
    "Three resistors with resistances of 4 Ω, 6 Ω and 12 Ω are connected in parallel. What is the equivalent resistance?",
    2,
  ],
  [
    "A 4 Ω resistor and an 8 Ω resistor are connected in series with a 12 V battery. What is the current in the circuit?",
    1,
  ],
  [
    "What is the resistance of a copper wire 3.5 m long and 1.5 mm in diameter? The resistivity of copper is 1.68e-8 Ω·m.",
    (1.68e-8 * 3.5) / PI / 0.00075 ** 2,
  ],
  [
    "Calculate the magnitude of the force between two 3.6 µC point charges 9.3 cm apart.",
    (COULOMB * 3.6e-6 ** 2) / 0.093 ** 2,
  ],
  [
    "Two point charges, +2.0 µC and -4.0 µC, are separated by 0.30 m. Find the magnitude of the electric force between them.",
    (COULOMB * 8e-12) / 0.09,
  ],
  ["What is the electric potential 15 cm from a 4.0 µC point charge?", (COULOMB * 4e-6) / 0.15],
  [
    "How strong is the electric field between two parallel plates 5.8 mm apart if the potential difference between them is 220 V?",
    220 / 0.0058,
  ],
  [
    "How much charge is on each plate of a 7.0 µF capacitor when it is connected to a 12 V battery?",
    84e-6,
  ],
  [
    "A parallel-plate capacitor has plates of area 0.02 m^2 separated by 1.0 mm. What is its capacitance?",
    8.854e-12 * 20,
  ],
  [
    "An electron is accelerated from rest through a potential difference of 500 V. What is its final speed?",
    sqrt((1000 * eV) / 9.109e-31),
  ],
  [
    "A wire 1.5 m long carries a current of 4.5 A at right angles to a 0.8 T magnetic field. What is the force on the wire?",
    5.4,
  ],
  [
    "A proton moving at 4.0e6 m/s enters a magnetic field of 1.7 T perpendicular to the field. What is the radius of its circular path?",
    (1.6726e-27 * 4e6) / eV / 1.7,
  ],
  [
    "A solenoid 30 cm long has 500 turns and carries a current of 2.0 A. What is the magnetic field inside the solenoid?",
    (4e-7 * PI * 1000) / 0.3,
  ],
  [
    "A transformer has 200 turns in its primary coil and 1000 turns in its secondary coil. If 120 V is applied to the primary, what is the voltage across the secondary?",
    600,
  ],
  [
    "The magnetic flux through a coil of 50 turns changes from 0.02 Wb to 0.08 Wb in 0.30 s. What is the magnitude of the induced emf?",
    10,
  ],
  ["A current of 2.0 A flows through a 6.0 Ω resistor. Calculate the voltage across it.", 12],
  ["What current flows when a 12 V battery is connected across a 48 Ω resistor?", 0.25],
  [
    "A hair dryer has a power rating of 1200 W when connected to 120 V. What is its resistance?",
    12,
  ],
  ["If 600 C of charge passes a point in a circuit in 5.0 minutes, what is the current?", 2],
  ["How much heat is produced in a 20 Ω resistor carrying a current of 3.0 A for 60 s?", 10800],
  ["Resistors of 2 Ω, 4 Ω, and 6 Ω are connected in series. What is the total resistance?", 12],
  [
    "Two resistors of 6 Ω and 12 Ω are connected in parallel across a 24 V battery. What is the total current drawn from the battery?",
    6,
  ],
  [
    "A battery with an emf of 12 V and an internal resistance of 0.5 Ω is connected to a 5.5 Ω resistor. What is the current?",
    2,
  ],
  ["What is the capacitance of a capacitor that holds 36 µC of charge at 12 V?", 3e-6],
  [
    "Find the energy stored in a 20 µF capacitor when it is charged to a potential difference of 100 V.",
    0.1,
  ],
  [
    "A 2.0 kΩ resistor is connected in series with a 50 µF capacitor. What is the time constant of the circuit?",
    0.1,
  ],
  [
    "A charge of +5.0 µC is 0.20 m from a charge of -3.0 µC. What is the magnitude of the force between them?",
    (COULOMB * 15e-12) / 0.04,
  ],
  ["What is the electric field at a point 2.0 m from a 3.0 nC charge?", (COULOMB * 3e-9) / 4],
  [
    "A force of 0.20 N acts on a charge of 4.0 µC placed in an electric field. What is the electric field strength?",
    50000,
  ],
  [
    "How much work is required to move a charge of 2.0 C through a potential difference of 12 V?",
    24,
  ],
  [
    "What is the magnetic force on a proton moving at 3.0e5 m/s perpendicular to a magnetic field of 0.50 T?",
    1.5e5 * eV,
  ],
  [
    "A 2.0 m wire carrying a current of 5.0 A makes an angle of 30° with a uniform magnetic field of 0.40 T. Find the force on the wire.",
    2,
  ],
  [
    "A long straight wire carries a current of 10 A. What is the magnitude of the magnetic field at a distance of 2.0 cm from the wire?",
    1e-4,
  ],
  [
    "A transformer steps down 240 V to 12 V. If the primary coil has 1000 turns, how many turns are on the secondary coil?",
    50,
  ],
]);

isNotMisledBy([
  [
    "Two charges of 2 µC and 3 µC are 10 cm apart. What is the force on the point charge placed between them?",
  ],
  ["A 12 V battery has a resistance of 0.5 ohm. What is the current in the lamp?"],
  ["A 10 µF capacitor discharges through a 100 kΩ resistor to 3 V. What is the voltage after 2 s?"],
  [
    "An electron moves at 2e6 m/s perpendicular to a 0.4 T field. What is the force on the particle's path?",
  ],
  [
    "A 12 V battery is connected to a 4 ohm resistor. How much current does the battery consume?",
    3,
  ],
  [
    "Two resistors of 6 ohm and 3 ohm are connected in parallel across a 12 V battery. What is the current in the resistors?",
  ],
  [
    "A 2 kW heater is connected to a 230 V supply for 2 h. How much energy is stored by the heater?",
  ],
  ["A 60 W lamp runs for 10 s. How much energy is used by the battery?", 600],
  [
    "A transformer has 1000 turns in its primary coil and 50 turns in its secondary coil. The coil has an input voltage of 240 V. What is the voltage in the primary?",
    240,
  ],
  [
    "A wire with a resistance of 2 ohm is connected to a lamp and a 12 V battery. What is the current?",
  ],
  [
    "A 4 ohm wire is connected to a 230 V line. It carries the current to a house. What is the current?",
  ],
  [
    "A charge of 2 µC is in an electric field of 500 N/C. What is the strength of the field of the charge?",
  ],
  ["Parallel plates 2 mm apart are connected to a 12 V battery. What is the field in the battery?"],
  ["A 0.5 m wire carries 4 A at right angles to a 0.3 T field. What is the force on the end?"],
  [
    "A 10 µF capacitor is charged to 9 V and discharges through a 100 kΩ resistor. What is the voltage of the capacitor after it discharges for 2 s?",
    9 * exp(-2),
  ],
  [
    "A 6 ohm resistor and a 3 ohm resistor are in parallel. What is the resistance of the resistor?",
  ],
  [
    "A 6 ohm and a 3 ohm resistor are connected in series to a 9 V battery. What is the power of a resistor?",
  ],
  ["A 9 V battery drives 3 A through a circuit. What is the resistance of the wire?"],
  [
    "A lamp rated at 60 W is connected to a 12 V battery that supplies 2 A. What is the resistance of the battery?",
  ],
  [
    "A 5 µF capacitor is connected across a 100 ohm resistor that has a voltage of 10 V. What is the charge on the resistor?",
  ],
  [
    "A proton and a 2 µC charge are 10 cm apart. What is the force between them?",
    (COULOMB * eV * 2e-6) / 0.01,
  ],
  ["What is the magnetic field of a long straight wire 5 cm long carrying 12 A?"],
  [
    "A transformer steps 12 V up to 240 V. The primary has 50 turns. How many turns are on the primary?",
    50,
  ],
  ["A copper wire 2 m long has a diameter of 1 mm. What is the resistance of the battery?"],
  ["A 100 ohm resistor is connected to 1.5 V cells. What is the current?"],
  ["A heater draws 5 A for 10 s from a 12 V battery. How much charge does the heater store?"],
  ["An inductor of 2 mH carries 5 A. What is the energy stored in the capacitor?"],
  [
    "A charge of 3 µC is 20 cm from a point charge of 5 µC. What is the electric field of the charge?",
  ],
  ["A 6 V battery and a 12 ohm lamp are in series with a motor. What is the current?"],
  ["A kettle rated 2 kW is on a 13 A supply. What is its voltage?"],
  [
    "A 2 µF capacitor and a 3 µF capacitor are connected in series. What is the capacitance of the capacitor?",
  ],
  [
    "An electron is 2 cm from a long straight wire carrying 5 A. What is the magnetic field of the electron?",
  ],
  ["A 12 V battery supplies 2 A to a motor. What is the resistance of the circuit?"],
  [
    "A 10 µF capacitor discharges through a resistor from 9 V. The capacitor has a resistance of 100 kΩ. What is the voltage after 2 s?",
  ],
  [
    "An electron with a speed of 2e6 m/s enters a 0.4 T field at right angles. What is the radius of the electron?",
  ],
  ["A 20 ohm heater draws 5 A. What is the voltage of the lamp?"],
  [
    "A battery with a resistance of 2 ohm supplies 3 A to a lamp. What is the voltage across the lamp?",
  ],
  [
    "A capacitor stores 2 mC. A battery has a voltage of 10 V. What is the capacitance of the battery?",
  ],
  [
    "A solenoid with 500 turns carries 2 A. The wire is 30 m long. What is the magnetic field inside?",
  ],
  ["A lamp has a resistance of 10 ohm. A heater draws 2 A. What is the voltage?"],
  ["A 9 V battery has a power of 18 W. What is the resistance of the battery?"],
  [
    "An inductor has a resistance of 10 ohm and a capacitor has a capacitance of 1 µF. What is the time constant of the inductor?",
  ],
  ["A proton moves at 1e6 m/s perpendicular to a 0.5 T field. What is the force on the electron?"],
  ["Two 10 ohm resistors are connected to 12 V. What is the current?"],
  ["A pair of 10 ohm resistors in series is connected to 12 V. What is the current?", 0.6],
  ["A 10 ohm resistor is on 12 V peak AC. What is the power?", 7.2],
  ["A 10 µF capacitor and a 1 kΩ resistor are in series with a coil. What is the time constant?"],
  ["A lamp draws 2 A for 30 s. How much charge is in the lamp?", 0],
  ["A heater carries 3 A for 20 s. What is the charge of the heater?", 0],
  ["A heater carries 3 A for 20 s. What is the charge on the heater?", 0],
  [
    "A 3 mH coil and a 2 µF capacitor are connected to a resistor. Find the resonant frequency when it is connected.",
  ],
  ["A 20 µF capacitor is charged to 6 V. How much energy does the resistor store?"],
  ["A 2 µC point charge is 10 cm from a point. What is the electric field in the charge?"],
  ["A 12 V battery is connected to resistors of 10 ohm. What is the current?"],
  ["What is the current in a 10 ohm resistor 12 V above the source?"],
  [
    "Resistors of 10 ohm and 20 ohm are in series with a 12 V battery. What is the voltage across the resistor?",
  ],
  ["A 12 V battery is rated at 5 A. What is its resistance?"],
  ["A 2 kW motor draws current at 230 V. What is its heat output?"],
  ["A 10 ohm wire carries 2 A to a lamp. What is the voltage across the lamp?"],
  ["A 10 ohm resistor is connected to a lamp and a 12 V battery. What is the current?"],
  ["A 100 uF capacitor is rated at 25 V. How much charge is on it now?"],
  ["What is the force between charges of 2 uC and 3 uC that are each 10 cm from a point?"],
  [
    "A 12 V ideal source with a 10 ohm resistor is kept in a box. How much current does the box draw?",
  ],
  ["A 10 ohm resistor is next to a 12 V battery. What is the current?"],
  ["A 60 W bulb runs on 120 V. What is the peak current?", (60 / 120) * sqrt(2)],
  ["A battery supplies 2 A at 12 V. What is the resistance of the battery?"],
  ["A battery supplies 2 A at 12 V. How much power is lost?"],
  ["A wire carries 10 A from a 230 V source. How much power is lost in the wire?"],
  ["A swimmer swims 100 m across a lake at 2 m/s with the current. How long does it take?"],
  ["A 100 W, 230 V bulb is used. What is its resistance when cold?"],
  ["A 12 V battery drives 2 A through a motor. What is the resistance of the motor?"],
  ["A 230 V motor draws 5 A. What is its power output?"],
  ["What is the energy stored in a 12 V battery that holds 100 C of charge?", 1200],
  [
    "A 100 uF capacitor is charged by a 12 V battery. How much energy does the battery supply?",
    0.0144,
  ],
  [
    "A 12 V battery is connected to 4 ohm and 8 ohm resistors in series. What is the voltage across the 4 ohm resistor?",
    4,
  ],
  [
    "A 12 V battery is connected to 4 ohm and 12 ohm resistors in parallel. What is the current through a resistor?",
  ],
  [
    "A 12 V battery is connected to 4 ohm and 12 ohm resistors in parallel. What is the current in the small resistor?",
    3,
  ],
  ["A 5 ohm resistor carries 2 A. What is the voltage of the battery?"],
  ["A 10 V source drives a 100 uF capacitor and a 1 kohm resistor. What is the final current?", 0],
  ["A transformer takes 230 V and gives 2 A. What is the power?"],
  ["A 6 V battery lights identical 3 ohm bulbs. What is the current?"],
  ["A 6 V battery and a 3 ohm resistor are in an open circuit. What is the current?", 0],
  ["A 10 uF capacitor is connected to 12 V. What is the total charge on its plates?"],
  [
    "There is 12 V across a 4 ohm resistor in series with an 8 ohm resistor. What is the current?",
    3,
  ],
  ["What is the current in a lamp and a 10 ohm resistor connected to a 12 V battery?"],
  ["A 10 µF capacitor is connected to a capacitor and a 12 V battery. What charge does it store?"],
  [
    "A transformer has 100 turns on the secondary and 500 turns on the primary. The output voltage is 12 V. What is the input voltage?",
    60,
  ],
  [
    "A 4 ohm resistor and a 12 ohm resistor in parallel draw 2 A. What is the power in the resistor?",
  ],
  ["What is the electric potential 30 cm from a point charge of -5 nC?", -149.79],
  [
    "An electron moves at 2e6 m/s at 30° to a 0.4 T magnetic field. What is the radius of its path?",
    (9.1093837e-31 * 1e6) / (0.4 * eV),
  ],
  ["How strong is the electric potential 30 cm from a point charge of -5 nC?", 149.79],
  [
    "A 12 V battery is connected to a lamp. The lamp uses 6 W. What is the power of the circuit element?",
  ],
  [
    "Resistors of 10 ohm and 20 ohm are in series with 30 ohm in parallel. Find the total resistance.",
    15,
  ],
  ["A 10 µF capacitor is charged from 5 V to 12 V. How much energy is stored?", 7.2e-4],
  ["A 0.5 m wire carrying 4 A lies in a 0.3 T field. What is the force on it?"],
  ["What is the force on an electron of a 2 µC charge in a field of 100 N/C?"],
  [
    "A transformer steps 240 V down to 12 V. The secondary has 50 turns. How many turns does the secondary have?",
    50,
  ],
  ["A 10 ohm resistor carries 2 A for 5 s. What is the charge on the resistor?"],
  ["Two charges of 2 µC are 10 cm apart. What is the electric field between them?", 0],
  ["A 230 V heater draws 10 A. What is its heat loss?"],
  ["A 12 V battery is connected to a 4 ohm resistor and an 8 ohm resistor. What is the current?"],
  ["A 10 µF and a 20 µF capacitor are in series with a 12 V battery. What is the voltage?", 12],
  [
    "A capacitor of 10 µF discharges through 100 kΩ from 9 V. What is the voltage drop after 2 s?",
    7.782,
  ],
  ["What is the magnetic field 5 cm from a coil carrying 12 A?"],
  [
    "A 3 A current flows from a 12 V battery through a wire to a lamp. What is the resistance of the wire?",
  ],
  ["A 9 V battery and a 3 V battery are connected to a 6 ohm resistor. What is the current?"],
  ["A 100 W bulb is rated at 230 V and connected to 115 V. What is the current?", 50 / 230],
  ["A 2 H coil carries 3 A and a coil carries 3 A. How much energy is stored?"],
  [
    "Parallel plates 2 mm apart have an area of 0.1 m^2 and glass between them. Find the capacitance.",
  ],
  ["A 60 W bulb is rated at 120 V. What is the current when it is connected to a battery?"],
  ["A 12 V battery supplies 2 A to a motor. What power does the motor dissipate?"],
  ["A 10 ohm wire carries 2 A from a battery. What is the voltage of the battery?"],
  ["A charge of -2 C is moved through 12 V. How much work is done on the charge?"],
  [
    "A proton moves at 2.7e8 m/s perpendicular to a 1.5 T magnetic field. What is the radius of its path?",
    4.324,
  ],
  [
    "A transformer has 100 turns on the primary and 500 turns on the secondary. The primary is connected to a 12 V battery. What is the secondary voltage?",
    0,
  ],
  [
    "A solenoid 1 cm long with a radius of 10 cm and 100 turns carries a current of 2 A. What is the magnetic field at its centre?",
    1.255e-3,
  ],
  ["A resistor rated at 2 W is connected to a 9 V battery. What is the current through it?"],
  ["A 100 μF capacitor is connected to a 230 V AC supply. How much charge does it store?"],
  ["A proton is moved through a potential difference of 100 V. What is its kinetic energy?"],
  [
    "Two charges 0.3 m apart attract each other with a force of 0.6 N. The first charge is 2 μC. What is the second charge?",
    -3.004e-6,
  ],
  [
    "A negative point charge produces an electric field of 100 N/C at a distance of 2 m. What is the charge?",
    -4.45e-8,
  ],
]);
