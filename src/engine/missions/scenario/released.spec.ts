// What each release accepted and stored, every later one does too.
import { readdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { allSeats, playOn } from '../../testing/corpus.js';
import { type ReleasedScenarios, scenario } from '../../testing/scenarios.js';
import { SCENARIO_SCHEMA } from '../index.js';

const DIRECTORY = new URL('../../../../test/fixtures/scenarios/', import.meta.url);

/** What a schema accepts, as a line for each key, word, alternative and limit. */
function* termsOf(schema, path = ''): Generator<[string, unknown]> {
  for (const [key, value] of Object.entries(schema)) {
    const isKeyword = !/\/(properties|definitions)$/.test(path);
    if (isKeyword && /description|title|examples|default/i.test(key)) continue;
    if (Array.isArray(value))
      for (const item of value)
        yield* typeof item === 'object'
          ? termsOf(item, `${path}/${key}/${item.$ref ?? item.type}`)
          : [[`${path}/${key}/${item}`, true] as [string, unknown]];
    else if (typeof value === 'object') yield* termsOf(value, `${path}/${key}`);
    else yield [`${path}/${key}`, value];
  }
}

function narrowings(before: object, after: object): string[] {
  const [was, is] = [new Map(termsOf(before)), new Map(termsOf(after))];
  const isKept = (term: string, old, now) =>
    now === old || (/\/max\w+$/.test(term) ? now > old : /\/min\w+$/.test(term) && now < old);
  const isDemand = (term: string) => term.includes('/required/') && was.has(term.replace(/required\/.*/, 'type'));
  return [
    ...[...was].filter(([term, old]) => !isDemand(term) && !isKept(term, old, is.get(term))).map(([term]) => term),
    ...[...is.keys()].filter((term) => isDemand(term) && !was.has(term)),
  ];
}

it('a schema that drops a word, tightens a limit or demands a key is found out', () => {
  const schema = (words, maxLength, required) => ({
    type: 'object',
    required,
    properties: { a: { enum: words }, b: { maxLength } },
  });
  const [narrow, wide] = [schema(['x'], 5, ['b']), schema(['x', 'y'], 9, [])];
  expect([narrowings(narrow, wide), narrowings(wide, narrow)]).toEqual([
    [],
    ['/properties/a/enum/y', '/properties/b/maxLength', '/required/b'],
  ]);
});

describe.each(readdirSync(DIRECTORY))('%s', (file) => {
  const { schema, scenarios }: ReleasedScenarios = JSON.parse(
    brotliDecompressSync(readFileSync(new URL(file, DIRECTORY))).toString(),
  );

  it('has no key or word that the schema has lost', () => {
    expect(narrowings(schema, SCENARIO_SCHEMA)).toEqual([]);
  });

  it.each(scenarios.map((kept, index) => [index, kept] as const))(
    'has document %i, whose matches open and play on',
    (_, { document, pauses }) => {
      const { referee } = scenario(document);
      for (const [place, { state, asked }] of pauses.entries()) {
        const game = referee.open(state);
        const questions = game.stalled ? asked : game.decisions(allSeats(game));
        expect([
          place,
          game.faults,
          game.state.stack.filter(({ step }) => step === 'abandoned'),
          questions.map(({ kind }) => kind),
        ]).toEqual([place, [], [], asked.map(({ kind }) => kind)]);
        expect(game.view([0]).round).toBe(state.round);
        if (place % 4 === 0) playOn(game, place);
      }
    },
  );
});
