import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { messageOf } from '../../../../schema/value-error.js';
import { useRefresh } from '../../hooks.js';
import { hasMod } from '../../keys.js';
import { useHost } from './field-props.js';
import { useFinish } from './unfinished.js';

interface TextInputProps {
  readonly label: string;
  readonly text: string;
  readonly placeholder?: string;
  /** Applies typed text. It throws an error for the user to refuse it. */
  readonly apply: (text: string) => void;
  /** What is wrong with the stored value. */
  readonly fault?: string;
  /** Makes it a box of several lines, in which Enter starts a new line. */
  readonly minRows?: number;
  readonly class?: string;
  /** Hears the keys that the input does not use itself. `finish` applies typed text, and returns whether that worked. */
  readonly onKeyDown?: (event: KeyboardEvent, finish: () => boolean) => void;
  readonly onKeyUp?: () => void;
}

/**
 * A text box that keeps typed text until Enter, until the focus leaves, or until the host asks. Escape drops it.
 * Refused text stays in the box with the reason.
 */
export function TextInput(props: TextInputProps): JSX.Element {
  const { label, text, placeholder, minRows } = props;
  const host = useHost();
  const element = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const draft = useRef<{ text: string; error?: string; refusedAt?: string } | undefined>(undefined);
  // Refused text gives way to a value from elsewhere, such as a reset or a drag.
  if (draft.current?.error !== undefined && draft.current.refusedAt !== text) draft.current = undefined;
  const render = useRefresh();
  const errorId = useId();
  const setDraft = (next: typeof draft.current): void => {
    draft.current = next;
    render();
  };

  const finish = (): boolean => {
    const typed = draft.current?.text;
    if (typed === undefined) return true;
    setDraft(undefined);
    try {
      // Mixed values show as an empty box, and leaving it empty must not erase them.
      if (typed !== text) props.apply(typed);
    } catch (error) {
      setDraft({ text: typed, error: messageOf(error), refusedAt: text });
    }
    return draft.current === undefined;
  };
  useFinish(({ pressed, isLeaving }) => {
    if ((pressed && pressed === element.current) || finish() || !isLeaving) return;
    host.warn(`${label} was not changed to ${draft.current?.text}. ${draft.current?.error}`);
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    if (event.key === 'Escape' && draft.current) {
      event.stopPropagation();
      setDraft(undefined);
    } else if (event.key === 'Enter' && (!minRows || hasMod(event))) {
      // With Mod the key goes on to start Play, unless the text is refused.
      if (finish() && hasMod(event)) return;
      event.preventDefault();
      event.stopPropagation();
    } else props.onKeyDown?.(event, finish);
  };

  const shown = draft.current?.text ?? text;
  const error = draft.current ? draft.current.error : props.fault;
  const attributes = {
    ref: element,
    class: `hz-input ${props.class ?? ''}`,
    value: shown,
    placeholder,
    spellcheck: false,
    autocomplete: 'off',
    'aria-label': label,
    'aria-invalid': error !== undefined,
    'aria-describedby': error && errorId,
    'data-typing': draft.current !== undefined,
    onInput: () => setDraft({ text: element.current?.value ?? '' }),
    onBlur: () => {
      props.onKeyUp?.();
      finish();
    },
    onKeyDown,
    onKeyUp: props.onKeyUp,
  };
  return (
    <>
      {minRows ? (
        <textarea {...attributes} rows={Math.min(10, Math.max(minRows, shown.split('\n').length))} />
      ) : (
        <input {...attributes} type="text" onFocus={() => element.current?.select()} />
      )}
      {error && (
        <div class="hz-field-error" id={errorId} role="alert">
          {error}
        </div>
      )}
    </>
  );
}
