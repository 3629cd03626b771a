import { attackWith, defendWith, testCard } from '../../../testing/index.js';
import { magvaYarroCrew } from './magva-yarro.js';

testCard(magvaYarroCrew, {
  'locks the attacker': () =>
    expect(defendWith('lothalrebel magvayarro').use('card:magvayarro').red.locks).toEqual(['blue-1']),
  'not the defender': () => expect(attackWith('lothalrebel magvayarro').offers('card:magvayarro')).toBe(false),
});
