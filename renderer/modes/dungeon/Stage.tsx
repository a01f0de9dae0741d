import type { ReactNode } from 'react';
import { offersOf } from '../../../core/game/situation';
import { worded } from '../../../core/messages/wording';
import { endingOf, monsterIn, placeOf } from '../../../core/modes/dungeon/content/atlas';
import { SCREEN, STORY } from '../../../core/modes/dungeon/classic/words/messages';
import type { Happening } from '../../../core/modes/dungeon/classic/position';
import { signed } from '../../../core/modes/dungeon/classic/words/power-words';
import { isAtFork, isCharted } from '../../../core/modes/dungeon/classic/routes';
import { whereabouts } from '../../../core/modes/dungeon/classic/rules';
import { Worded } from '../../game/Worded';
import { Backdrop } from '../../ui/Backdrop';
import { classes } from '../../ui/classes';
import { ownPicture } from '../../ui/own-picture';
import { Panel } from '../../ui/Panel';
import { Figure, Floater, Scene, Scenery } from '../../ui/Scene';
import { BACKDROPS } from './backdrops';
import { Dice } from './Dice';
import type { GameProps } from './dungeon-game';
import { Foe } from './Foe';
import { MarkOn } from './MarkOn';
import { Milestone, milestoneIn } from './Milestone';
import { pictureOf, pictureOfMonster, PICTURES } from './pictures';
import { Spread } from './Spread';
import styles from './Stage.module.css';

const HERO = { x: 22, y: 92 };
/** Firelight, whatever the dungeon's own light. */
const HERO_HUE = 85;
const MONSTER = { x: 70, y: 90 };
/** The room's own picture makes way for a monster, and rises above the ending's card. */
const SUBJECT = {
  atRest: { x: 58, y: 84, size: 56 },
  inBattle: { x: 44, y: 72, size: 38, depth: 'far' },
  atEnd: { x: 50, y: 46, size: 36 },
} as const;

/** What a move did to each side, in all. */
function tally(happened: readonly Happening[]) {
  const sums = { dealt: 0, taken: 0, healed: 0, gold: 0 };
  for (const each of happened) {
    if (each.type === 'struck') sums[each.monster ? 'taken' : 'dealt'] += each.damage;
    if (each.type === 'threw' || each.type === 'sickened') sums.dealt += each.amount;
    if (each.type === 'worked') sums.dealt += each.times * each.power.damage;
    if (each.type === 'spiked') sums.taken += each.amount;
    if (each.type === 'drank') sums.healed += each.amount;
    if (each.type === 'health') sums[each.amount > 0 ? 'healed' : 'taken'] += Math.abs(each.amount);
    if (each.type === 'gold') sums.gold += each.amount;
    if (each.type === 'stole') sums.gold -= each.amount;
  }
  return sums;
}

function Cast({ game: { position, happened, setup } }: GameProps): ReactNode {
  const { fight, hero, room } = position;
  const campaign = setup.content;
  const { dealt, taken, healed, gold } = tally(happened);
  const did = (test: (happening: Happening) => boolean): boolean => happened.some(test);
  const heroStruck = did((each) => each.type === 'struck' && !each.monster);
  const monsterStruck = did((each) => each.type === 'struck' && !!each.monster);
  const heroGuarded = did((each) => each.type === 'guarded' && !each.monster);
  const slain = happened.find((each) => each.type === 'slew');
  const hasFallen = !fight && slain !== undefined;
  const isNew = did(({ type }) => type === 'met');
  const heroMotion =
    hero.hp === 0 ? 'fall' : heroStruck ? 'lungeRight' : taken ? 'struck' : undefined;
  const liveMotion = isNew ? 'arrive' : dealt ? 'struck' : monsterStruck ? 'lungeLeft' : undefined;
  return (
    <>
      {(fight ?? hasFallen) && (
        <Figure
          icon={pictureOfMonster(campaign, monsterIn(campaign, hasFallen ? slain.room : room))}
          {...MONSTER}
          size={52}
          motion={hasFallen ? 'fall' : liveMotion}
          className={classes(hasFallen && styles.vanishing)}
        />
      )}
      {!!fight?.guard && (
        <Figure icon={PICTURES.shield} x={57} y={90} size={20} depth="fire" motion="arrive" />
      )}
      <div style={{ '--hue': HERO_HUE }}>
        <Figure
          icon={pictureOf(campaign, campaign.hero, 'bailiff')}
          {...HERO}
          size={32}
          motion={heroMotion}
        />
      </div>
      {heroGuarded && (
        <Figure icon={PICTURES.shield} x={31} y={88} size={14} depth="fire" motion="arrive" />
      )}
      {dealt > 0 && !isNew && <Floater text={`−${dealt}`} tone="bad" x={MONSTER.x} y={58} />}
      {taken > 0 && <Floater text={`−${taken}`} tone="bad" x={HERO.x} y={60} />}
      {healed > 0 && <Floater text={`+${healed}`} tone="good" x={HERO.x - 10} y={68} />}
      {gold !== 0 && (
        <Floater text={worded(signed(gold, 'GP'), setup)} tone="accent" x={44} y={66} />
      )}
    </>
  );
}

export function Stage({ game }: GameProps): ReactNode {
  const { position, setup, cursor } = game;
  const { fight, ending } = position;
  const place = whereabouts(position, setup.content);
  const { dungeon, depth, number } = place;
  // A conversation borrows whatever it does not have from the place where it is held.
  const { room } = placeOf(setup.content, position.room);
  const { name = place.name } = room;
  const isThemed = (dungeon.backdrop ?? dungeon.image) !== undefined;
  const { hue, behind, before, isFlooded } = BACKDROPS[dungeon.light];
  const isOpen = isCharted(position, setup.content);
  const isSpread = position.pick !== undefined || isAtFork(position, setup);
  const milestone = milestoneIn(game.happened, setup.content);
  const candidates = [...(ending ? [endingOf(setup.content, ending)] : []), room, place.room];
  const subject = candidates.find(({ art, image }) => art ?? image) ?? place.room;
  return (
    <Scene hue={hue}>
      {isThemed ? (
        <Backdrop name={dungeon.backdrop} picture={ownPicture(setup.content, dungeon)} />
      ) : (
        <>
          <div className={styles.wall} />
          <Scenery figures={behind} />
          <div className={isFlooded ? styles.water : styles.flagstones} />
        </>
      )}
      <Figure
        key={`${place.room.id} ${subject.image ?? subject.art ?? ''}`}
        icon={pictureOf(setup.content, subject)}
        {...SUBJECT[ending ? 'atEnd' : fight ? 'inBattle' : 'atRest']}
        motion="arrive"
      />
      <Cast key={cursor} game={game} />
      {!isThemed && <Scenery figures={before} />}
      <Dice key={`dice ${cursor}`} happened={game.happened} />
      <div className={styles.banners} hidden={isSpread}>
        {!(isOpen && fight) && (
          <Panel className={styles.plaque}>
            <p>
              <Worded>
                {isOpen
                  ? STORY.floor({ depth, name: dungeon.name })
                  : SCREEN.room({ depth, number })}
              </Worded>
            </p>
            <h2>
              <Worded>{name}</Worded>
            </h2>
          </Panel>
        )}
        {fight && <Foe game={game} />}
      </div>
      {isSpread ? (
        <Spread game={game} />
      ) : (
        <div className={classes(styles.notices, milestone && styles.aloft)}>
          {milestone && <Milestone key={cursor} {...milestone} />}
          {offersOf(game).map(({ move, label }) => (
            <MarkOn key={move} move={move} label={label} />
          ))}
        </div>
      )}
    </Scene>
  );
}
