/** Where each backup that the player has opened is, by the ticket that the page knows it by. */
export const openedBackups = new Map<string, string>();
