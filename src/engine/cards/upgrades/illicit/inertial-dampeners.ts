import { effect } from '../../../core/index.js';
import { afterAllOthers, discarding, flyInstead, may, onSelf, receive, upgrade } from '../../vocabulary/index.js';

const jolted = effect('stress-after-maneuver', {
  afterManeuver: afterAllOthers({
    quiet: true,
    when: ({ event }) => event.fromDial,
    do: ({ self }) => receive(self, 'stress'),
  }),
});

export const inertialDampeners = upgrade('inertialdampeners', {
  uses: [jolted],
  changeDial: may({
    purpose: 'change-maneuver',
    cost: discarding(),
    do: (context) => flyInstead(context, { maneuver: '0-stationary', difficulty: 'white', offDial: true }),
    later: { jolt: onSelf(jolted, 'turn') },
  }),
});
