import { choicesFor, flyWith, testCard } from '../../../testing/index.js';
import { zetaAce } from './zeta-ace.js';

testCard(zetaAce, {
  'rolls at speed 1 or 2': () =>
    expect(choicesFor(flyWith('zetaace', '2-straight', { blue: ['rookiepilot'] }), 'barrel-roll')).toEqual([
      'left',
      'right',
      'left-2',
      'right-2',
    ]),
});
