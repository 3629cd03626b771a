import { upgradeCard } from '../../catalog/index.js';
import { AGAIN, ask, Ask, Game, offer, type Offer, pass, type Ship, type SideId, step } from '../../core/index.js';
import { addShip, pilotOf } from '../../play/index.js';
import { always, deploy, isDestroyed, isMarked, noteMark, script, setMark, shipsOf } from '../kit/index.js';
import type { SpecialRule, Task } from '../mission.js';
import { SITES, SURFACE } from './board.js';
import { firstRunOf } from './clock.js';

const IMPERIAL_PLACES = 3;
/** On a reserve that is about to be placed. */
const CALLED = 'called';

/** A squadron's ships, by its number within its side. */
function squadronsOf(game: Game, id: SideId): Ship[][] {
  const squadrons: Ship[][] = [];
  for (const ship of shipsOf(game, id)) (squadrons[ship.squad ?? 0] ??= []).push(ship);
  return squadrons;
}

export const isCalled = (ship: Ship): boolean => isMarked(ship, CALLED) || ship.status !== 'reserve';

const isWaiting = (squadron: Ship[]): boolean => !squadron.some(isCalled);
const holdsAPlace = (squadron: Ship[]): boolean => squadron.some((ship) => isCalled(ship) && !isDestroyed(ship));
const hasRole = (squadron: Ship[], role: string): boolean => squadron.some((ship) => isMarked(ship, role));

/** With more than one seat in the team, its captain says who flies the squadron. */
const assignSquadron = step<{ side: SideId; squad: number }>('assign-squadron', {
  assign: (game, { side: team, squad }) => {
    const ships = squadronsOf(game, team)[squad] ?? [];
    const give = (seat: number): undefined => {
      for (const ship of ships) {
        ship.seat = seat;
        game.emit('ship-assigned', { ship: ship.id, seat });
      }
    };
    const load = (seat: number): number =>
      shipsOf(game, team).filter(
        (ship) => ship.seat === seat && isCalled(ship) && !isDestroyed(ship) && !ships.includes(ship),
      ).length;
    const seats = game.state.seats.flatMap(({ side: own, conceded }, seat) =>
      own === team && !conceded ? [seat] : [],
    );
    if (seats.length < 2) return null;
    const offers = seats.map((seat) => offer(`seat:${seat}`, `Seat ${seat}`, () => give(seat)));
    const idlest = seats.toSorted((a, b) => load(a) - load(b))[0] ?? 0;
    return ask({
      seat: game.captainOf(team),
      kind: 'choice',
      question: 'choose-seat',
      prompt: 'Choose the seat that flies this squadron',
      offers,
      default: `seat:${idlest}`,
    });
  },
});

/** Another squadron of the same design. */
function copyOf(game: Game, design: Ship[]): Ship[] {
  const squad = squadronsOf(game, 'imperial').length;
  return design.map(({ side: team, card, upgrades, points }) =>
    addShip(game, { side: team, card, upgrades: upgrades.map(({ xws }) => xws), points, squad, level: SURFACE }),
  );
}

function callOffer(game: Game, squadron: Ship[], squad: number): Offer {
  const label = `Bring on squadron ${squad + 1}: ${squadron.map((ship) => pilotOf(ship)?.name).join(', ')}`;
  return offer(`squadron:${squad}`, label, () => {
    const ships = isWaiting(squadron) ? squadron : copyOf(game, squadron);
    return [
      ships.map((ship) => setMark(game, ship, CALLED, 1)),
      ships[0] && assignSquadron({ side: ships[0].side, squad: ships[0].squad ?? 0 }),
      AGAIN,
    ];
  });
}

function askToCall(
  game: Game,
  team: SideId,
  places: number,
  isAvailable: (squadron: Ship[]) => boolean,
  mayPass: boolean,
): Ask | null {
  const squadrons = squadronsOf(game, team);
  if (squadrons.filter(holdsAPlace).length >= places) return null;
  const offers = squadrons.flatMap((squadron, squad) =>
    isAvailable(squadron) ? [callOffer(game, squadron, squad)] : [],
  );
  if (offers.length === 0) return null;
  return ask({
    seat: game.captainOf(team),
    kind: 'choice',
    question: 'choose-squadron',
    prompt: 'Choose a squadron to bring on',
    offers: mayPass ? [...offers, pass('No more')] : offers,
  });
}

export const callRebels: Task = (game) => {
  const isAvenging = squadronsOf(game, 'rebel').some((squadron) => squadron.every(isDestroyed));
  const isAvailable = (squadron: Ship[]): boolean =>
    isWaiting(squadron) && (isAvenging || !hasRole(squadron, 'falcon'));
  return askToCall(game, 'rebel', Number(game.state.options.rebelSquadronsInPlay), isAvailable, false);
};

export const callImperials: Task = (game) => {
  const isReusable = (design: Ship[]): boolean =>
    !design.some(({ upgrades }) => upgrades.some(({ xws }) => upgradeCard(xws).unique));
  const isAvailable = (squadron: Ship[]): boolean =>
    hasRole(squadron, 'vader')
      ? isWaiting(squadron) && firstRunOf(game) !== null
      : hasRole(squadron, 'design') && (isWaiting(squadron) || isReusable(squadron));
  const mayPass = game.state.phase !== 'setup' || shipsOf(game, 'imperial').some(isCalled);
  return askToCall(game, 'imperial', IMPERIAL_PLACES, isAvailable, mayPass);
};

export const ARRIVALS: SpecialRule = {
  text: "At the end of a round the Rebel captain must bring on reserves to fill the squadrons' places; the Falcon can come once a squadron is wiped out. The Imperial captain may then fill three places, reusing any design without a unique card; Vader's squadron can come once, after the first trench run has begun.",
  hooks: {
    uses: [assignSquadron],
    shipPlaced: always(({ self }) => noteMark(self, CALLED, 0)),
    roundOver: script({
      'call-rebels': callRebels,
      rebels: deploy('rebel', SITES.rebel, { only: isCalled }),
      'call-imperials': callImperials,
      imperials: deploy('imperial', SITES.imperial, { only: isCalled }),
    }),
  },
};
