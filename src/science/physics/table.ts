// Every law. Plain data, which the main thread may load.
import type { Law } from "./law.ts";
import { CIRCUITS } from "./laws/circuits.ts";
import { ELECTROMAGNETISM } from "./laws/electromagnetism.ts";
import { FLUIDS } from "./laws/fluids.ts";
import { GAS_DYNAMICS } from "./laws/gas-dynamics.ts";
import { GRAVITATION } from "./laws/gravitation.ts";
import { HEAT_TRANSFER } from "./laws/heat-transfer.ts";
import { KINEMATICS } from "./laws/kinematics.ts";
import { MECHANICS } from "./laws/mechanics.ts";
import { OPTICS } from "./laws/optics.ts";
import { PLASMA } from "./laws/plasma.ts";
import { QUANTUM } from "./laws/quantum.ts";
import { RELATIVITY } from "./laws/relativity.ts";
import { SOLIDS } from "./laws/solids.ts";
import { THERMODYNAMICS } from "./laws/thermodynamics.ts";
import { WAVES } from "./laws/waves.ts";

export const LAWS: readonly Law[] = [
  ...KINEMATICS,
  ...MECHANICS,
  ...GRAVITATION,
  ...SOLIDS,
  ...WAVES,
  ...OPTICS,
  ...CIRCUITS,
  ...ELECTROMAGNETISM,
  ...THERMODYNAMICS,
  ...HEAT_TRANSFER,
  ...FLUIDS,
  ...GAS_DYNAMICS,
  ...QUANTUM,
  ...RELATIVITY,
  ...PLASMA,
];
