import { addPiece, Game, type Offer, type PosesInput, removePiece, shapeOf, wording } from '../../core/index.js';
import { forDrawing, intersects, measureOutlines, type Outline, type Pose, toTable } from '../../geometry/index.js';
import { holds, outlineOfRegion, type Progress } from '../../play/index.js';
import {
  addMarks,
  always,
  anySquad,
  askSide,
  atSatellite,
  bankMarks,
  beyond,
  blank,
  byMatch,
  deploy,
  destroyAll,
  escaped,
  isBuilt,
  isMarked,
  marksOn,
  middleOf,
  mission,
  near,
  piecesOf,
  piecesSeen,
  pilotNamed,
  placeShips,
  prefer,
  preset,
  prize,
  replacements,
  runFor,
  safeExit,
  SAMPLES,
  SATELLITE,
  shipsOf,
  shipsSeen,
  side,
  site,
  squadOf,
  tallyOf,
  VARIANT_OPTION,
  visit,
  within,
} from '../kit/index.js';
import type { Site, Task } from '../mission.js';

const SITES = {
  imperial: site('Imperial ships.', near('top', 1)),
  satellites: site('Satellites, each at Range 2-3 of another.', within(beyond(1, 0), near('bottom', 3))),
  'near-satellites': site('At least half of the satellites.', within(beyond(1, 0), near('bottom', 2))),
  rebel: site('Rebel ships and reinforcements.', near('bottom', 1)),
};

const SUGGESTED: Pose[] = [
  { x: 380, y: 160, heading: 0 },
  { x: 530, y: 260, heading: 0 },
  { x: 230, y: 260, heading: 0 },
  { x: 680, y: 160, heading: 0 },
];

function objectionTo(game: Game, poses: Pose[]): string | null {
  const outlines = poses.map((pose) => toTable(pose, shapeOf(game, SATELLITE)));
  const countIn = ({ zone }: Site): number =>
    outlines.filter((outline) => zone.some((region) => holds(region, outline))).length;
  const othersOf = (outline: Outline): Outline[] => outlines.filter((other) => other !== outline);
  const hasPartner = (outline: Outline): boolean =>
    othersOf(outline).some((other) => [2, 3].includes(measureOutlines(outline, other).range));
  if (countIn(SITES.satellites) < poses.length) return 'Every satellite must lie wholly within its zone';
  if (countIn(SITES['near-satellites']) < poses.length / 2)
    return 'Half of the satellites must be within Range 2 of the Rebel edge';
  if (outlines.some((outline) => othersOf(outline).some((other) => intersects(outline, other))))
    return 'Satellites cannot overlap';
  return outlines.every(hasPartner) ? null : 'Each satellite must be at Range 2-3 of another';
}

/** Each depends on the others, so they go down together. */
const placeSatellites: Task = (game) => {
  const input: PosesInput = {
    type: 'poses',
    zone: SITES.satellites.zone.map((region) => forDrawing(outlineOfRegion(region))),
    shape: forDrawing(shapeOf(game, SATELLITE)),
    default: SUGGESTED.slice(0, isBuilt(game.state.options) ? 4 : 2),
  };
  const place: Offer = {
    option: { id: 'place:satellites', label: 'Place the satellites', input },
    objection: (poses) => objectionTo(game, poses as Pose[]),
    take: (poses) => {
      for (const pose of poses as Pose[]) addPiece(game, { ...blank(SATELLITE), pose });
    },
  };
  return askSide(game, 'rebel', wording('place-satellites', 'Place the satellites'), [place], 'place');
};

function satellitesLost(game: Game): Progress {
  const carried = shipsOf(game, 'imperial').reduce((sum, ship) => sum + marksOn(ship, 'satellite'), 0);
  const lost = tallyOf(game, 'satellites-lost');
  return { done: lost, needed: Math.max(1, lost + carried + piecesOf(game, SATELLITE).length) };
}

export const darkWhispers = mission({
  id: 'dark-whispers',
  name: 'Dark Whispers',
  summary: 'Mission 3. The Imperials must scan every Rebel satellite and carry the data home.',
  options: VARIANT_OPTION,
  sides: [
    side(
      'rebel',
      byMatch(
        preset('One Red Squadron Pilot.', squadOf('rebel', 'redsquadronpilot protontorpedoes r2f2')),
        anySquad(100, SAMPLES.rebel),
      ),
    ),
    side(
      'imperial',
      byMatch(
        preset(
          'A Black and an Obsidian Squadron Pilot.',
          squadOf('imperial', 'blacksquadronpilot determination', 'obsidiansquadronpilot'),
        ),
        anySquad(100, SAMPLES.imperial),
      ),
    ),
  ],
  sites: SITES,
  pieces: [SATELLITE],
  setUp: {
    imperials: deploy('imperial', SITES.imperial),
    satellites: placeSatellites,
    rebels: deploy('rebel', SITES.rebel),
  },
  rules: {
    scan: {
      text: 'There are two satellites, or four with built squads. In place of attacking, an Imperial ship takes aboard one that it is on, or that a Rebel ship which it is touching is on. If it is destroyed, its satellites are lost.',
      hooks: {
        insteadOfAttacking: atSatellite('imperial', {
          id: 'scan',
          label: 'Scan',
          does: ({ game, self }, satellite) => {
            removePiece(game, satellite);
            addMarks(game, self, 'satellite');
          },
        }),
        shipRemoved: always(({ game, self }) => bankMarks(game, self, 'satellite', 'satellites-lost')),
      },
    },
    escape: {
      text: 'Once no satellite is left on the table, a ship that carries one leaves safely by the top edge.',
      hooks: {
        wouldFlee: safeExit({
          by: ['top'],
          when: ({ game, self }) => isMarked(self, 'satellite') && piecesOf(game, SATELLITE).length === 0,
        }),
      },
    },
    reinforcements: replacements({
      text: 'At the end of a round the Rebels may call a Rookie Pilot for each ship that they lost in it.',
      side: 'rebel',
      pilot: pilotNamed('rookiepilot'),
      zones: { bottom: SITES.rebel.zone },
    }),
  },
  objectives: [
    destroyAll('rebel', 'imperial'),
    {
      id: 'satellites-lost',
      side: 'rebel',
      text: 'Destroy the carriers of all the satellites.',
      progress: satellitesLost,
    },
    {
      id: 'data-delivered',
      side: 'imperial',
      text: 'Scan every satellite, then fly a ship that carries one off the Imperial edge.',
      progress: escaped((game) => shipsOf(game, 'imperial')),
    },
  ],
  hints: (view) => {
    const satellites = piecesSeen(view, SATELLITE.kind);
    return [
      satellites.length === 0 && runFor(view, 'satellite', ['top']),
      visit('imperial', satellites),
      prize(shipsSeen(view, 'satellite'), 2),
      prefer('scan', 10),
      placeShips('imperial', { near: { x: middleOf(view).x, y: view.area.height }, spread: 200 }),
      placeShips('rebel', { near: { x: middleOf(view).x, y: 0 }, spread: 200 }),
    ];
  },
});
