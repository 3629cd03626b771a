import { shipType, upgradeCard } from '../../catalog/index.js';
import {
  AGAIN,
  Context,
  Game,
  offer,
  outlineOfPiece,
  outlinesOfPieces,
  type Piece,
  removePiece,
  type Ship,
  wording,
} from '../../core/index.js';
import {
  type Area,
  clip,
  disc,
  edgesCrossed,
  gapBetween,
  measureOutlines,
  type Outline,
  outlineOf,
  type Pose,
  RANGE_BAND,
  shifted,
} from '../../geometry/index.js';
import {
  band,
  otherFriendsOf,
  performAction,
  pilotOf,
  type PlacementRule,
  rangeBetween,
  shipChoices,
  type Siting,
  skipAction,
} from '../../play/index.js';
import {
  always,
  anySquad,
  around,
  askSide,
  beforeForces,
  built,
  carries,
  demand,
  deploy,
  destroyed,
  drainEnergy,
  eachShip,
  EDGES,
  flyingFor,
  inReserve,
  isMarked,
  markedShips,
  middleOf,
  mission,
  piecesOf,
  piecesSeen,
  placeShips,
  placeTokens,
  prize,
  reaching,
  runFor,
  safeExit,
  setMark,
  shipsOf,
  shipsSeen,
  side,
  site,
  slot,
  squadOf,
  STANDARD_AREA,
  times,
} from '../kit/index.js';
import type { PieceKind, Task } from '../mission.js';
import type { Errand } from '../hints.js';

const AREA: Area = { ...STANDARD_AREA, width: 1219.2 };
const TRANSPORT = 'gr75mediumtransport';
const GROUPS = 4;
const TOKEN_RADIUS = 19;
/** How much of each transport's upgrades is free: its retrofit, and 10 points more. */
const ALLOWANCE = upgradeCard('combatretrofit').points + 10;

const HYPERSPACE: PieceKind = { kind: 'hyperspace', shape: 'hyperspace', outline: disc(TOKEN_RADIUS) };
const TOKEN_BAND = band(AREA, 'top', 2 * TOKEN_RADIUS + 1);

const SITES = {
  // No base fits in so thin a band, so it has to stand against the edge and overhang.
  transports: site('The transports, touching the Rebel edge.', {
    ...band(AREA, 'bottom', 3),
    left: 2 * RANGE_BAND,
    right: AREA.width - 2 * RANGE_BAND,
  }),
  hyperspace: site('Hyperspace tokens, touching the Imperial edge and beyond Range 3 of each other.', TOKEN_BAND),
  rebel: site('Other Rebel ships.', band(AREA, 'bottom', 3 * RANGE_BAND)),
};

const isTransport = (ship: Ship): boolean => pilotOf(ship)?.ship === TRANSPORT;
const transportsIn = (game: Game): Ship[] => shipsOf(game, 'rebel').filter(isTransport);
const tokenOf = (game: Game, ship: Ship): Piece | undefined =>
  piecesOf(game, HYPERSPACE).find(({ id }) => isMarked(ship, id));
const fromTheLeft = <T extends { pose: Pose }>(things: T[]): T[] => things.toSorted((a, b) => a.pose.x - b.pose.x);

/** By default the four are spread evenly. */
const tokenSite = (_: Game, placed: number): Siting => ({
  ...SITES.hyperspace,
  suggested: [{ x: AREA.width / 2 + (placed - 1.5) * 345, y: AREA.height - TOKEN_RADIUS - 0.5, heading: 0 }],
});

