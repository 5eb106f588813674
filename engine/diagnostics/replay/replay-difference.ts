import type { Layer } from '../../core/layer.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { pathOfNode } from '../common/describe.js';
import type { HashedItem } from './checksum.js';

/** The error for a replay that did not reach the state that was recorded. */
export class ReplayDifference extends Error {
  override readonly name = 'ReplayDifference';
  /** The first frame that differs. The first frame of a run is 1. */
  readonly frame: number;
  /** The layer that differs, when the checksums can tell. */
  readonly layer: Layer | undefined;
  /** The node that differs, when the checksums can tell. */
  readonly node: SceneNode | undefined;

  /** @internal `foundAt` is the frame whose checksum identified the item. */
  constructor(frame: number, item: HashedItem | 'missing' | 'closed' | undefined, foundAt = frame) {
    const when = foundAt === frame ? 'It differs in' : `By frame ${foundAt} it differs in`;
    const where = item ? ` ${when} ${describeItem(item)}.` : '';
    super(
      `The replay first differs from the recording at frame ${frame}.${where} Either the game has changed, or its state depends on more than its events, dt and app.random.`,
    );
    this.frame = frame;
    this.layer = typeof item === 'object' ? item.layer : undefined;
    this.node = typeof item === 'object' ? item.node : undefined;
  }
}

function describeItem(item: HashedItem | 'missing' | 'closed'): string {
  if (item === 'closed') return 'that the app has closed';
  if (item === 'missing') return 'lacking a layer or node at the top';
  const { layer, node } = item;
  if (!layer) return 'the use of app.random, or in app.clearColor';
  return `${node ? `${pathOfNode(node)} of ` : ''}layer "${layer.name}"`;
}
