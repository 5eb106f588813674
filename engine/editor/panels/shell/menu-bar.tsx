import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { EditorParts } from '../../editor.js';
import { commandItems } from '../command-items.js';
import { openMenu } from '../popup-menu.js';
import { MENU_TITLES, menuOf } from './menus.js';

/** The row of menus. It is one stop for Tab, and the arrows move along it. */
export function MenuBar({ editor }: { editor: EditorParts }): VNode {
  const bar = useRef<HTMLDivElement>(null);
  const [opened, setOpened] = useState<number>();
  const [current, setCurrent] = useState(0);
  const buttonAt = (index: number): HTMLElement => bar.current?.children[index] as HTMLElement;
  const wrap = (index: number): number => (index + MENU_TITLES.length) % MENU_TITLES.length;

  function toggle(index: number): void {
    if (index !== opened) setOpened(index);
    openMenu({
      label: MENU_TITLES[index],
      items: commandItems(editor, menuOf(editor, MENU_TITLES[index])),
      from: buttonAt(index),
      onSideStep: (step) => toggle(wrap(index + step)),
      onClose: () => setOpened((each) => (each === index ? undefined : each)),
    });
  }

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (target !== undefined) buttonAt(wrap(target)).focus();
    else if (event.key === 'ArrowDown') toggle(index);
    else return;
    event.preventDefault();
  }

  return (
    <div class="hz-menu-bar" role="menubar" aria-label="Menus" ref={bar}>
      {MENU_TITLES.map((title, index) => (
        <button
          key={title}
          type="button"
          role="menuitem"
          aria-haspopup="menu"
          aria-expanded={index === opened}
          tabIndex={index === current ? 0 : -1}
          onFocus={() => setCurrent(index)}
          // A click leaves the focus in its panel, so that the focus returns there after the menu.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => toggle(index)}
          onPointerEnter={() => opened !== undefined && opened !== index && toggle(index)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
