// Node's module hooks for TypeScript.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { compile } from './build/compile.js';

/** An import names the `.js` file that its source will be built into. */
export function resolve(specifier, context, next) {
  if (/^\..*\.js$/.test(specifier)) {
    const source = new URL(specifier.replace(/js$/, 'ts'), context.parentURL);
    if (existsSync(source)) return { url: source.href, shortCircuit: true };
  }
  return next(specifier, context);
}

export function load(url, context, next) {
  if (!new URL(url).pathname.endsWith('.ts')) return next(url, context);
  const { code } = compile(fileURLToPath(url), { sourceMaps: 'inline' });
  return { format: 'module', source: code, shortCircuit: true };
}
