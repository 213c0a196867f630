// The words with which people tell of each law, beyond those in its titles and variables.
//
// Before the bar are its cues, one of which must be said: dimensions alone would let "the speed of a
// 2 kg mass at a radius of 3 m" be an escape speed. With none, the law is the plain reading of its
// quantities. After the bar are words that do no harm. A law that is not listed is cued by the rare
// words of its titles.

const LINE =
  "accelerate speeding up decelerate brake slow line along later after reach attain rest";
const FALL =
  "fall fell fallen drop release ground floor hit reach land strike cliff building tower roof bridge top off down before freely free above rest window wall balcony well bottom";
const THROW =
  "launch fire throw thrown kick shoot shot hit projectile cannon cannonball ground level flat horizontal above land reach elevation";
const CIRCLE = "circle circular round curve bend corner turn path string whirl swing horizontal";
const SPIN = "spin rotate turn wheel flywheel disc disk shaft rotor axis";
const ORBIT =
  "orbit circular circle satellite spacecraft station planet star centre revolution complete one once iss leo low stay remain maintain";
const CIRCUIT =
  "circuit connect flow draw pass resistor battery source wire electric dc load drop socket mains outlet plug";
const POWER = `${CIRCUIT} dissipate consume heat rated output`;
const GAS =
  "gas neon krypton xenon methane charge load ideal behave perfect pressurised molecule reach pump inject inflate introduce bottled";
const STATES = `${GAS} compress squeeze expand heat cool warm raise reduce lower increase decrease change rise fall drop fixed piston after until`;
const HEAT =
  "heat warm raise increase temperature thermal absorb add transfer bring up capacity liquid metal pot pan";
const LIGHT =
  "light photon laser beam radiation red green blue violet yellow ultraviolet uv infrared ray x gamma visible emit one";
const FLOW = "fluid liquid flow pipe tube hose duct stream";
const SPRING = "spring stretch compress extend pull attach hang under far";
const OSCILLATOR =
  "oscillator oscillate oscillation vibrate vibration harmonic spring attach hang suspend motion mass undamped set up";
const ROD = "metal rod bar wire beam rail cable pipe bridge";
const FIELD = "magnetic field perpendicular perpendicularly right angle enter";
const FAST = "relativistic relativity special spaceship spacecraft rocket relative";
const SHINE = "black blackbody body star surface radiate radiation emit glow";

