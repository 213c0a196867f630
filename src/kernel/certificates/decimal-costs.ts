// A cost is the decimal that its double prints as, so 0.1 + 0.2 ties with 0.3.

/** The cost is digits/10^places. */
function decimalOf(cost: number): { digits: bigint; places: number } {
  if (Number.isSafeInteger(cost)) return { digits: BigInt(cost), places: 0 };
  const [mantissa = "", exponent = "0"] = String(cost).split("e");
  const [whole = "", decimals = ""] = mantissa.split(".");
  return { digits: BigInt(whole + decimals), places: decimals.length - Number(exponent) };
}

export function decimalPlaces(cost: number): number {
  return Math.max(0, decimalOf(cost).places);
}

/** Gives floor(cost·10^places) for any finite cost, remembering what it has seen. */
export function inUnits(places: number): (cost: number) => bigint {
  const known = new Map<number, bigint>();
  return (cost) => {
    let units = known.get(cost);
    if (units === undefined) {
      const { digits, places: own } = decimalOf(cost);
      const power = 10n ** BigInt(Math.abs(places - own));
      units = own <= places ? digits * power : (digits - (digits < 0n ? power - 1n : 0n)) / power;
      known.set(cost, units);
    }
    return units;
  };
}

/** The double nearest to units/10^places. */
export function fromUnits(units: bigint, places: number): number {
  return Number(`${units}e-${places}`);
}
