import { dropAnyBomb, upgrade } from '../../vocabulary/index.js';

export const genius = upgrade('genius', {
  afterManeuver: dropAnyBomb({
    when: ({ self, event }) => event.fromDial && self.dial !== null && event.overlapped.length === 0,
  }),
});
