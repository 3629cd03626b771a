import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { PILOTS } from './catalog/index.js';
import { AGAIN, copyJson, DIE_FACES, type State } from './core/index.js';
import type { GameHandle } from './game-handle.js';
import { Referee, referee } from './referee.js';
import { EVERYTHING } from './rulebook.js';
import { pick, playAtRandom, randomCommand, randomFrom, table } from './testing/index.js';
import { eventsFor } from './view/index.js';

const SEATS = [0, 1];

/** The ready forces, face to face among two obstacles. */
function closeQuarters(seed: number) {
  const ships = [1, 2, 3].flatMap((file) => [
    { id: `red-${file}`, pose: { x: 250 + file * 100, y: 300, heading: 0 } },
    { id: `blue-${file}`, pose: { x: 250 + file * 100, y: 640, heading: 180 } },
  ]);
  const pieces = [
    { kind: 'asteroid', pose: { x: 330, y: 460, heading: 0 } },
    { kind: 'debris', pose: { x: 560, y: 480, heading: 0 } },
  ];
  return referee.start({
    mission: 'dogfight',
    seed: `${seed}`,
    seats: ['red', 'blue'],
    options: { maxRounds: 5 },
    sandbox: { ships, pieces },
  }).game;
}

describe('random play', () => {
  it.each([1, 2, 3])(
    'from set-up, seed %i: always offers an option, accepts each one bare, and a reloaded twin keeps step',
    (seed) => {
      const { game } = referee.start({
        mission: 'dogfight',
        seed: `${seed}`,
        seats: ['red', 'blue'],
        options: { maxRounds: 4 },
      });
      expect(playAtRandom(game, seed, { tryAll: true })).toBeGreaterThan(50);
    },
  );

  it.each([4, 5, 6, 7, 8, 9])('at close quarters, seed %i: the same', (seed) => {
    expect(playAtRandom(closeQuarters(seed), seed, { tryAll: true })).toBeGreaterThan(50);
  });

  it('[Rule: Round] ends on defaults alone, passing through every phase in order', () => {
    const { game, events } = referee.start({
      mission: 'dogfight',
      seed: 'defaults',
      seats: ['red', 'blue'],
      options: { maxRounds: 3 },
    });
    while (!game.state.result) {
      const decision = game.decisions(SEATS)[0]!;
      events.push(...game.apply({ decision: decision.id, option: decision.default }, SEATS).events);
    }
    const phases = events.flatMap((event) => (event.type === 'phase-started' ? `${event.round} ${event.phase}` : []));
    expect(phases).toEqual([
      '0 setup',
      ...[1, 2, 3].flatMap((round) => ['planning', 'activation', 'combat', 'end'].map((phase) => `${round} ${phase}`)),
    ]);
  });
});

describe('secrets', () => {
  /** The same position, but for everything that blue and a spectator may not know. */
  function withOtherSecrets(state: State): State {
    const other = copyJson(state);
    other.chance.seed = 'another';
    for (const ship of other.ships) {
      if (ship.side === 'red' && ship.dial && !ship.dial.revealed)
        ship.dial.maneuver = ship.dial.maneuver === '2-straight' ? '1-straight' : '2-straight';
      const { drawPile } = other.sides.find(({ id }) => id === ship.side)!;
      for (const damage of ship.damage.filter(({ faceUp }) => !faceUp))
        [damage.card, drawPile[0]] = [drawPile[0]!, damage.card!];
      drawPile.reverse();
    }
    return other;
  }

  const refusal = (state: State, decision: string, option: string) => {
    try {
      return referee.open(state).apply({ decision, option }, [1]);
    } catch (error) {
      return error;
    }
  };

  it.each([1, 2, 3, 4])('change nothing in an outsider’s views or errors, seed %i', (seed) => {
    let compared = 0;
    playAtRandom(closeQuarters(seed), seed, {
      watch: (game) => {
        const { state } = game;
        const other = withOtherSecrets(state);
        for (const viewer of [[], [1]])
          expect(referee.open(other).view(viewer, { explained: true })).toEqual(game.view(viewer, { explained: true }));
        for (const { id } of state.open)
          expect(refusal(other, id, 'no-such-option')).toEqual(refusal(state, id, 'no-such-option'));
        compared++;
      },
    });
    expect(compared).toBeGreaterThan(50);
  });

  it.each([1, 2, 3, 4])('change nothing in an outsider’s events, seed %i', (seed) => {
    const game = closeQuarters(seed);
    const random = randomFrom(seed);
    const told = (from: GameHandle, command) => eventsFor(from.state, from.apply(command, SEATS).events, [1]);
    const kinds = new Set();
    while (!game.state.result) {
      const decision = pick(random, game.decisions(SEATS));
      const command = randomCommand(random, decision);
      const other = game.copy();
      for (const side of other.state.sides) side.drawPile.reverse();
      const secretDial = decision.kind === 'dial' && decision.seat === 0;
      const theirs = told(other, secretDial ? { ...command, option: pick(random, decision.options).id } : command);
      const ours = told(game, command);
      // A card that is dealt face up is no longer a secret.
      if (ours.some((event) => event.type === 'damage-card-dealt' && event.faceUp)) continue;
      expect(theirs).toEqual(ours);
      for (const { type } of ours) kinds.add(type);
    }
    expect(kinds).toContain('dial-set');
  });

  it('[Clarification: Open, derived, and hidden information] a face-down card is named to nobody until the whole log is opened', () => {
    const match = table({ damageCards: ['console-fire'] }).attack({ roll: 'hit' });
    expect(JSON.stringify([match.view, match.eventsSeenBy(0, 1)])).not.toMatch(/console.fire/i);
    expect(match.events('damage-card-dealt')).toMatchObject([{ card: 'console-fire' }]);
  });
});

