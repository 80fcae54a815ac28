import { LIMITS } from '../../../limits'
import { keysOf } from '../../../lists'
import { say } from '../../../locales/message'
import { ByHand } from '../../fight/actions/by-hand'
import { optionsOf, type Context } from '../../fight/context'
import type { RuleKey } from '../../fight/step'
import type { D100, Fighter } from '../game'
import { formHorde, isSwarm, PRESETS } from '../horde/horde'
import { HORDE_TRAITS } from '../catalogue/horde-traits'
import { setInitiative } from '../initiative'
import { fateLeft, fateMax } from '../wounds/fate'
import { checkFatigue } from '../wounds/fatigue'
import { criticalDamage, perish, woundsLeft } from '../wounds/harm'
import { setDamage } from '../wounds/healing'

/** Any value set by hand. Each one that changes is logged. */
export function adjust(subject: Fighter, ctx: Context): void {
  const { state, creature, combatant } = subject
  const hand = new ByHand(subject, ctx)
  const flag = (name: 'mortal' | 'suddenDeath' | 'fury' | 'dead', rule?: RuleKey): void => {
    state[name] = hand.flag(name, say(`mark.${name}`), state[name], rule)
  }
  const wasDead = state.dead

  hand.identity()
  if (combatant && combatant.initiative !== null) {
    const initiative = hand.number('initiative', say('stat.initiative'), combatant.initiative, 999)
    if (initiative !== combatant.initiative) setInitiative(subject, initiative)
  }

  if (state.horde)
    state.horde.magnitude = hand.number(
      'gauge',
      say('stat.magnitude'),
      state.horde.magnitude,
      LIMITS.magnitude,
    )
  else {
    const left = hand.number('gauge', say('stat.wounds'), woundsLeft(subject), creature.wounds)
    const critical =
      left > 0 ? 0 : hand.number('critical', say('stat.critical'), criticalDamage(subject), 999)
    setDamage(subject, creature.wounds - left + critical)
  }
  state.fatigue = hand.number('fatigue', say('stat.fatigue'), state.fatigue, 99)
  if (fateMax(subject) > 0) {
    state.fateSpent =
      fateMax(subject) - hand.number('fate', say('stat.fate'), fateLeft(subject), fateMax(subject))
  }
  if (subject.player) {
    state.insanity = hand.number('insanity', say('stat.insanity'), state.insanity, 999)
    state.xp = hand.number('xp', say('stat.xp'), state.xp, 999_999)
  }
  if (!state.horde) {
    flag('mortal', 'horde.versus-mortals')
    flag('suddenDeath', 'wounds.sudden-death')
  }
  if (!state.horde || wasDead) flag('dead')
  flag('fury', state.horde ? 'horde.no-fury' : 'd100.fury')
  offerRepair(subject, hand)

  hand.report()
  if (state.dead && !wasDead) perish(subject, ctx)
  checkFatigue(subject, ctx)
}

function offerRepair({ state }: Fighter, hand: ByHand<D100>): void {
  const worn =
    Object.keys(state.armourLost).length > 0 || Object.values(state.weapons).some(({ trouble }) => trouble)
  if (worn && hand.flag('repair', say('mark.repaired'), false))
    Object.assign(state, { armourLost: {}, weapons: {} })
}

/** Turns a creature into a horde, or reshapes one. */
export function shapeHorde(subject: Fighter, ctx: Context): void {
  const rule = 'horde.create'
  const { state, creature, name: who } = subject
  if (isSwarm(creature)) return ctx.warn(rule, say('horde.swarm', { who }))
  const was = state.horde ?? formHorde(creature, PRESETS[0])

  const options = [...new Set([...PRESETS, was.start])].map((n) => ({ value: String(n), text: String(n) }))
  const preset = Number(
    ctx.one({ name: 'preset', rule, text: say('horde.start'), initial: String(was.start), options }),
  )
  const start = ctx.number({
    name: `start/${preset}`,
    text: '',
    initial: preset,
    min: 1,
    max: LIMITS.magnitude,
  })
  const armour = ctx.number({
    name: 'armour',
    text: say('stat.armour'),
    initial: was.armour,
    min: 0,
    max: 999,
  })

  const ids = keysOf(HORDE_TRAITS)
  const traits = ctx
    .many({
      name: 'traits',
      text: say('stat.traits'),
      initial: ids.filter((id) => was.traits.some((trait) => trait.id === id)),
      options: ids.map((value) => ({ value, text: say(`horde-trait.${value}`) })),
    })
    .map((id) => {
      const { rated, rule } = HORDE_TRAITS[id]
      const initial = was.traits.find((trait) => trait.id === id)?.rating ?? 1
      const question = { name: id, rule, text: say(`horde-trait.${id}`), initial, min: 0, max: 100 }
      return rated ? { id, rating: ctx.number(question) } : { id }
    })

  const specialists = ctx.many({
    name: 'specialists',
    rule: 'horde.specialist',
    text: say('horde.specialists'),
    initial: [...was.specialists],
    options: optionsOf(creature.weapons),
  })

  const magnitude = Math.min(LIMITS.magnitude, Math.max(0, start - (was.start - was.magnitude)))
  if (!state.horde) state.fury = false
  state.horde = { magnitude, start, armour, traits, specialists }
  const what = traits.map(({ id }) => say(`horde-trait.${id}`))
  ctx.report(rule, say('horde.formed', { who, magnitude, n: what.length, what }), 'plain')
}
