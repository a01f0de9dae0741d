import type { ReactNode } from 'react';
import { medalOf, parOf, parText } from '../../../../core/modes/raid/classic/par';
import { fighterAt, rosterOf } from '../../../../core/modes/raid/classic/roster';
import { SCREEN, STORY } from '../../../../core/modes/raid/classic/words/messages';
import { useGame } from '../../../game/game-context';
import { ReportButton } from '../../../game/ReportButton';
import { Worded } from '../../../game/Worded';
import { Glossed } from '../../../table/Glossed';
import { Button, ButtonRow } from '../../../ui/Button';
import { MedalTerms } from '../Medals';
import type { RaidGame } from './aim';
import styles from './Heading.module.css';

/** The turn and its par, and what each medal asks for. */
export function Heading({ game }: { readonly game: RaidGame }): ReactNode {
  const { session, whole, controls, isCompact, isPublished } = useGame();
  const { position, setup } = game;
  const { phase, turn } = position;
  const par = parOf(setup);
  const hasFought = phase !== 'briefing' && phase !== 'withdrawn';

  const medal =
    hasFought && phase !== 'choosing' ? (medalOf(position, setup) ?? 'none') : undefined;
  return (
    <div className={styles.heading}>
      <h2>
        <Worded>{hasFought ? STORY.turn({ turn: turn + 1 }) : SCREEN.beforeBattle}</Worded>{' '}
        {par && (
          <small>
            <Glossed>
              {setup.content.puzzle ? `Win in ${parText(par)}` : `Par: ${parText(par)}`}
            </Glossed>
          </small>
        )}
      </h2>
      {phase === 'choosing' && (
        <p role="status" aria-live="off" className="visually-hidden">
          <Worded>{SCREEN.acts(fighterAt(rosterOf(setup.content), position.actor))}</Worded>
        </p>
      )}
      {par && !setup.content.puzzle && session && controls === undefined && (
        <MedalTerms par={par} result={medal} />
      )}
      <ButtonRow>
        {!isPublished && <ReportButton keyName="l">Battle report</ReportButton>}
        {session && !whole && !isCompact && hasFought && (
          <Button look="link" onPress={() => session.send({ type: 'startOver' })}>
            Start over
          </Button>
        )}
      </ButtonRow>
    </div>
  );
}
