import { keysOf } from '../../../../lists'
import { MESSAGES } from '../../../../locales/languages'
import { say, type MessageKey } from '../../../../locales/message'
import type { ActiveRule } from '../../../abilities/ability'
import { numberOf } from '../../../abilities/amount'
import { granting } from '../../../abilities/in-force'
import type { Fact, Guess } from '../../../abilities/vocabulary'
import { alliesOf } from '../../../fight/sides'
import { isWielder } from '../../attack/attack'
import { RANGE_MODIFIERS, rangeBand } from '../../attack/range'
import type { Strike } from '../../attack/strike'
import { seemsOfKind, WEAPON_KINDS, type WeaponKind } from '../../attack/weapon-kind'
import { isGroup } from '../../bodies/body'
import { conditionOn } from '../../conditions/active'
import { hasQuality, isMelee, isTwoHanded, WEAPON_CLASSES, type Weapon } from '../../creature'
import { MODE_IDS } from '../../family'
import type { D100, Fighter } from '../../game'
import { isInSquadMode, sharesPool } from '../../squad/pool'
import { granted } from '../../wounds/incoming'
import { hasTrait } from '../creature/facts'
import { isWeaponOf } from './granted-weapons'
import { FOES, isSubjectFoe, isSubjectKind, isSubjectWeapon, seemsFoe, type Foe } from './subjects'

/** A fact about an attack, whichever side asks. It is false at a moment that has no attack. */
function ofStrike(
  text: MessageKey,
  holds: (strike: Strike, value: string, active: ActiveRule<D100>) => boolean | Guess,
  values?: Fact<D100>['values'],
): Fact<D100> {
  return {
    text,
    values,
    needs: 'strike',
    holds: ({ strike }, value, active) => strike !== undefined && holds(strike, value, active),
  }
}

const isBurst = ({ mode }: Strike): boolean => mode === 'semi' || mode === 'full'
const isPistol = (weapon: Weapon): boolean => weapon.class === 'pistol'

const PAIRS = {
  pistols: (both) => both.every(isPistol),
  melee: (both) => both.every(isMelee),
  balanced: (both) => both.every((weapon) => isMelee(weapon) && hasQuality(weapon, 'balanced')),
  sidearm: (both) => both.some(isPistol) && both.some(isMelee),
  'one-handed': (both) => !both.some(isTwoHanded),
  trained: (both, wielder) => both.every((weapon) => isWielder(wielder, weapon)),
} satisfies Record<string, (both: Weapon[], wielder: Fighter) => boolean>

/** Listed from their messages, since the rules may not import the catalogue. */
export const QUALITY_OPTIONS = Object.keys(MESSAGES.en)
  .filter((key) => key.startsWith('quality.'))
  .map((key) => ({ value: key.slice('quality.'.length), text: { key } }))

const FOE_OPTIONS = keysOf(FOES).map((value) => ({ value, text: say(`d100-foe.${value}`) }))

