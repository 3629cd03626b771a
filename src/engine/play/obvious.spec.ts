// The judge knows nothing of how the obvious is found: it plays each option that was passed over, and compares.
import { referee } from '../index.js';
import { squadOf } from '../missions/kit/index.js';
import { randomSetup } from '../testing/random-forces.js';
import { drawnTo, randomCommand, randomFrom } from '../testing/random-play.js';

const GAMES = Number(process.env.OBVIOUS_GAMES ?? 12);
const SEATS = [0, 1];

/** Cards with a free benefit, with one that only looks free, and with a reason to spend a token on nothing or to miss. */
const TRICKY = [
  squadOf('rebel', 'lukeskywalker r2d2', 'garvendreis', 'keyanfarlander firecontrolsystem', 'hobbieklivian'),
  squadOf('imperial', 'soontirfel autothrusters', 'chaser', 'blacksquadronpilot crackshot', 'bountyhunter gunner'),
  squadOf('rebel', 'mirandadoni', 'poedameron autothrusters r5p9', 'chewbacca r2d2-swx22 lukeskywalker'),
  squadOf('scum', 'drearenthal r4agromech', 'ig88b firecontrolsystem autothrusters manglercannon', 'sunnybounder'),
];

function setupFor(seed) {
  const random = { ...randomSetup(referee.mission('dogfight'), seed, 6), seats: ['red', 'blue'] };
  const [red, blue] = [seed, seed + 1].map((index) => ({ squads: [{ xws: TRICKY[index % TRICKY.length] }] }));
  return seed % 3 === 2 ? random : { ...random, forces: { red, blue } };
}

/** All that a side would rather have more of, by name. */
function assets(game, side) {
  const { ships } = game.view([]);
  const isGone = (ship) => ship.hull <= 0 || !ship.pose;
  const entries = ships.flatMap((ship) => {
    const { focus = 0, evade = 0, stress = 0, ion = 0 } = ship.tokens;
    // A lock goes with its target, and is then neither gained nor lost.
    const locks = ships.map((target) => [
      `lock on ${target.id}`,
      isGone(target) ? NaN : Number(ship.locks.includes(target.id)),
    ]);
    const own = {
      health: ship.hull + ship.shields,
      focus,
      evade,
      ...Object.fromEntries(locks),
      calm: -stress,
      power: -ion,
    };
    return Object.entries(own).map(([name, amount]) => [
      `${ship.id} ${name}`,
      (isGone(ship) ? -99 : amount) * (ship.side === side ? 1 : -1),
    ]);
  });
  return Object.fromEntries(entries);
}

/** Gives one answer, then declines everything up to the next move, action or attack. */
function playOn(from, decision, answer, seed) {
  const game = from.fork(seed);
  const { events } = game.apply({ decision: decision.id, ...answer }, SEATS);
  const rerolled = events.find(({ type, change }) => type === 'dice-modified' && change === 'reroll');
  const offered = new Set();
  for (let next; (next = game.decisions(SEATS)[0]) && ['modify-dice', 'ability'].includes(next.kind);) {
    if (next.seat === decision.seat) for (const { id, source } of next.options) if (source) offered.add(id);
    game.apply({ decision: next.id, option: next.default }, SEATS);
  }
  return { rerolled, offered, assets: assets(game, from.state.seats[decision.seat].side) };
}

/** Each option bare, and with every set of dice that it takes. */
function answersTo({ options }) {
  return options.flatMap(({ id, input }) => {
    if (input?.type !== 'dice') return [{ option: id }];
    const sets = input.allowed.reduce((found, die) => [...found, ...found.map((set) => [...set, die])], [[]]);
    return sets
      .filter(({ length }) => length >= input.min && length <= input.max)
      .map((set) => ({ option: id, input: set }));
  });
}

const count = (results, ...wanted) => results.filter((result) => wanted.includes(result)).length;

/** What some other answer would have gained over `option`, in any respect. */
function regrets(game, decision, option) {
  const { attack } = game.view([]);
  const known = decision.options.map(({ id }) => id);
  const others = answersTo(decision).filter((answer) => answer.option !== option && !answer.option.startsWith('mute:'));
  return ['a', 'b', 'c'].flatMap((seed) => {
    const taken = playOn(game, decision, { option }, seed);
    return others.flatMap((answer) => {
      const other = playOn(game, decision, answer, seed);
      const gains = [...other.offered].filter((id) => !taken.offered.has(id) && !known.includes(id));
      // A reroll of attack dice shifts the defender's, so it is judged by the roll that it leaves.
      if (other.rerolled?.pool === 'attack') {
        const [before, after] = [attack.attackDice.map(({ result }) => result), other.rerolled.results];
        const isBetter = [['crit'], ['hit', 'crit']].some((faces) => count(after, ...faces) > count(before, ...faces));
        return isBetter ? [`${answer.option}: better dice`] : [];
      }
      gains.push(...Object.keys(taken.assets).filter((name) => other.assets[name] > taken.assets[name]));
      return gains.map((gain) => `${answer.option}: ${gain}`);
    });
  });
}

function* decisionsIn(seed) {
  const { game } = referee.start(setupFor(seed));
  const random = randomFrom(seed);
  while (!game.state.result) {
    const [decision] = game.decisions(SEATS);
    yield { game, decision };
    const tokens = decision.options.filter(({ id }) => /^(focus|evade|target-lock:)/.test(id));
    const wanted = decision.kind === 'action' && tokens.length > 0 ? { ...decision, options: tokens } : decision;
    const isSetUp = decision.kind === 'place';
    const command = isSetUp
      ? { decision: decision.id, option: decision.default }
      : randomCommand(random, drawnTo({ x: 450, y: 450 }, wanted));
    game.apply(command, SEATS);
  }
}

it('never gives up an option that could change the game for the better', () => {
  const seen = { passes: 0, benefits: 0 };
  const found = [];
  for (let seed = 0; seed < GAMES; seed++) {
    for (const { game, decision } of decisionsIn(seed)) {
      const option = game.obviousOption(decision);
      if (decision.kind === 'confirm-dials') expect(option).toBe('confirm');
      if (option === undefined || decision.kind === 'confirm-dials') continue;
      seen[option === 'pass' ? 'passes' : 'benefits']++;
      found.push(
        ...regrets(game, decision, option).map((regret) => `seed ${seed} ${decision.id} ${option}, not ${regret}`),
      );
    }
  }
  expect(found).toEqual([]);
  expect(seen.passes).toBeGreaterThan(GAMES / 2);
  expect(seen.benefits).toBeGreaterThan(GAMES / 4);
});

it('is judged by a test that catches a player who always passes', () => {
  const isCaught = ({ game, decision }) =>
    decision.kind === 'modify-dice' && regrets(game, decision, 'pass').length > 0;
  let caught = false;
  for (const asked of decisionsIn(0)) if ((caught = isCaught(asked))) break;
  expect(caught).toBe(true);
});
