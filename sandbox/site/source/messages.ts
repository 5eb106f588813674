import { element } from '../../kit/element.js';
import { panelButton } from './controls.js';
import type { Problem } from './problem.js';
import { nameOf } from './source-file.js';

/** A line of text with buttons, which a screen reader reads when it changes. */
export class MessageBar {
  readonly element: HTMLElement;
  #text = '';
  #actions: Record<string, () => void> = {};

  constructor(className: string) {
    this.element = element('div', { className, role: 'status' });
  }

  /** An empty text hides the bar. */
  show(text: string, actions: Record<string, () => void> = {}): void {
    this.#actions = actions;
    // A screen reader would repeat the text on every keystroke.
    if (text === this.#text) return;
    this.#text = text;
    const buttons = Object.keys(actions).map((label) => panelButton(label, () => this.#actions[label]()));
    this.element.replaceChildren(...(text ? [element('span', {}, text), ...buttons] : []));
  }
}

/** One row of the list of errors. Its button leads to the error's line. */
export function problemRow({ message, place }: Problem, onOpen = (): void => {}): HTMLElement {
  const link = place ? [panelButton(`${nameOf(place.path)}:${place.line}`, onOpen)] : [];
  return element('div', {}, ...link, element('span', {}, place ? message.split('\n')[0] : message));
}
