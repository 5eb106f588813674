import { element } from '../../kit/element.js';
import type { SearchIndex, SearchRecord } from './search-index.js';
import { resultOption } from './search-results.js';

/** Opens the search from its button, and with `/`, Ctrl+K or Cmd+K. */
export function enableSearch(): void {
  let dialog: SearchDialog | undefined;
  const open = (): void => (dialog ??= new SearchDialog()).open();
  document.querySelector('.open-search')?.addEventListener('click', open);
  addEventListener('keydown', (event) => {
    const hasModifier = event.ctrlKey || event.metaKey;
    const isSlash = event.key === '/' && !hasModifier && !(event.target instanceof HTMLInputElement);
    if (!isSlash && !(hasModifier && event.key.toLowerCase() === 'k' && !event.shiftKey)) return;
    event.preventDefault();
    open();
  });
}

async function loadIndex(): Promise<SearchIndex> {
  const [response, { SearchIndex }] = await Promise.all([fetch('../docs/search.json'), import('./search-index.js')]);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return SearchIndex.of((await response.json()) as SearchRecord[]);
}

class SearchDialog {
  readonly #input = element('input', {
    type: 'text',
    role: 'combobox',
    ariaLabel: 'Search the manual and the API',
    ariaAutoComplete: 'list',
    ariaExpanded: 'false',
    placeholder: 'Search the manual and the API',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: false,
    enterKeyHint: 'go',
  });
  readonly #list = element('div', { id: 'site_results', role: 'listbox', ariaLabel: 'Results', hidden: true });
  readonly #status = element('p', { role: 'status' });
  readonly #dialog = element('dialog', { className: 'search', ariaLabel: 'Search' });
  #index: Promise<SearchIndex> | undefined;
  /** Settles when the list shows what has been typed. */
  #updated = Promise.resolve();
  #options: HTMLAnchorElement[] = [];
  #selected = 0;

  constructor() {
    const close = element('button', { type: 'button' }, 'Close');
    this.#dialog.append(element('div', { className: 'field' }, this.#input, close), this.#list, this.#status);
    document.body.append(this.#dialog);
    this.#input.setAttribute('aria-controls', this.#list.id);
    this.#input.oninput = (): void => void (this.#updated = this.#update());
    this.#input.onkeydown = (event): void => this.#onKey(event);
    this.#list.onpointermove = ({ target }): void => {
      const index = this.#options.findIndex((option) => option.contains(target as Node));
      if (index >= 0) this.#select(index);
    };
    // The dialog itself is the target only of a click on its backdrop. A result may lie within this page.
    this.#dialog.onclick = ({ target, ctrlKey, metaKey }): void => {
      const isFollowed = (target as Element).closest('a') && !ctrlKey && !metaKey;
      if (target === this.#dialog || target === close || isFollowed) this.#dialog.close();
    };
  }

  open(): void {
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#input.focus();
    this.#input.select();
    this.#updated = this.#update();
  }

  async #update(): Promise<void> {
    if (!this.#index) this.#status.textContent = 'Loading the index…';
    let index: SearchIndex;
    try {
      index = await (this.#index ??= loadIndex());
    } catch (error) {
      this.#index = undefined;
      this.#status.textContent = `The index could not be loaded: ${(error as Error).message}. Type to try again.`;
      return;
    }
    const query = this.#input.value.trim();
    this.#options = index.search(query).map((hit, number) => resultOption(hit, `site_result_${number}`));
    const count = this.#options.length;
    this.#list.replaceChildren(...this.#options);
    this.#list.hidden = count === 0;
    this.#list.scrollTop = 0;
    this.#input.ariaExpanded = String(count > 0);
    this.#status.textContent = statusOf(query, count);
    this.#select(0);
  }

  #select(index: number): void {
    this.#selected = index;
    for (const option of this.#options) option.ariaSelected = String(option === this.#options[index]);
    this.#input.setAttribute('aria-activedescendant', this.#options[index]?.id ?? '');
  }

  #onKey(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || !(step || event.key === 'Enter')) return;
    event.preventDefault();
    // Enter may come before the index has loaded.
    if (!step) return void this.#updated.then(() => this.#dialog.open && this.#options[this.#selected]?.click());
    this.#select((this.#selected + step + this.#options.length) % this.#options.length);
    this.#options[this.#selected]?.scrollIntoView({ block: 'nearest' });
  }
}

function statusOf(query: string, count: number): string {
  if (!query) return 'Type a subject, such as “camera shake”, or a name, such as “Sprite”.';
  return count > 0 ? `${count} ${count > 1 ? 'results' : 'result'}` : `Nothing matches “${query}”.`;
}
