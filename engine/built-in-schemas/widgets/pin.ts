import type { Component } from '../../scene/graph/component.js';
import { isResizable } from '../../scene/graph/node-access.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import type { Schema } from '../../schema/schema.js';
import { Pin, type PinOptions, pin } from '../../ui/layout/pin.js';
import { componentOf } from './values/component-of.js';
import { POSITION } from './values/layout-properties.js';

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
  omit: ['enabled'],
  get: {
    left: ({ options }) => options.left,
    right: ({ options }) => options.right,
    top: ({ options }) => options.top,
    bottom: ({ options }) => options.bottom,
    area: ({ options }) => options.area,
  },
  create: ({ left, right, top, bottom, area }, { node }) =>
    componentOf(pin(node, { left, right, top, bottom, area }), Pin),
  drives({ options: { left, right, top, bottom } }, node) {
    const stretches = (start?: number, end?: number): boolean =>
      start !== undefined && end !== undefined && isResizable(node);
    return [...POSITION, ...(stretches(left, right) ? ['width'] : []), ...(stretches(bottom, top) ? ['height'] : [])];
  },
});
