import { ask, type EditorContext } from '../core/editor-context.js';
import { EditError } from '../model/edit-error.js';
import { hasUnsavedWork } from './draft.js';
import { claimDraft, deleteDraft, freeDrafts, listDrafts } from './draft-store.js';
import { CANCEL } from './new-files.js';
import type { Workspace } from './workspace.js';

const [OPEN, DELETE] = ['Open', 'Delete'];

/** Lets the user open or delete one of the drafts that no tab has open. Call it in the workspace's queue. */
export async function recoverDraft(context: EditorContext, workspace: Workspace): Promise<void> {
  const { storage, inactive } = workspace;
  const drafts = await freeDrafts(storage, (await listDrafts(storage)).filter(hasUnsavedWork));
  if (drafts.length === 0) return context.log.add('info', 'There is no unsaved work to recover.');
  const items = drafts.map(({ path, time }, index) => `${index + 1}. ${path}, ${new Date(time).toLocaleString()}`);
  const question = { title: 'Recover unsaved work', choices: [OPEN, DELETE, CANCEL], list: { label: 'Drafts', items } };
  const { choice, text } = await ask(context, question);
  const draft = drafts[items.indexOf(text)];
  if (!draft || (choice !== OPEN && choice !== DELETE)) return;
  const { path } = draft;

  if (choice === DELETE) {
    const warning = { title: `Delete this draft of ${path}?`, message: 'This cannot be undone.' };
    if ((await ask(context, { ...warning, choices: [CANCEL, DELETE] })).choice !== DELETE) return;
    await deleteDraft(storage, draft.id);
    if (!draft.isSetAside && !inactive.get(path)) inactive.delete(path);
    return;
  }
  // The draft takes the place of whatever this tab has of the same file, which becomes a draft to recover in turn.
  const replaced = workspace.scenes.find((scene) => scene.path === path);
  const claimed = await claimDraft(storage, [draft]);
  if (!claimed) throw new EditError('Another tab has just opened that draft.');
  const scene = await workspace.opener.fromDraft(claimed);
  if (replaced?.isDirty.value && !(await replaced.draft.writeSnapshot(true))) {
    await scene.draft.close('keep');
    throw new EditError(`The browser has no room for your present changes to ${path}. Save them first.`);
  }
  await replaced?.draft.close(replaced.isDirty.value ? 'keep' : 'delete');
  await workspace.show(scene, 'keep', []);
}
