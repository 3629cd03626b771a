import { botCommand } from '../bot/index.js';
import { GameHandle } from '../game-handle.js';
import { referee } from '../referee.js';
import { sightOf } from '../self-play.js';
import { randomSetup } from '../testing/random-forces.js';
import { randomCommand, randomFrom } from '../testing/random-play.js';
import { rebuild } from './index.js';

const MISSIONS = ['dogfight', 'political-escort', 'bounty-hunt', 'cutting-the-cord', 'pursuit', 'sabotage'];

/** An attack's odds can differ, where an ability that is not on offer has been used. */
const outlineOf = ({ pending, ...table }) => ({
  ...table,
  pending: pending.map(({ id, question, options }) => [id, question, options.map((option) => option.id).sort()]),
});

it('rebuilds the table of games with random cards at every question, and traces all but a few', () => {
  let [asked, traced] = [0, 0];
  for (const [seed, mission] of MISSIONS.entries()) {
    const random = randomFrom(seed);
    const { game } = referee.start(randomSetup(referee.mission(mission), seed, 4));
    while (!game.state.result) {
      const [seat = 0] = game.waitingFor();
      const sight = sightOf(game, seat);
      const decision = sight.view.pending[0]!;
      // Set-up is slow to replay, and dials are all alike.
      if ((sight.view.phase !== 'setup' && decision.kind !== 'dial') || random() < 0.1) {
        const rebuilt = rebuild(sight, seat, 'guess');
        const guess = new GameHandle(rebuilt.game);
        expect(outlineOf(guess.view([seat]))).toEqual(outlineOf(sight.view));
        guess.apply(randomCommand(random, guess.decisions([seat])[0]!), [seat]);
        [asked, traced] = [asked + 1, traced + Number(rebuilt.isPlayable)];
      }
      const isRandom = !decision.kind.includes('dial') && random() < 0.3;
      game.apply(isRandom ? randomCommand(random, decision) : botCommand(sight, decision), [seat]);
    }
  }
  expect(asked).toBeGreaterThan(300);
  expect(traced / asked).toBeGreaterThan(0.98);
});
