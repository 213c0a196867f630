/** Bad input, or input past a stated limit. The call ends as `failed` with this message. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** No method applies. Left uncaught, the call ends as `declined` with this message as its note. */
export class Unsupported extends Error {
  override readonly name: string = "Unsupported";
}

/** An expression has no value, as `1/0` and `ln(0)` have none. */
export class UndefinedValue extends Unsupported {
  override readonly name = "UndefinedValue";
}

/** The time budget ran out. Left uncaught, the call ends as `timeout`. */
export class OutOfTime extends Error {
  override readonly name = "OutOfTime";
}

/** The result of `work`, or undefined where it turns out not to apply. */
export function ifSupported<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unsupported) return undefined;
    throw error;
  }
}

/** The result of `work`, or undefined where it is seen to have no value. */
export function ifDefined<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof UndefinedValue) return undefined;
    throw error;
  }
}

/** The result of `work`, or undefined where what it reads turns out to be no valid input. */
export function ifValid<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** As `ifSupported`, for work that is only one way to an answer: passing a limit is then no fault of the input. */
export function withinLimits<T>(work: () => T): T | undefined {
  return ifValid(() => ifSupported(work));
}
