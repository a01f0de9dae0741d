/** What the menu and the keyboard can ask of the window. `key` goes with Ctrl, or Cmd on macOS. */
export const COMMANDS = {
  newGame: { label: 'New Game…', key: 'N' },
  openFiles: { label: 'Open…', key: 'O' },
  openFolder: { label: 'Open Folder…', key: 'Shift+O' },
  exportGame: { label: 'Export Game…', key: 'E' },
  backUp: { label: 'Back Up Everything…', key: undefined },
  restore: { label: 'Restore a Backup…', key: undefined },
  undo: { label: 'Undo', key: 'Z' },
  redo: { label: 'Redo', key: 'Shift+Z' },
  coach: { label: 'Hint', key: 'I' },
  hall: { label: 'Hall', key: 'Shift+H' },
  library: { label: 'Library', key: 'L' },
  deleted: { label: 'Deleted Games', key: undefined },
  scores: { label: 'Scores', key: 'B' },
  today: { label: 'Today', key: 'T' },
  chronicle: { label: 'Chronicle', key: 'J' },
  practice: { label: 'Puzzles', key: 'P' },
  workshop: { label: 'Workshop', key: 'K' },
  settings: { label: 'Settings…', key: ',' },
  help: { label: 'How to Play', key: 'F1' },
  about: { label: 'About Emberhall', key: undefined },
} as const;

export type Command = keyof typeof COMMANDS;

/** In Electron's notation. Function keys stand alone. */
export function acceleratorOf(command: Command): string | undefined {
  const { key } = COMMANDS[command];
  return key === undefined || /^F\d/.test(key) ? key : `CmdOrCtrl+${key}`;
}
