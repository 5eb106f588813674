import type { ComponentChildren, HTMLAttributes, JSX } from 'preact';
import { Icon, type IconName } from '../../icons.js';
import type { RowExtras } from './field-props.js';

interface RowProps {
  readonly label: string;
  readonly row?: RowExtras;
  /** Makes the label a handle for dragging. */
  readonly handle?: HTMLAttributes<HTMLElement>;
  readonly children?: ComponentChildren;
  /** The rows of the value's parts. */
  readonly body?: ComponentChildren;
}

/** A label, controls and buttons on one line. */
export function Row({ label, row = {}, handle, children, body }: RowProps): JSX.Element {
  return (
    <div class="hz-field">
      <div class="hz-field-row" data-mark={row.mark}>
        <span class="hz-field-label" title={row.description ? `${label}: ${row.description}` : label} {...handle}>
          {row.caption ?? label}
        </span>
        <div class="hz-field-controls" title={row.description}>
          {children}
        </div>
        <div class="hz-field-buttons">{row.after}</div>
      </div>
      {body && (
        <div class="hz-field-body" role="group" aria-label={label}>
          {body}
        </div>
      )}
    </div>
  );
}

interface SmallButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: (event: MouseEvent) => void;
  readonly isExpanded?: boolean;
  /** The button stays focusable, so that using it for the last time does not drop the focus. */
  readonly isIdle?: boolean;
}

export function SmallButton({ icon, label, onClick, isExpanded, isIdle }: SmallButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="hz-small-button"
      title={label}
      aria-label={label}
      aria-expanded={isExpanded}
      aria-disabled={isIdle}
      onClick={isIdle ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

/** Call it from a button that is about to go away. It moves the focus to the nearest other control. */
export function passFocusOn({ currentTarget }: Event, leaving?: string): void {
  const button = currentTarget as HTMLElement;
  const gone = (leaving && button.closest(leaving)) || button;
  for (let area = gone.parentElement; area; area = area.parentElement) {
    const controls = area.querySelectorAll<HTMLElement>(':is(input, select, textarea, button):enabled');
    const next = [...controls].find((control) => !gone.contains(control));
    if (next) return next.focus({ preventScroll: true });
  }
}
