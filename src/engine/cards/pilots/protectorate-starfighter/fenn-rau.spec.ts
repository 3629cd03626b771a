import { attackWith, defendWith, diceCount, testCard } from '../../../testing/index.js';
import { fennRauScum } from './fenn-rau.js';

const FENN = 'protectoratestarfighter/fennrau';

testCard(fennRauScum, {
  'rolls another die at Range 1, attacking and defending': () => {
    expect(diceCount(attackWith(FENN, { range: 1 }).use('card:fennrau'), 'attack')).toBe(5);
    expect(diceCount(defendWith(FENN, { range: 1 }).use('card:fennrau'), 'defense')).toBe(4);
  },
  'goes by the range between the ships against the Inquisitor': () =>
    expect(defendWith(FENN, { blue: ['theinquisitor'] }).offers('card:fennrau')).toBe(false),
});
