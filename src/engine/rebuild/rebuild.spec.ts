import { botCommand } from '../bot/index.js';
import { copyJson } from '../core/index.js';
import { GameHandle } from '../game-handle.js';
import { referee } from '../referee.js';
import { sightOf } from '../self-play.js';
import { table } from '../testing/index.js';
import { checkInvariants } from '../testing/invariants.js';
import { rebuild } from './index.js';

const rebuilt = ({ game }, seat = 0, seed = 'guess') => referee.rebuild(sightOf(game, seat), seat, seed);
const SEEDS = [...'abcdefgh'];

it('looks the same from either seat at every question of two rounds, and can be stored', () => {
  const { game } = table({
    phase: 'planning',
    range: 4,
    red: [
      'wedgeantilles pushthelimit protontorpedoes r2d2',
      'bluesquadronpilot advancedsensors',
      'goldsquadronpilot twinlaserturret',
    ],
    blue: ['howlrunner swarmtactics', 'academypilot', 'academypilot', 'whisper'],
    dice: 'hit crit focus blank evade hit hit focus blank crit hit',
    options: { maxRounds: 2 },
  });
  const questions = new Set();
  while (!game.state.result) {
    for (const seat of [0, 1]) {
      const sight = sightOf(game, seat);
      const { game: guess, isPlayable } = rebuild(sight, seat, 'guess');
      checkInvariants(guess.state);
      expect(referee.open(copyJson(guess.state)).view([seat])).toEqual(sight.view);
      if (sight.view.pending.length > 0) expect(isPlayable).toBe(true);
    }
    const [seat = 0] = game.waitingFor();
    const [decision] = game.decisions([seat]);
    questions.add(decision!.kind);
    game.apply(botCommand(sightOf(game, seat), decision!), [seat]);
  }
  expect([...questions]).toEqual(
    expect.arrayContaining(['dial', 'order', 'action', 'ability', 'attack', 'modify-dice']),
  );
});

it('goes on as the real game does: a free action still costs its stress', () => {
  const match = table({ phase: 'planning', red: ['greensquadronpilot pushthelimit'] });
  match.fly({ 'red-1': '2-straight', 'blue-1': '2-straight' }).choose('evade').choose('focus').use('card:pushthelimit');
  const guess = rebuilt(match);
  const command = { decision: match.decision.id, option: 'evade' };
  expect(guess.apply(command, [0]).events).toEqual(match.game.apply(command, [0]).events);
  expect(guess.state.ships[0]?.tokens).toEqual({ focus: 1, evade: 1, stress: 1 });
});

describe('secrets', () => {
  const planned = (maneuver, card) =>
    table({ phase: 'planning', blue: [['academypilot', { damage: [{ card, faceUp: false }] }]] }).choose(
      maneuver,
      undefined,
      'blue-1',
    );

  it('owe nothing to the real ones', () => {
    expect(rebuilt(planned('1-turn-left', 'direct-hit')).state).toEqual(
      rebuilt(planned('5-straight', 'console-fire')).state,
    );
  });

  it('are drawn anew for each seed', () => {
    const match = planned('1-turn-left', 'direct-hit');
    const ships = SEEDS.map((seed) => rebuilt(match, 0, seed).state.ships[1]!);
    expect(new Set(ships.map(({ dial }) => dial?.maneuver)).size).toBeGreaterThan(2);
    expect(new Set(ships.map(({ damage }) => damage[0]?.card)).size).toBeGreaterThan(2);
  });

  it('stay as they are for the seat that knows them, and hidden from the other', () => {
    const guess = rebuilt(planned('1-turn-left', 'direct-hit'), 1);
    expect([1, 0].map((seat) => guess.view([seat]).ships[1]?.dial.maneuver)).toEqual(['1-turn-left', undefined]);
  });

  it("include a mission's face-down tokens, of which each is dealt once", () => {
    const { game } = referee.start({ mission: 'get-in-get-out', seats: ['rebel', 'imperial'], seed: 'caches' });
    while (game.state.phase === 'setup') {
      const [decision] = game.decisions([0, 1]);
      game.apply({ decision: decision!.id, option: decision!.default }, [0, 1]);
    }
    const valuesIn = ({ state }) => state.pieces.flatMap(({ token }) => token?.value ?? []);
    const guesses = SEEDS.map((seed) => valuesIn(rebuilt({ game }, 0, seed)));
    expect(new Set(guesses.map(String)).size).toBeGreaterThan(1);
    for (const values of guesses) expect(values.toSorted()).toEqual(valuesIn(game).sort());
  });
});

it('asks a question that it cannot trace all the same, and plays on after it', () => {
  const sight = sightOf(table().game, 0);
  const [asked] = sight.view.pending;
  const pending = [{ ...asked!, question: 'from-a-later-release' }];
  const { game, isPlayable } = rebuild({ ...sight, view: { ...sight.view, pending } }, 0, 'guess');
  const guess = new GameHandle(game);
  expect([isPlayable, guess.decisions([0])]).toEqual([false, pending]);
  guess.apply({ decision: asked!.id, option: asked!.default }, [0]);
  expect(guess.decisions([1])).toMatchObject([{ kind: 'attack', ship: 'blue-1' }]);
});
