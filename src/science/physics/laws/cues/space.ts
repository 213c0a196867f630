// Cues for gravitation, and for the operations of am_orbit. The notation is in `index.ts`.
import { ANY_MASS, RADIUS } from "./phrases.ts";

const ORBITING = `things CRAFT
  ${ANY_MASS}
  ignored: # ~CRAFT
  about ORBIT, around, circle, move|travel, stay|remain`;

/** Each end of a transfer is an altitude or a radius. One that does not say is like the other. */
const ENDS = [
  ["from", "from|between|in|at|initial|start|begin"],
  ["to", "to|and|reach|final|target|into|finish|end"],
].map(([end, lead]) => {
  const opening = `${lead} ~ORBIT|~WORLD|of|at|with|=|that|is*`;
  return `${end}_altitude: ${opening} ALTITUDE
  ${end}_radius: ${opening} RADIAL`;
});

const RESULTS = `cue hohmann, ~transfer, ~deltav, ~GEO
  let =delta_v_total [m/s] deltav; =transfer_time [s] transfer time, time of flight, flight time
  let =phase_angle [rad] phase angle
  things CRAFT
  about ~hohmann|~elliptic|~bielliptic|~efficient|~energy|~optimal|~PLANET transfer, trajectory|manoeuvre|mission,
    transfer ~from|~between|~take|~time|~cost|$, total ~deltav, in total, both burn, use|via|by ~hohmann, need|require|take|cost|move|go|get|travel,
    minimum fuel|propellant|energy, fuel optimal|efficient, two burn|impulse, design|plan, sketch out
  =delta_v_total? ASK total|minimum? ~WORD* deltav budget?, design|plan|sketch|FIND ~WORD* ~transfer,
    ASK sum of both ~WORD? burn, how much ~WORD? deltav, how many UNIT, what ~.. cost in deltav
  =transfer_time? ASKED, how long ~.. ~take, ASK travel? time|duration
  =phase_angle? ASK phase angle`;

const BURNS = `let =delta_v.0 [m/s] first burn, departure burn, departure deltav
  let =delta_v.1 [m/s] second burn, arrival burn, circularisation burn
  =delta_v.0? ASK SIZE? NAME
  =delta_v.1? ASK SIZE? NAME`;

const BETWEEN_ORBITS = `${RESULTS}
  about ORBIT, raise|lower|boost|climb|relocate|hop, up ~to, sit, classic ~hohmann
  ${ENDS.join("\n  ")}
  from_radius: ~between ~ORBIT|~WORLD|~with* radius FIGURE
  from_altitude: ^ ALTITUDE ~to
  to_altitude: ~ALTITUDE .. to|and FIGURE
  to_radius: ~RADIAL and|to FIGURE, ~radius _ and FIGURE
  plane_change: # plane|inclination change, plane|inclination change of #, change of|in inclination of #
  needs from|from_altitude|from_radius to|to_altitude|to_radius`;

const VIA = `cue bi elliptic, bielliptic
  via_altitude: via|through intermediate|apoapsis|apogee|of|at* ALTITUDE
  via_radius: via|through intermediate|apoapsis|apogee|of|at* RADIAL
  needs via_altitude|via_radius`;

const TRANSFERS = [`hohmann\n  ${BURNS}`, `bielliptic\n  ${VIA}`].map(
  (opening) => `
orbit ${opening}
  ${BETWEEN_ORBITS}
  about earth
  from: from GEO => GEO
  to: to|and|reach|into GEO => GEO, end up in GEO => GEO, to GEO at? altitude? of? 35786 altitude? => GEO
orbit ${opening}
  ${BETWEEN_ORBITS}
  about around
  body: ALIEN@, SOLAR ... SOLAR => Sun
  needs body
orbit ${opening}
  ${RESULTS}
  about ~WORLD orbit, orbit ~of ~WORLD, around sun, heliocentric|interplanetary
  from: from|between orbit? of? PLANET@, PLANET@ to? ~PLANET, from MOON@ ~to ~MOON
  to: to orbit? of? PLANET@, ~PLANET orbit? and? PLANET@, ~MOON to MOON@
  needs from to`,
);

