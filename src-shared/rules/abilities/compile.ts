import type { Text } from '../../locales/message'
import { slug } from '../../text'
import type { FighterOf } from '../fight/fighter'
import type { Game, Situation } from '../fight/scene'
import { conditionsOf } from '../fight/timer'
import { memo } from '../memo'
import type { Ability, AbilityRule, Status, WrittenAbility } from './ability'
import { faultInRules } from './check'
import type { Bonus, Effect, Rule } from './schema'
import type { Vocabulary, Words } from './vocabulary'

/** Abilities with their rules listed by trigger, so that a creature pays nothing for a trigger that it lacks. */
export interface Compiled {
  abilities: readonly Ability[]
  own: ReadonlyMap<string, readonly AbilityRule[]>
  auras: ReadonlyMap<string, readonly AbilityRule[]>
}

export function compile<G extends Game>(written: readonly WrittenAbility[], words: Words<G>): Compiled {
  const abilities: Ability[] = []
  const [own, auras] = [new Map<string, AbilityRule[]>(), new Map<string, AbilityRule[]>()]
  const seen = new Map<string, number>()
  for (const each of written) {
    const id = each.id ?? keyFor(each.name)
    const nth = (seen.get(id) ?? 0) + 1
    seen.set(id, nth)
    const status = statusOf(each, words)
    const rules = status === 'played' || status === 'prompted' ? (each.rules ?? []) : []
    const ability = { ...each, key: nth > 1 ? `${id}~${nth}` : id, status, rules }
    abilities.push(ability)
    for (const [index, rule] of each.off ? [] : rules.entries()) {
      const lists = rule.for ? auras : own
      lists.set(rule.on, [...(lists.get(rule.on) ?? []), { ability, rule, index }])
    }
  }
  return { abilities, own, auras }
}

function keyFor(name: Text): string {
  return slug(typeof name === 'string' ? name : name.key) || 'ability'
}

function statusOf<G extends Game>(ability: WrittenAbility, words: Words<G>): Status {
  const { rules, inProfile, playedAs } = ability
  if (playedAs) return 'played'
  if (!rules?.length) return inProfile ? 'profile' : rules ? 'inert' : 'shown'
  if (faultInRules(rules, { words, ability }) !== undefined) return 'shown'
  // A passive trigger has no card to be prompted on.
  if (rules.every((rule) => words.triggers[rule.on]?.passive && isOnlyPrompt(rule))) return 'shown'
  return rules.some((rule) => hasPrompt(rule.do)) ? 'prompted' : 'played'
}

export function isOnlyPrompt(rule: Rule): boolean {
  return rule.do.every(({ op }) => op === 'prompt')
}

/** It only shows its text, now or on later cards. */
export function onlyShows(rule: Pick<Rule, 'do'>): boolean {
  return rule.do.every(({ op, do: inner, rules }) => {
    if (op === 'to') return onlyShows({ do: inner as Effect[] })
    return op === 'bonus' ? (rules as Rule[]).every(onlyShows) : op === 'prompt'
  })
}

/** At any depth, since effects hold other effects and rules. */
export function hasPrompt(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return (value as Effect).op === 'prompt' || Object.values(value).some(hasPrompt)
}

const compilers = memo((vocabulary: Vocabulary<Game>) => ({
  creatures: memo((options: object) =>
    memo((creature: Game['creature']) => compile(vocabulary.read(creature, options), vocabulary)),
  ),
  bonuses: memo((bonus: Bonus) => compile([{ ...bonus, id: `bonus-${keyFor(bonus.name)}` }], vocabulary)),
}))

/** A stat block's abilities. They are bound now and never stored, so an old pack gains what Muster has learnt since. */
export function compiledFor<G extends Game>(
  creature: G['creature'],
  options: G['options'],
  vocabulary: Vocabulary<G>,
): Compiled {
  return compilerFor(options, vocabulary)(creature)
}

export function compilerFor<G extends Game>(
  options: G['options'],
  vocabulary: Vocabulary<G>,
): (creature: G['creature']) => Compiled {
  return compilers(vocabulary).creatures(options)
}

export function compiledBonus<G extends Game>(bonus: Bonus, { rules }: Situation<G>): Compiled {
  return compilers(rules.vocabulary).bonuses(bonus)
}

/** A fighter's abilities: those of its stat block, then its timed bonuses. */
export function abilitiesOf<G extends Game>(fighter: FighterOf<G>): Ability[] {
  const { creature, situation } = fighter
  return [
    ...compiledFor(creature, situation.options, situation.rules.vocabulary).abilities,
    ...conditionsOf(fighter).flatMap(({ bonus }) => (bonus ? compiledBonus(bonus, situation).abilities : [])),
  ]
}
