import { isRunning } from '../../fight/scene'
import { untilFightEnds } from '../../fight/timer'
import { has } from '../conditions/active'
import { afflict, cure } from '../conditions/afflict'
import type { ConditionEntry } from '../conditions/entry'
import { isSupported } from '../squad/modes'
import { cohesionOf, RULE as rule } from '../squad/pool'

/** A Space Marine with none of these is in Solo Mode. */
export const SQUAD_CONDITIONS = {
  'joining-squad': {
    rule,
    tone: 'plain',
    onExpire(marine, _self, ctx) {
      if (isRunning(marine.situation)) afflict(marine, { id: 'squad-mode', until: untilFightEnds() }, ctx)
    },
  },
  /** Loses a turn to a failed challenge, and keeps its Reaction. */
  'out-of-step': { rule, tone: 'warning', grants: ['no-turn'] },
  'squad-mode': {
    rule,
    tone: 'good',
    onTurnStart(marine, self, ctx) {
      const isCutOff = has(marine, 'out-cold') || cohesionOf(marine.situation).value === 0
      if (isCutOff || !isSupported(marine, ctx)) cure(marine, self, ctx)
    },
  },
} satisfies Record<string, ConditionEntry>
