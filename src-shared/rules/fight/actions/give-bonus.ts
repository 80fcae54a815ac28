import { ownAt } from '../../../lists'
import { say, signed, type Text } from '../../../locales/message'
import { giveBonus } from '../../abilities/bonus'
import { sayRule } from '../../abilities/describe'
import type { Rule } from '../../abilities/schema'
import { COMMON_STATS, type Stat, type Words } from '../../abilities/vocabulary'
import type { Context, Option } from '../context'
import type { FighterOf } from '../fighter'
import type { Game, SavedBonus, World } from '../scene'
import { chooseSubjects } from './definition'
import { chooseDuration, timerFor } from './manual-edit'

const BLANK: SavedBonus = { name: '', by: 0, what: 'test', on: 'test', only: '', span: 'round', length: 1 }

const KINDS_OF_ATTACK = ['melee', 'ranged'] as const

/** Puts a timed bonus or penalty on some fighters. One with a name is saved for next time. */
export function ruleBonus<G extends Game>(first: FighterOf<G>, ctx: Context): void {
  const { scene, rules } = first.situation
  const holders = chooseSubjects(first, ctx)
  ctx.heading(say('status.gains', { who: holders.map(({ name }) => name), what: say('command.bonus') }))

  const saved = chooseSaved(scene.world, ctx)
  // Each saved bonus has ids of its own, so that it fills the fields afresh.
  const here = saved ? ctx.at('saved', scene.world.bonuses?.indexOf(saved) ?? 0) : ctx
  if (saved && here.flag({ name: 'forget', text: say('bonus.forget'), initial: false, inline: true })) {
    forget(scene.world, saved.name)
    return ctx.report(undefined, say('bonus.forgotten', { name: saved.name }), 'plain')
  }

  const bonus = chooseBonus(saved ?? BLANK, rules.vocabulary, here)
  const { name, by, what, on, only } = bonus
  if (by === 0) return ctx.tell(undefined, say('bonus.how-much'))
  const rule: Rule = { on, ...(only && { if: [only] }), do: [{ op: 'modify', what, by }] }
  ctx.tell(undefined, say('ability.sentence', { rule: sayRule(rule, {}, rules.vocabulary) }))
  const label: Text = name || say(by > 0 ? 'bonus.unnamed' : 'bonus.unnamed-penalty', { by: signed(by) })
  for (const holder of holders)
    giveBonus(holder, { name: label, rules: [rule] }, timerFor(holder, bonus), ctx)
  if (name && name !== saved?.name) save(scene.world, bonus)
}

function chooseSaved({ bonuses = [] }: World, ctx: Context): SavedBonus | undefined {
  if (bonuses.length === 0) return undefined
  const options = [
    { value: '', text: say('bonus.new') },
    ...bonuses.map(({ name }) => ({ value: name, text: name })),
  ]
  const chosen = ctx.at('bonus').one({ name: 'saved', text: say('bonus.saved'), initial: '', options })
  return bonuses.find(({ name }) => name === chosen)
}

function chooseBonus<G extends Game>(usual: SavedBonus, words: Words<G>, ctx: Context): SavedBonus {
  const { stats, triggers } = words
  const name = ctx.words({ name: 'text', text: say('bonus.name'), initial: usual.name })
  const change = ctx.at('change')
  const by = change.number({ name: 'by', text: say('bonus.by'), initial: usual.by, min: -100, max: 100 })
  const what = choose('what', commonFirst(stats), usual.what, change)

  const when = ctx.at('when')
  const moments = (ownAt(stats, what)?.on ?? []).flatMap((id) =>
    triggers[id] ? [[id, triggers[id]] as const] : [],
  )
  const on = choose('on', moments, usual.on, when)
  const only = triggers[on]?.gives?.includes('strike') ? chooseKindOfAttack(usual.only, when) : ''
  return { name, by, what, on, only, ...chooseDuration(usual, ctx.at('time')) }
}

function commonFirst(stats: Record<string, Stat>): [string, Stat][] {
  const placeOf = (id: string): number =>
    COMMON_STATS.includes(id) ? COMMON_STATS.indexOf(id) : COMMON_STATS.length
  return Object.entries(stats).sort(([a], [b]) => placeOf(a) - placeOf(b))
}

function choose(
  name: string,
  entries: (readonly [string, { text: Parameters<typeof say>[0] }])[],
  usual: string,
  ctx: Context,
): string {
  const options = entries.map(([value, { text }]): Option => ({ value, text: say(text) }))
  const initial = (options.find(({ value }) => value === usual) ?? options[0])?.value ?? usual
  return options.length > 1 ? ctx.one({ name, text: '', initial, options }) : initial
}

function chooseKindOfAttack(initial: string, ctx: Context): string {
  const kinds = KINDS_OF_ATTACK.map((value): Option => ({ value, text: say(`bonus.${value}`) }))
  return ctx.one({
    name: 'only',
    text: '',
    initial,
    options: [{ value: '', text: say('bonus.any') }, ...kinds],
  })
}

function save(world: World, bonus: SavedBonus): void {
  forget(world, bonus.name)
  ;(world.bonuses ??= []).push(bonus)
}

function forget(world: World, name: string): void {
  world.bonuses &&= world.bonuses.filter((each) => each.name !== name)
}
