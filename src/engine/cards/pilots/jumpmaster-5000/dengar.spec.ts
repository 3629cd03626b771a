import { table, testCard } from '../../../testing/index.js';
import { dengar } from './dengar.js';

const red = ['wedgeantilles', 'lukeskywalker'];

testCard(dengar, {
  'fires back at the attacker, once in a round': () => {
    const match = table({ red, blue: ['dengar'] })
      .attack()
      .choose('card:dengar');
    expect(match.options).toEqual(['primary:red-1']);
    expect(match.attack({ by: 'blue-1', roll: 'hit' }).red.shields).toBe(1);
    expect(match.attack({ by: 'red-2' }).offers('card:dengar')).toBe(false);
  },
  'fires back though destroyed, and only then is removed': () => {
    const match = table({
      red: ['wedgeantilles'],
      blue: [['dengar', { hull: 1, shields: 0 }]],
      initiative: 'blue',
    }).attack({ roll: 'hit' });
    expect(match.choose('card:dengar').attack({ by: 'blue-1', roll: 'hit' }).red.shields).toBe(1);
    expect(match.blue.status).toBe('destroyed');
  },
  'takes his turn after the initiative side’s Gunner': () => {
    const match = table({ red: ['hansolo gunner'], blue: ['dengar'] })
      .attack()
      .use('card:gunner')
      .attack();
    match.use('card:dengar').attack({ by: 'blue-1' });
    expect(match.events('attack-declared').map(({ attacker }) => attacker)).toEqual(['red-1', 'red-1', 'blue-1']);
  },
  'needs the attacker in his arc': () =>
    expect(
      table({ red, blue: [['dengar', { at: [450, 510, 0] }]] })
        .attack()
        .offers('card:dengar'),
    ).toBe(false),
});
