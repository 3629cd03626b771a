import { botCommand } from './bot/index.js';
import { referee } from './referee.js';
import { sightOf } from './self-play.js';
import { randomSetup } from './testing/random-forces.js';
import { randomCommand, randomFrom } from './testing/random-play.js';

const EXPLAINED = { explained: true };
const asJson = (value) => JSON.parse(JSON.stringify(value));
const seatsOf = ({ state }) => [...state.seats.keys()];
const viewsOf = (game) => [[], ...seatsOf(game).map((seat) => [seat])].map((viewer) => game.view(viewer, EXPLAINED));

function next(before, command) {
  const game = before.copy();
  game.apply(command, seatsOf(game));
  game.follow(before);
  return game;
}

function planning() {
  let { game } = referee.start(randomSetup(referee.mission('dogfight'), 1, 4));
  while (game.state.phase !== 'planning') {
    const [{ id, default: option }] = game.decisions(seatsOf(game));
    game.view([0], EXPLAINED);
    game = next(game, { decision: id, option });
  }
  return game;
}

// Between them they have huge ships, pieces with a hull, face-down tokens and ships that arrive.
it.each(['dogfight', 'trench-run', 'cutting-the-cord', 'dark-whispers'])(
  'shows at each point of %s what a game that shares nothing shows, and leaves earlier points alone',
  (mission) => {
    const random = randomFrom(3);
    let { game } = referee.start(randomSetup(referee.mission(mission), 3, 3));
    const alone = game.copy();
    const passed = [];
    while (!game.state.result && passed.length < 150) {
      const sight = sightOf(alone, alone.waitingFor()[0]);
      const decision = sight.view.pending[0];
      const command = decision.kind === 'dial' ? botCommand(sight, decision) : randomCommand(random, decision);
      passed.push({ state: game.state, text: JSON.stringify(game.state) });
      game = next(game, command);
      alone.apply(command, seatsOf(alone));
      // Not every version has a reader.
      if (random() < 0.8) expect(JSON.stringify(viewsOf(game))).toBe(JSON.stringify(viewsOf(alone.copy())));
      game.forgetOptions();
    }
    expect(asJson(game.state)).toEqual(asJson(alone.state));
    expect(passed.filter(({ state, text }) => JSON.stringify(state) !== text)).toEqual([]);
  },
);

it('shares the ships, views and decisions that a dial leaves as they were', () => {
  const before = planning();
  const seen = before.view(seatsOf(before), EXPLAINED);
  const [set, other] = seen.pending;
  const after = next(before, { decision: set.id, option: set.default });
  const view = after.view(seatsOf(after), EXPLAINED);
  const fresh = (later, earlier) => later.filter((item) => !earlier.includes(item)).map(({ id }) => id);
  expect(fresh(after.state.ships, before.state.ships)).toEqual([set.ship]);
  expect(fresh(view.ships, seen.ships)).toEqual([set.ship]);
  expect(fresh(view.pieces, seen.pieces)).toEqual([]);
  expect(view.pending).toContain(other);
});

it('refuses to play on in a game that shares its state', () => {
  const game = planning();
  const [{ id, default: option, seat }] = game.decisions(seatsOf(game));
  expect(() => game.apply({ decision: id, option }, [seat])).toThrow('can only be read or copied');
  expect(() => game.concede(seat)).toThrow('can only be read or copied');
});
