// mathjs as a proposer, built from only the factories that it needs. It reads text that we write,
// in which every name has been replaced, and never a user's.
import { create, simplifyDependencies } from "mathjs";
import { Unsupported } from "../base/errors.ts";
import { engineMilliseconds, interruptible } from "./interrupt.ts";
import type { Engine } from "./task.ts";
import { COMMON_FUNCTIONS, readAnswer, writeFor } from "./text.ts";

const math = create({ ...simplifyDependencies });

const FUNCTIONS = { ...COMMON_FUNCTIONS, arcsin: "asin", arccos: "acos", arctan: "atan" };

export const mathjs: Engine = ({ operation, expr }) => {
  if (operation !== "simplify") throw new Unsupported("mathjs only simplifies");
  const text = writeFor(FUNCTIONS, expr);
  const answer = interruptible(engineMilliseconds(), () => math.simplify(text).toString());
  return readAnswer(answer.replaceAll(" ", ""));
};
