import { useState, type ReactNode } from 'react';
import Scroll from '~icons/game-icons/scroll-unfurled';
import { counted } from '../../../core/game/words';
import { groupsOf } from '../../../core/groups';
import type { BossOrder } from '../../../core/modes/raid/files/characters';
import { beyondOriginal, writeScenario } from '../../../core/modes/raid/files/write';
import { describeCondition, describeScriptLine } from '../../../core/modes/raid/script-words';
import { recruitsOf, withParty, type Recruit } from '../../../core/modes/raid/party';
import type { Options } from '../../../core/modes/raid/position';
import type { Scenario } from '../../../core/modes/raid/scenario';
import { BOSS_HP } from '../../../core/modes/raid/roster';
import { writeRaid } from '../../../core/modes/raid/yaml/write';
import { StartForm } from '../../game/StartForm';
import { Button, ButtonRow } from '../../ui/Button';
import { directionOf } from '../../ui/direction';
import { exportFile } from '../../host/files';
import { Problems } from '../../ui/Problems';
import { FigureTable } from './FigureTable';
import styles from './NewGame.module.css';
import { PartyBuilder } from './PartyBuilder';

function Foes({
  scenario: { story, bosses, bossScript, playerScript },
}: {
  scenario: Scenario;
}): ReactNode {
  return (
    <section aria-label="The enemy" className={styles.foes}>
      {story && (
        <p
          role="group"
          aria-label="The story"
          dir={directionOf(story)}
          tabIndex={0}
          className={styles.story}
        >
          {story}
        </p>
      )}
      <FigureTable
        label="Bosses"
        headings={['Boss', 'HP', 'Attack', 'Heal', 'Defense', 'Mana', 'Multi-attack']}
        rows={bosses.map((boss) => [
          boss.name,
          boss.hp ?? BOSS_HP,
          boss.attack,
          boss.heal,
          boss.defense,
          boss.mana,
          boss.multiAttack,
        ])}
      />
      {groupsOf(bossScript, ({ when }) => describeCondition(when)).map((lines) => {
        const condition = describeCondition(lines[0].when);
        return (
          <p key={condition}>
            <b>{condition}:</b> {lines.map(describeScriptLine).join('; ')}.
          </p>
        );
      })}
      {bossScript.length === 0 && <p>The bosses do nothing.</p>}
      {playerScript && (
        <p>A player script of {counted(playerScript.length, 'line')} can play the battle.</p>
      )}
    </section>
  );
}

function Exports({ scenario, order }: { scenario: Scenario; order?: BossOrder }): ReactNode {
  const obstacle = beyondOriginal(scenario);
  const button = (name: string, write: () => string): ReactNode => (
    <Button key={name} icon={Scroll} onPress={() => void exportFile(name, write())}>
      Export {name}
    </Button>
  );
  return (
    <>
      <ButtonRow role="group" aria-label="Export the scenario">
        {button('raid.yaml', () => writeRaid(scenario))}
        {!obstacle &&
          writeScenario(scenario, order).map(({ name, text }) => button(name, () => text))}
      </ButtonRow>
      {obstacle && (
        <p className={styles.aside}>The original’s files cannot hold this raid. {obstacle}</p>
      )}
    </>
  );
}

interface MusterProps {
  /** Absent while the player's files do not load. */
  readonly scenario: Scenario | undefined;
  readonly options?: Options;
  readonly bossOrder?: BossOrder;
  /** The fields that choose the scenario. */
  readonly children: ReactNode;
}

/** What a battle will be, with its party open to change until it starts. */
export function Muster({ scenario, options, bossOrder, children }: MusterProps): ReactNode {
  // Changes are kept by the party they began from, so trying another boss order loses none.
  const [changes, setChanges] = useState<ReadonlyMap<string, Recruit[]>>(new Map());
  const partyKey = JSON.stringify(scenario?.party ?? []);
  const recruits = changes.get(partyKey) ?? (scenario ? recruitsOf(scenario) : []);
  const mustered = scenario && withParty(scenario, recruits);
  const content = mustered?.ok ? mustered.content : undefined;
  return (
    <StartForm options={options} content={content} canStart={content !== undefined}>
      {children}
      {scenario && (
        <>
          <Foes scenario={scenario} />
          <PartyBuilder
            scenario={scenario}
            recruits={recruits}
            onChange={(changed) => setChanges(new Map(changes).set(partyKey, changed))}
          />
        </>
      )}
      {mustered?.ok && (
        <>
          <Problems kind="warnings" problems={mustered.warnings} />
          <Exports scenario={mustered.content} order={bossOrder} />
        </>
      )}
    </StartForm>
  );
}
