import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface DialogProps {
  readonly title: string;
  readonly message?: string;
  readonly class?: string;
  /** Runs on Escape. The dialog is open for as long as it is rendered. */
  readonly onCancel: () => void;
  readonly children: ComponentChildren;
}

/** A modal dialog. The browser keeps the focus inside, and gives it back afterwards. */
export function Dialog({ title, message, class: className = '', onCancel, children }: DialogProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.showModal();
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={ref}
      class={`hz-dialog ${className}`}
      aria-label={title}
      aria-description={message}
      onCancel={onCancel}
    >
      <h2>{title}</h2>
      {message && <p>{message}</p>}
      {children}
    </dialog>
  );
}
