import type { Context } from '../../../core/index.js';
import {
  footprintOf,
  forDrawing,
  gapBetween,
  intersects,
  type Millimetres,
  outlineOf,
  type Pose,
  shifted,
  tidyPose,
} from '../../../geometry/index.js';
import {
  type BombPlacement,
  type DroppedKind,
  holds,
  inset,
  outlineOfRegion,
  outlinesOfSet,
} from '../../../play/index.js';
import { pilot } from '../../vocabulary/index.js';

/** How far from the base, or into it, a token may lie and still count as touching. */
const TOUCH: Millimetres = 1;

/** Anywhere against the ship's base. The default is the middle of the first side that has room. */
function againstTheBase({ game, self }: Context<unknown>, token: DroppedKind): BombPlacement[] {
  const area = inset(game.state.area, 0);
  const objection = (centre: Pose): string | null => {
    const outlines = outlinesOfSet(token, centre);
    if (!outlines.every((outline) => holds(area, outline))) return 'The bomb must lie in the play area';
    if (outlines.some((outline) => intersects(outline, outlineOf(self, TOUCH)))) return `It would overlap ${self.name}`;
    return outlines.some((outline) => gapBetween(outline, outlineOf(self)) <= TOUCH)
      ? null
      : `It must touch ${self.name}`;
  };
  const shape = token.outline;
  const away = footprintOf(self).width / 2 - Math.min(...shape.map(({ y }) => y));
  const pose = [180, 90, 270, 0]
    .map((turn) => tidyPose(shifted(shifted(self.pose, 0, 0, turn), 0, away)))
    .find((centre) => !objection(centre));
  if (!pose) return [];
  return [
    {
      id: 'card:crimsonspecialist',
      label: 'Place it anywhere touching the ship',
      pose,
      input: { type: 'pose', zone: [outlineOfRegion(area)], shape: forDrawing(shape), default: pose },
      objection: (input) => objection(input as Pose),
    },
  ];
}

export const crimsonSpecialist = pilot('crimsonspecialist', {
  bombPlacements: (placements, context) =>
    context.event.onReveal ? [...placements, ...againstTheBase(context, context.event.token)] : placements,
});
