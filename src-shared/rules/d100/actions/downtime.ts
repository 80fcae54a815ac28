import { say, type IdsOf } from '../../../locales/message'
import { renewSessionUses } from '../../abilities/limits'
import type { ActionDefinition } from '../../fight/actions/definition'
import { chooseDowntime, letTimePass } from '../../fight/actions/downtime'
import type { Context } from '../../fight/context'
import { everyone } from '../../fight/fighter'
import { weaponsOf } from '../abilities/attack/granted-weapons'
import { clearTrouble, troubleWith } from '../attack/weapon-state'
import { isInanimate } from '../bodies/body'
import { has, isOut } from '../conditions/active'
import type { D100Situation, Fighter } from '../game'
import { passesChallenge, regainCohesion, startMission } from '../squad/commands'
import { changeCohesion, cohesionOf, hasCohesion } from '../squad/pool'
import { recoverCharacteristics } from '../wounds/characteristic-damage'
import { fateLeft } from '../wounds/fate'
import { healOverTime } from '../wounds/healing'

interface Downtime extends ActionDefinition<D100Situation> {
  play(situation: D100Situation, ctx: Context): void
}

const CARES = ['active', 'resting', 'tended'] as const

const BETWEEN_FIGHTS: ActionDefinition<D100Situation> = { common: true, offered: ({ scene }) => !scene.fight }

const SQUAD: ActionDefinition<D100Situation> = { rule: 'd100.cohesion', offered: hasCohesion }

export const DOWNTIME: Record<IdsOf<'downtime'>, Downtime> = {
  rest: { rule: 'd100.healing', ...BETWEEN_FIGHTS, play: rest },
  mission: {
    ...SQUAD,
    common: true,
    offered: (situation) =>
      hasCohesion(situation) && (!situation.scene.fight || cohesionOf(situation).max === 0),
    play: startMission,
  },
  'regain-cohesion': { ...SQUAD, play: regainCohesion },
  'lose-cohesion': { ...SQUAD, play: (situation, ctx) => changeCohesion(situation, -1, ctx) },
  'cohesion-challenge': { ...SQUAD, play: (situation, ctx) => void passesChallenge(situation, ctx) },
  session: {
    rule: 'd100.fate',
    ...BETWEEN_FIGHTS,
    play(situation, ctx) {
      const users = everyone(situation).filter(({ state }) => state.uses)
      for (const each of users) {
        renewSessionUses(each)
        ctx.report(undefined, say('session.renewed', { who: each.name }), 'good')
      }
      const spenders = everyone(situation).filter(({ state }) => state.fateSpent > 0)
      if (spenders.length + users.length === 0) ctx.report('d100.fate', say('healing.nothing-spent'), 'plain')
      for (const each of spenders) {
        const from = fateLeft(each)
        each.state.fateSpent = 0
        const text = say('fight.gauge', { who: each.name, gauge: say('stat.fate'), from, to: fateLeft(each) })
        ctx.report('d100.fate', text, 'good')
      }
    },
  },
}

function rest(situation: D100Situation, ctx: Context): void {
  const rule = 'd100.healing'
  const wanted = chooseDowntime(ctx)
  const options = CARES.map((value) => ({ value, text: say(`care.${value}`) }))
  const usual = ctx.one({ name: 'care', rule, text: '', initial: 'resting', options })

  const seconds = letTimePass(situation, wanted, ctx)
  const living = everyone(situation).filter((fighter) => !isOut(fighter))
  for (const each of living) {
    const here = ctx.at(each.id)
    if (isInanimate(each)) {
      readyWeapons(each, here)
      continue
    }
    // Each injured character has its own level of care: one may lie in bed while the others work.
    const asked = living.length > 1 && (each.state.damage > 0 || each.state.fatigue > 0)
    const own = { name: 'regimen', rule, text: each.name, initial: usual, options, rare: true } as const
    const care = asked ? here.one(own) : usual
    recoverCharacteristics(each, here)
    healOverTime(each, seconds, care, here)
    if (seconds === wanted && !has(each, 'no-actions')) readyWeapons(each, here)
  }
}

/** Clears jams and picks up weapons. With time to spare, a test that can be retried every round needs no roll. */
function readyWeapons(owner: Fighter, ctx: Context): void {
  for (const weapon of weaponsOf(owner)) {
    const trouble = troubleWith(owner, weapon)
    if (trouble !== 'jammed' && trouble !== 'dropped') continue
    clearTrouble(owner, weapon)
    const what = say('weapon.ready', { weapon: weapon.name })
    ctx.report('d100.jam', say('status.gains', { who: owner.name, what }), 'good')
  }
}
