import Broadsword from '~icons/game-icons/broadsword';
import Bullseye from '~icons/game-icons/bullseye';
import ChargingBull from '~icons/game-icons/charging-bull';
import Charm from '~icons/game-icons/charm';
import Shield from '~icons/game-icons/checked-shield';
import Clover from '~icons/game-icons/clover';
import CrackedShield from '~icons/game-icons/cracked-shield';
import Fencer from '~icons/game-icons/fencer';
import HeartPlus from '~icons/game-icons/heart-plus';
import Hearts from '~icons/game-icons/hearts';
import Meal from '~icons/game-icons/meal';
import PoisonBottle from '~icons/game-icons/poison-bottle';
import Sprint from '~icons/game-icons/sprint';
import Sun from '~icons/game-icons/sun';
import Teapot from '~icons/game-icons/teapot';
import ThrownKnife from '~icons/game-icons/thrown-knife';
import WolfTrap from '~icons/game-icons/wolf-trap';
import { KNACKS, type Enhancement, type World } from '../../../core/modes/adventure/content/world';
import { POWERS, type Power } from '../../../core/modes/adventure/hero';
import type { Look } from '../../table/look';
import type { Icon } from '../../ui/icon';
import { swordOr } from './looks';

type Effect = Power | (typeof KNACKS)[number];

const HUES: Record<Power, number> = { damage: 30, health: 145, armour: 245, luck: 300 };

/** Each effect's emblem, and the power whose colour it shares. */
const WORD_LOOKS: Record<Effect, { icon: Icon; power: Power }> = {
  damage: { icon: Broadsword, power: 'damage' },
  health: { icon: Hearts, power: 'health' },
  armour: { icon: Shield, power: 'armour' },
  luck: { icon: Clover, power: 'luck' },
  first: { icon: Sprint, power: 'damage' },
  poison: { icon: PoisonBottle, power: 'luck' },
  riposte: { icon: Fencer, power: 'armour' },
  charge: { icon: ChargingBull, power: 'damage' },
  aim: { icon: Bullseye, power: 'damage' },
  mend: { icon: HeartPlus, power: 'health' },
  rest: { icon: Teapot, power: 'health' },
  daylight: { icon: Sun, power: 'luck' },
  filling: { icon: Meal, power: 'health' },
  thrown: { icon: ThrownKnife, power: 'damage' },
  charms: { icon: Charm, power: 'armour' },
  hunts: { icon: WolfTrap, power: 'damage' },
  foils: { icon: CrackedShield, power: 'luck' },
};

/** A word looks like the most particular thing that it does. */
export function lookOfWord(world: World, word: Enhancement): Look {
  const effect = [...KNACKS.toReversed(), ...POWERS].find((each) => word[each]) ?? 'damage';
  const { icon, power } = WORD_LOOKS[effect];
  return {
    icon: icon === Broadsword ? swordOr(world, icon) : icon,
    hue: HUES[power],
    isThing: true,
  };
}
