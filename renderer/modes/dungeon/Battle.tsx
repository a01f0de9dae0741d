import { without } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Move } from '../../../core/game/setup';
import { offersOf } from '../../../core/game/situation';
import { supposing } from '../../../core/modes/dungeon/classic/battle/battle';
import { patternOf } from '../../../core/modes/dungeon/classic/battle/blows';
import {
  furyOf,
  isReeling,
  monsterAp,
  monsterDp,
  shownMove,
} from '../../../core/modes/dungeon/classic/battle/bout';
import { previewOf } from '../../../core/modes/dungeon/classic/battle/preview';
import type { Fight } from '../../../core/modes/dungeon/classic/position';
import { isCharted } from '../../../core/modes/dungeon/classic/routes';
import {
  movesInWords,
  talliesInWords,
  threatInFigures,
  woundedInWords,
} from '../../../core/modes/dungeon/classic/words/battle-words';
import { SCREEN, THREATS } from '../../../core/modes/dungeon/classic/words/messages';
import { describeQuirks, inUnits } from '../../../core/modes/dungeon/classic/words/power-words';
import { monsterIn } from '../../../core/modes/dungeon/content/atlas';
import { QUIRKS } from '../../../core/modes/dungeon/content/quirks';
import type { Roll } from '../../table/Dice';
import { Duel } from '../../table/Duel';
import { Facts } from '../../table/Fighter';
import { Intent } from '../../table/Intent';
import type { GameProps } from './dungeon-game';
import { heroOf } from './hero';
import { lookOfMonster } from './looks';
import { Milestone } from './Milestone';
import { PackTokens } from './Pack';
import { rollsIn, tally } from './tally';

/** On a charted floor nothing about a monster is hidden. */
function NextMove({ game: { position, setup } }: GameProps): ReactNode {
  const bout = supposing(position, setup.content);
  const { name, meaning } = isReeling(bout) ? SCREEN.stunned : THREATS[shownMove(bout)];
  const figures = threatInFigures(position, setup.content);
  const pattern = patternOf(bout.sides.monster, bout.step);
  const next = pattern.findIndex(({ isNext }) => isNext);
  const later = [...pattern.slice(next + 1), ...pattern.slice(0, next)].map(({ move }) => move);
  return (
    <Intent
      title={SCREEN.next({ name })}
      detail={figures ?? meaning}
      later={
        isCharted(position, setup.content) && later.length > 0
          ? SCREEN.then({ moves: movesInWords(later) })
          : undefined
      }
      isHarmless={!figures}
    />
  );
}

function MonsterFacts({ game: { position, setup } }: GameProps): ReactNode {
  const bout = supposing(position, setup.content);
  const { monster, kit } = bout.sides;
  const isOpen = isCharted(position, setup.content);
  const fury = isOpen && furyOf(monster, kit);

  return (
    <>
      <Facts
        facts={[
          inUnits(monsterAp(bout), 'AP'),
          inUnits(monsterDp(bout), 'DP'),
          fury && SCREEN.fury({ amount: fury }),
        ]}
      />
      <Facts isStressed facts={describeQuirks(monster, without(QUIRKS, 'resolve'))} />
      <Facts
        facts={[
          bout.guard && SCREEN.guard({ amount: bout.guard }),
          isOpen && bout.guard && monster.spikes && SCREEN.spikes({ amount: monster.spikes }),
          ...talliesInWords(bout).ofMonster,
          isOpen && woundedInWords(bout),
        ]}
      />
    </>
  );
}

/** For a hero who rolls first. */
function diceIn({ hand, spent = 0, foeDie = 0 }: Fight): Roll[] | undefined {
  const stateAt = (place: number): Roll['state'] =>
    place === spent ? 'next' : place < spent ? 'spent' : undefined;
  return (
    hand && [
      ...hand.map((face, place) => ({ face, state: stateAt(place) })),
      { face: foeDie, isFoes: true },
    ]
  );
}

interface BattleProps extends GameProps {
  /** The room of the monster, which may just have fallen. */
  readonly room: string;
  readonly pointed: Move | undefined;
}

export function Battle({ game, room, pointed }: BattleProps): ReactNode {
  const { position, setup, happened } = game;
  const monster = monsterIn(setup.content, room);
  const { dealt, fed, taken } = tally(happened);
  const arrives = happened.some(({ type }) => type === 'met');
  const strikes = happened.some((each) => each.type === 'struck' && each.monster);
  const hand = position.fight && diceIn(position.fight);
  const isOn = position.phase === 'fighting';
  const isOffered = offersOf(game).some(({ move }) => move === pointed);
  return (
    <Duel
      hero={heroOf(game)}
      foe={{
        look: lookOfMonster(setup.content, monster),
        name: monster.name,
        healthLabel: `Health of ${monster.name}`,
        health: position.fight?.hp ?? 0,
        fullHealth: monster.hp,
        jolt: arrives ? { arrives } : { lost: dealt, healed: fed, strikes },
        children: position.fight && <MonsterFacts game={game} />,
      }}
      preview={pointed && isOffered ? previewOf(position, setup.content, pointed) : undefined}
      intent={isOn ? <NextMove game={game} /> : <Milestone game={game} isBrief />}
      tokens={<PackTokens game={game} />}
      rolls={hand ?? rollsIn(happened)}
      round={happened.length > 0 && !arrives && dealt + taken > 0 && { dealt, taken }}
    />
  );
}
