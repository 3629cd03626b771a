import { attackWith, isDiscarded, testCard } from '../../../testing/index.js';
import { bobaFettCrew } from './boba-fett.js';

const hunt = (roll: string) =>
  attackWith('trandoshanslaver bobafett', {
    roll,
    blue: ['blacksquadronpilot determination'],
    damageCards: ['thrust-control-fire'],
  });

testCard(bobaFettCrew, {
  'discards an upgrade, though the face-up card has turned down': () => {
    const match = hunt('crit').use('card:bobafett:determination');
    expect([isDiscarded(match, 'determination', 'blue-1'), isDiscarded(match, 'bobafett')]).toEqual([true, true]);
  },
  'needs a face-up card': () => expect(hunt('hit').offers('card:bobafett:determination')).toBe(false),
});
