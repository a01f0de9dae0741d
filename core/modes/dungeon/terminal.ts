import type { Terminal } from '../../game/mode';
import type { Line } from '../../game/story';
import { supposing } from './battle';
import { talliesInWords, threatInFigures } from './battle-words';
import { patternOf } from './blows';
import type { Campaign } from './campaign';
import { monsterAp, monsterDp } from './bout';
import { menuOf, tooDear } from './commands';
import { ATTACK, DEFEND } from './moves';
import { levelOf, packOf, sheetOf } from './hero';
import { mapInText } from './map-text';
import type { DungeonSetup, Position } from './position';
import { isAtFork, isCharted } from './routes';
import { whereabouts } from './rules';

/** The story names who acts; the terminal keeps the classic wording. */
const CLASSIC_FORMS: readonly [RegExp, string][] = [
  [
    /^You attack, roll (\d) and deal (\d+) damage\.$/,
    'Player attacks, rolls $1, dealing $2 of damage!',
  ],
  [
    /^You defend, roll (\d) and have (\d+) defense\.$/,
    'Player defends, rolls $1, getting $2 of defense!',
  ],
  [
    /^.+ (\w+), rolls (\d) and deals (\d+) damage\.$/s,
    'Monster $1, rolls $2, dealing $3 of damage!',
  ],
  [
    /^.+ defends, rolls (\d) and has (\d+) defense\.$/s,
    'Monster defends, rolls $1, getting $2 of defense!',
  ],
];

function line({ text, tone }: Line): string | undefined {
  // The choice just typed needs no echo.
  if (tone === 'speech') return undefined;
  if (tone === 'scene') return `DM: ${text}`;
  return CLASSIC_FORMS.reduce((worded, [form, classic]) => worded.replace(form, classic), text);
}

function battleStatus(position: Position, campaign: Campaign): string[] {
  const bout = supposing(position, campaign);
  const { monster, kit } = bout.sides;
  const { ofHero, ofMonster } = talliesInWords(bout);
  const figures = [`HP: ${bout.monsterHp}`, `AP: ${monsterAp(bout)}`, `DP: ${monsterDp(bout)}`];
  const own = [
    ...(kit.mostFocus > 0 ? [`Focus: ${bout.focus} of ${kit.mostFocus}`] : []),
    ...ofHero,
  ];
  const threat = threatInFigures(position, campaign);
  const moves = patternOf(monster, bout.step).map(({ move, isNext }) =>
    isNext ? `[${move}]` : move,
  );
  return [
    ...(own.length > 0 ? [own.join(', ')] : []),
    `Monster: ${[monster.name, ...figures, ...ofMonster].join(', ')}`,
    ...(isCharted(position, campaign)
      ? [`Moves: ${moves.join(' ')}${threat ? `: ${threat}` : ''}`]
      : []),
  ];
}

function status(position: Position, setup: DungeonSetup): string[] {
  const [{ hero, fight }, { content, options }] = [position, setup];
  const { depth, number } = whereabouts(position, content);
  const { ap, dp } = sheetOf(hero, content);
  const hp = isCharted(position, content) ? `${hero.hp} of ${hero.maxHp}` : hero.hp;
  const lines = [
    ...(isAtFork(position, setup) ? mapInText(position, content) : []),
    `Dungeon: ${depth}, Room: ${number}`,
    `Player: ${options.name}, HP: ${hp}, AP: ${ap}, DP: ${dp}, GP: ${hero.gp}`,
  ];
  if (fight) {
    lines.push(...battleStatus(position, content));
  } else if (hero.pack.length > 0 || hero.xp > 0) {
    const pack = packOf(hero, content).map(({ item, count }) =>
      count > 1 ? `${item.name} x${count}` : item.name,
    );
    const level = levelOf(hero.xp, content);
    lines.push(`Level: ${level}, XP: ${hero.xp}, Pack: ${pack.join(', ') || 'empty'}`);
  }
  return lines;
}

function question(position: Position, setup: DungeonSetup): string {
  const dear = tooDear(position, setup).map(
    ({ label, detail = '' }) => `Too dear: ${label} (needs ${detail})`,
  );
  const open = menuOf(position, setup).map(({ offer: { move, label, detail }, isOpen }, index) => {
    const isBare = (move === ATTACK || move === DEFEND) && !isCharted(position, setup.content);
    const terms = detail && !isBare ? ` (${isOpen ? '' : 'needs '}${detail})` : '';
    return `${index + 1} - ${label}${terms}`;
  });
  return [...dear, ...open].join('\n');
}

export const terminal: Terminal<Position, DungeonSetup> = { status, question, line };
