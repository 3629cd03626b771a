import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { patchBetween } from './patch.js';

const asSent = (value: unknown) => JSON.parse(JSON.stringify(value));

it('turns any document into any other, as a client applies it', () => {
  // Few keys and values, so that the two have much in common.
  const key = fc.constantFrom('a', 'b', '0', '', 'x/y', '~1', 'length', 'valueOf');
  const documents = fc.object({ key, values: [fc.constantFrom(0, 1, '', 'a', null, false, undefined)], maxDepth: 3 });
  const property = fc.property(documents, documents, (before, after) => {
    const { newDocument } = jsonPatch.applyPatch(asSent(before), asSent(patchBetween(before, after)), true);
    expect(newDocument).toEqual(asSent(after));
  });
  fc.assert(property, { seed: 1977, numRuns: 2_000 });
});

it('names only what has changed', () => {
  expect(
    patchBetween(
      { ships: [{ hull: 3, locks: ['a', 'b'] }], round: 1 },
      { ships: [{ hull: 2, locks: ['a'] }], round: 1 },
    ),
  ).toEqual([
    { op: 'replace', path: '/ships/0/hull', value: 2 },
    { op: 'remove', path: '/ships/0/locks/1' },
  ]);
});
