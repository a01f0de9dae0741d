import { useEffect, useRef, useState, type ReactNode } from 'react';
import Hard from '~icons/game-icons/dice-twenty-faces-twenty';
import Easy from '~icons/game-icons/perspective-dice-one';
import Padlock from '~icons/game-icons/padlock';
import Normal from '~icons/game-icons/rolling-dices';
import { capitalised } from '../../../core/game/words';
import type { BuiltIn } from '../../../core/modes/raid/content/built-in';
import { CLASSICS, LADDER, lockOn, type Chapter } from '../../../core/modes/raid/content/ladder';
import { medalFor, parText, type Medal } from '../../../core/modes/raid/classic/par';
import { DIFFICULTIES, type Difficulty } from '../../../core/modes/raid/classic/position';
import { rosterOf } from '../../../core/modes/raid/classic/roster';
import { generatedVariant } from '../../../core/modes/raid/classic/scoring';
import { useTable } from '../../game/tables';
import { CardField, type Card } from '../../ui/CardField';
import type { Icon } from '../../ui/icon';
import { MedalMark } from './Medals';
import styles from './NewGame.module.css';
import { portraitOf } from './portraits';

type Tables = ReturnType<typeof useTable>;

const HUES = [150, 85, 25, 320, 285];
const GENERATED_CARDS: Record<Difficulty, [Icon, string]> = {
  easy: [Easy, 'Three against two, in four turns.'],
  normal: [Normal, 'Four against two, in five turns. The daily raid is one of these.'],
  hard: [Hard, 'Four against three, in six turns.'],
};

function bestMedal({ id, par }: BuiltIn, tables: Tables): Medal | undefined {
  const { best } = tables(id);
  return best && medalFor(best.rank, par);
}

function cardOf(raid: BuiltIn, tables: Tables, hue: number | undefined): Card<string> {
  const { id, title, blurb, par } = raid;
  const largest = rosterOf(raid.scenario()).bosses.reduce((most, one) =>
    one.maxHp > most.maxHp ? one : most,
  );
  const medal = bestMedal(raid, tables);
  const progress = (
    <>
      Par: {parText(par)}. {medal && <MedalMark medal={medal} />}
      {medal && tables(id).best?.assisted && ', with help'}
    </>
  );
  return {
    value: id,
    title,
    blurb,
    hue,
    progress,
    icon: portraitOf(largest),
  };
}

interface RaidsProps {
  /** The key of a raid's table of scores. */
  readonly value: string;
  readonly onChange: (value: string) => void;
}

function ChapterCards({ chapter, ...choice }: RaidsProps & { chapter: Chapter }): ReactNode {
  const tables = useTable();
  const [cameFrom] = useState(choice.value);
  const place = LADDER.indexOf(chapter);
  const title = place < 0 ? chapter.title : `Chapter ${place + 1}: ${chapter.title}`;
  const cards = chapter.raids.map((raid) => ({
    ...cardOf(raid, tables, HUES[place]),
    // The raid that the player comes from is open, however they came by it.
    locked: raid.id === cameFrom ? undefined : lockOn(raid, tables),
  }));
  if (cards.every(({ locked }) => locked)) {
    return (
      <p className={styles.locked}>
        <Padlock role="img" aria-label="Locked" /> <b>{title}</b> <span>{cards[0]?.locked}</span>
      </p>
    );
  }
  const medals = chapter.raids.map((raid) => bestMedal(raid, tables));
  const won = medals.filter(Boolean);
  const gold = medals.filter((medal) => medal === 'gold');
  return (
    <div className={styles.chapter}>
      <CardField compact label={title} cards={cards} {...choice} />
      <p>
        {chapter.blurb}{' '}
        {won.length > 0 && (
          <b>
            {won.length} of {cards.length}, {gold.length} gold.
          </b>
        )}
      </p>
    </div>
  );
}

/** Every built-in raid as a card, chapter by chapter. */
export function Raids(choice: RaidsProps): ReactNode {
  const tables = useTable();
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.querySelector('label[data-selected]')?.scrollIntoView({ block: 'center' });
  }, []);
  const generated = DIFFICULTIES.map((difficulty) => {
    const { key } = generatedVariant(difficulty);
    const [icon, blurb] = GENERATED_CARDS[difficulty];
    const { wins, played } = tables(key);
    const progress = played > 0 && `Won ${wins} of ${played}`;
    return { value: key, title: capitalised(difficulty), icon, blurb, progress };
  });
  return (
    <div ref={list} className={styles.raids}>
      {[CLASSICS, ...LADDER].map((chapter) => (
        <ChapterCards key={chapter.id} chapter={chapter} {...choice} />
      ))}
      <div className={styles.chapter}>
        <CardField compact label="Generated raids" cards={generated} {...choice} />
        <p>A new puzzle from every seed, each with a proved par.</p>
      </div>
    </div>
  );
}
