export type { SaveStoreOptions } from './save-codec.js';
export { SaveError, type SaveErrorKind } from './save-error.js';
export type { SaveInfo, UnloadableSaveInfo } from './save-info.js';
export type { SaveRequest } from './save-request.js';
export { MemorySaveStorage, type SaveStorage, type StoredSave } from './save-storage.js';
export { type SaveOptions, SaveStore } from './save-store.js';
