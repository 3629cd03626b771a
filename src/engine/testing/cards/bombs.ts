import type { Pose } from '../../geometry/index.js';
import { flyWith } from '../flight.js';
import type { TestMatch } from '../match.js';

/** Plays a round in which a K-wing leaves its bomb from y = 209.5 to 240, and an X-wing flies past at `y`. */
export const dropBomb = (xws: string, y = 150, dice = ''): TestMatch =>
  flyWith(`wardensquadronpilot ${xws}`, '3-straight', { blue: [['rookiepilot', { at: [370, y, 90] }]] })
    .use(`card:${xws}`, { dice })
    .to('planning');

/** A K-wing drops a mine whose near edge is at y = 320. Wedge moves later, and crosses y = 295 from the west. */
export const dropMine = (xws: string, dice = ''): TestMatch =>
  flyWith(`wardensquadronpilot ${xws}`, '1-straight', {
    blue: [['wedgeantilles', { at: [340, 295, 90] }]],
    dials: { 'blue-1': '4-straight' },
  }).use(`card:${xws}`, { dice });

export const firstPiecePose = (match: TestMatch): Pose | undefined => match.events('piece-placed')[0]?.pose;

/** Red-1 flies a 1 straight, with a bomblet of this side just to its east. */
export const flyPastBomblet = (cards: string, side: string, y: number, dice = ''): TestMatch =>
  flyWith(cards, '1-straight', { pieces: [{ kind: 'bomblet', side, pose: { x: 520, y, heading: 0 } }], dice });
