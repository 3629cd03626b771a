import { attackWith, fireLocked, isDiscarded, testCard } from '../../../testing/index.js';
import { tomaxBren } from './tomax-bren.js';

testCard(tomaxBren, {
  'gets his elite card back': () =>
    expect(
      isDiscarded(
        attackWith('tomaxbren crackshot', { roll: 'hit', defense: 'evade' }).use('card:crackshot'),
        'crackshot',
      ),
    ).toBe(false),
  'does not get a torpedo back': () =>
    expect(isDiscarded(fireLocked('tomaxbren protontorpedoes'), 'protontorpedoes')).toBe(true),
});
