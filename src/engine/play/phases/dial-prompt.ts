import {
  AGAIN,
  type Game,
  isStressed,
  type Missing,
  type Offer,
  type Option,
  type Plot,
  type Prompt,
  type Ship,
  type ShipId,
} from '../../core/index.js';
import { edgesCrossed, maneuverOf, movedTo, poseAfter, tidyPose } from '../../geometry/index.js';
import { difficultyOf, isTooHard } from '../movement/maneuver.js';
import { dialOf } from '../stats.js';

/** Every open dial is listed after every command. So each pose is plotted from only once. */
function plotsOf(game: Game, ship: Ship): Plot[] {
  const dial = dialOf(ship);
  const known = game.measurements.plots.get(ship);
  if (known?.dial === dial) return known.plots;
  const plots = dial.map(({ maneuver: id, difficulty: printed, energy }): Plot => {
    const maneuver = maneuverOf(id);
    const pose = tidyPose(poseAfter(ship, maneuver), 1000);
    const staysOnTable = edgesCrossed(movedTo(ship, pose), game.state.area).length === 0;
    return { maneuver, printed, energy, pose, staysOnTable };
  });
  game.measurements.plots.set(ship, { dial, plots });
  return plots;
}

function assignable(game: Game, ship: Ship): Plot[] {
  const plots = plotsOf(game, ship);
  // The standard rules bar maneuvers only to huge ships.
  if (!ship.sections && !game.isAnsweredByCard('cannotBeAssigned', ship)) return plots;
  const allowed = plots.filter(({ maneuver }) => !game.holds('cannotBeAssigned', ship, { maneuver }));
  return allowed.length > 0 ? allowed : plots;
}

interface Listing {
  offers: Offer[];
  /** The slowest straight that keeps the ship on the table, or else any maneuver that does. */
  safest: string | undefined;
}

function listingOf(game: Game, ship: Ship): Listing {
  const recoloured = game.isAnswered('treatedAs', ship);
  const stressed = isStressed(ship);
  let straight: string | undefined;
  let safe: string | undefined;
  const offers = assignable(game, ship).map(
    ({ maneuver: { id, kind, label }, printed, energy, pose, staysOnTable }): Offer => {
      const difficulty = recoloured ? difficultyOf(game, ship, id, printed) : printed;
      if (staysOnTable && !(difficulty === 'red' && stressed)) safe ??= id;
      if (staysOnTable && difficulty !== 'red' && kind === 'straight') straight ??= id;
      const option: Option = { id, label, maneuver: id, difficulty, pose };
      if (energy !== undefined) option.energy = energy;
      if (stressed && isTooHard(game, ship, difficulty)) option.warning = 'stressed';
      else if (!staysOnTable) option.warning = 'leaves-table';
      return {
        option,
        take: () => {
          ship.dial = { maneuver: id, revealed: false, seenBy: [] };
          game.emit('dial-set', { ship: ship.id }, { audience: [ship.side], fields: { maneuver: id } });
          return AGAIN;
        },
      };
    },
  );
  return { offers, safest: straight ?? safe };
}

/** Many dials are open at once and most commands concern one, so their options are worked out only when read. */
export class DialPrompt implements Prompt {
  readonly kind = 'dial';
  readonly question = 'choose-maneuver';
  readonly key: string;
  readonly seat: number;
  readonly ship: ShipId;
  readonly prompt: string;
  private listing: Listing | null = null;

  constructor(
    private readonly game: Game,
    private readonly planned: Ship,
  ) {
    this.key = `dial:${planned.id}`;
    this.seat = planned.seat;
    this.ship = planned.id;
    this.prompt = `${planned.name}: choose a maneuver`;
  }

  get offers(): Offer[] {
    return (this.listing ??= listingOf(this.game, this.planned)).offers;
  }

  missing(): Missing[] {
    const { game, planned } = this;
    const allowed = assignable(game, planned);
    return plotsOf(game, planned)
      .filter((plot) => !allowed.includes(plot))
      .map(({ maneuver }) => ({
        id: maneuver.id,
        label: maneuver.label,
        reason: 'forbidden',
        by: game.whoHolds('cannotBeAssigned', planned, { maneuver }),
      }));
  }

  get default(): string | undefined {
    return (this.listing ??= listingOf(this.game, this.planned)).safest;
  }
}
