import { attackWith, testCard } from '../../../testing/index.js';
import { bosskCrew } from './bossk.js';

testCard(bosskCrew, {
  '[FAQ: Bossk (Crew)] gives stress, a focus token and a lock after a miss': () =>
    expect(attackWith('trandoshanslaver bossk').red).toMatchObject({
      tokens: { stress: 1, focus: 1 },
      locks: ['blue-1'],
    }),
  '[FAQ: Bossk (Crew)] adds no second stress token': () =>
    expect(attackWith('trandoshanslaver bossk', { state: { tokens: { stress: 1 } } }).red.tokens).toEqual({
      stress: 1,
      focus: 1,
    }),
  'does nothing after a hit': () =>
    expect(attackWith('trandoshanslaver bossk', { roll: 'hit' }).red.tokens).toEqual({}),
  '[FAQ: Bossk (Crew)] answers each miss': () =>
    expect(attackWith('trandoshanslaver bossk gunner').use('card:gunner').attack().finishAttack().red.tokens).toEqual({
      stress: 1,
      focus: 2,
    }),
});
