// What conversations carry from turn to turn, within bounds.
import type { Turn, WorkingMemory } from "./proposal.ts";

const MOST_CONVERSATIONS = 64;
const MOST_TURNS = 20;
/** Of JSON, in one conversation. */
const MOST_CHARACTERS = 200_000;

const EMPTY: WorkingMemory = { turns: [], notes: undefined };

export class Conversations {
  /** The least recently used first. Each settles when its latest turn has ended. */
  readonly #memories = new Map<string, Promise<WorkingMemory>>();

  /** Turns of one conversation are taken in the order in which they came. */
  async takeTurn<Taken extends { readonly memory: WorkingMemory }>(
    id: string | undefined,
    turn: (memory: WorkingMemory) => Promise<Taken>,
  ): Promise<Taken> {
    if (id === undefined) return turn(EMPTY);

    const before = this.#memories.get(id) ?? Promise.resolve(EMPTY);
    const taken = before.then(turn);
    const after = taken.then(({ memory }) => memory).catch(() => before);

    this.#memories.delete(id);
    this.#memories.set(id, after);
    const [oldest = id] = this.#memories.keys();
    if (this.#memories.size > MOST_CONVERSATIONS) this.#memories.delete(oldest);
    return taken;
  }
}

/** The memory with a turn added, and the oldest forgotten until it fits. Null clears the notes. */
export function remembering(memory: WorkingMemory, turn: Turn, notes: unknown): WorkingMemory {
  const latest = notes === undefined ? memory.notes : (notes ?? undefined);
  const kept = sizeOf(latest) <= MOST_CHARACTERS / 2 ? latest : undefined;

  const turns = [...memory.turns, turn].slice(-MOST_TURNS);
  let excess = turns.reduce((sum, each) => sum + sizeOf(each), sizeOf(kept) - MOST_CHARACTERS);
  while (excess > 0) excess -= sizeOf(turns.shift());
  return { turns, notes: kept };
}

function sizeOf(value: unknown): number {
  return JSON.stringify(value ?? null).length;
}
