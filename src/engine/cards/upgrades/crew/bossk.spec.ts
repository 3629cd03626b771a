import { attackWith, testCard } from '../../../testing/index.js';
import { bosskCrew } from './bossk.js';

testCard(bosskCrew, {
  'gives stress, a focus token and a lock after a miss': () =>
    expect(attackWith('trandoshanslaver bossk').red).toMatchObject({
      tokens: { stress: 1, focus: 1 },
      locks: ['blue-1'],
    }),
  'adds no second stress token': () =>
    expect(attackWith('trandoshanslaver bossk', { state: { tokens: { stress: 1 } } }).red.tokens).toEqual({
      stress: 1,
      focus: 1,
    }),
  'does nothing after a hit': () =>
    expect(attackWith('trandoshanslaver bossk', { roll: 'hit' }).red.tokens).toEqual({}),
});
