import { effect } from '../../../core/index.js';
import { canTurnAbout, dialOf, turnAbout } from '../../../play/index.js';
import { all, atOnce, discarding, flew, may, onSelf, receive, upgrade } from '../../vocabulary/index.js';

const stressOwed = effect('stress-after-check', {
  stressChecked: atOnce({ quiet: true, do: ({ self }) => receive(self, 'stress') }),
});

export const lightningReflexes = upgrade('lightningreflexes', {
  uses: [stressOwed],
  afterManeuver: may({
    purpose: 'trade-off',
    when: all(
      canTurnAbout,
      flew('white', 'green'),
      ({ self, event }) => !event.offDial && dialOf(self).some(({ maneuver }) => maneuver === event.maneuver),
    ),
    cost: discarding(),
    do: ({ self }) => turnAbout({ ship: self.id }),
    later: {
      stress: (context) =>
        context.event.stressLater ? onSelf(stressOwed, 'turn')(context) : receive(context.self, 'stress'),
    },
  }),
});
