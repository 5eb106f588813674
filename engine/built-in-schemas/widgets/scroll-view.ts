import { childrenOf } from '../../scene/graph/node-access.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { ScrollView } from '../../ui/widgets/scroll-view.js';
import { POSITION } from './values/layout-properties.js';
import { widgetSchema } from './widget.js';

/** The contents that stand in for a missing one. Such a node is saved only once it has children. */
const placeholders = /* @__PURE__ */ new WeakSet<SceneNode>();

/** The schema of `ScrollView`. The first child in a file is the content. Any others lie over it, and do not scroll. */
export const scrollViewSchema = defineSchema('ScrollView', ScrollView, {
  extends: widgetSchema,
  properties: {
    axis: property.choice(['y', 'x', 'both'], { readOnly: true, description: 'The way that the first child scrolls.' }),
  },
  get: { axis: (view) => view._scrollAxis },
  create: ({ axis }, context) => new context.class(context.children()[0] ?? createPlaceholder(), { axis }),
  children: (view) => (hasContent(view) ? [view.content, ...childrenOf(view)] : childrenOf(view)),
  drives: (view, child) => (child === view.content ? POSITION : []),
  preview: true,
});

function createPlaceholder(): SceneNode {
  const node = new SceneNode();
  placeholders.add(node);
  return node;
}

function hasContent(view: ScrollView): boolean {
  const { content } = view;
  return content.parent?.parent === view && (!placeholders.has(content) || childrenOf(content).length > 0);
}
