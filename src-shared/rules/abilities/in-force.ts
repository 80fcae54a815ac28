import { isKeyOf, NONE } from '../../lists'
import { say, type Text } from '../../locales/message'
import { sumOf, type Context } from '../fight/context'
import { everyone, type FighterOf } from '../fight/fighter'
import type { Game, Situation } from '../fight/scene'
import type { Answers, Term } from '../fight/step'
import { conditionsOf, findCondition } from '../fight/timer'
import type { Timed } from '../fight/timer-schema'
import { memo } from '../memo'
import { isWithin } from '../space/positions'
import type { Ability, ActiveRule, Moment } from './ability'
import { numberOf, rollAmount } from './amount'
import { compiledBonus, compilerFor, type Compiled } from './compile'
import { assume, doubtsAbout, type Doubt } from './facts'
import { GROUPS } from './groups'
import type { Amount, Effect, Rule } from './schema'

// What the engine asks of abilities. Nothing here changes the scene; `activate.ts` does.

/** The id of the answer that switches an ability off for one action. */
export function switchOf<G extends Game>(owner: FighterOf<G>, { key }: Pick<Ability, 'key'>): string {
  return `off/${owner.id}/${key}`
}

export function isSwitch(id: string): boolean {
  return id.startsWith('off/')
}

export function switchedOffIn(answers: Answers): Set<string> | undefined {
  const off = Object.entries(answers).filter(
    ([id, answer]) => isSwitch(id) && 'choice' in answer && answer.choice === true,
  )
  return off.length > 0 ? new Set(off.map(([id]) => id)) : undefined
}

/** The fighter with every ability on. A switch must not take away the button or the weapon that opened its card. */
export function unswitched<G extends Game>(fighter: FighterOf<G>): FighterOf<G> {
  const { situation } = fighter
  return situation.switchedOff ? { ...fighter, situation: { ...situation, switchedOff: undefined } } : fighter
}

export function isChoice({ optional, cost }: Rule): boolean {
  return optional === true || cost !== undefined
}

interface SceneRules {
  compiledOf(creature: Game['creature']): Compiled
  /** The rules of every stat block that reach others than their owner. */
  auras: Rule[]
}

/** Cached for the action, since most fights have no aura and every query would look for one. */
const rulesIn = memo(({ scene, options, rules }: Situation<Game>): SceneRules => {
  const compiledOf = compilerFor(options, rules.vocabulary)
  const auras: Rule[] = []
  for (const creature of Object.values(scene.statBlocks)) {
    for (const list of compiledOf(creature).auras.values()) auras.push(...list.map(({ rule }) => rule))
  }
  return { compiledOf, auras }
})

const isBonus = ({ bonus }: Timed): boolean => bonus !== undefined

/** False if no rule with this trigger can reach the fighter. That is the usual case, and is quick to tell. */
export function mayHaveRules<G extends Game>(self: FighterOf<G>, trigger: string): boolean {
  const { compiledOf, auras } = rulesIn(self.situation)
  if (compiledOf(self.creature).own.has(trigger)) return true
  for (const { on } of auras) if (on === trigger) return true
  return findCondition(self, isBonus) !== undefined
}

/** The rules with this trigger that reach `moment.self`, whether or not their facts hold. `wanted` narrows them. */
export function candidates<G extends Game>(
  trigger: string,
  moment: Moment<G>,
  wanted?: (rule: Rule) => boolean,
): readonly ActiveRule<G>[] {
  return mayHaveRules(moment.self, trigger) ? findCandidates(trigger, moment, wanted) : NONE
}

function findCandidates<G extends Game>(
  trigger: string,
  moment: Moment<G>,
  wanted?: (rule: Rule) => boolean,
): readonly ActiveRule<G>[] {
  const { self } = moment
  const { situation } = self
  const { compiledOf, auras: anyAuras } = rulesIn(situation)
  let found: ActiveRule<G>[] | undefined
  const add = (lists: Compiled['own'], owner: FighterOf<G>): void => {
    for (const { ability, rule, index } of lists.get(trigger) ?? NONE) {
      if (wanted?.(rule) === false || situation.switchedOff?.has(switchOf(owner, ability))) continue
      if (isKeyOf(GROUPS, rule.for) && !GROUPS[rule.for](owner, self)) continue
      ;(found ??= []).push({ ability, rule, index, owner, moment })
    }
  }
  add(compiledOf(self.creature).own, self)
  for (const { bonus } of conditionsOf(self)) if (bonus) add(compiledBonus(bonus, situation).own, self)
  if (anyAuras.some((rule) => rule.on === trigger && wanted?.(rule) !== false)) {
    for (const each of everyone(situation)) {
      const { auras } = compiledOf(each.creature)
      // One who acts as it falls keeps its own aura, as it keeps its other abilities.
      if (auras.has(trigger) && (each.id === self.id || !situation.rules.isOut(each))) add(auras, each)
    }
  }
  return found ?? NONE
}

