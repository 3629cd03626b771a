import { tableWith, testCard } from '../../../testing/index.js';
import { directorKrennic } from './director-krennic.js';

testCard(directorKrennic, {
  'gives the prototype to a Galactic Empire ship with up to 3 shields': () => {
    const wingmen = ['academypilot', 'epsilonsquadronpilot', 'deltasquadronpilot'];
    const match = tableWith('omicrongrouppilot directorkrennic', { phase: 'setup', wingmen });
    match.offers('card:directorkrennic:red-2');
    expect(match.options).toEqual(['card:directorkrennic:red-2', 'card:directorkrennic:red-4']);
    expect(match.choose('card:directorkrennic:red-4').ship('red-4').shields).toBe(4);
  },
});
