/** An edit that the document refuses. Its message is for the user, and says what to do instead. */
export class EditError extends Error {}
