import type { Token } from '../../core/index.js';
import { isHuge, parseManeuver } from '../../geometry/index.js';
import type { GameView, PieceView, ShipView } from '../../view/types.js';
import type { Options } from '../mission.js';
import { SCENARIO_LIMITS } from './limits.js';
import { numberInId, type Table, type Thing } from './table.js';

function statOf(ship: ShipView, name: string): number {
  switch (name) {
    case 'hull':
    case 'shields':
    case 'points':
    case 'skill':
    case 'agility':
      return ship[name];
    case 'damage':
      return ship.damage.length;
    case 'speed':
      return parseManeuver(ship.dial.maneuver ?? '')?.speed ?? 0;
    case 'number':
      return numberInId(ship.id);
    default:
      return ship.tokens[name as Token] ?? 0;
  }
}

function thingOfShip(ship: ShipView): Thing {
  const { id, name, pilot, status, side, marks, squad, touching, pose, base, outline } = ship;
  return {
    ...{ id, name, status, side, marks, squad, touching, pose },
    sort: pilot === null ? 'token-ship' : 'ship',
    kind: ship.ship,
    pilot: pilot ?? undefined,
    size: isHuge(base) ? 'huge' : base === 'large' ? 'large' : 'small',
    outline: () => outline,
    stat: (value) => statOf(ship, value),
  };
}

const thingOfPiece = ({ id, kind, side, marks, pose, outline, obstacle, hull, agility }: PieceView): Thing => ({
  ...{ id, kind, side, marks, pose },
  name: id,
  sort: 'piece',
  status: 'in-play',
  isObstacle: obstacle !== undefined,
  outline: () => outline,
  stat: (value) => ({ hull, agility, number: numberInId(id) })[value] ?? 0,
});

/** A view does not say who damaged what, and the bot has no need to know. */
export function viewTable(view: GameView, options: Options): Table {
  const things = [...view.ships.map(thingOfShip), ...view.pieces.map(thingOfPiece)];
  let work = 0;
  return {
    round: view.round,
    options,
    tallies: view.tallies,
    sides: view.initiativeOrder.length > 0 ? view.initiativeOrder : view.decks.map(({ side }) => side),
    things: () => things,
    lastDamagerOf: () => undefined,
    pointsDestroyedBy: () => 0,
    spend: (units) => (work += units) <= SCENARIO_LIMITS.work,
  };
}
