import { MISSIONS } from '../missions/index.js';
import { playWithBots } from '../self-play.js';
import { botAnswerAt, botPlays } from '../testing/bot.js';
import { outcomeOf, playMission } from '../testing/missions.js';
import { botCommand } from './index.js';

it.each(MISSIONS.map((mission) => [mission.id, mission]))(
  'bots set up %s and play its first round',
  (id, { sides }) => {
    const seats = sides.map((side) => side.id);
    const { state, events } = playWithBots({ mission: id, seats, seed: 'spec', options: { maxRounds: 1 } });
    expect(events.filter((event) => event.type === 'ship-destroyed' && event.fled)).toEqual([]);
    expect(
      seats.filter((side) => !state.ships.some((ship) => ship.side === side && ship.status === 'in-play')),
    ).toEqual([]);
  },
);

// The other side takes every default and never fires, and every die is a blank.
it.each([
  ['political-escort', 'rebel', 'shuttle-escapes'],
  ['asteroid-run', 'rebel', 'disabled-ship-escapes'],
  ['dark-whispers', 'imperial', 'data-delivered'],
  ['get-in-get-out', 'rebel', 'caches-recovered'],
  ['raid', 'first-order', 'sabotage-satellites'],
  ['rescue', 'resistance', 'squadmate-escapes'],
])('unopposed in %s, the %s bot wins by %s', (mission, side, objective) => {
  expect(outcomeOf(botPlays(playMission(mission), side, 20))).toBe(`${side}: ${objective}`);
});

it('the hard bot presses an enemy that only has to finish its errand', () => {
  const winners = ['a', 'b', 'c', 'd'].flatMap((seed) => {
    const hard = (sight, decision) => botCommand(sight, decision, seed, 'hard');
    return playWithBots({ mission: 'jump-to-subspace', seats: ['rebel', 'imperial'], seed }, { 1: hard }).result
      .winners;
  });
  expect(winners.filter((side) => side === 'imperial').length).toBeGreaterThanOrEqual(2);
});

describe('in the trench run', () => {
  const luke = (state, rest = {}) => playMission('trench-run-extended', { ships: { 'rebel-1': state }, ...rest });

  it('Luke dives, flies down the trench and fires at the port', () => {
    const match = luke([1300, 609.6, 270]);
    const hasFired = () => match.events('attack-declared', { defender: 'exhaust-port' }).length > 0;
    botPlays(match, 'rebel', 5, hasFired);
    expect(match.events('attack-declared', { defender: 'exhaust-port' })).toMatchObject([{ attacker: 'rebel-1' }]);
  });

  it('does not spend the focus token that would spoil the shot', () => {
    const match = luke({ at: [400, 609.6, 270], level: 'trench', tokens: { focus: 1 } }, { phase: 'combat' });
    match.attack({ by: 'rebel-1', target: 'exhaust-port', weapon: 'port-torpedo', roll: 'hit focus focus' });
    expect(botAnswerAt(match, 'focus', 'rebel-1').option).toBe('port-torpedo');
    expect(outcomeOf(botPlays(match, 'rebel', 1))).toBe('rebel: destroy-death-star');
  });
});
