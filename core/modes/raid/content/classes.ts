import { nearest } from '../../../content/nearest';
import { folded } from '../../../game/words';
import { joined, listOf, type Text } from '../../../messages/text';
import { BRIEFING } from '../classic/words/messages';
import type { Member, MemberClass, Verb } from './scenario';

export const MEMBER_HP = 100;
const HEALER_MANA = 100;
const POWER_CAP = 20;

const STANDARD_CLASSES: readonly (MemberClass & { verb: Verb })[] = [
  { name: 'Warrior', hp: MEMBER_HP, mana: 0, cap: POWER_CAP, verb: 'defend' },
  { name: 'Priest', hp: MEMBER_HP, mana: HEALER_MANA, cap: POWER_CAP, verb: 'heal' },
  { name: 'Rogue', hp: MEMBER_HP, mana: 0, cap: POWER_CAP, verb: 'attack' },
];

export function findClass<Class extends MemberClass>(
  name: string,
  classes: readonly Class[],
): Class | undefined {
  const wanted = folded(name);
  return classes.find((candidate) => folded(candidate.name) === wanted);
}

/** The player's own classes, and the standard ones that they do not replace. */
export function knownClasses(own: readonly MemberClass[]): MemberClass[] {
  return [...STANDARD_CLASSES.filter(({ name }) => !findClass(name, own)), ...own];
}

export function classOf({ className, heal }: Member, own: readonly MemberClass[]): MemberClass {
  const improvised = { hp: MEMBER_HP, mana: heal > 0 ? HEALER_MANA : 0, cap: POWER_CAP };
  const known = findClass(className, [...own, ...STANDARD_CLASSES]);
  return known ?? { name: className, ...improvised };
}

/** The verb worth using: a standard class's own, and otherwise that of the highest power. */
export function bestVerb({ className, attack, defense, heal }: Member): Verb {
  const strongest =
    attack >= Math.max(defense, heal) ? 'attack' : heal >= defense ? 'heal' : 'defend';
  return findClass(className, STANDARD_CLASSES)?.verb ?? strongest;
}

export function pointsSpent({ attack, defense, heal }: Member): number {
  return attack + defense + heal;
}

/** What a member is punished for, if they are. */
export function punishment(member: Member, own: readonly MemberClass[]): Text | undefined {
  const { cap } = classOf(member, own);
  const sentence = (offence: Text): Text => BRIEFING.punished({ name: member.name, offence });
  if (Math.min(member.attack, member.defense, member.heal) < 0)
    return sentence(BRIEFING.negativePower);
  const points = pointsSpent(member);
  return points > cap ? sentence(BRIEFING.overCap({ points, cap })) : undefined;
}

/** What the player should know about a member before the battle. */
export function noticesAbout(member: Member, own: readonly MemberClass[]): Text[] {
  const { name, className } = member;
  const known = knownClasses(own);
  const { hp, mana } = { ...classOf(member, own), ...member };
  const names = known.map((candidate) => candidate.name);
  const meant = nearest(className, names);
  const advice = meant
    ? BRIEFING.nearestClass({ className: meant })
    : BRIEFING.knownClasses({ classes: listOf(names) });
  const undefinedClass = findClass(className, known)
    ? undefined
    : joined([BRIEFING.unknownClass({ className, name, hp, mana }), advice]);
  return [undefinedClass, punishment(member, own)].filter((notice) => notice !== undefined);
}
