import { damageFacesUp } from '../../../testing/cards/damage.js';
import { damagedBy, LAST_HULL } from '../../../testing/cards/states.js';
import {
  asteroidAt,
  attacksBy,
  defendWith,
  isDiscarded,
  type Skirmish,
  tableWith,
  testCard,
} from '../../../testing/index.js';
import { feedbackArray } from './feedback-array.js';

const ZAP = 'card:feedbackarray:blue-1';
const armed = (spec: Skirmish) => tableWith('blacksunsoldier feedbackarray', { range: 1, ...spec });

testCard(feedbackArray, {
  'trades an ion token and 1 damage for 1 damage': () => {
    const match = tableWith('blacksunsoldier feedbackarray', { range: 1 }).use('card:feedbackarray:blue-1');
    expect([match.gained('red-1', 'ion'), match.suffered('red-1'), match.suffered('blue-1')]).toEqual([1, 1, 1]);
  },
  'works though it destroys the ship': () => {
    const match = tableWith('blacksunsoldier feedbackarray', { range: 1, state: { shields: 0, hull: 1 } });
    expect(match.use('card:feedbackarray:blue-1').suffered('blue-1')).toBe(1);
  },
  '[FAQ: Feedback Array] rules out Dengar’s reply': () => {
    const match = tableWith('dengar feedbackarray', { range: 1 }).use('card:feedbackarray:blue-1');
    expect(match.attack({ by: 'blue-1' }).offers('card:dengar')).toBe(false);
  },
  'does not reach Range 2': () =>
    expect(tableWith('blacksunsoldier feedbackarray').offers('card:feedbackarray:blue-1')).toBe(false),
  '[FAQ: Feedback Array] needs an attack to give up': () =>
    expect(
      [{ pieces: [asteroidAt(450, 290)] }, { state: { tokens: { 'weapons-disabled': 1 } } }].map((spec) =>
        armed(spec).offers(ZAP),
      ),
    ).toEqual([false, false]),
  '[FAQ: Feedback Array] works on a ship that it touches, and is no attack': () => {
    const match = armed({ blue: [['academypilot stealthdevice', { at: [450, 340], touching: ['red-1'] }]] }).use(ZAP);
    expect([match.suffered('blue-1'), attacksBy(match), isDiscarded(match, 'stealthdevice', 'blue-1')]).toEqual([
      1,
      0,
      false,
    ]);
  },
  '[FAQ: Feedback Array] works for a blinded pilot, whose chance it uses up': () => {
    const match = armed({ state: { ...damagedBy('blinded-pilot'), shields: 1 } }).use(ZAP);
    expect([match.suffered('blue-1'), damageFacesUp(match)]).toEqual([1, [false]]);
  },
  '[FAQ: Feedback Array] leaves a victim of equal skill its attack': () =>
    expect(
      armed({ blue: [['obsidiansquadronpilot', LAST_HULL]] })
        .use(ZAP)
        .attack({ by: 'blue-1', roll: 'hit' })
        .suffered('red-1'),
    ).toBe(2),
  '[FAQ: Feedback Array] cannot follow an attack made earlier in the phase': () => {
    const match = defendWith('dengar feedbackarray', { range: 1, blue: ['wedgeantilles'], initiative: 'blue' });
    expect(match.use('card:dengar').attack().offers(ZAP)).toBe(false);
  },
  '[FAQ: Feedback Array] works once, however many copies there are': () =>
    expect(tableWith('shadowporthunter feedbackarray feedbackarray', { range: 1 }).use(ZAP).offers(ZAP)).toBe(false),
  '[FAQ: Feedback Array] needs hull': () => {
    const match = armed({ state: LAST_HULL, blue: ['obsidiansquadronpilot'], initiative: 'blue' }).attack({
      by: 'blue-1',
      roll: 'hit',
    });
    expect(match.options).toEqual(['primary:blue-1', 'pass']);
  },
});
