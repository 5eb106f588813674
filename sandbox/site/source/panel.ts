import { element } from '../../kit/element.js';
import { copyButton, panelButton, RUN_KEYS } from './controls.js';
import { MessageBar } from './messages.js';
import { type Problem, SourceError } from './problem.js';
import { ProblemList } from './problem-list.js';
import type { SourceFile, Sources } from './source-file.js';
import { SourceView } from './source-view.js';

/** What the panel needs of the page's game. */
export interface Player {
  /** Replaces the game, and resolves as the new one starts. A rejection means that the old game still runs. */
  play(sources: Sources, onProblem: (problem: Problem) => void): Promise<void>;
  focus(): void;
}

/** The source panel: a toolbar, the files, their errors and a status line. */
export class SourcePanel {
  readonly #view: SourceView;
  readonly #problems: ProblemList;
  readonly #status = new MessageBar('status');
  readonly #resetButton = panelButton('Reset', () => void this.#reset());
  /** The texts of the running game. Undefined while the site's own build of the example runs. */
  #running: Sources | undefined;
  /** Runs start one after another, so the last one asked for is the one that stays. */
  #lastRun = Promise.resolve();

  constructor(
    root: HTMLElement,
    private readonly files: readonly SourceFile[],
    private readonly player: Player,
  ) {
    const view = new SourceView(files, () => this.#showState());
    this.#view = view;
    this.#problems = new ProblemList(files, view);
    const onCopy = (isCopied: boolean): void =>
      this.#status.show(
        isCopied ? `Copied ${view.file.name}.` : 'The browser refused to copy. Select the text instead.',
      );
    const runButton = panelButton('Run', () => void this.#run(), 'primary');
    Object.assign(runButton, { title: RUN_KEYS, ariaKeyShortcuts: 'Control+Enter Meta+Enter' });
    const count = element('span', { className: 'count' }, files.length === 1 ? '1 file' : `${files.length} files`);
    const tools = [view.chooser.element, count, copyButton(() => view.file.text, onCopy), this.#resetButton, runButton];
    const keys = element('span', { id: 'source-keys' }, `${RUN_KEYS} runs. Esc leaves.`);
    root.replaceChildren(
      element('div', { className: 'toolbar' }, ...tools),
      view.notice.element,
      view.listing,
      this.#problems.element,
      element('div', { className: 'status-bar' }, this.#status.element, keys),
    );
    this.#takeKeys(root);
    this.#showState();
  }

  /** Loads the editor once the panel is on the screen. */
  enableEditing(): void {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      this.#view.loadEditor().catch(() => this.#status.show('The editor could not be loaded. Reload the page.'));
    });
    observer.observe(this.#view.listing);
  }

  /** Follows a file that has changed on disk, without a reload. */
  replaceOriginal(before: string, after: string): void {
    for (const file of this.files.filter(({ original }) => original === before)) {
      file.original = after;
      this.#view.refresh(file);
    }
  }

  /** No key that is pressed in the panel goes on to the game. */
  #takeKeys(root: HTMLElement): void {
    const onRunKeys = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) void this.#run();
    };
    root.addEventListener('keydown', onRunKeys, { capture: true });
    root.addEventListener('keydown', (event) => {
      event.stopPropagation();
      if (event.key === 'Escape' && !event.defaultPrevented && !event.isComposing) this.player.focus();
    });
  }

  #run(): Promise<void> {
    const sources = Object.fromEntries(this.files.map(({ path, text }) => [path, text]));
    this.#status.show('Starting…');
    this.#lastRun = this.#lastRun.then(() => this.#start(sources));
    return this.#lastRun;
  }

  async #start(sources: Sources): Promise<void> {
    const onProblem = (problem: Problem): void => {
      this.#problems.add(problem, sources);
      this.#status.show('The example threw an error.');
    };
    try {
      await this.#view.loadEditor();
      await this.player.play(sources, onProblem);
      this.#running = sources;
      this.#problems.clear();
      this.#showState();
      this.player.focus();
    } catch (error) {
      this.#problems.clear();
      const message = `The page could not load what it needs to run the code. Reload it. ${String(error)}`;
      this.#problems.add(error instanceof SourceError ? error : { message }, sources);
      this.#status.show('Not run. The game is as it was.');
    }
  }

  async #reset(): Promise<void> {
    const drafts = this.files.map(({ draft }) => draft);
    this.#setDrafts([]);
    this.#problems.clear();
    await this.#lastRun;
    if (this.#runsEdits) await this.#run();
    this.player.focus();
    if (drafts.some(Boolean))
      this.#status.show('The original is back.', { 'Undo reset': () => this.#setDrafts(drafts) });
  }

  #setDrafts(drafts: readonly SourceFile['draft'][]): void {
    this.files.forEach((file, index) => {
      file.draft = drafts[index];
      this.#view.refresh(file);
    });
    this.#showState();
  }

  get #runsEdits(): boolean {
    const running = this.#running;
    return running !== undefined && this.files.some(({ path, original = '' }) => running[path] !== original);
  }

  #showState(): void {
    const count = this.files.filter(({ draft }) => draft).length;
    const isRunning = this.files.every(({ path, text, original = '' }) => text === (this.#running?.[path] ?? original));
    const edits = count === 1 ? '1 edited file' : `${count} edited files`;
    this.#resetButton.disabled = count === 0 && isRunning;
    if (count > 0) this.#status.show(isRunning ? `Running with ${edits}.` : `${edits}, not yet run.`);
    else this.#status.show(isRunning ? 'Edit the code, then run it.' : 'Your last edit is still running.');
  }
}
