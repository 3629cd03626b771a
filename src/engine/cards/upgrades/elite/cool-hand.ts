import { chosenToken, discarding, focusOrEvade, may, receive, tokenIs, upgrade } from '../../vocabulary/index.js';

export const coolHand = upgrade('coolhand', {
  tokenGained: may({
    when: tokenIs('stress'),
    choices: focusOrEvade,
    cost: discarding(),
    do: (context) => receive(context.self, chosenToken(context)),
  }),
});
