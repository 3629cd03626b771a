import { attackWith, defendWith, flownBy, flyWith, testCard } from '../../../testing/index.js';
import { bobaFettImperial, bobaFettScum } from './boba-fett.js';

testCard(bobaFettImperial, {
  'banks the other way': () =>
    expect(flownBy(flyWith('imperial/firespray31/bobafett', '2-bank-left').use('card:bobafett'))).toEqual([
      'white 2-bank-right',
    ]),
  'leaves a turn alone': () =>
    expect(flyWith('imperial/firespray31/bobafett', '2-turn-left').offers('card:bobafett')).toBe(false),
});

testCard(bobaFettScum, {
  'rerolls a die for each enemy at Range 1': () =>
    expect(
      defendWith('scum/firespray31/bobafett', { range: 1, blue: ['academypilot', 'obsidiansquadronpilot'] }).option(
        'card:bobafett',
      ),
    ).toMatchObject({ input: { pool: 'defense', max: 2 } }),
  'rerolls none without one': () => expect(attackWith('scum/firespray31/bobafett').offers('card:bobafett')).toBe(false),
});
