import { readdirSync, readFileSync } from 'node:fs';
import { packageFile } from '../platform/package.js';
import * as library from './index.js';

const { createBot, createGame, gameFromView, loadGame, validateSquad } = library;

const json = (path) => JSON.parse(readFileSync(packageFile(path), 'utf8'));
const SCENARIO = json('examples/scenarios/satellite-smashers.json');
const LUKE = { faction: 'rebel', pilots: [{ name: 'lukeskywalker' }] };
const SEATS = [{ side: 'red', squad: LUKE }, { side: 'blue' }];
const dogfight = (fields = {}) => createGame({ mission: 'dogfight', seed: 'a', seats: SEATS, ...fields });
const scenarioGame = () =>
  createGame({
    mission: SCENARIO,
    options: { maxRounds: 2 },
    seats: Object.keys(SCENARIO.sides).map((side) => ({ side })),
  });

/** Takes every default, and returns the events. */
function play(game, isDone = (_) => false) {
  const events = [];
  for (let [next] = game.decisions(); next && !isDone(next); [next] = game.decisions())
    events.push(...game.apply({ decision: next.id, option: next.default }));
  return events;
}

const planned = (game = dogfight()) => (play(game, ({ kind }) => kind === 'dial'), game);

it('exports only what is promised', () => {
  expect(Object.keys(library).sort()).toEqual([
    'Refusal',
    'createBot',
    'createGame',
    'gameFromView',
    'loadGame',
    'validateSquad',
  ]);
});

it('plays the same game from a seed, a copy and a save', () => {
  const game = planned();
  const others = [planned(), game.copy(), loadGame(JSON.parse(JSON.stringify(game.save())))];
  const events = play(game);
  expect(events.at(-1)).toMatchObject({ type: 'match-finished', text: expect.any(String) });
  expect(game.view().result).toMatchObject({ endedBy: 'objective', text: expect.stringMatching(/wins|drawn/) });
  for (const other of others) expect(play(other)).toEqual(events);
});

it('lists a command for each option, and no other', () => {
  const game = dogfight({ options: { maxRounds: 4 } });
  const commandsOf = (decisions) =>
    decisions.flatMap(({ id, options }) => options.map((option) => ({ decision: id, option: option.id })));
  play(game, () => {
    for (const seat of [undefined, 1]) expect(game.commands(seat)).toEqual(commandsOf(game.decisions(seat)));
  });
  expect(game.commands()).toEqual([]);
});

it('shows a dial to its own seat alone', () => {
  const game = planned();
  const [decision] = game.decisions(0);
  expect(game.view(0).pending).toEqual([decision]);
  expect(game.apply({ decision: decision.id, option: '2-straight' })).toMatchObject([{ maneuver: '2-straight' }]);
  expect([0, 1, undefined].map((seat) => game.view(seat).ships[0].dial.maneuver)).toEqual([
    '2-straight',
    undefined,
    undefined,
  ]);
});

it('is not changed by changing what it returns', () => {
  const game = planned();
  const before = structuredClone(game.view(0));
  game.view(0).pieces[0].outline.length = 0;
  game.decisions(0)[0].options[0].pose.x = 0;
  game.save().state.ships[0].shields = 0;
  expect(game.view(0)).toEqual(before);
});

it("plays a scenario's document, saves it with the game, and makes a game from its view", () => {
  const game = planned(scenarioGame());
  const view = game.view(0);
  expect(gameFromView(view, { seat: 0, scenario: SCENARIO }).view(0)).toEqual(view);
  const loaded = loadGame(JSON.parse(JSON.stringify(game.save())));
  const command = createBot({ level: 'hard', scenario: SCENARIO })(view, view.pending[0]);
  expect(loaded.apply(command)).toEqual(game.apply(command));
  expect(play(loaded)).toEqual(play(game));
});

it.each(readdirSync(packageFile('test/fixtures/saved-games')))('opens %s, and plays it to its end', (name) => {
  const { saved, view } = json(`test/fixtures/saved-games/${name}`);
  const game = loadGame(saved);
  expect(game.view()).toMatchObject(view);
  expect(play(game).at(-1).type).toBe('match-finished');
});

it('judges a squad', () => {
  expect(validateSquad(LUKE)).toMatchObject({ valid: true, points: 28 });
  const swarm = { faction: 'imperial', pilots: Array(9).fill({ name: 'academypilot' }) };
  expect([validateSquad(swarm).valid, validateSquad(swarm, { format: 'epic' }).valid]).toEqual([false, true]);
});

it.each([
  ['unknown-mission', /dogfight, epic-dogfight/, () => dogfight({ mission: 'nope' })],
  ['illegal-scenario', /\/area/, () => dogfight({ mission: { ...SCENARIO, area: 'big' } })],
  ['illegal-option', /maxRounds/, () => dogfight({ options: { maxRounds: 0 } })],
  ['illegal-seats', /blue takes .*not 0/, () => dogfight({ seats: [{ side: 'red' }] })],
  ['illegal-seats', /no side "green"/, () => dogfight({ seats: [{ side: 'green' }] })],
  [
    'illegal-force',
    /red: /,
    () => dogfight({ seats: [{ side: 'red', squad: { ...LUKE, faction: 'scum' } }, SEATS[1]] }),
  ],
  ['not-xws', /./, () => validateSquad('Luke')],
  ['invalid-request', /no field "sead"/, () => dogfight({ sead: 'a' })],
  ['invalid-request', /seed must be text/, () => dogfight({ seed: 1 })],
  ['invalid-request', /no seat "red"/, () => dogfight().view('red')],
  ['invalid-request', /A command must be/, () => dogfight().apply('pass')],
  ['invalid-request', /easy, standard, hard/, () => createBot({ level: 'expert' })],
  ['invalid-request', /A view must be/, () => gameFromView({ seats: [], ships: [], pending: [] }, { seat: 0 })],
  ['invalid-request', /A decision must be/, () => createBot()(dogfight().view(0), undefined)],
  ['invalid-request', /parse it first/, () => loadGame(JSON.stringify(dogfight().save()))],
  ['newer-format', /later release/, () => loadGame({ ...dogfight().save(), format: 2 })],
  ['unknown-option', /these are/, () => dogfight().apply({ decision: 'd1', option: 'nope' })],
  ['unknown-mission', /scenario's document/, () => gameFromView(scenarioGame().view(0), { seat: 0 })],
])('refuses with %s: %s', (code, message, attempt) => {
  expect(attempt).toThrow(library.Refusal);
  expect(attempt).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});
