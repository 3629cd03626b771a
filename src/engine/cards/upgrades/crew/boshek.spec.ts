import { flownBy, flyWith, testCard } from '../../../testing/index.js';
import { boShek } from './boshek.js';

const bumped = (touching: string[]) =>
  flyWith('rebeloperative boshek', '1-straight', {
    blue: [['academypilot', { at: [490, 300, 0], touching, tokens: { stress: 1 } }]],
    dials: { 'blue-1': '3-turn-right' },
  });

testCard(boShek, {
  'has the owner turn the dial one place, to a red even while stressed': () => {
    const match = bumped(['red-1']).use('card:boshek');
    expect([match.decision.seat, match.options]).toEqual([1, ['3-bank-right', '3-koiogran']]);
    expect(flownBy(match.choose('3-koiogran'), 'blue-1')).toEqual(['red 3-koiogran']);
  },
  'only for a ship that it touches': () => expect(bumped([]).offers('card:boshek')).toBe(false),
});
