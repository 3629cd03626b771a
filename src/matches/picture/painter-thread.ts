// Answers each SVG document with its PNG. It brings its own fonts, since a server may have none.
import { initWasm, Resvg, type ResvgRenderOptions } from '@resvg/resvg-wasm';
import { readFileSync } from 'node:fs';
import { parentPort } from 'node:worker_threads';

const LONGEST_SIDE = 2000;

const read = (file: string): Buffer => readFileSync(new URL(import.meta.resolve(file)));
// As narrow as the Helvetica that the picture is laid out for.
const fontBuffers = ['', '-Bold'].map((weight) => read(`dejavu-fonts-ttf/ttf/DejaVuSansCondensed${weight}.ttf`));
await initWasm(read('@resvg/resvg-wasm/index_bg.wasm'));

function sizeOf(svg: string): ResvgRenderOptions['fitTo'] {
  const unlettered = new Resvg(svg, { font: { fontBuffers: [] } });
  const { width, height } = unlettered;
  unlettered.free();
  return { mode: 'zoom', value: Math.min(1, LONGEST_SIDE / Math.max(width, height)) };
}

parentPort?.on('message', (svg: string) => {
  const picture = new Resvg(svg, { font: { fontBuffers }, fitTo: sizeOf(svg) });
  const image = picture.render();
  parentPort?.postMessage(image.asPng());
  image.free();
  picture.free();
});
