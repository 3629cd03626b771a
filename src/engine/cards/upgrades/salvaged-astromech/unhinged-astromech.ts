import { treats, upgrade } from '../../vocabulary/index.js';

export const unhingedAstromech = upgrade(
  'unhingedastromech',
  treats('green', ({ speed }) => speed === 3),
);
