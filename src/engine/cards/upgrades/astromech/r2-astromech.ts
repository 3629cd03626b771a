import { treats, upgrade } from '../../vocabulary/index.js';

export const r2Astromech = upgrade(
  'r2astromech',
  treats('green', ({ speed }) => speed === 1 || speed === 2),
);
