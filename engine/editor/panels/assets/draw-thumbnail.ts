// Draws a file as the viewport would, in a scene of its own. No game code runs for it.

import type { CanvasWindow } from '../../../browser/canvas-window.js';
import { Framebuffer } from '../../../gl/framebuffer.js';
import type { RectLike } from '../../../math/rect.js';
import { ParticleEmitter } from '../../../particles/particle-emitter.js';
import type { SceneNode } from '../../../scene/graph/scene-node.js';
import { drawToFramebuffer } from '../../../scene/nodes/draw-to-framebuffer.js';
import { relativeAddress } from '../../../scene-files/addresses.js';
import type { ExpandedNode, NodeRecord } from '../../../scene-files/scene-data.js';
import { SCENE_TYPE } from '../../../scene-files/scene-data.js';
import { isKindOf } from '../../../schema/define-schema.js';
import { isAssetLink, mapLinks } from '../../../schema/json.js';
import { Widget } from '../../../ui/layout/widget.js';
import type { EditorParts } from '../../editor.js';
import { SceneDocument } from '../../model/scene-document.js';
import { hasSize, outlineOf } from '../../viewport/outlines.js';
import { PreviewTree } from '../../viewport/preview-tree.js';
import { Problems } from '../../viewport/problems.js';
import type { AssetFile } from '../../workspace/asset-catalog.js';
import { holderOfFile } from '../../workspace/asset-holders.js';
import { PrefabLibrary } from '../../workspace/prefab-library.js';

/** The longer side of the drawing, in pixels. Shrinking it afterwards smooths the edges. */
const SIZE = 256;
/** A larger scene gets an icon, because building it would hold up the editor. */
const MAX_NODES = 500;
/** How far particles are taken to fly, in world units. */
const PARTICLE_REACH = 100;

export const glOf = ({ app }: EditorParts): WebGL2RenderingContext => (app.window as CanvasWindow).gl;

/** Resolves to undefined for a file with nothing to draw. */
export async function drawThumbnail(
  editor: EditorParts,
  file: AssetFile,
  frame?: string,
): Promise<ImageData | undefined> {
  const { app, workspace, files, schemas } = editor;
  const url = workspace.urlOf('.thumbnail');
  const nodes = await nodesFor(editor, file, frame, url);
  if (!nodes || nodes.length > MAX_NODES) return undefined;
  const loads: Promise<unknown>[] = [];
  for (const { properties } of nodes.flatMap((node) => [node, ...node.components]))
    mapLinks(properties, (link) => {
      if (isAssetLink(link)) loads.push(workspace.assets.settled(link, url));
      return link;
    });
  await Promise.all(loads);
  if (app.isClosed) return undefined;

  const root: NodeRecord = { id: 'root', prefab: 'file', properties: {}, components: [] };
  const data = { scene: {}, nodes: [root] };
  const document = new SceneDocument({ url, projectUrl: files.url, data, schemas, prefabOf: () => nodes });
  const tree = new PreviewTree(document, workspace.assets, new Problems(), false);
  try {
    // Particles run only in a scene. Other files stay out of it, where a pin would follow the viewport's size.
    const kinds = nodes.flatMap(({ type }) => schemas.byType.get(type)?.class ?? []);
    if (kinds.some((kind) => isKindOf(kind, ParticleEmitter))) editor.viewport.lendScene(tree.top);
    tree.build();
    const live = [...tree.mirrors.values()].map(({ node }) => node);
    for (const node of live) if (node instanceof Widget && !(node.parent instanceof Widget)) node.layOut();
    const area = areaOf(live);
    return area && draw(glOf(editor), tree.top, area);
  } finally {
    tree.dispose();
  }
}

/** The nodes that show a file, with addresses for a scene at `url`. */
async function nodesFor(
  editor: EditorParts,
  file: AssetFile,
  frame: string | undefined,
  url: string,
): Promise<readonly ExpandedNode[] | undefined> {
  const address = relativeAddress(url, editor.workspace.urlOf(file.path));
  if (file.schemas[0].type === SCENE_TYPE) {
    const prefabs = new PrefabLibrary(editor, url);
    await prefabs.load([address]);
    return prefabs.get(address)?.nodes;
  }
  const holder = await holderOfFile(editor, file, frame, ({ type }, name) => ({
    $asset: type,
    address,
    ...(name !== undefined && { frame: name }),
  }));
  if (holder?.schema.role !== 'node') return undefined;
  const { schema, properties } = holder;
  return [
    {
      id: 'root',
      type: schema.type,
      properties: { ...(holder.needsText && { text: 'Abc', fontSize: 64 }), ...properties },
      components: [],
    },
  ];
}

function areaOf(nodes: readonly SceneNode[]): RectLike | undefined {
  const corners = nodes.flatMap((node) => {
    if (!(node instanceof ParticleEmitter)) return node.visible && hasSize(node) ? outlineOf(node) : [];
    return [-PARTICLE_REACH, PARTICLE_REACH].map((reach) => node.worldTransform.apply({ x: reach, y: reach }));
  });
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const area = { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  return area.width > 0 && area.height > 0 ? area : undefined;
}

function draw(gl: WebGL2RenderingContext, node: SceneNode, area: RectLike): ImageData {
  const scale = Math.min(1, SIZE / Math.max(area.width, area.height));
  const [width, height] = [area.width, area.height].map((side) => Math.max(1, Math.round(side * scale)));
  const target = new Framebuffer({ width, height });
  try {
    drawToFramebuffer(gl, node, target, area);
    return toImageData(target.readPixels(gl), width, height);
  } finally {
    target.dispose();
  }
}

/** Turns the rows over, and undoes the premultiplying. Additive light has colour with no alpha, so it gets some. */
function toImageData(pixels: Uint8Array, width: number, height: number): ImageData {
  const image = new ImageData(width, height);
  for (let from = 0; from < pixels.length; from += 4) {
    const to = from + (height - 1 - 2 * Math.floor(from / 4 / width)) * width * 4;
    const alpha = Math.max(pixels[from], pixels[from + 1], pixels[from + 2], pixels[from + 3]);
    for (let channel = 0; channel < 3; channel++) image.data[to + channel] = (pixels[from + channel] * 255) / alpha;
    image.data[to + 3] = alpha;
  }
  return image;
}
