import { say } from '../../../locales/message'
import type { WrittenAbility } from '../../abilities/ability'
import type { Rule } from '../../abilities/schema'
import { bonusFor } from '../characteristics'
import type { Creature, Feature } from '../creature'
import type { Options } from '../options'
import { LIBRARY, readingOf, reminderOf } from './library'
import { bind, isKnown, nameOf, type Binding } from './names/bind'
import { featuresIn } from './names/features'
import { daemonicTotal } from './names/profile-names'

export function readAbilities(creature: Creature, options: Options): WrittenAbility[] {
  const { listed, prose } = featuresIn(creature)
  return [
    ...listed.map((each) => abilityOf(each, creature, options)),
    ...prose.map((each) => withOwnFigures(abilityOf(each, creature, options))),
  ]
}

export function readFeature(feature: Feature, creature: Creature, options: Options): WrittenAbility {
  return abilityOf(bind(feature), creature, options)
}

function abilityOf(binding: Binding, creature: Creature, { family }: Options): WrittenAbility {
  const { feature, id, key, hordeTrait, profile, subjects, hordeOnly } = binding
  const reading = key && readingOf(key, family)
  const rules = feature.rules ?? reading?.rules
  const isBuiltIn = feature.rules === undefined
  return {
    name: nameOf(binding),
    text: feature.text,
    off: feature.off,
    id: isKnown(binding) ? id : undefined,
    rules: hordeOnly ? rules?.map(inHordeOnly) : rules,
    rating: binding.rating ?? daemonicRating(feature, creature) ?? reading?.rating,
    subject: subjects.join(', ') || undefined,
    ...(isBuiltIn && key && { page: key, inProfile: LIBRARY[key].inProfile, reminder: reminderOf(key) }),
    ...(isBuiltIn && profile && { inProfile: profile.isHeldBy(creature) }),
    ...(isBuiltIn &&
      hordeTrait && {
        page: `horde.${hordeTrait}`,
        playedAs: say('ability.as-horde', { does: say(`explain.horde.${hordeTrait}`) }),
      }),
  }
}

function inHordeOnly(rule: Rule): Rule {
  return { ...rule, if: ['group', ...(rule.if ?? [])] }
}

function daemonicRating({ name = '' }: Feature, creature: Creature): number | undefined {
  const bonus = bonusFor(creature, 't')
  const total = daemonicTotal(name, bonus)
  return total === undefined ? undefined : Math.max(0, total - bonus)
}

const RADIUS = /(\d{1,3}) ?(?:m\b|met(?:re|er)|м(?!\p{L})|метр)/iu

/**
 * A special rule that is spelt out may only share its name with a record. It is played as that record if each
 * figure of its text is the record's, a radius aside.
 */
function withOwnFigures(ability: WrittenAbility): WrittenAbility {
  const { text = '', rules = [], name } = ability
  const radius = rules.some(({ within }) => within === 'rating') && RADIUS.exec(text)?.[1]
  const rating = radius ? Number(radius) : ability.rating
  const figuresIn = (source: string): string[] => source.match(/\d+/g) ?? []
  const known = figuresIn(JSON.stringify([rules, rating]))
  const isAlike =
    !ability.inProfile && rules.length > 0 && figuresIn(text).every((each) => known.includes(each))
  return isAlike ? { ...ability, rating } : { name, text }
}
