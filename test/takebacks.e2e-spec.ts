import { audit } from '../src/matches/history/audit.js';
import { MatchStore } from '../src/matches/storage/match-store.js';
import { useServer } from './support/index.js';
import { answer, facing, newPlayers, nextCommand, pathOf, playOut, ROOKIE, startMatch } from './support/matches.js';

const api = useServer();

async function afterOneDial(fields = {}) {
  const [red, blue] = await newPlayers(api);
  const match = await startMatch(red, blue, { sandbox: facing('planning'), ...fields });
  await answer(red, match);
  return { red, blue, match, path: pathOf(match, '/takeback') };
}

it('goes back in a new version once the other side accepts, with new clocks and decisions', async () => {
  const { red, blue, match, path } = await afterOneDial({ clock: { seconds: 600 } });
  const stale = await nextCommand(blue, match);
  const asked = await red.post(path, { version: 1 }).expect(200);
  expect(asked.takeback).toEqual({ version: 1, seat: 0, waitingFor: ['blue'] });
  expect((await blue.get('/v1/feed').expect(200)).items.at(-1)).toMatchObject({ type: 'takeback-asked', version: 3 });
  await red.post(`${path}/accept`).expect(409, 'already-agreed');
  await blue.post(`${path}/accept`, { version: 2 }).expect(409, 'no-takeback');
  await api.clock.advance(5_000);
  const back = await blue.post(`${path}/accept`).expect(200);
  expect(back).toMatchObject({ version: 4, takeback: null, takenBack: 1, ships: match.ships });
  expect(back.deadlines.map(({ at }) => Date.parse(at) - api.clock.now())).toEqual([600_000, 600_000]);
  await blue.post(pathOf(match, '/commands'), stale).expect(409, 'stale-decision');
  await answer(blue, match);
});

it('rolls no die twice and shuffles the decks, and the export still verifies', async () => {
  const [red, blue] = await newPlayers(api);
  const match = await startMatch(red, blue, { sandbox: facing('combat', 120), options: { maxRounds: 2 } });
  const state = async () => (await api.app.get(MatchStore).current(match.id)).record.state!;
  const start = await state();
  for (let view = match; view.phase === 'combat';)
    ({ match: view } = await answer([red, blue][view.waitingFor[0]]!, match));
  const { rolls } = (await state()).chance;
  expect(rolls).toBeGreaterThan(start.chance.rolls);
  await red.post(pathOf(match, '/takeback'), { version: 1 }).expect(200);
  const back = await blue.post(pathOf(match, '/takeback/accept')).expect(200);
  const restored = await state();
  expect([restored.chance.rolls, back.ships]).toEqual([rolls, match.ships]);
  for (const [side, { drawPile }] of restored.sides.entries()) {
    expect(drawPile).not.toEqual(start.sides[side]!.drawPile);
    expect(drawPile.toSorted()).toEqual(start.sides[side]!.drawPile.toSorted());
  }
  await playOut([red, blue], back);
  const { faults, dice } = audit(await red.get(pathOf(match, '/export')).expect(200));
  expect([faults, dice > rolls]).toEqual([[], true]);
  await red.post(pathOf(match, '/takeback'), { version: 1 }).expect(409, 'match-over');
});

it('lapses when it is declined, or when play moves on', async () => {
  const { red, blue, match, path } = await afterOneDial();
  for (const lapse of [() => blue.post(`${path}/decline`).expect(200), () => answer(blue, match)]) {
    await red.post(path, { version: 1 }).expect(200);
    await blue.post(path, { version: 1 }).expect(409, 'takeback-pending');
    await lapse();
    await blue.post(`${path}/accept`).expect(409, 'no-takeback');
  }
  expect(await red.get(pathOf(match)).expect(200)).toMatchObject({ takeback: null, takenBack: 0 });
});

it('refuses a version outside the game, and a match that forbids them', async () => {
  const { red, path } = await afterOneDial();
  for (const version of [0, 2, 99]) await red.post(path, { version }).expect(422, 'illegal-takeback');
  const strict = await afterOneDial({ takebacks: false });
  await strict.red.post(strict.path, { version: 1 }).expect(409, 'takebacks-forbidden');
});

it('is accepted by a bot at once', async () => {
  const red = await api.newPlayer();
  const seats = [
    { side: 'red', controller: 'me', squad: ROOKIE },
    { side: 'blue', controller: 'bot' },
  ];
  const match = await red.post('/v1/matches', { mission: 'dogfight', seats, sandbox: facing('planning') }).expect(201);
  await answer(red, match);
  const back = await red.post(pathOf(match, '/takeback'), { version: 0 }).expect(200);
  expect(back).toMatchObject({ takenBack: 1, pending: [{ kind: 'dial' }] });
});