describe('copies', () => {
  function objectsIn(value, path = '', found = new Map()) {
    if (typeof value !== 'object' || value === null) return found;
    for (const key in value) objectsIn(value[key], `${path}.${key}`, found);
    return found.set(value, path);
  }

  it.each(['dogfight', 'epic-dogfight', 'trench-run'])(
    'of %s: share only what never changes, play on as a reloaded state does, and leave the original alone',
    (mission) => {
      const seats = referee.mission(mission).sides.map(({ id }) => id);
      const random = randomFrom(1);
      let { game } = referee.start({ mission, seed: 'copies', seats, options: { maxRounds: 2 } });
      while (!game.state.result) {
        const { state } = game;
        const stored = JSON.stringify(state);
        const [copy, reloaded] = [game.copy(), referee.open(JSON.parse(stored))];
        const originals = objectsIn(state);
        const shared = [...objectsIn(copy.state)].filter(([object]) => originals.has(object)).map(([, path]) => path);
        expect(shared.filter((path) => !/\.pose$|^\.(options|area)/.test(path))).toEqual([]);

        const command = randomCommand(random, pick(random, copy.view(SEATS).pending));
        const outcome = (from: GameHandle) => [from.apply(command, SEATS), from.state, from.view([0])];
        expect(isDeepStrictEqual(outcome(copy), outcome(reloaded))).toBe(true);
        expect(JSON.stringify(state)).toBe(stored);
        game = copy;
      }
    },
  );
});

describe('commands', () => {
  it.each([
    [{ decision: 'd0', option: 'pass' }, [0], 'stale-decision'],
    [{ option: 'pass' }, [1], 'not-your-decision'],
    [{ option: 'primary:blue-9' }, [0], 'unknown-option'],
    [{ option: 'pass', input: 3 }, [0], 'illegal-input'],
  ])('%j from seats %j is refused as %s and changes nothing', (command, seats, code) => {
    const { state, decision, game } = table();
    const before = JSON.stringify(state);
    expect(() => game.apply({ decision: decision.id, ...command }, seats)).toThrow(expect.objectContaining({ code }));
    expect(JSON.stringify(state)).toBe(before);
  });

  it('an endless chain of triggers is an error, not a hang', () => {
    const looping = { startOfCombat: { mode: 'first' as const, quiet: true, do: () => [AGAIN] } };
    const judge = new Referee({
      ...EVERYTHING,
      cards: [{ type: 'pilot', ids: PILOTS.map(({ key }) => key), hooks: looping }],
    });
    expect(() =>
      judge.start({ mission: 'dogfight', seed: '', seats: ['red', 'blue'], sandbox: { phase: 'combat' } }),
    ).toThrow('step budget');
  });
});

describe('dice', () => {
  it('can be checked from the seed and the log alone', () => {
    const rolled: [string, string][] = [];
    playAtRandom(closeQuarters(11), 11, {
      watch: (_, events) => {
        for (const event of events) {
          if (event.type === 'dice-rolled')
            rolled.push(...event.results.map((result) => [event.pool, result] as [string, string]));
          if (event.type === 'dice-modified' && event.change === 'reroll')
            rolled.push(...event.dice.map((index) => [event.pool, event.results[index]] as [string, string]));
        }
      },
    });
    const face = (pool, index) => DIE_FACES[pool][createHash('sha256').update(`11:dice:${index}`).digest()[5]! % 8];
    expect(rolled.length).toBeGreaterThan(10);
    expect(rolled.map(([, result]) => result)).toEqual(rolled.map(([pool], index) => face(pool, index)));
  });
});
