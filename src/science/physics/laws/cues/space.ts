// Scenes of gravitation, and of the operations of am_orbit. The notation is in `index.ts`.
import { GRAVITY, round } from "./phrases.ts";

const CRAFT = `thing craft: communications|weather|navigation|imaging|upper|kick|rocket?
    spacecraft|satellite|probe|rocket|craft|ship|vehicle|cubesat|lander|orbiter|iss|stage|tug|bus|station`;

const ORBIT = "circular|parking|low|leo|equatorial|coplanar|WORLD* orbit|leo|one";
const GEO = "geo|gso|(geostationary|geosynchronous orbit?)";

/** A length too small to be a radius is an altitude. A larger one must say which it is. */
const altitude = (x: string) =>
  `({${x}!}, ~(LOW, 35786) {${x}#}, {${x}#} high|up, {${x}} above|from (surface (of WORLD)?, WORLD surface), {${x}} above WORLD)`;
const radius = (x: string) =>
  `({${x}!} (from centre (of WORLD)?)?, distance of {${x}#} from WORLD? centre (of WORLD)?, ~(SOLAR, 42164) {${x}#}, {${x}} from (WORLD centre, centre (of WORLD)?))`;

const [FROM, TO, VIA] = ["from", "to", "via"].map((end) => {
  const size = `(${altitude(`${end}_altitude`)}, ${radius(`${end}_radius`)})`;
  return `((${ORBIT} (at|of|with, that is)?, circular)? ${size} (${ORBIT})?)`;
});

const ENGINE = `thing engine isp exhaust_velocity: main|ion|rocket|apogee? engine|thruster
  let isp engine? (specific impulse, isp); delta_v total|ideal? (deltav budget?, change in speed, speed change|gain)
  let dry_mass total? (dry|burnout|ending|final|empty) mass, mass at burnout, dry
  let wet_mass total? (wet|fuelled|gross|launch|liftoff|full|starting|initial) mass, mass at ignition|launch, wet
  let propellant_mass propellant|fuel mass, mass of propellant|fuel; exhaust_velocity effective? exhaust speed
  operation rocket: isp|exhaust_velocity delta_v dry_mass|wet_mass > propellant_mass
  operation rocket: isp|exhaust_velocity delta_v dry_mass|propellant_mass > wet_mass
  operation rocket: isp|exhaust_velocity delta_v wet_mass|propellant_mass > dry_mass
  craft has isp exhaust_velocity dry_mass wet_mass delta_v
  craft is with [engine], excluding fuel|propellant COMMA have mass of {dry_mass#},
    whose mass drop|fall from {wet_mass#} to {dry_mass#}, {dry_mass#} when? dry|empty|unfuelled, {wet_mass#} when? fully? wet|fuelled
  event craft > have > engine: <isp>, <dry_mass>, <wet_mass>
  event craft > weigh|mass|(have mass of): {dry_mass#} (when? dry|empty|unfuelled|spent, at burnout, when tank is|are empty,
    COMMA? (without|excluding|(not including)) fuel|propellant), {wet_mass#} (when? fully? wet|fuelled|loaded|full,
    at ignition|launch|liftoff|start, including fuel|propellant)
  event craft > carry|burn|go: {propellant_mass#} of FUEL, from {wet_mass#} at ignition to {dry_mass#} at burnout
  with at|with <isp>, with|using [engine], with engines of <isp>, exhaust leave at {exhaust_velocity}
  propellant_mass? FUEL
  propellant_mass?? (how much|many <unit>? of? FUEL, what mass of FUEL) (is that, must [craft] carry)?`.replaceAll(
  "FUEL",
  "fuel|propellant|xenon|hydrazine",
);

