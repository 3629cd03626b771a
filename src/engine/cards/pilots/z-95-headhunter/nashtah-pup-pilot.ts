import { Context, type Ship } from '../../../core/index.js';
import { pilotOf } from '../../../play/index.js';
import { isEquippedWith, pilot } from '../../vocabulary/index.js';

const lostShip = ({ game, self }: Context<unknown>): Ship | undefined =>
  game.state.ships.find((ship) => ship.side === self.side && ship.doomed && isEquippedWith(ship, 'houndstooth'));

export const nashtahPupPilot = pilot('nashtahpuppilot', {
  skill: (skill, context) => {
    const lost = lostShip(context);
    return lost ? skill + context.game.query('skill', lost, pilotOf(lost)?.skill ?? 0) : skill;
  },
  borrowedPilots: (pilots, context) => {
    const card = lostShip(context)?.card;
    return typeof card === 'string' ? [...pilots, card] : pilots;
  },
});
