import { gainsAction, upgrade } from '../../vocabulary/index.js';

export const mistHunter = upgrade('misthunter', gainsAction('barrel-roll'));
