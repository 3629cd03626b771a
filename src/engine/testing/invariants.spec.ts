import { referee } from '../referee.js';
import { checkInvariants } from './invariants.js';
import { randomSetup } from './random-forces.js';

const started = () => referee.start(randomSetup(referee.mission('dogfight'), 1, 4)).game.state;

describe('the check that a state is plain JSON', () => {
  it('takes an undefined field for an absent one, and lets ships share a pose', () => {
    const state = started();
    Object.assign(state.ships[0]!, { carrier: undefined, pose: state.ships[1]!.pose });
    expect(() => checkInvariants(state)).not.toThrow();
  });

  it('refuses undefined in a list, which JSON would turn into null', () => {
    const state = started();
    state.ships[0]!.touching.push(undefined as never);
    expect(() => checkInvariants(state)).toThrow('state.ships.0.touching.0 is not JSON');
  });

  it('refuses an object that two places hold', () => {
    const state = started();
    state.ships[1]!.locks = state.ships[0]!.locks;
    expect(() => checkInvariants(state)).toThrow('state.ships.1.locks is held twice');
  });
});
