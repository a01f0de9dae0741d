import type { Terminal } from '../../game/mode';
import type { Line } from '../../game/story';
import { monsterIn, placeOf } from './atlas';
import { ATTACK, DEFEND, offers, tooDear } from './commands';
import { levelOf, packOf, sheetOf } from './hero';
import type { DungeonSetup, Position } from './position';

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

function status({ room, hero, fight }: Position, { content, options }: DungeonSetup): string[] {
  const { depth, number } = placeOf(content, room);
  const { ap, dp } = sheetOf(hero, content);
  const lines = [
    `Dungeon: ${depth}, Room: ${number}`,
    `Player: ${options.name}, HP: ${hero.hp}, AP: ${ap}, DP: ${dp}, GP: ${hero.gp}`,
  ];
  if (fight) {
    const monster = monsterIn(content, room);
    lines.push(`Monster: ${monster.name}, HP: ${fight.hp}, AP: ${monster.ap}, DP: ${monster.dp}`);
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
  const open = offers(position, setup).map(({ move, label, detail }, index) => {
    const terms = detail && move !== ATTACK && move !== DEFEND ? ` (${detail})` : '';
    return `${index + 1} - ${label}${terms}`;
  });
  return [...dear, ...open].join('\n');
}

export const terminal: Terminal<Position, DungeonSetup> = { status, question, line };
