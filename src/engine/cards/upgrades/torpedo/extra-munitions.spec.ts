import { tokensOnCards } from '../../../testing/cards/upgrades.js';
import { fireLocked, isDiscarded, testCard } from '../../../testing/index.js';
import { extraMunitions } from './extra-munitions.js';

testCard(extraMunitions, {
  'gives ordnance a second use': () => {
    const match = fireLocked('scimitarsquadronpilot extramunitions ionbombs protontorpedoes').choose(
      'card:extramunitions',
    );
    expect([isDiscarded(match, 'protontorpedoes'), tokensOnCards(match)]).toMatchObject([
      false,
      { ionbombs: { ordnance: 1 } },
    ]);
    expect(tokensOnCards(match).protontorpedoes).toEqual({});
  },
  'not a third': () => {
    const state = { upgrades: [{ xws: 'protontorpedoes', tokens: {} }] };
    expect(
      isDiscarded(fireLocked('scimitarsquadronpilot extramunitions protontorpedoes', { state }), 'protontorpedoes'),
    ).toBe(true);
  },
});
