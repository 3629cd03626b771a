import { STRESSED } from '../../../testing/cards/states.js';
import { attackWith, testCard } from '../../../testing/index.js';
import { ezraBridgerCrew } from './ezra-bridger.js';

testCard(ezraBridgerCrew, {
  'turns a focus result into a crit when stressed': () =>
    expect(
      attackWith('kashyyykdefender ezrabridger', { roll: 'focus', state: STRESSED })
        .use('card:ezrabridger')
        .results('attack'),
    ).toBe('crit blank blank'),
  'and not otherwise': () =>
    expect(attackWith('kashyyykdefender ezrabridger', { roll: 'focus' }).offers('card:ezrabridger')).toBe(false),
});