/** What is asked, how else it may be asked, and the masses that it takes. */
const ROCKETS = [
  ["propellant_mass", "how much|many UNIT? of? FUEL, ASK mass of FUEL", "dry_mass|wet_mass"],
  ["wet_mass", "ASK mass at ignition|launch", "dry_mass|propellant_mass"],
  ["dry_mass", "ASK mass at burnout", "wet_mass|propellant_mass"],
  ...["dry_mass wet_mass", "dry_mass propellant_mass", "wet_mass propellant_mass"].flatMap(
    (masses) => [
      [
        "delta_v",
        "ASK ideal|total? speed change|gain, ASK change in speed, how much speed ~.. gain",
        masses,
      ],
      ["isp", "ASK engine isp", masses],
    ],
  ),
].map(
  ([asked, asking, masses]) => `
orbit rocket
  let isp isp; delta_v deltav, change in speed, speed change; exhaust_velocity exhaust speed
  let dry_mass dry mass, burnout mass, ending mass; propellant_mass propellant mass
  let wet_mass wet mass, fuelled mass, gross mass, launch mass, liftoff mass, full mass, starting mass
  things CRAFT, engine|thruster
  owner isp exhaust_velocity: CRAFT|engine|thruster; propellant_mass: CRAFT|engine|thruster|FUEL
  about mass drop|fall ~from, go ~from, need|require|use|burn|consume|get|give|achieve|deliver|provide|supply|produce|perform|execute|take,
    can ~it|~CRAFT, ~must ~it carry, ion ~thruster, tsiolkovsky? rocket equation, manoeuvre,
    after ~_ ~burn, by ~burn, from ~WORD? ~mass, from ~_? ~wet? ~CRAFT, out of ~CRAFT, total ~dry|~wet
  isp: NAMED
  exhaust_velocity: exhaust leave at #
  delta_v: ~need|~require|~deliver|~provide|~for|~give|~get|~gain #, ~give ~_ ~dry? ~CRAFT #, # ~burn|~manoeuvre, <hohmann.=delta_v_total
  dry_mass: weigh? # when? dry|empty|unfuelled|spent, dry|empty FIGURE, to? # remain? at burnout,
    # when tank is|are empty, weigh? # PAUSE? without|excluding FUEL, weigh? # PAUSE? not including FUEL, ~from _ to #,
    excluding FUEL PAUSE have mass of FIGURE
  wet_mass: weigh? # when? fully? wet|fuelled|loaded|full, wet FIGURE, weigh|from? # ~of? total? mass? at ignition|launch|liftoff|start,
    # including FUEL, from # ~to _
  propellant_mass: carry|burn|with|have? # of FUEL
  ${asked}? ASKED, ${asking}
  needs isp|exhaust_velocity delta_v ${masses}`,
);

const WHOLE = "let =all result";
const AROUND = "body: around|of|about WORLD@";

