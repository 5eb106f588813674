import type { ComponentChildren, JSX, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Rows that are rendered beyond each end of the visible part, so that scrolling shows no gap. */
const OVERSCAN = 4;

export type WindowedListProps = Omit<JSX.IntrinsicElements['div'], 'ref' | 'class'> & {
  readonly count: number;
  /** In CSS pixels. */
  readonly rowHeight: number;
  /** Returns an element with a `key` and with that `style`, which places it. */
  readonly renderRow: (index: number, style: string) => ComponentChildren;
  /** A row that stays rendered when it is out of sight, because it has the focus or is being dragged. */
  readonly keptIndex?: number;
  /** Gets the element that scrolls. */
  readonly listRef?: RefObject<HTMLDivElement | null>;
  readonly class?: string;
};

/** A scrolling list that renders only the rows in sight. Its other props, such as a role, go to the scrolling element. */
export function WindowedList(props: WindowedListProps): VNode {
  const { count, rowHeight, renderRow, keptIndex = -1, listRef, class: className = '', children, ...rest } = props;
  const ownRef = useRef<HTMLDivElement>(null);
  const ref = listRef ?? ownRef;
  const [top, setTop] = useState(0);
  const [height, setHeight] = useState(0);

  useLayoutEffect(() => {
    const list = ref.current as HTMLDivElement;
    const measure = (): void => {
      setTop(list.scrollTop);
      setHeight(list.clientHeight);
    };
    // Docking a panel elsewhere resets its scroll position, with no scroll event.
    const observer = new ResizeObserver(measure);
    observer.observe(list);
    list.addEventListener('scroll', measure);
    measure();
    return () => observer.disconnect();
  }, []);

  const inSight = Math.ceil(height / rowHeight);
  const start = Math.max(0, Math.min(Math.floor(top / rowHeight), count - inSight) - OVERSCAN);
  const end = Math.min(count, start + inSight + 2 * OVERSCAN);
  const indexes = Array.from({ length: end - start }, (_, offset) => start + offset);
  if (keptIndex >= 0 && keptIndex < start) indexes.unshift(keptIndex);
  if (keptIndex >= end && keptIndex < count) indexes.push(keptIndex);

  return (
    <div {...(rest as object)} ref={ref} class={`hz-list ${className}`}>
      <div role="none" style={`position:relative;height:${count * rowHeight}px`}>
        {indexes.map((index) =>
          renderRow(index, `position:absolute;inset-inline:0;top:${index * rowHeight}px;height:${rowHeight}px`),
        )}
        {children}
      </div>
    </div>
  );
}

/** Scrolls a windowed list as little as it takes to show a row. */
export function scrollToRow(list: HTMLElement | null, index: number, rowHeight: number): void {
  if (!list || index < 0) return;
  const top = index * rowHeight;
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + rowHeight - list.clientHeight));
}
