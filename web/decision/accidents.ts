// One decision takes the place of another, button for button. Nothing that was meant for the first may land on the second.
import type { HTMLAttributes } from 'preact';
import { useRef } from 'preact/hooks';
import { useSettled } from '../common/hooks.js';

/** Longer than the gap in a double tap, and shorter than it takes to read a question. */
const READING_MS = 400;

type Guard = Pick<HTMLAttributes<HTMLElement>, 'aria-busy' | 'onClickCapture' | 'onKeyDownCapture'>;

/** Handlers for the element that holds the buttons of a question. It is busy while they do nothing. */
export function useAccidentGuard(question: string, isSending: boolean): Guard {
  const isBusy = !useSettled(question, READING_MS) || isSending;
  const last = useRef<{ question?: string; button?: Element | null }>({});
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  return {
    'aria-busy': isBusy,
    onClickCapture: (event) => {
      const button = (event.target as Element).closest('button');
      // However slow a double click is, its second half counts only on what its first half pressed.
      const isStray = event.detail > 1 && (last.current.question !== question || last.current.button !== button);
      if (isBusy || isStray) drop(event);
      else last.current = { question, button };
    },
    onKeyDownCapture: (event) => event.repeat && event.key === 'Enter' && drop(event),
  };
}
