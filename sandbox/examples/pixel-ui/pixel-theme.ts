import { type Atlas, type BitmapFont, NineSlice, type Skin, type Theme } from 'hazel-web';

const [CREAM, INK] = [0xfff1d6, 0x1a1226];

/** A theme in which every part is a picture of the atlas. `pixelSize` keeps all of it on whole pixels. */
export function pixelTheme(atlas: Atlas, font: BitmapFont): Partial<Theme> {
  const slice = (name: string, insets = 2): NineSlice => new NineSlice(atlas.get(name), insets);
  const box = (name: string): NineSlice => new NineSlice(atlas.get(name), { left: 2, right: 2, top: 2, bottom: 3 });
  const button = (name: string): Skin => ({
    normal: box(name),
    hover: box(`${name}Hover`),
    pressed: box(`${name}Pressed`),
    padding: { left: 6, right: 5, top: 2, bottom: 4 },
    pressedOffset: 1,
  });
  const knob = { normal: atlas.get('knob'), hover: atlas.get('knobLit'), pressed: atlas.get('knobLit') };
  const groove = { normal: slice('groove'), padding: 1 };

  return {
    font,
    pixelSize: 1,
    controlHeight: 14,
    text: CREAM,
    mutedText: 0x9b88cf,
    accentText: INK,
    caret: 0xffd866,
    selection: 0x6f5ca3,
    skins: {
      panel: { normal: slice('panel', 4), padding: 8 },
      backdrop: { normal: atlas.get('dither'), tile: true },
      button: button('button'),
      primaryButton: button('primary'),
      toggle: { normal: atlas.get('switchOff'), checked: atlas.get('switchOn') },
      toggleKnob: knob,
      sliderTrack: groove,
      sliderFill: atlas.get('fill'),
      sliderKnob: knob,
      progressTrack: groove,
      progressFill: { normal: atlas.get('meter'), tile: true },
      textField: { normal: slice('field'), focused: slice('fieldFocused'), padding: 3 },
      scrollTrack: atlas.get('rail'),
      scrollThumb: slice('thumb', 1),
      focusRing: { normal: slice('ring', 3), padding: 2 },
      'options:wall': { normal: atlas.get('wall'), tile: true },
    },
  };
}
