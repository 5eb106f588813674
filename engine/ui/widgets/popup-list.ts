import { safeAreaOf } from '../../browser/safe-area.js';
import { isDismissal } from '../../core/dismissal.js';
import { addLayerHooks } from '../../core/layer-hooks.js';
import { removeLayer } from '../../core/layer-stack-controller.js';
import { EngineEvent } from '../../events/event.js';
import { PointerPressedEvent } from '../../events/pointer-events.js';
import { WindowLostFocusEvent } from '../../events/window-events.js';
import { clamp } from '../../math/scalar.js';
import { Listener, MENU_PRIORITY } from '../../scene/graph/listener.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { CustomListener } from '../../scene/input/event-listeners.js';
import { FloatingLayer, reachableScenes, viewPoseOf } from '../base/floating-layer.js';
import { addLateUpdate } from '../base/late-update.js';
import { resolveSkin } from '../base/resolve-skin.js';
import { insetsOf } from '../base/skin-drawing.js';
import { themeOf } from '../base/theme.js';
import { floorToPixels, placeOnPixels } from '../base/theme-lengths.js';
import { seenBoxOf } from '../base/views.js';
import { pressedControlOf } from '../focus/pressed-control.js';
import { isOperable } from '../focus/semantics.js';
import { preferredSizeOf } from '../layout/child-sizes.js';
import { DoubleClickGuard } from './double-click-guard.js';
import { Panel } from './panel.js';
import { scrollGutterOf } from './scroll-bars.js';
import { ScrollView } from './scroll-view.js';

/** With room for fewer rows than this on both sides of its owner, the list covers the owner. */
const MIN_ROWS = 3;

/** The modal overlay of an open `DropDown`. It gets every press, so the one that closes it reaches nothing below. */
export class PopupList extends FloatingLayer {
  readonly #owner: SceneNode;
  readonly #scrollView: ScrollView;
  readonly #panel = new Panel();

  constructor(owner: SceneNode, list: SceneNode, onClose: () => void) {
    super('Pop-up list', owner, true);
    this.#owner = owner;
    this.#panel._skinPart = 'popup';
    const theme = themeOf(owner);
    if (!resolveSkin(theme, 'popup')?.padding) this.#panel.padding = floorToPixels(theme, theme.spacing / 2);
    this.#scrollView = this.root.addChild(this.#panel).addChild(new ScrollView(list));

    const close = (): true => (removeLayer(this), true);
    const closes = (event: EngineEvent): boolean =>
      isDismissal(event) || event instanceof PointerPressedEvent || event instanceof WindowLostFocusEvent;
    // The panel swallows the presses on it before this listener's turn.
    this.addListener(new CustomListener(EngineEvent, (event) => closes(event) && close()), 1);
    const tab = new Listener({ swallow: true, onKeyDown: (_, event) => pressedControlOf(event) === 'Tab' && close() });
    this.addListener(tab, MENU_PRIORITY - 1);
    addLateUpdate(this, 'pins', () => (this.canChoose ? this.#place() : close()));
    const doubleClickGuard = new DoubleClickGuard(this, (layer) => layer.modal);
    addLayerHooks(this, {
      onEvent: (event) => doubleClickGuard.onEvent(event),
      onCover: close,
      onDetach() {
        doubleClickGuard.onDetach();
        onClose();
      },
    });
  }

  /** Whether the owner could still be operated, were it not for this layer. */
  get canChoose(): boolean {
    const owner = this.#owner;
    return isOperable(owner) && reachableScenes(this.app, this).some((scene) => scene === owner.scene);
  }

  /** Puts the panel under its owner, or above it if there is more room there, at the owner's scale. */
  #place(): void {
    const [panel, scrollView, theme] = [this.#panel, this.#scrollView, themeOf(this.root)];
    const [safe, box] = [safeAreaOf(this.app), seenBoxOf(this.#owner)];
    const padding = insetsOf(panel.padding ?? panel._defaultPadding(theme));
    const [across, down] = [padding.left + padding.right, padding.top + padding.bottom];
    const content = preferredSizeOf(scrollView.content);
    const natural = content.width + scrollGutterOf(theme) + across;
    const scale = Math.min(viewPoseOf(this.#owner).scaleX, safe.width / (natural || 1)) || 1;
    const [below, above] = [(box.y - safe.y) / scale, (safe.top - box.top) / scale];
    const wanted = content.height + down;
    const isBelow = below >= Math.min(wanted, above);
    const side = Math.min(isBelow ? below : above, safe.height / scale);
    const room = side >= Math.min(wanted, MIN_ROWS * theme.controlHeight) ? side : safe.height / scale;
    const widest = floorToPixels(theme, Math.min(box.width, safe.width) / scale);
    const sight = Math.max(0, Math.min(content.height, floorToPixels(theme, room) - down));
    const scrolls = sight < content.height;
    if (scrollView._hasGutter !== scrolls) {
      scrollView._hasGutter = scrolls;
      scrollView.layOut();
    }
    scrollView.width = Math.max(content.width + scrollView._gutter.width, widest - across);
    scrollView.height = sight;
    panel.scaleX = panel.scaleY = scale;
    const [width, height] = [panel.width * scale, panel.height * scale];
    const x = clamp(box.x, safe.x, Math.max(safe.x, safe.right - width));
    const y = clamp(isBelow ? box.y - height : box.top, safe.y, Math.max(safe.y, safe.top - height));
    placeOnPixels(theme, safe, panel, x, y);
  }
}
