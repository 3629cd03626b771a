import { upgrade } from '../../vocabulary/index.js';
import { focusOnBlank } from './vocabulary.js';

export const sensorCluster = upgrade('sensorcluster', { modifyDefense: focusOnBlank });
