import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  StreamLanguage,
  syntaxHighlighting,
} from '@codemirror/language';
import { shader } from '@codemirror/legacy-modes/mode/clike';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { errorMarks } from './error-marks.js';
import { nameOf } from './source-file.js';

const glslLanguage = StreamLanguage.define(shader);

const colors = HighlightStyle.define([
  { tag: [tags.keyword, tags.meta], color: 'var(--sh-keyword)' },
  { tag: [tags.typeName, tags.className], color: 'var(--sh-class)' },
  { tag: [tags.number, tags.bool, tags.null, tags.atom], color: '#dfbfff' },
  { tag: tags.propertyName, color: 'var(--sh-property)' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: 'var(--sh-entity)' },
  { tag: [tags.string, tags.regexp], color: 'var(--sh-string)' },
  { tag: [tags.operator, tags.punctuation], color: 'var(--sh-sign)' },
  { tag: tags.comment, color: 'var(--sh-comment)' },
]);

/** Tab indents, except straight after Tab has brought the focus, so that it can walk on through the page. */
const passingTab = EditorView.domEventHandlers({
  focus: (_, view) => view.setTabFocusMode(Number.MAX_SAFE_INTEGER),
  mouseup: (_, view) => view.setTabFocusMode(false),
});

/** The editor's features for one file. */
export function setupFor(path: string): Extension {
  return [
    path.endsWith('.glsl') ? glslLanguage : typescriptLanguage,
    syntaxHighlighting(colors),
    lineNumbers(),
    history(),
    drawSelection(),
    EditorState.allowMultipleSelections.of(true),
    indentOnInput(),
    bracketMatching(),
    highlightActiveLine(),
    highlightSpecialChars(),
    highlightSelectionMatches({ minSelectionLength: 2 }),
    errorMarks,
    passingTab,
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]),
    EditorView.lineWrapping,
    EditorView.darkTheme.of(true),
    EditorView.contentAttributes.of({
      'aria-label': `Source of ${nameOf(path)}`,
      'aria-describedby': 'source-keys',
      tabindex: '0',
    }),
  ];
}
