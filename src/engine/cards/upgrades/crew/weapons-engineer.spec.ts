import { TWO_TIES } from '../../../testing/cards/states.js';
import { choicesFor, tableWith, testCard } from '../../../testing/index.js';
import { weaponsEngineer } from './weapons-engineer.js';

testCard(weaponsEngineer, {
  'locks two different ships at once': () => {
    const match = tableWith('lothalrebel weaponsengineer', { phase: 'planning', blue: TWO_TIES })
      .fly()
      .use('target-lock:blue-1');
    expect(match.options).toEqual(['card:weaponsengineer:blue-2', 'pass']);
    expect(match.choose('card:weaponsengineer:blue-2').red.locks).toEqual(['blue-1', 'blue-2']);
  },
  'is not asked with no second ship to lock': () =>
    expect(
      choicesFor(
        tableWith('lothalrebel weaponsengineer', { phase: 'planning' }).fly().use('target-lock:blue-1'),
        'card:weaponsengineer',
      ),
    ).toEqual([]),
});
