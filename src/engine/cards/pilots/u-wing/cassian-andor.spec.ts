import { STRESSED } from '../../../testing/cards/states.js';
import { choicesFor, flyWith, testCard } from '../../../testing/index.js';
import { cassianAndor } from './cassian-andor.js';

testCard(cassianAndor, {
  'relieves a friend, and not himself': () => {
    const match = flyWith('cassianandor', '1-straight', { state: STRESSED, wingmen: [['rookiepilot', STRESSED]] });
    expect(choicesFor(match, 'card:cassianandor')).toEqual(['red-2']);
    expect(match.choose('card:cassianandor:red-2').ship('red-2').tokens).toEqual({});
  },
});
