import { addAnswer, answersOf } from './answers.js';

const answerOf = (returns: string) =>
  answersOf(
    'ships.controller.ts',
    `import type { Ship, Pilot as Ace } from './ships.responses.js';
    import type { Row } from './database.js';
    class Ships {
      @Get() @Operation({ ...SHARED, id: 'getShip' }) get()${returns} {}
      helper(): Row {}
    }`,
  );

it.each([
  [': Ship', { schema: 'Ship' }],
  [': Promise<Page<Ship>>', { schema: 'ShipPage' }],
  [': Promise<void>', 'nothing'],
  [': Promise<Buffer>', 'text'],
])('reads the answer of a handler that returns%s', (returns, answer) => {
  expect(answerOf(returns)).toEqual([['getShip', answer]]);
});

it.each(['', ': Row', ': Ace', ': Ship[]', ': Ship | null', ': Page<string>'])(
  'refuses the return type "%s", which names no published schema',
  (returns) => expect(() => answerOf(returns)).toThrow('getShip in ships.controller.ts must return'),
);

it('finds a status or a media type that does not suit the answer', () => {
  const faults = (status, answer, content?) =>
    addAnswer({ operationId: 'getShip', responses: { [status]: { description: '', content } } }, answer).length;
  expect([faults(200, 'nothing'), faults(204, { schema: 'Ship' }), faults(200, 'text')]).toEqual([1, 1, 1]);
  expect([faults(204, 'nothing'), faults(201, { schema: 'Ship' }), faults(200, 'text', {})]).toEqual([0, 0, 0]);
});
