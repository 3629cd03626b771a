import type { Pose } from '../../../geometry/index.js';
import { flyWith, testCard } from '../../../testing/index.js';
import { crimsonSpecialist } from './crimson-specialist.js';

const dropping = (xws: string) => flyWith(`crimsonspecialist ${xws}`, '2-straight').use(`card:${xws}`);

const placing = (pose: Pose | undefined) => dropping('seismiccharges').choose('card:crimsonspecialist', pose);

testCard(crimsonSpecialist, {
  'places a bomb against the side of the base': () => {
    const pose = { x: 505.5, y: 280, heading: 0 };
    expect(placing(pose).events('piece-placed')).toMatchObject([{ pose }]);
  },
  'has a default that touches': () =>
    expect(placing(undefined).events('piece-placed')[0]?.pose).toEqual({ x: 450, y: 222.25, heading: 180 }),
  'cannot place it apart from the base, or under it': () => {
    expect(() => placing({ x: 520, y: 280, heading: 0 })).toThrow('must touch');
    expect(() => placing({ x: 450, y: 280, heading: 0 })).toThrow('overlap');
  },
  'drops a mine as usual': () => expect(dropping('proximitymines').offers('card:crimsonspecialist')).toBe(false),
});
