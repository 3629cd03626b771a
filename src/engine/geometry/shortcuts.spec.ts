import fc from 'fast-check';
import { BASES, basesOverlap, footprintOf, movedTo, outlineOf, overlapsOutline, type Placed } from './base.js';
import { poseAlong, swingOf } from './flight.js';
import { MANEUVERS } from './maneuver.js';
import { measure, rangeOf } from './measure.js';
import { contains, rectangle } from './outline.js';
import { distanceBetween, shifted, toTable } from './pose.js';
import { rollPose, rollSlides, rollSweep, rollTemplate } from './roll.js';
import { centreLineOf } from './template.js';

const within = (reach: number) => fc.integer({ min: -reach * 100, max: reach * 100 }).map((value) => value / 100);
const placed = (reach: number) =>
  fc.record({
    base: fc.constantFrom(...BASES),
    pose: fc.record({ x: within(reach), y: within(reach), heading: within(180) }),
  });
const RUNS = { seed: 1, numRuns: 3000 };

const guidesOf = (ship: Placed) => toTable(ship.pose, rectangle(22.76, footprintOf(ship).length + 1.716));

describe('a shortcut gives what the long way does', () => {
  it('for overlapping bases, on either side of the point of contact', () => {
    const byOutlines = (a: Placed, b: Placed) =>
      overlapsOutline(a, outlineOf(b)) ||
      overlapsOutline(b, outlineOf(a)) ||
      guidesOf(a).some((own) => guidesOf(b).some((guide) => distanceBetween(own, guide) < 3.6));
    fc.assert(
      fc.property(placed(15), placed(15), (a, b) => {
        const ahead = (distance: number) => movedTo(b, shifted(b.pose, 0, distance));
        let [blocked, clear] = [0, 400];
        while (clear - blocked > 0.01) {
          const middle = (blocked + clear) / 2 + 1e-4;
          const overlaps = byOutlines(a, ahead(middle));
          if (basesOverlap(a, ahead(middle)) !== overlaps) return false;
          if (overlaps) blocked = middle;
          else clear = middle;
        }
        return true;
      }),
      { ...RUNS, numRuns: 1000 },
    );
  });

  it('for range', () => {
    fc.assert(
      fc.property(placed(300), placed(300), (a, b) => rangeOf(a, b) === measure(a, b).range),
      RUNS,
    );
  });
});

describe.each(['small', 'large'] as const)('a %s base', (base) => {
  const ship = { base, pose: { x: 0, y: 0, heading: 30 } };

  it('backs along every template with no corner going faster than the search for a clear place assumes', () => {
    for (const maneuver of MANEUVERS) {
      let fastest = 0;
      for (let along = centreLineOf(maneuver).length; along > -footprintOf(ship).length; along -= 0.5) {
        const [from, to] = [along, along - 0.5].map((at) => outlineOf(movedTo(ship, poseAlong(ship, maneuver, at))));
        fastest = Math.max(fastest, ...from!.map((corner, index) => distanceBetween(corner, to![index]!) / 0.5));
      }
      expect(fastest).toBeLessThan(
        maneuver.shape === 'straight' ? 1.001 : swingOf(footprintOf(ship), centreLineOf(maneuver)),
      );
    }
  });

  it.each([1, 2, 3])('stays within the sweep of a speed %i roll, with its guides and its template', (speed) => {
    for (const side of ['left', 'right'] as const) {
      const roll = { side, speed };
      for (const slide of rollSlides(ship, roll).flat()) {
        const end = movedTo(ship, rollPose(ship, roll, slide));
        const tips = toTable(end.pose, rectangle(22.76, footprintOf(ship).length + 5.316));
        const points = [...outlineOf(end), ...tips, ...rollTemplate(ship, roll, slide, [])];
        expect(points.filter((point) => !contains(rollSweep(ship, roll)!, point))).toEqual([]);
      }
    }
  });
});