export const ATTACK_FACTS: Record<string, Fact<D100>> = {
  melee: ofStrike('d100-if.melee', ({ weapon }) => isMelee(weapon)),
  ranged: ofStrike('d100-if.ranged', ({ weapon }) => !isMelee(weapon) && weapon.class !== 'psychic'),
  'from-afar': ofStrike('d100-if.from-afar', ({ weapon }) => !isMelee(weapon)),
  mode: ofStrike(
    'd100-if.mode',
    ({ mode, endsCharge }, value) => mode === value || (value === 'charge' && endsCharge === true),
    MODE_IDS.map((value) => ({ value, text: say(`mode.${value}`) })),
  ),
  single: ofStrike('d100-if.single', (strike) => !isMelee(strike.weapon) && !isBurst(strike)),
  burst: ofStrike('d100-if.burst', isBurst),
  aimed: ofStrike('d100-if.aimed', ({ aim }) => aim > 0),
  band: ofStrike(
    'd100-if.band',
    (strike, value) => strike.distance !== null && rangeBand(strike) === value,
    keysOf(RANGE_MODIFIERS).map((value) => ({ value, text: say(`range.${value}`) })),
  ),
  class: ofStrike(
    'd100-if.class',
    ({ weapon }, value) => weapon.class === value,
    WEAPON_CLASSES.map((value) => ({ value, text: say(`class.${value}`) })),
  ),
  quality: ofStrike('d100-if.quality', ({ weapon }, value) => hasQuality(weapon, value), QUALITY_OPTIONS),
  kind: ofStrike(
    'd100-if.kind',
    ({ weapon }, value) => ({ guess: seemsOfKind(weapon, value as WeaponKind), about: weapon.name }),
    keysOf(WEAPON_KINDS).map((value) => ({ value, text: say(`d100-kind.${value}`) })),
  ),
  paired: ofStrike(
    'd100-if.paired',
    ({ attacker, weapon, pairedWith }, value) =>
      pairedWith !== undefined && PAIRS[value as keyof typeof PAIRS]([weapon, pairedWith], attacker),
    keysOf(PAIRS).map((value) => ({ value, text: say(`d100-pair.${value}`) })),
  ),
  harmless: ofStrike('d100-if.harmless', ({ intent }) => intent !== undefined),
  outnumbers: ofStrike('d100-if.outnumbers', ({ situation }) => Boolean(situation.outnumbering)),
  untrained: ofStrike('d100-if.untrained', ({ situation }) => Boolean(situation.untrained)),
  senses: ofStrike('d100-if.senses', ({ abilities }) => granting(abilities, 'senses') !== undefined),
  'follows-hit': ofStrike('d100-if.follows-hit', ({ followsHit }) => followsHit === true),
  within: ofStrike(
    'd100-if.within',
    ({ distance }, value, active) => (distance ?? 0) <= numberOf(value, active),
    'amount',
  ),
  'own-weapon': ofStrike('d100-if.own-weapon', ({ weapon }, _value, { ability }) =>
    isWeaponOf(ability, weapon),
  ),
  'ork-weapon': ofStrike('d100-if.ork-weapon', ({ weapon }) => ({ guess: true, about: weapon.name })),
  'subject-kind': ofStrike('d100-if.subject-kind', ({ weapon }, _value, { ability }) =>
    isSubjectKind(weapon, ability),
  ),
  'subject-weapon': ofStrike('d100-if.subject-weapon', ({ weapon }, _value, { ability }) => ({
    guess: isSubjectWeapon(weapon, ability.subject),
    about: `${ability.key}/${weapon.name}`,
  })),

  // The test that confirms Fury repeats the attack test, but is no roll to hit.
  'to-hit': {
    text: 'd100-if.to-hit',
    needs: 'test',
    holds: ({ test }) => test !== undefined && test.tags.includes('attack') && test.rule !== 'd100.fury',
  },
  degrees: {
    text: 'd100-if.degrees',
    needs: 'result',
    values: 'amount',
    holds: ({ result }, value, active) => (result?.degrees ?? 0) >= numberOf(value, active),
  },
  landed: { text: 'd100-if.landed', needs: 'result', holds: ({ result }) => result?.passed === true },
  group: { text: 'd100-if.group', holds: ({ self }) => isGroup(self) },
  'other-group': {
    text: 'd100-if.other-group',
    needs: 'other',
    holds: ({ other }) => other !== undefined && isGroup(other),
  },
  subject: {
    text: 'd100-if.subject',
    needs: 'other',
    holds: ({ other }, _value, { ability }) =>
      other !== undefined && { guess: isSubjectFoe(other.creature, ability.subject) },
  },
  'other-is': {
    text: 'd100-if.other-is',
    needs: 'other',
    values: FOE_OPTIONS,
    holds: ({ other }, value) => other !== undefined && { guess: seemsFoe(other.creature, value as Foe) },
  },
  foe: {
    text: 'd100-if.foe',
    needs: 'other',
    values: 'text',
    holds: ({ other }, value) => other !== undefined && { guess: isSubjectFoe(other.creature, value) },
  },
  is: {
    text: 'd100-if.is',
    values: FOE_OPTIONS,
    holds: ({ self }, value) => ({ guess: seemsFoe(self.creature, value as Foe), about: 'self' }),
  },
  'ally-has-it': {
    text: 'd100-if.ally-has-it',
    holds: ({ self }, _value, { ability: { id = '' } }) =>
      alliesOf(self).some((each) => hasTrait(each, id)) && { guess: true },
  },
  blind: {
    text: 'd100-if.blind',
    holds: ({ self }) => conditionOn(self, 'blinded') !== undefined || hasTrait(self, 'blind'),
  },
  moved: {
    text: 'd100-if.moved',
    holds: ({ self }) => self.combatant?.stance.taken.some(({ name }) => name === 'move') ?? false,
  },
  armed: { text: 'd100-if.armed', holds: ({ self }) => self.creature.weapons.some(isMelee) },
  'heavy-armed': {
    text: 'd100-if.heavy-armed',
    holds: ({ self }) => self.creature.weapons.some((weapon) => weapon.class === 'heavy'),
  },
  'energy-cache': {
    text: 'd100-if.energy-cache',
    holds: ({ self }) => Boolean(granted(self, 'energy-cache')),
  },
  'in-cover': { text: 'd100-if.in-cover', holds: () => ({ guess: false, about: 'self' }) },
  solo: {
    text: 'd100-if.solo',
    holds: ({ self }) => (sharesPool(self) ? !isInSquadMode(self) : { guess: true, about: 'self' }),
  },
}
