import {
  AGAIN,
  type DieResult,
  findPiece,
  type Flow,
  Game,
  into,
  isFlying,
  offer,
  type Offer,
  pass,
  removePiece,
  type Ship,
  type ShipId,
  type SideId,
  step,
  wording,
} from '../../core/index.js';
import { RANGE_BAND, rectangle } from '../../geometry/index.js';
import { countOf, rangeToPiece, rollDice, settle } from '../../play/index.js';
import {
  addMarks,
  addToTally,
  always,
  anySquad,
  apartFrom,
  askSide,
  beyond,
  clearOf,
  deploy,
  flyingFor,
  flyPiece,
  isDestroyed,
  isMarked,
  markedShips,
  markShips,
  marksOn,
  middleOf,
  mission,
  near,
  onPiece,
  piecesOf,
  piecesSeen,
  placeShips,
  placeTokens,
  prefer,
  prize,
  SAMPLES,
  script,
  setMark,
  shipsSeen,
  side,
  site,
  tallied,
  visit,
  within,
} from '../kit/index.js';
import type { PieceKind, Task } from '../mission.js';

const FOOTPRINT = { width: 39, length: 32 };
const CONTAINER: PieceKind = {
  kind: 'container',
  shape: 'container',
  outline: rectangle(FOOTPRINT.width, FOOTPRINT.length),
};

const SITES = {
  imperial: site(
    'Imperial ships, and the containers, which face the Rebel edge beyond Range 2 of each other.',
    within(near('top', 3), beyond(1, 0)),
  ),
  rebel: site('Rebel ships, beyond Range 2 of every container.', near('bottom', 1), near('left', 1), near('right', 1)),
};

const steal = step<{ ship: ShipId; container: string; attack?: DieResult[]; defense?: DieResult[] }>(
  'steal-container',
  {
    roll: () =>
      (['attack', 'defense'] as const).map((kind) =>
        into(kind, rollDice({ ship: null, kind, count: 3, cause: 'rule' })),
      ),
    compare: (game, { ship, container, attack = [], defense = [] }) => {
      const [smuggler, piece] = [game.ship(ship), findPiece(game, container)];
      if (piece && countOf(attack, 'crit') + marksOn(smuggler, 'tracking') > countOf(defense, 'evade')) {
        removePiece(game, piece);
        addToTally(game, 'containers-stolen');
      } else {
        addMarks(game, smuggler, 'tracking');
      }
    },
  },
);

function moveContainers(game: Game): undefined {
  for (const container of piecesOf(game, CONTAINER)) {
    const escorts = markedShips(game, 'escort').filter(
      (ship) => isFlying(ship) && rangeToPiece(game, ship, container) === 1,
    );
    const edges = flyPiece(game, container, FOOTPRINT, `${2 + Math.min(2, escorts.length)}-straight`);
    if (edges.includes('bottom')) addToTally(game, 'containers-delivered');
  }
}

function passMark(game: Game, mark: string, from: Ship | undefined, to: Ship): undefined {
  if (from) setMark(game, from, mark, 0);
  setMark(game, to, mark, 1);
}

const offersToCarry = (game: Game, owner: SideId, mark: string, take: (ship: Ship) => Flow): Offer[] =>
  flyingFor(game, owner)
    .filter((ship) => !isMarked(ship, mark))
    .map((ship) => offer(ship.id, ship.name, () => take(ship), { target: ship.id }));

const reassignEscorts: Task = (game) => {
  const lost = markedShips(game, 'escort').find(isDestroyed);
  if (!lost) return null;
  const offers = offersToCarry(game, 'imperial', 'escort', (ship) => {
    passMark(game, 'escort', lost, ship);
    return AGAIN;
  });
  return askSide(game, 'imperial', wording('pass-escort-token', 'Give the free escort token to a ship?'), [
    ...offers,
    pass('Not this round'),
  ]);
};

