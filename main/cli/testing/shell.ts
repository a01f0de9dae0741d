import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { run } from '../program';

class Screen extends Writable {
  text = '';

  _write(chunk, _encoding, done) {
    this.text += chunk;
    this.emit('text');
    done();
  }

  /** Settles once this has been shown, after the first `from` characters. */
  async shows(text: string, from = 0) {
    while (!this.text.includes(text, from)) await new Promise((seen) => this.once('text', seen));
  }
}

/** Starts the command line in this process, on pipes or on what passes for a terminal. */
export function launch(words: string[], { isTerminal = false } = {}) {
  const stdin = new PassThrough();
  const stdout = new Screen();
  const stderr = new Screen();
  if (isTerminal) {
    Object.assign(stdin, { isTTY: true, setRawMode: (isRaw) => Object.assign(stdin, { isRaw }) });
    Object.assign(stdout, { isTTY: true, columns: 60, hasColors: () => true });
  }
  const opened: string[][] = [];
  const finished = run(words, { stdin, stdout, stderr }, async (args) => {
    opened.push(args);
    return 0;
  }).then((status) => ({ status, stdout: stdout.text, stderr: stderr.text, opened }));
  return { stdin, stdout, finished };
}

/** Runs the command line to its end, with these lines piped in. */
export function emberhall(words: string | string[], ...lines: string[]) {
  const { stdin, finished } = launch(typeof words === 'string' ? words.split(' ') : words);
  stdin.end(lines.join('\n'));
  return finished;
}

/** A folder that lasts for one test. */
export function scratchFolder() {
  const root = mkdtempSync(join(tmpdir(), 'emberhall-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const path = (name: string) => join(root, name);
  return {
    root,
    path,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    write(name: string, contents: string | Uint8Array) {
      writeFileSync(path(name), contents);
      return path(name);
    },
  };
}

export const PARTY = 'Warrior;Fordring;0;10;0;\nPriest;Nakha;0;0;12;\nRogue;Mograine;20;0;0;\n';
export const BOSS = 'It is cold.\nArthas;20;0;0;0;8;\n';
const BOSS_SCRIPT = 'Arthas;attack;target;\nArthas;attack;all;\n';
export const TURN = ['Fordring;defend;Arthas', 'Nakha;heal;Mograine', 'Mograine;attack;Arthas'];

/** The Lich King's last stand, as a player's own files. */
export function raidFolder() {
  const folder = scratchFolder();
  const files = Object.entries({ party: PARTY, boss: BOSS, script: BOSS_SCRIPT });
  return { ...folder, files: files.map(([name, text]) => folder.write(`${name}.txt`, text)) };
}