export const SCENES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    uniform_motion: "| walk fly ride cycle swim sail trip journey race complete",
    velocity_time: `| ${LINE}`,
    displacement_time: `| ${LINE}`,
    velocity_displacement: `| ${LINE} runway`,
    free_fall: `fall fell fallen drop | ${FALL}`,
    impact_speed: `fall fell fallen drop torricelli efflux | ${FALL}`,
    projectile_range: `projectile launch fire throw thrown kick shoot shot | ${THROW} away`,
    projectile_height: `projectile launch fire throw thrown kick shoot shot | ${THROW} peak rise highest greatest`,
    projectile_time: `projectile launch fire throw thrown kick shoot shot | ${THROW} air stay airborne`,
    centripetal_acceleration: `centripetal circle circular curve bend | ${CIRCLE}`,
    centripetal_force: `centripetal circle circular curve bend | ${CIRCLE} tension`,
    tangential_speed: `tangential rim edge tip linear | ${SPIN} point`,
    newton_second_law: "| push pull resultant unbalanced",
    weight: "weight weigh | surface",
    density: "| liquid solid fluid metal",
    momentum: "momentum | throw thrown kick fire shot",
    impulse: "impulse deltav |",
    kinetic_energy: "| throw thrown kick fire shot translational",
    potential_energy:
      "potential lift raise hoist climb height above | gain ground floor shelf work done up vertically store relative crane load top against",
    work: "work | push pull drag direction along floor horizontal horizontally motion parallel",
    power:
      "| average consume transfer output electric convert expend perform rated leave left switched done",
    mechanical_power: "| push pull against maintain tow output",
    friction: "friction frictional | kinetic sliding slide surface",
    incline_acceleration:
      "incline inclined slope ramp | slide down smooth plane horizontal kinetic",
    inelastic_collision:
      "inelastic stick couple lock embed | collide collision together hit strike another after afterwards combined direction two perfectly",
    elastic_collision:
      "elastic elastically | collide collision head hit strike another after perfectly",
    torque:
      "torque moment | wrench spanner lever pivot bolt perpendicular perpendicularly long length end handle",
    rotational_dynamics: `| ${SPIN}`,
    rotational_energy: `| ${SPIN} store`,
    angular_momentum: `| ${SPIN}`,
    shaft_power: `| ${SPIN} output develop transmit`,
    universal_gravitation:
      "gravitational gravity gravitation attract attraction | between two point sphere centre pull",
    surface_gravity: "gravity gravitational g | planet star moon asteroid acceleration",
    gravitational_energy: "gravitational | between point",
    escape_velocity: "escape | planet star moon asteroid surface minimum",
    orbital_speed: `orbit orbital satellite iss | ${ORBIT}`,
    kepler_third_law: `orbit orbital satellite iss kepler | ${ORBIT} time`,
    rocket_thrust: "thrust | rocket burn expel eject propellant",
    ohm_law: `| ${CIRCUIT}`,
    electrical_power: `| ${POWER}`,
    joule_heating: `| ${POWER} lost`,
    resistor_power: `| ${POWER}`,
    electric_charge: `| ${CIRCUIT} transfer point`,
    wire_resistance: `| ${ROD} conductor electric cross section`,
    parallel_resistors: `parallel | ${CIRCUIT} two combined effective combination`,
    voltage_divider: `divider | ${CIRCUIT} top bottom`,
    capacitor_charge: `| ${CIRCUIT} store plate`,
    capacitor_energy: `| ${CIRCUIT} charge`,
    inductor_energy: `| ${CIRCUIT} coil`,
    rc_time_constant: `| ${CIRCUIT} series charge discharge`,
    rl_time_constant: `| ${CIRCUIT} series coil`,
    capacitor_discharge: `discharge | ${CIRCUIT} after charged fall`,
    capacitor_charging: `charging uncharged | ${CIRCUIT} after reach`,
    rc_cutoff: `cutoff cut corner filter | ${CIRCUIT} off low high`,
    lc_resonance: `resonant resonance resonate lc tuned | ${CIRCUIT} oscillate natural`,
    rlc_impedance: `impedance | ${CIRCUIT} ac`,
    transformer: "transformer | coil winding step up down output input",
    coulomb_law: "| two point between electric vacuum air",
    point_charge_field: "| point strength vacuum",
    point_charge_potential: "potential | point vacuum",
    electric_force: "| strength charged",
    uniform_field: "plate | parallel two strength",
    parallel_plate_capacitor: "plate | air vacuum two",
    lorentz_force: `| ${FIELD} charged strength`,
    force_on_wire: `| ${FIELD} conductor strength`,
    wire_field: "wire | strength conductor",
    solenoid_field: "solenoid | strength centre coil wound",
    solenoid_inductance: "solenoid | coil wound",
    faraday_law: "flux faraday | coil magnetic loop average",
    motional_emf: `| ${FIELD} rod bar wire conductor`,
    hydrostatic_pressure:
      "depth deep below beneath under column hydrostatic | diver surface bottom lake pool liquid fluid underwater",
    buoyancy:
      "buoyant buoyancy upthrust archimedes | submerge immerse fully completely displace liquid",
    flow_rate: `| ${FLOW} volumetric`,
    continuity: `pipe hose tube duct continuity | ${FLOW} narrow widen section nozzle cross sectional`,
    dynamic_pressure: `dynamic pitot | ${FLOW} fly`,
    reynolds_number: `reynolds | ${FLOW}`,
    drag_force: "drag | aerodynamic fluid cross sectional",
    lift_force: "lift | fly plane",
    terminal_velocity: "terminal | fall skydiver cross sectional",
    poiseuille: `poiseuille laminar viscosity | ${FLOW} difference volumetric`,
    pump_power: `pump | ${FLOW} lift raise`,
    ideal_gas: `| ${GAS} absolute heat warm cool`,
    gas_density: `| ${GAS}`,
    combined_gas_law: `| ${STATES}`,
    boyle_law: `| ${STATES} isothermal isothermally`,
    adiabatic_process: `adiabatic adiabatically isentropic isentropically | ${STATES} reversibly`,
    adiabatic_temperature: `adiabatic adiabatically isentropic isentropically | ${STATES} reversibly`,
    isothermal_work: `isothermal isothermally | ${GAS} expand reversibly reversible`,
    first_law: `internal | ${GAS} absorb surroundings`,
    sensible_heat: `| ${HEAT}`,
    latent_heat: "latent melt boil evaporate vaporise freeze | fusion vaporisation completely",
    thermal_expansion: `expand expansion longer lengthen grow | ${ROD} ${HEAT}`,
    carnot_efficiency:
      "carnot maximum most limit reversible ideal theoretical best highest greatest | heat between reservoir possible thermal cycle two limit plant station absorb steam cooling water boiler condenser turbine furnace discharge bath tower end region chamber cooler coolant heated supplied intake inlet outlet cap ceiling bound permitted law physically isotherm surroundings ambient boiling ice exhaust outside waste flame combustion beat enter leave exit condense reach one attain river lake sea ocean atmosphere geothermal nuclear coal convert side draw dump release expel receive environment most ever hope upper input",
    refrigerator_cop: "refrigerator fridge freezer | between reservoir maximum reversible cop",
    heat_pump_cop: "pump | between reservoir maximum reversible cop",
    otto_efficiency: "otto | thermal",
    entropy_change: "entropy | absorb add reversibly reservoir",
    rms_speed: "rms root | molecule atom",
    thermal_energy: "molecule atom equipartition | average translational gas",
    fourier_conduction:
      "conduction conduct conductivity wall slab window pane | loss lose lost face side between",
    convection: "convection convective | surface loss",
    newton_cooling: "cool | coffee tea cup after",
    stefan_boltzmann: `radiate radiation blackbody black stefan emissivity luminosity | ${SHINE}`,
    wien_law: `peak wien | ${SHINE} spectrum emission`,
    frequency_period: "| wave signal oscillation oscillate vibrate sound tone",
    angular_frequency: "| wave signal oscillation oscillate",
    pendulum_period: "pendulum | swing oscillation oscillate string clock grandfather cord rope",
    spring_period: `| ${OSCILLATOR}`,
    natural_frequency: `| ${OSCILLATOR}`,
    damping_ratio: `| ${OSCILLATOR} damper add`,
    damped_frequency: `damped | ${OSCILLATOR} add factor angular`,
    oscillator_energy: `amplitude | ${OSCILLATOR}`,
    wave_speed: `wave wavelength | sound radio note tone signal propagate string ${LIGHT}`,
    string_wave_speed: "string rope wire | under transverse",
    standing_wave: "fundamental harmonic wave | standing guitar fixed both end",
    speed_of_sound: `sound | ${GAS}`,
    doppler_effect: "doppler approach towards toward | ambulance stationary listener emit",
    sound_level: "decibel db level |",
    inverse_square_law:
      "intensity irradiance flux | isotropic isotropically emit radiate sound light",
    snell_law: `refraction refracted snell | ${LIGHT} medium pass normal surface`,
    critical_angle: `critical | ${LIGHT} boundary interface`,
    brewster_angle: `brewster | ${LIGHT}`,
    refractive_index: "refractive refraction index |",
    thin_lens: "lens mirror | converging convex front form where",
    diffraction_grating: `grating slit | ${LIGHT}`,
    photon_energy: `photon quantum | ${LIGHT}`,
    photon_wavelength: `photon quantum | ${LIGHT}`,
    photoelectric_effect: `photoelectric photoelectron function | ${LIGHT} eject surface shine strike hit fall electron incident`,
    de_broglie: "broglie wavelength | matter",
    de_broglie_energy: "broglie | matter",
    particle_in_box: "box well | confine dimensional one state potential",
    bohr_energy: "hydrogen bohr | atom electron state",
    rydberg_formula: `rydberg balmer lyman hydrogen | ${LIGHT} atom electron transition`,
    radioactive_decay: "halflife | isotope after percentage percent original undecayed",
    half_life: "halflife | isotope radioactive",
    lorentz_factor: `lorentz gamma | ${FAST}`,
    time_dilation: `dilation dilated proper | ${FAST} clock lifetime`,
    length_contraction: `contraction contracted proper | ${FAST} appear`,
    mass_energy:
      "rest equivalent equivalence einstein convert annihilate | completely entirely release matter",
    relativistic_kinetic_energy: `relativistic relativity | ${FAST}`,
    relativistic_momentum: `relativistic relativity | ${FAST}`,
    schwarzschild_radius: "schwarzschild horizon hole |",
    hawking_temperature: "hawking |",
    hubble_law: "hubble | galaxy recede",
    hooke_law: `| ${SPRING}`,
    spring_energy: `| ${SPRING} work done`,
    pressure: `| ${ROD} press surface load tensile piston spread distribute cross section`,
    stress_strain: `| ${ROD} tensile under`,
    bar_extension: `stretch extend extension elongate elongation | ${ROD} under tensile tension pull axial cross section`,
    cantilever_deflection: "cantilever | tip end free point",
    beam_deflection: "simply | middle centre central midspan point",
    euler_buckling: "buckle euler | pinned end",
    hoop_stress: "hoop | thin walled internal pipe cylindrical",
    cyclotron_frequency: `cyclotron gyrofrequency | ${FIELD} angular`,
    larmor_radius: `magnetic larmor gyroradius | ${FIELD} ${CIRCLE} orbit`,
    mach_number: "mach | fly flies",
  }),
);
