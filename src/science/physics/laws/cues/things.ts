// What problems are about. A scene declares which of these classes its laws hold for.
import { mapValues } from "../../../../base/records.ts";

export const THINGS = mapValues(
  {
    /** Compact and dense, so that air hardly slows them. */
    OBJECT: `object body mass particle block box crate ball stone rock brick book bag parcel package
      bullet arrow puck baseball football basketball softball marble coin apple hammer pebble boulder
      suitcase piano barrel bucket cannonball dart javelin shell projectile flare egg melon watermelon
      coconut potato flowerpot pot vase key wrench spanner tile bolt load weight sack anvil safe phone
      sandbag barbell dumbbell sphere cube meteor meteorite pellet bead acorn orange camera toolbox
      backpack chest cabinet sofa table chair desk log beam pallet cargo bale item tool penny snowball
      volleyball discus pumpkin textbook carton trunk pail bottle mug plate lamp sign picture lantern chandelier screwdriver nut couch
      refrigerator fridge dresser bookcase statue mower lawnmower stopper slab girder container lump
      sculpture anchor bung bearing wallet watch tablet laptop bowl jar jug cup basket bundle plank shoe
      helmet briefcase luggage cylinder ingot nail screw bob ornament pear peach grapefruit tomato
      wardrobe cupboard bed bench stool mattress cooker oven stove kettle saucepan pan
      instrument guitar radio speaker computer printer monitor horseshoe axe hatchet spade shovel drill
      pliers chisel crowbar spear harpoon lemon onion turnip cabbage loaf cheese ham chestnut conker
      walnut plum mango pineapple toy trophy medal clock candlestick flask pinecone icicle hailstone doll cake television canister`,
    /** Where there is friction, they roll. */
    ROUND:
      "ball sphere marble barrel log coin baseball basketball football cannonball cylinder bearing jar canister",
    GOODS: `flour sugar rice sand cement potatoes apples oranges groceries books bricks coal grain gravel
      tools nails tiles fruit luggage supplies`,
    VEHICLE: `car truck lorry van bus train tram bicycle bike motorcycle motorbike cart trolley wagon
      sled sledge boat ship aircraft airplane aeroplane plane jet airliner drone canoe kayak yacht ferry
      tanker helicopter scooter skateboard locomotive carriage tractor vehicle automobile taxi dragster
      racecar speedboat submarine railcar boxcar ambulance glider rocket spacecraft spaceship probe
      toboggan snowmobile motorboat sailboat barge trailer jeep suv pickup sedan minivan coach
      wheelbarrow stroller pram coaster bobsled jetliner shuttle missile satellite rover buggy
      starship cab hatchback limousine gondola raft dinghy freighter moped`,
    /** They float or fly, and so have no floor to rub on. */
    CRAFT: `boat ship canoe kayak yacht ferry tanker speedboat submarine motorboat sailboat barge raft
      dinghy freighter gondola spacecraft spaceship probe satellite rocket missile drone helicopter`,
    /** Their engines may bear their weight too. */
    FLIER: "rocket missile helicopter drone shuttle",
    PERSON: `person man woman child boy girl student runner sprinter cyclist athlete driver worker
      astronaut engineer skater hiker swimmer skier jogger player mechanic golfer diver archer climber pilot
      motorist motorcyclist rider walker farmer builder mover porter weightlifter pitcher footballer
      kid teacher technician plumber sailor shopper gardener linebacker commuter tourist i we you
      bicyclist gymnast dancer acrobat passenger firefighter soldier hunter batter quarterback lifter
      physicist scientist snowboarder skateboarder mountaineer labourer laborer father mother someone vaulter jumper fullback halfback receiver paratrooper trucker officer
      lad librarian shopkeeper postman cleaner lumberjack fielder goalkeeper striker cowboy
      skydiver juggler instructor nurse doctor courier electrician miner explorer fisherman
      lady toddler adult pupil pedestrian bowler cricketer thrower stuntman surfer rower patient traveller traveler janitor clerk waiter chef carpenter painter friend teenager baby`,
    ANIMAL: `dog horse cheetah bird cat cow elephant rabbit deer lion whale fish dolphin greyhound
      snail tortoise turtle falcon eagle antelope ostrich kangaroo gazelle bear tiger racehorse ox
      donkey squirrel mouse hawk sparrow pigeon seagull duck frog gorilla monkey bull moose zebra shark ant bee rhinoceros
      wolf fox hare leopard jaguar puma goat sheep pig camel giraffe penguin seal otter swan goose owl
      husky pony puppy crocodile salmon tuna swordfish hummingbird beetle flea grasshopper`,
    MACHINE: "crane motor winch hoist engine forklift machine pump robot conveyor",
    /** They obey Ohm's law. */
    RESISTOR: `resistor heater lamp bulb lightbulb toaster kettle element filament load circuit coil
      iron oven stove headlight headlamp torch flashlight hotplate component conductor wire appliance
      device dryer hairdryer blanket cooker griddle radiator grill`,
    /** Not all that they use is heat. */
    LIGHTS: "lamp bulb lightbulb headlight headlamp torch flashlight appliance device circuit",
    APPLIANCE: `motor fan television tv computer laptop phone charger microwave fridge refrigerator
      drill blender machine speaker radio pump led cleaner conditioner calculator mixer printer monitor console router
      dishwasher freezer sander buzzer`,
    SOURCE: "battery source supply outlet socket mains cell line generator",
    CONTAINER: `container vessel tank cylinder flask bottle balloon chamber room canister jar syringe
      drum box bulb tyre tire can bubble`,
    ROD: "rod bar wire cable bolt column strut post pillar specimen pole cord",
    SPAN: "rail beam pipe bridge girder track tape ruler span strip pipeline",
    LUMP: "block piece sample cube lump object bar ingot chunk ball sphere rock stone slab",
    ROTOR: `wheel flywheel disc disk rotor turntable shaft fan blade drum pulley gear tyre tire motor
      grindstone centrifuge propeller turbine carousel cd spindle roller cylinder platter dvd`,
    HEIGHTS: `palm mast crane pier lighthouse dam terrace veranda parapet loft worktop countertop cliff building tower roof rooftop bridge window windowsill balcony ledge wall table shelf
      tree ladder platform skyscraper scaffold branch desk tabletop counter bench`,
    /** Their size, if nothing says otherwise, is their length. */
    LONG: "bridge pier bench dam branch",
    /** A liquid gets into them. */
    OPEN: "bucket pail cup mug bowl jar jug bottle pot vase basket bag sack flask kettle pan saucepan",
    /** They soften at no one temperature, and far below where metals do. */
    POLYMER:
      "plastic nylon polyethylene polypropylene polycarbonate polystyrene pvc ptfe teflon abs acrylic rubber wood",
    /** They bear next to no tension. */
    BRITTLE: "concrete brick granite marble stone",
    SLED: "sled sledge toboggan bobsled",
    MADE: "wooden plastic rubber cardboard granite",
    GROUND: "ground floor bottom water river sea lake road beach ocean sand grass lawn",
    PARTICLE: "electron proton neutron muon",
    COLOUR: "red green blue violet yellow orange ultraviolet uv infrared visible monochromatic",
    /** They say what sort of thing it is, and change no law. */
    SORT: `small large big heavy tiny little toy metal metallic electric golf tennis
      cricket bowling soccer rugby hockey billiard cannon railway railroad freight scuba sports race racing
      delivery shopping passenger cargo police hair space certain typical olympic roller lawn subway
      express cruise pickup fighter bicycle football baseball basketball construction portable
      household laboratory pole international jet grinding elevator car saw ceiling
      valve tie curling sewing doorbell camera flash torch starter relay test ventilation weather medical garden snooker tuning
      projector desk bedside bedroom office workshop factory industrial domestic family school lab model
      mountain sailing fishing rowing rescue transport farm mine diesel go science
      new old modern antique
      medicine packing kitchen sprint`,
    /** A later mention may use one of these in place of the thing's own noun. */
    GENERIC: `object body mass gas liquid fluid wave substance material metal sample vehicle particle
      projectile spacecraft ray circuit isotope appliance device`,
  },
  (words) => words.split(/\s+/).join(", "),
);
