// The built package as other programs use it.
import { execFileSync } from 'node:child_process';
import { createGame, gameFromView } from '../../src/library/index.js';
import { packageFile } from '../../src/platform/package.js';
import { useServer } from '../support/index.js';
import { ACADEMY, answer, newPlayers, ROOKIE } from '../support/matches.js';

const api = useServer();

it('loads no package but two small ones', () => {
  const hooks = `export function resolve(name, context, next) {
    if (!name.startsWith('node:')) writeSync(1, name + '\\n');
    return next(name, context);
  }
  import { writeSync } from 'node:fs';`;
  const program = `(await import('node:module')).register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hooks)}`)});
    await import('xwing-referee/engine');`;
  const loaded = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
    cwd: packageFile(''),
    encoding: 'utf8',
  });
  expect([...new Set(loaded.trim().split('\n'))].filter((name) => !name.startsWith('.')).sort()).toEqual([
    'fastest-levenshtein',
    'lru-cache',
    'xwing-referee/engine',
  ]);
});

it('shows what a server shows of the same game, and makes a game from its match', async () => {
  const [host] = await newPlayers(api);
  const seats = [
    { side: 'red', squad: ROOKIE },
    { side: 'blue', squad: ACADEMY },
  ];
  const setup = { mission: 'dogfight', options: { maxRounds: 1 } };
  const game = createGame({ ...setup, seed: 'twin', seats });
  const request = { ...setup, sandbox: { seed: 'twin' }, seats: seats.map((seat) => ({ ...seat, controller: 'me' })) };
  let match = await host.post('/v1/matches', request).expect(201);
  while (!match.result) {
    const [decision] = game.decisions();
    expect(match.pending).toEqual(game.decisions());
    if (decision.kind === 'action')
      expect(gameFromView(match, { seat: decision.seat }).decisions()).toEqual(match.pending);
    const answered = await answer(host, match);
    expect(answered.events).toEqual(game.apply({ decision: decision.id, option: decision.default }));
    ({ match } = answered);
  }
  expect(match).toMatchObject(game.view());
});