export const SPACE = `
universal_gravitation
  cue gravitational, gravity, attraction
  things THING+, mass+
  about two, between, MAGNITUDE, point ~mass
  m_1: MASS, ~_ and #, # and ~_, WORLD@mass, two identical|equal? # ~SORT* ~THING => each
  m_2: MASS, ~_ and #, # and ~_, WORLD@mass, two identical|equal? # ~SORT* ~THING => each
  r: # apart, centre are # apart, centre? are? separate by #
  only m_1 <= m_2, m_2 < 1e15 + 24000*r^3
surface_gravity & escape_velocity
  cue ~gravity, ~gravitational, escape
  let g acceleration due to gravity, gravitational field strength
  owner *: WORLD|planet|star|asteroid|surface
  about from? surface, from ~WORLD|~planet, planet ~WORLD, minimum ~speed
  M: WORLD@mass, +planet|star|asteroid, +WORLD ... ~mass ~of ~WORLD, mass of WORLD LINK* FIGURE
  only 1e12 < M
  r: ~WORLD@mean_radius, ${RADIUS}, RADIAL, <altitude.r
orbital_speed & kepler_third_law
  cue ~orbit, ~orbital, ~iss, ~satellite
  ${ORBITING}
  M: ~CRAFT|~surface|~centre of WORLD@mass, ~orbit|~around|~circle|~above|~from WORLD@mass,
    ~CRAFT .. ~orbit of WORLD@mass, ~in|~low|~circular|~_ WORLD@mass ~orbit, WORLD@mass ~satellite|~surface,
    HOME@mass, ~orbit|~around|~circle planet|star|asteroid of|with|whose #, +WORLD ... ~mass ~of ~WORLD, mass of WORLD LINK* FIGURE
  only 1e12 < M
  let r [m] orbital radius; a [m] semi major axis, orbital radius
  r: ~at RADIAL, ~at? radius ~of? FIGURE from ~WORLD? centre, ~orbit ~of|~with? RADIAL, <altitude.r
  a: ~at RADIAL, ~at? radius ~of? FIGURE from ~WORLD? centre, ~orbit ~of|~with? RADIAL, <altitude.r
  r? ASK radius of orbit
  a? ASK radius of orbit
  v? how fast
  T? how long ~.. one|each complete|full? orbit|revolution take, how long ~.. take to complete one orbit|revolution
altitude: r = R + h
  let r [m] orbital radius; R [m] body radius; h [m] altitude
  assumes altitude is above the equatorial radius
  r: <kepler_third_law.a, <orbital_speed.r
  R: ~WORLD@radius
  h: ALTITUDE, +above ~WORLD
  h? how high above ~WORLD, at what altitude
${TRANSFERS.join("")}
${ROCKETS.join("")}
orbit staging
  let =liftoff_mass [kg] liftoff mass, launch mass; isp isp; delta_v deltav; structural_ratio structural ratio
  things CRAFT
  about optimal|lightest|minimum, staging, each, reach
  stages: FIGURE stage, two stage => 2, three stage => 3
  =liftoff_mass? ASKED
  needs payload_mass delta_v isp structural_ratio stages
orbit flyby
  cue flyby, fly by|past, gravity assist, slingshot
  let =turn_angle [rad] turn angle, turning angle, deflection angle; =delta_v [m/s] deltav
  let =eccentricity [] eccentricity; v_infinity v infinity, vinf; periapsis_altitude periapsis altitude
  let periapsis_radius periapsis radius
  things CRAFT
  body: WORLD@
  v_infinity: NAMED
  =turn_angle? ASKED
  =delta_v? ASKED
  =eccentricity? ASKED
  needs body v_infinity periapsis_altitude|periapsis_radius
orbit lambert
  cue lambert problem?
  ${WHOLE}
  ${AROUND}
  about transfer|orbit
  r1: from|between #
  r2: to|and #
  direction: prograde => prograde, retrograde => retrograde
  =all? solve, ASK departure|initial|transfer? speed|orbit
  needs r1 r2 time
orbit propagate
  ${WHOLE}
  ${AROUND}
  things CRAFT
  about orbit, state vector?, forward, initial
  r: #
  v: #
  time: DURATION, by #
  =all? propagate, where is|will ~.. ~after|~later, ASK position and speed
  needs r v time
orbit elements
  ${WHOLE}; =eccentricity [] eccentricity; =inclination [rad] inclination; =period [s] period
  let =semi_major_axis [m] semi major axis
  ${AROUND}
  things CRAFT
  about orbit|orbital, state vector, from
  r: #
  v: #
  =all? ASK classical|keplerian? orbital? element
  =eccentricity? ASKED
  =inclination? ASKED
  =period? ASKED
  =semi_major_axis? ASKED
  needs r v
orbit state
  ${WHOLE}; raan raan
  ${AROUND}
  about orbit|orbital, element, from
  =all? ASK state vector, ASK position and speed
  needs semi_major_axis|semi_latus_rectum eccentricity inclination raan argument_of_periapsis true_anomaly
orbit kepler
  ${WHOLE}
  about elliptical|elliptic? orbit, solve? kepler equation
  =all? solve ~kepler
  true_anomaly? ASKED
  mean_anomaly? ASKED
  eccentric_anomaly? ASKED
  needs eccentricity
orbit lagrange
  ${WHOLE}; =distance_from_secondary [m] distance to the smaller body
  owner *: system|WORLD|CRAFT|object|asteroid
  about lagrange|lagrangian|libration? point, system, linear|linearly|dynamically, equilibrium, trojan,
    count ~as ~stable,
    CRAFT|object|asteroid|telescope place|park|left? ~at
  point: l1 => L1, l2 => L2, l3 => L3, l4 => L4, l5 => L5, first ~lagrange => L1,
    second ~lagrange => L2, third ~lagrange => L3, fourth ~lagrange => L4, fifth ~lagrange => L5
  primary: sun@, PLANET@ and? ~MOON
  secondary: PLANET@, MOON@
  =all? FIND? whether? .. stable or? unstable?, analyse|analyze|check|FIND? stability, where is, ASK position|location
  =distance_from_secondary? how far ~.. ~sun ~earth .. from earth, how far ~.. ~earth ~moon .. from moon
  needs point primary secondary
orbit launch_window
  cue launch|departure window|date
  ${WHOLE}
  about best|optimal|cheapest, transfer|trip|mission
  from: from PLANET@, PLANET@ to? ~PLANET, ^ => Earth
  to: to|for PLANET@, ~PLANET PLANET@
  earliest: in|during|between|from DATE@|YEAR@
  latest: in|during DATE@last|YEAR@last, and|to DATE@last|YEAR@last
  =all? ASK ~WORD* window|date, when is
  needs from to earliest latest
orbit ephemeris
  ${WHOLE}; =distance [m] distance
  target: WORLD@
  observer: from WORLD@, relative to WORLD@, between ~WORLD and WORLD@
  time: on|at DAY@
  =all? where is|was|will, ASK position
  needs target time
orbit ephemeris
  let =distance [m] distance
  target: WORLD@
  observer: from|to WORLD@, between ~WORLD and WORLD@
  time: on|at DAY@
  =distance? how far away?
  needs target time observer
orbit transform
  ${WHOLE}
  about coordinate|frame|point|vector|wgs84
  from_frame: from|in FRAME@, ~convert|~transform FRAME@
  to_frame: to|into FRAME@
  time: on|at DAY@
  r: #
  =all? convert|transform
  needs from_frame to_frame
`;
