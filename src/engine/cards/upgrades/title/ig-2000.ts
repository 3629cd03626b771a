import { borrowsPilotsWith, upgrade } from '../../vocabulary/index.js';

export const ig2000 = upgrade('ig2000', { borrowedPilots: borrowsPilotsWith('ig2000') });
