import { GHOST, PHANTOM, withDockedShuttle } from '../../../testing/cards/docking.js';
import { damagedBy } from '../../../testing/cards/states.js';
import { attackWith, choicesFor, isDiscarded, testCard } from '../../../testing/index.js';
import { bobaFettCrew } from './boba-fett.js';

const hunt = (roll: string) =>
  attackWith('trandoshanslaver bobafett', {
    roll,
    blue: ['blacksquadronpilot determination'],
    damageCards: ['thrust-control-fire'],
  });

const strike = (cards: string) =>
  attackWith('trandoshanslaver bobafett', {
    roll: 'crit',
    blue: [[cards, { shields: 0 }]],
    damageCards: ['damaged-engine'],
  });

testCard(bobaFettCrew, {
  'discards an upgrade, though the face-up card has turned down': () => {
    const match = hunt('crit').use('card:bobafett:determination');
    expect([isDiscarded(match, 'determination', 'blue-1'), isDiscarded(match, 'bobafett')]).toEqual([true, true]);
  },
  'needs a face-up card': () => expect(hunt('hit').offers('card:bobafett:determination')).toBe(false),
  '[FAQ: Boba Fett (Crew)] leaves a card that the discarded one made room for': () => {
    const match = strike('redsquadronpilot r2d6 predator').use('card:bobafett:r2d6');
    expect(['r2d6', 'predator'].map((xws) => isDiscarded(match, xws, 'blue-1'))).toEqual([true, false]);
  },
  '[FAQ: Boba Fett (Crew)] counts a card that Chewbacca discards': () =>
    expect(
      isDiscarded(
        strike('outerrimsmuggler chewbacca gunner').use('card:chewbacca').use('card:bobafett:gunner'),
        'gunner',
        'blue-1',
      ),
    ).toBe(true),
  '[FAQ: Boba Fett (Crew)] counts a face-up card from any source during the attack': () => {
    const match = attackWith('trandoshanslaver bobafett', {
      roll: 'crit',
      blue: [['goldsquadronpilot r2d2', { ...damagedBy('major-hull-breach'), shields: 1, conditions: ['harpooned'] }]],
      damageCards: ['damaged-engine'],
    });
    expect(isDiscarded(match.use('card:bobafett:r2d2'), 'r2d2', 'blue-1')).toBe(true);
  },
  '[FAQ: Boba Fett (Crew)] does nothing for a friend’s attack': () =>
    expect(
      attackWith('trandoshanslaver bobafett', {
        by: 'red-2',
        wingmen: ['cartelmarauder'],
        roll: 'crit',
        blue: ['blacksquadronpilot juke'],
        damageCards: ['damaged-engine'],
      }).offers('card:bobafett:juke'),
    ).toBe(false),
  '[FAQ: Boba Fett (Crew)] can be met with an ordnance token, even on Extra Munitions': () => {
    for (const xws of ['protontorpedoes', 'extramunitions']) {
      const match = strike('goldsquadronpilot extramunitions protontorpedoes')
        .use(`card:bobafett:${xws}`)
        .use('card:extramunitions');
      expect([isDiscarded(match, 'bobafett'), isDiscarded(match, xws, 'blue-1')]).toEqual([true, false]);
    }
  },
  '[FAQ: Boba Fett (Crew)] cannot reach a docked ship, but strands it by taking the Ghost title': () => {
    const match = withDockedShuttle(GHOST, PHANTOM, {
      state: { shields: 0 },
      blue: ['trandoshanslaver bobafett'],
      range: 3,
    }).attack({ by: 'blue-1', roll: 'crit' });
    expect(choicesFor(match, 'card:bobafett')).toEqual(['ghost', 'dorsalturret']);
    match.use('card:bobafett:ghost').fly('1-straight');
    expect([match.offers('card:ghost'), match.ship('red-2').status]).toEqual([false, 'docked']);
  },
});
