import { resolveUrl } from '../../formats/common/paths.js';
import { relativeAddress } from '../../scene-files/addresses.js';
import { formatScene } from '../../scene-files/format-scene.js';
import { topIdOf } from '../../scene-files/scene-data.js';
import type { JsonObject } from '../../schema/json.js';
import type { Command } from '../core/commands.js';
import { ask, type EditorContext } from '../core/editor-context.js';
import { EditError } from '../model/edit-error.js';
import { addNode, movableOf, type Place } from '../model/node-edits.js';
import { applyPrefabPlan, planPrefab } from '../model/prefab-edits.js';
import { checkedNode, labelOf } from '../model/queries.js';
import { CANCEL, checkUnused, choosePath, createFile } from './new-files.js';
import type { OpenScene } from './open-scene.js';
import { folderOf, pathOfUrl, suggestPath } from './project-paths.js';
import { sceneCommand } from './scene-command.js';
import { SceneSaver } from './scene-saver.js';
import type { Workspace } from './workspace.js';

interface NewInstance extends Partial<Place> {
  readonly path: string;
  readonly properties?: JsonObject;
}

const [SAVE, KEEP_UNSAVED] = ['Save', 'Keep unsaved'];

/** The commands that add, make and open prefabs. */
export function prefabCommands(context: EditorContext, workspace: Workspace): Record<string, Command> {
  const isEditing = (): boolean => context.mode.value === 'editing';
  /** The prefab that the last selected node is an instance or a part of. */
  const selectedPrefab = (): string | undefined => {
    const document = context.document.value;
    return document?.records.record(topIdOf(document.selection.ids.at(-1) ?? ''))?.prefab;
  };

  async function addPrefab(scene: OpenScene, { path, properties, before, ...rest }: NewInstance): Promise<void> {
    if (typeof path !== 'string') throw new EditError('addPrefab: give the "path" of a scene file.');
    const { document, prefabs } = scene;
    const prefab = relativeAddress(document.url, workspace.urlOf(path));
    if (!prefabs.get(prefab)?.nodes) await scene.loadPrefabs([prefab]);
    if (prefabs.get(prefab)?.isCyclic)
      throw new EditError(`${path} cannot be added, because ${scene.path} would then contain itself.`);
    if (!prefabs.get(prefab)?.nodes) throw new EditError(prefabs.explain(prefab));
    const place = { parent: rest.parent ?? document.rootId, before };
    const id = document.edit('Add prefab', (patch) => addNode(document, patch, { prefab, properties }, place));
    document.selection.set([id]);
  }

  /** The path of a prefab that the scene has used lately, beside which a new one most likely belongs. */
  function lastPrefabOf({ document, prefabs }: OpenScene): string | undefined {
    const address = prefabs.addresses.findLast((each) => prefabs.get(each)?.nodes);
    return address && pathOfUrl(context.files.url, resolveUrl(document.url, address));
  }

  async function makePrefab(scene: OpenScene, given: unknown): Promise<void> {
    const { document } = scene;
    const tops = movableOf(document, document.selection.ids, 'made a prefab');
    const paths = [...workspace.paths.value, ...workspace.inactive.keys(), scene.path];
    const name = tops.length === 1 ? labelOf(checkedNode(document, tops[0])).toLowerCase() : 'prefab';
    const path = await choosePath(context, given, {
      title: 'Make prefab',
      button: 'Create',
      suggestion: suggestPath(paths, name, folderOf(lastPrefabOf(scene) ?? scene.path)),
      check: (each) => checkUnused(paths, each),
    });
    if (path === undefined) return;
    const [plan, { revision }] = [planPrefab(document, tops, workspace.urlOf(path)), document];
    await createFile(context, path, formatScene(plan.data));
    const prefab = plan.instance.prefab as string;
    await Promise.all([scene.loadPrefabs([prefab]), workspace.refreshPaths()]);
    if (!scene.prefabs.get(prefab)?.nodes)
      throw new EditError(`Created ${path}, but left the nodes as they are. ${scene.prefabs.explain(prefab)}`);
    if (document.revision !== revision)
      throw new EditError(`Created ${path}, but left the nodes as they are, because the scene changed meanwhile.`);
    document.edit('Make prefab', (patch) => applyPrefabPlan(document, patch, plan));
    document.selection.set([plan.instance.id]);
    context.log.add('info', `Created ${path}.`);
  }

  async function openPrefab(scene: OpenScene): Promise<void> {
    const address = selectedPrefab();
    if (address === undefined) return;
    const path = pathOfUrl(context.files.url, resolveUrl(scene.document.url, address));
    if (path === undefined) throw new EditError(`The prefab "${address}" is outside the project's folder.`);
    await workspace.open(path, [...workspace.trail.value, scene.path]);
  }

  async function closePrefab(scene: OpenScene): Promise<void> {
    const trail = workspace.trail.value;
    if (trail.length === 0) return;
    if (scene.isDirty.value) {
      const message = 'Scenes show a prefab as it is saved.';
      const { choice } = await ask(context, {
        title: `Save ${scene.path}?`,
        message,
        choices: [SAVE, KEEP_UNSAVED, CANCEL],
      });
      if (choice === SAVE) await new SceneSaver(context, workspace).save(scene);
      if (choice !== KEEP_UNSAVED && workspace.isDirty.value) return;
    }
    await workspace.open(trail[trail.length - 1], trail.slice(0, -1));
  }

  const command = <Value>(
    label: string,
    keys: string[],
    applies: () => unknown,
    run: (scene: OpenScene, value: Value) => Promise<void>,
  ): Command =>
    sceneCommand(context, workspace, { label, keys, isEnabled: () => isEditing() && Boolean(applies()) }, run);
  return {
    addPrefab: sceneCommand(context, workspace, {}, addPrefab),
    makePrefab: command('Make prefab…', ['Alt+P'], () => context.document.value?.selection.ids.length, makePrefab),
    openPrefab: command('Open prefab', ['Alt+O'], selectedPrefab, openPrefab),
    closePrefab: command('Back from prefab', ['Alt+B'], () => workspace.trail.value.length, closePrefab),
  };
}
