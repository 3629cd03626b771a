import { TWO_TIES } from '../../../testing/cards/states.js';
import { attackWith, conditionsOn, tableWith, testCard } from '../../../testing/index.js';
import { aScoreToSettle } from './a-score-to-settle.js';

testCard(aScoreToSettle, {
  'marks an enemy during set-up': () => {
    const match = tableWith('redsquadronveteran ascoretosettle', { phase: 'setup', blue: TWO_TIES });
    expect(conditionsOn(match.use('card:ascoretosettle:blue-2'), 'blue-2')).toEqual(['adebttopay']);
  },
  'turns a focus result into a crit against it': () =>
    expect(
      attackWith('redsquadronveteran ascoretosettle', { roll: 'focus' }).use('card:ascoretosettle').results('attack'),
    ).toBe('crit blank blank'),
  'and against no other': () =>
    expect(
      attackWith('redsquadronveteran ascoretosettle', { roll: 'focus', blue: TWO_TIES, target: 'blue-2' }).offers(
        'card:ascoretosettle',
      ),
    ).toBe(false),
});