const TRANSFER = `${CRAFT}
  ${ENGINE.replace("ion|", "")}
  let delta_v [m/s] hohmann? (total, minimum {to_radius<11.9*from_radius})? (hohmann, two burn)? deltav budget?; phase [rad] phase angle
  let time [s] transfer|flight|travel time, time of flight, duration; plane_change plane|inclination change, change of|in inclination
  transfer has delta_v time phase plane_change propellant_mass(for)
  event craft > go|get|move|travel|transfer|climb|hop|(end up): +delta_v +time +propellant_mass
  event craft > raise|lower|boost|take|move|relocate|send > craft: +delta_v +time +propellant_mass
  event delta_v > take|get > craft
  event craft > fly|perform|make > transfer
  event transfer craft > take|cost|need|require|use|last > delta_v time propellant_mass
  with by|with|using|via|on|for [transfer], with minimum fuel|propellant|energy, in total, both burn, for [craft],
    using usual two burn, when? going|moving ~from
  says i|we plan [transfer], i am plan mission, mission planning question
  delta_v?? how much deltav is that, what deltav budget should i plan
  delta_v?? design|plan|(sketch out?)|find|calculate|compute [transfer], what would it cost COMMA? in deltav COMMA? <infinitive>
  time? how long, time`;

const BURNS = `let first [m/s] first|departure burn, departure deltav; second [m/s] second|arrival|circularisation burn
  transfer has first second
  delta_v?? (ASK? sum of both hohmann?, add up two) burn|impulse (of [transfer])?
  thing transfer: (minimum energy|fuel, most? fuel efficient|optimal)? classic? (hohmann (transfer|manoeuvre|trajectory|mission)? orbit?, transfer)`;

const RESULTS = "delta_v=delta_v_total time=transfer_time phase=phase_angle";
const ENDS = "from|from_altitude|from_radius to|to_altitude|to_radius";

const BETWEEN_ORBITS = `${TRANSFER}
  let from_altitude initial altitude|height; to_altitude final|target altitude|height
  let from_radius initial orbital? radius; to_radius final|target orbital? radius
  craft is <first> in|at ${FROM}
  transfer is that begin|start at ${FROM} and finish|end at ${TO}
  first craft > sit|start|orbit: in|at? ${FROM}
  first > release|place > craft: in|into ${FROM}
  later craft > reach: ~(FIGURE? high? ${ORBIT}) ${TO}, +delta_v
  let S [m]
  only 1e4 <= from_altitude, 1e4 <= to_altitude, from_altitude < S, to_altitude < S, from_radius < S, to_radius < S
  with from ${FROM}, up|down? to|into ${TO}, between (${ORBIT} at|of|with?)? ${FROM} and ${TO}, ${FROM} to ${TO},
    between ${ORBIT} with|of 'radii {from_radius#} and {to_radius#}, between 'altitudes of {from_altitude#} and {to_altitude#},
    from {from_altitude#} up? to {to_altitude#} (above surface, altitude)`;

const TRANSFERS = [
  [`hohmann: ENDS > ${RESULTS} first=delta_v.0 second=delta_v.1`, BURNS],
  [
    `bielliptic: ENDS via_altitude|via_radius > ${RESULTS}`,
    `thing transfer: (bi elliptic, bielliptic) transfer
  let via_altitude intermediate|apoapsis|apogee altitude; via_radius intermediate|apoapsis|apogee radius
  with via|through ${VIA}
  cue bi elliptic, bielliptic`,
  ],
].map(
  ([call = "", lines]) => `
a transfer between orbits of the Earth
  operation ${call.replace("ENDS", ENDS)}
  ${lines}
  ${BETWEEN_ORBITS.replaceAll("WORLD", "earth")}
  cue hohmann, transfer, deltav, ${GEO}
  usual S = earth sphere of influence
  with from ${GEO} {from=GEO}, (up? to|into|in, for? reach) ${GEO} {to=GEO} (at? altitude? of? 35786 altitude?)?,
    about|around? earth orbit?
  later craft > reach ${GEO} {to=GEO}: +delta_v
a transfer between orbits of another body
  operation ${call.replace("ENDS", `${ENDS} body`)}
  ${lines}
  ${BETWEEN_ORBITS.replaceAll("WORLD", "(ALIEN {body@} {S@sphere of influence})")
    .replaceAll("SOLAR,", "")
    .replace(/parking\||\|?leo/g, "")
    .replaceAll("|42164", "")}
  cue hohmann, transfer, deltav
  craft is lunar {body=Moon}
  with around|about|above ALIEN {body@} {S@sphere of influence}, from ~SOLAR {from_radius#} to ~SOLAR {to_radius#} {body=Sun}
a transfer between planets or moons
  operation ${call.replace("ENDS", "from to")}
  ${lines}
  ${TRANSFER}
  cue hohmann, transfer, deltav
  with from|between? (orbit of)? PLANET {from@} orbit? to|and (orbit of)? PLANET {to@} orbit?,
    from MOON {from@} to MOON {to@} {way=moons}, around sun {way=planets}
  transfer is PLANET {from@} to? PLANET {to@}`,
);

