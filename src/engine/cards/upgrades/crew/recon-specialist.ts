import { atOnce, performed, receive, upgrade } from '../../vocabulary/index.js';

export const reconSpecialist = upgrade('reconspecialist', {
  afterAction: atOnce({ when: performed('focus'), do: ({ self }) => receive(self, 'focus') }),
});
