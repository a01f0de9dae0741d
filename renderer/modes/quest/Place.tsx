import type { ReactNode } from 'react';
import BackwardTime from '~icons/game-icons/backward-time';
import Campfire from '~icons/game-icons/camping-tent';
import Jar from '~icons/game-icons/covered-jar';
import Ice from '~icons/game-icons/cracked-glass';
import Crystal from '~icons/game-icons/crystal-ball';
import Hand from '~icons/game-icons/hand';
import Hedgehog from '~icons/game-icons/hedgehog';
import Merchant from '~icons/game-icons/hooded-figure';
import HorseHead from '~icons/game-icons/horse-head';
import Mailbox from '~icons/game-icons/mailbox';
import OpenTreasureChest from '~icons/game-icons/open-treasure-chest';
import Papers from '~icons/game-icons/papers';
import Bear from '~icons/game-icons/polar-bear';
import Swimmer from '~icons/game-icons/pool-dive';
import Box from '~icons/game-icons/present';
import SaltShaker from '~icons/game-icons/salt-shaker';
import Choir from '~icons/game-icons/sing';
import Snowman from '~icons/game-icons/snowman';
import Bird from '~icons/game-icons/sparrow';
import Inn from '~icons/game-icons/tavern-sign';
import Well from '~icons/game-icons/well';
import Window from '~icons/game-icons/window';
import Mitten from '~icons/game-icons/winter-gloves';
import WolfHead from '~icons/game-icons/wolf-head';
import Sign from '~icons/game-icons/wooden-sign';
import { sequelOwed, settingAt } from '../../../core/quest/halts';
import type { Hero } from '../../../core/quest/position';
import type { Halt } from '../../../core/quest/road';
import { haltAt } from '../../../core/quest/rules';
import type { SceneId } from '../../../core/quest/stock/scenes';
import { Vista } from '../../table/Vista';
import type { Icon } from '../../ui/icon';
import { lookOfVillain } from './looks';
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
  gritter: SaltShaker,
  wolf: WolfHead,
  resolutions: Papers,
  hedgehog: Hedgehog,
  pantomime: HorseHead,
};

function iconOf(halt: Halt, hero: Hero): Icon {
  if (halt.kind !== 'scene')
    return { camp: Campfire, merchant: Merchant, postman: Mailbox }[halt.kind];
  return halt.recalls && sequelOwed(hero) ? BackwardTime : SCENES[halt.scene];
}

/** Where the hero stands between stops. */
export function Place({ game: { position, setup } }: QuestProps): ReactNode {
  const halt = haltAt(position, setup.content);
  const icon = position.draft ? OpenTreasureChest : halt && iconOf(halt, position.hero);
  return (
    <Vista
      look={icon ? { icon, hue: COLD } : lookOfVillain('winter')}
      name={position.draft ? 'Your prize' : settingAt(position, setup).name}
    />
  );
}
