import { defendWith, testCard } from '../../../testing/index.js';
import { sabineWrenScum } from './sabine-wren.js';

const SABINE = 'lancerclasspursuitcraft/sabinewren';

const turned = { state: { mobileArc: 'left' } } as const;

testCard(sabineWrenScum, {
  'adds a focus result against a ship in her mobile arc': () =>
    expect(defendWith(SABINE).use('card:sabinewren').results('defense')).toBe('blank blank focus'),
  'does not outside it, or at Range 3': () =>
    expect([turned, { range: 3 }].map((spec) => defendWith(SABINE, spec).offers('card:sabinewren'))).toEqual([
      false,
      false,
    ]),
});
