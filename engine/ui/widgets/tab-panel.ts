import { childAt } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { placeOnPixels } from '../base/theme-lengths.js';
import { offerSize, preferredSizeOf } from '../layout/child-sizes.js';
import { Widget } from '../layout/widget.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import type { Tab } from './tab.js';

/** Holds one page of a `Tabs`, so that hiding the page leaves the `visible` and `paused` of its content alone. */
export class TabPanel extends Widget {
  static readonly #hooks: WidgetHooks<TabPanel> = {
    semantics: () => ({ role: 'tabpanel' }),
    layOutOnChange: true,
    defaultName() {
      return this.tab.accessibleName;
    },
    measure() {
      const content = childAt(this, 0);
      return content ? preferredSizeOf(content) : { width: 0, height: 0 };
    },
    arrange(box, theme) {
      const content = childAt(this, 0);
      if (!content) return;
      const [scaleX, scaleY] = [Math.abs(content.scaleX) || 1, Math.abs(content.scaleY) || 1];
      const { width, height } = offerSize(content, box.width / scaleX, box.height / scaleY);
      placeOnPixels(theme, box, content, box.center.x - width / 2, box.top - height);
    },
  };

  readonly tab: Tab;

  constructor(tab: Tab, content: SceneNode) {
    super(TabPanel.#hooks, { visible: false, paused: true });
    this.tab = tab;
    this.addChild(content);
    this.layOut();
  }

  /** A hidden page is paused too, or its key listeners would still hear keys. */
  setSelected(isSelected: boolean): void {
    this.tab.setSelected(isSelected);
    this.visible = isSelected;
    this.paused = !isSelected;
  }
}
