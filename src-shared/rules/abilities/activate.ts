import { NONE } from '../../lists'
import { say } from '../../locales/message'
import type { Context } from '../fight/context'
import type { Game } from '../fight/scene'
import type { ActiveRule, Moment } from './ability'
import { spendBonus } from './bonus'
import { isOnlyPrompt, onlyShows } from './compile'
import { sayAbility, sayCost } from './describe'
import { asker } from './facts'
import { candidates, doubtsOf, inForce, isChoice, isRepeat, mayHaveRules, switchOf } from './in-force'
import { countUse, usesLeft } from './limits'
import type { Effect } from './schema'
import { vocabularyOf } from './vocabulary'

/**
 * Plays a moment: asks the GM what the engine cannot know, offers the choices, pays, and applies the effects.
 * Returns the rules that apply, for the caller to read its modifiers from. Call it once for a trigger in a context,
 * or else once for each share of the rules that `wanted` picks.
 */
export function activate<G extends Game>(
  trigger: string,
  moment: Moment<G>,
  ctx: Context,
  wanted?: (active: ActiveRule<G>, earlier: readonly ActiveRule<G>[]) => boolean,
): readonly ActiveRule<G>[] {
  const all = candidates(trigger, moment)
  return all.length > 0 ? activateAmong(all, trigger, ctx, wanted) : all
}

/** The same, for rules that no stat block or bonus holds, such as a power's. */
export function activateAmong<G extends Game>(
  all: readonly ActiveRule<G>[],
  trigger: string,
  ctx: Context,
  wanted?: (active: ActiveRule<G>, earlier: readonly ActiveRule<G>[]) => boolean,
): readonly ActiveRule<G>[] {
  if (all.length === 0) return all
  const ask = asker(ctx, trigger)
  const applying: ActiveRule<G>[] = []
  for (const active of all) {
    if (wanted?.(active, applying) === false) continue
    const { ability, rule, index } = active
    const doubts = !isRepeat(active, applying) && doubtsOf(active)
    if (!doubts || (!isChoice(rule) && usesLeft(active) === 0)) continue
    // The GM reads a prompt and decides, so a tick before it would ask the same thing twice.
    if (!isOnlyPrompt(rule) && !doubts.every((doubt) => ask(doubt, ability))) continue

    const name = nameAmong(all, active)
    if (ctx.isCausedBy(switchOf(active.owner, ability) + index)) {
      if (!isChoice(rule)) ctx.tell(ability.page, say('ability.loop', { name: ability.name }), 'warning')
      continue
    }
    if (rule.do.some(({ op }) => op === 'prompt') && !applying.some((each) => isPromptOf(each, active)))
      prompt(active, ctx)
    if (isChoice(rule) && !isChosen(active, `use-${name}`, ctx)) continue
    use(active, ctx.at('ability', name))
    applying.push(active)
  }
  return applying
}

/** The rule's part of an id. Several allies may have one aura, and two timed bonuses one name. */
function nameAmong<G extends Game>(all: readonly ActiveRule<G>[], active: ActiveRule<G>): string {
  const nameOf = ({ ability, index, owner, moment }: ActiveRule<G>): string =>
    `${ability.key}-${index + 1}${owner.id === moment.self.id ? '' : `-${owner.id}`}`
  const name = nameOf(active)
  const earlier = all.slice(0, all.indexOf(active)).filter((each) => nameOf(each) === name).length
  return earlier > 0 ? `${name}~${earlier + 1}` : name
}

/**
 * Returns an `activate` for one action that has several moments, such as a volley at several foes. Facts are asked
 * at each, but a rule is offered, paid for and applied only at the first that it fits.
 */
