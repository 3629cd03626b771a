// Effects that bring ships on to the table.
import { ask, type Ask, type Flow, pass, type Ship, type SideId } from '../../../core/index.js';
import { addShip, askToPlace, nextInOrder, shipOffer, type Siting } from '../../../play/index.js';
import { addTokenShip, flyingFor, idlestSeatOf, noteMark } from '../../kit/index.js';
import type * as Format from '../format/index.js';
import { SCENARIO_LIMITS } from '../limits.js';
import { poseAt, tokenShipOf } from '../pieces.js';
import { listOf, own } from '../script.js';
import { factionsOf, linesOf, shipOf } from '../ship-lines.js';
import { afford, type Block, type Compiler, type Run, shipsIn, sidesStillIn } from './act.js';
import { closeTo, randomPose, sitingOf } from './siting.js';

type Deployment = Format.Placement & Pick<Format.Deploy, 'bySkill' | 'count' | 'optional' | 'by'>;

const isWaiting = ({ status }: Ship): boolean => status === 'reserve' || status === 'away';

const placedFor = ({ done }: Run, side: SideId): number =>
  done.filter((entry) => entry.startsWith(`placed ${side} `)).length;

/** Those among which one player picks the next. */
function nextToPlace(run: Run, { bySkill, count }: Deployment, ships: readonly Ship[]): Ship[] {
  const { game, read, done } = run;
  const left = ships.filter(
    (ship) =>
      isWaiting(ship) &&
      !done.some((entry) => entry === `pass ${ship.side}` || entry.endsWith(` ${ship.id}`)) &&
      (count === undefined || placedFor(run, ship.side) < read.with({ side: ship.side }).number(count)),
  );
  const side = game.sideOrder.find((id) => left.some((ship) => ship.side === id));
  if (!bySkill) return left.filter((ship) => ship.side === side);
  const huge = left.filter(({ sections }) => sections);
  return nextInOrder(game, huge.length > 0 ? huge : left, 'lowest');
}

function deployNext(run: Run, deployment: Deployment, ships: readonly Ship[], block: Block): Flow | Ask {
  const { game, read, again } = run;
  const next = afford(run, nextToPlace(run, deployment, ships), 300);
  const [first] = next;
  if (!first) return null;
  const scopeOf = ({ id, side }: Ship): typeof read.scope => ({ ...read.scope, ship: id, side });
  const sitingFor = (ship: Ship): Siting =>
    sitingOf(read.with(scopeOf(ship)), deployment, 'own', flyingFor(game, ship.side).length);
  const placed = (ship: Ship): Flow => [block(scopeOf(ship)), again(`placed ${ship.side} ${ship.id}`)];

  const spots = listOf(deployment.at).map(poseAt);
  const spot = spots[placedFor(run, first.side) % spots.length];
  if (spot || deployment.random) {
    const siting = spot ? closeTo(spot, sitingFor(first), game.state.area) : sitingFor(first);
    const offer = shipOffer(game, first, siting, () => placed(first));
    if (!offer) return again(`no-room ${first.id}`);
    const pose = spot ? (offer.objection?.(spot) ? undefined : spot) : randomPose(game, offer, siting);
    return offer.take(pose ?? offer.option.input?.default);
  }

  const [prompt] =
    askToPlace(game, next, sitingFor, placed, deployment.by && read.sides(deployment.by)[0])?.prompts ?? [];
  if (!prompt) return again(...next.filter(({ seat }) => seat === first.seat).map(({ id }) => `no-room ${id}`));
  if (!deployment.optional) return ask(prompt);
  return ask({ ...prompt, offers: [...prompt.offers, pass('No more', () => again(`pass ${first.side}`))] });
}

export const deploy: Compiler<Format.Deploy> = (effect, site) => {
  const block = site.block('do', effect.do);
  return (run) => deployNext(run, effect, shipsIn(run, effect.deploy, ['reserve', 'away']), block);
};

function muster(run: Run, { add: list }: Format.Add, side: SideId): Ship[] {
  const { game, read } = run;
  const { script } = read;
  const lines = linesOf(read, list).slice(0, SCENARIO_LIMITS.ships + 1);
  return afford(run, lines, 1_000).flatMap(({ ship: line, mark }) => {
    const token = own(script.scenario.tokenShips, line);
    const listed = shipOf(line, factionsOf(script.scenario, side));
    const ship = token
      ? addTokenShip(game, { ...tokenShipOf(script, line, token), side })
      : listed &&
        addShip(game, {
          side,
          seat: idlestSeatOf(game, side),
          card: listed.pilot.key,
          upgrades: listed.upgrades.map(({ xws }) => xws),
          points: listed.upgrades.reduce((sum, { points }) => sum + points, listed.pilot.points),
        });
    if (ship && mark) noteMark(ship, mark, 1);
    return ship ?? [];
  });
}

export const add: Compiler<Format.Add> = (effect, site) => {
  const block = site.block('do', effect.do);
  return (run) => {
    const { game, done, again } = run;
    // These entries must not end as `nextToPlace` expects those of placed ships to.
    const added = done.flatMap((entry) => /^(.+) added$/.exec(entry)?.[1] ?? []).map((id) => game.ship(id));
    if (added.length > 0) return deployNext(run, effect, added, block);
    const ships = sidesStillIn(run, effect.side ?? 'this-side').flatMap((side) => muster(run, effect, side));
    return ships.length > 0 && !effect.inReserve && again(...ships.map(({ id }) => `${id} added`));
  };
};
