import type { Ship } from '../../../core/index.js';
import { measureOutlines, type Outline, outlineOf, type Pose } from '../../../geometry/index.js';
import { enemiesOf, holds, inset, type PlacementRule } from '../../../play/index.js';
import { pilot, reroll } from '../../vocabulary/index.js';

export const hanSolo = pilot('hansolo', { modifyAttack: reroll({ exactly: true }) });

export const hanSoloResistance = pilot('hansolo-swx57', {
  traits: { changesSetUpZone: true },
  siting: (siting, { game, self }) => {
    const isUsual = (outline: Outline, pose: Pose): boolean =>
      siting.zone.some((region) => holds(region, outline, true)) && !siting.rules?.some((rule) => rule(outline, pose));
    const enemyNear = (outline: Outline): Ship | undefined =>
      enemiesOf(game, self).find((enemy) => measureOutlines(outline, outlineOf(enemy)).range <= 3);
    const usualOrFar: PlacementRule = (outline, pose) => {
      const near = enemyNear(outline);
      return near && !isUsual(outline, pose) ? `It must be beyond Range 3 of ${near.name}` : null;
    };
    return {
      ...siting,
      zone: [...siting.zone, inset(game.state.area, 0)],
      rules: [usualOrFar],
      overObstacles: (outline) => !enemyNear(outline),
    };
  },
});
