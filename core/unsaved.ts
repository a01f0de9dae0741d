// What is asked when the window is closed on moves that could not be saved.

export const CLOSING_CHOICES = {
  keepPlaying: 'Keep playing',
  exportAndClose: 'Export and close…',
  closeAnyway: 'Close and lose them',
};

export function unsavedWarning(cause: string): { message: string; detail: string } {
  return {
    message: 'Your latest moves are not saved',
    detail: `They cannot be written, because ${cause}. Put that right, and they are saved and the window closes. Or export a backup to another disk, and open it later to carry on from here.`,
  };
}
