// Seeded inputs, so that every run times the same problems.

let state = 1;

export function randomBelow(bound) {
  state = (state * 48271) % 2147483647;
  return state % bound;
}

export const listOf = (length, entry) => Array.from({ length }, (_, k) => entry(k));

export const square = (order, entry) => listOf(order, (i) => listOf(order, (j) => entry(i, j)));
