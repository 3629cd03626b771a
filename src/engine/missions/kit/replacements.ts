import { type PilotCard, pilotCard, PILOTS, upgradeCard } from '../../catalog/index.js';
import {
  AGAIN,
  ask,
  type DieResult,
  finish,
  type Game,
  goTo,
  into,
  offer,
  pass,
  type Ship,
  type ShipId,
  type SideId,
  step,
  wording,
} from '../../core/index.js';
import { addShip, askToPlace, countOf, dealDamageCard, pilotOf, rollDice, type Zone } from '../../play/index.js';
import { uniqueName } from '../../squad/index.js';
import type { SpecialRule } from '../mission.js';
import { addToTally, isMarked, noteMark } from './marks.js';
import { aloud, always, askSide } from './script.js';
import { isDestroyed, isTokenShip, shipsOf } from './ships.js';

interface Arrival {
  side: SideId;
  /** Where it may arrive, by name. With several and no `chooser`, in any. */
  zones: Record<string, Zone>;
  /** The side that picks the zone. */
  chooser?: SideId;
  /** One choice holds for all of a round's. */
  chosenOnce?: boolean;
  /** An attack die is rolled first, and on a hit or crit the owner picks instead. */
  rollsToChoose?: boolean;
  required?: boolean;
  damageCards?: number;
}

interface Call extends Arrival {
  pilot: string;
  chosen?: string;
  rolled?: DieResult[];
  ship?: ShipId;
}

/** One replacement, from the call to the table. The result is the zone that was chosen, if one was. */
export const callReplacement = step<Call>('call-replacement', {
  call: (game, { side, pilot, required }) => {
    const { name } = pilotCard(pilot);
    const offers = [
      offer('call', `Call for ${name}`, () => null),
      ...(required ? [] : [pass('Do not call', () => finish())]),
    ];
    return ask({
      seat: game.captainOf(side),
      kind: 'choice',
      question: 'call-reinforcement',
      prompt: 'Call for a reinforcement?',
      offers,
    });
  },
  roll: (_, { rollsToChoose }) =>
    rollsToChoose && into('rolled', rollDice({ ship: null, kind: 'attack', count: 1, cause: 'rule' })),
  choose: (game, locals) => {
    const { side, zones, chosen, rolled = [] } = locals;
    const chooser = countOf(rolled, 'hit', 'crit') > 0 ? side : locals.chooser;
    if (chosen !== undefined || chooser === undefined) return null;
    const offers = Object.keys(zones)
      .sort()
      .map((name) => offer(name, name.replace('-', ' '), () => void (locals.chosen = name)));
    return askSide(game, chooser, aloud(wording('choose-arrival', 'Choose where the reinforcement arrives')), offers);
  },
  muster: (game, locals) => {
    locals.ship = addShip(game, { side: locals.side, card: locals.pilot }).id;
  },
  place: (game, { ship = '', zones, chosen }) => {
    const zone = Object.keys(zones)
      .sort()
      .flatMap((name) => (name === (chosen ?? name) ? (zones[name] ?? []) : []));
    return askToPlace(
      game,
      [game.ship(ship)],
      () => ({ zone }),
      () => goTo('arrive'),
    );
  },
  // The zone was full, so the call is lost.
  'no-room': (game, { ship = '', chosen }) => {
    game.alter(game.ship(ship), { status: 'destroyed', shields: 0 });
    return finish(chosen);
  },
  arrive: (_, { ship = '', damageCards = 0, chosen }) => [
    Array.from({ length: damageCards }, () => dealDamageCard({ ship, faceUp: false, cause: 'rule' })),
    finish(chosen),
  ],
});

/** The cheapest pilot of the lost ship's type and faction whose unique name is not in play. */
export function cheapestOfType(game: Game, lost: Ship): PilotCard | undefined {
  const { ship: type, faction } = pilotOf(lost) ?? {};
  const living = shipsOf(game, lost.side).filter((ship) => !isDestroyed(ship));
  const cards = living.flatMap((ship) => [pilotOf(ship), ...ship.upgrades.map(({ xws }) => upgradeCard(xws))]);
  const taken = cards.flatMap((card) => (card?.unique ? uniqueName(card) : []));
  return PILOTS.filter(
    (pilot) =>
      pilot.ship === type &&
      pilot.faction === faction &&
      pilot.purchasable &&
      !(pilot.unique && taken.includes(uniqueName(pilot))),
  ).sort((a, b) => a.points - b.points)[0];
}

export const pilotNamed = (xws: string) => (): PilotCard | undefined => PILOTS.find((pilot) => pilot.xws === xws);

export const REPLACEMENT_DUE = 'replacement-due';

interface Replacements extends Arrival {
  text: string;
  pilot: (game: Game, lost: Ship) => PilotCard | undefined;
  /** Which losses earn one; all unless stated. */
  earnedBy?: (game: Game, lost: Ship) => boolean;
  /** A tally of those that have come due. */
  tally?: string;
}

/** At the end of a round, a side may call for a new ship for each that it lost in that round. */
export function replacements({ text, pilot, earnedBy, tally, ...arrival }: Replacements): SpecialRule {
  const nextLoss = (game: Game): Ship | undefined =>
    shipsOf(game, arrival.side).find((ship) => isMarked(ship, REPLACEMENT_DUE));
  return {
    text,
    hooks: {
      shipRemoved: always(
        ({ self }) => noteMark(self, REPLACEMENT_DUE, 1),
        ({ game, self }) => self.side === arrival.side && !isTokenShip(self) && (earnedBy?.(game, self) ?? true),
      ),
      roundOver: always(({ game, locals }) => {
        const lost = nextLoss(game);
        if (!lost) return null;
        noteMark(lost, REPLACEMENT_DUE, 0);
        if (tally) addToTally(game, tally);
        const card = pilot(game, lost);
        const chosen = arrival.chosenOnce && typeof locals.note === 'string' ? locals.note : undefined;
        return [card && into('note', callReplacement({ ...arrival, pilot: card.key, chosen })), AGAIN];
      }),
    },
  };
}
