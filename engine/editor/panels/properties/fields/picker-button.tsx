import type { ComponentChildren, JSX } from 'preact';
import { openMenu } from '../../popup-menu.js';
import type { Option } from './field-props.js';

interface PickerButtonProps<Value> {
  readonly label: string;
  /** It is called only when the menu opens. */
  readonly options: () => readonly Option<Value>[] | Promise<readonly Option<Value>[]>;
  readonly choose: (value: Value) => void;
  readonly class?: string;
  /** What a screen reader says for the button. The default is `label`. */
  readonly name?: string;
  readonly title?: string;
  readonly children: ComponentChildren;
}

/** A button that opens a menu with a search field. */
export function PickerButton<Value>({
  label,
  options,
  choose,
  name,
  children,
  ...rest
}: PickerButtonProps<Value>): JSX.Element {
  const open = async (from: HTMLElement): Promise<void> => {
    const items = (await options()).map(({ value, ...item }) => ({ ...item, run: () => choose(value) }));
    if (from.isConnected) openMenu({ from, label, items, search: 'Search', class: 'hz-picker' });
  };
  return (
    <button
      type="button"
      {...rest}
      aria-label={name ?? label}
      aria-haspopup="listbox"
      onClick={({ currentTarget }) => void open(currentTarget)}
    >
      {children}
    </button>
  );
}