/** A ship joins the group of the token that it is placed at, so only tokens whose group has room are open. */
function groupSite(game: Game): Siting {
  const tokens = outlinesOfPieces(game, piecesOf(game, HYPERSPACE));
  const groupOf = (outline: Outline): number => {
    const gaps = tokens.map((token) => gapBetween(outline, token));
    return gaps.indexOf(Math.min(...gaps));
  };
  const groups = flyingFor(game, 'imperial').map((ship) => groupOf(outlineOf(ship)));
  const sizes = tokens.map((_, group) => groups.filter((other) => other === group).length);
  const ships = groups.length + inReserve(game, 'imperial').length;
  const least = Math.floor(ships / GROUPS);
  const most = sizes.filter((size) => size > least).length < ships % GROUPS ? least + 1 : least;
  const open = tokens.filter((_, group) => (sizes[group] ?? 0) < most);
  const objection = 'It must be at Range 1 of a hyperspace token, and the four groups must be as even as can be';
  const even: PlacementRule = (outline) => ((sizes[groupOf(outline)] ?? 0) < most ? null : objection);
  return {
    zone: open.flatMap(
      (token) => around(token, RANGE_BAND, RANGE_BAND, objection, band(AREA, 'top', AREA.height)).zone,
    ),
    rules: [reaching(open, RANGE_BAND, objection), even],
  };
}

const removeOneToken: Task = (game) =>
  askSide(
    game,
    'imperial',
    wording('remove-hyperspace-token', 'Remove a hyperspace token'),
    piecesOf(game, HYPERSPACE).map((token) =>
      offer(
        token.id,
        `Remove ${token.id}`,
        () => {
          removePiece(game, token);
          return null;
        },
        { target: token.id },
      ),
    ),
  );

const pairTokens: Task = (game) => {
  const ship = fromTheLeft(transportsIn(game)).find((transport) => !tokenOf(game, transport));
  if (!ship) return null;
  const offers = fromTheLeft(piecesOf(game, HYPERSPACE))
    .filter(({ id }) => markedShips(game, id).length === 0)
    .map(({ id }) =>
      offer(
        id,
        `It must leave by ${id}`,
        () => {
          setMark(game, ship, id, 1);
          return AGAIN;
        },
        { target: id },
      ),
    );
  return askSide(
    game,
    'imperial',
    wording('assign-hyperspace-token', `Choose the hyperspace token of ${ship.name}`, { target: ship.id }),
    offers,
  );
};

/** Only the part of the ship that is still in the play area counts. */
function isAtItsToken({ game, self }: Context<unknown>): boolean {
  const token = tokenOf(game, self);
  const inside = clip(outlineOf(self), [
    { x: 1, y: 0, offset: 0 },
    { x: -1, y: 0, offset: AREA.width },
    { x: 0, y: 1, offset: 0 },
    { x: 0, y: -1, offset: AREA.height },
  ]);
  return token !== undefined && inside.length > 0 && measureOutlines(inside, outlineOfPiece(game, token)).range === 1;
}

const REBELS = slot(
  200,
  squadOf(
    'rebel',
    `${TRANSPORT} combatretrofit commsbooster brighthope`,
    `${TRANSPORT} combatretrofit slicertools dutyfree`,
    `${TRANSPORT} combatretrofit shieldprojector quantumstorm`,
    'lukeskywalker r2d2',
    'wedgeantilles',
    'biggsdarklighter',
    ...times(2, 'bluesquadronpilot'),
    ...times(2, 'goldsquadronpilot ioncannonturret'),
    'prototypepilot',
  ),
  {
    demands: [
      demand(
        'The squad needs exactly three GR-75 transports',
        (entries) => entries.filter(({ pilot }) => pilot.ship === TRANSPORT).length === 3,
      ),
      eachShip(
        'each transport must have a Combat Retrofit',
        (entry) => entry.pilot.ship !== TRANSPORT || carries(entry, 'combatretrofit'),
      ),
      eachShip(
        'the transports are the only huge ships',
        ({ pilot }) => pilot.ship === TRANSPORT || shipType(pilot.ship).size !== 'huge',
      ),
    ],
    changes: () => ({
      hugeShips: true,
      cost: ({ pilot, upgradePoints }, usual) =>
        pilot.ship === TRANSPORT ? Math.max(0, upgradePoints - ALLOWANCE) : usual,
    }),
  },
);

