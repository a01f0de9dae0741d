import { compact } from 'es-toolkit';
import { say, type Line } from '../../../../game/story';
import { plain } from '../../../../messages/grammar';
import { asTyped, joined, withAside, withFullStop, type Text } from '../../../../messages/text';
import { worded } from '../../../../messages/wording';
import type { Campaign, MonsterMove } from '../../content/campaign';
import { supposing } from '../battle/battle';
import { patternOf } from '../battle/blows';
import { monsterAp, monsterDp } from '../battle/bout';
import { hasDiceLeft } from '../battle/hand';
import { menuOf, tooDear } from '../commands';
import { levelOf, packOf, sheetOf } from '../hero';
import { ATTACK, DEFEND } from '../moves';
import type { DungeonSetup, Happening, Position } from '../position';
import { isAtFork, isCharted } from '../routes';
import { whereabouts } from '../rules';
import { diceInWords, talliesInWords, threatInFigures, woundedInWords } from './battle-words';
import { mapInText } from './map-text';
import { ACTIONS, STATUS, TERMS } from './messages';
import { narrate } from './narrate';
import { describeQuirks } from './power-words';

const VERBS: Partial<Record<MonsterMove, string>> = {
  smash: 'smashes',
  drain: 'bites',
  curse: 'curses',
  grab: 'grabs',
};

/** The classic's line for a plain blow or guard. A ward or focus needs the story's fuller one. */
function classicForm(happening: Happening): string | undefined {
  if (happening.type === 'struck' && !(happening.monster && happening.warded)) {
    const { monster, move, roll, damage } = happening;
    const deed = monster ? `Monster ${VERBS[move] ?? 'attacks'}` : 'Player attacks';
    return `${deed}, rolls ${roll}, dealing ${damage} of damage!`;
  }
  if (happening.type !== 'guarded' || happening.focus) return undefined;
  const { monster, roll, defense } = happening;
  return `${monster ? 'Monster' : 'Player'} defends, rolls ${roll}, getting ${defense} of defense!`;
}

export function printed(happening: Happening, setup: DungeonSetup): Line<Text>[] {
  return narrate(happening, setup).flatMap(({ text, tone }) => {
    // The choice just typed needs no echo.
    if (tone === 'speech') return [];
    if (tone === 'scene') return say(joined(['DM:', text]), tone);
    // A piece's own words come before the classic's.
    const form = classicForm(happening);
    return say(form && worded(text, setup) === plain(text) ? form : text, tone);
  });
}

function battleStatus(position: Position, campaign: Campaign): Text[] {
  const bout = supposing(position, campaign);
  const { monster, kit } = bout.sides;
  const { ofHero, ofMonster } = talliesInWords(bout);
  const focus = kit.mostFocus > 0 && STATUS.heldFocus({ amount: bout.focus, most: kit.mostFocus });
  const figures = STATUS.monster({
    monster: monster.name,
    hp: bout.monsterHp,
    ap: monsterAp(bout),
    dp: monsterDp(bout),
  });
  const moves = joined(
    patternOf(monster, bout.step).map(({ move, isNext }) =>
      isNext ? STATUS.nextMove({ move: TERMS.moves[move] }) : TERMS.moves[move],
    ),
  );
  return compact([
    joined([focus, ...ofHero], ', '),
    joined([figures, ...ofMonster], ', '),
    ...describeQuirks(monster).map(withFullStop),
    isCharted(position, campaign) && woundedInWords(bout),
    hasDiceLeft(bout) && diceInWords(bout),
    isCharted(position, campaign) &&
      joined([STATUS.moves({ moves }), threatInFigures(position, campaign)], ': '),
  ]);
}

function belongings({ hero }: Position, campaign: Campaign): Text[] {
  if (hero.pack.length === 0 && hero.xp === 0) return [];
  const stacks = packOf(hero, campaign).map(({ item, count }) =>
    joined([item.name, count > 1 && `x${count}`]),
  );
  const pack = joined(stacks, ', ') || STATUS.empty;
  return [STATUS.belongings({ level: levelOf(hero.xp, campaign), xp: hero.xp, pack })];
}

export function status(position: Position, setup: DungeonSetup): Text[] {
  const { hero, fight } = position;
  const { content, options } = setup;
  const { ap, dp } = sheetOf(hero, content);
  const hp = isCharted(position, content)
    ? STATUS.outOf({ amount: hero.hp, most: hero.maxHp })
    : String(hero.hp);
  return [
    ...(isAtFork(position, setup) ? [...mapInText(position, content), STATUS.mapKey] : []),
    STATUS.where(whereabouts(position, content)),
    STATUS.hero({ name: asTyped(options.name), hp, ap, dp, gp: hero.gp }),
    ...(fight ? battleStatus : belongings)(position, content),
  ];
}

export function question(position: Position, setup: DungeonSetup): Text {
  const dear = tooDear(position, setup).map(({ label, detail = '' }) =>
    STATUS.tooDear({ label, price: detail }),
  );
  const open = menuOf(position, setup).map(({ offer: { move, label, detail }, shut }, index) => {
    const isBare = (move === ATTACK || move === DEFEND) && !isCharted(position, setup.content);
    const terms =
      detail &&
      !isBare &&
      (shut === ACTIONS.unhurt || shut === ACTIONS.onGuard
        ? shut
        : shut
          ? ACTIONS.needs({ price: detail })
          : detail);
    return joined([`${index + 1} -`, withAside(label, terms)]);
  });
  return joined([...dear, ...open], '\n');
}
