import { AGAIN, type Choice, Context, Game, isFlying, pass, wording } from '../../core/index.js';
import { maneuverOf, RANGE_BAND } from '../../geometry/index.js';
import { rangeBetween, shipOffer, shipsAsNeighbours, type Siting, sufferDamage } from '../../play/index.js';
import {
  addMarks,
  addToTally,
  always,
  anySquad,
  askSide,
  bankMarks,
  beyond,
  cheapestOfType,
  corner,
  CORNERS,
  deploy,
  destroyAll,
  isMarked,
  isOfType,
  marksOn,
  middleOf,
  mission,
  musterTokenShips,
  near,
  placeShips,
  placeTokenShips,
  prefer,
  prize,
  putCardBack,
  reaching,
  replacements,
  runFor,
  safeExit,
  SAMPLES,
  script,
  setMark,
  shipsOf,
  shipsOfType,
  shipsSeen,
  side,
  site,
  squadOf,
  tallied,
  times,
  type TokenShip,
  visit,
} from '../kit/index.js';
import type { Task } from '../mission.js';
import type { ShipView } from '../../view/types.js';

const DISABLED: TokenShip = {
  type: 'disabled-ship',
  name: 'Disabled ship',
  side: 'imperial',
  footprint: { width: 24, length: 34 },
  stats: { attack: null, agility: 3, hull: 1, shields: 0 },
};

const SITES = {
  disabled: site(
    'Disabled ships. The second and third go at Range 3 of the first, and beyond Range 1 of each other.',
    beyond(1),
  ),
  rebel: site('Rebel ships.', corner('top-left', 2), corner('bottom-right', 2)),
  imperial: site('Imperial ships.', corner('bottom-left', 3), corner('top-right', 1)),
  returning: site('Imperial ships that return.', near('left', 1), near('bottom', 1)),
};

const isDisabled = ({ self }: Context<unknown>): boolean => isOfType(self, DISABLED.type);

function sitingOfDisabled(game: Game): Siting {
  const [first, ...others] = shipsAsNeighbours(shipsOfType(game, DISABLED.type).filter(isFlying));
  if (!first) return SITES.disabled;
  const spacing = [
    { from: [first], gap: 2 * RANGE_BAND },
    { from: others, gap: RANGE_BAND },
  ];
  return {
    ...SITES.disabled,
    spacing,
    rules: [reaching([first.outline], 3 * RANGE_BAND, `It must be at Range 3 of ${first.name}`)],
  };
}

const rescueChoices = ({ game, self }: Context<unknown>): Choice[] =>
  shipsOfType(game, DISABLED.type)
    .filter((wreck) => isMarked(wreck, 'passenger') && rangeBetween(self, wreck) === 1)
    .map((wreck) => ({
      id: wreck.id,
      label: `Rescue passengers from ${wreck.name}`,
      target: wreck.id,
      input: { type: 'count', min: 1, max: marksOn(wreck, 'passenger'), default: 1 },
    }));

const offerReturn: Task = (game) => {
  const away = shipsOf(game, 'imperial').filter(({ status }) => status === 'away');
  const offers = away.flatMap((ship) => shipOffer(game, ship, SITES.returning, () => AGAIN) ?? []);
  return askSide(
    game,
    'imperial',
    wording('bring-ship-back', 'Bring a ship back?'),
    [...offers, pass('Not this round')],
    'place',
  );
};

