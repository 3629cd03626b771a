import { placedAtSkill, upgrade } from '../../vocabulary/index.js';

export const courierDroid = upgrade('courierdroid', { beforePlacingForces: placedAtSkill(0, 8) });
