import {
  AGAIN,
  type DialListing,
  type Flow,
  type Game,
  isStressed,
  type Missing,
  type Offer,
  type Plot,
  type Prompt,
  type Ship,
  type ShipId,
} from '../../core/index.js';
import { edgesCrossed, type ManeuverId, maneuverOf, movedTo, poseAfter, tidyPose } from '../../geometry/index.js';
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

/** The same options serve for as long as the ship's stress and its maneuvers' colours stay as they are. */
function listingOf(game: Game, ship: Ship): DialListing {
  const stressed = isStressed(ship);
  const plots = assignable(game, ship);
  const colours = game.isAnswered('treatedAs', ship)
    ? plots.map(({ maneuver, printed }) => difficultyOf(game, ship, maneuver.id, printed))
    : undefined;
  const barsRed = isTooHard(game, ship, 'red');
  const terms = `${stressed ? 's' : ''}${barsRed ? 'r' : ''}${colours?.join() ?? ''}`;
  const known = game.measurements.dials.get(ship);
  if (known?.plots === plots && known.terms === terms) return known;

  let straight: string | undefined;
  let safe: string | undefined;
  const options = plots.map(({ maneuver: { id, kind, label }, printed, energy, pose, staysOnTable }, place) => {
    const difficulty = colours?.[place] ?? printed;
    if (staysOnTable && !(difficulty === 'red' && stressed)) safe ??= id;
    if (staysOnTable && difficulty !== 'red' && kind === 'straight') straight ??= id;
    const option: DialListing['options'][0] = { id, label, maneuver: id, difficulty, pose };
    if (energy !== undefined) option.energy = energy;
    if (barsRed && difficulty === 'red') option.warning = 'stressed';
    else if (!staysOnTable) option.warning = 'leaves-table';
    return option;
  });
  return game.measurements.dials.set(ship, { plots, terms, options, safest: straight ?? safe });
}

function setDial(game: Game, ship: Ship, maneuver: ManeuverId): Flow {
  ship.dial = { maneuver, revealed: false, seenBy: [] };
  game.emit('dial-set', { ship: ship.id }, { audience: [ship.side], fields: { maneuver } });
  return AGAIN;
}

/** Many dials are open at once and most commands concern one, so their options are worked out only when read. */
export class DialPrompt implements Prompt {
  readonly kind = 'dial';
  readonly question = 'choose-maneuver';
  readonly key: string;
  readonly seat: number;
  readonly ship: ShipId;
  readonly prompt: string;
  private listing: DialListing | null = null;

  constructor(
    private readonly game: Game,
    private readonly planned: Ship,
  ) {
    this.key = `dial:${planned.id}`;
    this.seat = planned.seat;
    this.ship = planned.id;
    this.prompt = `${planned.name}: choose a maneuver`;
  }

  get options(): DialListing['options'] {
    return (this.listing ??= listingOf(this.game, this.planned)).options;
  }

  get offers(): Offer[] {
    return this.options.flatMap(({ id }) => this.offerOf(id) ?? []);
  }

  offerOf(id: string): Offer | undefined {
    const option = this.options.find((one) => one.id === id);
    return option && { option, take: () => setDial(this.game, this.planned, option.maneuver) };
  }

  missing(): Missing[] {
    const { game, planned } = this;
    const allowed = assignable(game, planned);
    const plots = plotsOf(game, planned);
    if (allowed === plots) return [];
    return plots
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
