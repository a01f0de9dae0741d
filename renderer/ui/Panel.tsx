import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes';
import styles from './Panel.module.css';

/** A raised, solid ground for text, also over a scene. Give it an `aria-label` to make it a region. */
export function Panel({ className, ...rest }: ComponentProps<'section'>): ReactNode {
  return <section {...rest} className={classes(styles.panel, className)} />;
}
