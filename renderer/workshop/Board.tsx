import type { ReactNode } from 'react';
import { adding, isFull, listFor } from '../../core/workshop/changes';
import type { Sort } from '../../core/workshop/guide';
import { membersOf } from '../../core/workshop/names';
import { FRONT_PAGE, pageAt, pageOfKey, type Page } from '../../core/workshop/pages';
import { isSamePath, valueAt } from '../../core/workshop/values';
import { classes } from '../ui/classes';
import styles from './Board.module.css';
import { useEditor, useEditorActor, useKind, useProblems, useThings } from './editor-context';
import { pictureOf } from './pictures';
import { RoomMap } from './RoomMap';
import { Sides } from './Sides';

/** The pages that are not on the map, by what they are. */
function Shelves({ current }: { readonly current: Page }): ReactNode {
  const { send } = useEditorActor();
  const kind = useKind();
  const piece = useThings();
  const troubled = useProblems().map(({ path = [] }) => pageAt(kind, piece, path).path);
  const chip = ({ path, title, thing }: Page): ReactNode => {
    const Picture = thing && pictureOf(kind.name, piece, thing);
    const hasProblem = troubled.some((each) => isSamePath(each, path));
    return (
      <button
        key={path.join()}
        type="button"
        className={classes(styles.chip, hasProblem && styles.troubled)}
        aria-current={isSamePath(path, current.path)}
        aria-description={hasProblem ? 'Has a problem' : undefined}
        onClick={() => send({ type: 'goTo', path })}
      >
        {Picture && <Picture aria-hidden />}
        {title || 'Unnamed'}
      </button>
    );
  };
  const shelf = (sort: Sort): ReactNode => {
    const add = (): void => {
      const edit = adding(kind, piece, { sort, near: current.path });
      send({ type: 'edit', edits: [edit], goTo: [...edit.path, sort.title ?? sort.id] });
    };
    return (
      <div key={sort.noun} role="group" aria-label={sort.plural} className={styles.shelf}>
        <b aria-hidden>{sort.plural}</b>
        <div>
          {membersOf(kind, piece, sort.noun).map((thing) => chip({ ...thing, thing }))}
          {!isFull(kind, piece, listFor(sort, current.path)) && (
            <button type="button" className={classes(styles.chip, styles.add)} onClick={add}>
              New {sort.noun}
            </button>
          )}
        </div>
      </div>
    );
  };
  return (
    <div className={styles.shelves}>
      <div role="group" aria-label="The whole" className={styles.shelf}>
        <b aria-hidden>The {kind.name}</b>
        <div>{[FRONT_PAGE, ...kind.pages.map((key) => pageOfKey(kind, key))].map(chip)}</div>
      </div>
      {kind.sorts
        .filter(
          ({ noun, family, needs, list }) =>
            noun !== 'room' &&
            !family &&
            (!needs || [needs, list].some((key) => valueAt(piece, [key]) !== undefined)),
        )
        .map(shelf)}
    </div>
  );
}

/** The whole piece at a glance. A press on any part of it turns to that part's form. */
export function Board(): ReactNode {
  const kind = useKind();
  const piece = useThings();
  const current = pageAt(
    kind,
    piece,
    useEditor(({ context }) => context.selected),
  );
  return (
    <section aria-label="Overview" className={styles.board}>
      {kind.map ? <RoomMap rules={kind.map} current={current} /> : <Sides current={current} />}
      <Shelves current={current} />
    </section>
  );
}
