import { eventsFor, referee, seedHash } from '../../engine/index.js';
import { randomCommand, randomFrom } from '../../engine/testing/random-play.js';
import { audit } from './audit.js';

const squad = {
  faction: 'rebel',
  pilots: ['hansolo', 'hortonsalm', 'rookiepilot'].map((name, place) => ({
    name,
    ship: ['yt1300', 'ywing', 'xwing'][place],
  })),
};
const ships = [1, 2, 3].flatMap((file) => [
  { id: `red-${file}`, pose: { x: 200 + file * 120, y: 330, heading: 0 } },
  { id: `blue-${file}`, pose: { x: 200 + file * 120, y: 600, heading: 180 } },
]);

it('accounts for every die of random games, whatever the order in which rerolls name them', () => {
  let rerolls = 0;
  for (let index = 0; index < 12; index++) {
    const [seed, random, force] = [`game ${index}`, randomFrom(index), { squads: [{ xws: squad }] }];
    const sandbox = { ships, pieces: [{ kind: 'asteroid', pose: { x: 450, y: 460, heading: 0 } }] };
    const setup = { mission: 'dogfight', seed, seats: ['red', 'blue'], options: { maxRounds: 3 }, sandbox };
    const { game, events } = referee.start({ ...setup, forces: { red: force, blue: force } });
    const { state } = game;
    const log = [events];
    while (!state.result) {
      const command = randomCommand(random, game.decisions([0, 1])[0]!);
      if (Array.isArray(command.input) && command.input.reverse().length > 1) rerolls++;
      log.push(game.apply(command, [0, 1]).events);
    }
    const updates = log.map((stored, version) => ({ version, events: eventsFor(state, stored, 'everything') }));
    const hashed = { seedHash: seedHash(seed) };
    expect(audit({ seed, ...hashed, match: { ...hashed, version: log.length - 1 }, updates })).toMatchObject({
      dice: state.chance.rolls,
      faults: [],
    });
  }
  expect(rerolls).toBeGreaterThan(0);
});
