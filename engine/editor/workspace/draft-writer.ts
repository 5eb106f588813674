import { messageOf } from '../../schema/value-error.js';
import type { EditorContext } from '../core/editor-context.js';
import { mergePatches, type Patch } from '../model/change.js';
import type { Step } from '../model/history.js';
import { newId } from '../model/new-id.js';
import type { SceneDocument } from '../model/scene-document.js';
import { boundedSteps, type DraftHeader, type FileState, type Journal, type Marks } from './draft.js';
import type { DraftStorage } from './draft-storage.js';
import { deleteDraft, journalKey, marksKey, ownDraftKey } from './draft-store.js';
import { TaskQueue } from './task-queue.js';

/** A journal of more characters than this is folded into a new snapshot. */
const MAX_JOURNAL = 200_000;
const NO_PATCH: Patch = { records: [], children: [] };

/** What a draft is made of. */
export interface DraftSubject {
  readonly path: string;
  readonly document: SceneDocument;
  readonly marks: Marks;
  readonly fileState: FileState;
}

/**
 * Keeps one scene's draft up to date. Each finished edit rewrites the journal at once, at a cost that does not depend on
 * the size of the scene. A snapshot takes time, so the journal stays valid until the next one is stored.
 */
export class DraftWriter {
  readonly #id = newId() + newId();
  readonly #context: EditorContext;
  readonly #storage: DraftStorage;
  readonly #subject: DraftSubject;
  readonly #lock: Promise<(() => void) | undefined>;
  readonly #queue = new TaskQueue();
  readonly #stepKeys = new WeakMap<Step, number>();
  #stepCount = 0;
  #sequence = 0;
  /** The stored snapshot, and all that has changed since. */
  #base: { sequence: number; steps: DraftHeader['steps']; patch: Patch } | undefined;
  /** What has changed since the snapshot that is being stored. */
  #laterPatch = NO_PATCH;
  /** What has changed since the journal was written. A drag adds only to this, so its cost is its own. */
  #unwritten: Patch | undefined;
  #waitingSnapshot: Promise<boolean> | undefined;
  #hasFailed = false;
  #isClosed = false;

  constructor(context: EditorContext, storage: DraftStorage, subject: DraftSubject) {
    this.#context = context;
    this.#storage = storage;
    this.#subject = subject;
    this.#lock = storage.lock(this.#id);
    const { document } = subject;
    document.patches.add((patch) => {
      this.#unwritten = mergePatches(this.#unwritten ?? NO_PATCH, patch);
      if (!document.isInGroup) this.flush();
    });
    document.groupEnds.add(() => this.flush());
    for (const set of [document.selection, document.hidden, document.locked]) set.changes.add(() => this.#writeMarks());
  }

  /** Writes the journal if it is behind, even in the middle of a drag. */
  flush(): void {
    if (this.#unwritten) this.writeJournal();
  }

  writeJournal(): void {
    if (this.#isClosed) return;
    // The journal is gone if the user has cleared the storage, or a tab without locks has taken the draft.
    const isIntact = this.#storage.notes.get(journalKey(this.#id)) !== undefined;
    if (!this.#tryJournal() || !isIntact) this.#context.commands.track(this.writeSnapshot());
  }

  /** Stores the whole draft, and resolves to whether that worked. */
  writeSnapshot(isSetAside = false): Promise<boolean> {
    if (this.#waitingSnapshot && !isSetAside) return this.#waitingSnapshot;
    return (this.#waitingSnapshot = this.#queue.run(() => this.#snapshot(isSetAside)));
  }

  /** Stops writing, and leaves the draft to the next editor or deletes it. */
  async close(fate: 'keep' | 'delete'): Promise<void> {
    if (this.#unwritten && !this.#isClosed) this.#tryJournal();
    this.#isClosed = true;
    await this.#queue.run(async () => fate === 'delete' && deleteDraft(this.#storage, this.#id));
    (await this.#lock)?.();
  }

  async #snapshot(isSetAside: boolean): Promise<boolean> {
    await this.#lock;
    const { path, document, marks } = this.#subject;
    this.#waitingSnapshot = undefined;
    this.#laterPatch = NO_PATCH;
    const header = this.#header({});
    try {
      await this.#storage.put({ ...header, id: this.#id, path, text: document.text, marks, isSetAside });
    } catch (error) {
      const risk = 'Unsaved changes may not survive a reload or a crash, so save often.';
      const reason = `The browser could not store a draft of ${path}`;
      if (!this.#hasFailed) this.#context.log.add('warning', `${reason}. ${risk}`, messageOf(error));
      this.#hasFailed = true;
      return false;
    }
    this.#hasFailed = false;
    this.#base = { sequence: header.sequence, steps: header.steps, patch: this.#laterPatch };
    if (!isSetAside) this.#storage.tabNotes.set(ownDraftKey(path), this.#id);
    this.#tryJournal();
    this.#writeMarks();
    return true;
  }

  /** Returns false if a snapshot is due: there is none yet, the journal has grown too long, or there is no room for it. */
  #tryJournal(): boolean {
    const unwritten = this.#unwritten ?? NO_PATCH;
    this.#unwritten = undefined;
    this.#laterPatch = mergePatches(this.#laterPatch, unwritten);
    if (!this.#base) return false;
    this.#base.patch = mergePatches(this.#base.patch, unwritten);
    const { sequence, steps, patch } = this.#base;
    const journal: Journal = { ...this.#header(steps), base: sequence, patch };
    // The note survives a page that ends at once, and this copy a browser that crashes. A failure shows in the next snapshot.
    this.#context.commands.track(this.#storage.putJournal(this.#id, journal).catch(() => {}));
    const text = JSON.stringify(journal);
    return this.#storage.notes.set(journalKey(this.#id), text) && text.length <= MAX_JOURNAL;
  }

  #writeMarks(): void {
    if (this.#isClosed || !this.#base) return;
    const { notes } = this.#storage;
    if (!notes.set(marksKey(this.#id), JSON.stringify(this.#subject.marks))) notes.set(marksKey(this.#id), undefined);
  }

  #header(stored: DraftHeader['steps']): DraftHeader {
    const { document, fileState } = this.#subject;
    const steps: Record<number, Step> = {};
    const keyOf = (step: Step): number => {
      const key = this.#stepKeys.get(step) ?? this.#stepCount++;
      this.#stepKeys.set(step, key);
      if (!stored[key]) steps[key] = step;
      return key;
    };
    const [undo, redo] = [document.history.undo, document.history.redo].map((stack) => boundedSteps(stack).map(keyOf));
    return {
      ...fileState,
      sequence: ++this.#sequence,
      time: Date.now(),
      revision: document.revision,
      undo,
      redo,
      steps,
    };
  }
}
