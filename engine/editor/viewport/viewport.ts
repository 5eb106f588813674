import type { Subscribers } from '../../events/subscribers.js';
import type { Vector2 } from '../../math/vector.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { EditorContext } from '../core/editor-context.js';
import type { Workspace } from '../workspace/workspace.js';
import { PreviewLayer } from './preview-layer.js';
import type { Problems } from './problems.js';
import { ViewportSettings } from './settings.js';

/** The picture of the open scene, and the tools that edit it with a pointer. */
export class Viewport {
  readonly settings = new ViewportSettings();
  readonly problems: Problems;
  /** Gives the ids of the nodes whose live nodes have been made again or have changed, as when a texture arrives. */
  readonly nodeChanges: Subscribers<ReadonlySet<string>>;
  readonly #preview: PreviewLayer;

  constructor(context: EditorContext, workspace: Workspace) {
    const { app } = context;
    this.#preview = app.pushLayer(new PreviewLayer(context, workspace.assets, this.settings));
    this.problems = this.#preview.problems;
    this.nodeChanges = this.#preview.nodeChanges;
  }

  /** The point of the world in the middle of the viewport. */
  get center(): Vector2 {
    return { x: this.#preview.camera.x, y: this.#preview.camera.y };
  }

  /** The point of the world at a point of the window, in view coordinates (y is up). */
  viewToWorld(point: Readonly<Vector2>): Vector2 {
    return this.#preview.camera.viewToWorld(point);
  }

  /** The live node that shows a node of the document. It may be of a base class, or a stand-in. Only read it. */
  nodeOf(id: string): SceneNode | undefined {
    return this.#preview.nodeOf(id);
  }
}
