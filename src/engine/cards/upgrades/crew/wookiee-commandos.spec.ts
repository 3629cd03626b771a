import { attackWith, testCard } from '../../../testing/index.js';
import { wookieeCommandos } from './wookiee-commandos.js';

testCard(wookieeCommandos, {
  'reroll focus results and no others': () =>
    expect(
      attackWith('kashyyykdefender wookieecommandos', { roll: 'focus blank focus' }).option('card:wookieecommandos'),
    ).toMatchObject({ input: { allowed: [0, 2], max: 2 } }),
});
