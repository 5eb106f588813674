import { checkChoice, describe, warnOnce } from '../checks/checks.js';
import { EventCategory } from '../events/event.js';
import { type Bindings, type ControlList, checkControls, unknownKeysIn } from './bindings.js';
import { type ButtonName, InputMap } from './input-map.js';
import { Layer } from './layer.js';
import { addLayerHooks } from './layer-hooks.js';
import { type ControlTest, resumedControls, resumerOf } from './press-resumer.js';
import { isResumed } from './resumed-events.js';

/**
 * Chooses controls that go on after a door or a dialog. When the layer is pushed or uncovered while one of them is still
 * held, it gets a fresh press for which `isResumed` is true and `wasPressed` stays false. A later call replaces the list.
 */
export function resumePresses(layer: Layer, controls: ControlList): void;
/** Does the same for the map's layer, with whichever controls those buttons, axes and vectors are bound to at the time. */
export function resumePresses<All extends Bindings>(
  map: InputMap<All>,
  names: readonly NoInfer<(keyof All & string) | ButtonName<All>>[],
): void;
export function resumePresses(target: Layer | InputMap, list: readonly string[]): void {
  if (!(target instanceof Layer || target instanceof InputMap))
    throw new TypeError(`resumePresses: expected a Layer or an InputMap, but got ${describe(target)}.`);
  const [layer, test] =
    target instanceof Layer ? [target, listTest(list)] : [target._polledLayer, mapTest(target, list)];
  if (!resumedControls.has(layer)) addHooks(layer);
  resumedControls.set(layer, (resumedControls.get(layer) ?? new Map()).set(target, test));
  if (layer.isAttached) resumerOf(layer).request(layer);
}

function addHooks(layer: Layer): void {
  addLayerHooks(layer, {
    onAttach: () => resumerOf(layer).request(layer),
    // A listener that got a resumed mouse button would take its release for a click.
    filterEvent: (event) => !(isResumed(event) && event.isInCategory(EventCategory.MouseButton)),
  });
}

function listTest(list: readonly string[]): ControlTest {
  const controls = checkControls('resumePresses: the second argument', list);
  for (const key of unknownKeysIn(controls))
    warnOnce(`resumePresses: "${key}" is no known key. Codes are spelt like "KeyZ". For a map's names, pass the map.`);
  return (control) => controls.includes(control);
}

function mapTest(map: InputMap, names: readonly string[]): ControlTest {
  if (!Array.isArray(names))
    throw new TypeError(`resumePresses: expected a list of the map's names, but got ${describe(names)}.`);
  const groupOf = (button: string): string => button.split('.')[0];
  const known = [...new Set(map.names.flatMap((button) => [groupOf(button), button]))];
  for (const name of names) checkChoice('resumePresses: a name', name, known);
  const buttons = map.names.filter((button) => names.includes(button) || names.includes(groupOf(button)));
  return (control, pad) =>
    (pad === undefined || pad === (map._onlyPad ?? pad)) &&
    buttons.some((button) => map.controlsOf(button).includes(control));
}
