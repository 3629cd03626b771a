// Bundles the reference client, which the server serves at /play.
import { build } from 'esbuild';

await build({
  entryPoints: ['web/app.tsx', 'web/app.css', 'web/index.html', 'web/icon.svg'],
  outdir: 'dist/web',
  loader: { '.html': 'copy', '.svg': 'copy' },
  bundle: true,
  format: 'esm',
  target: 'es2023',
  minify: true,
  sourcemap: true,
});