/** False if the rule does not apply. Otherwise, what only the GM can say of its facts and its range. */
export function doubtsOf<G extends Game>(active: ActiveRule<G>): Doubt[] | false {
  const { rule, owner, moment, ability } = active
  const doubts = doubtsAbout(rule.if, active)
  if (!doubts || rule.within === undefined || owner.id === moment.self.id) return doubts
  const metres = numberOf(rule.within, active)
  const text = (): Text => say('ability.near', { who: owner.name, metres })
  const name = `${ability.key}-near-${owner.id}`
  return [...doubts, { name, text, wanted: true, ...isWithin(owner, moment.self, metres) }]
}

/** An aura counts once, however many cause it. So does a talent that is listed for several subjects. */
export function isRepeat<G extends Game>(active: ActiveRule<G>, earlier: readonly ActiveRule<G>[]): boolean {
  const { rule, ability } = active
  return earlier.some((each) =>
    rule.for === undefined ? each.rule === rule && each.ability.id === ability.id : isSameRule(each, active),
  )
}

function isSameRule<G extends Game>(a: ActiveRule<G>, b: ActiveRule<G>): boolean {
  return a.ability.key === b.ability.key && a.index === b.index
}

/**
 * The rules that apply, with no question asked: a doubtful fact is as the GM last said. A rule with a cost, a
 * choice or a limit applies only if it is among those that `activate` has returned, passed as `chosen`.
 */
export function inForce<G extends Game>(
  trigger: string,
  moment: Moment<G>,
  chosen: readonly ActiveRule<G>[] = NONE,
  wanted?: (rule: Rule) => boolean,
): readonly ActiveRule<G>[] {
  const all = candidates(trigger, moment, wanted)
  if (all.length === 0) return all
  const applying: ActiveRule<G>[] = []
  for (const active of all) {
    const isFree = !isChoice(active.rule) && !active.rule.limit
    if (!isFree && !chosen.some((each) => isSameRule(each, active))) continue
    const doubts = !isRepeat(active, applying) && doubtsOf(active)
    if (doubts && doubts.every(assume)) applying.push(active)
  }
  return applying
}

/** A term that carries its ability's name and switch. */
export function termOf<G extends Game>({ ability, owner }: ActiveRule<G>, value: number): Term[] {
  return value ? [{ label: ability.name, value, rule: ability.page, switch: switchOf(owner, ability) }] : []
}

/** The effects of one kind, with the rules that hold them. `what` narrows them to one stat, penalty or flag. */
export function effectsIn<G extends Game>(
  rules: readonly ActiveRule<G>[],
  op: string,
  what?: string,
): { effect: Effect; active: ActiveRule<G> }[] {
  const found = []
  for (const active of rules) {
    for (const effect of active.rule.do) {
      if (effect.op === op && (what === undefined || effect.what === what)) found.push({ effect, active })
    }
  }
  return found
}

/** What the rules add to a stat. Pass `ctx` for a stat whose amounts may have dice. */
export function modifiersOf<G extends Game>(
  rules: readonly ActiveRule<G>[],
  stat: string,
  ctx?: Context,
): Term[] {
  if (rules.length === 0) return []
  return effectsIn(rules, 'modify', stat).flatMap(({ effect, active }, nth, all) => {
    if (active.ability.group && isOutdone(nth, all)) return []
    const { by, max } = effect as { op: string; by: Amount; max?: Amount }
    const value = ctx
      ? rollAmount(by, active, ctx, `${stat}-${active.ability.key}-${nth}`)
      : numberOf(by, active)
    const most = max === undefined ? Infinity : numberOf(max, active)
    return termOf(active, Math.sign(value) * Math.min(Math.abs(value), most))
  })
}

/** Whether another ability of its group gives more than the nth bonus. Of equals, the first counts. */
function isOutdone<G extends Game>(nth: number, all: { effect: Effect; active: ActiveRule<G> }[]): boolean {
  const values = all.map(({ effect, active }) => numberOf(effect.by as Amount, active))
  const [own = 0, ability] = [values[nth], all[nth]?.active.ability]
  return all.some(({ active }, index) => {
    const isRival = own > 0 && active.ability !== ability && active.ability.group === ability?.group
    return isRival && ((values[index] ?? 0) - own || nth - index) > 0
  })
}

/** The terms that bring a modifier of `value` towards 0, and never past it. */
export function offsetsOf<G extends Game>(
  rules: readonly ActiveRule<G>[],
  penalty: string,
  value: number,
): Term[] {
  const terms: Term[] = []
  if (rules.length === 0) return terms
  for (const { effect, active } of effectsIn(rules, 'offset', penalty)) {
    const by = effect.by as Amount | undefined
    const left = Math.abs(value + sumOf(terms))
    terms.push(
      ...termOf(active, -Math.sign(value) * Math.min(left, by === undefined ? left : numberOf(by, active))),
    )
  }
  return terms
}

/** The first of the rules that grants the flag. */
export function granting<G extends Game>(
  rules: readonly ActiveRule<G>[],
  flag: string,
): ActiveRule<G> | undefined {
  if (rules.length === 0) return undefined
  return rules.find(({ rule }) => rule.do.some(({ op, what }) => op === 'grant' && what === flag))
}