export function activator<G extends Game>(
  trigger: string,
): (moment: Moment<G>, ctx: Context) => readonly ActiveRule<G>[] {
  const [met, taken]: [string[], ActiveRule<G>[]] = [[], []]
  return (moment, ctx) => {
    if (!mayHaveRules(moment.self, trigger)) return NONE
    let isMetAgain = false
    const applying = activate(trigger, moment, ctx, (active) => {
      if (onlyModifies(active) || !doubtsOf(active)) return true
      const id = `${moment.self.id} ${switchOf(active.owner, active.ability)} ${active.index}`
      if (!met.includes(id)) return met.push(id) > 0
      isMetAgain = true
      return false
    })
    taken.push(...applying)
    if (!isMetAgain) return applying
    const own = taken.filter((each) => each.moment.self.id === moment.self.id)
    return inForce(trigger, moment, own)
  }
}

/** True if using the rule twice is no different from using it once. */
function onlyModifies<G extends Game>({ rule, owner }: ActiveRule<G>): boolean {
  const { effects } = vocabularyOf(owner)
  return !isChoice(rule) && !rule.limit && rule.do.every(({ op }) => !effects[op]?.apply)
}

function isPromptOf<G extends Game>({ ability, rule }: ActiveRule<G>, other: ActiveRule<G>): boolean {
  return ability === other.ability && rule.do.some(({ op }) => op === 'prompt')
}

/** Puts the ability's name and text on the card. */
export function prompt<G extends Game>({ ability, owner }: ActiveRule<G>, ctx: Context): void {
  const text = ability.text || ability.reminder || sayAbility(ability, vocabularyOf(owner))
  ctx.prompt(ability.page, say('ability.prompt', { who: owner.name, name: ability.name, text }))
}

export function canUse<G extends Game>(active: ActiveRule<G>): boolean {
  const { rule, owner } = active
  const { costs } = vocabularyOf(owner)
  return (
    usesLeft(active) > 0 && Object.entries(rule.cost ?? {}).every(([id, n]) => costs[id]?.canPay(owner, n))
  )
}

function isChosen<G extends Game>(active: ActiveRule<G>, name: string, ctx: Context): boolean {
  const { ability, rule, owner } = active
  const isOwn = owner.id === active.moment.self.id
  const text = say('ability.choice', {
    name: isOwn ? ability.name : say('status.gains', { who: owner.name, what: ability.name }),
    cost: sayCost(rule, vocabularyOf(owner)) ?? 'none',
  })
  const isUsable = canUse(active)
  const advised = isUsable && !onlyShows(rule)
  return ctx.flag({ name, text, rule: ability.page, initial: false, rare: !isUsable, advised })
}

/** Pays for a rule and applies its effects. A limit only warns. */
export function use<G extends Game>(active: ActiveRule<G>, ctx: Context): void {
  const { ability, rule, owner, index } = active
  const { costs, effects } = vocabularyOf(owner)
  if (usesLeft(active) === 0)
    ctx.tell(ability.page, say('ability.used-up', { name: ability.name }), 'warning')
  if (rule.limit) countUse(active)
  if (ability.once) spendBonus(owner, ability.name)
  for (const [id, n] of Object.entries(rule.cost ?? {})) costs[id]?.pay(owner, n, ctx.at(id), active)

  const happening = rule.do.filter(({ op }) => op !== 'prompt' && effects[op]?.apply)
  if (happening.length === 0) return
  const id = switchOf(owner, ability)
  if (rule.on !== 'action' && rule.on !== 'any-time')
    ctx.cause(ability.page, say('status.gains', { who: owner.name, what: ability.name }), id)
  applyEffects(happening, active, ctx.causedBy(id + index))
}

export function applyEffects<G extends Game>(
  effects: readonly Effect[] | undefined,
  active: ActiveRule<G>,
  ctx: Context,
): void {
  const known = vocabularyOf(active.owner).effects
  for (const [index, effect] of (effects ?? []).entries()) {
    // The first effect of its kind keeps a short id.
    const isFirst = effects?.findIndex(({ op }) => op === effect.op) === index
    known[effect.op]?.apply?.(effect, active, isFirst ? ctx.at(effect.op) : ctx.at(effect.op, index + 1))
  }
}
