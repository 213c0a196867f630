import { defectReplay } from "../selftest/drift.ts";
import { secondOpinion } from "../selftest/second-opinion.ts";
import type { Service } from "./base/service.ts";
import { RUBI } from "./engines/rubi.ts";
import { LIBRARY_INDEX, PDF_READER } from "./search/services.ts";

/** What the guard may start in a process of its own. Each loads its code only in `start`. */
export const SERVICES: readonly Service[] = [
  RUBI,
  defectReplay,
  secondOpinion,
  LIBRARY_INDEX,
  PDF_READER,
];
