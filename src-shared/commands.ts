import { keysOf } from './lists'
import type { IdsOf } from './locales/message'

export type CommandId = IdsOf<'command'>
export type MenuId = IdsOf<'menu'>

export interface AppCommand {
  menu: MenuId
  /** Named by the Latin key, whatever the layout. Ctrl is Cmd on macOS. */
  keys?: string[]
  /** Only a key: it would make no sense in a menu or the palette. */
  keyOnly?: boolean
  /** In a text field, the key goes to the field instead. */
  yields?: boolean
  /** Left out of the menu and the list of keys until it can be used. */
  rare?: boolean
  /** It works over an open dialog too. */
  overDialogs?: boolean
}

/** The palette, the list of keys, the hints and the native menu all come from this table, in its order. */
export const COMMANDS: Record<CommandId, AppCommand> = {
  'go-tracker': { menu: 'go', keys: ['Ctrl+1'] },
  'go-encounters': { menu: 'go', keys: ['Ctrl+2'] },
  'go-party': { menu: 'go', keys: ['Ctrl+3'] },
  'go-bestiary': { menu: 'go', keys: ['Ctrl+4'] },
  'go-rules': { menu: 'go', keys: ['Ctrl+5'] },
  'go-campaigns': { menu: 'go', keys: ['Ctrl+6'] },
  'new-encounter': { menu: 'go', keys: ['Ctrl+n'] },
  import: { menu: 'go', keys: ['Ctrl+i'] },
  search: { menu: 'go', keys: ['Ctrl+f'] },

  undo: { menu: 'edit', keys: ['Ctrl+z'], yields: true },
  redo: { menu: 'edit', keys: ['Ctrl+y', 'Ctrl+Shift+z'], yields: true },
  apply: { menu: 'edit', keys: ['Enter'], keyOnly: true },
  cancel: { menu: 'edit', keys: ['Escape'], keyOnly: true },
  reroll: { menu: 'edit', keys: ['Ctrl+r'] },
  'switch-ability': { menu: 'edit', keys: ['x'] },
  log: { menu: 'edit', keys: ['l'] },

  aim: { menu: 'fight', keys: ['ArrowUp', 'ArrowDown'], keyOnly: true },
  attack: { menu: 'fight', keys: [...'123456789'], keyOnly: true },
  'change-weapon': { menu: 'fight', keys: [...'123456789'].map((digit) => `Alt+${digit}`), keyOnly: true },
  next: { menu: 'fight', keys: ['n'] },
  actions: { menu: 'fight', keys: ['a'] },
  together: { menu: 'fight', keys: ['g'] },
  delay: { menu: 'fight', keys: ['w'] },
  seize: { menu: 'fight', keys: ['s'] },
  'roll-dice': { menu: 'fight', keys: ['r'] },
  add: { menu: 'fight', keys: ['/'] },
  'add-party': { menu: 'fight', keys: ['p'] },
  'start-now': { menu: 'fight', keys: ['Ctrl+Enter'] },
  'fight-menu': { menu: 'fight', keys: ['f'], keyOnly: true },
  wait: { menu: 'fight' },
  'end-fight': { menu: 'fight', keys: ['Ctrl+e'] },
  forecast: { menu: 'fight' },
  duplicate: { menu: 'fight' },
  'export-log': { menu: 'fight' },

  lose: { menu: 'fighter', keys: ['-'] },
  heal: { menu: 'fighter', keys: ['+', '='] },
  hit: { menu: 'fighter', keys: ['h'] },
  damage: { menu: 'fighter', keys: ['d'] },
  condition: { menu: 'fighter', keys: ['c'] },
  cover: { menu: 'fighter', keys: ['u'] },
  test: { menu: 'fighter', keys: ['t'] },
  bonus: { menu: 'fighter', keys: ['Shift+b'] },
  adjust: { menu: 'fighter', keys: ['e'] },
  mark: { menu: 'fighter', keys: ['Space'] },
  'mark-on': { menu: 'fighter', keys: ['Shift+ArrowUp', 'Shift+ArrowDown'], keyOnly: true },
  'stat-block': { menu: 'fighter', keys: ['i'] },
  restat: { menu: 'fighter', keys: ['Shift+e'] },
  remind: { menu: 'fighter', keys: ['b'] },
  hide: { menu: 'fighter', keys: ['v'] },
  reveal: { menu: 'fighter', keys: ['v'] },
  schedule: { menu: 'fighter' },
  'get-in': { menu: 'fighter', keys: ['q'], rare: true },
  'get-out': { menu: 'fighter', keys: ['Shift+q'], rare: true },
  'change-seat': { menu: 'fighter', rare: true },
  'act-now': { menu: 'fighter', keys: ['o'] },
  'move-up': { menu: 'fighter', keys: ['Alt+ArrowUp'] },
  'move-down': { menu: 'fighter', keys: ['Alt+ArrowDown'] },
  remove: { menu: 'fighter', keys: ['Delete'] },
  more: { menu: 'fighter', keys: ['m'], keyOnly: true },

  'map-blank': { menu: 'map', keys: ['Shift+g'] },
  'map-file': { menu: 'map' },
  'map-move': { menu: 'map', keys: ['Shift+m'] },
  'map-aim': {
    menu: 'map',
    keys: ['Ctrl+ArrowLeft', 'Ctrl+ArrowRight', 'Ctrl+ArrowUp', 'Ctrl+ArrowDown'],
    keyOnly: true,
  },
  'map-turn-left': { menu: 'map', keys: ['Shift+l'] },
  'map-turn-right': { menu: 'map', keys: ['Shift+r'] },
  'draw-wall': { menu: 'map', keys: ['Shift+w'] },
  'draw-door': { menu: 'map', keys: ['Shift+d'] },
  'draw-cover': { menu: 'map', keys: ['Shift+c'] },
  'draw-zone': { menu: 'map', keys: ['Shift+z'] },
  'draw-clearing': { menu: 'map', keys: ['Shift+f'] },
  'draw-erase': { menu: 'map', keys: ['Shift+x'] },
  'map-remove': { menu: 'map' },

  'player-view': { menu: 'view', keys: ['Ctrl+t'] },
  print: { menu: 'view', keys: ['Ctrl+p'] },
  theme: { menu: 'view' },
  larger: { menu: 'view', keys: ['Ctrl++', 'Ctrl+='], overDialogs: true },
  smaller: { menu: 'view', keys: ['Ctrl+-'], overDialogs: true },
  'usual-size': { menu: 'view', keys: ['Ctrl+0'], overDialogs: true },
  language: { menu: 'view' },
  'system-language': { menu: 'view' },

  palette: { menu: 'help', keys: ['Ctrl+k'] },
  keys: { menu: 'help', keys: ['?', 'F1'] },
}

export const COMMAND_IDS = keysOf(COMMANDS)
export const MENUS = [...new Set(COMMAND_IDS.map((id) => COMMANDS[id].menu))]

export function commandsIn(menu: MenuId): CommandId[] {
  return COMMAND_IDS.filter((id) => COMMANDS[id].menu === menu)
}
