import type { Subscribers } from '../../events/subscribers.js';
import type { Vector2 } from '../../math/vector.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { EditorContext } from '../core/editor-context.js';
import type { Workspace } from '../workspace/workspace.js';
import { COLORS } from './colors.js';
import { drawBackdrop, drawGuides, GuideLayer } from './guides.js';
import type { ToolContext } from './handle.js';
import { Navigation } from './navigation.js';
import { PreviewLayer } from './preview-layer.js';
import type { Problems } from './problems.js';
import { ViewportSettings } from './settings.js';
import { ToolsLayer } from './tools-layer.js';
import { transformCommands } from './transform-commands.js';
import { viewCommands } from './view-commands.js';

/** The picture of the open scene, and the tools that edit it with a pointer. */
export class Viewport {
  readonly settings = new ViewportSettings();
  readonly navigation: Navigation;
  readonly problems: Problems;
  /** Gives the ids of the nodes whose live nodes have been made again or have changed, as when a texture arrives. */
  readonly nodeChanges: Subscribers<ReadonlySet<string>>;
  readonly #preview: PreviewLayer;

  constructor(context: EditorContext, workspace: Workspace) {
    const { app, commands, mode } = context;
    const { settings } = this;
    const preview = new PreviewLayer(context, workspace.assets, settings);
    const { camera } = preview;
    const guides = { editor: context, camera, settings };
    app.clearColor = COLORS.background;
    app.pushLayer(new GuideLayer('Backdrop', guides, drawBackdrop));
    app.pushLayer(preview);
    app.pushLayer(new GuideLayer('Guides', guides, drawGuides));

    const navigation = new Navigation(context, camera, settings.zoom);
    const contextOf = (): ToolContext | undefined =>
      preview.open && mode.value === 'editing' ? { ...preview.open, camera, settings } : undefined;
    const view = viewCommands(settings, navigation, contextOf);
    commands.add({ ...view, ...transformCommands(settings, contextOf) });
    app.pushLayer(
      new ToolsLayer({
        editor: context,
        navigation,
        contextOf,
        passiveCommands: new Set([...Object.keys(view), 'log']),
      }),
    );

    this.#preview = preview;
    this.navigation = navigation;
    this.problems = preview.problems;
    this.nodeChanges = preview.nodeChanges;
  }

  /** The point of the world in the middle of the viewport. */
  get center(): Vector2 {
    return { x: this.#preview.camera.x, y: this.#preview.camera.y };
  }

  /** The point of the world at a point of the window, in view coordinates (y is up). */
  viewToWorld(point: Readonly<Vector2>): Vector2 {
    return this.#preview.camera.viewToWorld(point);
  }

  /** Puts a node into the viewport's scene. Remove it again before the next frame. */
  lendScene(node: SceneNode): void {
    this.#preview.root.addChild(node);
  }

  /** The live node that shows a node of the document. It may be of a base class, or a stand-in. Only read it. */
  nodeOf(id: string): SceneNode | undefined {
    return this.#preview.nodeOf(id);
  }
}
