import type { ReactNode } from 'react';
import Armchair from '~icons/game-icons/armchair';
import Bear from '~icons/game-icons/polar-bear';
import Bird from '~icons/game-icons/sparrow';
import Box from '~icons/game-icons/present';
import Campfire from '~icons/game-icons/camping-tent';
import Castle from '~icons/game-icons/castle';
import Choir from '~icons/game-icons/sing';
import Crystal from '~icons/game-icons/crystal-ball';
import Ember from '~icons/game-icons/fire-bowl';
import Fair from '~icons/game-icons/medieval-pavilion';
import Fireplace from '~icons/game-icons/fireplace';
import Frozen from '~icons/game-icons/frozen-body';
import Hand from '~icons/game-icons/hand';
import Ice from '~icons/game-icons/cracked-glass';
import Inn from '~icons/game-icons/tavern-sign';
import Jar from '~icons/game-icons/covered-jar';
import Meal from '~icons/game-icons/hot-meal';
import Merchant from '~icons/game-icons/hooded-figure';
import Mitten from '~icons/game-icons/winter-gloves';
import Pine from '~icons/game-icons/pine-tree';
import Sign from '~icons/game-icons/wooden-sign';
import Signpost from '~icons/game-icons/direction-signs';
import Snowman from '~icons/game-icons/snowman';
import Stove from '~icons/game-icons/furnace';
import Swimmer from '~icons/game-icons/pool-dive';
import Well from '~icons/game-icons/well';
import Window from '~icons/game-icons/window';
import Winter from '~icons/game-icons/witch-face';
import type { Position } from '../../../core/quest/position';
import { actNumberOf, stopAt, type Road } from '../../../core/quest/road';
import { isAtRoadsEnd, rowOf } from '../../../core/quest/rules';
import type { SceneId } from '../../../core/quest/stock/scenes';
import type { FateId } from '../../../core/quest/stock/story';
import type { Icon } from '../../ui/icon';
import { Scene, Scenery, type Placing } from '../../ui/Scene';
import type { QuestProps } from './quest-game';

const COLD = 245;
const WARM = 50;
const LANDMARKS = [Signpost, Fair, Castle];

const SCENES: Record<SceneId, Icon> = {
  snowman: Snowman,
  well: Well,
  ditch: Hand,
  robin: Bird,
  carols: Choir,
  pond: Ice,
  inn: Inn,
  parcel: Box,
  bear: Bear,
  fortune: Crystal,
  plunge: Swimmer,
  window: Window,
  hiring: Sign,
  pawn: Jar,
  mitten: Mitten,
};

const FATES: Record<FateId, Icon> = {
  home: Fireplace,
  supper: Meal,
  stove: Stove,
  lodger: Armchair,
  frozen: Frozen,
};

const WOODS: Placing[] = [6, 17, 29, 72, 84, 95].map((x, place) => ({
  icon: Pine,
  x,
  y: 88,
  depth: 'far',
  size: 48 + 14 * ((place * 2) % 3),
}));

function subjectOf(position: Position, road: Road): Icon {
  const last = position.trail.at(-1);
  const halt = position.phase === 'halt' && last ? stopAt(road, last).halt : undefined;
  if (position.fate) return FATES[position.fate];
  if (!halt) return LANDMARKS[actNumberOf(rowOf(position))] ?? Signpost;
  return halt.kind === 'scene' ? SCENES[halt.scene] : halt.kind === 'camp' ? Campfire : Merchant;
}

function figuresOf(position: Position, road: Road): Placing[] {
  if (position.phase === 'parlour') {
    return [
      { icon: Winter, x: 36, y: 84, size: 52 },
      { icon: Ember, x: 68, y: 86, size: 30, depth: 'fire' },
    ];
  }
  const isIndoors = isAtRoadsEnd(position);
  const subject = { icon: subjectOf(position, road), x: 50, y: 90, size: position.fate ? 58 : 76 };
  return isIndoors ? [{ ...subject, depth: 'fire' }] : [...WOODS, subject];
}

/** Where the hero stands between stops. */
export function Place({ game: { position, setup } }: QuestProps): ReactNode {
  return (
    <Scene hue={isAtRoadsEnd(position) ? WARM : COLD}>
      <Scenery figures={figuresOf(position, setup.content)} />
    </Scene>
  );
}
