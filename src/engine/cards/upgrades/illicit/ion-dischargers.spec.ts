import { defendWith, isDiscarded, testCard } from '../../../testing/index.js';
import { ionDischargers } from './ion-dischargers.js';

const discharging = () =>
  defendWith('binayrepirate iondischargers', {
    blue: ['bluesquadronpilot ioncannon'],
    weapon: 'ioncannon',
    roll: 'hit',
    range: 1,
  }).use('card:iondischargers:blue-1');

testCard(ionDischargers, {
  'sheds the token, and is discarded if the enemy takes one': () => {
    const matches = ['ion', 'pass'].map((option) => discharging().choose(option));
    expect(
      matches.map((match) => [match.red.tokens, match.gained('blue-1', 'ion'), isDiscarded(match, 'iondischargers')]),
    ).toEqual([
      [{}, 1, true],
      [{}, 0, false],
    ]);
  },
});