export const undeniableAssets = mission({
  id: 'undeniable-assets',
  name: 'Undeniable Assets',
  summary: 'Mission 6. Twelve Imperial agents are adrift in three hulks, to be ferried out or captured.',
  sides: [
    side('rebel', anySquad(100, SAMPLES.rebel)),
    side(
      'imperial',
      anySquad(
        120,
        squadOf(
          'imperial',
          ...times(2, 'omicrongrouppilot'),
          'darthvader',
          'howlrunner',
          ...times(2, 'blacksquadronpilot'),
        ),
      ),
    ),
  ],
  sites: SITES,
  setUp: {
    muster: musterTokenShips(DISABLED, 3),
    disabled: placeTokenShips(DISABLED, sitingOfDisabled, 'rebel'),
    passengers: (game) => shipsOfType(game, DISABLED.type).map((wreck) => setMark(game, wreck, 'passenger', 4)),
    rebels: deploy('rebel', SITES.rebel),
    imperials: deploy('imperial', SITES.imperial),
  },
  rules: {
    capture: {
      text: 'An attack that leaves a disabled ship with any critical damage captures one of its passengers. Those aboard an Imperial ship are captured when it is destroyed.',
      hooks: {
        wouldSufferDamage: {
          ...always(
            ({ game, self }) => {
              addMarks(game, self, 'passenger', -1);
              addToTally(game, 'passengers-captured');
            },
            (context) =>
              isDisabled(context) &&
              context.event.critical &&
              context.event.cause === 'attack' &&
              isMarked(context.self, 'passenger'),
          ),
          limit: 'exchange',
        },
        shipRemoved: always(({ game, self }) => bankMarks(game, self, 'passenger', 'passengers-captured')),
      },
    },
    disabled: {
      text: 'Each disabled ship is an Imperial ship with agility 3 and four passengers. It never moves, acts or attacks, and takes no damage.',
      hooks: {
        cannotAct: isDisabled,
        wouldSufferDamage: always(({ event }) => void (event.prevented = true), isDisabled),
        drawingDamageCard: always(({ game, self, event }) => void putCardBack(game, self, event.uid), isDisabled),
        wouldGainToken: always(
          ({ event }) => void (event.prevented = true),
          (context) => isDisabled(context) && ['ion', 'tractor-beam'].includes(context.event.token),
        ),
      },
    },
    rescue: {
      text: 'Rescue action, never a free one: an Imperial ship takes any number of passengers from a disabled ship at Range 1, and for each suffers damage equal to the speed that it flew.',
      hooks: {
        action: {
          mode: 'may',
          id: 'rescue',
          quiet: true,
          when: ({ self, event }) => self.side === 'imperial' && !event.free,
          choices: rescueChoices,
          do: ({ game, self, target, amount }) => {
            addMarks(game, target, 'passenger', -amount);
            addMarks(game, self, 'passenger', amount);
            return sufferDamage({ ship: self.id, hits: amount * (self.round.speed ?? 0), cause: 'rule' });
          },
        },
      },
    },
    secure: {
      text: 'A ship with passengers secures them by leaving over the left or bottom edge. It may come back at either as any End phase starts, with its cards, shields and damage.',
      hooks: {
        wouldFlee: safeExit({
          by: ['left', 'bottom'],
          status: 'away',
          when: ({ self }) => isMarked(self, 'passenger'),
          first: ({ game, self }) => bankMarks(game, self, 'passenger', 'passengers-secured'),
        }),
        startOfEnd: script({ return: offerReturn }),
      },
    },
    reinforcements: replacements({
      text: 'At the end of a round the Rebels may call, for each ship that they lost in it, the cheapest pilot of that type. It arrives within Range 2 of a corner that the Imperials choose.',
      side: 'rebel',
      pilot: cheapestOfType,
      zones: Object.fromEntries(CORNERS.map((name) => [name, [corner(name, 2)]])),
      chooser: 'imperial',
    }),
  },
  objectives: [
    {
      id: 'passengers-captured',
      side: 'rebel',
      text: 'Capture six passengers.',
      progress: tallied('passengers-captured', 6),
    },
    destroyAll('rebel', 'imperial'),
    {
      id: 'passengers-secured',
      side: 'imperial',
      text: 'Secure five passengers.',
      progress: tallied('passengers-secured', 5),
    },
  ],
  hints: (view) => {
    const wrecks = shipsSeen(view, DISABLED.type);
    const crewed = wrecks.filter(({ marks }) => marks.passenger);
    const isFerry = ({ side: own, hull, shields, pilot }: ShipView): boolean =>
      own === 'imperial' && pilot !== null && hull + shields > 2;
    // A ferry keeps two points of hull or shields for the way home.
    const roomOn = (ship?: ShipView): number =>
      ship?.dial.maneuver ? (ship.hull + ship.shields - 2) / maneuverOf(ship.dial.maneuver).speed : 0;
    return [
      runFor(view, ({ pilot, marks }) => pilot !== null && 'passenger' in marks, ['left', 'bottom'], 3),
      visit(isFerry, crewed, {
        within: RANGE_BAND,
        toAct: true,
        urgency: 1,
        only: ({ maneuver }) => (maneuver?.speed ?? 9) <= 1,
      }),
      prize(crewed, 0.8),
      prize(wrecks, 0),
      prize(shipsSeen(view, 'passenger'), 2),
      prefer(
        'rescue',
        (_, ship) => (roomOn(ship) >= 1 ? 5 : -1),
        (_, ship) => roomOn(ship),
      ),
      placeShips(() => true, { near: middleOf(view), spread: 300, toward: middleOf(view) }),
    ];
  },
});
