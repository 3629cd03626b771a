import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDatabase, createEmbeddedDatabase, scratchDirectory } from '../support/database.js';
import { Client, eventually, LONG_TEST_MS, runCommand, startTestServer } from '../support/index.js';
import { pathOf, range } from '../support/matches.js';

const KING = JSON.parse(readFileSync('examples/scenarios/king-of-the-something.json', 'utf8'));
const DUEL = { format: 1, name: 'Duel', sides: { red: { ships: ['rookiepilot'] }, blue: { ships: ['academypilot'] } } };

it(
  'is played to its end by a clock and the bot, on a server that has only a backup of it',
  async () => {
    const [original, restored, file] = [
      createEmbeddedDatabase(),
      await createDatabase(),
      join(scratchDirectory(), 'backup'),
    ];
    const first = await startTestServer({}, original);
    const author = await first.newPlayer();
    const { id: mission } = await author.post('/v1/missions', KING).expect(201);
    const seats = Object.entries({ red: 'me', blue: 'bot', green: 'bot' }).map(([side, controller]) => ({
      side,
      controller,
    }));
    const match = await author
      .post('/v1/matches', { mission, seats, options: { maxRounds: 1 }, clock: { seconds: 60, onTimeout: 'default' } })
      .expect(201);
    await first.close();
    expect([
      await runCommand(['backup', file], original.env).exited,
      await runCommand(['restore', file], restored.env).exited,
    ]).toEqual([0, 0]);

    const second = await startTestServer({}, restored, first.clock);
    const player = new Client(second.url, author.token);
    await eventually(async () => {
      await second.clock.advance(60_000);
      expect(await player.get(pathOf(match)).expect(200)).toMatchObject({
        status: 'finished',
        round: 1,
        result: { reason: 'round-limit' },
      });
    }, LONG_TEST_MS);
    expect(await player.all('/v1/missions?author=me')).toMatchObject([{ id: mission, name: KING.name }]);
    await second.close();
    await restored.drop();
  },
  LONG_TEST_MS,
);

it('bounds the uploads of an author, however they race', async () => {
  const api = await startTestServer({ RATE_LIMIT: 'on' });
  const author = await api.newPlayer();
  const upload = () => author.post('/v1/missions', DUEL);
  const { id } = await upload().expect(201);
  const replies = await Promise.all(range(1, 202).map(upload));
  expect(replies.filter(({ status }) => status !== 201).map(({ body }) => body.code)).toEqual(
    Array(3).fill('too-many-scenarios'),
  );
  await author.delete(`/v1/missions/${id}`).expect(204);
  await upload().expect(201);
  await api.close();
});
