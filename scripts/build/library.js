// Bundles `xwing-referee/engine`: for Node, since hundreds of modules are slow to load, and for a browser.
import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { BUNDLE, FOR_NODE } from './bundling.js';

const DATA = 'node_modules/xwing-data/data';

const BOTH = { ...BUNDLE, entryPoints: ['src/library/index.ts'] };

/** A browser has no files to read, so the card data goes into its bundle. */
const cardData = {
  name: 'card-data',
  setup({ onLoad }) {
    const files = readdirSync(DATA).map((file) => [
      file.replace('.js', ''),
      JSON.stringify(JSON.parse(readFileSync(`${DATA}/${file}`, 'utf8'))),
    ]);
    const contents = `/*! Card data from xwing-data, https://github.com/guidokessels/xwing-data, under the MIT licence */
      const FILES = ${JSON.stringify(Object.fromEntries(files))};
      export const readRecords = (file) => JSON.parse(FILES[file]);
      export const IMAGE_FOLDER = '';`;
    onLoad({ filter: /engine[/\\]catalog[/\\]source\.ts$/ }, () => ({ contents }));
  },
};

await build({ ...BOTH, ...FOR_NODE, outfile: 'dist/bundles/engine.node.js' });
await build({
  ...BOTH,
  outfile: 'dist/bundles/engine.browser.js',
  platform: 'browser',
  alias: { 'node:crypto': './src/library/browser-hash.ts' },
  plugins: [cardData],
});
