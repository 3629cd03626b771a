import { flyHuge, GR75, testCard } from '../../../testing/index.js';
import { shieldTechnician } from './shield-technician.js';

testCard(shieldTechnician, {
  'recovers with part of the energy': () => {
    const match = flyHuge(`${GR75} shieldtechnician`, '4-straight', { state: { shields: 0 } });
    expect(match.option('recover')).toMatchObject({ input: { type: 'count' } });
    expect(match.use('recover', { input: 1 }).red).toMatchObject({ shields: 1, energy: 3 });
  },
});
