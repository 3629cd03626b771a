import { flyWith, testCard } from '../../../testing/index.js';
import { gyroscopicTargeting } from './gyroscopic-targeting.js';

const LANCER = 'shadowporthunter gyroscopictargeting';

testCard(gyroscopicTargeting, {
  'turns the arc after a fast round only': () => {
    expect(flyWith(LANCER, '3-straight').use('card:gyroscopictargeting:left').red.mobileArc).toBe('left');
    expect(flyWith(LANCER, '2-straight').offers('card:gyroscopictargeting:left')).toBe(false);
  },
});
