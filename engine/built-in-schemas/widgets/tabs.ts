import { childAt, childrenOf } from '../../scene/graph/node-access.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import { isTransient } from '../../scene/graph/transient-nodes.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { type ValueOf } from '../../schema/property-types.js';
import { type TabPanel } from '../../ui/widgets/tab-panel.js';
import { isSelectable, Tabs } from '../../ui/widgets/tabs.js';
import { nonNegative } from '../values/numbers.js';
import { POSITION } from './values/layout-properties.js';
import { hiddenName, widgetSchema } from './widget.js';

const tab = property.record({
  text: property.optional(property.text(''), { description: "Unset, it is the page's name." }),
  enabled: property.boolean(true),
  visible: property.boolean(true),
});

const USUAL_TAB = { text: undefined, enabled: true, visible: true };

/** The schema of `Tabs`. Each child in a file is the content of one page. */
export const tabsSchema = defineSchema('Tabs', Tabs, {
  extends: widgetSchema,
  properties: {
    accessibleName: hiddenName,
    tabs: property.list(tab, { description: 'The tab of each child, in order. A child with none shows its name.' }),
    selectedIndex: property.optional(nonNegative(0, { integer: true }), {
      description: 'The page that shows, from 0. Unset, it is the first enabled one.',
    }),
  },
  get: {
    tabs({ _panels }) {
      const all = _panels.map(storedTabOf);
      return all.slice(0, all.findLastIndex((each) => each.text !== undefined || !each.enabled || !each.visible) + 1);
    },
    selectedIndex: (tabs) =>
      tabs.selectedIndex > -1 && tabs.selectedIndex !== firstIndexOf(tabs) ? tabs.selectedIndex : undefined,
  },
  set: {
    tabs(tabs, stored) {
      for (const [index, panel] of tabs._panels.entries()) {
        const { text = usualTextOf(contentOf(panel), index), enabled, visible } = stored.at(index) ?? USUAL_TAB;
        Object.assign(panel.tab, { text, enabled, visible });
      }
    },
    selectedIndex(tabs, index = Infinity) {
      // A file still opens after its selected page has been deleted.
      if (tabs.pageCount > 0) tabs.selectedIndex = index < tabs.pageCount ? index : firstIndexOf(tabs);
    },
  },
  create({ accessibleName }, context) {
    const tabs = new context.class(accessibleName, []);
    for (const content of context.children()) tabs.addPage({ text: usualTextOf(content, tabs.pageCount), content });
    return tabs;
  },
  children(tabs) {
    if (!childrenOf(tabs).every(isTransient))
      throw new Error('a file holds only the pages of a Tabs. Put its other children in a page, or beside it.');
    return tabs._panels.map(checkedContentOf);
  },
  drives: () => POSITION,
  preview: true,
});

const firstIndexOf = (tabs: Tabs): number => Math.max(0, tabs._panels.findIndex(isSelectable));

const contentOf = (panel: TabPanel): SceneNode | undefined => childAt(panel, 0);

const usualTextOf = (content: SceneNode | undefined, index: number): string => content?.name || `Page ${index + 1}`;

function storedTabOf(panel: TabPanel, index: number): ValueOf<typeof tab> {
  const { text, enabled, visible } = panel.tab;
  return { text: text === usualTextOf(contentOf(panel), index) ? undefined : text, enabled, visible };
}

function checkedContentOf(panel: TabPanel): SceneNode {
  const [content, { text, components }] = [contentOf(panel), panel.tab];
  if (!content) throw new Error(`the page "${text}" has lost its content. Call removePage for it.`);
  if (components.every(({ transient }) => transient) && childrenOf(panel.tab).every(isTransient)) return content;
  throw new Error(`a file cannot hold the components or children of the tab "${text}". Add them after loading.`);
}
