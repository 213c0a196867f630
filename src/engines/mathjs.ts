// mathjs as a proposer, built from only the factories that it needs. It reads text that we write,
// in which every name has been replaced, and never a user's.

import { create, rationalizeDependencies, simplifyDependencies } from "mathjs";
import { Unsupported } from "../base/errors.ts";
import { integerValue } from "../expr/inspect.ts";
import { contains } from "../expr/traverse.ts";
import { engineMilliseconds, interruptible } from "./interrupt.ts";
import type { Engine } from "./task.ts";
import { COMMON_FUNCTIONS, readAnswer, writeFor } from "./text.ts";

const math = create({ ...simplifyDependencies, ...rationalizeDependencies });

const FUNCTIONS = { ...COMMON_FUNCTIONS, arcsin: "asin", arccos: "acos", arctan: "atan" };

export const mathjs: Engine = ({ operation, expr }) => {
  if (operation !== "simplify") throw new Unsupported("mathjs only simplifies");
  const text = writeFor(FUNCTIONS, expr);
  // It can put a tree over one denominator only where no function is called.
  const isRational = !contains(
    expr,
    (part) =>
      part.kind === "call" || (part.kind === "pow" && integerValue(part.args[1]) === undefined),
  );
  const answer = interruptible(engineMilliseconds(), () =>
    String(isRational ? math.rationalize(text) : math.simplify(text)),
  );
  return readAnswer(answer.replaceAll(" ", ""));
};
