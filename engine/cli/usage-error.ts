/** A mistake that the user can fix. The command prints the message without a stack trace. */
export class UsageError extends Error {}
