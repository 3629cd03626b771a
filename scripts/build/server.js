// Compiles src into dist.
import { chmodSync, copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { build } from 'esbuild';
import { BUNDLE, FOR_NODE } from './bundling.js';
import { compile } from './compile.js';

const NOT_SHIPPED = /\.spec\.ts$|^library[/\\]browser-/;
/** All of the engine but the schema, which the package exports. */
const BUNDLED = /^engine[/\\](?!.*schema\.json$)/;

mkdirSync('dist', { recursive: true });
// The web client, the bundles and the declarations are other steps' output.
for (const file of readdirSync('dist', { recursive: true })) {
  if (/\.(js|map|json)$/.test(file) && !['web', 'bundles'].includes(dirname(file))) rmSync(join('dist', file));
}

for (const file of readdirSync('src', { recursive: true })) {
  if (!/\.(ts|json)$/.test(file) || NOT_SHIPPED.test(file) || BUNDLED.test(file)) continue;
  const [source, output] = [join('src', file), join('dist', file).replace(/\.ts$/, '.js')];
  mkdirSync(dirname(output), { recursive: true });
  if (file.endsWith('.json')) {
    copyFileSync(source, output);
    continue;
  }
  const { code, map } = compile(source, { sourceMaps: true, sourceFileName: relative(dirname(output), source) });
  writeFileSync(output, `${code}//# sourceMappingURL=${basename(output)}.map\n`);
  writeFileSync(`${output}.map`, map);
}
// The engine has no decorators, and as one module it loads sooner than as a thousand.
await build({ ...BUNDLE, ...FOR_NODE, entryPoints: ['src/engine/index.ts'], outfile: 'dist/engine/index.js' });
chmodSync('dist/cli/main.js', 0o755);
