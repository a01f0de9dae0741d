// What a screen reader is told of a game. It is read off the screen, so that no mode has to word it twice.
import { useEffect, useRef, type RefObject } from 'react';
import { announce } from '../../ui/announce';

interface Told {
  /** The move whose passage was the story's last. */
  at: number;
  offers: string;
  /** Each part that has been seen, with what it last held. */
  readonly parts: WeakMap<Element, string>;
}

const sentence = (text: string): string => (/[\p{L}\p{N})]$/u.test(text) ? `${text}.` : text);
const textOf = (element: Element): string => (element.ariaLabel ?? element.textContent).trim();
const placeOf = (passage?: HTMLElement): number => Number(passage?.dataset.at ?? 0);

function linesOf(element: Element): string[] {
  const lines = [...element.querySelectorAll('p')];
  return (lines.length > 0 ? lines : [element]).map(textOf);
}

/** True only the first time that it is asked of a part. */
function hasAppeared(part: Element, { parts }: Told): boolean {
  const isKnown = parts.has(part);
  if (!isKnown) parts.set(part, '');
  return !isKnown;
}

function storyNews(layout: Element, told: Told, isLive: boolean): string[] {
  const log = layout.querySelector('[role=log]');
  if (!log) return [];
  const passages = [...log.querySelectorAll<HTMLElement>('[data-at]')];
  const latest = passages.slice(-1);
  const since = told.at;
  told.at = placeOf(latest[0]);
  if (hasAppeared(log, told)) return latest.flatMap(linesOf);
  if (!latest[0]?.dataset.news) return [];
  // One press may make several moves, but a leap through a replay makes none.
  return (isLive ? passages : latest).filter((each) => placeOf(each) > since).flatMap(linesOf);
}

function hasChanged(part: Element, { parts }: Told): boolean {
  const before = parts.get(part);
  parts.set(part, part.textContent);
  return part.textContent !== before;
}

/**
 * Readers pass over what a status held when it appeared, and over a board that has no focus. Of two
 * regions that change at once Orca may speak only one, so a status that follows the moves is not live.
 */
function newParts(layout: Element, told: Told): string[] {
  return [...layout.querySelectorAll('[role=status], [aria-description]')]
    .filter((part) => (part.ariaLive === 'off' ? hasChanged : hasAppeared)(part, told))
    .flatMap((part) =>
      part.ariaDescription ? `${textOf(part)}: ${part.ariaDescription}` : linesOf(part),
    );
}

function newOffers(layout: Element, told: Told): string[] {
  const offers = [
    ...layout.querySelectorAll('[aria-label=Actions] [aria-keyshortcuts]:not([data-shut])'),
  ].map((button) => `${button.ariaKeyShortcuts?.split(' ')[0] ?? ''}: ${textOf(button)}`);
  const before = told.offers;
  told.offers = offers.join();
  return told.offers === before ? [] : offers;
}

/** Speaks the story's new lines, and then the moves on offer with their keys, if they are others. */
export function useBriefing(layout: RefObject<HTMLElement | null>, isLive: boolean): void {
  const told = useRef<Told>({ at: 0, offers: '', parts: new WeakMap() });
  useEffect(() => {
    if (!layout.current) return;
    const news = [
      ...storyNews(layout.current, told.current, isLive),
      ...newParts(layout.current, told.current),
      ...newOffers(layout.current, told.current),
    ].filter(Boolean);
    if (news.length > 0) announce(news.map(sentence).join(' '));
  });
}
