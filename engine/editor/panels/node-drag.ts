/** The `DataTransfer` type of rows that are dragged from the hierarchy. It holds the nodes' ids as JSON. */
export const NODE_DRAG_TYPE = 'application/x-hazel-nodes';

/** Empty for a drag of anything else. */
export const readNodeDrag = (data: DataTransfer): string[] => JSON.parse(data.getData(NODE_DRAG_TYPE) || '[]');
