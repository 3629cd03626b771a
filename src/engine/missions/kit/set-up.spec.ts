import { referee } from '../../referee.js';
import fc from 'fast-check';
import { copyJson, type PoseInput, Refusal } from '../../core/index.js';
import { boundsOf } from '../../geometry/index.js';
import { playMission, pose } from '../../testing/missions.js';

const inputOf = (match) => match.decision.options[0].input as PoseInput;

describe('spacing in set-up', () => {
  it.each([
    ['den-of-thieves', 'container', 200],
    ['rendezvous', 'hyperspace', 300],
    ['payback', 'microjump', 200],
    ['ambush', 'mine', 200],
    ['raid', 'core2asteroid', 200],
    ['sabotage', 'core', 100],
  ])('in %s is never waived, wherever a player puts each %s', (mission, name, beyond) => {
    const share = fc.integer({ min: 0, max: 100 });
    fc.assert(
      fc.property(fc.array(fc.tuple(share, share), { minLength: 8, maxLength: 8 }), (tries) => {
        const match = playMission(mission);
        const isDue = () => match.options[0]!.startsWith(`place:${name}`);
        match.playUntil(isDue);
        for (let placed = 0; isDue();) {
          const { zone, spacing = [], facing } = inputOf(match);
          if (placed > 0) expect(spacing.at(-1)?.beyond).toBe(beyond);
          const { left, right, bottom, top } = boundsOf(zone[0]!);
          const [across, along] = tries.pop() ?? [];
          const y = top - bottom < 50 ? (top + bottom) / 2 : bottom + ((top - bottom) * (along ?? 0)) / 100;
          try {
            match.choose(
              match.options[0]!,
              across === undefined ? undefined : pose(left + ((right - left) * across) / 100, y, facing),
            );
            placed++;
          } catch (error) {
            if (across === undefined || !(error instanceof Refusal)) throw error;
          }
        }
      }),
      { numRuns: 8 },
    );
  });

  it('shrinks by a band on a table that has no room, and the decision says so', () => {
    const match = playMission('den-of-thieves')
      .use('place:container', { input: pose(315, 764, 180) })
      .choose('place:container');
    const state = copyJson(match.state);
    state.pieces[1]!.pose = pose(599, 764, 180);
    expect(referee.open(state).decisions([1])[0]!.options[0]!.input).toMatchObject({ spacing: [{ beyond: 100 }] });
  });
});