const reassignSmuggler: Task = (game) => {
  const [smuggler] = markedShips(game, 'smuggler');
  const offers = offersToCarry(game, 'rebel', 'smuggler', (ship) => {
    if (smuggler) setMark(game, smuggler, 'tracking', 0);
    passMark(game, 'smuggler', smuggler, ship);
  });
  return askSide(game, 'rebel', wording('change-smuggler', 'Make another ship the smuggler?'), [
    ...offers,
    pass('No change'),
  ]);
};

export const denOfThieves = mission({
  id: 'den-of-thieves',
  name: 'Den of Thieves',
  summary: 'Mission 4. A Rebel smuggler tries to lift two of three containers from an Imperial convoy.',
  sides: [side('rebel', anySquad(100, SAMPLES.rebel)), side('imperial', anySquad(100, SAMPLES.imperial))],
  sites: SITES,
  pieces: [CONTAINER],
  setUp: {
    imperials: deploy('imperial', SITES.imperial),
    escorts: markShips('escort', { by: 'imperial', prompt: 'Choose an escort', count: 2 }),
    containers: placeTokens(CONTAINER, {
      count: 3,
      by: 'imperial',
      site: { ...SITES.imperial, facing: 180 },
      apart: 2,
    }),
    rebels: deploy('rebel', (game) => ({ ...SITES.rebel, spacing: [clearOf(game, piecesOf(game, CONTAINER), 2)] })),
    smuggler: markShips('smuggler', { by: 'rebel', prompt: 'Choose the smuggler' }),
  },
  rules: {
    steal: {
      text: 'Steal action, for the smuggler only and even under stress: roll three attack and three defense dice against a container at Range 1. It is stolen if crits and tracking tokens outnumber evades; otherwise the smuggler gains a tracking token.',
      hooks: {
        uses: [steal],
        action: onPiece({
          id: 'steal',
          label: 'Steal',
          on: ({ game, self }) =>
            piecesOf(game, CONTAINER).filter(
              (piece) => isMarked(self, 'smuggler') && rangeToPiece(game, self, piece) === 1,
            ),
          does: ({ self }, { id }) => steal({ ship: self.id, container: id }),
        }),
        actsWhileStressed: ({ event }) => event.name === 'steal',
      },
    },
    containers: {
      text: 'Containers pass through everything and cannot be attacked. As the End phase starts each flies a straight 2, plus 1 for each escort at Range 1.',
      hooks: {
        startOfEnd: always(({ game }) => {
          moveContainers(game);
          return settle(game);
        }),
      },
    },
    escorts: {
      text: 'Two Imperial ships are escorts. At the end of any round, the token of a destroyed one may pass to a ship that has none.',
      hooks: { roundOver: script({ reassign: reassignEscorts }) },
    },
    smuggler: {
      text: 'At the end of Planning another Rebel ship may become the smuggler, which loses the tracking tokens.',
      hooks: { endOfPlanning: script({ reassign: reassignSmuggler }) },
    },
  },
  objectives: [
    {
      id: 'containers-stolen',
      side: 'rebel',
      text: 'Steal two containers.',
      progress: tallied('containers-stolen', 2),
    },
    {
      id: 'containers-delivered',
      side: 'imperial',
      text: 'See two containers off the Rebel edge.',
      progress: tallied('containers-delivered', 2),
    },
  ],
  hints: (view) => {
    const containers = piecesSeen(view, CONTAINER.kind);
    const drift = (ahead: number): number => ahead * (FOOTPRINT.length + 100);
    return [
      visit('smuggler', containers, { within: RANGE_BAND, drift, urgency: 3 }),
      visit('escort', containers, { within: RANGE_BAND, drift, urgency: 0.3 }),
      prize(shipsSeen(view, 'smuggler'), 2),
      prefer('steal', 5),
      // The smuggler's tracking tokens are lost with the role, so it is passed on only by a ship that is gone.
      view.phase === 'planning' &&
        shipsSeen(view, 'smuggler').length > 0 &&
        prefer('pass', (_, ship) => (ship ? undefined : 1)),
      placeShips('rebel', {
        near: { x: 0, y: 480 },
        spread: 100,
        toward: middleOf(view),
        spacing: [apartFrom(containers, 2)],
      }),
    ];
  },
});
