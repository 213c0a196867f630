import { ifValid } from "../../base/errors.ts";
import type { UnitReader } from "../../checking/units.ts";
import { readUnit } from "../../science/units/read.ts";

export const unitNamed: UnitReader = (words) => ifValid(() => readUnit(words));
