import type { ReactNode } from 'react';
import { progressText, useStarter } from '../../game/starter';
import { Glossed } from '../../table/Glossed';
import type { Look } from '../../table/look';
import { Portrait } from '../../table/Portrait';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import styles from './WayCard.module.css';

/** One way to play. */
export interface WayToPlay {
  readonly title: string;
  readonly blurb: string;
  readonly look: Look;
  readonly options: object;
  /** The key of its table of scores. */
  readonly table: string;
  /** In place of its wins and its best score. */
  readonly progress?: ReactNode;
  /** What there is to choose before playing it. */
  readonly fields?: ReactNode;
}

interface WayProps {
  readonly way: WayToPlay;
  readonly canPlay: boolean;
  readonly onPlay: (way: WayToPlay) => void;
}

function Progress({ way: { table, progress } }: Pick<WayProps, 'way'>): ReactNode {
  const { progressOf } = useStarter();
  return <small>{progress ?? progressText(progressOf(table))}</small>;
}

/** The best way to play, or the original beside it. */
export function WayCard({
  way,
  canPlay,
  onPlay,
  isOriginal,
}: WayProps & { readonly isOriginal?: true }): ReactNode {
  const { title, blurb, look, fields } = way;
  return (
    <section aria-label={title} className={classes(styles.card, !isOriginal && styles.best)}>
      <Portrait look={look} className={styles.picture} />
      <div className={styles.words}>
        <h2>{title}</h2>
        <p>
          <Glossed>{blurb}</Glossed>
        </p>
        {fields}
        <Progress way={way} />
        <Button
          once
          look={isOriginal ? 'plain' : 'primary'}
          unavailable={!canPlay}
          onPress={() => onPlay(way)}
        >
          {isOriginal
            ? 'Play the original'
            : `Play ${title.replace(/^(The|An?) /, (article) => article.toLowerCase())}`}
        </Button>
      </div>
    </section>
  );
}

/** A lesser way, which starts in one press. */
export function WayButton({ way, canPlay, onPlay }: WayProps): ReactNode {
  return (
    <Button once unavailable={!canPlay} className={styles.lesser} onPress={() => onPlay(way)}>
      <Portrait look={way.look} />
      <span>
        <b>{way.title}</b> <span>{way.blurb}</span> <Progress way={way} />
      </span>
    </Button>
  );
}
