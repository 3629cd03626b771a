import { attackWith, fireLocked, testCard } from '../../../testing/index.js';
import { lieutenantBlount } from './lieutenant-blount.js';

testCard(lieutenantBlount, {
  'hits with nothing, so an ion missile works': () =>
    expect(fireLocked('lieutenantblount ionpulsemissiles').finishAttack().gained('blue-1', 'ion')).toBe(2),
  'does no damage by it': () => expect(attackWith('lieutenantblount').finishAttack().suffered('blue-1')).toBe(0),
});
