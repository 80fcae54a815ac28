import type { IdsOf } from '../../../locales/message'
import { fold } from '../../../text'
import { memo } from '../../memo'
import { hasQuality, isMelee, type Weapon } from '../creature'

// A profile does not say what kind of weapon it is, so these are guesses from its name.

export type WeaponKind = IdsOf<'d100-kind'>

export const WEAPON_KINDS: Record<WeaponKind, RegExp> = {
  blade: /sword|blade|knife|dagger|axe|sabre|scythe|choppa|меч|клин|нож|кинжал|топор|секир|сабл|рубил/,
  bolt: /bolt|болт/,
  chain: /chain|eviscerator|цепн|пиломеч|эвисцер/,
  exotic: /exotic|needle|webber|shuriken|splinter|экзот|игольн|сюрикен|осколочн(ая винт|ый пист)/,
  flame: /flame|incinerator|burna|огнемет|испепел/,
  knife: /knife|dagger|shiv|(?<!\p{L})нож|кинжал|заточк/u,
  las: /\blas|las\b|laser|hellgun|hellpistol|(?<!\p{L})лаз|хеллган/u,
  melta: /melta|inferno pistol|fusion|мельт/,
  plasma: /plasma|плазм/,
  power: /power|силов/,
}

const NATURAL =
  /claw|talon|bite|fang|teeth|jaw|maw|tusk|horn|hoo[fv]|tail|tentacle|tendril|sting|beak|mandible|pincer|natural|коп[ыт]|когт|коготь|укус|клык|зуб|челюст|пасть|бивн|рог|хвост|щупал|жало|клюв|жвал|клешн|естествен|природн/

const kindsOf = memo((weapon: Weapon): string[] => {
  const name = fold(weapon.name)
  return Object.entries(WEAPON_KINDS).flatMap(([kind, pattern]) => (pattern.test(name) ? kind : []))
})

export function seemsOfKind(weapon: Weapon, kind: WeaponKind): boolean {
  if (kind === 'blade' && isMelee(weapon) && weapon.type === 'rending') return true
  if (kind === 'power' && hasQuality(weapon, 'power-field')) return true
  return kindsOf(weapon).includes(kind)
}

/** Claws, teeth and the like, but not a power claw or a chainfist. */
export const isNatural = memo(
  (weapon: Weapon): boolean =>
    isMelee(weapon) &&
    NATURAL.test(fold(weapon.name)) &&
    kindsOf(weapon).length === 0 &&
    !hasQuality(weapon, 'power-field'),
)
