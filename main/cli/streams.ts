import type { Readable, Writable } from 'node:stream';
import type { ReadStream, WriteStream } from 'node:tty';
import { causeOf, codeOf } from '../system-error';
import { ClosedPipe, FileError } from './failures';

export type Input = Readable & Partial<Pick<ReadStream, 'isTTY' | 'setRawMode'>>;
export type Output = Writable & Partial<Pick<WriteStream, 'isTTY' | 'columns' | 'hasColors'>>;

export interface Streams {
  readonly stdin: Input;
  readonly stdout: Output;
  readonly stderr: Output;
}

/** Settles once the text has left the process, so that exiting never cuts the output short. */
export function write(output: Output, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    output.write(text, (error) => {
      if (!error) resolve();
      else if (codeOf(error) === 'EPIPE') reject(new ClosedPipe());
      else reject(cannotWrite('The output', error));
    });
  });
}

export function cannotWrite(file: string, error: unknown): FileError {
  return new FileError({ file, message: `It cannot be written, because ${causeOf(error)}.` });
}

/** Text from players' files must not be able to steer the terminal. */
export function inert(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, '');
}

export function print(output: Output, ...lines: string[]): Promise<void> {
  return write(output, lines.map((line) => `${inert(line)}\n`).join(''));
}

/** Every line of a pipe or file, however fast they come and whether or not the last one ends. */
export async function* linesOf(input: Input): AsyncGenerator<string, undefined> {
  let unfinished = '';
  for await (const chunk of input.setEncoding('utf8') as AsyncIterable<string>) {
    const [first = '', ...others] = chunk.split('\n');
    const lines = [unfinished + first, ...others];
    unfinished = lines.pop() ?? '';
    yield* lines.map((line) => line.replace(/\r$/, ''));
  }
  if (unfinished) yield unfinished;
}
