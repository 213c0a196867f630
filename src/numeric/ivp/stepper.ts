/** The system y' = f(t, y). It writes f into `rates` and keeps neither array. */
export type Rates = (t: number, state: Float64Array, rates: Float64Array) => void;

/** A step may err in component k by `absolute[k]` plus `relative` times that component. */
export interface Tolerances {
  readonly relative: number;
  readonly absolute: Float64Array;
}

/** A one-step method, standing at a point of the solution. */
export interface Stepper {
  /** The power of the step size that its error estimate goes with. */
  readonly errorOrder: number;
  /** The state that the last accepted step reached. The next one overwrites it. */
  readonly state: Float64Array;
  /** Tries a step, and gives its error in units of the tolerance: NaN if it broke down. */
  attempt(t: number, size: number): number;
  /** Moves to the end of the step just tried. */
  accept(): void;
  /** The state at a fraction of the last accepted step, until the next is tried. */
  interpolate(fraction: number): Float64Array;
}

/** The root mean square of an error, in units of what is allowed between two states. */
export function scaledNorm(
  error: Float64Array,
  before: Float64Array,
  after: Float64Array,
  { relative, absolute }: Tolerances,
): number {
  let sum = 0;
  for (let k = 0; k < error.length; k++) {
    const size = Math.max(Math.abs(before[k] as number), Math.abs(after[k] as number));
    const ratio = (error[k] as number) / ((absolute[k] as number) + relative * size);
    sum += size === Number.POSITIVE_INFINITY ? Number.NaN : ratio * ratio;
  }
  return Math.sqrt(sum / error.length);
}

/**
 * The matrix ∂f/∂y by rows, from forward differences in proportion to each component plus its
 * `floor`. Where a step forward leaves the domain, it steps back.
 */
export function jacobianOf(
  f: (state: Float64Array, values: Float64Array) => void,
  state: Float64Array,
  floor: ArrayLike<number>,
): Float64Array {
  const size = state.length;
  const matrix = new Float64Array(size * size);
  const [base, shifted, moved] = [new Float64Array(size), new Float64Array(size), state.slice()];
  f(state, base);
  for (let column = 0; column < size; column++) {
    const value = state[column] as number;
    const shift = Math.sqrt(Number.EPSILON) * (Math.abs(value) + (floor[column] as number));
    for (const target of [value + shift, value - shift]) {
      moved[column] = target;
      f(moved, shifted);
      if (shifted.every(Number.isFinite)) break;
    }
    const taken = (moved[column] as number) - value;
    for (let row = 0; row < size; row++) {
      matrix[row * size + column] = ((shifted[row] as number) - (base[row] as number)) / taken;
    }
    moved[column] = value;
  }
  return matrix;
}
