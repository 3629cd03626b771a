import { atOnce, damage } from '../vocabulary/index.js';
import { turnDown } from './vocabulary.js';

export const shakenPilot = damage(['core2'], 'shaken-pilot', {
  cannotBeAssigned: ({ event }) => event.maneuver.kind === 'straight',
  dialRevealed: atOnce({ do: turnDown }),
});
