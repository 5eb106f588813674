/** Something that the user can put right. It is printed with no stack. */
export class UsageError extends Error {}
