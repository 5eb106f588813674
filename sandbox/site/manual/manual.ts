// Adds what needs a script to the pages of the manual and of the reference. They can be read without it.
import { addCopyButtons } from './copy-buttons.js';
import { followScrolling, revealCurrentPage } from './navigation.js';
import { reloadWhenEdited } from './reload.js';
import { enableSearch } from './search-dialog.js';

document.documentElement.classList.add('has-script');
revealCurrentPage();
followScrolling();
addCopyButtons();
enableSearch();
if (LIVE_RELOAD) reloadWhenEdited();
