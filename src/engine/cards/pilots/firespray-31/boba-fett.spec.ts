import { attackWith, defendWith, flownBy, flyWith, testCard } from '../../../testing/index.js';
import { bobaFettImperial, bobaFettScum } from './boba-fett.js';

testCard(bobaFettImperial, {
  'banks the other way': () =>
    expect(flownBy(flyWith('imperial/firespray31/bobafett', '2-bank-left').use('card:bobafett'))).toEqual([
      'white 2-bank-right',
    ]),
  'leaves a turn alone': () =>
    expect(flyWith('imperial/firespray31/bobafett', '2-turn-left').offers('card:bobafett')).toBe(false),
  '[FAQ: Boba Fett] [FAQ: Navigator] with Navigator, reaches any bank at any speed': () =>
    expect(
      flownBy(
        flyWith('imperial/firespray31/bobafett navigator', '1-bank-left')
          .use('card:bobafett')
          .use('card:navigator:3-bank-right'),
      ),
    ).toEqual(['white 3-bank-right']),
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