export const rendezvous = mission({
  id: 'rendezvous',
  name: 'Rendezvous',
  summary: 'Mission 8. Three transports run an Imperial blockade, each for a jump point of its own.',
  area: AREA,
  initiative: 'rebel',
  sides: [
    side(
      'rebel',
      built(
        'Three GR-75s with Combat Retrofit, which are free with 10 points of other upgrades each, and 200 points. All go in one squad.',
        REBELS,
      ),
    ),
    side(
      'imperial',
      anySquad(
        250,
        squadOf(
          'imperial',
          'darthvader',
          'howlrunner',
          'soontirfel',
          'bountyhunter',
          ...times(2, 'scimitarsquadronpilot protontorpedoes'),
          ...times(2, 'alphasquadronpilot'),
          ...times(5, 'academypilot'),
        ),
      ),
    ),
  ],
  sites: SITES,
  pieces: [HYPERSPACE],
  setUp: {
    'before-forces': beforeForces,
    transports: deploy('rebel', SITES.transports, { only: isTransport }),
    energy: drainEnergy,
    hyperspace: placeTokens(HYPERSPACE, { count: GROUPS, by: 'imperial', site: tokenSite, apart: 3 }),
    imperials: deploy('imperial', groupSite),
    rebels: deploy('rebel', SITES.rebel),
    'remove-token': removeOneToken,
    'pair-tokens': pairTokens,
  },
  rules: {
    groups: {
      text: 'The Imperial ships start in four even groups, each at Range 1 of a hyperspace token. The Imperials then remove one token, and give each transport one of the others.',
    },
    collisions: {
      text: 'A transport that runs into another also skips its Use Energy and Perform Action steps.',
      hooks: {
        afterManeuver: always(
          ({ game, self }) => {
            self.round.skipsUseEnergy = true;
            skipAction(game, self);
          },
          ({ game, self, event }) => isTransport(self) && event.overlapped.some((id) => isTransport(game.ship(id))),
        ),
      },
    },
    assist: {
      text: 'Assist action: a transport gives another at Range 1-2 a free action.',
      hooks: {
        action: {
          mode: 'may',
          id: 'assist',
          quiet: true,
          when: ({ self }) => isTransport(self),
          choices: ({ game, self }) =>
            shipChoices(
              otherFriendsOf(game, self).filter((ship) => isTransport(ship) && rangeBetween(self, ship) <= 2),
              'Assist',
            ),
          do: ({ choice }) => performAction({ ship: choice, free: true, evenIfHuge: true }),
        },
      },
    },
    escape: {
      text: 'A transport escapes by leaving the play area at Range 1 of its own hyperspace token. Leaving anywhere else destroys it.',
      hooks: { wouldFlee: safeExit({ by: EDGES, when: isAtItsToken }) },
    },
  },
  objectives: [
    {
      id: 'transports-escape',
      side: 'rebel',
      text: 'Two transports escape.',
      atOnce: true,
      progress: (game) => ({ done: transportsIn(game).filter(({ status }) => status === 'escaped').length, needed: 2 }),
    },
    {
      id: 'destroy-transports',
      side: 'imperial',
      text: 'Destroy two transports.',
      progress: destroyed(transportsIn, 2),
    },
  ],
  hints: (view) => {
    const transports = shipsSeen(view, TRANSPORT);
    const runs = piecesSeen(view, HYPERSPACE.kind).map(({ id, pose }): Errand => ({
      ...runFor(view, id, ['top'], 3),
      aim: () => pose,
      isDone: (leg) => edgesCrossed(leg, AREA).includes('top') && Math.abs(shifted(leg.pose, 0, 60).x - pose.x) < 140,
    }));
    return [...runs, prize(transports, 8), placeShips('rebel', { near: middleOf(view), spread: 400 })];
  },
});
