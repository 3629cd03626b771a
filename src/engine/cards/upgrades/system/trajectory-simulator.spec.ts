import { firstPiecePose } from '../../../testing/cards/bombs.js';
import { flyWith, testCard } from '../../../testing/index.js';
import { trajectorySimulator } from './trajectory-simulator.js';

testCard(trajectorySimulator, {
  'launches from the front guides': () =>
    expect(
      firstPiecePose(
        flyWith('cutlasssquadronpilot trajectorysimulator ionbombs', '2-straight')
          .use('card:ionbombs')
          .choose('launch'),
      ),
    ).toEqual({ x: 450, y: 535.25, heading: 0 }),
  'cannot launch a mine': () =>
    expect(
      flyWith('cutlasssquadronpilot trajectorysimulator connernet', '2-straight')
        .use('card:connernet')
        .offers('launch'),
    ).toBe(false),
  'cannot launch a bomb that Genius drops': () =>
    expect(
      flyWith('scum/scurrgh6bomber/captainnym havoc genius trajectorysimulator protonbombs', '2-straight')
        .use('card:genius:protonbombs')
        .offers('launch'),
    ).toBe(false),
});
