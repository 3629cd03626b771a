// Compiles src into dist.
import { chmodSync, copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { compile } from './compile.js';

const NOT_SHIPPED = /\.spec\.ts$|^engine[/\\]testing[/\\]|^library[/\\]browser-/;

mkdirSync('dist', { recursive: true });
// The web client, the bundles and the declarations are other steps' output.
for (const file of readdirSync('dist', { recursive: true })) {
  if (/\.(js|map|json)$/.test(file) && !['web', 'bundles'].includes(dirname(file))) rmSync(join('dist', file));
}

for (const file of readdirSync('src', { recursive: true })) {
  if (!/\.(ts|json)$/.test(file) || NOT_SHIPPED.test(file)) continue;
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
chmodSync('dist/cli/main.js', 0o755);
