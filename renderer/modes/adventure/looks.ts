// How a world is drawn, once its author's own pictures, backdrop and words are counted in.
import Fist from '~icons/game-icons/fist';
import HeartPlus from '~icons/game-icons/heart-plus';
import LightHelm from '~icons/game-icons/light-helm';
import { folded } from '../../../core/game/words';
import type { Creature, Room, World } from '../../../core/modes/adventure/content/world';
import { useGame } from '../../game/game-context';
import { ownPicture } from '../../table/own-picture';
import type { Icon } from '../../ui/icon';
import { portraitOf } from './portraits';
import { sceneryOf } from './scenery';

/** It has a backdrop of its own, and so no hills, grass or sheep. */
export function isThemed({ backdrop, image }: Pick<World, 'backdrop' | 'image'>): boolean {
  return (backdrop ?? image) !== undefined;
}

/** For the small parts of the screen, to which the world is not handed down. */
export function useWorld(): World {
  return useGame().game.setup.content as World;
}

export function lookOfRoom(world: World, room: Room): { icon: Icon; hue: number } {
  const { icon, hue } = sceneryOf(room, isThemed(world));
  return { icon: ownPicture(world, room) ?? icon, hue };
}

export function lookOfCreature(world: World, creature: Creature): Icon {
  return ownPicture(world, creature) ?? portraitOf(creature);
}

function renames({ wording = {} }: World, word: string): boolean {
  return Object.keys(wording).some((key) => folded(key) === word);
}

/** A world that has another word for the sword is drawn without one. */
export function swordOr(world: World, sword: Icon): Icon {
  return renames(world, 'sword') ? Fist : sword;
}

export function trifleOr(world: World, trifle: Icon): Icon {
  return renames(world, 'trifle') ? HeartPlus : trifle;
}

export function lookOfHero(world: World): Icon {
  const { picture = renames(world, 'sword') ? 'walker' : undefined } = world.hero;
  return ownPicture(world, world.hero) ?? (picture ? portraitOf({ picture }) : LightHelm);
}
