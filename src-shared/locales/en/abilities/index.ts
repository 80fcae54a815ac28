import common from './common.json' with { type: 'json' }
import d100Attack from './d100-attack.json' with { type: 'json' }
import d100Creature from './d100-creature.json' with { type: 'json' }
import d100Damage from './d100-damage.json' with { type: 'json' }
import d100Names from './d100-names.json' with { type: 'json' }
import editor from './editor.json' with { type: 'json' }
import screens from './screens.json' with { type: 'json' }
import wng from './wng.json' with { type: 'json' }
import wngReading from './wng-reading.json' with { type: 'json' }

export const abilities = {
  ...common,
  ...d100Attack,
  ...d100Creature,
  ...d100Damage,
  ...d100Names,
  ...editor,
  ...screens,
  ...wng,
  ...wngReading,
}
