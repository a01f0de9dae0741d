import { app } from 'electron';
import { join } from 'node:path';
import { startDesktop } from './desktop';

// Unpackaged, the first word after Electron's own flags is the app's folder.
const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
startDesktop(join(import.meta.dirname, '..'), app.isPackaged ? words : words.slice(1));
