import { attackWith, choicesFor, flyWith, testCard } from '../../../testing/index.js';
import { captainKagi } from './captain-kagi.js';

testCard(captainKagi, {
  '[FAQ: Captain Kagi] draws every lock that can reach him': () =>
    expect(
      choicesFor(
        flyWith('rookiepilot', '1-straight', { range: 3, blue: ['captainkagi', 'academypilot'] }),
        'target-lock',
      ),
    ).toEqual(['blue-1']),
  '[FAQ: Captain Kagi] does not stop Fire-Control System from locking the defender': () => {
    const match = attackWith('bluesquadronpilot firecontrolsystem', { blue: ['academypilot', 'captainkagi'] }).use(
      'card:firecontrolsystem',
    );
    expect(match.events('lock-acquired').map(({ target }) => target)).toEqual(['blue-1']);
  },
  '[FAQ: Captain Kagi] draws the lock of a ship that has one on him already': () =>
    expect(
      choicesFor(
        flyWith('rookiepilot', '1-straight', {
          range: 3,
          state: { locks: ['blue-1'] },
          blue: ['captainkagi', 'academypilot'],
        }),
        'target-lock',
      ),
    ).toEqual(['blue-1']),
  '[FAQ: Captain Kagi] draws the second lock of a Weapons Engineer': () => {
    const match = attackWith('bluesquadronpilot bwinge2 firecontrolsystem weaponsengineer', {
      blue: ['academypilot', 'captainkagi', 'academypilot'],
    }).use('card:firecontrolsystem');
    expect(choicesFor(match, 'card:weaponsengineer')).toEqual(['blue-2']);
  },
});
