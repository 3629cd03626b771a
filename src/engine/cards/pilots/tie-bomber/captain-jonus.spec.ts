import { attackWith, fireLocked, testCard } from '../../../testing/index.js';
import { captainJonus } from './captain-jonus.js';

testCard(captainJonus, {
  'lets a friend reroll two dice of a secondary weapon': () =>
    expect(
      fireLocked('scimitarsquadronpilot protontorpedoes', { wingmen: ['captainjonus'] }).option('card:captainjonus'),
    ).toMatchObject({ input: { max: 2 } }),
  'does nothing for a primary weapon': () =>
    expect(attackWith('scimitarsquadronpilot', { wingmen: ['captainjonus'] }).offers('card:captainjonus')).toBe(false),
  '[FAQ: Captain Jonus] helps both halves of Cluster Missiles': () =>
    expect(
      fireLocked('scimitarsquadronpilot clustermissiles', { wingmen: ['captainjonus'] })
        .use('card:captainjonus')
        .use('card:captainjonus')
        .events('dice-modified', { change: 'reroll' }),
    ).toHaveLength(2),
});
