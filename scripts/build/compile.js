import { readFileSync } from 'node:fs';
import { transformSync } from '@swc/core';

const OPTIONS = {
  swcrc: false,
  inlineSourcesContent: false,
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: true },
    experimental: { keepImportAttributes: true },
  },
};

/**
 * Compiles one TypeScript file, for the build and the tests alike, and checks no types. Nest needs decorator metadata,
 * which swc writes and esbuild does not.
 */
export function compile(filename, options) {
  return transformSync(readFileSync(filename, 'utf8'), { ...OPTIONS, filename, ...options });
}
