import { compact } from 'es-toolkit';
import { useEffect, useState, type ReactNode } from 'react';
import LightBulb from '~icons/game-icons/light-bulb';
import { useApp, useSend } from '../app-context';
import { Glossed } from '../table/Glossed';
import { useWholeGame } from './game-context';
import styles from './Tips.module.css';

export interface Tip {
  /** The settings hold it for ever, once the tip has been shown. */
  readonly id: string;
  readonly text: string;
}

/** Those that apply just now, the most pressing first. */
export type TipList = readonly (Tip | false | undefined)[];

export const POINTING_TIP: Tip = {
  id: 'pointing',
  text: 'Point at a card to see on the bars what it would do. Press it, or its key, to play it.',
};

/** A tip goes after this many moves, or sooner if its moment has passed. */
const MOST_MOVES = 3;

/** One at a time, and none twice. */
export function Tips({ tips }: { readonly tips: TipList }): ReactNode {
  const send = useSend();
  const { cursor } = useWholeGame();
  const isWanted = useApp(({ context }) => context.settings.tips);
  const seen = useApp(({ context }) => context.settings.seenTips);
  const [shown, setShown] = useState<{ at: number; since: number; tip: Tip | undefined }>();
  const apt = isWanted ? compact(tips) : [];
  if (shown?.at !== cursor) {
    const fresh = apt.find(({ id }) => !seen.includes(id));
    const stays = !fresh && shown && cursor - shown.since < MOST_MOVES;
    setShown(stays ? { ...shown, at: cursor } : { at: cursor, since: cursor, tip: fresh });
  }
  const tip = apt.find(({ id }) => id === shown?.tip?.id);
  const unseen = tip && !seen.includes(tip.id) ? tip.id : undefined;
  useEffect(() => {
    if (unseen) send({ type: 'changeSettings', change: { seenTips: [...seen, unseen] } });
  }, [unseen, seen, send]);
  return (
    tip && (
      <div key={tip.id} role="status" aria-label="Tip" className={styles.tip}>
        <LightBulb aria-hidden />
        <p>
          <Glossed>{tip.text}</Glossed>
        </p>
      </div>
    )
  );
}
