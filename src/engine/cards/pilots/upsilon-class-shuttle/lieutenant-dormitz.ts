import { Context, isInPlay } from '../../../core/index.js';
import { type Outline, type Pose, RANGE_BAND, reachOf } from '../../../geometry/index.js';
import { holds, type PlacementRule, rangeBetween, type Siting } from '../../../play/index.js';
import { pilot } from '../../vocabulary/index.js';

/** Adds the area around the shuttle to where a friend may be placed. */
function nearShuttle(siting: Siting, { game, self, subject }: Context<unknown>): Siting {
  const { x, y } = self.pose;
  const { width, height } = game.state.area;
  const reach = 2 * RANGE_BAND + reachOf(self) + 2 * reachOf(subject);
  const around = {
    left: Math.max(0, x - reach),
    right: Math.min(width, x + reach),
    bottom: Math.max(0, y - reach),
    top: Math.min(height, y + reach),
  };
  const isNear = (_: Outline, pose: Pose): boolean => rangeBetween(self, { ...subject, pose }) <= 2;
  const rule: PlacementRule = (outline, pose) =>
    isNear(outline, pose) || siting.zone.some((region) => holds(region, outline, subject.base !== 'small'))
      ? null
      : `It must lie within its zone, or at Range 1-2 of ${self.name}`;
  return { ...siting, zone: [...siting.zone, around], rules: [...(siting.rules ?? []), rule], overObstacles: isNear };
}

export const lieutenantDormitz = pilot('lieutenantdormitz', {
  traits: { changesSetUpZone: true },
  otherFriendly: { siting: (siting, context) => (isInPlay(context.self) ? nearShuttle(siting, context) : siting) },
});
