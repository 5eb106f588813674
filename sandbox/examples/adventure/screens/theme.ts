import { type Application, NineSlice, recordedValue, type Skin, type Theme } from 'hazel-web';
import type { Assets } from '../manifest.js';

export const COLORS = { text: 0xfff3d6, muted: 0x9a94b8, accent: 0xffc94d, bad: 0xff7070, darkest: 0x140f22 };
/** For text that lies straight over the world. */
export const OUTLINE = { width: 1, color: COLORS.darkest };

/** The least size of a control for a finger, in view units. A unit is some whole number of device pixels. */
export function touchSizeOf(app: Application): number {
  const { width, canvas } = app.window;
  const unitsPerCssPixel = recordedValue(app, 'unitsPerCssPixel', () =>
    canvas?.clientWidth ? width / canvas.clientWidth : 0.5,
  );
  return Math.min(30, Math.max(20, Math.ceil(44 * unitsPerCssPixel)));
}

/** Every part of every widget is a picture of the game's own. `pixelSize` keeps them all on whole pixels. */
export function createTheme(app: Application, { ui, font }: Assets): Partial<Theme> {
  const slice = (name: string): NineSlice => new NineSlice(...ui.nineSlice(name));
  const button = (name: string): Skin => ({
    normal: slice(name),
    hover: slice(`${name}-hover`),
    pressed: slice(`${name}-pressed`),
    disabled: slice('button-disabled'),
    padding: { left: 6, right: 6, top: 3, bottom: 4 },
    pressedOffset: 1,
  });
  return {
    font,
    pixelSize: 1,
    headingSize: 10,
    controlHeight: touchSizeOf(app),
    text: COLORS.text,
    accentText: COLORS.text,
    mutedText: COLORS.muted,
    accent: COLORS.accent,
    skins: {
      panel: { normal: slice('panel'), padding: 7 },
      button: button('button'),
      primaryButton: button('primary'),
      focusRing: { normal: slice('focus-ring'), padding: 2 },
      toggle: { normal: ui.get('toggle-off'), checked: ui.get('toggle-on') },
      sliderTrack: { normal: slice('slider-track'), padding: 1 },
      sliderFill: slice('slider-fill'),
      sliderKnob: { normal: ui.get('slider-knob'), hover: ui.get('slider-knob-hover') },
      progressTrack: { normal: slice('boss-track'), padding: 3 },
      progressFill: slice('boss-fill'),
      stick: ui.get('stick'),
      stickKnob: ui.get('stick-knob'),
      screenButton: { normal: ui.get('round-button'), pressed: ui.get('round-button-pressed') },
    },
  };
}
