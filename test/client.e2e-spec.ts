import { createClient, followMatch, RefereeError, unwrap } from '../src/client/index.js';
import { eventually, useServer } from './support/index.js';
import { unreliableLine } from './support/line.js';
import { answer, facing, newPlayers, pathOf, range, startMatch } from './support/matches.js';

const api = useServer();
const cleanUps: (() => void)[] = [];
afterEach(() => cleanUps.splice(0).forEach((cleanUp) => cleanUp()));

function follow(options) {
  const live = followMatch({ baseUrl: api.url, ...options });
  cleanUps.push(() => live.close());
  return live;
}

async function duel(fields = {}) {
  const [red, blue] = await newPlayers(api);
  return { red, blue, match: await startMatch(red, blue, { sandbox: facing('planning'), ...fields }) };
}

const byDefault = ({ pending: [decision] }) => ({ decision: decision.id, option: decision.default });

describe('the HTTP client', () => {
  it('sends its token, and throws a refusal with its code and detail', async () => {
    const { token, name } = await api.newPlayer();
    expect(await unwrap(createClient({ baseUrl: api.url, token }).GET('/v1/players/me'))).toMatchObject({ name });

    const refused = unwrap(createClient({ baseUrl: api.url }).GET('/v1/players/me'));
    await expect(refused).rejects.toBeInstanceOf(RefereeError);
    await expect(refused).rejects.toMatchObject({ status: 401, code: 'token-required' });
  });
});

describe('following a match', () => {
  it('builds from patches the views that HTTP gives, and leaves earlier ones as they were', async () => {
    const { red, blue, match } = await duel({ options: { maxRounds: 2 } });
    const views: any[] = [];
    const reds = follow({ match: match.id, token: red.token, onChange: (view) => views.push(view) });
    const blues = follow({ match: match.id, token: blue.token });
    await Promise.all(
      [reds, blues].map(async (live) => {
        const isDue = (view) => view.pending.length > 0 || view.status === 'finished';
        for (let view; (view = await live.until(isDue)).status === 'active';) await live.command(byDefault(view));
      }),
    );
    expect(views.length).toBeGreaterThan(8);
    for (const view of views)
      expect(view).toEqual(await red.get(pathOf(match, `?version=${view.version}`)).expect(200));
  });

  it('resumes after a drop, with each update once', async () => {
    const { blue, match } = await duel();
    const line = await unreliableLine(api);
    const [versions, statuses]: any[][] = [[], []];
    const live = follow({
      baseUrl: line.url,
      match: match.id,
      after: -1,
      onChange: (_, updates) => versions.push(...updates.map(({ version }) => version)),
      onStatus: (status) => statuses.push(status),
    });
    await live.until(() => true);
    line.down = true;
    line.cut();
    await answer(blue, match);
    const { version } = await answer(blue, match);
    line.down = false;
    await live.until((view) => view.version === version);
    expect(versions).toEqual(range(0, version));
    expect(statuses).toEqual(['live', 'reconnecting', 'live']);
  });

  it('plays a command once when its answer is lost', async () => {
    const { red, match } = await duel();
    const line = await unreliableLine(api);
    const live = follow({ baseUrl: line.url, match: match.id, token: red.token });
    const before = await live.until(() => true);
    line.deaf = true;
    const played = live.command(byDefault(before));
    await eventually(async () => expect((await red.get(pathOf(match)).expect(200)).version).toBe(before.version + 1));
    line.deaf = false;
    line.cut();
    expect((await played).version).toBe(before.version + 1);
  });

  it('says when the line is silent, and when it no longer is', async () => {
    const { match } = await duel();
    const line = await unreliableLine(api);
    const silences: boolean[] = [];
    const onSilence = (isSilent) => silences.push(isSilent);
    await follow({ baseUrl: line.url, match: match.id, pingAfterMs: 20, onSilence }).until(() => true);
    line.deaf = true;
    await eventually(() => expect(silences.at(-1)).toBe(true));
    const heard = silences.length;
    line.deaf = false;
    line.cut();
    await eventually(() => expect(silences[heard]).toBe(false));
  });

  it("knows the server's time by the first view", async () => {
    const { match } = await duel();
    await api.clock.advance(3_600_000);
    const start = Date.now();
    const live = follow({ match: match.id });
    await live.until(() => true);
    expect(Math.abs(live.now() - api.clock.now())).toBeLessThanOrEqual(Date.now() - start);
  });

  it('asks for a take-back, and accepts one', async () => {
    const { red, blue, match } = await duel();
    const [asker, other] = [red, blue].map(({ token }) => follow({ match: match.id, token }));
    await answer(red, match);
    expect((await asker.takeback('ask', match.version)).takeback).toMatchObject({ waitingFor: ['blue'] });
    expect(await other.takeback('accept', match.version)).toMatchObject({ takeback: null, takenBack: 1 });
  });

  it('rejects a refused command, and stays live', async () => {
    const { red, match } = await duel();
    const live = follow({ match: match.id, token: red.token });
    const command = byDefault(await live.until(() => true));
    await expect(live.command({ ...command, option: 'warp' })).rejects.toMatchObject({ code: 'unknown-option' });
    expect((await live.command(command)).version).toBe(match.version + 1);
  });

  it('gives up on a bad token, a match that it may not see, and a token that is revoked', async () => {
    const { red, match } = await duel({ visibility: 'private' });
    const never = () => false;
    await expect(follow({ match: match.id, token: 'bad' }).until(never)).rejects.toMatchObject({ status: 401 });
    await expect(follow({ match: match.id }).until(never)).rejects.toMatchObject({ status: 404 });

    const errors: any[] = [];
    const live = follow({ match: match.id, token: red.token, onError: (error) => errors.push(error) });
    await live.until(() => true);
    const [{ id }] = await red.all('/v1/tokens');
    await red.delete(`/v1/tokens/${id}`).expect(204);
    await expect(live.until(never)).rejects.toMatchObject({ status: 401 });
    expect([live.status, errors.length]).toEqual(['closed', 1]);
  });
});
