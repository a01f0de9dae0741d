import type { ReactNode } from 'react';
import { BOSS_HP } from '../../core/modes/raid/classic/roster';
import { bestVerb, classOf, pointsSpent } from '../../core/modes/raid/content/classes';
import type { Scenario } from '../../core/modes/raid/content/scenario';
import { present } from '../../core/present';
import { adding, isFull } from '../../core/workshop/changes';
import type { Sort } from '../../core/workshop/guide';
import { membersOf, type Thing } from '../../core/workshop/names';
import type { Page } from '../../core/workshop/pages';
import {
  isSamePath,
  isWithin,
  itemsOf,
  textOf,
  valueAt,
  wholeNumberOf,
} from '../../core/workshop/values';
import { likenessesOf } from '../modes/raid/portraits';
import { Bar } from '../table/Bar';
import { classes } from '../ui/classes';
import styles from './Board.module.css';
import { useEditor, useEditorActor, useKind, usePiece, useProblems } from './editor-context';
import { ownPictureOf } from './pictures';

const MOST_LINES = 5;
const VERBS: Partial<Record<string, string>> = {
  attack: 'attacks',
  heal: 'heals',
  defend: 'taunts',
};
const RECEIVERS: Partial<Record<string, string>> = { target: 'its target', all: 'everyone' };

function describeLine(line: unknown): string {
  const [name, verb = '', whom] = ['name', 'verb', 'whom'].map((key) =>
    textOf(valueAt(line, [key])),
  );
  const receiver = whom === '' || whom === undefined ? 'target' : whom;
  return `${name ?? ''} ${VERBS[verb] ?? verb} ${RECEIVERS[receiver] ?? receiver}.`;
}

function Card({ thing, current }: { thing: Thing; current: Page }): ReactNode {
  const { send } = useEditorActor();
  const { path, value, id: name, sort } = thing;
  const hasProblem = useProblems().some((problem) => isWithin(problem.path ?? [], path));
  const [attack = 0, defense = 0, heal = 0, hp = BOSS_HP] = ['attack', 'defense', 'heal', 'hp'].map(
    (key) => wholeNumberOf(valueAt(value, [key])),
  );
  const isBoss = sort.noun === 'boss';
  const className = textOf(valueAt(value, ['class']));
  const verb = bestVerb({ name, className, attack, defense, heal });
  const own = ownPictureOf(usePiece(), thing);
  const portrait = {
    icon: own ?? present(likenessesOf({ isBoss, name, className, bestVerb: verb })[0]),
  };
  return (
    <button
      type="button"
      className={styles.fighter}
      aria-current={isSamePath(path, current.path)}
      aria-description={hasProblem ? 'Has a problem' : undefined}
      onClick={() => send({ type: 'goTo', path })}
    >
      <portrait.icon aria-hidden />
      <b className={classes(hasProblem && styles.troubled)}>{name}</b>{' '}
      <small>{isBoss ? `${hp} health` : className}</small>
    </button>
  );
}

/** A raid at a glance: the bosses, what they do, and the party that faces them. */
export function Sides({ current }: { readonly current: Page }): ReactNode {
  const { send } = useEditorActor();
  const kind = useKind();
  const piece = usePiece();
  const everyone = membersOf(kind, piece, 'character');
  const side = (sort: Sort | undefined): ReactNode => {
    if (!sort) return null;
    const add = (): void => {
      const edit = adding(kind, piece, { sort, near: [] });
      send({ type: 'edit', edits: [edit], goTo: [...edit.path, sort.id] });
    };
    return (
      <div role="group" aria-label={sort.plural} className={styles.side}>
        {everyone.map(
          (thing, seat) =>
            thing.sort === sort && <Card key={seat} thing={thing} current={current} />,
        )}
        {!isFull(kind, piece, [sort.list]) && (
          <button type="button" className={classes(styles.fighter, styles.add)} onClick={add}>
            New {sort.noun}
          </button>
        )}
      </div>
    );
  };
  const lines = itemsOf(valueAt(piece, ['boss_script'])).map(describeLine);
  const told =
    lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), 'And so on.'] : lines;
  return (
    <div className={styles.sides}>
      {side(kind.sorts[0])}
      <button
        type="button"
        className={styles.script}
        onClick={() => send({ type: 'goTo', path: ['boss_script'] })}
      >
        {told.length === 0
          ? 'The bosses do nothing.'
          : told.map((line, index) => <span key={index}>{line} </span>)}
      </button>
      {side(kind.sorts[1])}
    </div>
  );
}

/** How much of their class's cap a member's powers take. */
export function Points({ member }: { readonly member: Thing }): ReactNode {
  const content = useEditor(({ context }) => context.content as Scenario | undefined);
  const [attack = 0, defense = 0, heal = 0] = ['attack', 'defense', 'heal'].map((key) =>
    wholeNumberOf(valueAt(member.value, [key])),
  );
  const own = {
    name: member.id,
    className: textOf(valueAt(member.value, ['class'])),
    attack,
    defense,
    heal,
  };
  const points = pointsSpent(own);
  const { cap } = classOf(own, content?.classes ?? []);
  return (
    <Bar
      label="Points"
      caption="Points"
      value={points}
      max={cap}
      tone={points > cap ? 'bad' : 'accent'}
    />
  );
}
