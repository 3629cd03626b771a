import { choicesFor, flownBy, flyWith, testCard } from '../../../testing/index.js';
import { heraSyndulla } from './hera-syndulla.js';

testCard(heraSyndulla, {
  'swaps one green maneuver for another': () => {
    const match = flyWith('vcx100/herasyndulla', '1-straight');
    expect(choicesFor(match, 'card:herasyndulla')).toEqual(['2-bank-left', '2-straight', '2-bank-right']);
    expect(flownBy(match.choose('card:herasyndulla:2-straight'))).toEqual(['green 2-straight']);
  },
  'swaps red for red in the shuttle': () =>
    expect(flownBy(flyWith('attackshuttle/herasyndulla', '4-koiogran').use('card:herasyndulla:1-turn-left'))).toEqual([
      'red 1-turn-left',
    ]),
  'cannot swap a white one': () =>
    expect(choicesFor(flyWith('vcx100/herasyndulla', '3-straight'), 'card:herasyndulla')).toEqual([]),
});
