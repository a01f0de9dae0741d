import styles from './Tooltips.module.css';
import { compact, noop, uniq } from 'es-toolkit';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Tooltip, TooltipTriggerStateContext } from 'react-aria-components';
import { classes } from './classes';

const ID = 'tooltip';
/** So that crossing the table raises none. It is also the length of a long press. */
const DELAY_MS = 250;

/** It is drawn only while it is open, and has no trigger of React Aria's to say so. */
const OPEN = { isOpen: true, shouldSkipAnimation: true, open: noop, close: noop };

interface Shown {
  readonly element: Element;
  readonly tips: readonly string[];
}

function tipsIn(element: Element): string[] {
  const tipped = [element, ...element.querySelectorAll('[data-tip]')];
  return uniq(compact(tipped.map((each) => each.getAttribute('data-tip'))));
}

/**
 * One tooltip serves every element with a `data-tip`, as a table has hundreds. A button, or anything
 * marked `data-explains`, gives the tips of all that is in it when the keyboard or a gamepad reaches it.
 */
export function Tooltips(): ReactNode {
  const [shown, setShown] = useState<Shown>();
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let timer: number | undefined;
    const show = (element?: Element | null): void => {
      clearTimeout(timer);
      setShown(undefined);
      const tips = element ? tipsIn(element) : [];
      if (!element || tips.length === 0) return;
      timer = window.setTimeout(() => element.isConnected && setShown({ element, tips }), DELAY_MS);
    };
    const within = (target: EventTarget | null, selector: string): Element | null =>
      target instanceof Element ? target.closest(selector) : null;
    const askers = ':is(button, [data-explains]):is(:focus-visible, [data-pad] *)';
    document.addEventListener(
      'pointerover',
      ({ target }) => show(within(target, '[data-tip]')),
      options,
    );
    document.addEventListener('focusin', ({ target }) => show(within(target, askers)), options);
    // A finger cannot point, so a tap asks too.
    document.addEventListener(
      'click',
      ({ target }) => show(within(target, '[data-explains]:not(button, button *)')),
      options,
    );
    for (const type of ['focusout', 'keydown', 'wheel'])
      document.addEventListener(type, () => show(), options);
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  useEffect(() => {
    if (!shown?.element.matches('[data-explains]')) return;
    shown.element.setAttribute('aria-describedby', ID);
    return () => shown.element.removeAttribute('aria-describedby');
  }, [shown]);
  const trigger = useMemo(() => ({ current: shown?.element ?? null }), [shown]);
  return (
    shown && (
      <TooltipTriggerStateContext value={OPEN}>
        <Tooltip triggerRef={trigger} offset={6} className={classes(styles.tooltip)}>
          <div id={ID}>
            {shown.tips.map((tip) => (
              <p key={tip}>{tip}</p>
            ))}
          </div>
        </Tooltip>
      </TooltipTriggerStateContext>
    )
  );
}
