import { useSelector } from '@xstate/react';
import { useMemo, type ReactNode } from 'react';
import type { Session } from '../../core/app/session/session.machine';
import { canUndo } from '../../core/game/history';
import { outcomeOf } from '../../core/game/situation';
import { fieldOf, type Group } from '../../core/workshop/fields';
import type { Guide } from '../../core/workshop/guide';
import type { TrialRules } from '../../core/workshop/kinds/kind';
import { set } from '../../core/workshop/text/edits';
import { isKeyed, textOf, valueAt } from '../../core/workshop/values';
import { GameScreen } from '../screens/play/GameScreen';
import { Button } from '../ui/Button';
import { useEditor, useEditorActor, useKind } from './editor-context';
import { Contents } from './form/Form';
import { SheetContext, type Sheet } from './form/sheet';
import styles from './Trial.module.css';

const START = ['trial'];

/** The same forms as the piece's own, over the piece as it plays with the key `trial` added. */
function StartForm({ rules }: { readonly rules: TrialRules }): ReactNode {
  const { send } = useEditorActor();
  const kind = useKind();
  const content = useEditor(({ context }) => context.content);
  const start = useEditor(({ context }) => context.start);
  const field = fieldOf(rules.startSchema);
  const guide = useMemo((): Guide => {
    const whole: Group = { kind: 'group', keys: new Map([['trial', field]]), required: [] };
    return {
      field: whole,
      hints: kind.hints,
      sorts: kind.sorts.map((sort) => ({ ...sort, isPlaced: true })),
    };
  }, [kind, field]);
  const sheet: Sheet = {
    guide,
    problems: [],
    piece: { ...(content as object), ...(start as object) },
    edit: (...edits) => send({ type: 'editStart', edits }),
    focus: (path) => send({ type: 'focus', path }),
  };
  const given = valueAt(start, START);
  const isUsual = !isKeyed(given) || Object.keys(given).length === 0;
  const room = textOf(valueAt(given, ['room']));
  return (
    <div className={styles.start}>
      <details>
        <summary>
          {isUsual ? 'Starts as players will' : `Starts ${room ? `in ${room}` : 'your way'}`}
        </summary>
        <SheetContext value={sheet}>
          <Contents field={field} path={START} />
        </SheetContext>
      </details>
      {!isUsual && (
        <Button look="quiet" onPress={() => sheet.edit(set(START, {}))}>
          Reset
        </Button>
      )}
    </div>
  );
}

function Running({ session }: { readonly session: Session }): ReactNode {
  const { send } = useEditorActor();
  const kind = useKind();
  const game = useSelector(session, ({ context }) => context.game);
  const wanted = useEditor(({ context }) => context.played?.cursor ?? 0);
  const isBehind = useEditor(({ context }) => context.inspection?.content === undefined);
  const { rules, position, setup, cursor } = game;
  const outcome = outcomeOf(game);
  const countdown = rules.countdown?.(position, setup);
  const readings = kind.trial?.readings(position, setup.content).filter(([, value]) => value) ?? [];
  return (
    <>
      <div className={styles.tools}>
        <h2>Trial</h2>
        <Button
          look="quiet"
          unavailable={!canUndo(game)}
          onPress={() => session.send({ type: 'undo' })}
        >
          Back
        </Button>
        <Button
          look="quiet"
          title="From the start, with other dice"
          onPress={() => send({ type: 'restartTrial' })}
        >
          Restart
        </Button>
        <Button
          look="quiet"
          title="Adds it to your games, and starts one that is saved and scored"
          onPress={() => send({ type: 'playForReal' })}
        >
          Play for real
        </Button>
      </div>
      {kind.trial && <StartForm rules={kind.trial} />}
      <p role="status" className={styles.note}>
        {isBehind
          ? 'This is the last version that could be played.'
          : cursor < wanted && `${cursor} of your ${wanted} moves still hold.`}
      </p>
      <div className={styles.game}>
        <GameScreen
          game={game}
          session={session}
          isCompact
          coach={
            <>
              {readings.length > 0 && (
                <dl aria-label="Readings" className={styles.readings}>
                  {readings.map(([label, value], index) => (
                    <div key={index}>
                      <dt>{label}</dt> <dd>{value}</dd>
                    </div>
                  ))}
                </dl>
              )}
              {countdown && (
                <Button onPress={() => session.send({ type: 'move', move: countdown.move })}>
                  Let the {countdown.seconds} seconds run out
                </Button>
              )}
            </>
          }
          ending={
            outcome && (
              <p role="status" className={styles.ending}>
                {{ won: 'Won', lost: 'Lost', drawn: 'Ended' }[outcome.kind]}: {outcome.title}
              </p>
            )
          }
        />
      </div>
    </>
  );
}

/** The piece being played as it is written. */
export function Trial(): ReactNode {
  const session = useEditor(({ children }) => children.session);
  const isChecked = useEditor(({ context }) => context.inspection !== undefined);
  return (
    <section aria-label="Trial" tabIndex={-1} className={styles.trial}>
      {session ? (
        <Running session={session} />
      ) : (
        isChecked && <p className={styles.none}>Mend the problems, and it will be played here.</p>
      )}
    </section>
  );
}
