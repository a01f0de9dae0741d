import styles from './Gallery.module.css';
import type { ReactNode } from 'react';
import { classes } from '../ui/classes';
import { Glossed } from './Glossed';
import type { Look } from './look';
import { Portrait } from './Portrait';

/** Cards that are only looked at: finds, trophies, a pack, the pages of Help. */
export function Gallery({
  isWordy,
  children,
}: {
  readonly isWordy?: boolean;
  readonly children: ReactNode;
}): ReactNode {
  return <ul className={classes(styles.gallery, isWordy && styles.wordy)}>{children}</ul>;
}

interface GalleryCardProps {
  readonly look: Look;
  readonly name: string;
  readonly about?: string | undefined;
  readonly flavour?: string | undefined;
  readonly isUnearned?: boolean;
}

export function GalleryCard({
  look,
  name,
  about,
  flavour,
  isUnearned,
}: GalleryCardProps): ReactNode {
  return (
    <li className={classes(styles.card, isUnearned && styles.unearned)}>
      <Portrait look={look} className={styles.picture} />
      {isUnearned && <span className="visually-hidden">Not yet. </span>}
      <b>{name}</b>{' '}
      {about && (
        <span>
          <Glossed>{about}</Glossed>
        </span>
      )}{' '}
      {flavour && <i>{flavour}</i>}
    </li>
  );
}

/** A card that has not been turned over yet. */
export function CardBack(): ReactNode {
  return (
    <li className={styles.back}>
      <span className="visually-hidden">Not yet.</span>
    </li>
  );
}
