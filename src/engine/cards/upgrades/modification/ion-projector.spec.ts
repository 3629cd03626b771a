import { flyWith, testCard } from '../../../testing/index.js';
import { ionProjector } from './ion-projector.js';

const rammed = (xws: string, dice: string, y = 440) =>
  flyWith(`omicrongrouppilot ${xws}`, '0-stationary', { blue: [['academypilot', { at: [450, y] }]], dice });

testCard(ionProjector, {
  'may ionize it': () =>
    expect(['hit', 'blank'].map((dice) => rammed('ionprojector', dice).gained('blue-1', 'ion'))).toEqual([1, 0]),
});