const AROUND = "with around|of|about WORLD {body@}";
const WHOLE = "let all result";

export const SPACE = `
two bodies that attract
  laws universal_gravitation
  let F gravitational force (of attraction)?, force of gravity|attraction|(gravitational attraction), gravitational attraction
  let r distance, separation
  cue gravitational, gravity, attraction
  thing bodies+: two identical|equal? {m_2~} {m_1#} SORT? THING|people, {m_1#} SORT? THING and {m_2#} SORT? THING,
    two? THING COMMA? (of|with mass? of?)? {m_1#} and {m_2#}, two identical|equal? THING COMMA? each? of mass? {m_2~} {m_1#} each?
  bodies has F(between) r(between)
  bodies is {r} apart, whose|with centre is|are? {r} apart
  event >> separate|place|stand|sit > bodies: by {r}, (with centre)? {r} apart
  event bodies > have: centre {r} apart
  says centre is|are {r} apart, {m_1#} SORT? THING is {r} away? from {m_2#} SORT? THING
  only m_1 < 1e5*r^3, m_2 < 1e5*r^3
the surface of a world
  laws surface_gravity; escape_velocity
  ${GRAVITY}
  ${round("world")}
  let g + surface gravity, free fall acceleration; v minimum? escape speed; M mass
  cue gravity, gravitational, escape, free fall
  thing world M! g(of|on) v(of|from|on): planet? WORLD {M@mass} {r@mean radius}, planet, star, asteroid
  v?? how fast must|would (BODY, you) (be launch|throw, have to go, go|travel) (from surface (of [world])?)? to escape (from [world])?
  with {?} on|at|from surface (of [world])?
  only 1e12 < M
a height above a world
  laws surface_gravity; escape_velocity; r = R + h
  let g; v; M mass; r distance from centre; R [m] radius; h [m] altitude|height
  assumes altitude is above the equatorial radius
  cue altitude, height, above, centre
  thing world M R: WORLD {M@mass} {R@radius}, planet
  g? gravitational acceleration, acceleration (due to, of) gravity, gravity, gravitational field strength
  v? escape speed (from [world])?
  with at {h!}, at? {h} above (surface of)? [world] surface?, at? {r} from centre (of [world])?
  only 0.99*R < r
a circular orbit
  laws orbital_speed; kepler_third_law(a=r); r = R + h
  ${CRAFT}, HOME {M@=Earth mass} {R@=Earth radius} {S@=Earth sphere of influence}
  let v orbital? speed; T orbital? period; M central? mass; S [m]; r orbital radius, radius of circular? orbit, distance from centre (of [world])?; m [kg] mass
  let R [m] body? radius; h [m] altitude|height
  assumes a circular orbit, with altitude above the equatorial radius
  cue orbit, orbital, iss, satellite
  thing world M R: WORLD {M@mass} {R@radius} {S@sphere of influence}, planet|star|asteroid
  thing orbit T r h v(in|of): stable|circular|low* (WORLD {M@mass} {R@radius} {S@sphere of influence})? orbit
  craft has m! v T h r
  craft is of [world]
  orbit is of|with {r!}
  event craft > orbit|circle > world?: in circle of {r!}, +v +h +T, at {v}, once every {T}
  event craft > move|travel|go: +v, at {v}
  event craft > complete one orbit|revolution: in {T}
  with at? ${altitude("h").replaceAll("WORLD", "[world]")}, at ${radius("r").replaceAll("WORLD", "[world]")}, in [orbit],
    around|about|above [world]
  T? how long
  T?? how long do one|each complete|full? orbit|revolution take (for [craft])?
  h?? at what altitude do [craft] have {T!}, how high above [world] surface? is [craft]
  only 1e12 < M, R + 1e4 < r, r < S, 1000*m < M
${TRANSFERS.join("")}
a rocket that burns
  ${CRAFT}
  ${ENGINE}
  operation rocket: isp|exhaust_velocity dry_mass wet_mass > delta_v
  operation rocket: isp|exhaust_velocity dry_mass|wet_mass propellant_mass > delta_v
  operation rocket: delta_v dry_mass wet_mass > isp
  operation rocket: delta_v dry_mass|wet_mass propellant_mass > isp
  event craft engine > need|require|get|achieve|deliver|provide|produce|gain|perform|execute|supply > delta_v: manoeuvre|burn, out of [craft],
    from <wet_mass> and <dry_mass>, +isp +propellant_mass
  event craft > need|require|use|burn|consume > propellant_mass isp
  event propellant_mass engine > give > craft delta_v: {delta_v}, +propellant_mass
  ignores gravity, DRAG
  with in deep|empty? space, by burn {propellant_mass#} of fuel|propellant from [craft], for {delta_v} burn|manoeuvre?, after {delta_v#} burn, (using|by) tsiolkovsky? rocket equation
  event craft > burn fuel|propellant: until mass (has? drop|fall) from {wet_mass#} to {dry_mass#}
  says i|we need {delta_v}, manoeuvre|burn is|give {delta_v}, propellant budget
  delta_v? speed ~(do [craft] gain)
  propellant_mass?? how much fuel|propellant do|would {delta_v#} burn use|need|require|take|(call for)
a rocket engine's thrust
  laws rocket_thrust; v_e = isp*g
  let mdot propellant|fuel? mass flow rate?; v_e effective? exhaust speed; F thrust; isp [s] specific impulse, isp; g [m/s^2]
  usual g = 9.80665 m/s^2
  assumes the exhaust leaves at the outside's pressure
  cue thrust
  thing engine F mdot v_e isp: rocket? engine|motor, rocket, thruster
  event engine > eject|expel|burn (gas|propellant|exhaust)?: at (rate of)? {mdot}, {mdot#} of gas|propellant|exhaust|fuel, at|with {v_e} (relative to [engine])?
  event engine > produce|make|develop|generate > F: at|with <isp>
a rocket of several stages
  operation staging: payload_mass delta_v isp structural_ratio stages > liftoff_mass
  let liftoff_mass [kg] optimal|lightest|minimum? liftoff|launch mass; isp specific impulse, isp; delta_v deltav
  let structural_ratio + structural ratio; stages (number of)? 'stages
  thing craft: (two stage {stages=2}, three stage {stages=3})? rocket|launcher|vehicle
  craft has liftoff_mass payload_mass delta_v isp structural_ratio stages
a flyby
  operation flyby: body v_infinity periapsis_altitude|periapsis_radius > turn_angle delta_v eccentricity
  let turn_angle [rad] turn|turning|deflection angle; delta_v [m/s] deltav; eccentricity [] eccentricity
  let v_infinity + v infinity, vinf; periapsis_altitude + periapsis altitude; periapsis_radius + periapsis radius
  thing flyby: (WORLD {body@})? (flyby, fly by, gravity assist, slingshot) (of|at|past WORLD {body@})?
  flyby has turn_angle delta_v eccentricity v_infinity periapsis_altitude periapsis_radius
  with at <periapsis_altitude>|<periapsis_radius>
Lambert's problem
  operation lambert: r1 r2 time > all=
  ${WHOLE}
  ${AROUND}
  cue lambert
  with from|between {r1}, to|and {r2}, in {time}, prograde {direction=prograde}, retrograde {direction=retrograde}
  all?? solve lambert problem, ASK lambert transfer|orbit
an orbit that is followed
  operation propagate: r v time > all=
  ${WHOLE}
  ${AROUND}
  ${CRAFT}
  craft has r v
  with for|by|after {time}, from <r> and <v>
  all?? propagate (orbit, state vector?, [craft]) forward?, where is|will [craft] be? ~after, ASK position and speed ~after
the elements of an orbit
  operation elements: r v > all= eccentricity inclination period semi_major_axis
  ${WHOLE}; eccentricity [] eccentricity; inclination [rad] inclination; period [s] orbital? period
  let semi_major_axis [m] semi major axis
  ${AROUND}
  thing orbit r v eccentricity inclination period semi_major_axis: orbit, satellite, spacecraft, state vector
  with from <r> and <v>
  all?? ASK classical|keplerian? orbital? element (of|for|from [orbit])?
the state from the elements
  operation state: semi_major_axis|semi_latus_rectum eccentricity inclination raan argument_of_periapsis true_anomaly > all=
  ${WHOLE}; raan + raan
  ${AROUND}
  all?? ASK (state vector, position and speed) (of|for orbit)?
Kepler's equation
  operation kepler: eccentricity mean_anomaly|eccentric_anomaly|true_anomaly > all=
  operation kepler: eccentricity mean_anomaly|eccentric_anomaly > true_anomaly
  operation kepler: eccentricity true_anomaly|eccentric_anomaly > mean_anomaly
  operation kepler: eccentricity mean_anomaly|true_anomaly > eccentric_anomaly
  ${WHOLE}
  thing orbit eccentricity mean_anomaly eccentric_anomaly true_anomaly: elliptical|elliptic? orbit
  with at <mean_anomaly>|<eccentric_anomaly>|<true_anomaly>, in [orbit]
  all?? solve kepler equation
a Lagrange point
  operation lagrange: point primary secondary > all= distance_from_secondary
  ${WHOLE}; distance_from_secondary [m] distance to the smaller body
  thing pair: (sun {primary@} and? PLANET {secondary@}, PLANET {secondary@} and sun {primary@},
    PLANET {primary@} and? MOON {secondary@}) system?
  thing point: [pair]? (trailing trojan point ~l5, leading trojan point ~l4)? (${[1, 2, 3, 4, 5].map((k) => `l${k} {point=L${k}}`).join(", ")},
    ${["first", "second", "third", "fourth", "fifth"].map((rank, k) => `${rank} {point=L${k + 1}} ~lagrange`).join(", ")})
    lagrange|lagrangian|libration? point?
  with of|in|for [pair]
  all?? (ASK? whether|if)? is|do? (CRAFT place|park at)? [point] (is, count as)? in? linearly|dynamically? stable equilibrium? (or unstable)?,
    can CRAFT sit stably at [point], analyse|analyze|check|ASK? linear? stability of [point], where is [point], ASK position|location of [point]
  distance_from_secondary?? how far is (~(sun earth) [point] from earth, ~(earth moon) [point] from moon)
a launch window
  operation launch_window: from to earliest latest > all=
  ${WHOLE}
  usual from = Earth
  cue launch|departure window|date
  with from PLANET {from@}, to|for PLANET {to@}, in|during DATE|YEAR {earliest@} {latest@last},
    between|from DATE|YEAR {earliest@} and|to DATE|YEAR {latest@last}
  all?? (ASK, when is) best|optimal|cheapest? (PLANET {from@} to? PLANET {to@}, PLANET {to@})? launch|departure window|date
where a body is
  operation ephemeris: target time > all=
  operation ephemeris: target time observer > distance
  ${WHOLE}; distance [m] distance between centres
  with on|at DAY {time@}, (from, relative to) WORLD {observer@}
  all?? where is|was|will WORLD {target@} be?, ASK position of WORLD {target@}
  distance?? how far away? is|was|will WORLD {target@} be?, ASK distance (between|from WORLD {observer@} and|to WORLD {target@})
a change of frame
  operation transform: from_frame to_frame > all=
  ${WHOLE}
  with from|in FRAME {from_frame@} coordinate|frame?, to|into FRAME {to_frame@} coordinate|frame?, on|at DAY {time@}
  all?? convert|transform (FRAME {from_frame@})? coordinate|point|vector|position? ({r}, <latitude> COMMA? and? <longitude> (COMMA? and? <height>)?)
`
  .replaceAll("FRAME", "geodetic|ecef|eci|icrs|ecliptic|galactic|cartesian|spherical|cylindrical")
  .replaceAll("CRAFT", "object|asteroid|telescope|spacecraft|satellite");
