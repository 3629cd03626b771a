import { upgrade } from '../../vocabulary/index.js';

export const shieldTechnician = upgrade('shieldtechnician', { recoversInPart: () => true });
