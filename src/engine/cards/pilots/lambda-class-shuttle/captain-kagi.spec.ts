import { attackWith, choicesFor, flyWith, testCard } from '../../../testing/index.js';
import { captainKagi } from './captain-kagi.js';

testCard(captainKagi, {
  'draws every lock that can reach him': () =>
    expect(
      choicesFor(
        flyWith('rookiepilot', '1-straight', { range: 3, blue: ['captainkagi', 'academypilot'] }),
        'target-lock',
      ),
    ).toEqual(['blue-1']),
  'does not stop Fire-Control System from locking the defender': () => {
    const match = attackWith('bluesquadronpilot firecontrolsystem', { blue: ['academypilot', 'captainkagi'] }).use(
      'card:firecontrolsystem',
    );
    expect(match.events('lock-acquired').map(({ target }) => target)).toEqual(['blue-1']);
  },
});
