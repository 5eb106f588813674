import type { Component } from '../../scene/graph/component.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import type { Schema } from '../../schema/schema.js';
import { Pin, type PinOptions, pin } from '../../ui/layout/pin.js';
import { placedKeysOf } from '../../ui/layout/pin-placement.js';
import { componentOf } from './values/component-of.js';

const edge = property.optional(property.number(0), {
  readOnly: true,
  description: 'The distance from this edge. With neither of a pair the node is centred, and with both it stretches.',
});

/** The schema of the component that `pin` adds. */
export const pinSchema: Schema<Component, PinOptions> = defineSchema('Pin', Pin, {
  properties: {
    left: edge,
    right: edge,
    top: edge,
    bottom: edge,
    area: property.choice(['safe', 'view'], { readOnly: true, description: 'The safe area, or the whole view.' }),
  },
  omit: ['enabled', 'persistent'],
  get: {
    left: ({ options }) => options.left,
    right: ({ options }) => options.right,
    top: ({ options }) => options.top,
    bottom: ({ options }) => options.bottom,
    area: ({ options }) => options.area,
  },
  create: ({ left, right, top, bottom, area }, { node }) =>
    componentOf(pin(node, { left, right, top, bottom, area }), Pin),
  drives: ({ options }, node) => placedKeysOf(node, options),
});
