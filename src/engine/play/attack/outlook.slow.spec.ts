import { tableWith } from '../../testing/combat.js';

const ATTACKS = 800;
const SEATS = [0, 1];
const ARMED = { locks: ['blue-1'], tokens: { focus: 1 } };
const WARY = { tokens: { focus: 1, evade: 1 } };
const isSuccess = (result) => result !== 'blank' && result !== 'focus';

/** A player who reads only the options, and takes whatever plainly helps. */
function sensible({ options, default: usual }, { attack }, keepsLock) {
  const rank = ({ id, purpose, results, input, costs }) => {
    if (id === 'target-lock' && keepsLock) return 0;
    if (purpose === 'extra-dice') return costs ? 0 : 6;
    if (purpose === 'reroll') return input.default.length === 0 ? 0 : costs ? 3 : 4;
    if (purpose === 'replace-results') return results.added.length > results.removed.filter(isSuccess).length ? 0.5 : 0;
    if (purpose !== 'change-results' || !results?.added.length) return 0;
    if (results.removed.length === 0) return 5;
    return results.added[0] === 'focus' ? 2.5 : costs ? 1 : results.removed.some(isSuccess) ? 0.8 : 2;
  };
  const [best] = options.filter((option) => rank(option) > 0).sort((a, b) => rank(b) - rank(a));
  const hasSpare =
    attack.defenseDice.filter(({ result }) => result === 'evade').length >=
    attack.attackDice.filter(({ result }) => isSuccess(result)).length;
  const isDefending = best?.results?.added[0] === 'evade';
  return best && !(isDefending && hasSpare) ? best.id : usual;
}

it.each([
  ['rookiepilot guidancechips protontorpedoes', 'protontorpedoes', 'patrolleader', { locks: ['blue-1'] }, {}],
  ['rookiepilot advprotontorpedoes', 'advprotontorpedoes', 'bountyhunter', ARMED, WARY, 1],
  ['greensquadronpilot protonrockets', 'protonrockets', 'bountyhunter', ARMED, WARY, 1],
  ['tempestsquadronpilot guidancechips clustermissiles', 'clustermissiles', 'bountyhunter', ARMED, WARY],
  ['tempestsquadronpilot homingmissiles', 'homingmissiles', 'soontirfel', ARMED, WARY],
  ['goldsquadronpilot twinlaserturret', 'twinlaserturret', 'bountyhunter', ARMED, WARY],
  ['bluesquadronpilot ioncannon', 'ioncannon', 'academypilot', ARMED, WARY],
  ['bluesquadronpilot heavylasercannon', 'heavylasercannon', 'omicrongrouppilot sensorjammer', ARMED, {}],
  ['bluesquadronpilot accuracycorrector', 'primary', 'bountyhunter', {}, {}],
  ['tennumb manglercannon', 'manglercannon', 'soontirfel autothrusters', ARMED, WARY, 3],
  ['wedgeantilles predator', 'primary', 'soontirfel autothrusters', { tokens: { focus: 1 } }, WARY, 3],
  ['rey finn', 'primary', 'omegaleader', {}, { tokens: { evade: 1 } }],
  ['omegaleader juke', 'primary', 'lukeskywalker', { locks: ['blue-1'], tokens: { evade: 1 } }, WARY],
  ['poedameron', 'primary', 'scimitarsquadronpilot lightweightframe', { tokens: { focus: 1 } }, WARY],
  ['scum/protectoratestarfighter/fennrau fearlessness', 'primary', 'lukeskywalker', ARMED, WARY, 1],
])(
  'the odds of %s, firing %s at %s, are the mean of played attacks',
  (cards, weapon, defender, state, theirs, range = 2) => {
    const match = tableWith(cards, { state, blue: [[defender, theirs]], range });
    const { id, odds } = match.option(`${weapon}:blue-1`, 'red-1');
    expect(odds.ignores).toEqual([]);

    const [damages, hits] = [[], []];
    for (let seed = 0; seed < ATTACKS; seed++) {
      const game = match.game.fork(`${cards} ${seed}`);
      const { events } = game.apply({ decision: match.decision.id, option: id }, SEATS);
      while (game.state.attack?.attacker === 'red-1') {
        const [decision] = game.decisions(SEATS);
        events.push(
          ...game.apply(
            { decision: decision.id, option: sensible(decision, game.state, cards.includes('omegaleader')) },
            SEATS,
          ).events,
        );
      }
      damages.push(
        events.filter(({ type, cause, by }) => type === 'damage-suffered' && cause === 'attack' && by === 'red-1')
          .length,
      );
      hits.push(
        Number(events.some(({ type, attacker, hit }) => type === 'results-compared' && attacker === 'red-1' && hit)),
      );
    }
    for (const [seen, expected] of [
      [damages, odds.expectedDamage],
      [hits, odds.hitChance],
    ]) {
      const mean = seen.reduce((sum, value) => sum + value) / ATTACKS;
      const variance = seen.reduce((sum, value) => sum + (value - mean) ** 2, 0) / ATTACKS;
      expect(Math.abs(mean - expected)).toBeLessThanOrEqual(4 * Math.sqrt(variance / ATTACKS) + 0.002);
    }
  },
);
