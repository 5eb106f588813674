// A save within these limits exports to a file within `FORMAT_LIMITS`, so every export can be imported.

/** Bytes of encoded data in one save. */
export const MAX_DATA_BYTES = 32_000_000;
/** Bytes of an encoded summary. Listing reads every slot's. */
export const MAX_SUMMARY_BYTES = 65_536;
/** Levels of objects, arrays, maps and sets. */
export const MAX_DEPTH = 128;
/** Values that are encoded as lists: all but strings, booleans, null and ordinary numbers. */
export const MAX_TAGGED_VALUES = 2_000_000;
