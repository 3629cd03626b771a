// Usage: node --import ./scripts/typescript.js FILE.ts
// Lets Node run the TypeScript sources as they are, with stack traces that point into them.
import { register } from 'node:module';

process.setSourceMapsEnabled(true);
register('./typescript-hooks.js', import.meta.url);
