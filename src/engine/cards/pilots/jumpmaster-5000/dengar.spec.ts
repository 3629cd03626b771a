import { attackWith, table, testCard } from '../../../testing/index.js';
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
  '[FAQ: Dengar] fires back though destroyed, and only then is removed': () => {
    const match = table({
      red: ['wedgeantilles'],
      blue: [['dengar', { hull: 1, shields: 0 }]],
      initiative: 'blue',
    }).attack({ roll: 'hit' });
    expect(match.choose('card:dengar').attack({ by: 'blue-1', roll: 'hit' }).red.shields).toBe(1);
    expect(match.blue.status).toBe('destroyed');
  },
  '[FAQ: Dengar] takes his turn after the initiative side’s Gunner': () => {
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
  '[FAQ: Dengar] waits for abilities that make no attack, and can be dodged by one': () => {
    const shot = () => attackWith('turrphennir', { blue: [['dengar', { at: [450, 510, 222] }]], initiative: 'blue' });
    expect(shot().options).toEqual(['card:turrphennir', 'pass']);
    expect(shot().offers('card:dengar')).toBe(true);
    expect(shot().choose('card:turrphennir').choose('barrel-roll:right').offers('card:dengar')).toBe(false);
  },
});
