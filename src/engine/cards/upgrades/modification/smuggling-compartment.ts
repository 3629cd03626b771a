import { buildingUpgrade } from '../../vocabulary/index.js';

export const smugglingCompartment = buildingUpgrade('smugglingcompartment');
