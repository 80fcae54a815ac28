import { abilities } from './abilities'
import app from './app.json' with { type: 'json' }
import armoury from './armoury.json' with { type: 'json' }
import bestiary from './bestiary.json' with { type: 'json' }
import builder from './builder.json' with { type: 'json' }
import campaign from './campaign.json' with { type: 'json' }
import card from './card.json' with { type: 'json' }
import characters from './characters.json' with { type: 'json' }
import d100 from './d100.json' with { type: 'json' }
import d100Psychic from './d100-psychic.json' with { type: 'json' }
import d100Actions from './d100-actions.json' with { type: 'json' }
import d100Gear from './d100-gear.json' with { type: 'json' }
import d100Rules from './d100-rules.json' with { type: 'json' }
import d100Vehicles from './d100-vehicles.json' with { type: 'json' }
import editor from './editor.json' with { type: 'json' }
import forecast from './forecast.json' with { type: 'json' }
import importing from './import.json' with { type: 'json' }
import map from './map.json' with { type: 'json' }
import paper from './paper.json' with { type: 'json' }
import paperTables from './paper-tables.json' with { type: 'json' }
import party from './party.json' with { type: 'json' }
import pdf from './pdf.json' with { type: 'json' }
import sheets from './sheets.json' with { type: 'json' }
import tables from './tables.json' with { type: 'json' }
import vehicles from './vehicles.json' with { type: 'json' }
import wng from './wng.json' with { type: 'json' }
import wngPsychic from './wng-psychic.json' with { type: 'json' }
import wngRules from './wng-rules.json' with { type: 'json' }
import wngVehicles from './wng-vehicles.json' with { type: 'json' }

export const en = {
  ...abilities,
  ...app,
  ...armoury,
  ...bestiary,
  ...builder,
  ...campaign,
  ...card,
  ...characters,
  ...d100,
  ...d100Psychic,
  ...d100Actions,
  ...d100Gear,
  ...d100Rules,
  ...d100Vehicles,
  ...editor,
  ...forecast,
  ...importing,
  ...map,
  ...paper,
  ...paperTables,
  ...party,
  ...pdf,
  ...sheets,
  ...tables,
  ...vehicles,
  ...wng,
  ...wngPsychic,
  ...wngRules,
  ...wngVehicles,
}
