import { Database } from '../../src/platform/index.js';
import {
  describeOnPostgres,
  LONG_TEST_MS,
  startTestServer,
  type TestServer,
  TestSocket,
  useServer,
} from '../support/index.js';
import { facing, newPlayers, pathOf, playOut, range, startMatch } from '../support/matches.js';

describeOnPostgres('the feed on two instances', () => {
  const api = useServer();
  let other: TestServer;
  beforeAll(async () => void (other = await startTestServer({}, api.database)));
  afterAll(() => other.close());

  it(
    'misses and repeats nothing while many matches commit at once',
    async () => {
      const [red, blue] = await newPlayers(api);
      const reds = [red, red.at(other)];
      const sockets = await Promise.all(reds.map((client) => TestSocket.connect(client)));
      for (const socket of sockets) socket.send('subscribe-feed', {});

      let playing = true;
      const poll = async (turn: number) => {
        const items = [];
        for (let cursor = ''; ; turn++) {
          const isLast = !playing;
          const page = await reds[turn % 2]!.get(`/v1/feed?limit=7${cursor && `&cursor=${cursor}`}`).expect(200);
          items.push(...page.items);
          cursor = page.nextCursor;
          if (isLast && page.items.length === 0) return { items, cursor };
        }
      };
      const polls = Promise.all([poll(0), poll(1)]);

      const play = async (index: number) => {
        const players = [reds[index % 2]!, blue.at(index % 2 ? api : other)] as const;
        const start = await startMatch(...players, { sandbox: facing('planning', 300), options: { maxRounds: 2 } });
        const views = [start, ...(await playOut([...players], start))];
        const turns = views.filter(
          ({ waitingFor }, at) => waitingFor.includes(0) && !views[at - 1]?.waitingFor.includes(0),
        );
        const expected = [
          'started 1',
          ...turns.map(({ version }) => `your-turn ${version}`),
          `finished ${views.at(-1).version}`,
        ];
        return [start.id, expected] as const;
      };
      const matches = await Promise.all(range(1, 16).map(play)).finally(() => (playing = false));

      const [first, second] = await polls;
      expect(second).toEqual(first);
      for (const [id, expected] of matches) {
        const own = first.items.filter(({ matchId }) => matchId === id);
        expect(own.map(({ type, version }) => `${type} ${version}`)).toEqual(expected);
      }
      for (const socket of sockets) {
        await socket.until('feed', { nextCursor: first.cursor });
        expect(socket.all('feed').flatMap(({ items }) => items)).toEqual(first.items);
      }
    },
    LONG_TEST_MS,
  );

  it('gives an item that was written first and committed last', async () => {
    const [red, blue] = await newPlayers(api);
    const match = await startMatch(red, blue);
    const slow = await api.app.get(Database).pool.connect();
    try {
      await slow.query('BEGIN');
      await slow.query("INSERT INTO feed_items VALUES ($1, 0, now(), $2, 1, 'takeback-asked', now())", [
        red.id,
        match.id,
      ]);
      await blue.at(other).post(pathOf(match, '/concede')).expect(200);
      const { items, nextCursor } = await red.get('/v1/feed').expect(200);
      expect(items.at(-1).type).toBe('finished');
      await slow.query('COMMIT');
      expect((await red.at(other).get(`/v1/feed?cursor=${nextCursor}`).expect(200)).items).toMatchObject([
        { type: 'takeback-asked' },
      ]);
    } finally {
      slow.release(true);
    }
  });
});
