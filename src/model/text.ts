import { z } from "zod";

/** The bound is checked but not published: local model servers refuse a long `maxLength`. */
export function textOfAtMost(characters: number) {
  const error = `must have at most ${characters} characters`;
  return z.string().refine((text) => text.length <= characters, { error });
}
