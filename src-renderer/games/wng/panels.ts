import { blankCreature, blankVehicle } from '@shared/rules/wng/creature'
import type { Wng } from '@shared/rules/wng/game'
import { DEFAULT_OPTIONS, OPTION_SET } from '@shared/rules/wng/options'
import { TABLES } from '@shared/rules/wng/tables/replaceable'
import LastingState from '../../party/LastingState.vue'
import type { Panels } from '../panels'
import ActionTokens from './ActionTokens.vue'
import AttributeStrip from './AttributeStrip.vue'
import CreatureEditor from './editor/CreatureEditor.vue'
import { isHelpful, lacksPowers, listedPowers } from './listed-powers'
import StatBlock from './StatBlock.vue'
import TargetFacts from './TargetFacts.vue'
import { tierIn } from './tier'
import { weaponLines } from './weapon-lines'

export const wngPanels: Panels<Wng> = {
  StatBlock,
  Profile: AttributeStrip,
  Tokens: ActionTokens,
  Facts: TargetFacts,
  Lasting: LastingState,
  Editor: CreatureEditor,

  weaponLines,
  lacksPowers,
  isHelpful,
  listedPowers,
  blankCreature,
  blankVehicle,
  defaultOptions: DEFAULT_OPTIONS,
  readings: OPTION_SET,
  tables: TABLES,
  group: { usualSize: 10, toggle: 'wng-panel.as-mob', size: 'wng.members', hint: 'wng-panel.add-hint' },
  tierOf: tierIn,
  chapters: ['wng', 'vehicle', 'map'],
}
