// A conversation's notes are its turns since the last problem that stood alone. A turn that cannot
// stand alone is read again with them.
import type { WorkingMemory } from "../proposal.ts";

const REMEMBERED_TURNS = 8;

export function saidIn({ notes }: WorkingMemory): string[] {
  return Array.isArray(notes) ? notes.map(String) : [];
}

export function withTurn(said: readonly string[], problem: string): string[] {
  return [...said, problem].slice(-REMEMBERED_TURNS);
}
