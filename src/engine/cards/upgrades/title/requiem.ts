import { atOnce, hugeTitle, treatSkillAs } from '../../vocabulary/index.js';

export const requiem = hugeTitle('requiem', {
  otherFriendly: {
    deployed: atOnce({
      when: ({ self, event }) => event.carrier === self.id,
      do: (context) => treatSkillAs(context, context.subject, 8, 'round'),
    }),
  },
});
