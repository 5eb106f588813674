// Hooks for edits that take more than one event: typed text, and drags.

import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useHost } from './field-props.js';

/** Calls `finish` when the host wants edits completed, and with `isLeaving` when the field goes away. */
export function useFinish(finish: (reason: { pressed?: EventTarget | null; isLeaving?: boolean }) => void): void {
  const { unfinished } = useHost();
  const latest = useRef(finish);
  latest.current = finish;
  useLayoutEffect(() => {
    const listener = (pressed?: EventTarget | null): void => latest.current({ pressed });
    unfinished.add(listener);
    return () => {
      unfinished.delete(listener);
      latest.current({ isLeaving: true });
    };
  }, [unfinished]);
}

/** A run of changes that is one undo step. Escape takes it back. */
export interface Gesture {
  readonly isActive: boolean;
  /** It does nothing while the gesture is active. */
  readonly begin: () => void;
  readonly end: () => void;
  readonly cancel: () => void;
}

export function useGesture(label: string): Gesture {
  const host = useHost();
  const gesture = useMemo(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      state.cancel();
    };
    const stop = (close: () => void): void => {
      if (!state.isActive) return;
      state.isActive = false;
      removeEventListener('keydown', onKeyDown, true);
      close();
    };
    const state = {
      isActive: false,
      begin(): void {
        if (state.isActive) return;
        host.beginGroup(`Change ${label}`);
        state.isActive = true;
        addEventListener('keydown', onKeyDown, true);
      },
      end: () => stop(() => host.endGroup()),
      cancel: () => stop(() => host.cancelGroup()),
    };
    return state;
  }, [host, label]);
  useFinish(gesture.end);
  return gesture;
}
