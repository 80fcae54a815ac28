import { say } from '../../../locales/message'
import type { WrittenAbility } from '../../abilities/ability'
import type { Rule } from '../../abilities/schema'
import { bonusFor } from '../characteristics'
import type { Creature, Feature } from '../creature'
import type { Options } from '../options'
import { LIBRARY, readingOf, reminderOf } from './library'
import { isKnown, nameOf, type Binding } from './names/bind'
import { featuresIn } from './names/features'
import { figuresOf, isField, rulesOfField, withOverload } from './names/field-text'
import { readPlainText } from './names/plain-text'
import { daemonicTotal } from './names/profile-names'

export function readAbilities(creature: Creature, options: Options): WrittenAbility[] {
  const { listed, prose } = featuresIn(creature)
  return [
    ...listed.map((each) => ({
      ...abilityOf(each, creature, options),
      ...(asField(each, options) ?? byItsText(each, creature)),
    })),
    ...prose.map((each) => {
      const [ability, field] = [abilityOf(each, creature, options), asField(each, options)]
      return field ? { ...ability, ...field } : asProse(ability)
    }),
  ]
}

function abilityOf(binding: Binding, creature: Creature, { family }: Options): WrittenAbility {
  const { feature, id, key, hordeTrait, profile, subjects, hordeOnly } = binding
  const reading = key && readingOf(key, family)
  const rules = feature.rules ?? (reading && [...reading.rules, ...unheldMovement(key, creature)])
  const isBuiltIn = feature.rules === undefined
  return {
    name: nameOf(binding),
    text: feature.text,
    off: feature.off,
    id: isKnown(binding) ? id : undefined,
    rules: hordeOnly && rules ? inHordeOnly(rules) : rules,
    rating: binding.rating ?? daemonicRating(feature, creature) ?? reading?.rating,
    subject: subjects.join(', ') || undefined,
    ...spelledOut(binding),
    ...(isBuiltIn && key && { page: key, inProfile: LIBRARY[key].inProfile, reminder: reminderOf(key) }),
    ...(isBuiltIn && profile && { inProfile: profile.isHeldBy(creature) }),
    ...(isBuiltIn &&
      hordeTrait && {
        page: `horde.${hordeTrait}`,
        playedAs: say('ability.as-horde', { does: say(`explain.horde.${hordeTrait}`) }),
      }),
  }
}

/** A force field with figures of its own, in its name or its text. */
function asField(binding: Binding, { family }: Options): Partial<WrittenAbility> | undefined {
  const { feature, key, hordeOnly } = binding
  if (feature.rules || hordeOnly) return undefined
  if (!isField(key)) {
    const rules = isKnown(binding) ? undefined : rulesOfField(feature)
    return rules && { rules, page: 'd100.fields' }
  }
  const [{ rating, overload }, usual] = [figuresOf(binding), readingOf(key, family)]
  // A field of no listed kind has no usual rating, and is only shown until it is given one.
  if (!rating && !usual.rating) return { rules: undefined }
  if ((rating ?? overload) === undefined) return undefined
  const rules = overload === undefined ? usual.rules : withOverload(usual.rules, overload)
  return { rules, rating: rating ?? usual.rating, subject: undefined }
}

/** A label in the notes may be gear or a variant, and words in brackets may be a condition, so neither is read. */
function byItsText(binding: Binding, creature: Creature): Partial<WrittenAbility> | undefined {
  const { feature, subjects, hordeOnly } = binding
  if (isKnown(binding) || feature.rules || subjects.length > 0 || hordeOnly) return undefined
  return readPlainText(feature.text ?? '', creature) ?? atDeath(feature.text)
}

const WHEN_SLAIN =
  /^(?:when|if|should) (?:it|he|she|(?:an?|the|this) (?!target|enemy|foe|opponent|victim|ally)[^,.]{1,40}?) (?:is (?:ever )?(?:slain|killed|destroyed)|dies),/i

/** A text that opens with its owner's death comes up then. */
function atDeath(text = ''): Pick<WrittenAbility, 'rules'> | undefined {
  return WHEN_SLAIN.test(text) ? { rules: [{ on: 'slain', do: [{ op: 'prompt' }] }] } : undefined
}

const CHANGE_MOVEMENT = ['trait.quadruped', 'trait.crawler', 'trait.unnatural-speed']

/** Movement is taken as imported. If that is only what size gives, the trait is not in it, and is left to the GM. */
function unheldMovement(key: string, { stride, size }: Creature): Rule[] {
  return stride === size && CHANGE_MOVEMENT.includes(key) ? [{ on: 'move', do: [{ op: 'prompt' }] }] : []
}

/** An aura's facts are about whom it reaches, so none can say that its owner is a horde. It is only shown. */
function inHordeOnly(rules: Rule[]): Rule[] | undefined {
  if (rules.some((rule) => rule.for)) return undefined
  return rules.map((rule) => ({ ...rule, if: ['group', ...(rule.if ?? [])] }))
}

function daemonicRating({ name = '' }: Feature, creature: Creature): number | undefined {
  const bonus = bonusFor(creature, 't')
  const total = daemonicTotal(name, bonus)
  return total === undefined ? undefined : Math.max(0, total - bonus)
}

const RADIUS = /(\d{1,3}) ?(?:m\b|met(?:re|er)|м(?!\p{L})|метр)/iu
const PENALTY = /[-–−] ?(\d{1,2})\b/

/** The later books print Daemonic Presence as a sentence, with its radius and its penalty. */
function spelledOut({ key, rating, feature: { text = '' } }: Binding): Partial<WrittenAbility> | undefined {
  if (key !== 'trait.daemonic-presence' || rating !== undefined) return undefined
  const [radius, penalty] = [RADIUS.exec(text)?.[1], PENALTY.exec(text)?.[1]]
  return radius ? { rating: Number(radius), subject: penalty } : undefined
}

/** All that Daemonic Presence does. */
const ONLY_WILLPOWER = /^[^.]*\d+ (?:penalty )?(?:to|on) (?:all )?willpower tests\.?$/i

/**
 * A special rule in prose may only share its name with a record. If their figures agree the record is played, and the
 * text is prompted for whatever else it says.
 */
function asProse(ability: WrittenAbility): WrittenAbility {
  const { name, text = '', rules = [], rating, subject } = ability
  const figuresIn = (source: string): string[] => source.match(/\d+/g) ?? []
  const known = figuresIn(JSON.stringify([rules, rating, subject]))
  if (rules.length === 0 || figuresIn(text).some((each) => !known.includes(each)))
    return { name, text, ...atDeath(text) }
  if (ability.id === 'daemonic-presence' && ONLY_WILLPOWER.test(text)) return ability
  return { ...ability, rules: [...rules, { on: 'first-turn', do: [{ op: 'prompt' }] }] }
}
