import { Menu, type BrowserWindow } from 'electron';
import type { Command } from '../../core/shortcuts';

type Send = (command: Command) => void;

/**
 * On macOS the menu's keys go on working while a file dialog hangs from the window as a sheet.
 * Undo and Redo then belong to the sheet's text field, and nothing may reach the game behind it.
 */
export function yieldToSheets(window: BrowserWindow, send: Send): Send {
  let hasSheet = false;
  window.on('sheet-begin', () => (hasSheet = true));
  window.on('sheet-end', () => (hasSheet = false));
  return (command) => {
    if (!hasSheet) send(command);
    else if (command === 'undo' || command === 'redo')
      Menu.sendActionToFirstResponder(`${command}:`);
  };
}
