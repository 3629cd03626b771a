import { useServer } from './support/index.js';
import { pathOf, range } from './support/matches.js';
import { TestSocket } from './support/socket.js';

const api = useServer();
const SIDES = ['rebel', 'rebel', 'rebel', 'imperial', 'imperial', 'imperial'];

describe('a trench run of three against three', () => {
  it('shows each of six players and six sockets exactly what they should see', async () => {
    const players = await Promise.all(SIDES.map(() => api.newPlayer()));
    const seats = SIDES.map((side, seat) => ({ side, controller: seat === 0 ? 'me' : 'open' }));
    let match = await players[0]!
      .post('/v1/matches', { mission: 'trench-run', seats, options: { clockRounds: 1 } })
      .expect(201);
    await players[1]!.post(pathOf(match, '/join'), { seat: 1, force: { variant: 'preset' } }).expect(422);
    for (const seat of range(1, 5)) match = await players[seat]!.post(pathOf(match, '/join'), { seat }).expect(200);
    const first = match.version;
    const sockets = await Promise.all(players.map((player) => TestSocket.watch(player, match.id, { state: 'patch' })));
    const full = await Promise.all([1, 5].map((seat) => TestSocket.watch(players[seat]!, match.id)));

    const dials = new Map<number, { side: string; ship: string; maneuver: string }>();
    while (match.status === 'active') {
      const seat = match.waitingFor[0];
      const { pending, ships } = await players[seat]!.get(pathOf(match)).expect(200);
      const [decision] = pending;
      expect(new Set(pending.map((open) => open.seat))).toEqual(new Set([seat]));
      const command = { decision: decision.id, option: decision.default };
      if (decision.kind === 'dial') {
        expect(ships.find(({ id }) => id === decision.ship).seat).toBe(seat);
        await players[seat % 3 === 2 ? seat - 1 : seat + 1]!.post(pathOf(match, '/commands'), command).expect(403);
        dials.set(match.version + 1, { side: SIDES[seat]!, ship: decision.ship, maneuver: decision.default });
      }
      ({ match } = await players[seat]!.post(pathOf(match, '/commands'), command).expect(200));
    }

    expect(match.result).toMatchObject({ winners: ['imperial'], objective: 'hold-out' });
    expect(
      range(0, 5).map((seat) => match.ships.filter((ship) => ship.seat === seat && ship.status === 'in-play').length),
    ).toEqual([6, 6, 6, 3, 3, 3]);
    expect(dials.size).toBe(27);
    for (const [seat, socket] of sockets.entries()) {
      await socket.until('update', { version: match.version });
      expect(socket.versions()).toEqual(range(first + 1, match.version));
      for (const [version, { side, maneuver }] of dials) {
        const update = await socket.until('update', { version });
        const isMate = side === SIDES[seat];
        expect(update.events[0].maneuver).toBe(isMate ? maneuver : undefined);
        expect(update.patch.some(({ path }) => path.endsWith('/dial/maneuver'))).toBe(isMate);
      }
    }
    for (const [index, socket] of full.entries()) {
      for (const [version, { side, ship, maneuver }] of dials) {
        const { match: view } = await socket.until('update', { version });
        expect(view.ships.find(({ id }) => id === ship).dial.maneuver).toBe(
          side === ['rebel', 'imperial'][index] ? maneuver : undefined,
        );
      }
    }
  }, 180_000);
});
