import { mayLockOn, upgrade } from '../../vocabulary/index.js';

export const magvaYarroCrew = upgrade('magvayarro', { afterDefending: mayLockOn(({ attacker }) => attacker) });
