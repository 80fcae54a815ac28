import { say, type IdsOf, type Text } from '../../../locales/message'
import { formula } from '../../dice/formula'
import { term, type Context } from '../../fight/context'
import { ROUNDS_A_MINUTE, SECONDS } from '../../fight/scene'
import type { RuleKey } from '../../fight/step'
import { forTurns, sayDuration, untilRoundEnds } from '../../fight/timer'
import { bodyOf } from '../bodies/body'
import { has, isOut } from '../conditions/active'
import { afflict } from '../conditions/afflict'
import type { ConditionEntry } from '../conditions/entry'
import { avoidCatchingFire, breathe, SAFE_ROUNDS } from '../conditions/hazards'
import type { Fighter } from '../game'
import type { Condition } from '../state'
import { passes, rollTest } from '../test'
import { gainFatigue, knockOut } from '../wounds/fatigue'
import { sufferDice } from '../wounds/harm'

const ROUNDS_TO_FREEZE = 5

const NO_AIR: Pick<ConditionEntry, 'ongoing' | 'grants' | 'onEnd'> = {
  ongoing: true,
  grants: ['airless'],
  onEnd: (holder, _self, ctx) => breathe(holder, ctx),
}

export const HAZARDS: Record<IdsOf<'hazard'>, ConditionEntry> = {
  'in-fire': {
    rule: 'hazard.fire',
    ongoing: true,
    comingUp: ({ name }) => say('soon.in-fire', { who: name }),
    onTurnStart(holder, self, ctx) {
      const dice = formula(self.dice ?? '1d10')
      const text = hurts(holder, 'in-fire')
      sufferDice(
        holder,
        { rule: 'hazard.fire', text, dice, type: 'energy', armour: true, origin: 'fire' },
        ctx,
      )
      if (tick(self) >= 2) avoidCatchingFire(holder, ctx)
    },
  },
  burning: {
    rule: 'hazard.fire',
    ongoing: true,
    comingUp: ({ name }) => say('soon.burning', { who: name }),
    onTurnStart(holder, _self, ctx) {
      const text = hurts(holder, 'burning')
      sufferDice(
        holder,
        { rule: 'hazard.fire', text, dice: formula('1d10'), type: 'energy', origin: 'burning' },
        ctx,
      )
      gainFatigue(holder, 1, ctx)
      if (isOut(holder) || has(holder, 'no-actions')) return
      if (passes(holder, 'wp', say('purpose.act-burning'), 'hazard.fire', ctx)) return
      afflict(holder, { id: 'flailing', until: forTurns(holder, 1) }, ctx)
    },
  },
  'suffocation-calm': {
    rule: 'hazard.suffocation-calm',
    threat: 'suffocation',
    ...NO_AIR,
    ...countdown('suffocation-calm', SAFE_ROUNDS.calm),
    onRoundEnd(holder, self, ctx) {
      const rule = 'hazard.suffocation-calm'
      const round = tick(self)
      if (round > SAFE_ROUNDS.calm(holder) && has(holder, 'out-cold')) return choke(holder, rule, ctx)
      const test = {
        rule,
        characteristic: 't',
        tags: ['suffocation'],
        purpose: say('purpose.fatigue'),
      } as const
      if (round % ROUNDS_A_MINUTE === 0 && !rollTest(holder, test, ctx).passed) gainFatigue(holder, 1, ctx)
      if (round >= SAFE_ROUNDS.calm(holder)) knockOut(holder, ctx)
    },
  },
  'suffocation-active': {
    rule: 'hazard.suffocation-active',
    threat: 'suffocation',
    ...NO_AIR,
    ...countdown('suffocation-active', SAFE_ROUNDS.active),
    onRoundEnd(holder, self, ctx) {
      if (tick(self) > SAFE_ROUNDS.active(holder)) suffocate(holder, ctx)
    },
  },
  'vacuum-sudden': vacuum('vacuum-sudden', SAFE_ROUNDS.sudden, (holder, self, ctx) => {
    const [rule, text] = ['hazard.vacuum-sudden', hurts(holder, 'vacuum-sudden')] as const
    sufferDice(holder, { rule, text, dice: formula('1d10+3'), type: 'explosive', origin: 'vacuum' }, ctx)
    const test = { rule, characteristic: 't', tags: ['cold'], purpose: say('purpose.cold') } as const
    if (!self.openSpace || isOut(holder) || rollTest(holder, test, ctx.at('cold')).passed) return
    sufferDice(
      holder,
      { rule, text: say('peril.cold'), dice: formula('1d10'), type: 'energy', origin: 'cold' },
      ctx.at('cold'),
    )
  }),
  'vacuum-gradual': vacuum('vacuum-gradual', SAFE_ROUNDS.active, (holder, { rounds = 0 }, ctx) => {
    const rule = 'hazard.vacuum-gradual'
    const modifiers = term(say('peril.thin-air'), -10 * (rounds - SAFE_ROUNDS.active(holder)), rule)
    const purpose = say('purpose.thin-air')
    const { passed } = rollTest(
      holder,
      { rule, characteristic: 't', tags: ['vacuum'], modifiers, purpose },
      ctx,
    )
    const dice = formula(passed ? '1d5' : '1d10')
    sufferDice(
      holder,
      { rule, text: hurts(holder, 'vacuum-gradual'), dice, type: 'explosive', origin: 'vacuum' },
      ctx,
    )
  }),
}

