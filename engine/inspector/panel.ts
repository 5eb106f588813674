import { GUI } from 'lil-gui';
import type { Application } from '../core/application.js';
import { DEVICE_STYLES } from './device-styles.js';
import { button, element } from './dom.js';
import { Section } from './section.js';
import { STYLES } from './styles.js';
import { TIMELINE_STYLES } from './timeline-styles.js';

/** Milliseconds between refreshes. The panel has its own timer, because a paused or on-demand app runs no frames. */
const UPDATE_INTERVAL = 200;
const FIELDS = 'select, textarea, input:not([type=checkbox])';

/** Creates the panel. Input on the panel does not reach the app, and all other input does. */
export function openPanel(
  app: Application,
  container: HTMLElement | undefined,
  onClose: () => void,
): { root: Section; close(): void } {
  const gui = new GUI({ title: 'Inspector', container });
  const { domElement } = gui;
  domElement.classList.add('hazel-inspector');
  domElement.role = 'region';
  domElement.ariaLabel = 'Inspector';
  const name = 'Close the inspector';
  gui.$title.after(Object.assign(button('✕', onClose), { className: 'hz-close', ariaLabel: name, title: name }));
  domElement.append(element('style', '', STYLES + TIMELINE_STYLES + DEVICE_STYLES));

  domElement.addEventListener('keydown', (event) => event.stopPropagation());
  // Only a field takes the keyboard when it is clicked, so that the game's keys work right after a click on Pause.
  const isField = (target: EventTarget | null): boolean => target instanceof Element && target.matches(FIELDS);
  const giveKeysBack = (): void => domElement.querySelector<HTMLElement>(':focus')?.blur();
  domElement.addEventListener('mousedown', (event) => {
    if (isField(event.target)) return;
    giveKeysBack();
    if (!(event.target as Element).closest('.hz-text')) event.preventDefault();
  });
  domElement.addEventListener('click', ({ target, detail }) => {
    if (detail > 0 && !isField(target)) setTimeout(() => isField(document.activeElement) || giveKeysBack());
  });

  const root = new Section(gui, app);
  const timer = setInterval(() => root.update(), UPDATE_INTERVAL);
  gui.onOpenClose(() => root.update());
  return {
    root,
    close() {
      clearInterval(timer);
      gui.destroy();
    },
  };
}
