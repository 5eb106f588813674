import type { Component } from '../../scene/graph/component.js';
import { defineSchema } from '../../schema/define-schema.js';
import { mapValues } from '../../schema/json.js';
import { property } from '../../schema/property.js';
import { type Property } from '../../schema/property-types.js';
import type { Schema } from '../../schema/schema.js';
import { DEFAULT_THEME, setTheme, type Theme, ThemeComponent } from '../../ui/base/theme.js';
import { fontProperty } from '../assets/font-property.js';
import { nonNegative, positive } from '../values/numbers.js';
import { componentOf } from './values/component-of.js';
import { skinsProperty } from './values/skins.js';

type ColorKey = 'text' | 'mutedText' | 'surface' | 'control' | 'border' | 'accent' | 'accentText' | 'focusRing';

const color = (key: ColorKey, description: string): Property<number> =>
  property.color(DEFAULT_THEME[key], { description });

/** A size is unset by default, because its default depends on `pixelSize`. */
const size = (of: Property<number>, description: string): Property<number | undefined> =>
  property.optional(of, { description });

const properties = {
  font: fontProperty,
  fontSize: size(positive(DEFAULT_THEME.fontSize, { slider: [6, 48] }), 'The size of ordinary text.'),
  headingSize: size(positive(32, { slider: [6, 96] }), 'Unset, it follows fontSize.'),
  text: color('text', 'Text and knobs.'),
  mutedText: color('mutedText', 'Placeholders and scroll bars.'),
  surface: color('surface', 'The background of panels and dialogs.'),
  control: color('control', 'Buttons and tracks.'),
  border: color('border', 'Outlines, and a switch that is off.'),
  accent: color('accent', 'Primary buttons, and whatever is on or filled.'),
  accentText: color('accentText', 'Text on the accent colour.'),
  focusRing: color('focusRing', 'The ring around the focused node.'),
  caret: property.optional(color('accent', "A text field's caret. Unset, it is the accent.")),
  selection: property.optional(color('accent', 'Behind selected text. Unset, it is a faint accent.')),
  controlHeight: size(
    nonNegative(DEFAULT_THEME.controlHeight, { slider: [8, 96] }),
    'The height of a button or a field.',
  ),
  cornerRadius: size(
    nonNegative(DEFAULT_THEME.cornerRadius, { slider: [0, 32] }),
    'The corners of buttons and fields.',
  ),
  spacing: size(nonNegative(DEFAULT_THEME.spacing, { slider: [0, 32] }), 'The gap between neighbours.'),
  borderWidth: size(nonNegative(1, { slider: [0, 8] }), 'The thickness of outlines.'),
  focusRingWidth: size(nonNegative(3, { slider: [0, 8] }), 'The thickness of the focus ring.'),
  pixelSize: size(positive(1, { slider: [1, 8] }), 'For pixel art, the size of one pixel. It changes the unset sizes.'),
  skins: skinsProperty,
};

/** The schema of the component that `setTheme` adds. */
export const themeSchema: Schema<Component, Partial<Theme>> = defineSchema('Theme', ThemeComponent, {
  properties,
  omit: ['enabled', 'persistent'],
  get: mapValues(
    properties,
    ({ kind }, key) =>
      ({ given, theme }: ThemeComponent) =>
        Reflect.get(kind === 'optional' ? given : theme, key),
  ) as Record<keyof typeof properties, (component: ThemeComponent) => unknown>,
  set: mapValues(
    properties,
    (_, key) =>
      ({ node, given }: ThemeComponent, value: unknown) =>
        setTheme(node, { ...given, [key]: value }),
  ),
  create(_, { node }) {
    setTheme(node, {});
    return componentOf(node, ThemeComponent);
  },
  preview: true,
});
