import { attempt, escape } from 'es-toolkit';
import type { SourceFile } from './source';
// A published page: the player, which is built with the app, with one piece in it as data.

export const PIECE_ID = 'emberhall-piece';

const OPENING = `<script type="application/json" id="${PIECE_ID}">`;
const CLOSING = '</script>';

/** The player has this comment where the piece goes. */
const SLOT = '<!--piece-->';

/** No character of the author's can end the script, or begin a comment in it. */
export function pageOf(player: string, title: string, piece: string): string {
  const data = JSON.stringify(piece).replaceAll('<', '\\u003c');
  return player.replace(SLOT, () => `<title>${escape(title)}</title>${OPENING}${data}${CLOSING}`);
}

/** The text of the piece in a page. Nothing in the page is run. */
export function pieceIn(page: string): string | undefined {
  const start = /^\s*<!doctype html/i.test(page) ? page.indexOf(OPENING) : -1;
  if (start < 0) return undefined;
  const [, piece] = attempt((): unknown =>
    JSON.parse(page.slice(start + OPENING.length, page.indexOf(CLOSING, start))),
  );
  return typeof piece === 'string' ? piece : undefined;
}

/** A page stands for the piece in it. Any other file is as it was. */
export function unwrapped(file: SourceFile): SourceFile {
  return { ...file, text: pieceIn(file.text) ?? file.text };
}
