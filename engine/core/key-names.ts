import type { GamepadControl } from '../events/gamepad-controls.js';

/** Whose labels a gamepad's buttons carry, for `controlName`. */
export type PadStyle = 'xbox' | 'playstation' | 'nintendo';

export const PAD_STYLES: readonly PadStyle[] = ['xbox', 'playstation', 'nintendo'];

/** The keys and mouse buttons whose name does not follow from their code. Punctuation is that of a US keyboard. */
// biome-ignore format: a table reads better than a column
const NAMES: Readonly<Partial<Record<string, string>>> = {
  Backquote: '`', Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Backslash: '\\', Semicolon: ';',
  Quote: "'", Comma: ',', Period: '.', Slash: '/', IntlBackslash: 'Intl \\', IntlRo: 'Ro', IntlYen: 'Yen',
  Escape: 'Esc', ContextMenu: 'Menu', Unidentified: 'Unknown', AudioVolumeMute: 'Mute',
  NumpadAdd: 'Num +', NumpadSubtract: 'Num -', NumpadMultiply: 'Num *', NumpadDivide: 'Num /', NumpadDecimal: 'Num .',
  NumpadComma: 'Num ,', NumpadEqual: 'Num =',
  MediaPlayPause: 'Play/Pause', MediaTrackNext: 'Next Track', MediaTrackPrevious: 'Previous Track',
  left: 'Left Click', middle: 'Middle Click', right: 'Right Click', back: 'Mouse 4', forward: 'Mouse 5',
};

/** In the order of `PAD_STYLES`. Nintendo's A lies where Xbox's B does. */
const PAD_NAMES: Readonly<Partial<Record<GamepadControl, readonly string[]>>> = {
  PadSouth: ['A', 'Cross', 'B'],
  PadEast: ['B', 'Circle', 'A'],
  PadWest: ['X', 'Square', 'Y'],
  PadNorth: ['Y', 'Triangle', 'X'],
  PadLeftBumper: ['LB', 'L1', 'L'],
  PadRightBumper: ['RB', 'R1', 'R'],
  PadLeftTrigger: ['LT', 'L2', 'ZL'],
  PadRightTrigger: ['RT', 'R2', 'ZR'],
  PadLeftStick: ['LS', 'L3', 'LS'],
  PadRightStick: ['RS', 'R3', 'RS'],
  PadSelect: ['View', 'Share', '-'],
  PadStart: ['Menu', 'Options', '+'],
  PadHome: ['Xbox', 'PS', 'Home'],
};

/** Puts spaces between the words of a code, as in `Page Up`. `F12` is one word. */
const spaced = (code: string): string => code.replace(/([a-z])(?=[A-Z\d])/g, '$1 ');

/** The name of a key on a US keyboard, or of a mouse button. */
export function keyNameOf(code: string): string {
  if (Object.hasOwn(NAMES, code)) return NAMES[code] as string;
  const short = code
    .replace(/^(Key|Digit|Arrow|Audio)(?=[A-Z\d])/, '')
    .replace(/^Numpad/, 'Num')
    .replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, '$2$1')
    .replace(/Control$/, 'Ctrl');
  return spaced(short);
}

export function padNameOf(control: GamepadControl, style: PadStyle): string {
  const name = PAD_NAMES[control]?.[PAD_STYLES.indexOf(style)] ?? spaced(control.slice('Pad'.length));
  return /^Pad(Up|Down|Left|Right)$/.test(control) ? `D-pad ${name}` : name;
}

/** `Screen:move.left` gives `Move Left`. */
export function screenNameOf(control: string): string {
  const words = spaced(control.slice('Screen:'.length)).replace(/[._-]+/g, ' ');
  return words.replace(/(^| )[a-z]/g, (start) => start.toUpperCase());
}

/** Tells a pad's style from the name that the browser gives it. 054c and 057e are Sony's and Nintendo's USB vendor ids. */
export function padStyleOf(name: string): PadStyle {
  if (/(^|vendor: )0?54c|playstation|dual(shock|sense)/i.test(name)) return 'playstation';
  return /(^|vendor: )0?57e|nintendo|joy-con|^pro controller/i.test(name) ? 'nintendo' : 'xbox';
}
