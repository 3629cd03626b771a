import { borrowsPilotsWith, upgrade } from '../../vocabulary/index.js';

export const ig88dCrew = upgrade('ig88d', { borrowedPilots: borrowsPilotsWith('ig2000') });
