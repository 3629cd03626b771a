/** The options of esbuild that every bundle of the engine has. */
export const BUNDLE = { bundle: true, format: 'esm', target: 'es2023', sourcemap: true, sourcesContent: false };

export const FOR_NODE = { platform: 'node', packages: 'external' };
