import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes';
import type { Icon } from './icon';
import styles from './Scene.module.css';

interface SceneProps extends ComponentProps<'div'> {
  /** Lights the scene in another colour than the mode's own. */
  readonly hue?: number;
}

/** A lit backdrop with a floor and a vignette. It fills its parent; `cqmin` units measure it. */
export function Scene({ hue, className, style, ...rest }: SceneProps): ReactNode {
  return (
    <div
      {...rest}
      className={classes(styles.scene, className)}
      style={{ ...style, '--hue': hue }}
    />
  );
}

export interface Placing {
  readonly icon: Icon;
  /** Where its middle stands and where its feet are, in percent of the scene's width and height. */
  readonly x: number;
  readonly y: number;
  /** In percent of the scene's shorter side. */
  readonly size: number;
  /** `lit` is the subject, `far` fades into the light, `near` is a silhouette, `fire` glows. */
  readonly depth?: 'lit' | 'far' | 'near' | 'fire';
  readonly flipped?: boolean;
}

/** A piece of art in a scene. To play a motion again, change its `key`. */
export function Figure(
  props: Placing & {
    readonly motion?: 'arrive' | 'struck' | 'lungeLeft' | 'lungeRight' | 'fall' | 'flee';
    readonly className?: string;
  },
): ReactNode {
  const { icon: Art, x, y, size, depth = 'lit', flipped, motion, className } = props;
  return (
    <span
      aria-hidden
      className={classes(styles.figure, styles[depth], motion && styles[motion], className)}
      style={{ '--x': x, '--y': y, '--size': size }}
    >
      <Art className={classes(flipped && styles.flipped)} />
    </span>
  );
}

export function Scenery({ figures }: { readonly figures: readonly Placing[] }): ReactNode {
  return figures.map((placing, index) => <Figure key={index} {...placing} />);
}

interface FloaterProps {
  readonly text: string;
  readonly tone: 'good' | 'bad' | 'accent';
  /** In percent of the nearest positioned parent. */
  readonly x?: number;
  readonly y?: number;
}

/** A figure that rises and fades. The story tells the same, so screen readers skip it. */
export function Floater({ text, tone, x = 50, y = 40 }: FloaterProps): ReactNode {
  return (
    <span
      aria-hidden
      data-text={text}
      className={styles.floater}
      style={{ '--x': x, '--y': y, color: `var(--${tone})` }}
    />
  );
}
