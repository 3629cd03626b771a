import { poseOfDropped } from '../../../play/index.js';
import { upgrade } from '../../vocabulary/index.js';

export const trajectorySimulator = upgrade('trajectorysimulator', {
  bombPlacements: (placements, { self, event: { token } }) => {
    if (token.bomb?.mine) return placements;
    const pose = poseOfDropped(self, token, '5-straight', 'front');
    return [...placements, { id: 'launch', label: 'Launch it with the 5 straight template', pose, launched: true }];
  },
});
