import type { Layer } from '../core/layer.js';
import { messageOf } from '../diagnostics/common/describe.js';
import {
  type Control,
  collectControls,
  MissingControlError,
  workedControlOf,
} from '../diagnostics/replay/edit-controls.js';
import { assign, storeValue } from '../diagnostics/replay/edit-members.js';
import { targetOf } from '../diagnostics/replay/edit-target.js';
import type { ControlKind } from '../diagnostics/replay/edit-types.js';
import { makeEdit } from '../diagnostics/replay/edits.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import type { Schema } from '../schema/schema.js';
import type { Section } from './section.js';

/**
 * Shows the controls of an item's `onInspect`. A replay cannot know when they were built, so the first edit calls
 * `onInspect` again, and the controls from that call serve from then on.
 */
export function showOwnControls(parent: Section, item: Layer | SceneNode, schemas: readonly Schema[]): void {
  /** Counts the times that the controls were found to be out of date. */
  let version = 0;
  const build = (section: Section): void => {
    let hasEdited = false;
    const edit = ({ kind, key, nth }: Control, value: unknown): void => {
      const target = targetOf(section.app, item, schemas);
      const control = { control: kind as ControlKind, nth: nth || undefined, fresh: !hasEdited || undefined };
      try {
        makeEdit(section.app, { target, key, ...control, ...storeValue(value) }, schemas);
        hasEdited = true;
      } catch (error) {
        if (!(error instanceof MissingControlError)) throw error;
        version++;
        throw new Error(`"${key}" was out of date, and nothing has changed: ${messageOf(error)}.`, { cause: error });
      }
    };
    const editUnrecorded = ({ owner, key, call }: Control, value: unknown): void => {
      if (owner) assign(owner, key, value);
      else call?.();
      parent.showError(`"${key}" was added after onInspect had returned, so its changes are not recorded.`);
    };
    let isLate = false;
    collectControls(item, (control) => {
      const change = isLate ? editUnrecorded : edit;
      const present = (): Control => (hasEdited && change === edit && workedControlOf(item, control)) || control;
      showControl(section, present, (value) => parent.act(() => change(control, value)));
    });
    isLate = true;
  };
  parent.dynamic(() => version, build);
}

function showControl(section: Section, present: () => Control, change: (value?: unknown) => void): void {
  const { kind, key, range = [], choices = [] } = present();
  const get = (): unknown => Reflect.get(present().owner ?? {}, key);
  const proxy = Object.defineProperty({}, key, { get, set: change });
  if (kind === 'button') section.button(key, () => change());
  else if (kind === 'readout') section.readout(key, () => present().call?.());
  else if (kind === 'number') section.number(proxy, key, ...(range as [number?, number?, number?]));
  else if (kind === 'choice') section.choice(proxy, key, choices);
  else section[kind](proxy, key);
}
