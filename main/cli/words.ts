// The app reads this on every launch, so it imports nothing of the command line.
import { existsSync } from 'node:fs';

export const SUBCOMMANDS = [
  'play',
  'raid',
  'read-battle',
  'new',
  'check',
  'generate',
  'analyse',
  'review',
  'publish',
  'help',
];

/** The switches that are Electron's own, and so mean nothing to a subcommand. */
const RUNTIME_SWITCH =
  /^--(user-data-dir=|lang=|log-level=|(no-sandbox|no-zygote|mute-audio)$|(disable|enable|force|ozone|remote-debugging)-|inspect)/;

export function isRuntimeSwitch(word: string): boolean {
  return RUNTIME_SWITCH.test(word);
}

/** A bare word that names no file is a subcommand, if perhaps a misspelt one. */
export function looksLikeSubcommand(word: string): boolean {
  return SUBCOMMANDS.includes(word) || (/^[a-z][a-z-]*$/i.test(word) && !existsSync(word));
}

/** Whether these arguments are for the command line, rather than files to open in the window. */
export function isForTerminal(words: readonly string[]): boolean {
  const first = words.find((word) => !word.startsWith('-'));
  const asksAbout = words.some((word) => ['--help', '-h', '--version', '-V'].includes(word));
  return asksAbout || (first !== undefined && looksLikeSubcommand(first));
}
