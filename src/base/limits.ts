/** What is refused at once, with the reason. `docs/limits.md` states each. */
export const LIMITS = {
  /** Characters in one expression. */
  expressionLength: 100_000,
  /** Levels of nesting in one expression. */
  expressionDepth: 500,
  /** Bits in an exact integer: about 1.26 million digits. */
  integerBits: 2 ** 22,
  /** Significant digits of a decimal answer. */
  digits: 10_000,
  /** Rows or columns of a matrix. */
  matrixOrder: 2_000,
  /** Characters in one reply. */
  replyLength: 200_000,
  /** Bytes in one JSON-RPC line. */
  lineBytes: 32 * 2 ** 20,
  /** Megabytes by which one call may grow its process. */
  memoryMegabytes: 1_024,
  /** Seconds that a call may ask for. */
  timeoutSeconds: 600,
} as const;
