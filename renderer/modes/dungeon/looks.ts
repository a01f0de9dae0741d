import type { Findable } from '../../../core/game/finds';
import type { Art, Light } from '../../../core/modes/dungeon/content/art';
import type { Campaign, Item, Monster } from '../../../core/modes/dungeon/content/campaign';
import { builtInCampaign } from '../../../core/modes/dungeon/content/format';
import { FOUND_RELICS } from '../../../core/modes/dungeon/descent/content/relics';
import { DENIZENS } from '../../../core/modes/dungeon/descent/discoveries';
import { faceLook, hueOf, thingLook, type Look } from '../../table/look';
import type { Icon } from '../../ui/icon';
import { artOfItem, pictureOf, PICTURES } from './pictures';

const LIGHTS: Record<Light, number> = { amber: 65, blue: 230, red: 30, green: 150, violet: 310 };
const HERO_HUES: Partial<Record<Art, number>> = { bailiff: 240, burglar: 290, apothecary: 160 };

export function lookOfHero(campaign: Campaign): Look {
  return { icon: pictureOf(campaign, campaign.hero, 'bailiff'), hue: hueOfHero(campaign.hero.art) };
}

export function hueOfHero(art: Art = 'bailiff'): number {
  return HERO_HUES[art] ?? hueOf(art);
}

export function lookOfMonster(campaign: Campaign, monster: Monster): Look {
  return faceLook(pictureOf(campaign, monster, 'ogre'), monster.name);
}

export function lookOfItem(campaign: Campaign, item: Item): Look {
  return thingLook(pictureOf(campaign, item, artOfItem(item)), item.name);
}

export function hueOfLight(light: Light): number {
  return LIGHTS[light];
}

export function lookOfFind({ find, name }: Findable): Look {
  const { monsters, endings } = builtInCampaign();
  const id = find.split(':').at(-1);
  const pictureAmong = (parts: readonly { id: string; art?: Art | undefined }[]): Icon =>
    PICTURES[parts.find((part) => part.id === id)?.art ?? 'sunrise'];
  if (find.startsWith('monster:'))
    return faceLook(pictureAmong(find.startsWith('monster:campaign:') ? monsters : DENIZENS), name);
  return thingLook(pictureAmong(find.startsWith('relic:') ? FOUND_RELICS : endings), name);
}
