import { isDismissal } from '../../core/dismissal.js';
import { addLayerHooks } from '../../core/layer-hooks.js';
import { EngineEvent } from '../../events/event.js';
import { WindowHiddenEvent, WindowLostFocusEvent } from '../../events/window-events.js';
import { MENU_PRIORITY } from '../../scene/graph/listener.js';
import { CustomListener } from '../../scene/input/event-listeners.js';
import { FloatingLayer } from '../base/floating-layer.js';
import { frontViewAt } from '../base/pointer-hits.js';
import { DragSession } from './drag-session.js';
import type { Draggable } from './draggable.js';
import { DropHighlight } from './drop-highlight.js';

/** The overlay of one drag. It shows the preview, takes Escape before any other layer, and leaves when the drag ends. */
export abstract class DragLayer<Data> extends FloatingLayer {
  readonly session: DragSession<Data>;
  readonly #highlight = this.root.addChild(new DropHighlight());

  /** A drag by keys is modal, so that the game gets none of them. */
  constructor(draggable: Draggable<Data>, isPointer: boolean) {
    super(`Drag: ${draggable.type.name}`, draggable.node, !isPointer);
    const session = new DragSession(draggable, this, isPointer);
    const cancel = (): void => session.cancel();
    this.session = session;
    this.addListener(new CustomListener(EngineEvent, (event) => this.#dismiss(event)), MENU_PRIORITY);
    addLayerHooks(this, {
      onEvent(event) {
        if (event instanceof WindowLostFocusEvent || event instanceof WindowHiddenEvent) cancel();
      },
      onLateUpdate: () => this.update(),
      onCover: cancel,
      onDetach: cancel,
    });
  }

  /** Pushes the layer, and tells the source that its drag has started. */
  start(): void {
    const { session } = this;
    session.run(() => {
      session.run(() => session.draggable.onDragStart?.(session));
      if (session.isLive) this.prepare();
      if (session.isLive) session.app.pushOverlay(this);
      this.update();
    });
  }

  /** Brings the targets and the preview up to date, or cancels a drag that cannot go on. */
  update(): void {
    const { session } = this;
    session.run(() => {
      if (!(session.isLive && session.survey())) return;
      this.follow();
      const { highlighted, isPointer, point } = session;
      this.#highlight.cover(
        highlighted,
        isPointer && highlighted?.scene ? frontViewAt(highlighted.scene, point) : undefined,
      );
    });
  }

  /** Adds the layer's nodes. */
  protected abstract prepare(): void;

  /** Moves the drag to where its input is now. The targets have just been surveyed. */
  protected abstract follow(): void;

  /** One press of Escape cancels the drags of all fingers. */
  #dismiss(event: EngineEvent): boolean {
    if (!isDismissal(event)) return false;
    for (const layer of this.app.layers) if (layer instanceof DragLayer) layer.session.cancel();
    return true;
  }
}
