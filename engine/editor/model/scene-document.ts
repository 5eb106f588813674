import { Subscribers } from '../../events/subscribers.js';
import { formatScene } from '../../scene-files/format-scene.js';
import type { SceneData } from '../../scene-files/scene-data.js';
import type { SchemaSet } from '../../schema/schema-set.js';
import { type DocumentChange, mergePatches, type Patch } from './change.js';
import { ExpandedTree, type PrefabLookup } from './expanded-tree.js';
import { type History, pushStep, type Step } from './history.js';
import { newId } from './new-id.js';
import { NodeSet } from './node-set.js';
import { PatchBuilder } from './patch-builder.js';
import { RecordStore } from './record-store.js';

/** What a document starts from. */
export interface DocumentSource {
  /** The file's absolute URL, against which its addresses are resolved. */
  readonly url: string;
  /** The absolute URL of the project's folder. */
  readonly projectUrl: string;
  readonly data: SceneData;
  readonly schemas: SchemaSet;
  readonly prefabOf: PrefabLookup;
  /** From a draft. */
  readonly history?: History;
  readonly revision?: string;
}

/**
 * The scene file that is being edited. It holds data only, so no game code runs for it, and unknown kinds and
 * properties stay as they are. Every change is a patch, which an undo reverses exactly.
 */
export class SceneDocument {
  readonly url: string;
  readonly projectUrl: string;
  readonly schemas: SchemaSet;
  readonly prefabOf: PrefabLookup;
  readonly records: RecordStore;
  readonly tree: ExpandedTree;
  readonly history: History;
  readonly changes = new Subscribers<DocumentChange>();
  /** Gives each patch that is applied, for a draft's journal. */
  readonly patches = new Subscribers<Patch>();
  /** Runs when `isInGroup` has become false. */
  readonly groupEnds = new Subscribers<void>();
  /** Expanded nodes, in the order that they were selected. */
  readonly selection = new NodeSet();
  /** Nodes that the viewport leaves out, and nodes that it does not pick. Both cover descendants, and neither is saved. */
  readonly hidden = new NodeSet();
  readonly locked = new NodeSet();
  #revision: string;
  /** The open group, and the step that it has made so far with the redo stack that it replaced. */
  #group: { label: string; step?: Step; redo?: Step[] } | undefined;
  readonly #usedIds = new Set<string>();

  constructor({
    url,
    projectUrl,
    data,
    schemas,
    prefabOf,
    history = { undo: [], redo: [] },
    revision = newId(),
  }: DocumentSource) {
    this.url = url;
    this.projectUrl = projectUrl;
    this.schemas = schemas;
    this.prefabOf = prefabOf;
    this.history = history;
    this.#revision = revision;
    this.records = new RecordStore(data);
    this.tree = new ExpandedTree(this.records, prefabOf);
    this.tree.update(
      data.nodes.map(({ id }) => id),
      new Map(),
      { nodes: new Set(), parents: new Set() },
    );
  }

  get rootId(): string {
    return this.records.rootId;
  }

  /** Names the present state. An undo gives back the earlier name, so comparing names tells whether all is saved. */
  get revision(): string {
    return this.#revision;
  }

  /** Whether a drag or another group of edits is in progress. */
  get isInGroup(): boolean {
    return this.#group !== undefined;
  }

  /** The text of the file. It takes time in proportion to the whole scene. */
  get text(): string {
    return formatScene(this.records.data);
  }

  /** An id that no node or component has. */
  createId(): string {
    let id = newId();
    while (this.tree.item(id) || this.#usedIds.has(id)) id = newId();
    this.#usedIds.add(id);
    return id;
  }

  /** Makes one undoable edit. If `build` throws or changes nothing, the document stays as it is. */
  edit<Result>(label: string, build: (patch: PatchBuilder) => Result): Result {
    const builder = new PatchBuilder(this.records);
    const result = build(builder);
    const { patch } = builder;
    if (this.records.holds(patch)) return result;
    const [group, before] = [this.#group, { revision: this.#revision, selection: this.selection.ids }];
    this.#apply(patch, newId(), (inverse) => {
      if (group?.step) {
        group.step = { ...group.step, patch: mergePatches(inverse, group.step.patch) };
        this.history.undo.splice(-1, 1, group.step);
        return;
      }
      const step = { label: group?.label ?? label, patch: inverse, ...before };
      if (group) Object.assign(group, { step, redo: [...this.history.redo] });
      pushStep(this.history, step);
    });
    return result;
  }

  /** Makes all edits until `endGroup` one step, as for a drag. It ends a group that is still open. */
  beginGroup(label: string): void {
    this.endGroup();
    this.#group = { label };
  }

  /** A group that has come back to where it began leaves no step. */
  endGroup(): void {
    if (this.#group?.step && this.records.holds(this.#group.step.patch)) this.cancelGroup();
    if (!this.#group) return;
    this.#group = undefined;
    this.groupEnds.emit();
  }

  /** Undoes the open group, and leaves the history as it was before the group. */
  cancelGroup(): void {
    if (!this.#group) return;
    const { step, redo = [] } = this.#group;
    this.#group = undefined;
    if (step) {
      this.history.undo.pop();
      this.history.redo.push(...redo);
      this.#apply(step.patch, step.revision);
    }
    this.groupEnds.emit();
  }

  undo(): void {
    this.#cross(this.history.undo, this.history.redo);
  }

  redo(): void {
    this.#cross(this.history.redo, this.history.undo);
  }

  /** Call it when `prefabOf` has new answers. It is no edit. */
  refreshPrefabs(): void {
    const instances = this.records.data.nodes.filter(({ prefab }) => prefab !== undefined);
    const changed = { nodes: new Set<string>(), parents: new Set<string>() };
    this.tree.update(
      instances.map(({ id }) => id),
      new Map(),
      changed,
    );
    this.#announce({ ...changed, settings: false });
  }

  #cross(from: Step[], to: Step[]): void {
    this.endGroup();
    const step = from.pop();
    if (!step) return;
    const here = { label: step.label, revision: this.#revision, selection: this.selection.ids };
    this.#apply(step.patch, step.revision, (patch) => to.push({ ...here, patch }));
    this.selection.set(step.selection.filter((id) => this.tree.node(id)));
  }

  /** `record` gets the inverse before any listener runs, so that the history is whole even if one of them throws. */
  #apply(patch: Patch, revision: string, record?: (inverse: Patch) => void): void {
    const inverse = this.records.apply(patch);
    this.#revision = revision;
    record?.(inverse);
    this.patches.emit(patch);
    const changed = { nodes: new Set<string>(), parents: new Set<string>() };
    this.tree.update(
      patch.records.map(([id]) => id),
      new Map(inverse.records),
      changed,
    );
    for (const [id] of patch.children) this.tree.markParentsIn(id, changed);
    this.#announce({ ...changed, settings: patch.settings !== undefined });
  }

  #announce(change: DocumentChange): void {
    const gone = [...change.nodes].filter((id) => !this.tree.node(id));
    const wasSelected = this.selection.deleteSilently(gone);
    this.changes.emit(change);
    if (wasSelected) this.selection.changes.emit(gone);
  }
}
