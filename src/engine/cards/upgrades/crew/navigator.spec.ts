import { STRESSED } from '../../../testing/cards/states.js';
import { choicesFor, flownBy, flyWith, tableWith, testCard } from '../../../testing/index.js';
import { navigator } from './navigator.js';

testCard(navigator, {
  'changes speed on the same bearing, but not to a red while stressed': () =>
    expect(
      [{}, { state: STRESSED }].map((spec) =>
        choicesFor(flyWith('rebeloperative navigator', '1-bank-left', spec), 'card:navigator'),
      ),
    ).toEqual([['2-bank-left', '3-bank-left'], ['2-bank-left']]),
  '[Clarification: Revealing red maneuvers] saves a stressed ship from its red': () =>
    expect(
      flownBy(flyWith('rebeloperative navigator', '4-straight', { state: STRESSED }).use('card:navigator:3-straight')),
    ).toEqual(['white 3-straight']),
  '[FAQ: Navigator] cannot change the ion maneuver': () =>
    expect(
      choicesFor(
        tableWith('rebeloperative navigator', { phase: 'planning', state: { tokens: { ion: 1 } } }).fly(),
        'card:navigator',
      ),
    ).toEqual([]),
});
