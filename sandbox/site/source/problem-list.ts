import { element } from '../../kit/element.js';
import { problemRow } from './messages.js';
import { followLine, type Problem, SourceError } from './problem.js';
import type { SourceFile, Sources } from './source-file.js';
import type { SourceView } from './source-view.js';

/** An error whose text holds a changing number would otherwise add a row on every frame. */
const MAX_PROBLEMS = 3;

/** Lists the errors of a run, and marks their lines in the editor. */
export class ProblemList {
  readonly element = element('div', { className: 'problems', role: 'alert' });
  readonly #shown = new Set<string>();

  constructor(
    private readonly files: readonly SourceFile[],
    private readonly view: SourceView,
  ) {}

  clear(): void {
    this.#shown.clear();
    this.element.replaceChildren();
    this.view.editor?.clearErrors();
  }

  /** `sources` are the texts that ran, which may have been edited since. */
  add(problem: Problem, sources: Sources): void {
    const { message, place } = problem;
    const key = place ? `${place.path}:${place.line}` : message;
    if (this.#shown.has(key) || this.#shown.size === MAX_PROBLEMS) return;
    this.#shown.add(key);
    const { view } = this;
    if (this.#shown.size === 1) view.listing.parentElement?.scrollIntoView({ block: 'nearest' });
    const file = this.files.find(({ path }) => path === place?.path);
    if (!file || !place) return this.element.append(problemRow({ message }));

    const lineNow = (): number => followLine(place.line, sources[place.path], file.text);
    const reveal = (): void => {
      view.show(file);
      view.editor?.goToLine(lineNow());
    };
    const open = (): void => {
      reveal();
      view.editor?.focus();
    };
    this.element.append(problemRow({ message, place: { path: file.path, line: lineNow() } }, open));
    view.editor?.markError(file, lineNow(), message);
    // An error from the running game must not move the caret of someone who is typing.
    const isTyping = !(problem instanceof SourceError) && view.listing.contains(document.activeElement);
    if (this.#shown.size === 1 && !isTyping) reveal();
  }
}
