import { AILERONS, upgrade } from '../../vocabulary/index.js';

export const adaptiveAilerons = upgrade('adaptiveailerons', AILERONS);
