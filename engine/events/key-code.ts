type Digit = '0' | '1' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9';

// biome-ignore format: a table reads better than a column
type Letter =
  | 'A' | 'B' | 'C' | 'D' | 'E' | 'F' | 'G' | 'H' | 'I' | 'J' | 'K' | 'L' | 'M'
  | 'N' | 'O' | 'P' | 'Q' | 'R' | 'S' | 'T' | 'U' | 'V' | 'W' | 'X' | 'Y' | 'Z';

/** A physical key, named as the DOM's `KeyboardEvent.code` names it, whatever the keyboard layout. */
// biome-ignore format: a table reads better than a column
export type KeyCode =
  | `Key${Letter}` | `Digit${Digit}` | `Numpad${Digit}`
  | `F${Exclude<Digit, '0'> | `1${Digit}` | '20' | '21' | '22' | '23' | '24'}`
  | `Arrow${'Up' | 'Down' | 'Left' | 'Right'}`
  | `${'Shift' | 'Control' | 'Alt' | 'Meta' | 'Bracket'}${'Left' | 'Right'}`
  | `Numpad${'Add' | 'Subtract' | 'Multiply' | 'Divide' | 'Decimal' | 'Comma' | 'Enter' | 'Equal'}`
  | 'Space' | 'Enter' | 'Escape' | 'Tab' | 'Backspace' | 'Delete' | 'Insert' | 'Home' | 'End' | 'PageUp' | 'PageDown'
  | 'Backquote' | 'Minus' | 'Equal' | 'Backslash' | 'Semicolon' | 'Quote' | 'Comma' | 'Period' | 'Slash'
  | 'CapsLock' | 'NumLock' | 'ScrollLock' | 'PrintScreen' | 'Pause' | 'ContextMenu' | 'Help' | 'Fn'
  | 'IntlBackslash' | 'IntlRo' | 'IntlYen' | 'Convert' | 'NonConvert' | 'KanaMode' | 'Lang1' | 'Lang2'
  | `AudioVolume${'Up' | 'Down' | 'Mute'}` | `Media${'PlayPause' | 'Stop' | 'TrackNext' | 'TrackPrevious'}`
  | `Browser${'Back' | 'Forward' | 'Home' | 'Refresh' | 'Search'}` | 'Unidentified';

/** Whether a name has the form of a key's code. A pad's controls have it too, and do not count. */
export const looksLikeKeyCode = (name: string): boolean => /^(?!Pad)[A-Z][A-Za-z0-9]+$/.test(name);

/** Every `KeyCode`, and the rarer codes that the UI Events standard and browsers have beside them. */
const KNOWN_CODES = [
  'Key[A-Z]|(Digit|Numpad)\\d|F([1-9]|[12]\\d|3[0-5])|Arrow(Up|Down|Left|Right)',
  '(Shift|Control|Alt|Meta|OS|Bracket|NumpadParen)(Left|Right)|Page(Up|Down)|(Caps|Num|Scroll|Fn)Lock',
  'Numpad(Add|Subtract|Multiply|Divide|Decimal|Comma|Enter|Equal|Backspace|Clear|ClearEntry|Hash|Star|ChangeSign)',
  'NumpadMemory(Add|Clear|Recall|Store|Subtract)|Space|Enter|Escape|Tab|Backspace|Delete|Insert|Home|End',
  'Backquote|Minus|Equal|Backslash|Semicolon|Quote|Comma|Period|Slash|PrintScreen|Pause|ContextMenu|Help|Fn',
  'Intl(Backslash|Ro|Yen)|(Non)?Convert|KanaMode|Hiragana|Katakana|Lang[1-5]|(Audio)?Volume(Up|Down|Mute)',
  'Media(Play|Pause|PlayPause|Stop|Select|Record|Rewind|FastForward|TrackNext|TrackPrevious)|Launch(App[12]|Mail)',
  'Browser(Back|Forward|Home|Refresh|Search|Stop|Favorites)|Eject|Power|Sleep|WakeUp|Hyper|Super|Turbo',
  'Abort|Resume|Suspend|Again|Copy|Cut|Find|Open|Paste|Props|Select|Undo|Unidentified',
];

let knownCode: RegExp | undefined;

/** Whether a keyboard is known to send this code. */
export function isKeyCode(name: string): boolean {
  return (knownCode ??= new RegExp(`^(${KNOWN_CODES.join('|')})$`)).test(name);
}
