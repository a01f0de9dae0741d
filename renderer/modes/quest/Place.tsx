import type { ReactNode } from 'react';
import Campfire from '~icons/game-icons/camping-tent';
import Jar from '~icons/game-icons/covered-jar';
import Ice from '~icons/game-icons/cracked-glass';
import Crystal from '~icons/game-icons/crystal-ball';
import Hand from '~icons/game-icons/hand';
import Merchant from '~icons/game-icons/hooded-figure';
import Bear from '~icons/game-icons/polar-bear';
import Swimmer from '~icons/game-icons/pool-dive';
import Box from '~icons/game-icons/present';
import Choir from '~icons/game-icons/sing';
import Snowman from '~icons/game-icons/snowman';
import Bird from '~icons/game-icons/sparrow';
import Inn from '~icons/game-icons/tavern-sign';
import Well from '~icons/game-icons/well';
import Window from '~icons/game-icons/window';
import Mitten from '~icons/game-icons/winter-gloves';
import Sign from '~icons/game-icons/wooden-sign';
import { settingAt } from '../../../core/quest/halts';
import { ROWS, stopAt } from '../../../core/quest/road';
import type { SceneId } from '../../../core/quest/stock/scenes';
import { FATES } from '../../../core/quest/stock/story';
import { Vista } from '../../table/Vista';
import type { Icon } from '../../ui/icon';
import { lookOfFate, lookOfVillain } from './looks';
import type { QuestProps } from './quest-game';

const COLD = 245;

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

/** Where the hero stands between stops. */
export function Place({ game: { position, setup } }: QuestProps): ReactNode {
  if (position.fate)
    return <Vista look={lookOfFate(position.fate)} name={FATES[position.fate].title} />;
  const last = position.trail.at(-1);
  const halt = last && stopAt(setup.content, last).halt;
  const icon =
    halt &&
    (halt.kind === 'scene' ? SCENES[halt.scene] : halt.kind === 'camp' ? Campfire : Merchant);
  return (
    <Vista
      look={icon ? { icon, hue: COLD } : lookOfVillain(ROWS - 1)}
      name={settingAt(position, setup).name}
    />
  );
}
