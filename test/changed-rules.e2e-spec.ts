import { lightningReflexes } from '../src/engine/cards/upgrades/index.js';
import { Referee } from '../src/engine/index.js';
import { EVERYTHING } from '../src/engine/rulebook.js';
import { Client, createDatabase, startTestServer } from './support/index.js';
import { ACADEMY, answer, facing, newPlayers, nextCommand, pathOf, playOut } from './support/matches.js';

const corrected = (hooks) =>
  new Referee({
    ...EVERYTHING,
    cards: EVERYTHING.cards.map((card) =>
      card === lightningReflexes ? { ...card, hooks: { ...card.hooks, ...hooks } } : card,
    ),
  });

const withCondition = (when) => ({ afterManeuver: { ...lightningReflexes.hooks.afterManeuver, when } });

function fail(): never {
  throw new Error('The corrected card does not expect this');
}

const WEDGE = {
  faction: 'rebel',
  pilots: [{ name: 'wedgeantilles', ship: 'xwing', upgrades: { ept: ['lightningreflexes'] } }],
};

let database, tokens, paused;

/** Matches that wait at Lightning Reflexes' prompt, one for each test to take. */
beforeAll(async () => {
  database = await createDatabase();
  const server = await startTestServer({}, database);
  const players = await newPlayers(server);
  const [red, blue] = players;
  const seats = [
    { side: 'red', controller: 'me', squad: WEDGE },
    { side: 'blue', controller: 'open' },
  ];
  const clock = { seconds: 3600, onTimeout: 'forfeit' };
  paused = [];
  while (paused.length < 4) {
    const request = { mission: 'dogfight', seats, clock, options: { maxRounds: 2 }, sandbox: facing('planning') };
    const open = await red.post('/v1/matches', request).expect(201);
    let match = await blue.post(pathOf(open, '/join'), { squad: ACADEMY, inviteCode: open.inviteCode }).expect(200);
    while (match.pending[0]?.options[0].id !== 'card:lightningreflexes') {
      await answer(players[match.waitingFor[0]]!, match);
      match = await red.get(pathOf(match)).expect(200);
    }
    paused.push(match);
  }
  tokens = players.map(({ token }) => token);
  await server.close();
});

afterAll(() => database.drop());

async function afterRestart(referee: Referee, test) {
  const server = await startTestServer({}, database, undefined, referee);
  try {
    await test(
      paused.pop(),
      tokens.map((token) => new Client(server.url, token)),
    );
  } finally {
    await server.close();
  }
}

describe('a match paused at a card that has since been narrowed', () => {
  const narrowed = corrected(withCondition(() => false));

  it('plays on once, in a version that says so, and its history still reads', () =>
    afterRestart(narrowed, async (before, players) => {
      const [red, blue] = players;
      const [match, seen] = await Promise.all([red, blue].map((player) => player.get(pathOf(before)).expect(200)));
      expect([match.version, seen.version]).toEqual([before.version + 1, before.version + 1]);
      expect(match.pending).toMatchObject([{ kind: 'action', ship: 'red-1' }]);
      const { items } = await blue.get(pathOf(before, `/updates?after=${before.version}`)).expect(200);
      expect(items).toMatchObject([
        { events: [{ type: 'rules-changed', text: expect.stringContaining('corrected') }] },
      ]);
      expect(await red.get(pathOf(before, `?version=${before.version}`)).expect(200)).toEqual({
        ...before,
        pending: [],
      });

      await playOut(players, match);
      const { updates } = await red.get(pathOf(before, '/export')).expect(200);
      expect(updates[match.version]).toMatchObject({ playerId: null, action: { type: 'resume' } });
      const fork = await red.post(pathOf(before, '/fork'), { version: before.version }).expect(201);
      expect(fork.pending).toMatchObject([{ kind: 'action', ship: 'red-1' }]);
    }));

  it('refuses an answer to the old question as stale', () =>
    afterRestart(narrowed, async (before, [red]) => {
      const command = { decision: before.pending[0].id, option: 'card:lightningreflexes' };
      expect(await red.post(pathOf(before, '/commands'), command).expect(409)).toMatchObject({
        code: 'stale-decision',
      });
      await red.post(pathOf(before, '/commands'), await nextCommand(red, before)).expect(200);
    }));
});

describe('a match that a corrected card cannot make sense of', () => {
  it('can be read and conceded, though it cannot play on', () =>
    afterRestart(corrected(withCondition(fail)), async (before, [red, blue]) => {
      expect(await red.get(pathOf(before)).expect(200)).toEqual({ ...before, pending: [] });
      const match = await blue.post(pathOf(before, '/concede')).expect(200);
      expect(match.result).toMatchObject({ winners: ['red'], reason: 'concession' });
    }));

  it('shows the printed values where the card fails to give its own', () =>
    afterRestart(corrected({ agility: fail }), async (before, [red]) => {
      expect((await red.get(pathOf(before)).expect(200)).ships).toEqual(before.ships);
      const match = await red.post(pathOf(before, '/concede')).expect(200);
      expect(match.status).toBe('finished');
    }));
});
