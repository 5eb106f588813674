import type { VNode } from 'preact';

/** Each icon is one stroked path on a grid of 16 by 16. */
const PATHS = {
  add: 'M8 3v10M3 8h10',
  remove: 'M3 8h10',
  close: 'M4 4l8 8M12 4l-8 8',
  check: 'M3.5 8.5l3 3 6-7',
  blank: '',
  left: 'M9.5 4.5L6 8l3.5 3.5',
  right: 'M6.5 4.5L10 8l-3.5 3.5',
  down: 'M4.5 6.5L8 10l3.5-3.5',
  up: 'M4.5 9.5L8 6l3.5 3.5',
  more: 'M3.5 7.7v.6M8 7.7v.6M12.5 7.7v.6',
  search: 'M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.3 10.3l3.2 3.2',
  trash: 'M3 4.5h10M6 4.5v-2h4v2M4.5 4.5l.5 9h6l.5-9',
  reset: 'M3 3v3.5h3.5M3.2 6.5A5 5 0 113.5 10.5',
  save: 'M2.5 2.5H11l2.5 2.5v8.5h-11zM5 2.5V6h5V2.5M5 13.5V9h6v4.5',
  undo: 'M5.5 3L2.5 6l3 3M2.5 6H10a3.5 3.5 0 010 7H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 000 7h3',
  play: 'M4.5 2.7v10.6L13 8z',
  pause: 'M4 3h2v10H4zM10 3h2v10h-2z',
  step: 'M3.5 3.5v9L10 8zM12.5 3v10',
  stop: 'M3.5 3.5h9v9h-9z',
  eye: 'M1.5 8C3 5 5.3 3.7 8 3.7S13 5 14.5 8C13 11 10.7 12.3 8 12.3S3 11 1.5 8zM8 6.3a1.7 1.7 0 100 3.4 1.7 1.7 0 000-3.4z',
  eyeClosed: 'M2 6.5C3.5 9 5.5 10 8 10s4.5-1 6-3.5M4 9l-1.3 2M8 10v2.5M12 9l1.3 2',
  lock: 'M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 015 0v2.5',
  unlock: 'M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 014.8-1',
  info: 'M8 2a6 6 0 100 12A6 6 0 008 2zM8 7.5V11M8 5v.2',
  warning: 'M8 2.2l6.3 11.3H1.7zM8 6.5v3M8 11.4v.2',
  error: 'M8 2a6 6 0 100 12A6 6 0 008 2zM6 6l4 4M10 6l-4 4',
  node: 'M8 5a3 3 0 100 6 3 3 0 000-6zM8 2v3M8 11v3M2 8h3M11 8h3',
  picture: 'M2.5 3h11v10h-11zM2.5 11l3.5-3.5 4.5 5.5M9 10.5l1.5-1.5 3 2.5M10.5 5.8v.2',
  text: 'M3.5 5V3.5h9V5M8 3.5v9M6 12.5h4',
  shape: 'M2.5 6.5h7v7h-7zM6 6.5A4 4 0 119.5 10',
  widget: 'M3.5 4.5h9a1.5 1.5 0 011.5 1.5v4a1.5 1.5 0 01-1.5 1.5h-9A1.5 1.5 0 012 10V6a1.5 1.5 0 011.5-1.5zM5.5 8h5',
  map: 'M2.5 2.5h11v11h-11zM2.5 8h11M8 2.5v11',
  particles: 'M6.5 5.5v7M3 9h7M12 2v4M10 4h4M12.5 12v.2M3 3.5v.2',
  prefab: 'M8 1.8l5.5 3v6.4l-5.5 3-5.5-3V4.8zM2.5 4.8L8 8l5.5-3.2M8 8v6.2',
  component: 'M3 5h3a2 2 0 114 0h3v8.5H3z',
  scene: 'M8 2.5l6 3.2L8 9 2 5.7zM2 9.5l6 3.3 6-3.3',
  folder: 'M2 3.5h4L7.5 5H14v7.5H2z',
  file: 'M3.5 2h6l3 3v9h-9zM9.5 2v3h3',
  sound: 'M2.5 6H5l3-3v10l-3-3H2.5zM10.5 6a3 3 0 010 4M12.3 4a6 6 0 010 8',
  move: 'M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2',
  rotate: 'M13 2.5V6H9.5M12.8 6A5.2 5.2 0 1012.9 10M8 7.9v.2',
  scale: 'M2.5 8.5h5v5h-5zM9 7l4.5-4.5M9.5 2.5h4v4',
  resize: 'M2 2h3v3H2zM11 2h3v3h-3zM2 11h3v3H2zM11 11h3v3h-3zM5 3.5h6M5 12.5h6M3.5 5v6M12.5 5v6',
  polygon: 'M8 2l6 4.5-2.3 7H4.3L2 6.5zM8 8.2v.2',
  magnet: 'M3 2.5h3V8a2 2 0 004 0V2.5h3V8A5 5 0 013 8zM3 5.3h3M10 5.3h3',
  grid: 'M5.5 2v12M10.5 2v12M2 5.5h12M2 10.5h12',
  light: 'M6 11.5C6 9.5 4 9 4 6a4 4 0 018 0c0 3-2 3.5-2 5.5zM6.5 14h3',
  frame: 'M2.5 5.5v-3h3M10.5 2.5h3v3M13.5 10.5v3h-3M5.5 13.5h-3v-3M6.5 6.5h3v3h-3z',
} as const;

export type IconName = keyof typeof PATHS;

/** An icon has no text. Its button or row carries the label. */
export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="hz-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
