import { flyWith, testCard } from '../../../testing/index.js';
import { systemsOfficer } from './systems-officer.js';

testCard(systemsOfficer, {
  'lets a neighbour lock after a green': () => {
    const match = flyWith('omicrongrouppilot systemsofficer', '1-straight', { wingmen: ['academypilot'] });
    expect(match.use('target-lock:blue-1', { ship: 'red-2' }).ship('red-2').locks).toEqual(['blue-1']);
  },
  'not after a white': () =>
    expect(
      flyWith('omicrongrouppilot systemsofficer', '3-straight', { wingmen: ['academypilot'] }).offers(
        'target-lock:blue-1',
        'red-2',
      ),
    ).toBe(false),
});
