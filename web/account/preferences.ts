import { useStored } from '../common/hooks.js';

export const OBVIOUS = 'Skip what holds no real choice, such as modifying dice that cannot improve';

/** Whether new matches get the standing order `obvious`. */
export function useObvious(): [boolean, (isWanted: boolean) => void] {
  const [isWanted, setIsWanted] = useStored(localStorage, 'obvious', true);
  return [isWanted, setIsWanted];
}