function tick(self: Condition): number {
  self.rounds = (self.rounds ?? 0) + 1
  return self.rounds
}

function hurts({ name }: Fighter, id: IdsOf<'hazard'>): Text {
  return say('status.gains', { who: name, what: say(`hazard.${id}`) })
}

function countdown(
  id: IdsOf<'hazard'>,
  grace: (holder: Fighter) => number,
): Pick<ConditionEntry, 'describe' | 'comingUp'> {
  const what = say(`hazard.${id}`)
  const left = (holder: Fighter, { rounds = 0 }: Condition): number => grace(holder) - rounds
  const time = (holder: Fighter, self: Condition): Text => sayDuration(left(holder, self) * SECONDS.round)
  return {
    describe: (self, holder) =>
      left(holder, self) > 0 ? say('status.timed', { what, time: time(holder, self) }) : what,
    comingUp: (holder, self) =>
      left(holder, self) > 0
        ? say('soon.holds-out', { who: holder.name, what, time: time(holder, self) })
        : say('soon.suffers', { who: holder.name, what }),
  }
}

function vacuum(
  id: 'vacuum-sudden' | 'vacuum-gradual',
  grace: (holder: Fighter) => number,
  decompress: (holder: Fighter, self: Condition, ctx: Context) => void,
): ConditionEntry {
  const freeze: ConditionEntry['onDeath'] = (holder, { openSpace }, ctx) => {
    if (!openSpace || !holder.state.dead) return
    afflict(holder, { id: 'freezing', until: untilRoundEnds(holder, ROUNDS_TO_FREEZE) }, ctx)
  }
  return {
    rule: `hazard.${id}`,
    threat: 'vacuum',
    ...NO_AIR,
    ...countdown(id, grace),
    onBegin: freeze,
    onDeath: freeze,
    onRoundEnd(holder, self, ctx) {
      if (tick(self) <= grace(holder)) return
      if (!self.air) suffocate(holder, ctx.at('air'))
      if (!isOut(holder)) decompress(holder, self, ctx)
    },
  }
}

/** One round of suffocation, after the held breath has run out. */
function suffocate(holder: Fighter, ctx: Context): void {
  const rule = 'hazard.suffocation-active'
  if (has(holder, 'out-cold')) return choke(holder, rule, ctx)
  ctx.tell(rule, say('peril.gasps', { who: holder.name }), 'harm')
  bodyOf(holder).suffocate(holder, 1, rule, ctx)
  gainFatigue(holder, 1, ctx)
}

function choke(holder: Fighter, rule: RuleKey, ctx: Context): void {
  const text = say('peril.chokes', { who: holder.name })
  bodyOf(holder).suffocate(
    holder,
    ctx.roll({ name: 'damage', rule, text, dice: formula('1d10'), by: holder }).total,
    rule,
    ctx,
  )
}
