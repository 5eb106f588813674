import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { scrollToRow, WindowedList } from '../windowed-list.js';

export interface TileGridProps<Tile> {
  readonly label: string;
  readonly class: string;
  readonly tiles: readonly Tile[];
  /** In CSS pixels. Without a width there is one column. */
  readonly tileWidth?: number;
  readonly tileHeight: number;
  /** The index of the selected tile, or -1. */
  readonly active: number;
  readonly select: (index: number) => void;
  readonly attributesOf?: (tile: Tile) => JSX.IntrinsicElements['div'];
  readonly render: (tile: Tile) => ComponentChildren;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
  readonly listRef: RefObject<HTMLDivElement | null>;
}

/** A list box in rows and columns. It renders only the rows in sight, and keeps the focus on itself. */
export function TileGrid<Tile>(props: TileGridProps<Tile>): JSX.Element {
  const { tiles, tileWidth = Infinity, tileHeight, active, select, listRef } = props;
  const [width, setWidth] = useState(0);
  const id = useId();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry.contentRect.width));
    observer.observe(listRef.current as Element);
    return () => observer.disconnect();
  }, []);
  const columns = Math.max(1, Math.floor(width / tileWidth));
  const activeRow = Math.floor(active / columns);
  useLayoutEffect(() => scrollToRow(listRef.current, activeRow, tileHeight), [activeRow, tileHeight]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const page = columns * Math.max(1, Math.floor((listRef.current?.clientHeight ?? 0) / tileHeight));
    const steps = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -page,
      PageDown: page,
    };
    const step = { ...steps, Home: -Infinity, End: Infinity }[event.key];
    if (step === undefined || event.altKey || tiles.length === 0) return props.onKeyDown?.(event);
    event.preventDefault();
    event.stopPropagation();
    select(Math.max(0, Math.min(tiles.length - 1, active + step)));
  };

  const renderRow = (row: number, style: string): JSX.Element => (
    <div key={row} role="none" style={`${style};display:grid;grid-template-columns:repeat(${columns},minmax(0,1fr))`}>
      {tiles.slice(row * columns, (row + 1) * columns).map((tile, column) => {
        const index = row * columns + column;
        return (
          <div
            {...(props.attributesOf?.(tile) as object)}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            aria-setsize={tiles.length}
            aria-posinset={index + 1}
            onPointerDown={() => select(index)}
          >
            {props.render(tile)}
          </div>
        );
      })}
    </div>
  );
  return (
    <WindowedList
      class={props.class}
      role="listbox"
      tabIndex={0}
      aria-label={props.label}
      aria-activedescendant={active >= 0 ? `${id}-${active}` : undefined}
      count={Math.ceil(tiles.length / columns)}
      rowHeight={tileHeight}
      keptIndex={activeRow}
      onFocus={({ currentTarget }) =>
        active < 0 && tiles.length > 0 && currentTarget.matches(':focus-visible') && select(0)
      }
      {...{ listRef, renderRow, onKeyDown }}
    />
  );
}
