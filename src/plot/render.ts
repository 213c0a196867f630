import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { readAsset } from "../base/assets.ts";
import type { Chart } from "./chart.ts";
import { toSvg } from "./svg.ts";

let loading: Promise<Uint8Array> | undefined;

/** Starts the rasteriser, and gives the font: it has none of its own. */
async function load(): Promise<Uint8Array> {
  await initWasm(readAsset("resvg.wasm"));
  return readAsset("DejaVuSans.ttf");
}

/** The chart as a PNG. */
export async function renderChart(chart: Chart): Promise<Uint8Array> {
  loading ??= load();
  const font = { fontBuffers: [await loading], defaultFontFamily: "DejaVu Sans" };
  const rasteriser = new Resvg(toSvg(chart), { font });
  const image = rasteriser.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    rasteriser.free();
  }
}
