// Stumpff's functions, which let one formula serve ellipse, parabola and hyperbola with no
// cancellation near the parabola.

/** Σ (−z)^k/(2k + n)!, for |z| < 1. */
function series(z: number, n: 2 | 3): number {
  let [term, sum] = [n === 2 ? 1 / 2 : 1 / 6, 0];
  for (let k = n; k < n + 20; k += 2) {
    sum += term;
    term *= -z / ((k + 1) * (k + 2));
  }
  return sum;
}

/** (1 − cos √z)/z. */
export function stumpffC(z: number): number {
  if (Math.abs(z) < 1) return series(z, 2);
  const half = Math.sqrt(Math.abs(z)) / 2;
  return (2 * (z > 0 ? Math.sin(half) : Math.sinh(half)) ** 2) / Math.abs(z);
}

/** (√z − sin √z)/√z³. */
export function stumpffS(z: number): number {
  if (Math.abs(z) < 1) return series(z, 3);
  const root = Math.sqrt(Math.abs(z));
  return (z > 0 ? root - Math.sin(root) : Math.sinh(root) - root) / root ** 3;
}
