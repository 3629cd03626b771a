import { poseOfDropped } from '../../../play/index.js';
import { upgrade } from '../../vocabulary/index.js';

export const trajectorySimulator = upgrade('trajectorysimulator', {
  bombPlacements: (placements, { self, event: { token, onReveal } }) => {
    // Only in place of the drop that the bomb's own card describes.
    if (!onReveal || token.bomb?.mine) return placements;
    const pose = poseOfDropped(self, token, '5-straight', 'front');
    return [...placements, { id: 'launch', label: 'Launch it with the 5 straight template', pose, launched: true }];
  },
});
