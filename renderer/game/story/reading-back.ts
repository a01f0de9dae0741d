import { useEffect, useRef, type RefObject } from 'react';
import { useKeys } from '../../input/keys';
import { announce } from '../../ui/announce';

/**
 * Page Up and Page Down step through the story's lines, from the newest. The focus stays where it
 * is, so the game's keys go on working, and the next move ends the reading.
 */
export function useReadingBack(layout: RefObject<HTMLElement | null>, story: unknown): void {
  const read = useRef<Element>(undefined);
  const mark = (line?: Element): void => {
    read.current?.removeAttribute('data-read');
    line?.setAttribute('data-read', '');
    read.current = line;
  };
  useEffect(() => mark(undefined), [story]);

  const step = (by: number): void => {
    const lines = [...(layout.current?.querySelectorAll('[role=log] p') ?? [])];
    const from = read.current ? lines.indexOf(read.current) : lines.length;
    const line = lines[from + by];
    if (!line) return announce(by < 0 ? 'No earlier line is shown.' : 'End of the story.');
    mark(line);
    line.scrollIntoView({ block: 'nearest' });
    announce(line.textContent);
  };
  useKeys([
    { keys: ['PageUp'], press: () => step(-1), repeats: true },
    { keys: ['PageDown'], press: () => step(1), repeats: true },
  ]);
}
