import { isOn, obstaclesFor } from '../../play/index.js';
import { damage, must, only, type Predicate, suffer } from '../vocabulary/index.js';

const isOnObstacle: Predicate = ({ game, self }) => obstaclesFor(game, self).some((piece) => isOn(game, self, piece));

export const originalStunnedPilot = damage(['core'], 'stunned-pilot', {
  afterManeuver: must({
    when: (context) => context.event.overlapped.length > 0 || isOnObstacle(context),
    impact: only.damages('self'),
    do: (context) => suffer(context, context.self),
  }),
});

export const stunnedPilot = damage(['core2'], 'stunned-pilot', {
  afterManeuver: must({
    when: (context) => context.self.touching.length > 0 || isOnObstacle(context),
    impact: only.damages('self'),
    do: (context) => suffer(context, context.self),
  }),
});
