import { discardThis, gainsAction, must, performed, upgrade } from '../../vocabulary/index.js';

export const burnoutSlam = upgrade('burnoutslam', {
  ...gainsAction('slam'),
  afterAction: must({ when: performed('slam'), do: discardThis }),
});
