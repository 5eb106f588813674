import type { Application } from '../../core/application.js';
import { isReplaying } from '../../core/replay-state.js';
import type { Json } from '../../schema/json.js';
import type { Schema, SchemaList } from '../../schema/schema.js';
import { messageOf } from '../../schema/value-error.js';
import { checkEdit } from './edit-check.js';
import { workControl } from './edit-controls.js';
import { assignPlain, restoreValue } from './edit-members.js';
import { classSchemasOf, liveValueOf } from './edit-schemas.js';
import { findTarget, nameOfTarget } from './edit-target.js';
import type { RecordedEdit } from './edit-types.js';

export { checkEdit, type RecordedEdit };

/** Makes a recorded change again. The error's message is a clause, for the caller to complete. */
export function applyEdit(app: Application, edit: RecordedEdit, options: { readonly schemas?: SchemaList }): void {
  try {
    performEdit(app, edit, classSchemasOf(options.schemas));
  } catch (cause) {
    throw new Error(
      `the inspector's edit of "${edit.key}" on ${nameOfTarget(edit.target)} failed: ${messageOf(cause)}`,
      {
        cause,
      },
    );
  }
}

/** Makes a new change, and records it. It starts from the edit's JSON as a replay does, so the two cannot differ. */
export function makeEdit(app: Application, edit: RecordedEdit, schemas: readonly Schema[]): void {
  const stored = JSON.parse(JSON.stringify(edit)) as RecordedEdit;
  checkEdit(stored);
  if (isReplaying(app)) throw new Error('A replay has the app. Take over first, and then make the change.');
  announceEdit(app, stored, () => performEdit(app, stored, schemas));
}

function performEdit(app: Application, edit: RecordedEdit, schemas: readonly Schema[]): void {
  const { key, path = [] } = edit;
  const target = findTarget(app, edit.target, schemas);
  if (edit.control !== undefined) workControl(target, edit);
  else if (edit.schema === undefined) assignPlain(target, key, restoreValue(edit));
  else liveValueOf(target, edit.schema, key, schemas).write(path, restoreValue(edit) as Json);
}

/** Runs `change` between the two notices that a recorder needs. A replay calls it too, for a recorder on its window. */
export function announceEdit(app: Application, edit: RecordedEdit, change: () => void): void {
  app.window.send(); // The events that the window has gathered happened first.
  app._systems.notifyObservers('beginEdit', edit);
  let isMade = false;
  try {
    change();
    isMade = true;
  } finally {
    app._systems.notifyObservers('endEdit', isMade);
  }
}
