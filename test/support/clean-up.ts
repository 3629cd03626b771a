export const cleanUps: (() => unknown)[] = [];

/** For a helper's top level, where `afterAll` would serve only the first test file that imports the helper. */
export function afterEachFile(cleanUp: () => unknown) {
  cleanUps.push(cleanUp);
}
