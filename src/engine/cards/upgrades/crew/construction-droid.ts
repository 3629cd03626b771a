import { spendingEnergy } from '../../../play/index.js';
import { may, repairChoices, repairChosen, upgrade } from '../../vocabulary/index.js';

export const constructionDroid = upgrade('constructiondroid', {
  recovering: may({ cost: spendingEnergy(), choices: repairChoices, do: repairChosen }),
});
