import type { Service } from "../src/base/service.ts";

/** What became of one known defect of an engine. */
export interface Replay {
  readonly defect: string;
  readonly reproduces: boolean;
}

/** Replays the defect with a given index, under guard. Past the last one it answers null. */
export const defectReplay: Service<number, Replay | null> = {
  name: "defect-replay",
  memoryMegabytes: 1_024,
  stuckSeconds: 30,
  idleSeconds: 5,
  async start() {
    const { DEFECTS } = await import("./defects.ts");
    return async (index) => {
      const known = DEFECTS[index];
      if (!known) return null;
      return {
        defect: `${known.engine}: ${known.description}`,
        reproduces: await known.reproduces(),
      };
    };
  },
};
