// Moving the focus without Tab. It goes by the page alone, so every screen has it.
import type { Way } from './buttons';

export const TEXT_FIELDS = 'input:is([type=text], [type=search])';
/** A count is changed by the two buttons beside its field. */
const CONTROLS =
  'button, summary, input:not([type=number]), [role=option], [role=tab], [role=menuitem], [role=button], [data-explains]';
const OUT_OF_REACH =
  ':disabled, [aria-disabled=true]:not([data-shut]), [inert] *, [aria-hidden=true] *';
/** How much more a step aside counts than a step ahead. */
const ASIDE = 4;
const SCROLLED_SHARE = 0.3;

export const isControl = (element: Element): boolean => element.matches(CONTROLS);

function controlsIn(root: ParentNode): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) =>
      (control === document.activeElement || !control.matches(OUT_OF_REACH)) &&
      // React Aria keeps a button in each overlay for screen readers alone.
      control.ariaLabel !== 'Dismiss' &&
      control.checkVisibility(),
  );
}

/** The input of a radio, a switch or a slider is hidden inside what is drawn for it. */
function drawnFor(control: Element): Element {
  const isHidden = control.matches('[type=radio], [type=checkbox], [type=range]');
  return (isHidden ? control.closest('label, [role=group]') : null) ?? control;
}

function focusOn(control: HTMLElement | undefined): void {
  control?.focus({ preventScroll: true });
  if (control) drawnFor(control).scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** From something that only holds controls, to the likeliest of them. */
export function enter(holder: Element): void {
  const within = ['[aria-label=Actions]', '[aria-label=Moves]', '[role=group]'].flatMap(
    (part) => holder.querySelector(part) ?? [],
  );
  // A field that has just come among the actions is wanted. One that Back has just left is not.
  const takesField = holder.ariaLabel === 'Actions';
  for (const root of [...within, holder, document]) {
    const first = controlsIn(root).find(
      (control) =>
        !control.matches('[data-explains], [data-shut]') &&
        (takesField || !control.matches(TEXT_FIELDS)),
    );
    if (first) return focusOn(first);
  }
}

export function stepFocus(by: 1 | -1): void {
  const controls = controlsIn(document);
  const place = controls.findIndex((control) => control === document.activeElement);
  if (place < 0) enter(document.activeElement ?? document.body);
  else focusOn(controls.at((place + by) % controls.length));
}

/** A box turned so that `way` leads towards greater `near` and `far`. */
function turned(control: Element, way: Way) {
  const { left, right, top, bottom } = drawnFor(control).getBoundingClientRect();
  const [near, far, start, end] = {
    Up: [-bottom, -top, left, right] as const,
    Down: [top, bottom, left, right] as const,
    Left: [-right, -left, top, bottom] as const,
    Right: [left, right, top, bottom] as const,
  }[way];
  return { near, far, start, end };
}

function scrollerOf(element: Element | null): Element | undefined {
  if (!element) return undefined;
  const scrolls =
    element.scrollHeight > element.clientHeight + 1 &&
    getComputedStyle(element).overflowY === 'auto';
  return scrolls ? element : scrollerOf(element.parentElement);
}

function scrollBy(scroller: Element | undefined, way: Way): void {
  const sign = { Up: -1, Down: 1, Left: 0, Right: 0 }[way];
  scroller?.scrollBy({ top: sign * SCROLLED_SHARE * scroller.clientHeight });
}

/** To the nearest control that way. Where there is none, there may still be text to scroll to. */
export function steer(way: Way): void {
  const focused = document.activeElement ?? document.body;
  if (!isControl(focused)) return enter(focused);
  const from = turned(focused, way);
  const distanceTo = (control: Element): number => {
    const to = turned(control, way);
    if (to.near < (from.near + from.far) / 2) return Infinity;
    const aside = Math.max(0, to.start - from.end, from.start - to.end);
    const offCentre = Math.abs(to.start + to.end - from.start - from.end) / 2;
    return to.near - from.far + ASIDE * aside + offCentre / ASIDE ** 2;
  };
  const [nearest] = controlsIn(document)
    .map((control) => ({ control, distance: distanceTo(control) }))
    .filter(({ distance }) => distance < Infinity)
    .sort((one, other) => one.distance - other.distance);
  if (nearest) focusOn(nearest.control);
  else scrollBy(scrollerOf(focused), way);
}

/** What is there to be read: a dialog, else the story, else the page. */
export function scroll(way: Way): void {
  const texts = ['[role=dialog] > [role=group]', '[role=log]:not(.visually-hidden)', 'main'];
  const scrollers = texts.map((text) =>
    scrollerOf(document.querySelector(`${text}:not([inert] *)`)),
  );
  scrollBy(scrollers.find(Boolean), way);
}
