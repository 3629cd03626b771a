import { energyOf } from '../../play/index.js';
import { atOnce, gainEnergy } from '../vocabulary/index.js';
import { faceUpCopies, hugeDamage } from './vocabulary.js';

export const secondaryDriveFailure = hugeDamage('secondary-drive-failure', {
  cannotAct: (context) => energyOf(context.self) < faceUpCopies(context),
  actionChosen: atOnce({ do: (context) => gainEnergy(context, -1) }),
});
