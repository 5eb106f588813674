import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon, type IconName } from './icons.js';
import { searchIn } from './search.js';

/** A longer list shows only this many items, and asks for a search. */
const MAX_ITEMS = 200;

export interface MenuItem {
  readonly label: string;
  /** Shown at the right: a shortcut, a type or a folder. A search looks here too. */
  readonly detail?: string;
  readonly icon?: IconName;
  /** Renders what is shown in place of the icon. */
  readonly picture?: () => VNode;
  /** Other words that a search finds it by. */
  readonly keywords?: string;
  /** A line is drawn where this changes. A menu with a search field shows it as a heading. */
  readonly group?: string;
  readonly isDisabled?: boolean;
  readonly isChecked?: boolean;
  run(): void;
}

export interface MenuContent {
  /** The menu's name, for screen readers. */
  readonly label: string;
  readonly items: readonly MenuItem[];
  /** The placeholder of a search field. Without it the menu has none. */
  readonly search?: string;
  /** Gets the left and right arrows, for a menu bar. */
  readonly onSideStep?: (step: 1 | -1) => void;
}

/** The inside of a popup menu. The focus stays on the search field or the list, and the arrows move a highlight. */
export function MenuList({ label, items, search, onSideStep, close }: MenuContent & { close: () => void }): VNode {
  const [query, setQuery] = useState('');
  const found = searchIn(items, query, (item) => [item.label, item.detail ?? '', item.keywords ?? '']);
  const shown = found.slice(0, MAX_ITEMS);
  const usable = shown.filter((item) => !item.isDisabled);
  const [chosen, setChosen] = useState<MenuItem>();
  const active = chosen && usable.includes(chosen) ? chosen : usable[0];
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.querySelector('.hz-active')?.scrollIntoView({ block: 'nearest' }), [active]);

  const choose = (item: MenuItem | undefined): void => {
    if (!item || item.isDisabled) return;
    close();
    item.run();
  };

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const { key } = event;
    const index = usable.indexOf(active);
    const following = [...usable.slice(index + 1), ...usable];
    if (key === 'Escape' || key === 'Tab') close();
    else if (key === 'Enter' || (key === ' ' && !search)) choose(active);
    else if (key === 'ArrowDown') setChosen(following[0]);
    else if (key === 'ArrowUp') setChosen(usable.at(index - 1));
    else if (search || event.ctrlKey || event.metaKey) return;
    else if (key === 'Home' || key === 'End') setChosen(usable.at(key === 'Home' ? 0 : -1));
    else if (key === 'ArrowLeft' || key === 'ArrowRight') onSideStep?.(key === 'ArrowLeft' ? -1 : 1);
    else setChosen(following.find((item) => item.label[0]?.toLowerCase() === key.toLowerCase()) ?? active);
    event.preventDefault();
    event.stopPropagation();
  }

  const activeId = active && `hz-menu-item-${shown.indexOf(active)}`;
  const roleOf = (item: MenuItem): 'option' | 'menuitem' | 'menuitemcheckbox' =>
    search ? 'option' : item.isChecked === undefined ? 'menuitem' : 'menuitemcheckbox';
  return (
    <>
      {search && (
        <input
          role="combobox"
          aria-label={search}
          aria-expanded={shown.length > 0}
          aria-controls="hz-menu-items"
          aria-activedescendant={activeId}
          placeholder={search}
          spellcheck={false}
          onKeyDown={onKeyDown}
          onInput={({ currentTarget }) => {
            setQuery(currentTarget.value);
            setChosen(undefined);
          }}
        />
      )}
      <div
        ref={list}
        id="hz-menu-items"
        role={search ? 'listbox' : 'menu'}
        aria-label={label}
        aria-activedescendant={search ? undefined : activeId}
        tabIndex={search ? -1 : 0}
        hidden={Boolean(search) && shown.length === 0}
        onKeyDown={onKeyDown}
        onMouseDown={(event) => event.preventDefault()}
      >
        {shown.map((item, index) => (
          <Fragment key={index}>
            {query.trim() === '' && item.group !== shown[index - 1]?.group && (search || index > 0) && (
              <div aria-hidden="true" class={search && item.group ? 'hz-menu-heading' : 'hz-menu-line'}>
                {search && item.group}
              </div>
            )}
            <div
              id={`hz-menu-item-${index}`}
              role={roleOf(item)}
              class={item === active ? 'hz-menu-item hz-active' : 'hz-menu-item'}
              aria-disabled={item.isDisabled}
              aria-checked={item.isChecked}
              aria-selected={search ? item === active : undefined}
              onPointerMove={() => item.isDisabled || setChosen(item)}
              onClick={() => choose(item)}
            >
              {item.picture?.() ??
                (item.isChecked ? (
                  <Icon name="check" />
                ) : item.icon ? (
                  <Icon name={item.icon} />
                ) : (
                  <Icon name="blank" />
                ))}
              <span class="hz-ellipsis">{item.label}</span>
              {item.detail && <span class="hz-menu-detail hz-ellipsis">{item.detail}</span>}
            </div>
          </Fragment>
        ))}
      </div>
      {shown.length === 0 && <p class="hz-empty">{query ? 'Nothing matches.' : 'There is nothing to choose.'}</p>}
      {found.length > shown.length && <p class="hz-empty">Type to find {found.length - shown.length} more.</p>}
    </>
  );
}
