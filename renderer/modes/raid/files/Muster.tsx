import type { ReactNode } from 'react';
import Anvil from '~icons/game-icons/anvil';
import Scroll from '~icons/game-icons/scroll-unfurled';
import { unstressed } from '../../../../core/content/emphasis';
import { counted } from '../../../../core/game/words';
import { groupsOf } from '../../../../core/groups';
import { plain } from '../../../../core/messages/grammar';
import { BOSS_HP, rosterOf } from '../../../../core/modes/raid/classic/roster';
import {
  describeCondition,
  describeScriptLine,
} from '../../../../core/modes/raid/classic/words/script-words';
import type { Scenario } from '../../../../core/modes/raid/content/scenario';
import type { BossOrder } from '../../../../core/modes/raid/files/characters';
import { beyondOriginal, writeScenario } from '../../../../core/modes/raid/files/write';
import { raidName } from '../../../../core/modes/raid/name';
import { writeRaid } from '../../../../core/modes/raid/yaml/write';
import { useSend } from '../../../app-context';
import { StartForm } from '../../../game/StartForm';
import { exportFile } from '../../../host/files';
import { Button, ButtonRow } from '../../../ui/Button';
import { directionOf } from '../../../ui/direction';
import { FigureTable } from './FigureTable';
import styles from './files.module.css';

function Foes({
  scenario: { story, markup, bosses, bossScript, playerScript },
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
          {markup ? unstressed(story) : story}
        </p>
      )}
      <FigureTable
        label="Bosses"
        headings={['Boss', 'Health', 'Attack', 'Heal', 'Armour', 'Mana', 'Attack on all']}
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
      {groupsOf(bossScript, ({ when }) => plain(describeCondition(when))).map((lines) => {
        const condition = plain(describeCondition(lines[0].when));
        return (
          <p key={condition}>
            <b>{condition}:</b> {lines.map(describeScriptLine).map(plain).join('; ')}.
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

  readonly bossOrder?: BossOrder;
  /** The fields that choose the scenario. */
  readonly children: ReactNode;
}

function Party({ scenario }: { scenario: Scenario }): ReactNode {
  return (
    <FigureTable
      label="The party"
      headings={['Member', 'Class', 'Health', 'Attack', 'Heal', 'Armour', 'Mana']}
      rows={rosterOf(scenario).party.map((one) => [
        one.name,
        one.className,
        one.startHp,
        one.attack,
        one.heal,
        one.defense,
        one.startMana,
      ])}
    />
  );
}

/** What a battle will be, with ways to export it. */
export function RaidSheet({
  scenario,
  bossOrder,
}: {
  readonly scenario: Scenario;
  readonly bossOrder?: BossOrder | undefined;
}): ReactNode {
  return (
    <>
      <Foes scenario={scenario} />
      <Party scenario={scenario} />
      <Exports scenario={scenario} order={bossOrder} />
    </>
  );
}

export function ChangeButton({ scenario }: { readonly scenario: Scenario }): ReactNode {
  const send = useSend();
  const draft = { from: 'copy', modeId: raidName.id, content: scenario } as const;
  return (
    <Button icon={Anvil} onPress={() => send({ type: 'editInWorkshop', draft })}>
      Change it in the workshop
    </Button>
  );
}

export function Muster({ scenario, bossOrder, children }: MusterProps): ReactNode {
  return (
    <StartForm
      content={scenario}
      canStart={scenario !== undefined}
      extras={scenario && <ChangeButton scenario={scenario} />}
    >
      {children}
      {scenario && <RaidSheet scenario={scenario} bossOrder={bossOrder} />}
    </StartForm>
  );
}
