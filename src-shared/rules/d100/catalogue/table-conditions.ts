import { say } from '../../../locales/message'
import { barsDodge, type ConditionEntry } from '../conditions/entry'
import { applyEffects } from '../wounds/critical-effects'

const rule = 'd100.tables'
const tone = 'warning'

/** The conditions that only a table's row sets. */
export const TABLE_CONDITIONS = {
  absent: { rule, tone, grants: ['no-actions', 'disengaged'], bars: barsDodge },
  /** Suffers some effects as each of its turns starts. */
  beset: {
    rule,
    onTurnStart(victim, { effect }, ctx) {
      const cause = say('condition.beset')
      if (effect?.op === 'each_turn')
        applyEffects(effect.effects, { victim, location: 'body', cause, rule }, ctx)
    },
  },
  fearsome: {
    rule: 'd100.fear',
    tone,
    stacks: true,
    describe: ({ value = 1 }) => say('status.rated', { what: say('condition.fearsome'), rating: value }),
  },
  hobbling: { rule, tone, grants: ['no-run'], farthest: (_self, half) => half },
  'keeping-away': { rule: 'd100.fear', tone },
  'lashing-out': {
    rule: 'd100.fear',
    resistedBy: 'out-cold',
    onTurnStart: ({ name }, _self, ctx) => ctx.tell('d100.fear', say('fear.lashes-out', { who: name }), tone),
  },
  'move-limit': {
    rule,
    tone,
    describe: ({ value = 1 }) => say('tables.moves-at-most', { metres: value }),
    farthest: ({ value = 1 }) => value,
  },
  'no-actions': { rule, grants: ['no-actions'], bars: barsDodge },
  'no-powers': { rule, tone },
  'no-run': { rule, tone, grants: ['no-run'] },
} satisfies Record<string, ConditionEntry>
