import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './parts.js';

interface Props {
  title: string;
  kind?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. Escape and a click beside it close it, and the focus goes back to where it was. */
export function Dialog({ title, kind, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={kind}
      aria-label={title}
      // Its own closing, once it is no longer drawn, must not close what has taken its place.
      onClose={() => dialog.current && onClose()}
      onClick={({ target, detail }) => target === dialog.current && detail === 1 && onClose()}
    >
      <div class="row">
        <h2 class="grow">{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div class="stack">{children}</div>
    </dialog>
  );
}
